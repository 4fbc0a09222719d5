//! NPCs among others: memories, likings and factions, witnesses and gossip, goals and beliefs.

mod beliefs;
mod factions;
mod goals;
mod memories;
mod news;
mod roster;
mod witness;

use std::collections::{BTreeMap, VecDeque};

pub use beliefs::Belief;
pub use memories::MemoryReading;
pub use witness::Deed;

use super::storage::{Npc, map_bytes};
use super::town::{Identities, Reputations};
use super::{Definitions, FactionHandle, GoalHandle, Id, Population};
use crate::affect::Goal;
use roster::Roster;

/// How many destroyed NPCs' factions are kept.
const MAX_DEPARTED: usize = 256;

/// The relations that are not kept in any one NPC's record.
#[derive(Default)]
pub(super) struct Society {
    /// The factions that the game has set for ids that have no NPC at present. The zero handle is kept too,
    /// since it overrides the faction in an NPC's save.
    pub members: BTreeMap<Id, FactionHandle>,
    /// The members of factions that were destroyed most recently, oldest first.
    pub departed: VecDeque<(Id, FactionHandle)>,
    /// Likings between factions that the game has set. They override the config's.
    pub likings: BTreeMap<(FactionHandle, FactionHandle), f32>,
    /// For each actor, the NPCs with a liking of their own for it.
    pub observers: Roster<Id>,
    /// For each goal, the NPCs that have it.
    pub owners: Roster<GoalHandle>,
    pub identities: Identities,
    pub reputations: Reputations,
}

impl Society {
    pub fn bytes(&self) -> usize {
        let departed = self.departed.capacity() * size_of::<(Id, FactionHandle)>();
        departed
            + map_bytes(&self.members)
            + map_bytes(&self.likings)
            + self.observers.bytes()
            + self.owners.bytes()
            + self.identities.bytes()
            + self.reputations.bytes()
    }

    /// Gives a new NPC its faction and its archetype's goals.
    pub fn join(&mut self, npc: usize, population: &mut Population, definitions: &mut Definitions) {
        let archetype = &definitions.config.archetypes[population.archetype(npc)];
        let native = archetype.faction.as_ref().map(|name| FactionHandle(definitions.factions.of(name)));
        let record = &mut population.npcs[npc];
        let chosen = self.members.remove(&record.id).filter(|&faction| faction != FactionHandle::NONE);
        record.faction = chosen.or(native).unwrap_or_default();

        if archetype.goals.len() + archetype.maintenance_goals.len() > 0 {
            let own = &mut population.lean_extras(npc).goals;
            for (goals, maintenance) in [(&archetype.goals, false), (&archetype.maintenance_goals, true)] {
                for (name, &utility) in goals.iter() {
                    let goal = definitions.goals.add_lasting(name);
                    own.insert(goal, Goal::new(utility, maintenance));
                    self.owners.add(goal, npc);
                }
            }
        }
    }

    pub fn note_departure(&mut self, id: Id, faction: FactionHandle) {
        if id != 0 && faction != FactionHandle::NONE {
            self.departed.drain(..(self.departed.len() + 1).saturating_sub(MAX_DEPARTED));
            self.departed.push_back((id, faction));
        }
    }

    pub fn has_owner(&self, goal: GoalHandle) -> bool {
        self.owners.get(goal).next().is_some()
    }

    /// Follows an NPC to another slot.
    pub fn renumber(&mut self, former: usize, npc: usize, record: &Npc) {
        let Some(extras) = &record.extras else { return };
        for &actor in extras.likings.keys() {
            self.observers.add(actor, npc);
            self.observers.remove(actor, former);
        }
        for &goal in extras.goals.keys() {
            self.owners.add(goal, npc);
            self.owners.remove(goal, former);
        }
    }

    /// Removes an NPC from every roster, so that the next NPC in its slot inherits nothing.
    pub fn leave(&mut self, npc: usize, record: &Npc, definitions: &mut Definitions) {
        self.note_departure(record.id, record.faction);
        if let Some(extras) = &record.extras {
            extras.likings.keys().for_each(|&actor| self.observers.remove(actor, npc));
            for &goal in extras.goals.keys() {
                self.owners.remove(goal, npc);
                definitions.goals.note_used(goal);
            }
        }
    }
}
