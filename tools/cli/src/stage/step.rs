//! What a script can ask for.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::{ActionHandle, Belief, GoalHandle, Source, TreeHandle};

use super::Who;

pub enum Step {
    Wait(f64),
    Skip(f64),
    Note(String),
    Move { who: Who, to: Vec3, seconds: f64, facing: Option<Vec3> },
    Leave(Who),
    Gossip { teller: Who, listener: Who, about: Option<Who> },
    Belief(Belief, Vec<(GoalHandle, f32)>),
    Order(Who, Order),
}

/// A step that is for one NPC.
pub enum Order {
    Action {
        action: ActionHandle,
        scale: f32,
        by: Option<Who>,
    },
    Witness {
        action: ActionHandle,
        scale: f32,
        by: Option<Who>,
        victim: Option<Who>,
    },
    Feel(Felt),
    /// Held at every frame, until one of intensity 0.
    Sustain(Felt),
    Perceive {
        source: Cause,
        mood: f32,
        magnitude: f32,
    },
    Meet(Who),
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
