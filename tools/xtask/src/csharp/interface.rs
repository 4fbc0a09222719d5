//! Lists the public C# and Unity interface, in the form of `tests/csharp/interface.txt`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::programs::Programs;
use super::sdk::BINDING_FILE;

const HEADER: &str =
    "# What games' code, scenes and prefabs rely on. To remove or change a line breaks them.\n";
const UNITY: [&str; 3] = ["Demeanor.Runtime.dll", "Demeanor.Rigging.dll", "Demeanor.Editor.dll"];

/// `editor` holds the package's assemblies as compiled for the editor, and their references.
pub fn list(programs: &Programs, editor: &[PathBuf]) -> Result<String> {
    let binding = programs.interface(std::slice::from_ref(&programs.binding), &[BINDING_FILE])?;
    let unity = programs.interface(editor, &UNITY)?;
    let binding: BTreeSet<_> = binding.lines().collect();
    let unity: BTreeSet<_> = unity.lines().filter(|line| !binding.contains(line)).collect();
    let mut present = HEADER.to_owned();
    present.extend(binding.iter().map(|line| format!("{line}\n")));
    present.extend(unity.iter().map(|line| format!("[Unity] {line}\n")));
    Ok(present)
}
