//! Checks a built package for the faults that Unity would report on importing it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::assemblies::Definition;
use super::plugins::{self, Plugin};
use super::{files, meta, package};
use crate::shell;

/// The file that lists the released GUIDs, by which users' scenes and assets refer to our files.
const RELEASED_GUIDS: &str = "tests/csharp/guids.txt";

pub fn package(top: &Path) -> Result<()> {
    let paths = files::walk(top)?;
    manifest(top)?;
    guids(top, &paths)?;
    libraries(top, &paths)?;
    assemblies(top, &paths)
}

fn manifest(top: &Path) -> Result<()> {
    let manifest = files::json(&top.join("package.json"))?;
    let version = env!("CARGO_PKG_VERSION");
    ensure!(manifest["version"] == version, "package.json is not of the library's version, {version}");
    for sample in manifest["samples"].as_array().context("package.json lists no samples")? {
        let path = sample["path"].as_str().context("a sample has no path")?;
        ensure!(top.join(path).is_dir(), "the sample {path} is missing");
    }
    Ok(())
}

fn guids(top: &Path, paths: &[String]) -> Result<()> {
    for path in paths.iter().filter(|path| meta::is_needed(path)) {
        ensure!(top.join(format!("{path}.meta")).is_file(), "{path} has no .meta");
    }
    let mut owners = HashMap::new();
    for path in paths.iter().filter_map(|path| path.strip_suffix(".meta")) {
        ensure!(top.join(path).exists(), "{path}.meta has no file beside it");
        let text = fs::read_to_string(top.join(format!("{path}.meta")))?;
        let guid = text.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap_or_default();
        ensure!(guid.len() == 32 && u128::from_str_radix(guid, 16).is_ok(), "{path}.meta has no GUID");
        if let Some(other) = owners.insert(guid.to_owned(), path) {
            bail!("{path} and {other} share a GUID");
        }
        ensure!(
            text.contains("folderAsset: yes") == top.join(path).is_dir(),
            "{path}.meta is of the wrong kind"
        );
    }

    let released = fs::read_to_string(shell::root().join(RELEASED_GUIDS))?;
    for (guid, path) in
        released.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
    {
        ensure!(owners.get(guid) == Some(&path), "{path} has lost its GUID, which users' scenes hold");
    }
    let is_used_by_scenes = |path: &str| {
        let is_referred_to =
            path.ends_with(".cs") || (path.ends_with(".asmdef") && !path.starts_with("Tests/"));
        path.contains("/Demeanor") && is_referred_to && !path.starts_with(package::BINDING)
    };
    for (guid, path) in owners.iter().filter(|(_, path)| is_used_by_scenes(path)) {
        ensure!(released.contains(guid), "add `{guid} {path}` to {RELEASED_GUIDS}");
    }
    Ok(())
}

/// The platforms that a `PluginImporter` enables, each with its settings.
fn enabled_platforms(text: &str) -> Vec<Vec<&str>> {
    let entries = text.split("- first:").skip(1).map(|entry| entry.lines().map(str::trim).skip(1).collect());
    entries.filter(|lines: &Vec<&str>| lines.contains(&"enabled: 1")).collect()
}

fn libraries(top: &Path, paths: &[String]) -> Result<()> {
    let mut found: Vec<Plugin> = Vec::new();
    for path in
        paths.iter().filter(|path| [".so", ".dll", ".dylib", ".a"].iter().any(|end| path.ends_with(end)))
    {
        let plugin = plugins::at(path).with_context(|| format!("{path} is in no platform's folder"))?;
        let text = fs::read_to_string(top.join(format!("{path}.meta")))?;
        ensure!(text.contains("\nPluginImporter:\n"), "{path}.meta is no PluginImporter");

        let cpu = format!("CPU: {}", plugin.cpu);
        let mut wanted =
            vec![vec![format!("{}: {}", plugin.platform.group, plugin.platform.name), cpu.clone()]];
        wanted
            .extend(plugin.editor.map(|system| vec!["Editor: Editor".into(), cpu, format!("OS: {system}")]));
        let enabled = enabled_platforms(&text);
        let is_enabled = |lines: &Vec<String>| {
            enabled.iter().any(|entry| lines.iter().all(|line| entry.contains(&line.as_str())))
        };
        ensure!(
            enabled.len() == wanted.len() && wanted.iter().all(is_enabled),
            "{path} is enabled for the wrong platforms; it should be for {wanted:?}"
        );
        ensure!(
            !found.iter().any(|other| other.collides_with(&plugin)),
            "{path} collides with another library"
        );
        found.push(plugin);
    }
    Ok(())
}

