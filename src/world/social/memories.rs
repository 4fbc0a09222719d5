//! Remembering, recalling, and attitudes.

use crate::affect::{Emotion, Emotions};
use crate::math::Real;
use crate::memory::{Experience, Memories, Memory, Origin, Subject};
use crate::world::trace::{Cause, Note};
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{ActionHandle, FactionHandle, Id, NpcHandle, Result, Source, World, check};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MemoryReading {
    pub actor: Id,
    /// The action, or a zero handle for a bare emotion.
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
        let mut npc = self.npc_mut(npc)?;
        let who = npc.population.validate_source(who)?;
        let (clock, params) = (npc.clock, &npc.archetype.memory);
        let extras = npc.record().extras.as_mut();
        match extras.and_then(|extras| extras.memories.recall(who.actor, clock.calendar, clock.now, params)) {
            None => npc.population.update_actor_position(who),
            Some((memory, moves_mood)) => npc.traced(|npc| {
                npc.sustain(memory.emotion, memory.strength, who, moves_mood);
                let felt = Emotions::only(memory.emotion, memory.strength);
                Note { felt, ..Note::new(Cause::Recalled(npc.view().reading(&memory)), who.actor) }
            }),
        }
        Ok(())
    }

    /// The base liking for someone plus what the NPC remembers of them, in −1..1. It is 0 for a stranger.
    pub fn attitude(&self, npc: NpcHandle, toward: Id) -> Result<f32> {
        Ok(self.npc(npc)?.attitude(toward))
    }

    /// An NPC's memories, strongest first.
    pub fn memories(&self, npc: NpcHandle) -> Result<Vec<MemoryReading>> {
        let npc = self.npc(npc)?;
        let mut readings: Vec<_> = npc.memories_now().map(|memory| npc.reading(&memory)).collect();
        readings.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        Ok(readings)
    }

    /// Erases what an NPC remembers an actor doing. A liking that the game set stays.
    pub fn forget(&mut self, npc: NpcHandle, actor: Id) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let actor = check::somebody("actor", actor)?;
        npc.traced(|npc| {
            if let Some(extras) = &mut npc.record().extras {
                extras.memories.forget(actor);
                extras.habits.forget(actor);
            }
            Note::new(Cause::Forgot, actor)
        });
        Ok(())
    }
}

impl<'a> NpcRef<'a> {
    pub fn attitude(&self, toward: Id) -> f32 {
        self.attitude_as_member(toward, self.faction_of(toward))
    }

    /// The attitude toward someone who is taken to be in this faction.
    pub(super) fn attitude_as_member(&self, toward: Id, faction: FactionHandle) -> f32 {
        let regard =
            |memories: &Memories| memories.regard(toward, self.clock.calendar, &self.archetype.memory);
        (self.liking_as_member(toward, faction) + self.memories().map_or(0.0, regard)).within(-1.0, 1.0)
    }

    pub(super) fn memories(&self) -> Option<&'a Memories> {
        self.extras().map(|extras| &extras.memories)
    }

    /// The memories that are not forgotten, faded to the present.
    pub(super) fn memories_now(&self) -> impl Iterator<Item = Memory> {
        self.memories()
            .into_iter()
            .flat_map(|memories| memories.all(self.clock.calendar, &self.archetype.memory))
    }

    pub(super) fn reading(&self, memory: &Memory) -> MemoryReading {
        let Memory { subject, emotion, strength, origin, times, retellings, latest_at, .. } = *memory;
        MemoryReading {
            actor: subject.actor,
            action: ActionHandle(subject.action),
            victim: subject.victim,
            emotion,
            strength,
            origin,
            long_term: memory.is_long_term(&self.archetype.memory),
            times,
            retellings,
            age_seconds: self.clock.calendar - latest_at,
        }
    }
}

impl NpcMut<'_> {
    /// Counts one more repeat of an action by an actor, and returns the share of its effect that is left.
    pub fn habituate(&mut self, actor: Id, action: ActionHandle, suffered: bool) -> f32 {
        let (params, calendar) = (&self.archetype.memory, self.clock.calendar);
        let habituates = || self.definitions.action(action).is_ok_and(|action| action.habituates);
        if actor == 0 || !habituates() || params.habituation == 0.0 {
            return 1.0;
        }
        self.extras().habits.repeat(actor, action.0, suffered, calendar, params)
    }

    /// Stores what someone has just done to the NPC. `habituation` is the share of its effect that it had.
    pub fn remember(&mut self, actor: Id, action: ActionHandle, experience: &Experience, habituation: f32) {
        let record = self.view().record();
        let subject = Subject { actor, action: action.0, victim: record.id };
        if let Some(memory) = experience.memory(subject, record.faction.0, self.clock.calendar) {
            self.store_memory(memory, habituation);
        }
    }

    /// Stores that someone has caused emotions which belong to no action.
    pub fn remember_emotions(&mut self, actor: Id, event: &Emotions, scale: f32) {
        if actor != 0 {
            let experience =
                Experience::of_emotions(event, scale, &self.view().record().affect, &self.archetype.affect);
            self.remember(actor, ActionHandle::NONE, &experience, 1.0);
        }
    }

    pub(super) fn store_memory(&mut self, memory: Memory, habituation: f32) {
        let params = &self.archetype.memory;
        if memory.is_stored_by(self.record().id, params) {
            self.extras().memories.add(memory, memory.full_strength(habituation), params);
        }
    }
}
