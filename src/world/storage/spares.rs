//! Extras and trees' states that have been allocated for NPCs that do not have them yet.

#![allow(clippy::vec_box, reason = "each moves into an NPC as it is")]

use super::{Extras, add_all, boxed, bytes};
use crate::memory::MemoryParams;
use crate::world::Result;
use crate::world::trees::TreeRunState;

/// What one NPC's extras have room for.
#[derive(Clone, Copy)]
pub struct ExtrasRoom<'a> {
    pub memory: Option<&'a MemoryParams>,
    pub goals: usize,
    pub likings: usize,
}

/// What one NPC's trees have room for.
#[derive(Clone, Copy, Default)]
pub struct TreeRoom {
    /// The running nodes of one tree.
    pub depth: usize,
    pub suspended: usize,
    pub cooldowns: usize,
    pub draws: usize,
}

/// Those of one archetype.
#[derive(Default)]
pub struct Spares {
    /// With room for the goals that the archetype starts with.
    pub lean: Vec<Box<Extras>>,
    /// With room for a full memory as well.
    pub full: Vec<Box<Extras>>,
    pub trees: Vec<Box<TreeRunState>>,
}

impl Spares {
    /// Adds extras and trees' states, or nothing at all.
    pub fn add(
        &mut self,
        (extras, room): (usize, ExtrasRoom),
        (trees, tree_room): (usize, TreeRoom),
    ) -> Result {
        let list = if room.memory.is_some() { &mut self.full } else { &mut self.lean };
        let before = list.len();
        add_all(list, extras, || {
            let mut extras = boxed::<Extras>()?;
            extras.make_room(room).map(|()| extras)
        })?;
        let tree = || {
            let mut run = boxed::<TreeRunState>()?;
            run.make_room(tree_room).map(|()| run)
        };
        add_all(&mut self.trees, trees, tree).inspect_err(|_| list.truncate(before))
    }

    /// Takes over the spares of an archetype that has become this one.
    pub fn absorb(&mut self, mut other: Self) {
        self.lean.append(&mut other.lean);
        self.full.append(&mut other.full);
        self.trees.append(&mut other.trees);
    }

    pub fn bytes(&self) -> usize {
        let extras = self.lean.iter().chain(&self.full).map(|extras| extras.bytes());
        let lists = bytes(&self.lean) + bytes(&self.full) + bytes(&self.trees);
        lists + extras.chain(self.trees.iter().map(|run| run.bytes())).sum::<usize>()
    }
}
