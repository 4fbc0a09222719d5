//! Where NPCs are kept. What the step touches lies in [`Rows`]; what only events change lies in the
//! [`Slab`], which also maps a handle to its row.

mod block;
mod extras;
mod outputs;
mod paged;
mod prefetch;
mod rows;
mod slab;
mod small_map;
mod spares;
mod stamp;

pub(super) use block::{Block, Column, Instant, LANES, Lanes};
pub(super) use extras::Extras;
pub(super) use outputs::{Output, Outputs};
pub(super) use prefetch::prefetch;
pub(super) use rows::{CHUNK_ROWS, Chunk, Links, Row, Rows};
pub(super) use slab::{GroupRows, Npc, Slab, check_limit};
pub(super) use small_map::SmallMap;
pub(super) use spares::{ExtrasRoom, Spares, TreeRoom};
#[cfg(target_os = "unknown")]
pub use stamp::set_entropy;
pub use stamp::{MAX_NPCS, NpcHandle, first_serial};
pub(super) use stamp::{keep_stamps_above, last_stamp};

use super::error::Result;
pub(super) use crate::heap::bytes;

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

/// A value on the heap, or an error when there is no memory for it.
#[allow(unsafe_code, reason = "the standard library has no stable way to do this")]
pub(super) fn boxed<T: Default>() -> Result<Box<T>> {
    // SAFETY: an array of one item has the layout of that item.
    boxed_array::<T, 1>(T::default).map(|one| unsafe { Box::from_raw(Box::into_raw(one).cast()) })
}

/// Adds `count` items to a list, or none at all.
fn add_all<T>(items: &mut Vec<T>, count: usize, mut item: impl FnMut() -> Result<T>) -> Result {
    let before = items.len();
    items.try_reserve(count)?;
    (0..count).try_for_each(|_| item().map(|item| items.push(item))).inspect_err(|_| items.truncate(before))
}

/// An estimate: a node of the tree has room for 11 entries, and is about two thirds full.
pub(super) fn map_bytes<K, V>(map: &std::collections::BTreeMap<K, V>) -> usize {
    let nodes = if map.len() <= 11 { map.len().min(1) } else { map.len().div_ceil(7) };
    nodes * (11 * (size_of::<K>() + size_of::<V>()) + 16)
}
