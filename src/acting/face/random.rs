//! The random numbers that time a character's blinks, glances and breaths.

use crate::acting::variation;
use crate::math::mix_bits;

/// A stream of numbers that depends on the character and the topic alone.
#[derive(Clone, Debug, Default)]
pub struct Random {
    seed: u64,
    draws: u64,
}

impl Random {
    pub fn new(id: u64, topic: &str) -> Self {
        Self { seed: crate::math::mix_text(mix_bits(0, id), topic), draws: 0 }
    }

    /// The next number, in 0..1.
    pub fn fraction(&mut self) -> f32 {
        self.draws += 1;
        variation(self.seed, self.draws)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.fraction()
    }
}
