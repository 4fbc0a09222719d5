//! Mood as a point in PAD space: Belle et al., sections IV.C and IV.D.

use super::emotion::{Emotion, Emotions, mean_point};
use crate::math::{HalfLife, Real, Vec3, nearest_integer};
use crate::names::{Named, named_enum};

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
        Self::ALL[point.octant() as usize]
    }
}

/// What a mood is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoodName {
    pub octant: Octant,
    pub strength: Strength,
}

impl MoodName {
    #[inline]
    pub fn of(mood: Vec3) -> Self {
        Self::from_lane(Self::number_of(mood))
    }

    /// The name of a mood as a number, at any vector width.
    #[inline(always)]
    pub fn number_of<R: Real>(mood: Vec3<R>) -> R {
        let (length, one, [slight, moderate, full]) = (mood.length(), mood.x.splat(1.0), STRENGTH_BOUNDS);
        let strength = one.only_if(!length.below(slight)) + one.only_if(length.above(moderate));
        mood.octant() * 4.0 + strength + one.only_if(length.above(full))
    }

    /// The name that [`Self::number_of`] numbered.
    #[inline(always)]
    pub fn from_lane(number: f32) -> Self {
        let number = nearest_integer(number) as usize;
        Self { octant: Octant::ALL[number / 4 % 8], strength: Strength::ALL[number % 4] }
    }

    /// Whether a game would tell the two apart. The octant of a neutral mood means nothing.
    #[inline]
    pub fn differs_from(self, other: Self) -> bool {
        self != other && (self.strength, other.strength) != (Strength::Neutral, Strength::Neutral)
    }
}

pub fn is_negative(mood: Vec3) -> bool {
    mood.x <= -0.01
}

/// What an event's emotions do to a mood.
pub struct Pull<R> {
    pub center: Vec3<R>,
    /// The intensity of the strongest.
    pub strongest: R,
    /// Whether any is pleasant, and whether any is unpleasant.
    pub kinds: (bool, bool),
}

impl<R: Real> Pull<R> {
    /// The pull of one emotion toward its own point. The intensity must be above 0.
    #[inline(always)]
    pub fn of_one(emotion: Emotion, intensity: R) -> Self {
        let center = mean_point(Vec3::splat(intensity, emotion.point()) * intensity, intensity);
        Self { center, strongest: intensity, kinds: (emotion.is_pleasant(), emotion.is_unpleasant()) }
    }

    /// The mood after the event: pushed deeper into its octant by a center that lies behind it, and
    /// otherwise pulled toward the center.
    #[inline(always)]
    pub fn applied_to(&self, mood: Vec3<R>, gain: f32) -> Vec3<R> {
        let (center, step) = (self.center, self.strongest * gain);
        let pushes = center.octant().equals(mood.octant()) & !center.length().above(mood.length());
        let mut next = Vec3::select(pushes, mood + center * step, mood + (center - mood) * step.at_most(1.0));
        match self.kinds {
            (true, false) => next.x = next.x.at_least(mood.x),
            (false, true) => next.x = next.x.at_most(mood.x),
            _ => {}
        }
        next.within(-1.0, 1.0)
    }
}

/// The mood after an event that pulls it toward `center`.
pub fn moved(mood: Vec3, center: Vec3, event: &Emotions, gain: f32) -> Vec3 {
    let mut pull = Pull { center, strongest: 0.0, kinds: (false, false) };
    for (emotion, intensity) in event.active() {
        pull.strongest = intensity.at_least(pull.strongest);
        pull.kinds = (pull.kinds.0 | emotion.is_pleasant(), pull.kinds.1 | emotion.is_unpleasant());
    }
    pull.applied_to(mood, gain)
}

/// For a mood that is returning to `default`: the distance to the nearest boundary of its name that it may yet
/// reach, as a share of the way that is left. It is infinite if there is none.
#[inline(always)]
pub fn share_unchanged<R: Real>(mood: Vec3<R>, default: Vec3<R>) -> R {
    let (offset, length) = (mood - default, mood.length());
    let mut gap = length.splat(f32::INFINITY);
    for bound in STRENGTH_BOUNDS {
        gap = gap.at_most((length - bound).abs());
    }
    share_to(gap, offset.length())
        .at_most(share_to(mood.x.abs(), offset.x.abs()))
        .at_most(share_to(mood.y.abs(), offset.y.abs()).at_most(share_to(mood.z.abs(), offset.z.abs())))
}

#[inline(always)]
fn share_to<R: Real>(gap: R, travel: R) -> R {
    let is_reachable = travel.above(0.0) & !gap.above(travel + 1e-6);
    R::select(is_reachable, gap / R::select(is_reachable, travel, gap.splat(1.0)), gap.splat(f32::INFINITY))
}

impl MoodParams {
    /// A time for which a mood is sure to keep its name, given its [`share_unchanged`]: at its present speed,
    /// which only falls. `None` is for ever.
    #[inline]
    pub fn seconds_unchanged(&self, share: f32) -> Option<f64> {
        let rate = f64::from(self.half_life.halvings_per_second()) * std::f64::consts::LN_2;
        (share < f32::INFINITY && rate > 0.0).then(|| f64::from(share) / rate)
    }
}
