//! How much of a neighbour's emotion an NPC catches.

use super::emotion::Emotion;
use super::state::{Affect, AffectParams};
use crate::math::{Real, exp2, mix_bits};

/// An emotion is not caught if it would rise by less than this.
const LEAST_RISE: f32 = 1e-4;

/// A neighbour's emotion as it arrives at an NPC.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exposure {
    pub emotion: Emotion,
    /// The intensity that is left after the distance between the two.
    pub intensity: f32,
    /// When the neighbour's intensity was read.
    pub read_at: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ContagionParams {
    /// The emotions that spread, each listed once. With none, contagion is off.
    pub emotions: Vec<Emotion>,
    pub rounds_per_second: f32,
    pub cell_meters: f32,
    pub radius_meters: f32,
    pub halving_meters: f32,
    pub strength: f32,
    pub threshold: f32,
}

impl ContagionParams {
    /// A hash of every rule.
    pub fn fingerprint(&self) -> u64 {
        let numbers = [
            self.rounds_per_second,
            self.cell_meters,
            self.radius_meters,
            self.halving_meters,
            self.strength,
            self.threshold,
        ];
        let words =
            numbers.into_iter().map(f32::to_bits).chain(self.emotions.iter().map(|&emotion| emotion.into()));
        words.map(u64::from).fold(0, mix_bits)
    }

    /// What is left of an intensity at a distance, or `None` beyond the radius.
    #[inline]
    pub fn at_distance(&self, intensity: f32, meters: f32) -> Option<f32> {
        (meters <= self.radius_meters).then(|| intensity * exp2(-meters / self.halving_meters))
    }

    /// The intensity to which an NPC's emotion rises, or `None` if it catches nothing. The result is never
    /// above the neighbour's intensity. `susceptibility` is that of the NPC's archetype.
    #[inline]
    pub fn caught(
        &self,
        exposure: Exposure,
        affect: &Affect,
        params: &AffectParams,
        susceptibility: f32,
        now: f64,
    ) -> Option<f32> {
        let personality = affect.sensitivity(exposure.emotion, params);
        let share = (self.strength * susceptibility * affect.susceptibility * personality).at_most(1.0);
        // The emotion fades from the time of reading, so an NPC ends up the same whenever its turn comes.
        let left = params.left_of(exposure.emotion, now - exposure.read_at);
        let intensity = exposure.intensity * share * left as f32;
        (exposure.intensity * share >= self.threshold
            && intensity > affect.emotion(exposure.emotion, now, params) + LEAST_RISE)
            .then_some(intensity)
    }
}
