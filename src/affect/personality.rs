//! The Big Five.

use super::emotion::Emotion;
use crate::math::Vec3;

/// Each trait lies in −1..1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Personality {
    pub openness: f32,
    pub conscientiousness: f32,
    pub extraversion: f32,
    pub agreeableness: f32,
    pub neuroticism: f32,
}

impl Personality {
    /// Each trait with its name.
    pub fn traits_mut(&mut self) -> [(&'static str, &mut f32); 5] {
        [
            ("openness", &mut self.openness),
            ("conscientiousness", &mut self.conscientiousness),
            ("extraversion", &mut self.extraversion),
            ("agreeableness", &mut self.agreeableness),
            ("neuroticism", &mut self.neuroticism),
        ]
    }

    /// The mood at rest. ALMA's formulas take stability; these take neuroticism, its opposite.
    #[inline]
    pub fn default_mood(&self) -> Vec3 {
        let Self { openness, conscientiousness, extraversion, agreeableness, neuroticism } = *self;
        let pleasure = 0.21 * extraversion + 0.59 * agreeableness - 0.19 * neuroticism;
        let arousal = 0.15 * openness + 0.30 * agreeableness + 0.57 * neuroticism;
        let dominance =
            0.25 * openness + 0.17 * conscientiousness + 0.60 * extraversion - 0.32 * agreeableness;
        Vec3::new(pleasure, arousal, dominance).within(-1.0, 1.0)
    }

    /// The factor on an incoming emotion: neuroticism strengthens the unpleasant ones, and
    /// extraversion the pleasant.
    pub fn sensitivity(&self, emotion: Emotion, influence: f32) -> f32 {
        if emotion.is_unpleasant() {
            1.0 + influence * self.neuroticism
        } else if emotion.is_pleasant() {
            1.0 + influence * self.extraversion
        } else {
            1.0
        }
    }
}
