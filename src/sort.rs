//! Sorting for code that runs seldom.
//!
//! The standard library compiles about 10 KB for each type and comparison that it sorts by. These sorts share one
//! copy, at the price of an allocation and a call for each comparison.

use std::cmp::Ordering;

/// The places `0..count`, in order. Equal ones keep their order.
#[inline(never)]
fn sorted_places(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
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
    use super::CompactSort;
    use crate::math::mix_bits;

    #[test]
    fn it_gives_the_order_of_the_standard_stable_sort() {
        for count in 0..70 {
            let mut ours: Vec<_> = (0..count).map(|place| (mix_bits(count, place) % 9, place)).collect();
            let mut standard = ours.clone();
            ours.compact_sort_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
