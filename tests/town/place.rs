//! A world with the preset `town`, in which a test names people by id and places them on the ground.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::memory::Revelation;
use demeanor::words::Format;
use demeanor::world::{
    ActionHandle, Body, Deed, DeedReach, FactionHandle, Id, NpcHandle, SocialEventData, Source, Space, Town,
    World,
};

const WATCH: &str = "[factions.watch]\n[archetypes.guard]\nfaction = 'watch'";
pub const FRAME: f32 = 1.0 / 30.0;

pub struct Place(pub World);

pub fn at([x, z]: [f32; 2]) -> Vec3 {
    Vec3::new(x, 1.6, z)
}

impl Place {
    pub fn config(more: &str) -> String {
        format!("preset = 'town'\n{more}\n{WATCH}")
    }

    pub fn new(more: &str) -> Self {
        Self(World::new(&Self::config(more), 0, Space::default()).unwrap())
    }

    pub fn town(&mut self) -> Town<&mut World> {
        Town(&mut self.0)
    }

    pub fn npc(&self, id: Id) -> NpcHandle {
        self.0.find_npc(id).unwrap()
    }

    pub fn action(&self, name: &str) -> ActionHandle {
        self.0.find_action(name).unwrap()
    }

    pub fn watch(&self) -> FactionHandle {
        self.0.find_faction("watch").unwrap()
    }

    /// Adds an NPC who faces the origin.
    pub fn add(&mut self, id: Id, archetype: &str, place: [f32; 2]) -> &mut Self {
        self.0.create_npc(id, Some(archetype)).unwrap();
        self.stand(id, place, place.map(|coordinate| -coordinate))
    }

    pub fn stand(&mut self, id: Id, place: [f32; 2], [x, z]: [f32; 2]) -> &mut Self {
        let body = Body { position: at(place), forward: Vec3::new(x, 0.0, z), movement: Vec3::ZERO };
        self.0.set_body(self.npc(id), &body).unwrap();
        self
    }

    /// Places an actor that is no NPC.
    pub fn put(&mut self, actor: Id, place: [f32; 2]) -> &mut Self {
        self.0.set_actor(Source { actor, position: Some(at(place)) }).unwrap();
        self
    }

    /// Reports a deed that is done at the origin.
    pub fn deed(&mut self, actor: Id, action: &str, victim: Id) -> DeedReach {
        let doer = Source { actor, position: Some(at([0.0, 0.0])) };
        let deed = Deed { action: self.action(action), scale: 1.0, doer, victim };
        self.town().report_deed(&deed).unwrap()
    }

    pub fn play(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds / FRAME).round() as u32).for_each(|_| self.0.step(FRAME).unwrap());
        self
    }

    pub fn skip(&mut self, seconds: f64) -> &mut Self {
        self.0.skip(seconds).unwrap();
        self
    }

    pub fn tell(&mut self, teller: Id, listener: Id) -> bool {
        self.0.gossip(self.npc(teller), self.npc(listener), 0).unwrap().is_some()
    }

    pub fn unmask(&mut self, alias: Id, culprit: Id) -> usize {
        self.town().reveal(&Revelation { alias, culprit, ..Revelation::default() }).unwrap()
    }

    pub fn attitude(&self, who: Id, toward: Id) -> f32 {
        self.0.attitude(self.npc(who), toward).unwrap()
    }

    pub fn feels(&self, who: Id, emotion: Emotion) -> f32 {
        self.0.emotions(self.npc(who)).unwrap()[emotion]
    }

    /// The doers of the deeds that an NPC remembers.
    pub fn blames(&self, who: Id) -> Vec<Id> {
        self.0.memories(self.npc(who)).unwrap().iter().map(|memory| memory.actor).collect()
    }

    /// The yaw of the gaze, times its weight.
    pub fn look(&self, who: Id) -> f32 {
        let gaze = self.0.expression(self.npc(who)).unwrap().gaze;
        gaze.yaw_degrees * gaze.weight
    }

    pub fn events(&mut self) -> Vec<(Id, SocialEventData)> {
        std::iter::from_fn(|| self.town().poll_event()).map(|event| (event.id, event.what)).collect()
    }

    pub fn says(&self, who: Id, toward: Id) -> String {
        Town(&self.0).describe(self.npc(who), toward, Format::Sentences, 0).unwrap()
    }
}
