//! What the WebAssembly file exports beside the C interface. Only the JavaScript package calls these.

use std::alloc::{Layout, alloc, dealloc};
use std::ptr::null_mut;

/// That of the widest field of any struct in the C interface.
const ALIGNMENT: usize = 8;

/// Allocates memory for arguments and results. It gives null for a size of 0, or if there is no room.
#[unsafe(no_mangle)]
extern "C" fn demeanor_allocate(size: usize) -> *mut u8 {
    match Layout::from_size_align(size, ALIGNMENT) {
        // SAFETY: the size is not 0.
        Ok(layout) if size > 0 => unsafe { alloc(layout) },
        _ => null_mut(),
    }
}

/// Frees a block that `demeanor_allocate` gave for this size.
#[unsafe(no_mangle)]
unsafe extern "C" fn demeanor_free(block: *mut u8, size: usize) {
    // SAFETY: the caller passes a live block and its size, so this is the layout that it was allocated with.
    unsafe { dealloc(block, Layout::from_size_align_unchecked(size, ALIGNMENT)) }
}

/// Gives the random bits from which handles are numbered. Call it before any world is made.
#[unsafe(no_mangle)]
extern "C" fn demeanor_set_entropy(bits: u64) {
    crate::world::set_entropy(bits);
}
