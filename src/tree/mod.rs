//! Behaviour trees with the nodes of Belle et al., section III, beside the usual ones.
//!
//! A [`Forest`] is shared and never changes. What one NPC is doing is a path of [`Frame`]s from the
//! running leaf to the root. No node runs two children at once, so an NPC has at most one task or
//! dialogue open.

mod condition;
mod host;
mod measure;
mod node;
mod tick;

pub use condition::{Bounds, Condition, Quantity, Test};
pub use host::{Host, time_after};
pub use measure::{Fault, MAX_COST, MAX_DEPTH, measure};
pub use node::{Forest, Kind, Node, NodeId, Speech, TextId, Until};
pub use tick::{Frame, Outcome, Scratch, running_branch, tick};
