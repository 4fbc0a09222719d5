//! A map for the few entries of one NPC. Unlike a `BTreeMap`, it can reserve room and knows its size.

use std::borrow::Borrow;

use crate::sort::CompactSort;
use crate::world::Result;

/// Its entries lie in one list, in the order of their keys.
#[derive(Clone)]
pub struct SmallMap<K, V>(pub(super) Vec<(K, V)>);

impl<K, V> Default for SmallMap<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord, V> SmallMap<K, V> {
    fn place<Q: Ord + ?Sized>(&self, key: &Q) -> Result<usize, usize>
    where
        K: Borrow<Q>,
    {
        self.0.binary_search_by(|(other, _)| other.borrow().cmp(key))
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        Some(&self.0[self.place(key).ok()?].1)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.place(key).ok().map(|place| &mut self.0[place].1)
    }

    pub fn insert(&mut self, key: K, value: V) {
        match self.place(&key) {
            Ok(place) => self.0[place].1 = value,
            Err(place) => self.0.insert(place, (key, value)),
        }
    }

    /// Inserts many entries, in any order, with one sort. Of two with the same key, the later stays.
    pub fn extend(&mut self, entries: impl Iterator<Item = (K, V)>) {
        self.0.reserve_exact(entries.size_hint().1.unwrap_or(0));
        self.0.extend(entries);
        self.0.compact_sort_by(|one, other| one.0.cmp(&other.0));
        self.0.dedup_by(|later, kept| {
            let is_repeat = later.0 == kept.0;
            if is_repeat {
                std::mem::swap(later, kept);
            }
            is_repeat
        });
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.place(key).ok().map(|place| self.0.remove(place).1)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        self.0.retain_mut(|(key, value)| keep(key, value));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> + Clone {
        self.0.iter().map(|(key, value)| (key, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.iter().map(|(key, _)| key)
    }

    /// Makes room for this many more entries.
    pub fn make_room(&mut self, more: usize) -> Result {
        Ok(self.0.try_reserve_exact(more)?)
    }

    pub fn bytes(&self) -> usize {
        super::bytes(&self.0)
    }
}
