//! Version 1 of the save format: these fields, in this order, in postcard's encoding.
//!
//! This file is frozen: released saves hold these records. `upgrade.rs` turns them into version 2, which
//! keeps the smaller records as they are.

use serde::{Deserialize, Serialize};

use super::values::*;
use crate::affect::{Emotion, Octant, Strength};
use crate::cube::{Family, Label};
use crate::memory::Origin;
use crate::world::{Id, TreeState};

macro_rules! records {
    ($($item:item)+) => { $(#[derive(PartialEq, Serialize, Deserialize)] $item)+ };
}

records! {
    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct World<'a> {
        pub state: State<'a>,
        pub news: News<'a>,
        /// The stamp in the handle of each of `state.npcs`.
        pub stamps: Vec<u64>,
        /// No handle from before the save has a higher one.
        pub last_stamp: u64,
        pub goal_names: Vec<Name<'a>>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct LoneNpc<'a> {
        pub time: Time,
        pub calendar: Date,
        pub world_expression_scale: Unit,
        pub archetype: Archetype<'a>,
        pub npc: Npc<'a>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct State<'a> {
        pub seed: u64,
        /// The numbers that the generator has given.
        pub draws: u64,
        pub time: Within<0, LONGEST_TIME, f64>,
        pub calendar: Within<0, LONGEST_DATE, f64>,
        pub calendar_rate: Within<0, 1_000_000>,
        pub expression_scale: Unit,
        pub last_ticket: u64,
        pub archetypes: Vec<Archetype<'a>>,
        pub actors: Vec<Actor>,
        pub npcs: Vec<Placed<'a>>,
        /// The last slot in this list is the next to be used.
        pub free_slots: Vec<u32>,
        /// The factions of actors that are no NPC.
        pub members: Vec<(Id, Name<'a>)>,
        pub faction_likings: Vec<(Name<'a>, Name<'a>, Signed)>,
        pub contagion: Contagion,
    }

    /// The rules under which an archetype's NPCs' values were stored. With other rules, a load converts them.
    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Archetype<'a> {
        pub name: Name<'a>,
        /// How fast chemistry, emotions, mood and habituation fade.
        pub halvings_per_second: [Within<0, 100>; 4],
        pub intensify: Within<0, 4>,
        pub face_rules: bool,
        pub label_margin: Unit,
        pub short_term_seconds: Within<0, LONGEST_TIME>,
        pub long_term_seconds: Within<0, LONGEST_TIME>,
        pub long_term_intensity: Unit,
        pub long_term_repeats: u32,
        pub expression_scale: Unit,
        pub posture_mood_influence: Unit,
        pub tremble_turns: Within<0, 1, f64>,
        pub tremble_noise_cells: Within<0, 4096, f64>,
    }

    pub struct Actor {
        pub id: Id,
        pub position: Option<Position>,
        pub placed: bool,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Placed<'a> {
        pub slot: u32,
        /// An index into `State::archetypes`.
        pub archetype: u32,
        pub npc: Npc<'a>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Npc<'a> {
        pub id: Id,
        pub faction: Option<Name<'a>>,
        pub affect: Affect,
        pub feeling: Feeling,
        pub body: Body,
        pub memories: Vec<Memory<Name<'a>>>,
        pub habits: Vec<Habit<Name<'a>>>,
        pub likings: Vec<(Id, Signed)>,
        pub goals: Vec<Goal<'a>>,
        pub mind: Option<Box<Mind<'a>>>,
    }

    pub struct Affect {
        /// Openness, conscientiousness, extraversion, agreeableness and neuroticism.
        pub personality: [Signed; 5],
        pub susceptibility: Within<0, 4>,
        /// The time at which `mood_offset` and `emotions` had their values.
        pub since: Time,
        /// The mood less the personality's.
        pub mood_offset: Triple<-2, 2>,
        pub emotions: Vec<(Tag<Emotion>, Unit)>,
    }

    pub struct Feeling {
        /// The time at which `chemistry`, `lead` and `lead_level` had their values.
        pub since: Time,
        /// The levels less 0.5.
        pub chemistry: Triple<-1, 1>,
        pub lead: Option<Tag<Family>>,
        pub lead_level: Unit,
        pub label: Tag<Label>,
        pub valence: Signed,
        pub magnitude: Unit,
        pub source: Source,
    }

    #[derive(Clone, Copy)]
    pub enum Source {
        None,
        At(Position),
        Actor(Id),
    }

    pub struct Body {
        pub position: Option<Position>,
        pub forward: [Within<-1000, 1000>; 2],
        pub movement: Triple<-1000, 1000>,
        pub perceived: Source,
        pub values: BodyValues,
        pub frozen_pleasure: Signed,
    }

    pub struct BodyValues {
        pub perceived_mood: Signed,
        pub perceived_magnitude: Unit,
        pub perception_leads: Unit,
        pub speed_less_one: Within<-1, 100>,
        pub yaw_degrees: Within<-180, 180>,
        pub pitch_degrees: Within<-90, 90>,
        pub gaze_weight: Unit,
        pub gaze_side: Signed,
        pub posture_mood: Within<-3, 3>,
        pub posture_magnitude: Unit,
        pub tremble_degrees: Within<-90, 90>,
        pub tremble_phase: Unit,
        pub expression_scale: Unit,
        pub frozen: Unit,
    }

    /// `N` is a [`Name`], or another form of one with the same encoding.
    pub struct Memory<N> {
        pub actor: Id,
        pub action: Option<N>,
        pub victim: Id,
        pub victim_faction: Option<N>,
        pub origin: Tag<Origin>,
        pub emotion: Tag<Emotion>,
        /// `strength` and `vividness` are as of this date.
        pub since: Date,
        pub strength: Unit,
        pub vividness: Unit,
        pub nominal: Unit,
        pub scale: Within<0, 4>,
        pub favour: Signed,
        pub happened_at: Date,
        pub latest_at: Date,
        pub recalled_at: Option<Time>,
        pub times: u32,
        pub retellings: u32,
    }

    pub struct Habit<N> {
        pub actor: Id,
        pub action: N,
        pub suffered: bool,
        pub dullness: Unit,
        pub since: Date,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Goal<'a> {
        pub name: Name<'a>,
        pub utility: Signed,
        pub likelihood: Unit,
        pub maintenance: bool,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Mind<'a> {
        pub tree: Option<Name<'a>>,
        /// A hash of the tree as it was written. If that has changed, the run is aborted.
        pub fingerprint: u64,
        pub state: Tag<TreeState>,
        pub partner: Id,
        /// From the running leaf to the root: each node's running child, and its rounds or its deadline.
        pub path: Vec<(u32, Time)>,
        pub open: Option<Open<'a>>,
        /// When each cooldown ends, by its node's name.
        pub cooldowns: Vec<(Text<'a>, Time)>,
        pub blackboard: Vec<(Name<'a>, Finite)>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct Open<'a> {
        pub ticket: u64,
        pub request: Request<'a>,
        pub answer: Option<u32>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub enum Request<'a> {
        Task(Text<'a>),
        Dialogue { choices: u32 },
    }

    pub struct Contagion {
        /// A hash of the config's rules for contagion. If those have changed, the round is dropped.
        pub fingerprint: u64,
        pub origin: Position,
        pub round_began: Time,
        pub next_round: Time,
        pub turn: u32,
        pub carriers: Vec<Carrier>,
    }

    pub struct Carrier {
        pub cell: [Within<-4_000_000, 4_000_000, i32>; 2],
        pub emotion: Tag<Emotion>,
        pub id: Id,
        pub intensity: Unit,
        pub position: Position,
        pub cause: Source,
    }

    /// What the game has yet to poll, and what it has been told.
    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct News<'a> {
        pub tree_events: Vec<TreeEvent<'a>>,
        /// The slots of the NPCs that may have news of a feeling or a mood, in order.
        pub queue: Vec<u32>,
        /// What the game was last told of each of `state.npcs`.
        pub told: Vec<Told>,
    }

    pub struct Told {
        pub label: Tag<Label>,
        pub octant: Tag<Octant>,
        pub strength: Tag<Strength>,
        /// When the mood may next change its name.
        pub due: Option<Finite>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub struct TreeEvent<'a> {
        pub handle: u64,
        pub id: Id,
        pub tree: Name<'a>,
        pub partner: Id,
        pub signal: Signal<'a>,
    }

    #[serde(bound(deserialize = "'de: 'a"))]
    pub enum Signal<'a> {
        Line { key: Text<'a>, text: Text<'a> },
        TaskStarted { ticket: u64, key: Text<'a>, argument: Finite },
        TaskAborted { ticket: u64, key: Text<'a> },
        DialogueStarted { ticket: u64, count: u32 },
        Choice { ticket: u64, index: u32, count: u32, key: Text<'a>, text: Text<'a> },
        DialogueAborted { ticket: u64 },
        TreeEnded(Tag<TreeState>),
    }
}
