//! What a script can ask for.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::memory::Revelation;
use demeanor::words::Format;
use demeanor::world::{
    ActionHandle, Area, Belief, ConditionHandle, Deed, FactionHandle, GoalHandle, Source, TreeHandle,
};

use super::{Expectation, Party, Who, id};

pub enum Step {
    Wait(f64),
    Skip(f64),
    Note(String),
    Move {
        who: Party,
        to: Vec3,
        seconds: f64,
        facing: Option<Vec3>,
    },
    Leave(Party),
    Gossip {
        teller: Who,
        listener: Who,
        about: Option<Who>,
    },
    Belief(Belief, Vec<(GoalHandle, f32)>),
    CalendarRate(f32),
    Town(TownStep),
    Expect(Expectation),
    Order(Who, Order),
    /// For each member of a group.
    GroupOrder(Party, Order),
}

/// A step that reaches whoever is near, or everyone.
pub enum TownStep {
    Deed {
        act: Act,
        at: Option<Vec3>,
    },
    ActionInArea(Area, Act),
    WitnessInArea(Area, Act),
    FeelInArea(Area, Felt),
    Disguise {
        who: Who,
        alias: Option<Who>,
    },
    Reveal(Unmasking),
    /// With no faction, everyone forgives.
    Forgive(FactionHandle, Pardon),
    Standing {
        faction: FactionHandle,
        toward: Who,
        standing: f32,
    },
}

/// A step that is for one NPC.
pub enum Order {
    Action(Act),
    Witness(Act),
    Hear(Act),
    Feel(Felt),
    /// Held at every frame, until one of intensity 0.
    Sustain(Felt),
    Perceive {
        source: Cause,
        mood: f32,
        magnitude: f32,
    },
    Meet(Who),
    Forget(Who),
    Reveal(Unmasking),
    Forgive(Pardon),
    Coping(f32),
    Condition {
        condition: ConditionHandle,
        strength: f32,
        about: Option<Who>,
    },
    /// With no partner given, the NPC keeps the one it has.
    StartTree {
        tree: TreeHandle,
        partner: Option<Option<Who>>,
    },
    StopTree,
    Partner(Option<Who>),
    Set(Vec<(String, f64)>),
    Choose(Answer),
    Report {
        task: String,
        succeeded: bool,
    },
    /// The last so many lines of the trace.
    Why(usize),
    Memories,
    /// A `max_bytes` of 0 sets no limit.
    Describe {
        toward: Option<Who>,
        format: Format,
        max_bytes: u32,
    },
}

impl Order {
    /// Whether a group cannot be given it.
    pub fn is_for_one(&self) -> bool {
        matches!(
            self,
            Self::Choose(_) | Self::Report { .. } | Self::Why(_) | Self::Memories | Self::Describe { .. }
        )
    }
}

/// An action, with who does it and to whom.
#[derive(Clone, Copy)]
pub struct Act {
    pub action: ActionHandle,
    pub scale: f32,
    pub by: Option<Who>,
    pub victim: Option<Who>,
}

impl From<Act> for Deed {
    fn from(Act { action, scale, by, victim }: Act) -> Self {
        Self { action, scale, doer: Source::actor(id(by)), victim: id(victim) }
    }
}

/// Who is behind the deeds of an alias or of nobody: all, or those of one action or to one victim.
#[derive(Clone, Copy)]
pub struct Unmasking {
    pub alias: Option<Who>,
    pub culprit: Who,
    pub action: Option<ActionHandle>,
    pub victim: Option<Who>,
}

impl From<Unmasking> for Revelation {
    fn from(Unmasking { alias, culprit, action, victim }: Unmasking) -> Self {
        Self {
            alias: id(alias),
            culprit: culprit.id(),
            action: action.map_or(0, |action| action.0),
            victim: id(victim),
        }
    }
}

/// A share of what someone has done by one action.
#[derive(Clone, Copy)]
pub struct Pardon {
    pub who: Who,
    pub action: ActionHandle,
    pub share: f32,
}

#[derive(Clone, Copy)]
pub struct Felt {
    pub emotion: Emotion,
    pub intensity: f32,
    pub source: Cause,
}

#[derive(Clone, Copy)]
pub enum Cause {
    Nothing,
    Member(Who),
    Place(Vec3),
}

impl From<Cause> for Source {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Nothing => Self::NONE,
            Cause::Member(who) => Self::actor(who.id()),
            Cause::Place(position) => Self::at(position),
        }
    }
}

pub enum Answer {
    /// Counted from 1.
    Number(usize),
    /// A choice's key or text.
    Words(String),
}
