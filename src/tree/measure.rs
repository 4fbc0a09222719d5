//! The checks that make every tick end, and soon.

use super::node::{Kind, Node, NodeId};
use crate::math::mix_bits;

/// The most nodes from a root to a leaf, through subtrees too.
pub const MAX_DEPTH: usize = 64;
/// The most work in one tick. Depth alone is no bound, since a node may be used twice.
pub const MAX_COST: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Each node leads to the next, and the last to the first.
    Cycle(Vec<NodeId>),
    TooDeep(NodeId),
    TooCostly(NodeId),
    /// A selector is to be checked again, but does not begin with a guard.
    NothingToRecheck(NodeId),
    /// Each of these nodes pushes a tree that has the next, and the last one that has the first.
    PushCycle(Vec<NodeId>),
    TooManyPushes(NodeId),
}

/// Fills in each node's cost, `only_looks` and `is_rechecked`, and adds its children to its fingerprint. Returns the
/// greatest depth.
pub fn measure(nodes: &mut [Node]) -> Result<usize, Fault> {
    let mut walk = Walk { depths: vec![0; nodes.len()], path: Vec::new(), nodes };
    (0..walk.nodes.len()).try_for_each(|id| walk.visit(id))?;
    Ok(walk.depths.into_iter().max().unwrap_or(0))
}

struct Walk<'a> {
    nodes: &'a mut [Node],
    /// 0 until the node is measured.
    depths: Vec<usize>,
    path: Vec<NodeId>,
}

impl Walk<'_> {
    fn visit(&mut self, id: NodeId) -> Result<(), Fault> {
        if let Some(start) = self.path.iter().position(|&earlier| earlier == id) {
            return Err(Fault::Cycle(self.path.split_off(start)));
        }
        if self.path.len() + self.depths[id].max(1) > MAX_DEPTH {
            return Err(Fault::TooDeep(self.path[0]));
        }
        if self.depths[id] > 0 {
            return Ok(());
        }
        let children = self.nodes[id].children.clone();
        self.path.push(id);
        children.iter().try_for_each(|&child| self.visit(child))?;
        self.path.pop();

        let below = children.iter().map(|&child| &self.nodes[child]);
        let costs = below.clone().map(|child| child.cost);
        let kind = &self.nodes[id].kind;
        let cost = 1 + match kind {
            Kind::Sequence { .. } | Kind::Selector { .. } => {
                costs.fold(0, usize::saturating_add).min(MAX_COST)
            }
            // One round may end and the next begin in a tick.
            Kind::Repeat { .. } => 2 * costs.sum::<usize>(),
            _ => children.len() + costs.max().unwrap_or(0),
        };
        let passive =
            matches!(kind, Kind::Sequence { .. } | Kind::Selector { .. } | Kind::Inverter | Kind::Subtree)
                || matches!(kind, Kind::Condition(_) | Kind::ESelector(_));
        let only_looks = passive && below.clone().all(|child| child.only_looks);
        let is_rechecked = match kind {
            Kind::Selector { recheck: Some(true), .. } if !self.nodes[children[0]].only_looks => {
                return Err(Fault::NothingToRecheck(id));
            }
            Kind::Selector { recheck: Some(true), .. } => true,
            Kind::Sequence { .. } | Kind::Subtree => below.clone().all(|child| child.is_rechecked),
            _ => only_looks,
        };
        let fingerprint =
            below.fold(self.nodes[id].fingerprint, |hash, child| mix_bits(hash, child.fingerprint));

        self.depths[id] = 1 + children.iter().map(|&child| self.depths[child]).max().unwrap_or(0);
        let node = &mut self.nodes[id];
        (node.cost, node.only_looks, node.fingerprint) = (cost, only_looks, fingerprint);
        node.is_rechecked = is_rechecked;
        if cost > MAX_COST { Err(Fault::TooCostly(id)) } else { Ok(()) }
    }
}
