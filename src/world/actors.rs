//! Where the actors that stimuli name are.
//!
//! An actor has an entry while a stimulus follows it or the game has placed it, so ids that come and
//! go leave nothing behind.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::Id;
use super::error::Result;
use super::storage::bytes;
use crate::math::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorSlot(NonZeroU32);

impl ActorSlot {
    /// Never 0.
    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0.get()
    }
}

pub struct Actor {
    pub id: Id,
    /// `ABSENT` while it is nowhere.
    pub position: Vec3,
    /// The stimuli that follow it.
    pub followers: u32,
    /// Whether the game has given it a place of its own.
    pub placed: bool,
}

#[derive(Default)]
pub struct Actors {
    entries: Vec<Actor>,
    free: Vec<ActorSlot>,
    by_id: HashMap<Id, ActorSlot, FxBuildHasher>,
}

impl Actors {
    pub fn find(&self, id: Id) -> Option<ActorSlot> {
        self.by_id.get(&id).copied()
    }

    /// Makes sure that one more fits, and that removing any allocates nothing.
    #[inline]
    pub fn make_room(&mut self) -> Result {
        self.make_room_for(1)
    }

    /// The same for `count` more.
    #[inline]
    pub fn make_room_for(&mut self, count: usize) -> Result {
        if self.free.len() < count {
            self.entries.try_reserve(count)?;
            self.free.try_reserve(self.entries.len() + count)?;
        }
        Ok(self.by_id.try_reserve(count)?)
    }

    pub fn add(&mut self, id: Id, position: Vec3) -> ActorSlot {
        let actor = Actor { id, position, followers: 0, placed: false };
        let slot = if let Some(slot) = self.free.pop() {
            self[slot] = actor;
            slot
        } else {
            self.entries.push(actor);
            ActorSlot(NonZeroU32::MIN.saturating_add(self.entries.len() as u32 - 1))
        };
        self.by_id.insert(id, slot);
        slot
    }

    /// Removes the entry if nothing needs it, and then returns its id.
    pub fn remove_if_unused(&mut self, slot: ActorSlot) -> Option<Id> {
        let Actor { id, followers: 0, placed: false, .. } = self[slot] else { return None };
        self.by_id.remove(&id);
        self.free.push(slot);
        Some(id)
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.entries) + bytes(&self.free) + self.by_id.allocation_size()
    }

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    /// In no set order.
    pub fn iter(&self) -> impl Iterator<Item = &Actor> {
        self.by_id.values().map(|&slot| &self[slot])
    }

    pub fn positions_mut(&mut self) -> impl Iterator<Item = &mut Vec3> {
        self.entries.iter_mut().map(|actor| &mut actor.position)
    }
}

impl Index<ActorSlot> for Actors {
    type Output = Actor;

    #[inline]
    fn index(&self, slot: ActorSlot) -> &Actor {
        &self.entries[slot.0.get() as usize - 1]
    }
}

impl IndexMut<ActorSlot> for Actors {
    #[inline]
    fn index_mut(&mut self, slot: ActorSlot) -> &mut Actor {
        &mut self.entries[slot.0.get() as usize - 1]
    }
}
