//! Sorting for code that runs seldom.
//!
//! The standard library compiles about 10 KB for each type and comparison that it sorts by. These are smaller,
//! and slower. The two of [`CompactSort`] share one copy, at the price of an allocation and a call for each comparison.

use std::cmp::Ordering;

/// The places `0..count`, in order. Equal ones keep their order.
#[inline(never)]
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

/// A heapsort, for where nothing may be allocated. It compiles to a tenth of the standard sort, and is not stable.
pub fn sort_in_place<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if items.is_sorted_by_key(&key) {
        return;
    }
    // The first turns build a heap with the greatest item on top. Each later one moves the top behind the heap.
    for turn in (0..items.len() + items.len() / 2).rev() {
        let (mut parent, end) = (turn.saturating_sub(items.len()), turn.min(items.len()));
        if turn < items.len() {
            items.swap(0, turn);
        }
        while 2 * parent + 1 < end {
            let left = 2 * parent + 1;
            let child = left + usize::from(left + 1 < end && key(&items[left]) < key(&items[left + 1]));
            if key(&items[parent]) >= key(&items[child]) {
                break;
            }
            items.swap(parent, child);
            parent = child;
        }
    }
}

/// Both sorts are stable.
pub trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.is_sorted_by(|a, b| compare(a, b).is_le()) {
            return;
        }
        let mut sources = sorted_places(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        // Each cycle of the permutation is followed once. A place that is done is its own source.
        for first in 0..self.len() {
            let mut place = first;
            while sources[place] != first {
                let source = std::mem::replace(&mut sources[place], place);
                self.swap(place, source);
                place = source;
            }
            sources[place] = place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{CompactSort, sort_in_place};
    use crate::math::mix_bits;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        for count in 0..70 {
            let mut ours: Vec<_> = (0..count).map(|place| (mix_bits(count, place) % 9, place)).collect();
            let mut standard = ours.clone();
            let mut in_place = ours.clone();
            sort_in_place(&mut in_place, |&item| item);
            ours.compact_sort_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!((&ours, &in_place), (&standard, &standard));
        }
    }
}
