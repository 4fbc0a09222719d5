//! A static library that links beside any other made with Rust.
//!
//! Each brings its own standard library, in which a few symbols, such as `rust_eh_personality`, are global
//! under every profile. They clash once either library was built with LTO. So ours is linked in advance
//! into one object, in which only the C interface stays global.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::native::Library;
use crate::shell;

/// Writes the isolated form of our static library, and returns its path.
pub fn ours(library: &Library) -> Result<PathBuf> {
    let isolated = library.folder.join("libdemeanor_isolated.a");
    archive(&library.folder.join("libdemeanor.a"), &library.exports()?, &isolated)?;
    Ok(isolated)
}

pub fn archive(source: &Path, exports: &[String], isolated: &Path) -> Result<()> {
    let object = isolated.with_extension("o");
    let for_each_export = |option: &'static str| exports.iter().map(move |name| format!("{option}={name}"));

    // The game's linker would otherwise merge a section group with the other library's of that name.
    let mut link = shell::command("ld --relocatable --gc-sections --force-group-allocation");
    shell::run(link.args(for_each_export("--undefined")).arg(source).arg("-o").arg(&object))?;

    // Bitcode, joined end to end, is no longer valid, and a linker's plugin would try to read it.
    let mut hide = shell::command("objcopy --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd");
    shell::run(hide.args(for_each_export("--keep-global-symbol")).arg(&object))?;

    shell::run(shell::command("ar rcs").arg(isolated).arg(&object))?;
    Ok(fs::remove_file(object)?)
}
