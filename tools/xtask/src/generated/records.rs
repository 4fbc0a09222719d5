//! The interface records: text files with one line for each thing that a game can rely on, such as a function or
//! a field. A line of the release can never be dropped or changed. Any other line can, by regenerating the record.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::Part;
use crate::files;

pub struct Record {
    path: &'static str,
    /// The frozen copy of the record as it was released.
    released: &'static str,
    part: Part,
}

pub const ABI: Record =
    Record { path: "tests/abi/baseline.txt", released: "tests/released/records/abi.txt", part: Part::Abi };
pub const CSHARP: Record = Record {
    path: "tests/csharp/interface.txt",
    released: "tests/released/records/csharp.txt",
    part: Part::CsharpInterface,
};
pub const GODOT: Record = Record {
    path: "godot/tests/interface.txt",
    released: "tests/released/records/godot.txt",
    part: Part::GodotInterface,
};
pub const JS: Record = Record {
    path: "bindings/js/test/interface.txt",
    released: "bindings/js/test/released.txt",
    part: Part::JsInterface,
};

impl Record {
    /// Replaces the record with the present interface, unless that lacks a released line.
    pub fn update(&self, present: &str) -> Result<()> {
        require_released_lines(&files::read(self.released)?, present)?;
        print!("{}", differences(&files::read(self.path)?, present));
        super::update(self.path, present)
    }

    /// Fails unless the committed record has every released line.
    pub fn check_released_lines(&self) -> Result<()> {
        require_released_lines(&files::read(self.released)?, &files::read(self.path)?)
    }

    /// Fails unless the present interface has every released line, and is as recorded.
    pub fn check(&self, present: &str) -> Result<()> {
        require_released_lines(&files::read(self.released)?, present)?;
        let differences = differences(&files::read(self.path)?, present);
        ensure!(
            differences.is_empty(),
            "the interface differs from {}:\n{differences}If that is meant, run `cargo xtask regenerate {}`",
            self.path,
            self.part.name()
        );
        println!("  ok  the interface is as the {} lines of {} say", lines(present).len(), self.path);
        Ok(())
    }
}

/// The lines that are not comments.
fn lines(text: &str) -> BTreeSet<&str> {
    text.lines().filter(|line| !line.starts_with('#')).collect()
}

/// Each line that `text` has and `other` lacks, after a label.
fn only_in(text: &str, other: &str, label: &str) -> String {
    lines(text).difference(&lines(other)).map(|line| format!("  {label} {line}\n")).collect()
}

fn differences(recorded: &str, present: &str) -> String {
    only_in(recorded, present, "removed:") + &only_in(present, recorded, "added:  ")
}

/// A GDScript function whose last parameter has become a `Variant` still takes every call that it took.
fn is_widened(released: &str, present: &BTreeSet<&str>) -> bool {
    let widened = || {
        let (start, rest) = released.rsplit_once(": ").filter(|_| released.contains(" func "))?;
        Some(format!("{start}: Variant){}", rest.split_once(')')?.1))
    };
    widened().is_some_and(|line| present.contains(line.as_str()))
}

fn require_released_lines(released: &str, present: &str) -> Result<()> {
    let present = lines(present);
    let is_lost = |line: &&str| !present.contains(line) && !is_widened(line, &present);
    let lost: String =
        lines(released).into_iter().filter(is_lost).map(|line| format!("  lost: {line}\n")).collect();
    ensure!(
        lost.is_empty(),
        "released games rely on lines that are now removed or changed:\n{lost}\
         Restore them, and give what is new a name of its own."
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_removal_a_change_and_an_addition_each_show() {
        assert_eq!(
            differences("# Old\nA: 0\nB: 1\nC: 2\n", "# New\nA: 0\nC: 3\nD: 4\n"),
            "  removed: B: 1\n  removed: C: 2\n  added:   C: 3\n  added:   D: 4\n"
        );
    }

    #[test]
    fn a_parameter_may_widen_to_a_variant_and_never_narrow() {
        let [node, variant] = ["Node", "Variant"].map(|kind| format!("A func set(to: {kind}) -> void"));
        require_released_lines(&node, &variant).unwrap();
        require_released_lines(&variant, &node).unwrap_err();
        require_released_lines(&node, &variant.replace("void", "int")).unwrap_err();
    }

    #[test]
    fn an_update_may_add_but_leaves_the_record_alone_if_a_released_line_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let [path, released] = ["record", "released"].map(|name| {
            files::write(folder.path().join(name), "A: 0\n").unwrap();
            &*folder.path().join(name).display().to_string().leak()
        });
        let record = Record { path, released, part: Part::Abi };
        assert!(record.check("A: 0\nB: 1\n").unwrap_err().to_string().contains("regenerate abi"));
        record.update("A: 0\nB: 1\n").unwrap();
        assert!(record.update("A: 1\nB: 1\n").unwrap_err().to_string().contains("lost: A: 0"));
        record.check("A: 0\nB: 1\n").unwrap();
    }
}
