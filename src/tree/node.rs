//! The nodes of every tree, in one list.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::condition::Condition;
use crate::affect::Emotions;
use crate::names::named_enum;

/// An index into [`Forest::nodes`].
pub type NodeId = usize;
/// An index into [`Forest::texts`].
pub type TextId = usize;

named_enum! {
    /// The result that ends a repeat early.
    Until, "result" {
        Success = "success", Failure = "failure",
    }
}

/// Words, and the key by which a game can localise them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speech {
    pub key: TextId,
    pub text: TextId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Kind {
    /// Runs its children in turn, until one fails. A reactive one checks the conditions that it has
    /// passed again at every tick.
    Sequence {
        reactive: bool,
    },
    /// Runs its children in turn, until one succeeds. A reactive one tries the earlier ones again at
    /// every tick.
    Selector {
        reactive: bool,
    },
    /// Runs one child, drawn by these weights.
    Random(Vec<f32>),
    Inverter,
    /// `None` is for ever.
    Repeat {
        times: Option<u32>,
        until: Option<Until>,
    },
    /// Fails for these seconds after its child has run.
    Cooldown(f32),
    /// Runs the root of another tree.
    #[default]
    Subtree,
    Wait(f32),
    Condition(Condition),
    Say(Speech),
    Task {
        key: TextId,
        argument: f32,
    },
    /// Writes to the blackboard.
    Set(Vec<(String, f64)>),
    /// The paper's Player Dialogue: runs the child that the player chooses.
    Dialogue(Vec<Speech>),
    /// The paper's Emotion Adder: raises emotions toward the partner, and runs its child if it has one.
    EmotionAdder(Box<Emotions>),
    /// The same with an action of the config, by its position.
    Action(usize),
    /// The paper's E-Selector: runs the first child whose condition holds.
    ESelector(Vec<Condition>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// `tree.node`, and for a node written inside another, its position there: `tree.node.2`.
    pub name: Arc<str>,
    /// The key that it is written with.
    pub keyword: &'static str,
    pub kind: Kind,
    pub children: Vec<NodeId>,
    /// A hash of all that is written in it and below it.
    pub fingerprint: u64,
    /// A bound on the nodes visited and the events sent in one tick of it.
    pub cost: usize,
    /// Whether it only looks, so that running it again changes nothing.
    pub only_looks: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forest {
    pub nodes: Vec<Node>,
    /// Every line, key and task name.
    pub texts: Vec<String>,
    /// The seconds of each cooldown, by its node's name.
    pub cooldowns: BTreeMap<Arc<str>, f32>,
}
