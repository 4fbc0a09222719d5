//! What a deed means to those it was not done to.

use super::MemoryParams;
use crate::affect::{Emotion, Emotions};
use crate::math::Real;

/// Accounts of one deed may be this many stepped seconds apart: a game need not tell everyone in one frame.
const SAME_DEED_SECONDS: f32 = 30.0;

/// How much an onlooker cares for a victim, from −1 to 1: its attitude, plus sympathy. The weaker the
/// attitude, the more the sympathy counts.
pub fn care(attitude: f32, params: &MemoryParams) -> f32 {
    attitude + params.sympathy * attitude.abs().complement()
}

/// The calendar seconds by which two accounts of one deed may differ.
pub fn same_deed_leeway(calendar_rate: f32) -> f64 {
    f64::from(SAME_DEED_SECONDS * calendar_rate.at_least(1.0))
}

/// A deed as anyone would describe it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impression {
    /// Its strongest emotion, before any scaling.
    pub nominal: f32,
    /// The game's scale on it.
    pub scale: f32,
    /// What its victim feels toward the doer: below 0 for a harm, above 0 for a kindness.
    pub favour: f32,
    /// 0..1: what time and retelling have left of it.
    pub vividness: f32,
}

/// What an onlooker feels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reaction {
    pub toward_victim: Emotion,
    pub toward_doer: Emotion,
    pub intensity: f32,
}

impl Impression {
    /// Of a deed that raises these emotions in its victim.
    pub fn of(emotions: &Emotions, scale: f32) -> Self {
        Self {
            nominal: emotions.strongest().map_or(0.0, |(_, intensity)| intensity),
            scale,
            favour: emotions
                .most_memorable()
                .map_or(0.0, |(emotion, intensity)| emotion.regard() * intensity),
            vividness: 1.0,
        }
    }

    /// 0..1: how striking it is.
    pub fn force(&self) -> f32 {
        (self.favour.abs() * self.scale).min(1.0) * self.vividness
    }

    /// The reaction of someone who cares for the victim this much, from −1 to 1.
    pub fn reaction(&self, care: f32) -> Reaction {
        let (toward_victim, toward_doer) = match (self.favour > 0.0, care > 0.0) {
            (true, true) => (Emotion::HappyFor, Emotion::Admiration),
            (true, false) => (Emotion::Resentment, Emotion::Disliking),
            (false, true) => (Emotion::Pity, Emotion::Reproach),
            (false, false) => (Emotion::Gloating, Emotion::Liking),
        };
        Reaction { toward_victim, toward_doer, intensity: self.force() * care.abs() }
    }
}

impl Reaction {
    pub fn emotions(&self) -> Emotions {
        let mut emotions = Emotions::only(self.toward_victim, self.intensity);
        emotions[self.toward_doer] = self.intensity;
        emotions
    }
}
