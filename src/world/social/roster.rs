//! Sets of NPCs by key, so that an event finds those it touches without a search of the world.

use std::hash::Hash;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::world::Result;

/// Where a set's ring of NPCs starts and ends.
const HEAD: u32 = u32::MAX;

/// Each set is a ring, and all rings share one table, so that room can be reserved before the keys are known.
/// An entry has the NPCs before and after one.
#[derive(Default)]
pub struct Roster<K>(HashMap<(K, u32), [u32; 2], FxBuildHasher>);

impl<K: Copy + Hash + Eq> Roster<K> {
    pub fn add(&mut self, key: K, npc: usize) {
        let npc = npc as u32;
        if !self.0.contains_key(&(key, npc)) {
            let last = self.0.entry((key, HEAD)).or_insert([HEAD; 2])[0];
            self.0.insert((key, npc), [last, HEAD]);
            self.join(key, last, npc);
            self.join(key, npc, HEAD);
        }
    }

    pub fn remove(&mut self, key: K, npc: usize) {
        match self.0.remove(&(key, npc as u32)) {
            Some([HEAD, HEAD]) => _ = self.0.remove(&(key, HEAD)),
            Some([before, after]) => self.join(key, before, after),
            None => {}
        }
    }

    fn join(&mut self, key: K, before: u32, after: u32) {
        for (npc, side, other) in [(before, 1, after), (after, 0, before)] {
            if let Some(links) = self.0.get_mut(&(key, npc)) {
                links[side] = other;
            }
        }
    }

    /// Makes room for this many more members, in at most this many new sets.
    pub fn make_room(&mut self, members: usize, sets: usize) -> Result {
        Ok(self.0.try_reserve(members + sets)?)
    }

    /// How many entries there is room for.
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    pub fn bytes(&self) -> usize {
        self.0.allocation_size()
    }

    /// In no set order.
    pub fn get(&self, key: K) -> impl Iterator<Item = usize> + use<'_, K> {
        let after = move |&npc: &u32| Some(self.0.get(&(key, npc))?[1]).filter(|&next| next != HEAD);
        std::iter::successors(after(&HEAD), after).map(|npc| npc as usize)
    }
}
