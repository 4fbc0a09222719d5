//! The keys that a tree's nodes are written with. The reader and the schema both work from these.

use crate::affect::{Emotion, Octant, Strength};
use crate::cube::Label;
use crate::memory::Origin;
use crate::names::{Named, named_enum};
use crate::tree::{Toward, Until, Victim};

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
    /// A table of the keys in [`CONDITION`].
    Condition,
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
    /// A list of two.
    Pair(&'static Shape),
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
const TEXTS: Shape = Shape::Either(&[Shape::Text, Shape::List(&Shape::Text)]);

pub const STANCE: &[Key] = &[
    optional("liking", RANGE, "The attitude, -1 to 1."),
    optional("trust", RANGE, "The liking without recent kindnesses, -1 to 1."),
    optional("fear", RANGE, "The lasting fear, 0 to 1."),
    optional("familiarity", RANGE, "It grows with each day of dealings, 0 to 1."),
];

pub const MEMORY: &[Key] = &[
    optional("action", TEXTS, "The partner did one of these actions."),
    optional("learnt", one_or_more!(Origin), "The NPC came to know of it in one of these ways."),
    optional("victim", Shape::OneOf(names::<Victim>), "It was done to the NPC itself, or it was not."),
    optional("strength", RANGE, "Bounds on the memory's strength."),
    optional("times", RANGE, "Bounds on how often it happened."),
    optional("within", SECONDS, "It last happened at most so many calendar seconds ago."),
];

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
    optional("toward", one_or_more!(Toward), "Whom the feeling is toward."),
    optional("remembers", Shape::Table(MEMORY), "Some memory of the partner fits all of these."),
    optional("stance", Shape::Table(STANCE), "Bounds on the stance toward the partner."),
    optional("faction", TEXTS, "The NPC is in one of these factions."),
    optional("partner_faction", TEXTS, "The partner is in one of these factions."),
    optional("standing", RANGE, "Bounds on the standing of the NPC's faction toward the partner."),
    optional(
        "standings",
        Shape::Map(None, &RANGE),
        "Bounds on each named faction's standing toward the partner.",
    ),
    optional("conditions", Shape::Map(None, &RANGE), "Bounds on the strength of each condition named."),
    optional("morale", RANGE, "Bounds on the morale."),
    optional("not", Shape::Condition, "At least one of these tests fails."),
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

const RECHECK: Key = optional(
    "recheck",
    Shape::Flag,
    "Whether a reactive sequence goes back to it when the guards that it begins with all fail. By default not.",
);

pub const CHOICE: &[Key] = &[
    required("text", Shape::Text, "What the player says."),
    KEY,
    optional("when", Shape::Condition, "Without it, the choice is always offered."),
    THEN,
];
pub const BRANCH: &[Key] =
    &[optional("when", Shape::Condition, "Without it, the branch can always be taken."), CHILD];
pub const BY_TONE: &[Key] = &[
    required("positive", Shape::Child, "The node to run in a positive or neutral mood."),
    required("negative", Shape::Child, "The node to run in a negative mood."),
];

/// Each kind of node: the key that marks it, and then the others that it takes.
pub const NODES: &[&[Key]] = &[
    &[required("sequence", CHILDREN, "Runs its children in turn, until one fails.")],
    &[required("selector", CHILDREN, "Runs its children in turn, until one succeeds."), RECHECK],
    &[required("reactive_sequence", CHILDREN, "A sequence that checks its conditions again at every tick.")],
    &[
        required(
            "reactive_selector",
            CHILDREN,
            "A selector that tries its earlier children again at every tick.",
        ),
        RECHECK,
    ],
    &[
        required(
            "random",
            Shape::List(&Shape::Either(&[Shape::Child, Shape::Table(BRANCH)])),
            "Runs one child at random, of those whose conditions hold.",
        ),
        optional(
            "repeats",
            Shape::Flag,
            "If false, no child runs twice in a row while another can. By default true.",
        ),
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
    &[
        required("timeout", SECONDS, "Aborts its child and fails, if that still runs after these seconds."),
        CHILD,
    ],
    &[
        required("push", Shape::Text, "Suspends the NPC's tree while this one runs, and then resumes it."),
        optional("when", Shape::Condition, "With a child: pushes whenever this holds while the child runs."),
        optional("child", Shape::Child, "With when: the node to run, and to resume after each push."),
    ],
    &[required(
        "wait",
        Shape::Either(&[SECONDS, Shape::Pair(&SECONDS)]),
        "Succeeds after these stepped or skipped seconds, or after a random time between two.",
    )],
    &[required("condition", Shape::Condition, "Succeeds if all its tests hold.")],
    &[
        required(
            "say",
            TEXTS,
            "Speaks a line, and succeeds. Of a list it speaks one, and not the same twice in a row.",
        ),
        KEY,
    ],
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
