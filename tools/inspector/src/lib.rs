//! What tools ask about a config and games do not, so it stays out of the library that games ship.
//!
//! The command line uses the faults and the warnings. The workbench runs the whole crate as WebAssembly, in one
//! file with the C interface.

mod condition_text;
pub mod faults;
mod outline;
mod poses;
pub mod questions;
pub mod warnings;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[allow(unsafe_code)]
mod wasm;
