//! Building the extension, and laying out `addons/demeanor`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::engine::Godot;
use super::project::Project;
use crate::platform::Platform;
use crate::toolchain::{self, Build};
use crate::{files, samples};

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

/// Where the archive has its example, within the addon's folder.
const EXAMPLE: &str = "example";

pub fn supports(platform: &Platform) -> bool {
    PLATFORMS.iter().any(|(triple, _)| *triple == platform.triple)
}

/// Builds the extension as it is shipped, and returns its library.
pub fn build(platform: &Platform) -> Result<PathBuf> {
    build_with_profile(platform, "godot")
}

pub fn build_with_profile(platform: &Platform, profile: &str) -> Result<PathBuf> {
    eprintln!("building the Godot extension, which takes some minutes the first time");
    // `hide_paths` is not used, since its flags would make `dist` build the engine's bindings a second time.
    let build = Build::new(platform, "rustc --package demeanor-godot", profile)?;
    let folder = build.ship(&toolchain::own_name_flags(platform, "demeanor_godot"))?;
    Ok(folder.join(platform.shared_library("demeanor_godot")))
}

/// The extension's library must export the entry point that its manifest names.
pub fn check_exports(exports: &[String]) -> Result<()> {
    let manifest = files::read("godot/addons/demeanor/demeanor.gdextension")?;
    let is_entry = |name| manifest.contains(&format!("entry_symbol = \"{name}\""));
    ensure!(exports.iter().any(is_entry), "the extension has no entry point among {exports:?}");
    Ok(())
}

/// Adds what only the archive has: a README, and the manual's first scene as an example.
pub fn stage_example(folder: &Path) -> Result<()> {
    files::copy("godot/addon-readme.md", folder.join("README.md"))?;
    let mut scene = files::read("godot/tutorial/main.tscn")?;
    for (file, language) in [("villager.gd", "gdscript"), ("village.toml", "toml")] {
        files::write(folder.join(EXAMPLE).join(file), &samples::of("docs/godot.md", language)?[0])?;
        scene = scene.replace(&format!("res://{file}"), &format!("res://addons/demeanor/{EXAMPLE}/{file}"));
    }
    files::write(folder.join(EXAMPLE).join("first_character.tscn"), &scene)
}

/// Runs the example in a new project that holds only the unpacked `addons`.
pub fn try_example(unpacked: &Path) -> Result<()> {
    let project = Project { godot: &Godot::obtain()?, folder: unpacked.to_owned() };
    files::write(unpacked.join("project.godot"), "config_version=5\n")?;
    project.import()?;
    let scene = format!("res://addons/demeanor/{EXAMPLE}/first_character.tscn");
    let printed = project.run(&["--fixed-fps", "60", "--quit-after", "300", &scene])?;
    ensure!(printed.contains("She feels"), "the addon's example printed:\n{printed}");
    println!("  ok  the addon's example runs");
    Ok(())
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
