//! How chemistry returns to rest, and how it enters the cube.

use crate::math::{HalfLife, Real, Vec3, intensify};

/// The resting level of each neurotransmitter.
pub const REST: Vec3 = Vec3::all(0.5);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CubeParams {
    pub half_life: HalfLife,
    /// Bends each input away from rest. At 1 the cube reads Neutral until nearly half of the way to a corner.
    pub intensify: f32,
    /// Adds a rule at the center of each face to the paper's 21.
    pub face_rules: bool,
    /// Reads the cube from a table where it can, which is quicker and all but exact.
    pub tabulated: bool,
    /// How far an axis must fall past a boundary before its label is given up.
    pub label_margin: f32,
}

impl CubeParams {
    /// The offset that the fuzzy rules see.
    #[inline(always)]
    pub fn bend<R: Real>(&self, offset: Vec3<R>) -> Vec3<R> {
        let full = offset.snap(1e-7) * offset.x.splat(2.0);
        let by = self.intensify;
        Vec3::new(intensify(full.x, by), intensify(full.y, by), intensify(full.z, by)) * offset.x.splat(0.5)
    }
}
