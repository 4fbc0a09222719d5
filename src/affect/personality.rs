//! The Big Five.

use super::emotion::Emotion;
use crate::math::{Real, Vec3};

/// Each trait lies in −1..1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Personality<R = f32> {
    pub openness: R,
    pub conscientiousness: R,
    pub extraversion: R,
    pub agreeableness: R,
    pub neuroticism: R,
}

impl<R: Real> Personality<R> {
    /// The mood at rest. ALMA's formulas take stability; these take neuroticism, its opposite.
    #[inline(always)]
    pub fn default_mood(&self) -> Vec3<R> {
        let Self { openness, conscientiousness, extraversion, agreeableness, neuroticism } = *self;
        let pleasure = extraversion * 0.21 + agreeableness * 0.59 - neuroticism * 0.19;
        let arousal = openness * 0.15 + agreeableness * 0.30 + neuroticism * 0.57;
        let dominance =
            openness * 0.25 + conscientiousness * 0.17 + extraversion * 0.60 - agreeableness * 0.32;
        Vec3::new(pleasure, arousal, dominance).within(-1.0, 1.0)
    }

    /// The factor on an incoming emotion: neuroticism strengthens the unpleasant ones, and
    /// extraversion the pleasant.
    #[inline(always)]
    pub fn sensitivity(&self, emotion: Emotion, influence: f32) -> R {
        if emotion.is_unpleasant() {
            self.neuroticism * influence + 1.0
        } else if emotion.is_pleasant() {
            self.extraversion * influence + 1.0
        } else {
            self.openness.splat(1.0)
        }
    }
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
}
