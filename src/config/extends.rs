//! Definitions that start from another of their kind.

use super::document::Node;
use super::fields::{Field, Known, Slot, field};
use super::{ConfigError, Faults, Table};

pub(super) const KEY: &str = "extends";
/// The most names that a message lists of a cycle.
const MAX_NAMES_SHOWN: usize = 8;

/// The key `extends`, which checks that its name is among `known`.
pub fn extends_field<'a, T>(
    kind: &'static str,
    name: &'a mut Option<String>,
    known: &'a Table<T>,
) -> Field<'a> {
    field(KEY, Slot::Name(name, Known::of(kind, known)))
        .about("Another of its kind, whose values it starts from.")
}

type Reader<'a> = dyn FnMut(&str, Option<&str>, &Node) -> Result<(), ConfigError> + 'a;

/// Calls `read` with each entry's name, the name of the entry that it extends, and its node. An entry is read
/// after the one that it extends, and otherwise in the order written.
pub(super) fn read_parents_first(table: &Node, read: &mut Reader<'_>) -> Result<(), ConfigError> {
    let (entries, mut positions) = (table.entries()?, Table::default());
    entries.iter().enumerate().for_each(|(position, (name, _))| positions.insert(name, position));
    let parent_of = |node: &Node| {
        let parent = node.read_key(KEY, |name| Ok(positions.get(name.text()?).copied()));
        parent.ok().flatten().flatten()
    };
    let mut parents: Vec<Option<usize>> = entries.iter().map(|(_, node)| parent_of(node)).collect();

    let (mut is_visited, mut faults) = (vec![false; entries.len()], Faults::default());
    for first in 0..entries.len() {
        // The entry and its ancestors, as far as they are still to be read.
        let (mut chain, mut next) = (Vec::new(), Some(first));
        while let Some(entry) = next.filter(|&entry| !is_visited[entry]) {
            is_visited[entry] = true;
            chain.push(entry);
            next = parents[entry];
        }
        if let Some(start) = chain.iter().position(|&entry| Some(entry) == next) {
            faults.add(cycle_error(entries, &chain[start..]));
            parents[chain[chain.len() - 1]] = None;
        }
        for &entry in chain.iter().rev() {
            if faults.is_full() {
                return faults.finish();
            }
            let ((name, node), parent) = (&entries[entry], parents[entry].map(|parent| &*entries[parent].0));
            faults.keep(read(name, parent, node).map_err(|error| error.under(name)));
        }
    }
    faults.finish()
}

fn cycle_error(entries: &[(String, Node)], cycle: &[usize]) -> ConfigError {
    let (name, node) = &entries[cycle[0]];
    let mut names: Vec<&str> = cycle.iter().take(MAX_NAMES_SHOWN).map(|&entry| &*entries[entry].0).collect();
    names.extend((cycle.len() > MAX_NAMES_SHOWN).then_some("..."));
    let line = node.read_key(KEY, |key| Ok(key.line)).ok().flatten().unwrap_or(node.line);
    ConfigError::at(line, format!("this extends itself: {} -> {name}", names.join(" -> ")))
        .under(KEY)
        .under(name)
}
