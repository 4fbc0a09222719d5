//! The nodes of every tree, in one list.

use std::collections::{BTreeMap, BTreeSet};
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

/// One thing that the player can say in a dialogue.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub key: TextId,
    pub text: TextId,
    pub when: Condition,
}

/// The choices of a dialogue that were not offered: a bit for each, by its position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HiddenChoices(pub u64);

impl HiddenChoices {
    /// The most choices in a dialogue that can hide any.
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn of(choices: &[Choice], is_hidden: impl Fn(&Choice) -> bool) -> Self {
        let bits =
            choices.iter().zip(0..Self::CAPACITY).map(|(choice, at)| u64::from(is_hidden(choice)) << at);
        Self(bits.sum())
    }

    /// The positions of the choices that are offered, out of `count` that are written.
    pub fn offered(self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).filter(move |&at| at >= Self::CAPACITY || self.0 >> at & 1 == 0)
    }
}

/// How a `random` node draws its child.
#[derive(Clone, Debug, PartialEq)]
pub struct Lottery {
    /// One for each child.
    pub weights: Vec<f32>,
    /// One for each child, which takes part only while its condition holds.
    pub conditions: Vec<Condition>,
    /// Whether the child that ran last may be drawn while there is another.
    pub repeats: bool,
}

impl Lottery {
    /// With equal weights.
    pub fn even(conditions: Vec<Condition>, repeats: bool) -> Self {
        Self { weights: vec![1.0; conditions.len()], conditions, repeats }
    }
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
        /// Whether a reactive sequence goes back to it when its leading guards fail, if the config says.
        recheck: Option<bool>,
    },
    Random(Box<Lottery>),
    Inverter,
    /// `None` is for ever.
    Repeat {
        times: Option<u32>,
        until: Option<Until>,
    },
    /// Fails for these seconds after its child has run.
    Cooldown(f32),
    /// Aborts its child and fails after these seconds.
    Timeout(f32),
    /// Suspends the NPC's tree under the config's tree at this position. With a condition, it runs its child
    /// and pushes whenever that holds.
    Push {
        tree: usize,
        when: Option<Condition>,
    },
    /// Runs the root of another tree.
    #[default]
    Subtree,
    Wait(f32),
    /// Waits for a time that is drawn evenly from the shortest to the longest.
    WaitBetween(f32, f32),
    Condition(Condition),
    Say(Speech),
    Task {
        key: TextId,
        argument: f32,
    },
    /// Writes to the blackboard.
    Set(Vec<(String, f64)>),
    /// The paper's Player Dialogue: runs the child that the player chooses.
    Dialogue(Vec<Choice>),
    /// The paper's Emotion Adder: raises emotions toward the partner, and runs its child if it has one.
    EmotionAdder(Box<Emotions>),
    /// The same with an action of the config, by its position.
    Action(usize),
    /// The paper's E-Selector: runs the first child whose condition holds.
    ESelector(Vec<Condition>),
}

impl Kind {
    /// Whether starting it begins something that takes time.
    pub fn takes_time(&self) -> bool {
        matches!(
            self,
            Self::Task { .. } | Self::Dialogue(_) | Self::Wait(_) | Self::WaitBetween(..) | Self::Push { .. }
        )
    }

    /// Whether the progress in its frame is a time.
    pub fn has_deadline(&self) -> bool {
        matches!(self, Self::Wait(_) | Self::WaitBetween(..) | Self::Timeout(_))
    }

    /// The conditions that are written in the node itself.
    pub fn conditions(&self) -> Vec<&Condition> {
        match self {
            Self::Condition(condition) | Self::Push { when: Some(condition), .. } => vec![condition],
            Self::ESelector(conditions) => conditions.iter().collect(),
            Self::Random(lottery) => lottery.conditions.iter().collect(),
            Self::Dialogue(choices) => choices.iter().map(|choice| &choice.when).collect(),
            _ => Vec::new(),
        }
    }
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
    /// Whether a reactive sequence that has passed it checks it again.
    pub is_rechecked: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Forest {
    pub nodes: Vec<Node>,
    /// Every line, key and task name.
    pub texts: Arc<Vec<String>>,
    /// The seconds of each cooldown, by its node's name.
    pub cooldowns: BTreeMap<Arc<str>, f32>,
    /// The names of the nodes that never draw one child twice in a row.
    pub unrepeating: BTreeSet<Arc<str>>,
    /// The greatest depth and the greatest cost of any node.
    pub depth: usize,
    pub cost: usize,
    /// The line of the config on which each node is written.
    pub lines: Vec<usize>,
}

/// Leaves out the lines, so that the same trees are equal in any layout.
impl PartialEq for Forest {
    fn eq(&self, other: &Self) -> bool {
        self.nodes == other.nodes && self.texts == other.texts
    }
}
