//! Plutchik's names for the cube's outputs.

use super::inference::Axes;
use crate::math::{Real, nearest_integer};
use crate::names::named_enum;

named_enum! {
    /// Half an axis.
    Family, "feeling" {
        Joy = "joy", Sadness = "sadness", Anger = "anger", Fear = "fear", Disgust = "disgust",
        Anticipation = "anticipation", Surprise = "surprise",
    }
}

named_enum! {
    /// Neutral, and then each [`Family`] at three levels.
    Label, "feeling" {
        Neutral = "neutral",
        Serenity = "serenity", Joy = "joy", Ecstasy = "ecstasy",
        Pensiveness = "pensiveness", Sadness = "sadness", Grief = "grief",
        Annoyance = "annoyance", Anger = "anger", Rage = "rage",
        Apprehension = "apprehension", Fear = "fear", Terror = "terror",
        Boredom = "boredom", Disgust = "disgust", Loathing = "loathing",
        Interest = "interest", Anticipation = "anticipation", Vigilance = "vigilance",
        Distraction = "distraction", Surprise = "surprise", Amazement = "amazement",
    }
}

const FAMILIES: &[Family] = <Family as crate::names::Named>::ALL;

impl Family {
    /// Its axis, and whether it is the positive half.
    #[inline(always)]
    pub const fn axis(self) -> (usize, bool) {
        match self {
            Self::Joy => (0, true),
            Self::Sadness => (0, false),
            Self::Anger => (1, true),
            Self::Fear => (1, false),
            Self::Disgust => (2, false),
            Self::Anticipation => (3, true),
            Self::Surprise => (3, false),
        }
    }

    #[inline]
    pub fn is_unpleasant(self) -> bool {
        matches!(self, Self::Sadness | Self::Anger | Self::Fear | Self::Disgust)
    }

    /// How far its axis reaches into its half.
    #[inline(always)]
    fn strength<R: Real>(self, axes: &Axes<R>) -> R {
        let (axis, positive) = self.axis();
        if positive { axes[axis] } else { -axes[axis] }
    }

    /// The number of the label before this family's first.
    #[inline(always)]
    fn base(self) -> f32 {
        f32::from(self as u8 * 3)
    }
}

impl Label {
    pub const fn family(self) -> Option<Family> {
        match self {
            Self::Neutral => None,
            _ => Some(FAMILIES[(self as usize - 1) / 3]),
        }
    }

    /// 1 to 3, or 0 for Neutral.
    pub const fn level(self) -> usize {
        match self {
            Self::Neutral => 0,
            _ => (self as usize - 1) % 3 + 1,
        }
    }

    /// The label that [`label_of`] numbered.
    #[inline]
    pub fn from_lane(number: f32) -> Self {
        crate::names::Named::from_number(nearest_integer(number) as u32).unwrap_or(Self::Neutral)
    }

    pub fn to_lane(self) -> f32 {
        f32::from(self as u8)
    }
}

/// Below this on every axis, the label is Neutral.
const NEUTRAL_BELOW: f32 = 0.125;
/// Axes this close are tied, and the first wins.
const TIE: f32 = 0.01;

#[inline(always)]
pub(super) fn peak<R: Real>(axes: &Axes<R>) -> R {
    axes[0].abs().at_least(axes[1].abs()).at_least(axes[2].abs().at_least(axes[3].abs()))
}

/// The number of the [`Label`] for these outputs. The `previous` label's family and level hold until
/// they have fallen `margin` behind, so a label rises at once but does not flicker.
#[inline(always)]
pub fn label_of<R: Real>(axes: &Axes<R>, previous: R, margin: f32) -> R {
    let peak = peak(axes);
    let zero = peak.splat(0.0);
    if margin == 0.0 {
        return fresh_label(axes, peak);
    }
    let (mut base, mut strength) = (zero, zero.splat(-1.0));
    for &family in FAMILIES {
        let was = (previous - (family.base() + 2.0)).abs().below(1.5);
        base = R::select(was, zero.splat(family.base()), base);
        strength = R::select(was, family.strength(axes), strength);
    }
    let boosted = strength + margin;
    let holds = !boosted.below((peak - TIE).at_least(NEUTRAL_BELOW));
    let level = (boosted * 4.0).nearest().at_most(previous - base).at_least((strength * 4.0).nearest());
    let held = base + level.within(1.0, 3.0);
    // In nearly every step, each label holds or stays neutral.
    if R::lanes(!holds & !peak.below(NEUTRAL_BELOW)) == 0 {
        return held.only_if(holds);
    }
    R::select(holds, held, fresh_label(axes, peak))
}

/// The number of the label with no regard to the one before.
#[inline(always)]
fn fresh_label<R: Real>(axes: &Axes<R>, peak: R) -> R {
    let (mut base, mut strength) = (peak.splat(0.0), peak.splat(0.0));
    for &family in FAMILIES.iter().rev() {
        let tied = !family.strength(axes).below(peak - TIE);
        base = R::select(tied, peak.splat(family.base()), base);
        strength = R::select(tied, family.strength(axes), strength);
    }
    (base + (strength * 4.0).nearest().within(1.0, 3.0)).only_if(!peak.below(NEUTRAL_BELOW))
}
