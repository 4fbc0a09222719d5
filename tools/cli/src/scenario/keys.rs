//! Every key of a scenario. The reader takes no others, and the schema is made from these tables.

use std::ops::RangeInclusive;

use demeanor::affect::{Emotion, Octant};
use demeanor::config::fields::{SIGNED, UNIT};
use demeanor::config::{MAX_LAYERS, Preset};
use demeanor::cube::Label;
use demeanor::memory::{Band, Origin};
use demeanor::names::Named;
use demeanor::senses::Intent;
use demeanor::words::{CauseKind, Format};

use super::limits::{MAX_REPEATED_STEPS, MAX_SKIPPED_SECONDS, MAX_WAITED_SECONDS, MAX_WALLS};
use crate::stage::{MAX_GROUP_MEMBERS, NEUTRAL_MOOD, NONE, TRACE_LENGTH};
use Shape::{
    AnyNumber, ByName, Count, Duration, Either, Exactly, Flag, Number, Table, Text, True, Vector, Word,
};

/// The time of a task that never ends by itself.
pub const NEVER: &str = "never";

pub const METERS: RangeInclusive<f32> = -1e6..=1e6;
pub const RADIUS: RangeInclusive<f32> = 0.0..=1e6;
pub const SPACING: RangeInclusive<f32> = 0.0..=100.0;
pub const SCALE: RangeInclusive<f32> = 0.0..=4.0;
pub const CALENDAR_RATE: RangeInclusive<f32> = 0.0..=1e6;
pub const GROUP_SIZE: RangeInclusive<u32> = 1..=MAX_GROUP_MEMBERS as u32;
pub const REPEATS: RangeInclusive<u32> = 1..=MAX_REPEATED_STEPS as u32;
pub const DESCRIPTION_BYTES: RangeInclusive<u32> = 1..=65_536;

pub struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
    pub about: &'static str,
}

/// What a value may be.
pub enum Shape {
    Text,
    Flag,
    True,
    AnyNumber,
    Number(RangeInclusive<f32>),
    Count(RangeInclusive<u32>),
    /// Of at most so many seconds.
    Duration(f64),
    Vector,
    Word(Words),
    /// One word, or a list of them.
    Words(Words),
    /// This word and no other.
    Exactly(&'static str),
    Table(&'static [&'static [Key]]),
    /// A table with names for keys.
    ByName(&'static Shape),
    ByEmotion,
    List(&'static Shape, RangeInclusive<usize>),
    Either(&'static [Shape]),
    Steps,
}

pub type Words = fn() -> Vec<&'static str>;

/// The keys of one kind of table, in parts that several kinds can share.
pub type Keys = &'static [&'static [Key]];

pub fn each(keys: Keys) -> impl Iterator<Item = &'static Key> {
    keys.iter().copied().flatten()
}

pub fn names(keys: Keys) -> Vec<&'static str> {
    each(keys).map(|key| key.name).collect()
}

const fn required(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, is_required: true, about }
}

const fn optional(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, is_required: false, about }
}

fn all<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|value| value.name()).collect()
}

fn moods() -> Vec<&'static str> {
    [all::<Octant>(), vec![NEUTRAL_MOOD]].concat()
}

fn origins() -> Vec<&'static str> {
    [all::<Origin>(), vec![NONE]].concat()
}

fn causes() -> Vec<&'static str> {
    [all::<CauseKind>(), vec![NONE]].concat()
}

pub const ROOT: Keys = &[&[
    optional("title", Text, "Heads the timeline and the plots."),
    optional(
        "config",
        Either(&[Text, Shape::List(&Text, 1..=MAX_LAYERS)]),
        "The config's path, from the scenario's folder, or several to layer in order.",
    ),
    optional("preset", Word(all::<Preset>), "A preset, in place of a config."),
    optional("seed", Count(0..=u32::MAX), "The same seed plays the same scene."),
    optional("npcs", ByName(&Table(NPC)), "The NPCs that the timeline follows, by name."),
    optional("actors", ByName(&Table(ACTOR)), "Those who are no NPCs, such as the player or an alias."),
    optional("groups", ByName(&Table(GROUP)), "Many NPCs of one kind, by the group's name."),
    optional("walls", Shape::List(&Table(WALL), 0..=MAX_WALLS), "What blocks lines of sight."),
    optional(
        "task_seconds",
        Either(&[TASK_TIME, ByName(&TASK_TIME)]),
        "The time after which a task succeeds by itself: one for all, or one for each task.",
    ),
    required("steps", Shape::Steps, "What happens, in order."),
    optional("$schema", Text, "Tells an editor where the schema is."),
]];

