//! Whether an NPC stands up to a threat: its dominance, less what harm and poor odds have worn away.

use super::emotion::Emotions;
use super::personality::Personality;
use crate::math::{HalfLife, Real};

/// An NPC's nerve starts to fail once its reserve is below this.
const FAILING_RESERVE: f32 = 0.7;
/// The dominance that is lost with all of the reserve. It is enough to break the boldest.
const MOST_LOST: f32 = 1.3;
/// Violence frightens fully from this far below a dominance of 0, and not at all from this far above.
const TIMID_DOMINANCE: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CopingParams {
    /// How far below 0 the dominance is at which an action raises only its submissive emotions.
    pub blend: f32,
    /// The share of the reserve that a threat of 1 wears away.
    pub wear: f32,
    /// How fast the reserve returns.
    pub half_life: HalfLife,
}

/// How an NPC takes a threat at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nerve {
    /// 1 if it stands firm, and 0 if it is broken. Below 0.5 an action's submissive emotions lead.
    pub morale: f32,
    /// 0..1: how much grave violence frightens it.
    pub timidity: f32,
}

impl CopingParams {
    /// `reserve`, in 0..1, is the coping that the game has set, less the share that harm has worn away.
    pub fn nerve(&self, personality: &Personality, reserve: f32) -> Nerve {
        let dominance = personality.default_mood().z - MOST_LOST * reserve.ramp(FAILING_RESERVE, 0.0);
        Nerve {
            morale: if self.blend > 0.0 {
                dominance.ramp(-self.blend, 0.0)
            } else {
                f32::from(dominance >= 0.0)
            },
            timidity: dominance.ramp(TIMID_DOMINANCE, -TIMID_DOMINANCE),
        }
    }

    /// The share of the reserve that is gone after one more threat.
    pub fn worn(&self, strain: f32, threat: f32) -> f32 {
        strain.lerp(1.0, (self.wear * threat).at_most(1.0))
    }
}

impl Nerve {
    /// The nerve of someone whose sensitivity to fear is this. With none, nothing cows them.
    pub fn for_sensitivity(self, to_fear: f32) -> Self {
        if to_fear >= 1.0 {
            return self;
        }
        Self { morale: 1.0.lerp(self.morale, to_fear), timidity: self.timidity * to_fear }
    }

    /// What is felt of an action's two sets of emotions.
    pub fn blend(&self, bold: &Emotions, submissive: &Emotions) -> Emotions {
        bold.crossfaded(submissive, self.morale.complement())
    }
}
