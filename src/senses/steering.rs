//! The way that a feeling would have a body move. The game does the moving.

use crate::cube::Family;
use crate::math::{Real, Vec3};
use crate::names::named_enum;

/// A weaker feeling moves nobody.
const FAINTEST: f32 = 0.2;
/// Fear becomes flight, and anger a confrontation, from the middle label of the family.
const STRONG: f32 = 0.4;
/// The urgency fades to nothing over this last share of a range.
const EASED_SHARE: f32 = 0.3;
/// The urgency of keeping away, or of joining a friend, at a magnitude of 1.
const UNHURRIED: f32 = 0.6;

named_enum! {
    #[derive(Default)]
    Intent, "intent" {
        #[default]
        Stay = "stay",
        Flee = "flee",
        KeepAway = "keep_away",
        Approach = "approach",
    }
}

/// With a range of 0, the NPC never has that intent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SteeringParams {
    pub flee_meters: f32,
    pub keep_away_meters: f32,
    pub approach_meters: f32,
    /// How near an approach goes.
    pub stop_meters: f32,
}

/// A feeling about something that has a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stimulus {
    pub family: Family,
    pub magnitude: f32,
    /// From the NPC to the source.
    pub offset: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    pub intent: Intent,
    /// A level unit vector, or zero for [`Intent::Stay`].
    pub direction: Vec3,
    /// 0..1.
    pub urgency: f32,
}

impl SteeringParams {
    /// `forward` is level, and `confronts` says whether anger would have the NPC come near.
    pub fn steer(&self, stimulus: Stimulus, forward: Vec3, confronts: bool) -> Steering {
        let Stimulus { family, magnitude, offset } = stimulus;
        let (intent, range, pace) = match family {
            Family::Fear if magnitude >= STRONG => (Intent::Flee, self.flee_meters, 1.0),
            Family::Anger if magnitude >= STRONG && confronts => {
                (Intent::Approach, self.approach_meters, 1.0)
            }
            Family::Fear | Family::Anger | Family::Disgust => {
                (Intent::KeepAway, self.keep_away_meters, UNHURRIED)
            }
            Family::Joy | Family::Anticipation => (Intent::Approach, self.approach_meters, UNHURRIED),
            Family::Sadness | Family::Surprise => return Steering::default(),
        };
        let meters = offset.length();
        if meters >= range {
            return Steering::default();
        }
        let toward = Vec3 { y: 0.0, ..offset }.snap(1e-4);
        let mut urgency =
            pace * magnitude.ramp(FAINTEST, 1.0).sqrt() * (1.0 - meters / range).ramp(0.0, EASED_SHARE);
        if intent == Intent::Approach {
            urgency *= (toward.length() - self.stop_meters).within(0.0, 1.0);
        }
        // From a source on its own spot, an NPC backs away.
        let toward = toward.direction().unwrap_or(forward);
        let direction = if intent == Intent::Approach { toward } else { toward * -1.0 };
        if urgency > 0.0 { Steering { intent, direction, urgency } } else { Steering::default() }
    }
}
