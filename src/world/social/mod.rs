//! NPCs among others: memories, likings and factions, witnesses and gossip, goals and beliefs.

mod beliefs;
mod factions;
mod goals;
mod memories;
mod roster;
mod witness;

use std::collections::BTreeMap;

pub use beliefs::Belief;
pub use memories::MemoryReading;
pub use witness::Deed;

use super::storage::map_bytes;
use super::{FactionHandle, GoalHandle, Id, World};
use crate::affect::Goal;
use roster::Roster;

/// What is known of relations beyond each NPC's own record.
#[derive(Default)]
pub(super) struct Society {
    /// The factions of actors that are no NPC, or not yet.
    pub members: BTreeMap<Id, FactionHandle>,
    /// Likings between factions that the game has set, over the config's.
    pub likings: BTreeMap<(FactionHandle, FactionHandle), f32>,
    /// For each actor, the NPCs with a liking of their own for it.
    pub observers: Roster<Id>,
    pub owners: Roster<GoalHandle>,
}

impl Society {
    pub fn bytes(&self) -> usize {
        map_bytes(&self.members) + map_bytes(&self.likings) + self.observers.bytes() + self.owners.bytes()
    }
}

impl World {
    /// Gives a new NPC its faction and its archetype's goals.
    pub(super) fn join_society(&mut self, npc: usize) {
        let archetype = &self.config.archetypes[self.rows.archetype(self.npcs.row(npc))];
        let native = archetype.faction.as_ref().map(|name| FactionHandle(self.factions.of(name)));
        self.npcs[npc].faction =
            self.society.members.remove(&self.npcs[npc].id).or(native).unwrap_or_default();

        for (goals, maintenance) in [(&archetype.goals, false), (&archetype.maintenance_goals, true)] {
            for (name, &utility) in goals.iter() {
                let goal = GoalHandle(self.goals.add(name));
                self.npcs.extras_mut(npc).goals.insert(goal, Goal::new(utility, maintenance));
                self.society.owners.add(goal, npc);
            }
        }
    }

    /// Strikes an NPC off every roster, so that the next in its slot inherits nothing.
    pub(super) fn leave_society(&mut self, npc: usize) {
        if let Some(extras) = &self.npcs[npc].extras {
            extras.likings.keys().for_each(|&actor| self.society.observers.remove(actor, npc));
            extras.goals.keys().for_each(|&goal| self.society.owners.remove(goal, npc));
        }
    }
}
