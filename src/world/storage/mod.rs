//! Where NPCs are kept. What the step touches lies in [`Rows`]; what only events change lies in the
//! [`Slab`], which also maps a handle to its row.

mod block;
mod extras;
mod outputs;
mod paged;
mod prefetch;
mod rows;
mod slab;
mod stamp;

pub(super) use block::{Block, Column, Instant, LANES, Lanes};
pub(super) use extras::Extras;
pub(super) use outputs::{Output, Outputs};
pub use prefetch::Access;
pub(super) use rows::{CHUNK_ROWS, Chunk, Links, Row, Rows};
pub(super) use slab::{Npc, Slab};
#[cfg(target_os = "unknown")]
pub use stamp::set_entropy;
pub use stamp::{MAX_NPCS, NpcHandle, first_serial};
pub(super) use stamp::{keep_stamps_above, last_stamp};

use super::error::Result;

/// Makes room for `total` items. It grows by an eighth, since doubling would waste much of a crowd's memory.
pub(super) fn make_room<T>(items: &mut Vec<T>, total: usize) -> Result {
    if total > items.capacity() {
        items.try_reserve_exact(total.max(items.capacity() / 8 * 9 + 16) - items.len())?;
    }
    Ok(())
}

/// Makes a list at least `total` long.
pub(super) fn lengthen<T: Clone>(items: &mut Vec<T>, total: usize, filler: T) -> Result {
    make_room(items, total).map(|()| items.resize(total.max(items.len()), filler))
}

/// An array on the heap, or an error when there is no memory for it.
fn boxed_array<T, const N: usize>(item: impl FnMut() -> T) -> Result<Box<[T; N]>> {
    let mut items = Vec::new();
    items.try_reserve_exact(N)?;
    items.resize_with(N, item);
    items.into_boxed_slice().try_into().map_err(|_| super::Status::OutOfMemory.into())
}

pub(super) fn bytes<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// An estimate: a node of the tree has room for 11 entries, and is about two thirds full.
pub(super) fn map_bytes<K, V>(map: &std::collections::BTreeMap<K, V>) -> usize {
    map.len().div_ceil(7) * (11 * size_of::<(K, V)>() + 16)
}
