//! Remembering, recalling, and attitudes.

use crate::affect::{Emotion, Emotions};
use crate::memory::{
    Experience, Meeting, Memories, Memory, Origin, RelationshipParams, Stance, Stirred, Subject,
};
use crate::sort::CompactSort;
use crate::world::storage::Extras;
use crate::world::storage::Npc;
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
    /// Sustains the strongest emotion that someone stirs: by a memory, by a fear of them, or by the attitude alone.
    pub fn meet(&mut self, npc: NpcHandle, who: Source) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let who = npc.population.validate_source(who)?;
        npc.meet(who);
        Ok(())
    }

    /// How an NPC stands toward someone: its liking, fear, trust and familiarity.
    pub fn stance(&self, npc: NpcHandle, toward: Id) -> Result<Stance> {
        Ok(self.npc(npc)?.stance(toward))
    }

    /// The base liking for someone plus the NPC's memories of them and its bond with them, in −1..1. It is 0 for a
    /// stranger.
    pub fn attitude(&self, npc: NpcHandle, toward: Id) -> Result<f32> {
        Ok(self.npc(npc)?.attitude(toward))
    }

    /// An NPC's memories, strongest first.
    pub fn memories(&self, npc: NpcHandle) -> Result<Vec<MemoryReading>> {
        let npc = self.npc(npc)?;
        let mut readings: Vec<_> = npc.memories_now().map(|memory| npc.reading(&memory)).collect();
        readings.compact_sort_by(|a, b| b.strength.total_cmp(&a.strength));
        Ok(readings)
    }

    /// Erases what an NPC remembers an actor doing, and its relationship with them. A liking that the game set stays.
    pub fn forget(&mut self, npc: NpcHandle, actor: Id) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let actor = check::somebody("actor", actor)?;
        npc.traced(|npc| {
            npc.watching(actor, |npc| {
                if let Some(extras) = &mut npc.record().extras {
                    extras.memories.forget(actor);
                    extras.habits.forget(actor);
                    extras.relationships.forget(actor);
                }
            });
            Note::new(Cause::Forgot, actor)
        });
        Ok(())
    }
}

impl<'a> NpcRef<'a> {
    pub fn attitude(&self, toward: Id) -> f32 {
        self.stance(toward).liking
    }

    pub fn stance(&self, toward: Id) -> Stance {
        self.stance_from(toward, self.faction_as_judged(toward), self.memories_of(toward))
    }

    /// The stance toward someone who is taken to be in this faction, given the NPC's memories of them.
    pub(super) fn stance_from(
        &self,
        toward: Id,
        faction: FactionHandle,
        memories: impl Iterator<Item = Memory>,
    ) -> Stance {
        let (now, params) = (self.clock.calendar, &self.archetype.memory);
        let relationship =
            self.extras().and_then(|extras| extras.relationships.with(toward, now, &params.relationships));
        let standing = self.faction_standing(toward).map_or(0.0, |standing| standing * params.reputation);
        Stance::of(self.liking_as_member(toward, faction), standing, memories, relationship, params)
    }

