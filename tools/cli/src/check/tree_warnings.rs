//! Warnings about trees. To add one, write a [`Rule`] and list it in [`RULES`].

use std::collections::HashMap;

use demeanor::config::document::Node;
use demeanor::config::{Config, ConfigError};
use demeanor::tree::NodeId;

use super::warnings::section;

/// Returns each node that it finds suspect, with a message.
type Rule = fn(&Config) -> Vec<(NodeId, String)>;

const RULES: &[Rule] = &[unused_nodes];

/// A node that is written inside another gets the line of the named node that holds it.
pub fn of(merged: &Node, config: &Config) -> Vec<ConfigError> {
    let mut lines = HashMap::new();
    for (tree, nodes) in section(merged, "trees") {
        for (name, node) in nodes.entries().unwrap_or_default() {
            lines.insert((tree.as_str(), name.as_str()), node.line);
        }
    }
    let warning = |(id, message): (NodeId, String)| {
        let name = &config.forest.nodes[id].name;
        let mut parts = name.split('.');
        let mut warning = ConfigError::at(*lines.get(&(parts.next()?, parts.next()?))?, message);
        warning.key = format!("trees.{name}");
        Some(warning)
    };
    RULES.iter().flat_map(|rule| rule(config)).filter_map(warning).collect()
}

/// Named nodes that their tree's root never reaches.
fn unused_nodes(config: &Config) -> Vec<(NodeId, String)> {
    let nodes = &config.forest.nodes;
    let (mut is_used, mut waiting) =
        (vec![false; nodes.len()], config.trees.values().copied().collect::<Vec<_>>());
    while let Some(id) = waiting.pop() {
        if !std::mem::replace(&mut is_used[id], true) {
            waiting.extend(&nodes[id].children);
        }
    }
    let unused = (0..nodes.len()).filter(|&id| !is_used[id] && nodes[id].name.matches('.').count() == 1);
    unused.map(|id| (id, "this node never runs, since nothing under root names it".to_owned())).collect()
}
