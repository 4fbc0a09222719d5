//! The C interface. `include/demeanor.h` is generated from this module, so the comments on its items
//! are written for C programmers, and a heading starts a section of the header.
//!
//! # Safety
//!
//! Every function asks the same of its caller: a pointer is null or valid for the stated number of
//! items, and a text is terminated. Pointers need not be aligned.

#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "one contract, stated above")]

mod pointers;
mod registry;
mod rig_registry;

mod constants;
mod types;

mod rig_types;

mod face_types;

mod worlds;

mod npcs;

mod feeding;

mod scene;

mod feelings;

mod expressions;

mod skeletons;

mod rigs;

mod faces;

mod memory;

mod conditions;

mod factions;

mod goals;

mod trees;

mod events;

mod batches;

mod crowds;

mod senses;

mod reputation;

mod words;

mod saves;

mod names;

pub use batches::*;
pub use conditions::*;
pub use constants::*;
pub use crowds::*;
pub use events::*;
pub use expressions::*;
pub use face_types::*;
pub use faces::*;
pub use factions::*;
pub use feeding::*;
pub use feelings::*;
pub use goals::*;
pub use memory::*;
pub use names::*;
pub use npcs::*;
pub use registry::set_backend;
pub use reputation::*;
pub use rig_types::*;
pub use rigs::*;
pub use saves::*;
pub use scene::*;
pub use senses::*;
pub use skeletons::*;
pub use trees::*;
pub use types::*;
pub use words::*;
pub use worlds::*;

// WebAssembly with no operating system has no C library for libc to describe.
#[cfg(target_os = "unknown")]
use std::ffi::c_char;

#[cfg(not(target_os = "unknown"))]
use libc::c_char;
