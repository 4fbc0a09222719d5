//! The part of xtask that `cargo xtask demo` needs: running programs, finding tools, and building the library and
//! C programs. It is a crate of its own so that the demo does not wait for the other commands' dependencies.

pub mod apple;
pub mod demo;
pub mod files;
pub mod glibc;
pub mod llvm;
pub mod msvc;
pub mod native;
pub mod platform;
pub mod shell;
pub mod toolchain;
pub mod tools;
