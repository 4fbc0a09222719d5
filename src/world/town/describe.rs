//! Gathers what there is to say of an NPC.

use std::ops::Deref;

use super::Town;
use crate::affect::{Emotion, MoodName};
use crate::memory::Memory;
use crate::sort::CompactSort;
use crate::words::{CauseKind, Condition, Deed, Description, Feeling, Format, Opinion, Person, Recollection};
use crate::world::view::NpcRef;
use crate::world::{ActionHandle, Error, Id, NpcHandle, Result, Status, World};

/// A fainter feeling, or a fainter memory, is not worth a word.
const FAINTEST: f32 = 0.05;
/// The most memories in a description.
const MAX_MEMORIES: usize = 8;

impl<W: Deref<Target = World>> Town<W> {
    /// An NPC's feeling, mood and conditions, and its stance toward someone with the memories behind that. With
    /// nobody, it has its strongest memories of anyone. A `max_bytes` of 0 sets no limit.
    pub fn describe(&self, npc: NpcHandle, toward: Id, format: Format, max_bytes: usize) -> Result<String> {
        let limit = if max_bytes == 0 { usize::MAX } else { max_bytes };
        self.0.npc(npc)?.description(toward).text(format, limit).map_err(|least| {
            Error::number(
                Status::OutOfRange,
                "max_bytes is under the",
                least as u64,
                "bytes that this JSON needs",
            )
        })
    }
}

impl<'a> NpcRef<'a> {
    fn description(&self, toward: Id) -> Description<'a> {
        let is_told =
            |memory: &Memory| memory.strength >= FAINTEST && [0, memory.subject.actor].contains(&toward);
        let mut memories: Vec<_> = self.memories_now().filter(is_told).collect();
        memories.compact_sort_by(|a, b| b.strength.total_cmp(&a.strength));
        let conditions = self.conditions().map(|(held, condition)| Condition {
            name: self.definitions.conditions.name(held.condition).unwrap_or_default(),
            phrase: condition.phrase.as_deref(),
            strength: held.strength,
            about: self.person(held.about),
        });
        let mut conditions: Vec<_> = conditions.collect();
        conditions.compact_sort_by(|a, b| b.strength.total_cmp(&a.strength));
        Description {
            npc: self.person(self.record().id),
            feeling: self.described_feeling(),
            mood: MoodName::of(self.mood()),
            opinion: (toward != 0).then(|| self.opinion(toward)),
            memories: memories.iter().take(MAX_MEMORIES).map(|memory| self.recollection(memory)).collect(),
            conditions,
        }
    }

    fn person(&self, id: Id) -> Person<'a> {
        Person { id, name: self.society.identities.names.get(&id).map(|name| &**name) }
    }

    fn deed(&self, actor: Id, action: ActionHandle, victim: Id) -> Deed<'a> {
        Deed {
            doer: self.person(actor),
            action: self.definitions.actions.name(action.0),
            phrase: self.definitions.action(action).ok().and_then(|action| action.phrase.as_deref()),
            victim: self.person(victim),
        }
    }

    fn described_feeling(&self) -> Option<Feeling<'a>> {
        let lead = self.chemistry().lead;
        let family = lead.family.filter(|_| lead.level >= FAINTEST)?;
        let of_family = self.emotions().scaled_by(|emotion| (emotion.family() == family).into());
        let strongest = of_family.strongest().map_or(Emotion::typical_of(family), |(emotion, _)| emotion);
        let cause = self.feeling_cause();
        Some(Feeling {
            emotion: cause.map_or(strongest, |cause| cause.emotion),
            intensity: lead.level,
            toward: self.person(self.toward()),
            cause: cause.map_or(CauseKind::Unknown, |cause| cause.kind),
            deed: cause.map_or(self.deed(0, ActionHandle::NONE, 0), |cause| {
                self.deed(cause.actor, cause.action, cause.victim)
            }),
        })
    }

    fn opinion(&self, toward: Id) -> Opinion<'a> {
        let (faction, edges) =
            (self.definitions.factions.name(self.record().faction.0), self.definitions.config.events.bands);
        Opinion {
            of: self.person(toward),
            stance: self.stance(toward),
            band: self.band(toward),
            standing: faction
                .zip(self.faction_standing(toward))
                .map(|(name, value)| (name, value, edges.band(value))),
        }
    }

    fn recollection(&self, memory: &Memory) -> Recollection<'a> {
        let Memory { subject, origin, emotion, strength, times, latest_at, .. } = *memory;
        let deed = self.deed(subject.actor, ActionHandle(subject.action), subject.victim);
        Recollection { deed, origin, emotion, strength, times, age_seconds: self.clock.calendar - latest_at }
    }
}
