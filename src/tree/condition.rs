//! What a tree can ask about its NPC.

use super::host::Host;
use crate::affect::{Emotion, MoodName, Octant, Strength, is_negative};
use crate::cube::Label;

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
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Magnitude,
    /// Pleasure (0), arousal (1) or dominance (2).
    Mood(usize),
    /// Toward the partner.
    Attitude,
    Emotion(Emotion),
    Blackboard(String),
}

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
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
            Self::Within(quantity, bounds) => (bounds.low..=bounds.high).contains(&quantity.read(host)),
        }
    }
}

impl Quantity {
    fn read(&self, host: &impl Host) -> f64 {
        match self {
            Self::Magnitude => host.feeling().1.into(),
            Self::Mood(axis) => host.mood().to_array()[*axis].into(),
            Self::Attitude => host.attitude().into(),
            Self::Emotion(emotion) => host.emotion(*emotion).into(),
            Self::Blackboard(name) => host.blackboard(name),
        }
    }
}
