//! NPC handles: an index into the slab, under a stamp that no other NPC in the process has had. So
//! neither a stale handle nor one from another world can reach anybody.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};

use once_cell::sync::Lazy;

const INDEX_BITS: u32 = 24;
/// The most NPCs in one world.
pub const MAX_NPCS: usize = 1 << INDEX_BITS;
const MAX_STAMP: u64 = u64::MAX >> INDEX_BITS;

static LAST: AtomicU64 = AtomicU64::new(0);

/// WebAssembly with no operating system has no randomness of its own, so its host supplies some.
#[cfg(target_os = "unknown")]
static ENTROPY: AtomicU64 = AtomicU64::new(0);

#[cfg(target_os = "unknown")]
pub fn set_entropy(bits: u64) {
    ENTROPY.store(bits, Ordering::Relaxed);
}

fn entropy() -> u64 {
    let state = RandomState::new();
    #[cfg(target_os = "unknown")]
    return state.hash_one(ENTROPY.load(Ordering::Relaxed));
    #[cfg(not(target_os = "unknown"))]
    state.hash_one(0)
}

/// Where the numbers in handles start: at random, each time that the library is loaded. Otherwise the first
/// handles of this run would be the very ones in a save from the last, or from before a hot reload. No
/// state depends on it.
pub fn first_serial() -> u64 {
    static FIRST: Lazy<u64> = Lazy::new(|| entropy() % (MAX_STAMP / 16));
    *FIRST
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NpcHandle(pub u64);

impl NpcHandle {
    pub(super) fn new(stamp: u64, index: usize) -> Self {
        Self(stamp << INDEX_BITS | index as u64)
    }

    pub(super) fn fresh(index: usize) -> Self {
        keep_stamps_above(first_serial());
        Self::new(LAST.fetch_add(1, Ordering::Relaxed) % MAX_STAMP + 1, index)
    }

    #[inline]
    pub(in crate::world) fn index(self) -> usize {
        self.0 as usize % MAX_NPCS
    }

    pub(in crate::world) fn stamp(self) -> u64 {
        self.0 >> INDEX_BITS
    }
}

/// No handle so far has a higher stamp.
pub fn last_stamp() -> u64 {
    LAST.load(Ordering::Relaxed).min(MAX_STAMP)
}

/// Keeps the handles of a save from being given out again. Returns whether `stamp` is possible at all.
///
/// It never skips past the middle of the range, which no real run reaches, so that a forged save cannot
/// use the stamps up.
pub fn keep_stamps_above(stamp: u64) -> bool {
    LAST.fetch_max(stamp.min(MAX_STAMP / 2), Ordering::Relaxed);
    stamp <= MAX_STAMP
}