const LONG_TIME: Shape = Duration(MAX_SKIPPED_SECONDS);
const TASK_TIME: Shape = Either(&[LONG_TIME, Exactly(NEVER)]);

pub const ACTOR: Keys = &[ANYONE];
pub const NPC: Keys = &[ANYONE, ANY_NPC];
pub const GROUP: Keys = &[
    &[
        required("count", Count(GROUP_SIZE), "How many members it has."),
        optional("spacing", Number(SPACING), "The metres between neighbours; 2 by default."),
        optional("columns", Count(GROUP_SIZE), "How many stand in a row. By default they form a square."),
    ],
    ANYONE,
    ANY_NPC,
];

const ANYONE: &[Key] = &[
    optional("name", Text, "What descriptions call them. A group's members each get a number after it."),
    optional("position", Vector, "Where they stand, or the middle of a group."),
    optional("faction", Text, "One of the config's factions."),
];

const ANY_NPC: &[Key] = &[
    optional("archetype", Text, "One of the config's archetypes."),
    optional("facing", Vector, "A direction; [0, 0, 1] by default."),
    optional("faces", Vector, "A place to face, in place of a direction."),
    optional("likes", ByName(&Number(SIGNED)), "Likings, by name."),
    optional("goals", ByName(&Number(SIGNED)), "Achievement goals, with their utilities."),
    optional("partner", Text, "Whom its tree deals with."),
    optional("personality", Table(PERSONALITY), "Traits, over the archetype's."),
    optional("emotions", Shape::ByEmotion, "Felt just before the scene."),
    optional("mood", Table(MOOD), "The mood at the start."),
];

const PERSONALITY: Keys = &[&[
    optional("openness", Number(SIGNED), "From set in its ways to curious."),
    optional("conscientiousness", Number(SIGNED), "From careless to dutiful."),
    optional("extraversion", Number(SIGNED), "From reserved to outgoing."),
    optional("agreeableness", Number(SIGNED), "From harsh to kind."),
    optional("neuroticism", Number(SIGNED), "From steady to easily upset."),
]];

const MOOD: Keys = &[&[
    optional("pleasure", Number(SIGNED), "From miserable to glad."),
    optional("arousal", Number(SIGNED), "From drowsy to excited."),
    optional("dominance", Number(SIGNED), "From helpless to in control."),
]];

pub const WALL: Keys = &[&[
    required("from", Vector, "One end. A wall has no top, so y is ignored."),
    required("to", Vector, "The other end."),
]];

pub const AREA: Keys = &[&[
    required("center", Vector, "The middle of the ball."),
    required("radius", Number(RADIUS), "In metres."),
    optional("falloff", Number(UNIT), "The share of the effect that is lost at the edge; 0 by default."),
]];

const FOR: &[Key] =
    &[optional("npc", Text, "An NPC or a group. It may be left out if the cast has one NPC.")];
const FOR_ONE: &[Key] = &[optional("npc", Text, "An NPC. It may be left out if the cast has only one.")];
const IN_AREA: &[Key] = &[optional("area", Table(AREA), "Every NPC in this ball, in place of npc.")];
const DOER: &[Key] = &[
    optional("by", Text, "Who does it; nobody by default."),
    optional("scale", Number(SCALE), "How strongly; 1 by default."),
];
const VICTIM: &[Key] = &[optional("victim", Text, "To whom it is done.")];
const SOURCE: Shape = Either(&[Text, Vector]);
const FELT: &[Key] = &[
    required("intensity", Number(UNIT), "How strongly."),
    optional("source", SOURCE, "A name or a position."),
];

