//! Reads an NPC's memories, habits and relationships, which are most of a load's work.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::bulk::{SavedName, Take};
use super::envelope::impossible_value;
use super::values::Name;
use super::{Loader, v2};
use crate::memory::{Habit, Impression, Memory, Regard, Relationship, Subject};
use crate::world::Result;
use crate::world::handles::Entry;

/// No config gives a lower persistence.
const LEAST_PERSISTENCE: f32 = 0.05;

/// What an NPC remembers.
#[derive(Default)]
pub(super) struct Past {
    pub memories: Vec<Memory>,
    pub habits: Vec<Habit>,
    pub relationships: Vec<Relationship>,
}

impl Past {
    pub fn is_empty(&self) -> bool {
        self.memories.is_empty() && self.habits.is_empty() && self.relationships.is_empty()
    }
}

/// For the hash of a name's head, where in its table the last name with that hash was.
pub(super) struct RecentNames([u16; 1024]);

impl Default for RecentNames {
    fn default() -> Self {
        Self([0; _])
    }
}

/// What a name in one of these lists is of.
#[derive(Clone, Copy, PartialEq)]
enum NameOf {
    Deed,
    /// An action too, but one that is gone is no loss to report.
    Habit,
    Faction,
}

#[inline(always)]
fn next<'a, T: Take<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    T::take(bytes).ok_or_else(impossible_value)
}

#[inline(always)]
fn push<T>(list: &mut Vec<T>, item: T) -> Result {
    list.try_reserve(1)?;
    list.push(item);
    Ok(())
}

/// Moves the items to a list with no spare room.
fn moved_out<T>(list: &mut Vec<T>) -> Result<Vec<T>> {
    let mut exact = Vec::new();
    exact.try_reserve_exact(list.len())?;
    exact.append(list);
    Ok(exact)
}

impl Loader<'_> {
    /// Reads what an NPC remembers. It changes nothing in the world but the tables of names.
    pub(super) fn read_past(&mut self, saved: &v2::Npc) -> Result<Past> {
        let mut scratch = std::mem::take(&mut self.scratch);
        self.read_memories(saved.memories.bytes, &mut scratch.memories)?;
        add_details(saved.memory_details.bytes, &mut scratch.memories)?;
        self.read_habits(saved.habits.bytes, &mut scratch.habits)?;
        self.read_relationships(saved.relationships.bytes, &mut scratch.relationships)?;
        let past = Past {
            memories: moved_out(&mut scratch.memories)?,
            habits: moved_out(&mut scratch.habits)?,
            relationships: moved_out(&mut scratch.relationships)?,
        };
        self.scratch = scratch;
        Ok(past)
    }

    /// The handle of a saved name. A few names recur all through a save, so each is checked and sought only once.
    #[inline(always)]
    fn handle(&mut self, kind: NameOf, SavedName { bytes: name, head }: SavedName) -> Result<u32> {
        let mut hasher = FxHasher::with_seed(usize::from(kind == NameOf::Faction));
        hasher.write_u128(u128::from_le_bytes(head));
        let recent = hasher.finish() as usize % self.recent_names.0.len();
        let definitions = &self.world.definitions;
        let names = if kind == NameOf::Faction { &definitions.factions } else { &definitions.actions };
        let is_same = |entry: &Entry| {
            (entry.head, entry.name.len()) == (head, name.len())
                && (name.len() <= head.len() || entry.name.as_bytes() == name)
        };
        match names.entries().get(usize::from(self.recent_names.0[recent])) {
            Some(entry) if is_same(entry) && entry.is_defined() => Ok(entry.handle),
            _ => self.seek_handle(kind, name, recent),
        }
    }

    #[inline(never)]
    fn seek_handle(&mut self, kind: NameOf, name: &[u8], recent: usize) -> Result<u32> {
        let name = str::from_utf8(name).ok().and_then(Name::checked).ok_or_else(impossible_value)?.0;
        let names = &mut self.world.definitions;
        let names = if kind == NameOf::Faction { &mut names.factions } else { &mut names.actions };
        if let Some((place, entry)) = names.find_defined(name) {
            self.recent_names.0[recent] = place as u16;
            return Ok(entry.handle);
        }
        // The list that is being read may have grown into the headroom.
        self.forget_headroom();
        self.make_room_for_entry(0)?;
        if kind == NameOf::Deed {
            self.losses.check("action", name, &self.world.config().actions);
        }
        Ok(match kind {
            NameOf::Faction => self.faction_named(Some(Name(name))).0,
            _ => self.world.definitions.actions.add(name),
        })
    }

    #[inline(never)]
    fn read_memories(&mut self, mut bytes: &[u8], memories: &mut Vec<Memory>) -> Result {
        let lag = self.lag;
        while !bytes.is_empty() {
            let saved: v2::Memory<SavedName> = next(&mut bytes)?;
            let action = match saved.action {
                Some(name) => self.handle(NameOf::Deed, name)?,
                None => 0,
            };
            let victim_faction = match saved.victim_faction {
                Some(name) => self.handle(NameOf::Faction, name)?,
                None => 0,
            };
            let memory = Memory {
                subject: Subject { actor: saved.actor, action, victim: saved.victim },
                origin: saved.origin.0,
                emotion: saved.emotion.0,
                strength: saved.strength.0,
                impression: Impression {
                    nominal: saved.nominal.0,
                    scale: saved.scale.0,
                    favour: saved.favour.0,
                    vividness: saved.vividness.0,
                    ..Impression::default()
                },
                since: lag.date(saved.since),
                happened_at: lag.date(saved.happened_at),
                latest_at: lag.date(saved.latest_at),
                victim_faction,
                recalled_at: saved.recalled_at.map(|time| lag.time(time)),
                times: saved.times,
                retellings: saved.retellings,
                persistence: 1.0,
            };
            push(memories, memory)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn read_habits(&mut self, mut bytes: &[u8], habits: &mut Vec<Habit>) -> Result {
        while !bytes.is_empty() {
            let v2::Habit { actor, action, suffered, dullness, since } = next(&mut bytes)?;
            let (action, since) = (self.handle(NameOf::Habit, action)?, self.lag.date(since));
            push(habits, Habit { actor, action, suffered, dullness: dullness.0, since })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn read_relationships(&self, mut bytes: &[u8], relationships: &mut Vec<Relationship>) -> Result {
        while !bytes.is_empty() {
            let known: v2::Relationship = next(&mut bytes)?;
            let [good, best, bad] = known.lost.map(|part| part.0);
            let relationship = Relationship {
                actor: known.actor,
                since: self.lag.date(known.since),
                bond: known.bond.0,
                fear: known.fear.0,
                familiarity: known.familiarity.0,
                recent: known.recent.map(|size| size.0),
                lost: Regard { good, best, bad },
                lost_seconds: known.lost_seconds.map(|seconds| seconds.0),
            };
            if known.actor != 0 {
                push(relationships, relationship)?;
            }
        }
        Ok(())
    }
}

fn add_details(mut bytes: &[u8], memories: &mut [Memory]) -> Result {
    while !bytes.is_empty() {
        let detail: v2::MemoryDetail = next(&mut bytes)?;
        if let Some(memory) = memories.get_mut(detail.memory as usize) {
            memory.impression.stated_gravity = detail.stated_gravity.0;
            memory.impression.stated_seconds = detail.stated_seconds.0;
            memory.persistence = detail.persistence.0.max(LEAST_PERSISTENCE);
        }
    }
    Ok(())
}
