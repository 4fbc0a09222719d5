//! Holding the public C# interface to its record, so that no change breaks a game unnoticed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::programs::Programs;
use super::sdk::BINDING_FILE;

const RECORD: &str = "tests/csharp/interface.txt";
const HEADER: &str =
    "# What games' code, scenes and prefabs rely on. To remove or change a line breaks them.\n";
const UNITY: [&str; 3] = ["Demeanor.Runtime.dll", "Demeanor.Rigging.dll", "Demeanor.Editor.dll"];

/// Leaves the present interface in `folder`, from where it can be recorded.
pub fn check(programs: &Programs, editor: &[PathBuf], folder: &Path) -> Result<()> {
    let binding = programs.interface(std::slice::from_ref(&programs.binding), &[BINDING_FILE])?;
    let unity = programs.interface(editor, &UNITY)?;
    let binding: BTreeSet<_> = binding.lines().collect();
    let unity: BTreeSet<_> = unity.lines().filter(|line| !binding.contains(line)).collect();
    let mut present = HEADER.to_owned();
    present.extend(binding.iter().map(|line| format!("{line}\n")));
    present.extend(unity.iter().map(|line| format!("[Unity] {line}\n")));
    let file = folder.join("interface.txt");
    fs::write(&file, &present)?;

    let changes = changes(&fs::read_to_string(RECORD).context(RECORD)?, &present);
    ensure!(
        changes.is_empty(),
        "the public C# interface has changed:\n{changes}If that is meant, record it: cp {} {RECORD}",
        file.display()
    );
    println!("the public interface is as recorded, in {} lines", binding.len() + unity.len());
    Ok(())
}

fn changes(recorded: &str, present: &str) -> String {
    let [recorded, present] = [recorded, present].map(|text| text.lines().collect::<BTreeSet<_>>());
    let broken = recorded.difference(&present).map(|line| format!("  broken: {line}\n"));
    broken.chain(present.difference(&recorded).map(|line| format!("  added:  {line}\n"))).collect()
}
