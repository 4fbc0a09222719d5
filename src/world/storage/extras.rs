//! What only some NPCs have. It lies apart so that the others cost nothing for it.

use std::collections::BTreeMap;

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
