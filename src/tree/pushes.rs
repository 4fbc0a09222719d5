//! The check that the trees of a config cannot push one another without end.

use super::measure::Fault;
use super::node::{Kind, Node, NodeId};

/// The most trees that can be suspended under an NPC's running one.
pub const MAX_SUSPENDED: usize = 8;

/// `roots` has the root of each tree. The nodes must have been measured, so that none is its own descendant.
pub fn check_pushes(nodes: &[Node], roots: &[NodeId]) -> Result<(), Fault> {
    let mut walk = Walk { nodes, roots, heights: vec![None; nodes.len()], pushes: Vec::new() };
    (0..nodes.len()).try_for_each(|id| walk.height(id).map(drop))
}

struct Walk<'a> {
    nodes: &'a [Node],
    roots: &'a [NodeId],
    heights: Vec<Option<usize>>,
    /// The nodes whose pushes led to the node being visited.
    pushes: Vec<NodeId>,
}

impl Walk<'_> {
    /// The most trees that running a node can push, one over another.
    fn height(&mut self, id: NodeId) -> Result<usize, Fault> {
        if let Some(height) = self.heights[id] {
            return Ok(height);
        }
        let (node, mut height) = (&self.nodes[id], 0);
        if let Kind::Push { tree, .. } = node.kind {
            if let Some(start) = self.pushes.iter().position(|&earlier| earlier == id) {
                return Err(Fault::PushCycle(self.pushes.split_off(start)));
            }
            if self.pushes.len() == MAX_SUSPENDED {
                return Err(Fault::TooManyPushes(self.pushes[0]));
            }
            self.pushes.push(id);
            height = 1 + self.height(self.roots[tree])?;
            self.pushes.pop();
        }
        for &child in &node.children {
            height = height.max(self.height(child)?);
        }
        self.heights[id] = Some(height);
        if height > MAX_SUSPENDED { Err(Fault::TooManyPushes(id)) } else { Ok(height) }
    }
}
