//! From emotions and a mood to the face that they ask for.

use super::units::{ActionUnit, Pattern};
use crate::acting::{ByFeeling, Numbers, Shown, smoothstep};
use crate::math::{Real, Vec3};
use crate::names::{Named, named_enum};

/// How long a peak takes to give way to the hold.
const RELEASE_SECONDS: f32 = 1.5;
/// An emotion starts to show at the first intensity, and follows its square root from the second.
const FAINT: (f32, f32) = (0.02, 0.15);
/// The units that open the mouth or bare the teeth. They relax sooner than the others.
const OPENING: [ActionUnit; 4] =
    [ActionUnit::UpperLipRaiser, ActionUnit::LowerLipDepressor, ActionUnit::LipsPart, ActionUnit::JawDrop];

/// What one feeling does to a face, its eyes and its breath, as a designer writes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FeelingFace {
    /// At the peak of an intensity of 1.
    pub pattern: Pattern,
    /// How long it takes to arrive.
    pub onset_seconds: f32,
    pub peak_seconds: f32,
    /// The share that stays after the peak.
    pub hold: f32,
    pub manner: Manner,
}

/// What a feeling does to the eyes and the breath. All 0 is calm.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// −1 avoids the other's eyes, and 1 stares.
    pub eye_contact: f32,
    /// 0..1: how much glances go downward.
    pub downcast: f32,
    /// −1..1, from the slowest to the fastest.
    pub blink_rate: f32,
    pub breath_rate: f32,
    /// −1..1, from shallow to deep.
    pub breath_depth: f32,
}
crate::acting::easing::numbers!(Manner { eye_contact, downcast, blink_rate, breath_rate, breath_depth });

named_enum! {
    /// A direction in which a mood shows on a resting face.
    MoodHint, "mood" {
        Pleasant = "pleasant",
        /// Unpleasant and dominant.
        Hostile = "hostile",
        /// Unpleasant and submissive.
        Troubled = "troubled",
        Alert = "alert",
        Drowsy = "drowsy",
    }
}

/// The config's faces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faces {
    pub feelings: ByFeeling<FeelingFace>,
    /// For each [`MoodHint`], at a mood of 1 in its direction.
    pub moods: [Pattern; MoodHint::ALL.len()],
}

/// The face that is asked for in one frame, before it is eased.
pub struct Wanted {
    pub pattern: Pattern,
    pub manner: Manner,
    /// The onset time of the foremost emotion, while that is at its peak.
    pub onset_seconds: Option<f32>,
}

impl Faces {
    /// `gain` is the factor on the mood, which the intensities have had already. `tempo` stretches the peaks.
    #[inline]
    pub fn wanted(&self, shown: &[Shown], mood: Vec3, gain: f32, tempo: f32) -> Wanted {
        let (mut sum, mut most, mut manner, mut total) = (Pattern::ZERO, Pattern::ZERO, Manner::ZERO, 0.0);
        let mut onset_seconds = None;
        for (place, one) in shown.iter().enumerate() {
            let face = self.feelings.of(one.emotion);
            let past_peak = one.age - face.onset_seconds - face.peak_seconds * tempo;
            if place == 0 && past_peak < 0.0 {
                onset_seconds = Some(face.onset_seconds);
            }
            let level = 1.0.lerp(face.hold, smoothstep(past_peak.ramp(0.0, RELEASE_SECONDS)));
            // The root lets a mild feeling show.
            let strength = (1.08 * one.intensity.sqrt()).at_most(1.0) * one.intensity.ramp(FAINT.0, FAINT.1);
            let mut own = Pattern::ZERO.plus(face.pattern, strength * level);
            OPENING.into_iter().for_each(|unit| own[unit] *= level * level * (1.4 * strength).at_most(1.0));
            // Two equal emotions each show at 70%, and no unit goes further than either takes it.
            sum = sum.plus(own, one.share * (1.8 - 0.8 * one.share));
            most = most.zip(own, f32::at_least);
            manner = manner.plus(face.manner, one.share * one.intensity);
            total += one.share * strength;
        }
        let blend = sum.zip(most, f32::at_most);
        let pattern = self.with_mood(blend, mood, gain * (1.0 - 1.5 * total).at_least(0.0));
        Wanted { pattern: without_conflicts(pattern), manner, onset_seconds }
    }

    #[inline]
    fn with_mood(&self, mut pattern: Pattern, mood: Vec3, weight: f32) -> Pattern {
        let (unpleasant, dominant) = (-mood.x, mood.z.ramp(-0.2, 0.2));
        let hints = [mood.x, unpleasant * dominant, unpleasant * dominant.complement(), mood.y, -mood.y];
        for (hint, amount) in self.moods.iter().zip(hints.map(|amount| amount * weight)) {
            if amount > 1e-4 {
                pattern = pattern.plus(*hint, amount);
            }
        }
        Pattern(pattern.0.map(|value| value.at_most(1.0)))
    }
}

/// Weakens the units that pull against a stronger movement, which a mesh would show as a muddle.
#[inline]
fn without_conflicts(mut pattern: Pattern) -> Pattern {
    use ActionUnit::*;
    let unsmiling = pattern[LipCornerPuller].complement();
    let closed = (1.5 * pattern[LipsPart] + 2.0 * pattern[JawDrop]).at_most(1.0).complement();
    [LipCornerDepressor, LipStretcher].into_iter().for_each(|unit| pattern[unit] *= unsmiling);
    [LipPressor, ChinRaiser, LipSuck].into_iter().for_each(|unit| pattern[unit] *= closed);
    let total: f32 = pattern.wholes().iter().sum();
    if total > 1.0 {
        pattern.parts_mut().1.iter_mut().for_each(|whole| *whole /= total);
    }
    pattern
}
