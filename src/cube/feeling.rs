//! What the cube's outputs mean to the body.

use super::chemistry::CubeParams;
use super::inference::Axes;
use super::label::peak;
use crate::math::{Real, Vec3};

/// How pleasant the positive and the negative half of each axis are.
const VALENCES: [(f32, f32); 4] = [(1.0, -1.0), (-0.6, -1.0), (0.0, -0.8), (0.4, 0.0)];
/// Below this magnitude the valence eases to 0.
const FAINT: f32 = 0.2;

/// The active stimulus, but for its source.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drive<R = f32> {
    /// −1..1: Patrício's "mood".
    pub valence: R,
    /// 0..1, and exactly 0 at rest.
    pub magnitude: R,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feeling<R = f32> {
    pub axes: Axes<R>,
    pub drive: Drive<R>,
}

impl<R: Real> Feeling<R> {
    #[inline(always)]
    pub fn of(offset: Vec3<R>, params: &CubeParams) -> Self {
        let axes = params.axes(offset);
        let peak = peak(&axes);
        let magnitude = peak.ramp(0.01, 0.75);

        let (mut sum, mut total) = (peak.splat(0.0), peak.splat(1e-12));
        for (&output, (positive, negative)) in axes.iter().zip(VALENCES) {
            let weight = output * output;
            sum = sum + weight * R::select(output.above(0.0), peak.splat(positive), peak.splat(negative));
            total = total + weight;
        }
        let rise = magnitude.ramp(0.0, FAINT);
        let valence =
            (sum / total * (rise * rise * (peak.splat(3.0) - rise * 2.0))).within(-1.0, 1.0).snap(1e-9);
        Self { axes, drive: Drive { valence, magnitude } }
    }

    /// 0..1: the fear half of the anger/fear axis.
    #[inline(always)]
    pub fn fear(&self) -> R {
        (-self.axes[1]).ramp(0.0, 0.75)
    }
}

impl<R: Real> Drive<R> {
    #[inline(always)]
    pub fn only_if(self, mask: R::Mask) -> Self {
        Self { valence: self.valence.only_if(mask), magnitude: self.magnitude.only_if(mask) }
    }

    #[inline(always)]
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            valence: self.valence.lerp(to.valence, share),
            magnitude: self.magnitude.lerp(to.magnitude, share),
        }
    }
}
