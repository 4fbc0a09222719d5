//! What only some NPCs have. It lies apart so that the others cost nothing for it.

use super::{ExtrasRoom, SmallMap, bytes};
use crate::affect::{Conditions, Goal};
use crate::memory::{Habits, Memories, Relationships};
use crate::world::town::TownState;
use crate::world::trace::Trace;
use crate::world::trees::TreeRunState;
use crate::world::{GoalHandle, Id, Result};

#[derive(Default)]
pub struct Extras {
    pub memories: Memories,
    pub habits: Habits,
    pub relationships: Relationships,
    pub conditions: Conditions,
    /// The coping that the game has set, in 0..1. Without one it is 1.
    pub coping: Option<f32>,
    /// The likings that the game has set for this NPC, by actor.
    pub likings: SmallMap<Id, f32>,
    pub goals: SmallMap<GoalHandle, Goal>,
    pub tree: Option<Box<TreeRunState>>,
    pub trace: Option<Trace>,
    pub town: Option<Box<TownState>>,
    /// Whether it has the room that was reserved for a full memory.
    pub has_reserved_room: bool,
}

/// Moves a list into the memory of an empty one, if that has more room.
fn move_into<T>(list: &mut Vec<T>, mut roomy: Vec<T>) {
    if roomy.capacity() > list.capacity() {
        roomy.append(list);
        *list = roomy;
    }
}

impl Extras {
    pub(super) fn make_room(&mut self, ExtrasRoom { memory, goals, likings }: ExtrasRoom) -> Result {
        if let Some(params) = memory {
            self.memories.make_room(params)?;
            self.relationships.make_room(&params.relationships)?;
            self.habits.make_room()?;
            self.has_reserved_room = true;
        }
        self.goals.make_room(goals).and_then(|()| self.likings.make_room(likings))
    }

    /// Takes the room of spare extras, and keeps its own contents.
    pub fn take_room_of(&mut self, spare: Self) {
        move_into(&mut self.memories.0, spare.memories.0);
        move_into(&mut self.relationships.0, spare.relationships.0);
        move_into(&mut self.habits.0, spare.habits.0);
        move_into(&mut self.goals.0, spare.goals.0);
        move_into(&mut self.likings.0, spare.likings.0);
        self.has_reserved_room = true;
    }

    pub fn bytes(&self) -> usize {
        let social = self.memories.bytes() + self.habits.bytes() + self.likings.bytes() + self.goals.bytes();
        size_of::<Self>()
            + social
            + bytes(&self.relationships.0)
            + bytes(&self.conditions.0)
            + self.tree.as_deref().map_or(0, TreeRunState::bytes)
            + self.town.as_deref().map_or(0, TownState::bytes)
            + self.trace.as_ref().map_or(0, Trace::bytes)
    }
}
