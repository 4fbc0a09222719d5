//! Trees that load, but probably do not do what their writer meant.

use std::collections::BTreeSet;
use std::fmt;

use crate::tree::{Forest, Kind, NodeId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub tree: String,
    /// The node's name within its tree, such as `root.1`.
    pub node: String,
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, trees.{}.{}: {}", self.line, self.tree, self.node, self.message)
    }
}

/// One warning for each "have it, or get it" that a reactive sequence passes and never checks again, by line.
pub fn warnings(forest: &Forest) -> Vec<Warning> {
    let (mut visited, mut warnings) = (BTreeSet::new(), Vec::new());
    for sequence in forest.nodes.iter().filter(|node| node.kind == Kind::Sequence { reactive: true }) {
        let mut passed = sequence.children[..sequence.children.len() - 1].to_vec();
        while let Some(id) = passed.pop() {
            let node = &forest.nodes[id];
            match node.kind {
                _ if node.is_rechecked || !visited.insert(id) => {}
                Kind::Selector { recheck: None, .. } if forest.nodes[node.children[0]].only_looks => {
                    warnings.push(never_rechecked(forest, id, &sequence.name));
                }
                Kind::Subtree => passed.extend(&node.children),
                _ => {}
            }
        }
    }
    warnings.sort_by_key(|warning| warning.line);
    warnings
}

fn never_rechecked(forest: &Forest, selector: NodeId, sequence: &str) -> Warning {
    let (tree, node) = forest.nodes[selector].name.split_once('.').unwrap_or_default();
    let message = format!(
        "this selector can act, so the reactive sequence {sequence} never checks its guard again; \
         add recheck = true to have it checked, or recheck = false to keep it so"
    );
    Warning { tree: tree.to_owned(), node: node.to_owned(), line: forest.lines[selector], message }
}
