//! A face for each of a crowd, from an NPC's state alone.

use super::blinks::{BLINK_SECONDS, closure};
use super::expression::Faces;
use super::units::{ActionUnit, PlainFace};
use crate::acting::{Shown, variation};
use crate::affect::Emotions;
use crate::math::{Real, Vec3};

/// The time in which each character blinks once, at a random moment.
const BLINK_PERIOD_SECONDS: f64 = 4.0;

/// What a face with no rig is made from.
pub struct CrowdCue {
    pub id: u64,
    pub emotions: Emotions,
    pub seconds_since_change: f32,
    pub mood: Vec3,
    /// The expression scale times the expressiveness.
    pub gain: f32,
    /// The world's time, or none for an NPC that is frozen and does not blink.
    pub seconds: Option<f64>,
}

impl Faces {
    /// The strongest emotion, or the mood, with blinks. Nothing is remembered, so nothing is eased.
    #[inline]
    pub fn of_crowd(&self, cue: &CrowdCue) -> PlainFace {
        let shown = cue.emotions.strongest().map(|(emotion, intensity)| Shown {
            emotion,
            share: 1.0,
            intensity: (intensity * cue.gain).at_most(1.0),
            age: cue.seconds_since_change,
        });
        let mut pattern = self.wanted(shown.as_slice(), cue.mood, cue.gain, 1.0).pattern;

        if let Some(seconds) = cue.seconds.filter(|_| cue.gain > 0.0) {
            let closed = &mut pattern[ActionUnit::EyesClosed];
            *closed = closed.lerp(1.0, blink(cue.id, seconds));
        }
        PlainFace::of(&pattern.0)
    }
}

/// How far a character's lids are shut at a time.
#[inline]
fn blink(id: u64, seconds: f64) -> f32 {
    let periods = seconds / BLINK_PERIOD_SECONDS + f64::from(variation(id, u64::MAX));
    let period = periods as u64;
    let start = variation(id, period) * (BLINK_PERIOD_SECONDS as f32 - BLINK_SECONDS);
    closure(((periods - period as f64) * BLINK_PERIOD_SECONDS) as f32 - start)
}