fn assemblies(top: &Path, paths: &[String]) -> Result<()> {
    let definitions = Definition::all(top)?;
    for definition in &definitions {
        let name = &definition.name;
        ensure!(
            definitions.iter().filter(|other| other.name == *name).count() == 1,
            "two assemblies are {name}"
        );
        ensure!(
            !plugins::is_library_name(&format!("{name}.dll")),
            "{name} has the file name of a native library, which Unity refuses"
        );
        let in_editor_folder = definition.folder.split('/').any(|part| part == "Editor");
        ensure!(
            definition.editor_only == in_editor_folder,
            "{name} must be editor-only if, and only if, in Editor"
        );
        for reference in &definition.references {
            match definitions.iter().find(|other| other.name == *reference) {
                Some(other) => ensure!(
                    (definition.editor_only || !other.editor_only)
                        && other.constraints.iter().all(|needed| definition.constraints.contains(needed)),
                    "{name} refers to {reference}, which is not always built with it"
                ),
                None => ensure!(
                    definition.is_gated_for(reference),
                    "{name} refers to {reference}, which is unknown or may not be installed"
                ),
            }
        }
    }
    for path in paths.iter().filter(|path| path.ends_with(".cs") && !path.starts_with("Samples~/")) {
        let is_owned =
            definitions.iter().any(|definition| path.starts_with(&format!("{}/", definition.folder)));
        ensure!(is_owned, "{path} is in no assembly, so Unity would not compile it");
    }
    Ok(())
}

/// Tests the check itself. It must pass a package that has a placeholder library for every platform, and then
/// report each fault that is put into that package.
pub fn test_with_planted_faults(folder: &Path) -> Result<()> {
    let placeholder = files::fresh(folder)?.join("placeholder");
    fs::write(&placeholder, "")?;
    let triples = plugins::ALL.iter().flat_map(|(triples, _)| triples.iter().copied());
    let all: Vec<(&str, PathBuf)> =
        triples.chain(["wasm32-unknown-unknown"]).map(|triple| (triple, placeholder.clone())).collect();
    let macos_per_cpu: Vec<_> =
        all.iter().filter(|(triple, _)| triple.ends_with("64-apple-darwin")).cloned().collect();
    let top = folder.join("package");
    for (libraries, expected) in [(&macos_per_cpu, 2), (&all, plugins::ALL.len() - 2)] {
        fs::write(files::fresh(&top)?.join("LICENSE-MIT"), "")?;
        package::stage(&top, libraries)?;
        package(&top)?;
        let staged = files::walk(&top)?.iter().filter_map(|path| plugins::at(path)).count();
        ensure!(staged == expected, "{staged} libraries were staged, and not {expected}");
    }

    let (runtime, editor) = (meta::guid("Runtime"), meta::guid("Editor"));
    let (android, windows) = (
        "Runtime/Plugins/Android/arm64-v8a/libdemeanor.so.meta",
        "Runtime/Plugins/Windows/x86_64/demeanor.dll.meta",
    );
    let world = meta::guid("Runtime/DemeanorWorld.cs");
    // Each fault is a file, a replacement in its text (or None to delete the file), and the expected error.
    let faults = [
        ("LICENSE-MIT.meta", None, "has no .meta"),
        ("Runtime/Binding.meta", None, "has no .meta"),
        ("README.md", None, "has no file beside it"),
        ("Editor.meta", Some((&*editor, &*runtime)), "share a GUID"),
        ("Runtime/DemeanorWorld.cs.meta", Some((&world, &"0".repeat(32))), "lost its GUID"),
        (android, Some(("enabled: 0", "enabled: 1")), "wrong platforms"),
        (windows, Some(("OS: Windows", "OS: Linux")), "wrong platforms"),
        ("Editor/Demeanor.Editor.asmdef", Some(("\"Editor\"", "")), "editor-only"),
        ("Editor/Demeanor.Editor.asmdef", Some(("Demeanor.Runtime", "Demeanour")), "unknown"),
        (
            "Runtime/Demeanor.Runtime.asmdef",
            Some(("Demeanor.Runtime", "Demeanor")),
            "name of a native library",
        ),
        ("Rigging/Demeanor.Rigging.asmdef", Some(("[\"DEMEANOR_RIGGING\"]", "[]")), "may not be installed"),
        ("package.json", Some(("Samples~/", "Samples/")), "is missing"),
    ];
    for (path, edit, complaint) in faults {
        let file = top.join(path);
        let original = fs::read_to_string(&file)?;
        match edit {
            Some((from, to)) => fs::write(&file, original.replace(from, to))?,
            None => fs::remove_file(&file)?,
        }
        let found = package(&top).err().map(|error| error.to_string()).unwrap_or_default();
        ensure!(found.contains(complaint), "a fault in {path} should give {complaint:?}, and gave {found:?}");
        fs::write(&file, original)?;
    }
    println!("the package check found all {} planted faults", faults.len());
    Ok(())
}
