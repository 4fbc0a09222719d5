//! The world's seeded random numbers.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(super) struct Random {
    pub seed: u64,
    /// How many numbers have been drawn. With the seed, it is all that a save needs.
    pub draws: u64,
    generator: Pcg32,
}

impl Random {
    /// The generator of this seed, after `draws` numbers.
    pub fn new(seed: u64, draws: u64) -> Self {
        let mut generator = Pcg32::seed_from_u64(seed);
        generator.advance(draws);
        Self { seed, draws, generator }
    }

    /// The next number, in 0..1.
    pub fn draw(&mut self) -> f32 {
        self.draws += 1;
        (self.generator.next_u32() >> 8) as f32 / (1 << 24) as f32
    }
}
