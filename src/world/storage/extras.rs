//! What only some NPCs have. It lies apart so that the others cost nothing for it.

use std::collections::BTreeMap;

use super::{bytes, map_bytes};
use crate::affect::Goal;
use crate::memory::{Habits, Memories};
use crate::world::trace::Trace;
use crate::world::trees::Mind;
use crate::world::{GoalHandle, Id};

#[derive(Default)]
pub struct Extras {
    pub memories: Memories,
    pub habits: Habits,
    /// Those that the game has set.
    pub likings: BTreeMap<Id, f32>,
    pub goals: BTreeMap<GoalHandle, Goal>,
    pub mind: Option<Box<Mind>>,
    pub trace: Option<Trace>,
}

impl Extras {
    pub fn bytes(&self) -> usize {
        let mind = |mind: &Mind| {
            size_of::<Mind>() + bytes(&mind.path) + map_bytes(&mind.cooldowns) + map_bytes(&mind.blackboard)
        };
        let social =
            self.memories.bytes() + self.habits.bytes() + map_bytes(&self.likings) + map_bytes(&self.goals);
        size_of::<Self>()
            + social
            + self.mind.as_deref().map_or(0, mind)
            + self.trace.as_ref().map_or(0, Trace::bytes)
    }
}
