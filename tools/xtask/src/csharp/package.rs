//! Putting the Unity package together.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::plugins::{self, Plugin};
use super::{files, meta};
use crate::shell;

/// The folder of the package that gets the binding's sources.
pub const BINDING: &str = "Runtime/Binding";
/// The platforms whose players link their libraries statically, by their `PluginImporter` names.
pub const STATIC_PLATFORMS: [&str; 2] = ["iOS", "WebGL"];

/// Writes the whole package into `folder`, beside any licences that are there. Each library is a Rust
/// target and its file.
pub fn stage(folder: &Path, libraries: &[(&str, PathBuf)]) -> Result<()> {
    for (from, to) in [("unity", ""), ("docs", "Documentation~")] {
        let from = shell::root().join(from);
        for path in files::walk(&from)?.iter().filter(|path| from.join(path).is_file()) {
            files::copy(from.join(path), folder.join(to).join(path))?;
        }
    }
    let binding = shell::root().join("bindings/csharp");
    for source in files::sources(&binding)? {
        files::copy(&source, folder.join(BINDING).join(source.strip_prefix(&binding)?))?;
    }
    let chosen = choose(libraries);
    for (plugin, file) in &chosen {
        files::copy(file, folder.join(plugin.path()))?;
    }
    mark_missing_static_libraries(folder, &chosen)?;

    for path in files::walk(folder)?.iter().filter(|path| meta::is_needed(path)) {
        let text = match plugins::at(path) {
            Some(plugin) => meta::of_plugin(&plugin),
            None if folder.join(path).is_dir() => meta::of_folder(path),
            None => meta::of_file(path),
        };
        fs::write(folder.join(format!("{path}.meta")), text)?;
    }
    Ok(())
}

/// Stops the declarations from importing a static library that the package lacks. Every game would fail to link.
fn mark_missing_static_libraries(folder: &Path, chosen: &[(Plugin, &Path)]) -> Result<()> {
    let is_missing = |name: &&str| chosen.iter().all(|(plugin, _)| plugin.platform.name != *name);
    let missing = STATIC_PLATFORMS.into_iter().filter(is_missing);
    let defines: Vec<_> =
        missing.map(|name| format!("#define DEMEANOR_LACKS_{}\n", name.to_uppercase())).collect();
    let declarations = folder.join(BINDING).join("Interop/NativeMethods.g.cs");
    Ok(fs::write(&declarations, defines.concat() + &fs::read_to_string(&declarations)?)?)
}

/// Chooses at most one library for each platform and CPU. It prefers MSVC to MinGW, and a universal macOS library
/// to one for a single CPU.
fn choose<'a>(libraries: &'a [(&str, PathBuf)]) -> Vec<(Plugin, &'a Path)> {
    let mut ranked: Vec<_> = libraries.iter().collect();
    ranked.sort_by_key(|(triple, _)| *triple != plugins::UNIVERSAL_MACOS && !triple.ends_with("-msvc"));
    let mut chosen: Vec<(Plugin, &Path)> = Vec::new();
    for (triple, file) in ranked {
        match plugins::for_triple(triple) {
            None => println!("note: the Unity package leaves out {triple}, for which it has no platform"),
            Some(plugin) if chosen.iter().any(|(other, _)| other.collides_with(&plugin)) => {
                println!(
                    "note: the Unity package leaves out {triple}, as another library serves its platform"
                );
            }
            Some(plugin) => chosen.push((plugin, file)),
        }
    }
    chosen
}
