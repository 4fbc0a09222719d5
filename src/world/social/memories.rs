//! Remembering, recalling, and attitudes.

use crate::affect::{Emotion, Emotions};
use crate::math::Real;
use crate::memory::{Impression, Memories, Memory, Origin, Subject};
use crate::world::trace::{Cause, Note};
use crate::world::{ActionHandle, FactionHandle, Id, NpcHandle, Result, Source, World, check};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MemoryReading {
    pub actor: Id,
    /// None for a bare emotion.
    pub action: ActionHandle,
    pub victim: Id,
    pub emotion: Emotion,
    pub strength: f32,
    pub origin: Origin,
    pub long_term: bool,
    pub times: u32,
    pub retellings: u32,
    /// Calendar seconds since it last happened.
    pub age_seconds: f64,
}

impl World {
    /// Recalls the strongest memory of someone, and sustains its emotion.
    pub fn meet(&mut self, npc: NpcHandle, who: Source) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let who = self.admit(who)?;
        let params = self.archetype_of(npc).memory;
        let extras = self.npcs[npc].extras.as_mut();
        match extras.and_then(|extras| extras.memories.recall(who.actor, self.calendar, self.now, &params)) {
            None => self.sight(who),
            Some((memory, moves_mood)) => self.traced(npc, |world| {
                world.keep_feeling(npc, memory.emotion, memory.strength, who, moves_mood);
                let felt = Emotions::only(memory.emotion, memory.strength);
                Note { felt, ..Note::new(Cause::Recalled(world.reading(npc, &memory)), who.actor) }
            }),
        }
        Ok(())
    }

    /// −1..1: the base liking, and what is remembered. It is 0 for a stranger.
    pub fn attitude(&self, npc: NpcHandle, toward: Id) -> Result<f32> {
        Ok(self.attitude_of(self.npcs.resolve(npc)?, toward))
    }

    /// Strongest first.
    pub fn memories(&self, npc: NpcHandle) -> Result<Vec<MemoryReading>> {
        let npc = self.npcs.resolve(npc)?;
        let mut readings: Vec<_> = self.memories_now(npc).map(|memory| self.reading(npc, &memory)).collect();
        readings.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        Ok(readings)
    }

    /// Erases what an NPC remembers an actor doing. A liking that the game set stays.
    pub fn forget(&mut self, npc: NpcHandle, actor: Id) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let actor = check::somebody("actor", actor)?;
        self.traced(npc, |world| {
            if let Some(extras) = &mut world.npcs[npc].extras {
                extras.memories.forget(actor);
                extras.habits.forget(actor);
            }
            Note::new(Cause::Forgot, actor)
        });
        Ok(())
    }

    pub(in crate::world) fn attitude_of(&self, npc: usize, toward: Id) -> f32 {
        self.attitude_as_member(npc, toward, self.actor_faction(toward))
    }

    /// The attitude toward someone who is taken to be of this faction.
    pub(super) fn attitude_as_member(&self, npc: usize, toward: Id, faction: FactionHandle) -> f32 {
        let regard =
            |memories: &Memories| memories.regard(toward, self.calendar, &self.archetype_of(npc).memory);
        (self.liking_as_member(npc, toward, faction) + self.memories_of(npc).map_or(0.0, regard))
            .within(-1.0, 1.0)
    }

    /// Counts one more time, and returns the share of its effect that an action now has.
    pub(in crate::world) fn habituate(
        &mut self,
        npc: usize,
        actor: Id,
        action: ActionHandle,
        suffered: bool,
    ) -> f32 {
        let params = self.archetype_of(npc).memory;
        if actor == 0
            || !self.action(action).is_ok_and(|action| action.habituates)
            || params.habituation == 0.0
        {
            return 1.0;
        }
        self.npcs.extras_mut(npc).habits.repeat(actor, action.0, suffered, self.calendar, &params)
    }

    /// Stores what someone has just done to the NPC. `habituation` is the share of its effect that it had.
    pub(in crate::world) fn remember(
        &mut self,
        npc: usize,
        actor: Id,
        action: ActionHandle,
        impression: Impression,
        felt: &Emotions,
        habituation: f32,
    ) {
        // Nobody is surprised again at the memory of a surprise.
        if let Some((emotion, strength)) =
            felt.most_memorable().filter(|&(emotion, _)| emotion != Emotion::Surprise)
        {
            let subject = Subject { actor, action: action.0, victim: self.npcs[npc].id };
            let blank = Memory::new(subject, impression, self.calendar);
            self.store(
                npc,
                Memory { emotion, strength, victim_faction: self.npcs[npc].faction.0, ..blank },
                habituation,
            );
        }
    }

    /// The same for emotions that belong to no action.
    pub(in crate::world) fn remember_feeling(&mut self, npc: usize, actor: Id, event: &Emotions, scale: f32) {
        if actor != 0 {
            self.remember(
                npc,
                actor,
                ActionHandle::NONE,
                Impression::of(event, scale),
                &self.taken(npc, event, scale),
                1.0,
            );
        }
    }

    pub(super) fn store(&mut self, npc: usize, memory: Memory, habituation: f32) {
        let (actor, params) = (memory.subject.actor, self.archetype_of(npc).memory);
        if actor != 0 && actor != self.npcs[npc].id && params.capacity > 0 {
            let full_strength = (memory.strength / habituation.at_least(1e-6)).at_most(1.0);
            self.npcs.extras_mut(npc).memories.add(memory, full_strength, &params);
        }
    }

    pub(super) fn memories_of(&self, npc: usize) -> Option<&Memories> {
        self.npcs[npc].extras.as_ref().map(|extras| &extras.memories)
    }

    pub(super) fn memories_now(&self, npc: usize) -> impl Iterator<Item = Memory> {
        self.memories_of(npc)
            .into_iter()
            .flat_map(move |memories| memories.all(self.calendar, &self.archetype_of(npc).memory))
    }

    pub(super) fn reading(&self, npc: usize, memory: &Memory) -> MemoryReading {
        let Memory { subject, emotion, strength, origin, times, retellings, latest_at, .. } = *memory;
        MemoryReading {
            actor: subject.actor,
            action: ActionHandle(subject.action),
            victim: subject.victim,
            emotion,
            strength,
            origin,
            long_term: memory.is_long_term(&self.archetype_of(npc).memory),
            times,
            retellings,
            age_seconds: self.calendar - latest_at,
        }
    }
}
