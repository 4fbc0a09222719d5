//! LLVM's compiler and tools, which work on every platform's files, and Emscripten. One package holds them all.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::{shell, tools};

/// The folder of the programs.
pub fn folder() -> Result<PathBuf> {
    Ok(tools::conda(&["emscripten=4.0.9"], "build this platform on its own system")?.join("bin"))
}

/// A command such as `llvm-lipo -create`, `clang-cl` or `emcc`.
pub fn command(line: &str) -> Result<Command> {
    let folder = folder()?;
    let mut words = line.split_whitespace();
    let mut command = Command::new(folder.join(words.next().unwrap_or_default()));
    shell::search_first(command.args(words), "PATH", &folder)?;
    Ok(command)
}
