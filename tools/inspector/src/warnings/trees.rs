//! Warnings about trees.

use demeanor::config::{Config, ConfigError, tree};
use demeanor::tree::NodeId;

pub fn of(config: &Config) -> Vec<ConfigError> {
    let warning = |(id, message): (NodeId, String)| {
        let mut warning = ConfigError::at(config.forest.lines[id], message);
        warning.key = format!("trees.{}", config.forest.nodes[id].name);
        warning
    };
    unused_nodes(config).into_iter().chain(tree::warnings(&config.forest)).map(warning).collect()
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
