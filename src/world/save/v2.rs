//! Version 2 of the save format: the sections of a world and of an NPC.
//!
//! To save something new, add a section with an unused tag. A released section keeps its tag, its type and
//! its default for ever, and a retired tag is not used again.

use serde::{Deserialize, Serialize};

use super::bulk::Bulk;
use super::sections::{List, Records, sections};
pub use super::v1::{
    Actor, Archetype, Carrier, Feeling, Goal, Habit, Memory, Open, Request, Signal, Source, Told, TreeEvent,
};
use super::values::*;
use crate::affect::Emotion;
use crate::cube::Label;
use crate::memory::Band;
use crate::words::CauseKind;
use crate::world::storage::Output;
use crate::world::{Id, TreeState};

sections! {
    /// The contents of a world's save.
    pub struct World<'a> {
        1 => seed: u64,
        /// How many numbers the generator has given.
        2 => draws: u64,
        3 => time: Within<0, LONGEST_TIME, f64>,
        4 => calendar: Within<0, LONGEST_DATE, f64>,
        5 => calendar_rate: Within<0, 1_000_000> = Within(1.0),
        6 => expression_scale: Unit = Within(1.0),
        7 => last_ticket: u64,
        8 => archetypes: List<Archetype<'a>>,
        9 => actors: List<Actor>,
        /// In the order of their slots, which are all the slots that are not free.
        10 => npcs: Records<'a, Npc<'a>>,
        /// The last slot in this list is the next to be used.
        11 => free_slots: List<u32>,
        /// The factions that the game has set for ids that have no NPC.
        12 => members: List<(Id, Name<'a>)>,
        13 => faction_likings: List<(Name<'a>, Name<'a>, Signed)>,
        14 => contagion: Option<ContagionRound>,
        15 => carriers: List<Carrier>,
        16 => tree_events: List<TreeEvent<'a>>,
        /// The slots of the NPCs whose feeling or mood may have changed since the game was told, in order.
        17 => change_queue: List<u32>,
        /// No handle from before the save has a higher stamp.
        18 => last_stamp: u64,
        /// The goals that nobody has and that were used last.
        19 => goal_names: List<Name<'a>>,
        /// The ids that have no NPC, and that the game has put in no faction.
        20 => without_faction: List<Id>,
        /// One for each of `archetypes`, or none in a save of the first release.
        21 => fading_rules: List<FadingRules>,
        /// The members of factions that were destroyed most recently, oldest first.
        22 => departed: List<(Id, Name<'a>)>,
        23 => names: List<(Id, Text<'a>)>,
        /// Each actor in disguise, and its alias.
        24 => disguises: List<(Id, Id)>,
        /// The parts of factions' standings that the game has set.
        25 => standings: List<(Name<'a>, Id, Signed)>,
        26 => known_deeds: List<KnownDeed<'a>>,
        /// With no faction, what everyone has forgiven.
        27 => pardons: List<(Option<Name<'a>>, Pardon<'a>)>,
        28 => last_sight_ticket: u64,
        /// The lines of sight that the game has yet to answer.
        29 => sight_lines: List<SightLine<'a>>,
        /// The standings whose change some members have yet to check, and when each changed.
        30 => changed_standings: List<(Name<'a>, Id, Time)>,
    }
}

sections! {
    /// The contents of one NPC's save.
    pub struct LoneNpc<'a> {
        1 => time: Time,
        2 => calendar: Date,
        3 => world_expression_scale: Unit = Within(1.0),
        4 => archetype: Option<Archetype<'a>>,
        5 => npc: Npc<'a>,
        6 => fading_rules: Option<FadingRules>,
    }
}

sections! {
    /// One NPC, alone or in a world.
    pub struct Npc<'a> {
        1 => id: Id,
        2 => faction: Option<Name<'a>>,
        /// Openness, conscientiousness, extraversion, agreeableness and neuroticism.
        3 => personality: [Signed; 5],
        4 => susceptibility: Within<0, 4> = Within(1.0),
        /// The time at which `mood_offset` and `emotions` had their values.
        5 => affect_since: Time,
        /// The mood less the personality's default mood.
        6 => mood_offset: Triple<-2, 2>,
        7 => emotions: List<(Tag<Emotion>, Unit)>,
        8 => feeling: Feeling = NO_FEELING,
        9 => position: Option<Position>,
        /// The x and z of the way that the body faces.
        10 => forward: [Within<-1000, 1000>; 2] = [Within(0.0), Within(1.0)],
        11 => movement: Triple<-1000, 1000>,
        12 => perception: Perception = NO_PERCEPTION,
        /// The outputs that are not 0.
        13 => outputs: List<OutputValue>,
        14 => tremble_phase: Unit,
        15 => expression_scale: Unit = Within(1.0),
        16 => frozen: bool,
        17 => frozen_pleasure: Signed,
        18 => memories: Bulk<'a, Memory<Name<'a>>>,
        19 => habits: Bulk<'a, Habit<Name<'a>>>,
        20 => likings: List<(Id, Signed)>,
        21 => goals: List<Goal<'a>>,
        22 => tree: Option<TreeRun<'a>>,
        /// From the running leaf to the root: each node's running child, and its rounds or its deadline.
        23 => tree_path: List<(u32, Time)>,
        24 => open_request: Option<Open<'a>>,
        /// When each cooldown ends, by its node's name.
        25 => cooldowns: List<(Text<'a>, Time)>,
        26 => blackboard: List<(Name<'a>, Finite)>,
        /// In a world's save, an index into its `archetypes`.
        27 => archetype: u32,
        /// In a world's save, the stamp in the NPC's handle.
        28 => stamp: u64,
        /// In a world's save, what the game was last told of the NPC.
        29 => told: Option<Told>,
        /// As of `affect_since`: the share of the coping that is worn away, and how long the lead is held.
        30 => strain: Unit,
        31 => lead_hold_seconds: Within<0, 600>,
        /// How much fear the source of the feeling has kept up since it last left a mark.
        32 => dread: Within<0, 4>,
        33 => coping: Unit = Within(1.0),
        /// For those of `memories` that have any.
        34 => memory_details: Bulk<'a, MemoryDetail>,
        35 => relationships: Bulk<'a, Relationship>,
        36 => conditions: List<Condition<'a>>,
        /// Whom it has noticed: a place in its list, the actor, and when that was last seen.
        37 => noticed: List<(u8, Id, Time)>,
        38 => glance_ends: Option<Time>,
        39 => next_glance: Option<Time>,
        40 => pardons: List<Pardon<'a>>,
        41 => feeling_cause: Option<FeelingCause<'a>>,
        /// The bands of attitudes that the game was last told of.
        42 => bands: List<(Id, Tag<Band>)>,
        /// The trees under `tree`, from the bottom up.
        50 => suspended_trees: List<SuspendedTree<'a>>,
        /// A bit for each choice that the open dialogue has not offered.
        51 => hidden_choices: u64,
        /// The child that ran last, for each node that does not repeat, by its name.
        52 => last_drawn: List<(Text<'a>, u32)>,
        /// In a world's save, the slot that the NPC's handle names, if the NPC has moved from it.
        53 => first_slot: Option<u32>,
        /// Whether steps pass it over.
        54 => at_rest: bool,
    }
}

const NO_FEELING: Feeling = Feeling {
    since: Within(0.0),
    chemistry: [Within(0.0); 3],
    lead: None,
    lead_level: Within(0.0),
    label: Tag(Label::Neutral),
    valence: Within(0.0),
    magnitude: Within(0.0),
    source: Source::None,
};

const NO_PERCEPTION: Perception =
    Perception { mood: Within(0.0), magnitude: Within(0.0), leads: false, source: Source::None };

/// An archetype's rules for what fades, beside those in [`Archetype`].
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct FadingRules {
    /// By family.
    pub durations: [Within<0, 1000>; 7],
    pub gravity: Within<0, 2>,
    /// Of the strain, the bond, what is recent in a relationship, and the lasting fear.
    pub halvings_per_second: [Within<0, 100>; 4],
}

#[derive(Serialize, Deserialize)]
pub struct MemoryDetail {
    /// An index into the NPC's memories.
    pub memory: u32,
    pub stated_gravity: Within<0, 10>,
    pub stated_seconds: Within<0, 1_000_000_000_000>,
    pub persistence: Within<0, 8>,
}

#[derive(Serialize, Deserialize)]
pub struct Relationship {
    pub actor: Id,
    pub since: Date,
    pub bond: Within<-2, 1>,
    pub fear: Unit,
    pub familiarity: Unit,
    /// The greatest recent kindness, slight and contact.
    pub recent: [Unit; 3],
    /// Of the memories that were dropped: the sum of the good, the best, and the sum of the bad.
    pub lost: [Unit; 3],
    /// The times in which the good and the bad of those fade to 37%.
    pub lost_seconds: [Within<0, 1_000_000_000_000_000>; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Condition<'a> {
    #[serde(borrow)]
    pub name: Name<'a>,
    pub since: Date,
    pub strength: Unit,
    pub halvings_per_second: Within<0, 100>,
    pub about: Id,
}

/// A deed in a faction's standing toward its doer.
#[derive(Serialize, Deserialize)]
pub struct KnownDeed<'a> {
    #[serde(borrow)]
    pub faction: Name<'a>,
    pub actor: Id,
    pub action: Name<'a>,
    pub victim: Id,
    pub regard: Signed,
    pub since: Date,
    /// The time in which it fades to 37%.
    pub seconds: Within<0, 1_000_000_000_000_000>,
}

#[derive(Serialize, Deserialize)]
pub struct Pardon<'a> {
    pub actor: Id,
    #[serde(borrow)]
    pub action: Name<'a>,
    pub date: Date,
    /// The share that is not forgiven.
    pub left: Unit,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct FeelingCause<'a> {
    pub kind: Tag<CauseKind>,
    pub emotion: Tag<Emotion>,
    pub actor: Id,
    #[serde(borrow)]
    pub action: Option<Name<'a>>,
    pub victim: Id,
}

#[derive(Serialize, Deserialize)]
pub struct SightLine<'a> {
    pub ticket: u64,
    /// The slot of the NPC that looks.
    pub npc: u32,
    pub asked_at: Time,
    #[serde(borrow)]
    pub purpose: SightPurpose<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SightPurpose<'a> {
    Deed {
        #[serde(borrow)]
        action: Name<'a>,
        scale: Within<0, 4>,
        /// Who seemed to do it, who did, and the victim.
        people: [Id; 3],
        /// Of the doer, and of the sound.
        places: [Position; 2],
        vividness: Unit,
        volume: Unit,
    },
    Notice(Id),
    /// With the listener's slot.
    Gossip(u32),
}

/// The passive stimulus.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Perception {
    pub mood: Signed,
    pub magnitude: Unit,
    pub leads: bool,
    pub source: Source,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct TreeRun<'a> {
    #[serde(borrow)]
    pub name: Option<Name<'a>>,
    /// A hash of the tree as it was written. If that has changed, the run is aborted.
    pub fingerprint: u64,
    pub state: Tag<TreeState>,
    pub partner: Id,
}

#[derive(Serialize, Deserialize)]
pub struct SuspendedTree<'a, Path = Vec<(u32, Time)>> {
    #[serde(borrow)]
    pub name: Name<'a>,
    pub fingerprint: u64,
    pub partner: Id,
    /// As an NPC's `tree_path`. In both, a leaf that has yet to start has the child `u32::MAX`.
    pub path: Path,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ContagionRound {
    /// A hash of the config's rules for contagion. If those have changed, the round is dropped.
    pub fingerprint: u64,
    pub origin: Position,
    pub round_began: Time,
    pub next_round: Time,
    pub turn: u32,
}

/// One of a body's outputs, with a value in that output's range.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "(Tag<Output>, f32)")]
pub struct OutputValue(pub Tag<Output>, pub f32);

impl OutputValue {
    /// The outputs that a save lists: all but those that are exactly +0. An output is a product of numbers that
    /// may each be a hair out of range. If a load would refuse it for that, it is listed as the end of its range.
    pub fn list(values: impl IntoIterator<Item = (Output, f32)>) -> impl Iterator<Item = Self> {
        values.into_iter().filter(|(_, value)| value.to_bits() != 0).map(|(output, value)| {
            let (low, high) = output.range().into_inner();
            Self::try_from((Tag(output), value)).unwrap_or(Self(Tag(output), value.clamp(low, high)))
        })
    }
}

impl TryFrom<(Tag<Output>, f32)> for OutputValue {
    type Error = &'static str;

    fn try_from((output, value): (Tag<Output>, f32)) -> Result<Self, Self::Error> {
        let (low, high) = output.0.range().into_inner();
        let allowed = f64::from(low) * ROUNDING..=f64::from(high) * ROUNDING;
        if allowed.contains(&value.into()) { Ok(Self(output, value)) } else { Err("out of range") }
    }
}