    /// Deeds by nobody are no memories of anyone.
    pub fn memories_of(&self, actor: Id) -> impl Iterator<Item = Memory> + use<'a> {
        let (now, params) = (self.clock.calendar, &self.archetype.memory);
        self.memories()
            .filter(|_| actor != 0)
            .into_iter()
            .flat_map(move |memories| memories.of(actor, now, params))
    }

    pub(super) fn memories(&self) -> Option<&'a Memories> {
        self.extras().map(|extras| &extras.memories)
    }

    /// The memories that are not forgotten, faded to the present.
    pub fn memories_now(&self) -> impl Iterator<Item = Memory> {
        self.memories()
            .into_iter()
            .flat_map(|memories| memories.all(self.clock.calendar, &self.archetype.memory))
    }

    pub fn reading(&self, memory: &Memory) -> MemoryReading {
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

    /// Stores a memory, and lets its deed move the relationship with its actor.
    pub(super) fn store_memory(&mut self, mut memory: Memory, habituation: f32) {
        let (params, now, actor) = (&self.archetype.memory, self.clock.calendar, memory.subject.actor);
        if !memory.is_stored_by(self.record().id, params) {
            return;
        }
        if memory.regard(params) < 0.0 {
            memory.persistence *= params.context.persistence(&self.record().affect.personality);
        }
        let (whole, liking) = (memory.full_strength(habituation, params), self.view().base_liking(actor));
        self.watching(actor, |npc| {
            let Extras { memories, relationships, .. } = npc.extras();
            if let Some(relationship) = relationships.entry(actor, now, &params.relationships) {
                relationship.add_deed(&memory, whole, liking, params);
            }
            memories.add(memory, whole, params, |lost| {
                if let Some(relationship) =
                    relationships.entry(lost.subject.actor, now, &params.relationships)
                {
                    relationship.absorb(lost, params);
                }
            });
            npc.tell_faction(&memory);
        });
    }

    /// Raises the lasting fear of someone to an intensity, which the NPC's sensitivity scales.
    pub(super) fn come_to_fear(&mut self, actor: Id, intensity: f32) {
        let (params, now) = (&self.archetype.memory.relationships, self.clock.calendar);
        if intensity > 0.0 {
            let fear = self.view().scaled_by_personality(&Emotions::only(Emotion::Fear, intensity), 1.0);
            if let Some(relationship) = self.extras().relationships.entry(actor, now, params) {
                relationship.fear = relationship.fear.max(fear[Emotion::Fear]);
            }
        }
    }

    /// Counts the rise of a fear that the game sustains toward the lasting fear of its source. The count starts
    /// again when the feeling turns to another source.
    pub fn dread(&mut self, actor: Id, former_source: Id, intensity: f32, increase: f32) {
        let params = &self.archetype.memory.relationships;
        if self.view().toward() == actor && self.record().count_dread(actor, former_source, increase, params)
        {
            self.mark_dread(actor, intensity);
        }
    }

    /// Adds to the lasting fear of an actor, once the count of dread is full.
    pub fn mark_dread(&mut self, actor: Id, intensity: f32) {
        let (params, now) = (&self.archetype.memory.relationships, self.clock.calendar);
        if let Some(relationship) = self.extras().relationships.entry(actor, now, params) {
            relationship.add_dread(intensity);
        }
    }

    pub fn meet(&mut self, who: Source) {
        let (clock, params) = (self.clock, &self.archetype.memory);
        let meeting = Meeting { stance: self.view().stance(who.actor), params };
        let stirred = meeting.stirs(self.view().memories_of(who.actor));
        if let Some(extras) = &mut self.record().extras {
            extras.relationships.meet(who.actor, clock.calendar, &params.relationships);
        }
        let Some(Stirred { emotion, intensity, memory }) = stirred else {
            return self.population.update_actor_position(who);
        };
        let moves_mood =
            memory.is_some() && self.extras().memories.recall(who.actor, clock.calendar, clock.now, params);
        self.traced(|npc| {
            npc.sustain(emotion, intensity, who, moves_mood);
            let cause = memory.map_or(Cause::Met, |memory| Cause::Recalled(npc.view().reading(&memory)));
            Note { felt: Emotions::only(emotion, intensity).into(), ..Note::new(cause, who.actor) }
        });
    }
}

impl Npc {
    /// The counting in [`NpcMut::dread`], of an actor who is the source of the feeling. Returns whether it is full.
    #[inline(always)]
    pub fn count_dread(
        &mut self,
        actor: Id,
        former_source: Id,
        increase: f32,
        params: &RelationshipParams,
    ) -> bool {
        if actor == 0 || actor == self.id {
            return false;
        }
        if former_source != actor {
            self.affect.dread = 0.0;
        }
        params.is_marked_by(&mut self.affect.dread, increase)
    }
}
