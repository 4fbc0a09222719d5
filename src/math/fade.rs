//! Exponential decay.

use super::{Real, exp2};

/// How fast something returns to rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HalfLife {
    halvings_per_second: f32,
}

impl HalfLife {
    pub const NEVER: Self = Self { halvings_per_second: 0.0 };

    pub fn seconds(seconds: f32) -> Self {
        Self { halvings_per_second: 1.0 / seconds }
    }

    pub fn at_rate(halvings_per_second: f32) -> Self {
        Self { halvings_per_second }
    }

    #[inline(always)]
    pub fn halvings_per_second(self) -> f32 {
        self.halvings_per_second
    }

    /// [`Self::left_after`] in single precision, at any vector width.
    #[inline(always)]
    pub fn fading<R: Real>(self, seconds: R) -> R {
        Self::halved(seconds * self.halvings_per_second)
    }

    /// The share that is left after this many half-lives.
    #[inline(always)]
    pub fn halved<R: Real>(halvings: R) -> R {
        exp2(-halvings.at_least(0.0)).snap(1e-6)
    }

    /// The share that is left after `seconds`. It reaches exactly 0, after 20 half-lives.
    #[inline]
    pub fn left_after(self, seconds: f64) -> f64 {
        if seconds <= 0.0 {
            return 1.0;
        }
        let halvings = seconds * f64::from(self.halvings_per_second);
        if halvings < 20.0 { libm::exp2(-halvings) } else { 0.0 }
    }
}
