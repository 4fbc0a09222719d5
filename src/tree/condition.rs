//! What a tree can ask about its NPC.

use super::host::{Host, Recollection};
use crate::affect::{Emotion, MoodName, Octant, Strength, is_negative};
use crate::cube::Label;
use crate::memory::Origin;
use crate::names::named_enum;

named_enum! {
    /// Whom a feeling is toward.
    Toward, "target" {
        Partner = "partner", Other = "other", Nobody = "nobody",
    }
}

named_enum! {
    /// Whom a remembered deed was done to.
    Victim, "victim" {
        Itself = "self", Other = "other",
    }
}

named_enum! {
    StancePart, "part of a stance" {
        Liking = "liking", Trust = "trust", Fear = "fear", Familiarity = "familiarity",
    }
}

/// Holds when all its tests do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(pub Vec<Test>);

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// Whether the mood is negative. Any other is positive.
    NegativeMood(bool),
    /// A neutral mood is in no octant.
    Octant(Vec<Octant>),
    Strength(Vec<Strength>),
    /// One of these labels, or a stronger one of its family.
    Feeling(Vec<Label>),
    Within(Quantity, Bounds),
    /// Whether a value on the blackboard is other than 0.
    Flag(String, bool),
    Toward(Vec<Toward>),
    /// Some memory of the partner passes the filter.
    Remembers(Box<MemoryFilter>),
    /// The NPC is in one of the factions at these positions in the config.
    Faction(Vec<usize>),
    PartnerFaction(Vec<usize>),
    Not(Condition),
}

/// An empty list or an absent value lets every memory pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryFilter {
    /// Positions in the config.
    pub actions: Vec<usize>,
    pub origins: Vec<Origin>,
    pub victim: Option<Victim>,
    pub strength: Option<Bounds>,
    pub times: Option<Bounds>,
    /// On the calendar.
    pub within_seconds: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Magnitude,
    /// Pleasure (0), arousal (1) or dominance (2).
    Mood(usize),
    /// Toward the partner.
    Stance(StancePart),
    /// The standing toward the partner of the faction at this position in the config, or of the NPC's own.
    Standing(Option<usize>),
    /// The strength of the lasting condition at this position in the config.
    Condition(usize),
    Morale,
    Emotion(Emotion),
    Blackboard(String),
}

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    fn contain(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

impl MemoryFilter {
    fn passes(&self, memory: &Recollection) -> bool {
        (self.actions.is_empty() || is_among(memory.action, &self.actions))
            && (self.origins.is_empty() || self.origins.contains(&memory.origin))
            && self.victim.is_none_or(|victim| (victim == Victim::Itself) == memory.was_done_to_npc)
            && self.strength.is_none_or(|bounds| bounds.contain(memory.strength.into()))
            && self.times.is_none_or(|bounds| bounds.contain(memory.times.into()))
            && self.within_seconds.is_none_or(|seconds| memory.age_seconds <= seconds.into())
    }
}

fn is_among(position: Option<usize>, positions: &[usize]) -> bool {
    position.is_some_and(|position| positions.contains(&position))
}

impl Condition {
    pub fn holds(&self, host: &impl Host) -> bool {
        self.0.iter().all(|test| test.holds(host))
    }
}

impl Test {
    fn holds(&self, host: &impl Host) -> bool {
        match self {
            Self::NegativeMood(negative) => is_negative(host.mood()) == *negative,
            Self::Octant(octants) => {
                let name = MoodName::of(host.mood());
                name.strength != Strength::Neutral && octants.contains(&name.octant)
            }
            Self::Strength(strengths) => strengths.contains(&MoodName::of(host.mood()).strength),
            Self::Feeling(labels) => {
                let (felt, _) = host.feeling();
                labels.iter().any(|label| label.family() == felt.family() && label.level() <= felt.level())
            }
            Self::Flag(name, set) => (host.blackboard(name) != 0.0) == *set,
            Self::Within(quantity, bounds) => bounds.contain(quantity.read(host)),
            Self::Toward(targets) => targets.contains(&host.toward()),
            Self::Remembers(filter) => host.memories_of_partner().any(|memory| filter.passes(&memory)),
            Self::Faction(factions) => is_among(host.faction(), factions),
            Self::PartnerFaction(factions) => is_among(host.partner_faction(), factions),
            Self::Not(condition) => !condition.holds(host),
        }
    }
}

impl Quantity {
    fn read(&self, host: &impl Host) -> f64 {
        match self {
            Self::Magnitude => host.feeling().1.into(),
            Self::Mood(axis) => host.mood().to_array()[*axis].into(),
            Self::Stance(StancePart::Liking) => host.stance().liking.into(),
            Self::Stance(StancePart::Trust) => host.stance().trust.into(),
            Self::Stance(StancePart::Fear) => host.stance().fear.into(),
            Self::Stance(StancePart::Familiarity) => host.stance().familiarity.into(),
            Self::Standing(faction) => {
                faction.or_else(|| host.faction()).map_or(0.0, |faction| host.standing(faction).into())
            }
            Self::Condition(condition) => host.condition(*condition).into(),
            Self::Morale => host.morale().into(),
            Self::Emotion(emotion) => host.emotion(*emotion).into(),
            Self::Blackboard(name) => host.blackboard(name),
        }
    }
}
