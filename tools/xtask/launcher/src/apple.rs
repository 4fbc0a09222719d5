//! Linking for macOS and iOS on another system, with no file of Apple's.

use std::path::PathBuf;

use anyhow::Result;

use crate::{files, shell, tools};

/// The only system library that our binaries load.
pub const LIB_SYSTEM: &str = "/usr/lib/libSystem.B.dylib";
const IMPORTS: &str = "tools/xtask/apple-imports.txt";

/// The symbols of libSystem that a binary may use.
pub fn allowed_imports() -> Result<Vec<String>> {
    let text = files::read(IMPORTS)?;
    Ok(text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .map(Into::into)
        .collect())
}

/// Writes a stand-in for Apple's SDK, and returns its folder. It describes a libSystem that has only the allowed
/// imports, so any other fails to link.
pub fn stub_sdk() -> Result<PathBuf> {
    let targets = "targets: [ arm64-macos, x86_64-macos, arm64-ios, arm64-ios-simulator ]";
    let symbols = allowed_imports()?.join("', '");
    let stub = format!(
        "--- !tapi-tbd\ntbd-version: 4\n{targets}\ninstall-name: {LIB_SYSTEM}\n\
         exports:\n  - {targets}\n    symbols: [ '{symbols}' ]\n...\n"
    );
    let (folder, _lock) = (shell::target_folder().join("apple-sdk"), tools::lock("apple-sdk")?);
    // Rust asks for all four. Nothing of libiconv's is used, so it too can stand for libSystem.
    for name in ["System", "c", "m", "iconv"] {
        let path = folder.join(format!("usr/lib/lib{name}.tbd"));
        // Another build may be reading it.
        if files::read(&path).ok().as_ref() != Some(&stub) {
            files::write(path, &stub)?;
        }
    }
    Ok(folder)
}
