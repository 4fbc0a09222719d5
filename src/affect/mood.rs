//! Mood as a point in PAD space: Belle et al., sections IV.C and IV.D.

use super::emotion::Emotions;
use crate::math::{HalfLife, Real, Vec3};
use crate::names::named_enum;

named_enum! {
    /// Belle et al., table 1. Bits 0, 1 and 2 are set for negative dominance, arousal and pleasure.
    Octant, "octant" {
        Exuberant = "exuberant", Dependent = "dependent", Relaxed = "relaxed", Docile = "docile",
        Hostile = "hostile", Anxious = "anxious", Disdainful = "disdainful", Bored = "bored",
    }
}

named_enum! {
    Strength, "strength" {
        Neutral = "neutral", Slight = "slight", Moderate = "moderate", Full = "full",
    }
}

named_enum! {
    /// Whose mean the mood moves toward.
    #[derive(Default)]
    Center, "center" {
        /// The event's own emotions.
        #[default]
        Event = "event",
        /// Every active emotion, as in the paper.
        All = "all",
    }
}

/// The lengths at which a mood becomes slight, moderate and full.
const STRENGTH_BOUNDS: [f32; 3] = [0.01, 0.5, 1.0];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoodParams {
    pub half_life: HalfLife,
    /// How far an event of intensity 1 moves the mood.
    pub gain: f32,
    pub center: Center,
}

impl Octant {
    /// Zero counts as positive.
    pub fn of(point: Vec3) -> Self {
        let number = point.to_array().into_iter().fold(0, |bits, value| bits * 2 + usize::from(value < 0.0));
        <Self as crate::names::Named>::ALL[number]
    }
}

/// What a mood is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoodName {
    pub octant: Octant,
    pub strength: Strength,
}

impl MoodName {
    pub fn of(mood: Vec3) -> Self {
        let length = mood.length();
        let [slight, moderate, full] = STRENGTH_BOUNDS;
        let strength = match length {
            _ if length < slight => Strength::Neutral,
            _ if length <= moderate => Strength::Slight,
            _ if length <= full => Strength::Moderate,
            _ => Strength::Full,
        };
        Self { octant: Octant::of(mood), strength }
    }

    /// Whether a game would tell the two apart. The octant of a neutral mood means nothing.
    pub fn differs_from(self, other: Self) -> bool {
        self != other && (self.strength, other.strength) != (Strength::Neutral, Strength::Neutral)
    }
}

pub fn is_negative(mood: Vec3) -> bool {
    mood.x <= -0.01
}

/// The mood after one event: pushed deeper into its octant by a center that lies behind it, and
/// otherwise pulled toward the center.
pub fn moved(mood: Vec3, center: Vec3, event: &Emotions, gain: f32) -> Vec3 {
    let step = gain * event.strongest().map_or(0.0, |(_, intensity)| intensity);
    let pushes = Octant::of(center) == Octant::of(mood) && center.length() <= mood.length();
    let mut next = if pushes { mood + center * step } else { mood + (center - mood) * step.at_most(1.0) };

    let pleasant = event.active().any(|(emotion, _)| emotion.is_pleasant());
    let unpleasant = event.active().any(|(emotion, _)| emotion.is_unpleasant());
    match (pleasant, unpleasant) {
        (true, false) => next.x = next.x.at_least(mood.x),
        (false, true) => next.x = next.x.at_most(mood.x),
        _ => {}
    }
    next.within(-1.0, 1.0)
}

/// A time for which a mood that is returning to `default` is sure to keep its name: the distance to
/// each boundary that it may yet reach, at its present speed, which only falls.
pub(super) fn seconds_unchanged(mood: Vec3, default: Vec3, half_life: HalfLife) -> Option<f64> {
    let offset = mood - default;
    let planes = mood.to_array().map(f32::abs).into_iter().zip(offset.to_array().map(f32::abs));
    let spheres = STRENGTH_BOUNDS.map(|bound| ((mood.length() - bound).abs(), offset.length()));
    let reachable = planes.chain(spheres).filter(|&(gap, travel)| travel > 0.0 && gap <= travel + 1e-6);
    let share = reachable.map(|(gap, travel)| gap / travel).reduce(f32::min)?;
    let rate = f64::from(half_life.halvings_per_second()) * std::f64::consts::LN_2;
    (rate > 0.0).then(|| f64::from(share) / rate)
}
