//! An allocator that counts what each thread holds, and can refuse to let it hold more.

#![allow(unsafe_code, reason = "it is the allocator")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use demeanor::world::save::PROBE_BYTES;

/// What a thread has allocated since it began to measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub held: isize,
    /// The most that it has held. The block with which a load tests for headroom would hide smaller peaks, and is
    /// left out.
    pub peak: isize,
    pub allocations: usize,
}

const NOTHING: Usage = Usage { held: 0, peak: 0, allocations: 0 };

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(NOTHING) };
    static CAP: Cell<isize> = const { Cell::new(isize::MAX) };
}

struct Counting;

// SAFETY: every call is refused, or passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Usage { held, peak, allocations } = USAGE.get();
        let held = held.saturating_add_unsigned(layout.size());
        if held > CAP.get() {
            return std::ptr::null_mut();
        }
        let peak = if layout.size() == PROBE_BYTES { peak } else { peak.max(held) };
        USAGE.set(Usage { held, peak, allocations: allocations + 1 });
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USAGE.set(Usage { held: USAGE.get().held - layout.size() as isize, ..USAGE.get() });
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn measured<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    USAGE.set(NOTHING);
    (work(), USAGE.get())
}

/// Runs `work` with only this many more bytes to be had.
pub fn capped<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    CAP.set(bytes as isize);
    let (result, _) = measured(work);
    CAP.set(isize::MAX);
    result
}
