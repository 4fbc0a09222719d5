//! The baseline's text, and how two baselines differ.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

/// What is known of each item, such as "struct DmnVec3" and "size 12, alignment 4".
pub type Facts = BTreeMap<String, String>;

const PREAMBLE: &str = "\
# Demeanor's binary interface on a 64-bit platform, written by `cargo xtask abi`. Sizes and offsets are in bytes.
# Games are built against these lines: add to them, but remove or change none.
";

pub fn write(facts: &Facts) -> String {
    facts.iter().fold(PREAMBLE.to_owned(), |text, (item, fact)| text + item + ": " + fact + "\n")
}

pub fn read(text: &str) -> Result<Facts> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| {
            let (item, fact) = line.split_once(": ").with_context(|| format!("{line:?} is not a fact"))?;
            Ok((item.to_owned(), fact.to_owned()))
        })
        .collect()
}

pub fn differences(recorded: &Facts, present: &Facts) -> Vec<String> {
    let broken = recorded.iter().filter_map(|(item, was)| match present.get(item) {
        None => Some(format!("removed  {item}: {was}")),
        Some(is) => (is != was).then(|| format!("changed  {item}: {was} -> {is}")),
    });
    let added = present.iter().filter(|(item, _)| !recorded.contains_key(*item));
    broken.chain(added.map(|(item, is)| format!("added    {item}: {is}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_removal_a_change_and_an_addition_each_show() {
        let recorded = read("constant A: 0\nconstant B: 1\nconstant C: 2\n").unwrap();
        let present = read("constant A: 0\nconstant C: 3\nconstant D: 4\n").unwrap();
        assert_eq!(
            differences(&recorded, &present),
            ["removed  constant B: 1", "changed  constant C: 2 -> 3", "added    constant D: 4"]
        );
        assert!(differences(&read(&write(&present)).unwrap(), &present).is_empty());
    }
}
