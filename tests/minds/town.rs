//! A world in which a test names people by id. Each becomes an NPC when something first happens to it.

use demeanor::affect::{Emotion, Personality};
use demeanor::cube::Family;
use demeanor::memory::Stance;
use demeanor::world::{Deed, Id, Minds, NpcHandle, Source, Space, World};

use crate::{DAY, Traits};

/// The preset's attack at its greatest scale stands for a killing.
const KILLING_SCALE: f32 = 4.0;

pub struct Town(pub World);

impl Town {
    pub fn new(config: &str) -> Self {
        Self(World::new(config, 0, Space::default()).unwrap())
    }

    pub fn npc(&mut self, id: Id) -> NpcHandle {
        self.0.find_npc(id).or_else(|_| self.0.create_npc(id, None)).unwrap()
    }

    /// Calls a method of the world on one NPC.
    pub fn with<T>(
        &mut self,
        id: Id,
        call: impl FnOnce(&mut World, NpcHandle) -> demeanor::world::Result<T>,
    ) -> T {
        let npc = self.npc(id);
        call(&mut self.0, npc).unwrap()
    }

    pub fn act(&mut self, doer: Id, action: &str, victim: Id) {
        self.act_at(doer, action, victim, 1.0);
    }

    pub fn act_at(&mut self, doer: Id, action: &str, victim: Id, scale: f32) {
        self.with(victim, |world, npc| {
            world.feed_action(npc, world.find_action(action)?, scale, Source::actor(doer))
        });
    }

    pub fn see(&mut self, who: Id, doer: Id, action: &str, victim: Id) {
        self.see_at(who, doer, action, victim, 1.0);
    }

    pub fn see_killing(&mut self, who: Id, doer: Id, victim: Id) {
        self.see_at(who, doer, "attack", victim, KILLING_SCALE);
    }

    pub fn see_at(&mut self, who: Id, doer: Id, action: &str, victim: Id, scale: f32) {
        let deed =
            Deed { action: self.0.find_action(action).unwrap(), scale, doer: Source::actor(doer), victim };
        self.with(who, |world, npc| world.witness(npc, &deed));
    }

    /// Returns whether the teller had any news.
    pub fn tell(&mut self, teller: Id, listener: Id) -> bool {
        let listener = self.npc(listener);
        self.with(teller, |world, teller| world.gossip(teller, listener, 0)).is_some()
    }

    pub fn feel(&mut self, who: Id, emotion: Emotion, intensity: f32, cause: Id) {
        self.with(who, |world, npc| world.feel(npc, emotion, intensity, Source::actor(cause)));
    }

    /// Plays some seconds, and sustains an emotion in each frame.
    pub fn endure(&mut self, who: Id, emotion: Emotion, intensity: f32, cause: Id, seconds: f64) {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.with(who, |world, npc| world.sustain(npc, emotion, intensity, Source::actor(cause)));
            self.play(0.1);
        }
    }

    pub fn meet(&mut self, who: Id, other: Id) {
        self.with(who, |world, npc| world.meet(npc, Source::actor(other)));
    }

    pub fn like(&mut self, who: Id, other: Id, liking: f32) {
        self.with(who, |world, npc| world.set_liking(npc, other, Some(liking)));
    }

    pub fn join(&mut self, who: Id, faction: &str) {
        self.0.set_actor_faction(who, self.0.find_faction(faction).unwrap()).unwrap();
    }

    pub fn traits(&mut self, who: Id, traits: Traits) {
        let [openness, conscientiousness, extraversion, agreeableness, neuroticism] = traits;
        let personality =
            Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism };
        self.with(who, |world, npc| world.set_personality(npc, personality));
    }

    pub fn set_condition(&mut self, who: Id, name: &str, strength: f32) {
        self.with(who, |world, npc| {
            let condition = Minds(&*world).find_condition(name)?;
            Minds(world).set_condition(npc, condition, strength, 0)
        });
    }

    pub fn play(&mut self, seconds: f64) {
        (0..(seconds * 10.0).round() as u32).for_each(|_| self.0.step(0.1).unwrap());
    }

    pub fn skip(&mut self, seconds: f64) {
        self.0.skip(seconds).unwrap();
    }

    /// Does something `times` times, with some seconds after each.
    pub fn repeat(&mut self, times: u32, seconds: f64, mut event: impl FnMut(&mut Self)) {
        for _ in 0..times {
            event(self);
            self.skip(seconds);
        }
    }

    pub fn daily(&mut self, days: u32, event: impl FnMut(&mut Self)) {
        self.repeat(days, DAY, event);
    }

    pub fn stance(&mut self, who: Id, toward: Id) -> Stance {
        self.with(who, |world, npc| world.stance(npc, toward))
    }

    pub fn attitude(&mut self, who: Id, toward: Id) -> f32 {
        self.with(who, |world, npc| world.attitude(npc, toward))
    }

    pub fn emotion(&mut self, who: Id, emotion: Emotion) -> f32 {
        self.with(who, |world, npc| world.emotions(npc))[emotion]
    }

    pub fn family(&mut self, who: Id) -> Option<Family> {
        self.with(who, |world, npc| world.feeling(npc)).label.family()
    }

    pub fn is_upset(&mut self, who: Id) -> bool {
        self.family(who).is_some_and(Family::is_unpleasant)
    }

    pub fn magnitude(&mut self, who: Id) -> f32 {
        self.with(who, |world, npc| world.feeling(npc)).magnitude
    }

    pub fn pleasure(&mut self, who: Id) -> f32 {
        self.with(who, |world, npc| world.mood(npc)).point.x
    }

    pub fn morale(&mut self, who: Id) -> f32 {
        self.with(who, |world, npc| Minds(&*world).morale(npc))
    }

    pub fn condition(&mut self, who: Id, name: &str) -> f32 {
        self.with(who, |world, npc| Minds(&*world).condition(npc, Minds(&*world).find_condition(name)?))
    }

    pub fn trace(&mut self, who: Id) -> String {
        self.with(who, |world, npc| world.trace(npc))
    }
}
