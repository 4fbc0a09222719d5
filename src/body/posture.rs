//! Posture: Patrício, section 6.3.

use super::smoothing::Smoothing;
use super::stimulus::Stimulus;
use crate::math::Real;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PostureParams {
    pub smoothing_per_second: f32,
    /// How much of the mood's pleasure shows in a calm NPC.
    pub mood_influence: f32,
    /// The torso swing at mood 1 and magnitude 1.
    pub torso_swing: f32,
}

/// The smoothed part of a posture. The mood's pleasure is added on reading, so that a lasting bad
/// mood needs no stepping.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PostureState<R = f32> {
    pub mood: R,
    pub magnitude: R,
}

/// The values for a blend tree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Posture<R = f32> {
    pub mood: R,
    pub magnitude: R,
    /// Of the additive layer.
    pub weight: R,
    /// Section 6.3.1.
    pub torso_swing: R,
}

/// The blend tree worked out, for a game that has none. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoseWeights {
    pub relief: f32,
    pub distress: f32,
    pub hope: f32,
    pub fear: f32,
}

impl<R: Real> PostureState<R> {
    /// Equations 10 and 11.
    #[inline(always)]
    pub fn ease(self, lead: &Stimulus<R>, scale: R, smoothing: Smoothing) -> Self {
        Self {
            mood: smoothing.ease(self.mood, lead.intense_mood * scale),
            magnitude: smoothing.ease(self.magnitude, lead.intense_magnitude * scale),
        }
    }

    /// The posture of an NPC that shows this much pleasure.
    #[inline(always)]
    pub fn read(self, pleasure: R, params: &PostureParams) -> Posture<R> {
        let mood = (self.mood + self.magnitude.complement() * pleasure).within(-1.0, 1.0);
        Posture {
            mood,
            magnitude: self.magnitude,
            weight: mood.abs().at_least(self.magnitude),
            torso_swing: (mood * self.magnitude).at_least(0.0) * params.torso_swing,
        }
    }

    /// The state that reads the same although the pleasure shown has changed by `change`.
    #[inline(always)]
    pub fn absorbing(self, change: R) -> Self {
        Self { mood: (self.mood - self.magnitude.complement() * change).within(-3.0, 3.0), ..self }
    }
}

impl Posture {
    /// Relief stands at mood 1 and magnitude 0. The paper prints mood 0, off its own blend tree.
    pub fn pose_weights(&self) -> PoseWeights {
        let (pleased, roused) = ((self.mood + 1.0) / 2.0, self.magnitude);
        PoseWeights {
            relief: pleased * roused.complement(),
            distress: pleased.complement() * roused.complement(),
            hope: pleased * roused,
            fear: pleased.complement() * roused,
        }
    }
}
