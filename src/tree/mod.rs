//! Behaviour trees with the nodes of Belle et al., section III, beside the usual ones.
//!
//! A [`Forest`] is shared and never changes. What one NPC is doing is a path of [`Frame`]s from the
//! running leaf to the root. No node runs two children at once, so an NPC has at most one task or
//! dialogue open.

mod condition;
mod host;
mod measure;
mod node;
mod pushes;
mod tick;

pub use condition::{Bounds, Condition, MemoryFilter, Quantity, StancePart, Test, Toward, Victim};
pub use host::{Host, Recollection, time_after};
pub use measure::{Fault, MAX_COST, MAX_DEPTH, measure};
pub use node::{Choice, Forest, HiddenChoices, Kind, Lottery, Node, NodeId, Speech, TextId, Until};
pub use pushes::{MAX_SUSPENDED, check_pushes};
pub use tick::{Frame, Lines, Outcome, Scratch, Ticked, apply_answer, running_branch, tick};
