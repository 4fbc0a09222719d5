//! What the workbench's WebAssembly file exports beside the library's own functions.

use std::ffi::{CString, c_char};
use std::slice;

use crate::questions;

/// JSON escapes any zero character, so the text can end with one.
fn hand_over(json: String) -> *mut c_char {
    CString::new(json).unwrap_or_default().into_raw()
}

/// Answers a question. The reply lasts until it is given to `inspector_free`.
#[unsafe(no_mangle)]
unsafe extern "C" fn inspector_ask(question: *const u8, size: usize) -> *mut c_char {
    // SAFETY: the caller passes a live block of at least this size.
    hand_over(questions::ask(unsafe { slice::from_raw_parts(question, size) }))
}

/// The same for the contents of a save.
#[unsafe(no_mangle)]
unsafe extern "C" fn inspector_read_save(save: *const u8, size: usize) -> *mut c_char {
    // SAFETY: the caller passes a live block of at least this size.
    hand_over(questions::read_save(unsafe { slice::from_raw_parts(save, size) }))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn inspector_free(reply: *mut c_char) {
    // SAFETY: the caller passes a reply that `hand_over` made, once.
    drop(unsafe { CString::from_raw(reply) });
}