/// Each kind of step but `expect`. Its first key marks it. A kind that takes another's mark as a key
/// stands before that one.
pub const STEPS: &[Keys] = &[
    &[&[required("wait", Duration(MAX_WAITED_SECONDS), "Plays so long, frame by frame.")]],
    &[&[required("skip", LONG_TIME, "Jumps ahead.")]],
    &[&[required("note", Text, "Labels this moment.")]],
    &[&[
        required("repeat", Count(REPEATS), "Takes the steps so many times."),
        required("steps", Shape::Steps, "What is repeated."),
    ]],
    &[&[required(
        "calendar_rate",
        Number(CALENDAR_RATE),
        "Seconds of the calendar for each that is played.",
    )]],
    &[&[
        required("move", Text, "Moves someone, or a group."),
        required("to", Vector, "Where to."),
        optional("seconds", LONG_TIME, "How long the walk takes; no time by default."),
        optional("facing", Vector, "A direction; by default the way of the walk."),
    ]],
    &[&[required("leave", Text, "Makes someone or a group absent until the next move.")]],
    &[&[
        required("gossip", Text, "This NPC tells another of a deed."),
        required("to", Text, "The listener."),
        optional("about", Text, "Whose deed; anyone's by default."),
    ]],
    &[&[
        required("belief", ByName(&Number(SIGNED)), "Appraises a belief with these congruences, by goal."),
        optional("likelihood", Number(UNIT), "1 by default."),
        optional("incremental", Flag, "Whether it adds to each goal's likelihood."),
        optional("by", Text, "Who caused it."),
        optional("owner", Text, "The NPC whose goals it concerns; everyone by default."),
    ]],
    &[
        &[
            required(
                "deed",
                Text,
                "Reports an action: its victim suffers it, and those around see or hear it.",
            ),
            optional("at", Vector, "Where it is done; by default where the doer is."),
        ],
        DOER,
        VICTIM,
    ],
    &[&[
        required("disguise", Text, "Makes the senses take someone for another."),
        required("as", Text, "The alias, or nobody. Their own name takes the disguise off."),
    ]],
    &[&[
        required("reveal", Text, "Tells who is behind this alias, or behind deeds by nobody."),
        required("culprit", Text, "Who did them."),
        optional("action", Text, "Only deeds of this action."),
        optional("victim", Text, "Only deeds to this victim."),
        optional("npc", Text, "The NPC or the group that is told; everyone by default."),
    ]],
    &[&[
        required("forgive", Text, "Forgives what someone has done by one action."),
        required("action", Text, "That action."),
        optional("share", Number(UNIT), "How much of it; 1 by default."),
        optional("npc", Text, "The NPC or the group that forgives; everyone by default."),
        optional("faction", Text, "The faction that forgives, in place of npc."),
    ]],
    &[&[required("standing", Number(SIGNED), "Sets a faction's standing outright.")], STANDING],
    &[&[required("action", Text, "Does an action to the NPC.")], FOR, IN_AREA, DOER],
    &[&[required("witness", Text, "Has the NPC see an action done to another.")], FOR, IN_AREA, DOER, VICTIM],
    &[&[required("hear", Text, "Tells the NPC of an action done to another.")], FOR, DOER, VICTIM],
    &[&[required("feel", Word(all::<Emotion>), "Raises an emotion once.")], FOR, IN_AREA, FELT],
    &[&[required("sustain", Word(all::<Emotion>), "Holds an emotion, until a sustain of 0.")], FOR, FELT],
    &[
        &[
            required("perceive", SOURCE, "Gives the NPC's attention to a name or a position."),
            optional("mood", Number(SIGNED), "How pleasant it is; 0 by default."),
            optional("magnitude", Number(UNIT), "How strong it is; 0 by default."),
        ],
        FOR,
    ],
    &[&[required("meet", Text, "Has the NPC recall someone.")], FOR],
    &[&[required("forget", Text, "Erases what the NPC remembers of someone.")], FOR],
    &[&[required("coping", Number(UNIT), "Sets how well the NPC can cope.")], FOR],
    &[
        &[
            required("condition", Text, "Sets one of the config's conditions."),
            optional("strength", Number(UNIT), "1 by default. 0 ends it."),
            optional("about", Text, "Whom it is about."),
        ],
        FOR,
    ],
    &[
        &[
            required("start_tree", Text, "Starts a tree in place of the running one."),
            optional("partner", Text, "Whom it deals with; by default the present partner."),
        ],
        FOR,
    ],
    &[&[required("stop_tree", True, "Stops the NPC's tree.")], FOR],
    &[&[required("partner", Text, "Changes the partner, and leaves the tree running.")], FOR],
    &[&[required("set", ByName(&Either(&[Flag, AnyNumber])), "Writes to the blackboard.")], FOR],
    &[
        &[required("choose", Either(&[Text, Count(1..=u32::MAX)]), "Answers by number, key or text.")],
        FOR_ONE,
    ],
    &[
        &[
            required("report", Text, "Ends this running task."),
            optional("succeeded", Flag, "True by default."),
        ],
        FOR_ONE,
    ],
    &[
        &[required("why", Either(&[True, Count(1..=TRACE_LENGTH as u32)]), "Prints the trace, or its end.")],
        FOR_ONE,
    ],
    &[&[required("memories", True, "Lists the NPC's memories, strongest first.")], FOR_ONE],
    &[
        &[
            required("describe", Either(&[True, Text]), "Describes the NPC, or what it thinks of someone."),
            optional("format", Word(all::<Format>), "Sentences by default."),
            optional("max_bytes", Count(DESCRIPTION_BYTES), "The least important parts are left out to fit."),
        ],
        FOR_ONE,
    ],
];

