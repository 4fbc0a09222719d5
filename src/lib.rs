//! Demeanor gives game characters emotions and shows them in their bodies.
//!
//! The supported interface is the C one, in [`ffi`] and `include/demeanor.h`. The other modules are
//! public only for the project's own tools, bindings and tests, and may change in any release.

mod heap;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod names;
mod sort;

#[doc(hidden)]
pub mod acting;
#[doc(hidden)]
pub mod affect;
#[doc(hidden)]
pub mod body;
#[doc(hidden)]
pub mod cube;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod senses;
#[doc(hidden)]
pub mod tree;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod world;

#[allow(unsafe_code)]
pub mod ffi;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[allow(unsafe_code)]
mod wasm;
