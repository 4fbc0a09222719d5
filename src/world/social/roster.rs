//! Sets of NPCs by key, so that an event finds those it touches without a search of the world.

use std::collections::BTreeSet;
use std::hash::Hash;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

#[derive(Default)]
pub struct Roster<K>(HashMap<K, BTreeSet<u32>, FxBuildHasher>);

impl<K: Hash + Eq> Roster<K> {
    pub fn add(&mut self, key: K, npc: usize) {
        self.0.entry(key).or_default().insert(npc as u32);
    }

    pub fn remove(&mut self, key: K, npc: usize) {
        if self.0.get_mut(&key).is_some_and(|npcs| npcs.remove(&(npc as u32)) && npcs.is_empty()) {
            self.0.remove(&key);
        }
    }

    /// Makes sure that the table of keys need not grow for `count` more.
    pub fn reserve_keys(&mut self, count: usize) -> crate::world::Result {
        Ok(self.0.try_reserve(count)?)
    }

    /// How many keys the table has room for.
    pub fn capacity(&self) -> usize {
        self.0.capacity()
    }

    /// An estimate, at 64 bytes for a node of a set.
    pub fn bytes(&self) -> usize {
        self.0.allocation_size() + self.0.values().map(|npcs| npcs.len().div_ceil(7) * 64).sum::<usize>()
    }

    /// In the order of their indices.
    pub fn get(&self, key: K) -> impl Iterator<Item = usize> + use<'_, K> {
        self.0.get(&key).into_iter().flatten().map(|&npc| npc as usize)
    }
}