const STANDING: &[Key] =
    &[required("faction", Text, "Whose standing."), required("toward", Text, "Toward whom.")];
const TOWARD: &[Key] = &[required("toward", Text, "Toward whom.")];
const ABOUT: &[Key] = &[optional("toward", Text, "Whom it must be about.")];
const AMONG: &[Key] = &[optional(
    "count",
    Either(&[HEADS, Table(COUNT)]),
    "Of how many in the group it must hold; all by default.",
)];
const HEADS: Shape = Count(0..=MAX_GROUP_MEMBERS as u32);
pub const COUNT: Keys =
    &[&[optional("at_least", HEADS, "The fewest members."), optional("at_most", HEADS, "The most members.")]];

const UNIT_BOUNDS: &[Key] = &bounds(0.0);
const SIGNED_BOUNDS: &[Key] = &bounds(-1.0);

const fn bounds(least: f32) -> [Key; 4] {
    [
        optional("at_least", Number(least..=1.0), "The number must be this or more."),
        optional("at_most", Number(least..=1.0), "The number must be this or less."),
        optional("above", Number(least..=1.0), "The number must be more than this."),
        optional("below", Number(least..=1.0), "The number must be less than this."),
    ]
}

const fn word(words: Words) -> [Key; 2] {
    [
        optional("is", Shape::Words(words), "It must be this, or one of these."),
        optional("is_not", Shape::Words(words), "It must be none of these."),
    ]
}

const fn expect(measure: &'static str, about: &'static str) -> [Key; 1] {
    [required("expect", Exactly(measure), about)]
}

/// Each kind of `expect` step. The value of its first key marks it.
pub const EXPECTATIONS: &[Keys] = &[
    &[
        &expect("feeling", "The feeling and its magnitude."),
        &word(all::<Label>),
        ABOUT,
        UNIT_BOUNDS,
        FOR,
        AMONG,
    ],
    &[&expect("cause", "The kind of event behind the feeling."), &word(causes), ABOUT, FOR, AMONG],
    &[
        &expect("emotion", "One emotion's intensity."),
        &[required("name", Word(all::<Emotion>), "Which emotion.")],
        UNIT_BOUNDS,
        FOR,
        AMONG,
    ],
    &[&expect("mood", "The mood's name."), &word(moods), FOR, AMONG],
    &[&expect("pleasure", "The mood's pleasure."), SIGNED_BOUNDS, FOR, AMONG],
    &[&expect("arousal", "The mood's arousal."), SIGNED_BOUNDS, FOR, AMONG],
    &[&expect("dominance", "The mood's dominance."), SIGNED_BOUNDS, FOR, AMONG],
    &[
        &expect("attitude", "The attitude and its band."),
        TOWARD,
        &word(all::<Band>),
        SIGNED_BOUNDS,
        FOR,
        AMONG,
    ],
    &[&expect("trust", "The trust in someone."), TOWARD, SIGNED_BOUNDS, FOR, AMONG],
    &[&expect("fear", "The lasting fear of someone."), TOWARD, UNIT_BOUNDS, FOR, AMONG],
    &[&expect("familiarity", "How well someone is known."), TOWARD, UNIT_BOUNDS, FOR, AMONG],
    &[&expect("morale", "1 if the NPC would stand firm, and 0 if cowed."), UNIT_BOUNDS, FOR, AMONG],
    &[
        &expect("condition", "One condition's strength."),
        &[required("name", Text, "Which condition.")],
        UNIT_BOUNDS,
        FOR,
        AMONG,
    ],
    &[&expect("standing", "A faction's standing."), STANDING, SIGNED_BOUNDS],
    &[
        &expect("steering", "The intent and its urgency."),
        &word(all::<Intent>),
        ABOUT,
        UNIT_BOUNDS,
        FOR,
        AMONG,
    ],
    &[
        &expect("memory", "How the strongest memory that fits was learnt, and its strength."),
        &[
            optional("by", Text, "Only deeds by this doer, or by nobody."),
            optional("action", Text, "Only deeds of this action."),
            optional("victim", Text, "Only deeds to this victim, or to nobody."),
        ],
        &word(origins),
        UNIT_BOUNDS,
        FOR,
        AMONG,
    ],
];
