//! Version 1 of the save format: these fields, in this order, in postcard's encoding.
//!
//! It is apart from the world's own types so that those can change. Once released, these cannot: a
//! later version adds types of its own, and a conversion from these.

use serde::{Deserialize, Serialize};

use super::values::*;
use crate::affect::{Emotion, Octant, Strength};
use crate::cube::{Family, Label};
use crate::memory::Origin;
use crate::world::{Id, TreeState};

macro_rules! records {
    ($($item:item)+) => { $(#[derive(Serialize, Deserialize)] $item)+ };
}

records! {
    pub struct World {
        /// All that the state hash covers.
        pub state: State,
        pub news: News,
        /// The stamp in the handle of each of `state.npcs`.
        pub stamps: Vec<u64>,
        /// No handle from before the save has a higher one.
        pub last_stamp: u64,
        pub goal_names: Vec<Name>,
    }

    pub struct LoneNpc {
        pub time: Time,
        pub calendar: Date,
        pub world_expression_scale: Unit,
        pub archetype: Archetype,
        pub npc: Npc,
    }

    pub struct State {
        pub seed: u64,
        /// The numbers that the generator has given.
        pub draws: u64,
        pub time: Within<0, LONGEST_TIME, f64>,
        pub calendar: Within<0, LONGEST_DATE, f64>,
        pub calendar_rate: Within<0, 1_000_000>,
        pub expression_scale: Unit,
        pub last_ticket: u64,
        pub archetypes: Vec<Archetype>,
        pub actors: Vec<Actor>,
        pub npcs: Vec<Placed>,
        /// The last is the next to be used.
        pub free_slots: Vec<u32>,
        /// The factions of actors that are no NPC.
        pub members: Vec<(Id, Name)>,
        pub faction_likings: Vec<(Name, Name, Signed)>,
        pub contagion: Contagion,
    }

    /// The rules under which its NPCs' values were stored. With other rules, a load converts them.
    pub struct Archetype {
        pub name: Name,
        /// Of chemistry, emotions, mood and habituation.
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

    pub struct Placed {
        pub slot: u32,
        /// An index into `State::archetypes`.
        pub archetype: u32,
        pub npc: Npc,
    }

    pub struct Npc {
        pub id: Id,
        pub faction: Option<Name>,
        pub affect: Affect,
        pub feeling: Feeling,
        pub body: Body,
        pub memories: Vec<Memory>,
        pub habits: Vec<Habit>,
        pub likings: Vec<(Id, Signed)>,
        pub goals: Vec<Goal>,
        pub mind: Option<Box<Mind>>,
    }

    pub struct Affect {
        /// Openness, conscientiousness, extraversion, agreeableness and neuroticism.
        pub personality: [Signed; 5],
        pub susceptibility: Within<0, 4>,
        /// The next two are as of this time.
        pub since: Time,
        /// The mood less the personality's.
        pub mood_offset: Triple<-2, 2>,
        pub emotions: Vec<(Tag<Emotion>, Unit)>,
    }

    pub struct Feeling {
        /// The next three are as of this time.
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

    pub struct Memory {
        pub actor: Id,
        pub action: Option<Name>,
        pub victim: Id,
        pub victim_faction: Option<Name>,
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

    pub struct Habit {
        pub actor: Id,
        pub action: Name,
        pub suffered: bool,
        pub dullness: Unit,
        pub since: Date,
    }

    pub struct Goal {
        pub name: Name,
        pub utility: Signed,
        pub likelihood: Unit,
        pub maintenance: bool,
    }

    pub struct Mind {
        pub tree: Option<Name>,
        /// Of the tree as it was written. If that has changed, the run is aborted.
        pub fingerprint: u64,
        pub state: Tag<TreeState>,
        pub partner: Id,
        /// From the running leaf to the root: each node's running child, and its rounds or its deadline.
        pub path: Vec<(u32, Time)>,
        pub open: Option<Open>,
        /// By the node's name.
        pub cooldowns: Vec<(Text, Time)>,
        pub blackboard: Vec<(Name, Finite)>,
    }

    pub struct Open {
        pub ticket: u64,
        pub request: Request,
        pub answer: Option<u32>,
    }

    pub enum Request {
        Task(Text),
        Dialogue { choices: u32 },
    }

    pub struct Contagion {
        /// Of the config's rules. If those have changed, the round is dropped.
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
    pub struct News {
        pub tree_events: Vec<TreeEvent>,
        /// The slots of the NPCs that may have news of a feeling or a mood, in order.
        pub queue: Vec<u32>,
        /// For each of `state.npcs`.
        pub told: Vec<Told>,
    }

    pub struct Told {
        pub label: Tag<Label>,
        pub octant: Tag<Octant>,
        pub strength: Tag<Strength>,
        /// When the mood may next change its name.
        pub due: Option<Finite>,
    }

    pub struct TreeEvent {
        pub handle: u64,
        pub id: Id,
        pub tree: Name,
        pub partner: Id,
        pub signal: Signal,
    }

    pub enum Signal {
        Line { key: Text, text: Text },
        TaskStarted { ticket: u64, key: Text, argument: Finite },
        TaskAborted { ticket: u64, key: Text },
        DialogueStarted { ticket: u64, count: u32 },
        Choice { ticket: u64, index: u32, count: u32, key: Text, text: Text },
        DialogueAborted { ticket: u64 },
        TreeEnded(Tag<TreeState>),
    }
}

/// The columns that are saved as they stand.
macro_rules! body_values {
    ($($field:ident: $type:ty = $column:ident,)+) => {
        #[derive(Serialize, Deserialize)]
        pub struct BodyValues {
            $(pub $field: $type,)+
        }

        impl BodyValues {
            pub fn of(get: impl Fn(crate::world::storage::Column) -> f32) -> Self {
                Self { $($field: get(crate::world::storage::Column::$column).into(),)+ }
            }

            pub fn put(&self, mut set: impl FnMut(crate::world::storage::Column, f32)) {
                $(set(crate::world::storage::Column::$column, self.$field.0);)+
            }
        }
    };
}

body_values! {
    perceived_mood: Signed = PassiveMood,
    perceived_magnitude: Unit = PassiveMagnitude,
    perception_leads: Unit = PassiveLeads,
    speed_less_one: Within<-1, 100> = Speed,
    yaw_degrees: Within<-180, 180> = Yaw,
    pitch_degrees: Within<-90, 90> = Pitch,
    gaze_weight: Unit = GazeWeight,
    gaze_side: Signed = GazeSide,
    posture_mood: Within<-3, 3> = PostureMood,
    posture_magnitude: Unit = PostureMagnitude,
    tremble_degrees: Within<-90, 90> = Tremble,
    tremble_phase: Unit = Phase,
    expression_scale: Unit = Scale,
    frozen: Unit = Frozen,
}
