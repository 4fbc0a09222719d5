//! Trees that load, but probably do not do what their writer meant.

use std::collections::BTreeSet;

use crate::sort::CompactSort;
use crate::tree::{Forest, Kind, NodeId};

/// Each "have it, or get it" that a reactive sequence passes and never checks again, with a message, by line.
pub fn warnings(forest: &Forest) -> Vec<(NodeId, String)> {
    let (mut visited, mut warnings) = (BTreeSet::new(), Vec::new());
    for sequence in forest.nodes.iter().filter(|node| node.kind == Kind::Sequence { reactive: true }) {
        let mut passed = sequence.children[..sequence.children.len() - 1].to_vec();
        while let Some(id) = passed.pop() {
            let node = &forest.nodes[id];
            match node.kind {
                _ if node.is_rechecked || !visited.insert(id) => {}
                Kind::Selector { recheck: None, .. } if forest.nodes[node.children[0]].only_looks => {
                    warnings.push((id, never_rechecked(&sequence.name)));
                }
                Kind::Subtree => passed.extend(&node.children),
                _ => {}
            }
        }
    }
    warnings.compact_sort_by_key(|&(id, _)| forest.lines[id]);
    warnings
}

fn never_rechecked(sequence: &str) -> String {
    format!(
        "this selector can act, so the reactive sequence {sequence} never checks its guard again; \
         add recheck = true to have it checked, or recheck = false to keep it so"
    )
}
