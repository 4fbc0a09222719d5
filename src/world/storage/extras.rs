//! What only some NPCs have. It lies apart so that the others cost nothing for it.

use std::collections::BTreeMap;

use super::{bytes, map_bytes};
use crate::affect::{Conditions, Goal};
use crate::memory::{Habits, Memories, Relationships};
use crate::world::town::TownState;
use crate::world::trace::Trace;
use crate::world::trees::TreeRunState;
use crate::world::{GoalHandle, Id};

#[derive(Default)]
pub struct Extras {
    pub memories: Memories,
    pub habits: Habits,
    pub relationships: Relationships,
    pub conditions: Conditions,
    /// The coping that the game has set, in 0..1. Without one it is 1.
    pub coping: Option<f32>,
    /// The likings that the game has set for this NPC, by actor.
    pub likings: BTreeMap<Id, f32>,
    pub goals: BTreeMap<GoalHandle, Goal>,
    pub tree: Option<Box<TreeRunState>>,
    pub trace: Option<Trace>,
    pub town: Option<Box<TownState>>,
}

impl Extras {
    pub fn bytes(&self) -> usize {
        let tree = |run: &TreeRunState| {
            size_of::<TreeRunState>()
                + bytes(&run.path)
                + run.stack.as_ref().map_or(0, |stack| stack.bytes())
                + map_bytes(&run.last_drawn)
                + map_bytes(&run.cooldowns)
                + map_bytes(&run.blackboard)
        };
        let social =
            self.memories.bytes() + self.habits.bytes() + map_bytes(&self.likings) + map_bytes(&self.goals);
        size_of::<Self>()
            + social
            + bytes(&self.relationships.0)
            + bytes(&self.conditions.0)
            + self.tree.as_deref().map_or(0, tree)
            + self.town.as_deref().map_or(0, TownState::bytes)
            + self.trace.as_ref().map_or(0, Trace::bytes)
    }
}
