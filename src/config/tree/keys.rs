//! The keys that a tree's nodes are written with. The reader and the schema both work from these.

use crate::affect::{Emotion, Octant, Strength};
use crate::cube::Label;
use crate::names::{Named, named_enum};
use crate::tree::Until;

named_enum! {
    /// The paper's two kinds of mood.
    Tone, "mood" {
        Positive = "positive", Negative = "negative",
    }
}

pub const MAX_SECONDS: f32 = 1e9;
pub const MAX_TIMES: u32 = 1_000_000_000;
pub const MAX_WEIGHT: f32 = 1e9;

#[derive(Clone, Copy)]
pub struct Key {
    pub key: &'static str,
    pub about: &'static str,
    pub shape: Shape,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// A node, or the name of one in the same tree.
    Child,
    Flag,
    Text,
    AnyNumber,
    Number(f32, f32),
    /// A number up to [`MAX_SECONDS`], a duration or "never".
    Seconds,
    Count(u32, u32),
    OneOf(fn() -> Vec<&'static str>),
    /// Of at least one.
    List(&'static Shape),
    Table(&'static [Key]),
    /// A table with any keys, or with these.
    Map(Option<fn() -> Vec<&'static str>>, &'static Shape),
    Either(&'static [Shape]),
}

/// Whether a node's key of this name holds a time.
pub fn takes_seconds(name: &str) -> bool {
    let is_time = |shape: &Shape| matches!(shape, Shape::Seconds);
    NODES.iter().copied().flatten().filter(|key| key.key == name).any(|key| match key.shape {
        Shape::Either(shapes) => shapes.iter().any(is_time),
        shape => is_time(&shape),
    })
}

const fn optional(key: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { key, about, shape, required: false }
}

const fn required(key: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { key, about, shape, required: true }
}

fn names<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|value| value.name()).collect()
}

macro_rules! one_or_more {
    ($type:ty) => {
        Shape::Either(&[Shape::OneOf(names::<$type>), Shape::List(&Shape::OneOf(names::<$type>))])
    };
}

pub const BOUNDS: &[Key] = &[
    optional("at_least", Shape::AnyNumber, "The lowest value that passes."),
    optional("above", Shape::AnyNumber, "Only higher values pass."),
    optional("at_most", Shape::AnyNumber, "The highest value that passes."),
    optional("below", Shape::AnyNumber, "Only lower values pass."),
];
const RANGE: Shape = Shape::Table(BOUNDS);

pub const CONDITION: &[Key] = &[
    optional(
        "mood",
        Shape::OneOf(names::<Tone>),
        "Negative from a pleasure of -0.01 down; otherwise positive.",
    ),
    optional("octant", one_or_more!(Octant), "The mood is in one of these octants, and is not neutral."),
    optional("strength", one_or_more!(Strength), "The mood has one of these strengths."),
    optional("feeling", one_or_more!(Label), "The label is one of these, or a stronger one of its family."),
    optional("magnitude", RANGE, "Bounds on the feeling's magnitude."),
    optional("pleasure", RANGE, "Bounds on the mood's pleasure."),
    optional("arousal", RANGE, "Bounds on the mood's arousal."),
    optional("dominance", RANGE, "Bounds on the mood's dominance."),
    optional("attitude", RANGE, "Bounds on the attitude toward the partner."),
    optional("emotions", Shape::Map(Some(names::<Emotion>), &RANGE), "Bounds on each emotion named."),
    optional(
        "blackboard",
        Shape::Map(None, &Shape::Either(&[RANGE, Shape::AnyNumber, Shape::Flag])),
        "For each name, bounds, a number to equal, true (not 0) or false (0).",
    ),
];

const KEY: Key = optional(
    "key",
    Shape::Text,
    "For localisation. By default the node's name, with .choice_1 and so on for a choice.",
);
const CHILD: Key = required("child", Shape::Child, "The node to run.");
const THEN: Key = optional("child", Shape::Child, "The node to run next.");
const CHILDREN: Shape = Shape::List(&Shape::Child);
const SECONDS: Shape = Shape::Seconds;

pub const CHOICE: &[Key] = &[required("text", Shape::Text, "What the player says."), KEY, THEN];
pub const BRANCH: &[Key] =
    &[optional("when", Shape::Table(CONDITION), "Without it, the branch is always taken."), CHILD];
pub const BY_TONE: &[Key] = &[
    required("positive", Shape::Child, "The node to run in a positive or neutral mood."),
    required("negative", Shape::Child, "The node to run in a negative mood."),
];

/// Each kind of node: the key that marks it, and then the others that it takes.
pub const NODES: &[&[Key]] = &[
    &[required("sequence", CHILDREN, "Runs its children in turn, until one fails.")],
    &[required("selector", CHILDREN, "Runs its children in turn, until one succeeds.")],
    &[required("reactive_sequence", CHILDREN, "A sequence that checks its conditions again at every tick.")],
    &[required(
        "reactive_selector",
        CHILDREN,
        "A selector that tries its earlier children again at every tick.",
    )],
    &[
        required("random", CHILDREN, "Runs one child at random."),
        optional("weights", Shape::List(&Shape::Number(0.0, MAX_WEIGHT)), "One for each child."),
    ],
    &[required("inverter", Shape::Child, "Swaps its child's success and failure.")],
    &[
        required(
            "repeat",
            Shape::Either(&[Shape::Count(1, MAX_TIMES), Shape::OneOf(|| vec!["forever"])]),
            "Runs its child this many times.",
        ),
        optional(
            "until",
            Shape::OneOf(names::<Until>),
            "Succeeds at this result, and fails if the rounds run out first.",
        ),
        CHILD,
    ],
    &[required("cooldown", SECONDS, "Fails for these seconds after its child has run."), CHILD],
    &[required("subtree", Shape::Text, "Runs another tree.")],
    &[required("wait", SECONDS, "Succeeds after these stepped or skipped seconds.")],
    &[required("condition", Shape::Table(CONDITION), "Succeeds if all its tests hold.")],
    &[required("say", Shape::Text, "Speaks a line, and succeeds."), KEY],
    &[
        required("task", Shape::Text, "Has the game do this, and waits for its report."),
        optional("argument", Shape::Number(f32::MIN, f32::MAX), "A number for the game, such as a price."),
    ],
    &[required(
        "set",
        Shape::Map(None, &Shape::Either(&[Shape::AnyNumber, Shape::Flag])),
        "Writes to the blackboard, and succeeds.",
    )],
    &[required(
        "dialogue",
        Shape::List(&Shape::Table(CHOICE)),
        "Offers the player these choices, and runs the one chosen.",
    )],
    &[
        required(
            "emotion_adder",
            Shape::Map(Some(names::<Emotion>), &Shape::Number(0.0, 1.0)),
            "Raises emotions toward the partner.",
        ),
        THEN,
    ],
    &[required("action", Shape::Text, "Has the partner do an action of the config to the NPC."), THEN],
    &[required(
        "e_selector",
        Shape::Either(&[Shape::Table(BY_TONE), Shape::List(&Shape::Table(BRANCH))]),
        "Runs the first branch that fits how the NPC feels, or fails.",
    )],
];
