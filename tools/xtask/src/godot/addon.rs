//! Building the extension, and laying out `addons/demeanor`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::platform::Platform;
use crate::toolchain::Build;
use crate::{files, shell};

/// Rust's name for a target, and Godot's feature tags for it.
const PLATFORMS: &[(&str, &str)] = &[
    ("x86_64-unknown-linux-gnu", "linux.x86_64"),
    ("aarch64-unknown-linux-gnu", "linux.arm64"),
    ("x86_64-pc-windows-msvc", "windows.x86_64"),
    ("x86_64-pc-windows-gnu", "windows.x86_64"),
    ("aarch64-pc-windows-msvc", "windows.arm64"),
    ("universal-apple-darwin", "macos"),
    ("x86_64-apple-darwin", "macos.x86_64"),
    ("aarch64-apple-darwin", "macos.arm64"),
    ("aarch64-linux-android", "android.arm64"),
    ("armv7-linux-androideabi", "android.arm32"),
    ("x86_64-linux-android", "android.x86_64"),
    ("aarch64-apple-ios", "ios"),
];

/// Builds the extension, and returns its library.
pub fn build(platform: &Platform) -> Result<PathBuf> {
    eprintln!("building the Godot extension, which takes some minutes the first time");
    // `hide_paths` is not used, since its flags would make `dist` build the engine's bindings a second time.
    let mut build = Build::new(platform, "build --package demeanor-godot", "godot")?;
    shell::run(&mut build.command)?;
    Ok(build.folder.join(platform.shared_library("demeanor_godot")))
}

/// Writes the addon into `folder`, with the extension's library for each target.
pub fn stage_addon(folder: &Path, libraries: &[(&str, PathBuf)]) -> Result<()> {
    files::copy("godot/addons/demeanor", folder)?;
    let manifest = folder.join("demeanor.gdextension");
    let mut text = fs::read_to_string(&manifest)?;
    for (target, library) in libraries {
        let Some((_, tags)) = PLATFORMS.iter().find(|(known, _)| known == target) else {
            println!("the Godot addon leaves out {target}, which is no platform of Godot's");
            continue;
        };
        if text.contains(&format!("\n{tags} = ")) {
            println!("the Godot addon leaves out {target}, as it has a library for {tags}");
            continue;
        }
        let file = format!("bin/{tags}/{}", library.file_name().context("a library has no name")?.display());
        files::copy(library, folder.join(&file))?;
        text += &format!("{tags} = \"res://addons/demeanor/{file}\"\n");
    }
    Ok(fs::write(manifest, text)?)
}
