//! Easing toward a target, alike at any frame rate.

use crate::math::Real;

/// Patrício's equations 7, 10 and 11, with the factor 1 − exp(−l·Δt) for the printed l·Δt, which
/// overshoots in a long frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Smoothing {
    /// The share of the gap that is left after the step.
    left: f32,
}

impl Smoothing {
    /// `seconds` may be infinite, which settles at once.
    pub fn new(rate_per_second: f32, seconds: f32) -> Self {
        Self { left: libm::expf(-rate_per_second * seconds).snap(1e-9) }
    }

    /// Ends exactly on the target, once within 1e-5 of it.
    #[inline(always)]
    pub fn ease<R: Real>(self, value: R, target: R) -> R {
        target + ((value - target) * self.left).snap(1e-5)
    }

    /// Where in the step, from 0 to 1, to read a steadily moving target so that easing toward that
    /// one value gives the exact result: half-way in a short step, and near the end of a long one.
    pub fn moment(rate_per_second: f32, seconds: f32) -> f32 {
        let span = f64::from(rate_per_second * seconds);
        if span < 1e-3 { 0.5 } else { (1.0 - 1.0 / span + 1.0 / libm::expm1(span)) as f32 }
    }
}
