//! A bone's place in its parent, and the place that results in the whole skeleton.

use crate::math::{Quat, Real, Vec3};

/// A position, a rotation and a scale. A zero rotation is no turn, and a zero scale is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Transform {
    pub const IDENTITY: Self = Self { position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::all(1.0) };

    /// The sum of the sizes of all ten numbers, which is NaN if any of them is.
    #[inline(always)]
    pub fn reach(&self) -> f32 {
        self.position.reach() + self.scale.reach() + (self.rotation.vector().reach() + self.rotation.w.abs())
    }

    /// The same transform with a unit rotation and a scale of one sign. A scale of mixed signs is a
    /// half turn and a scale of one sign, which can be passed down a hierarchy with no matrices.
    #[inline(always)]
    pub fn regular(self) -> Self {
        if self.is_regular() { self } else { self.made_regular() }
    }

    /// Whether it has a unit rotation and a positive scale, as nearly every bone has.
    #[inline(always)]
    pub fn is_regular(&self) -> bool {
        let Vec3 { x, y, z } = self.scale;
        (self.rotation.dot(self.rotation) - 1.0).abs() < 1e-5 && x.at_most(y).at_most(z) > 0.0
    }

    #[cold]
    fn made_regular(self) -> Self {
        let scale = if self.scale == Vec3::ZERO { Vec3::all(1.0) } else { self.scale };
        let [x, y, z] = scale.to_array().map(|factor| factor < 0.0);
        let half_turn = match (x == y, y == z) {
            (true, true) => Quat::IDENTITY,
            (false, true) => Quat::from_parts(Vec3::X, 0.0),
            (false, false) => Quat::from_parts(Vec3::Y, 0.0),
            (true, false) => Quat::from_parts(Vec3::Z, 0.0),
        };
        let sign = if x ^ y ^ z { -1.0 } else { 1.0 };
        let scale = Vec3::new(scale.x.abs(), scale.y.abs(), scale.z.abs()) * sign;
        Self { position: self.position, rotation: self.rotation.normalized() * half_turn, scale }
    }

    /// The place of a child. Both are regular. It is exact unless an uneven scale lies above a turned bone.
    #[inline(always)]
    pub fn then(&self, child: &Self) -> Self {
        Self {
            position: self.point(child.position),
            rotation: self.rotation * child.rotation,
            scale: self.scale.times(child.scale),
        }
    }

    #[inline(always)]
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.position + self.rotation * point.times(self.scale)
    }

    /// An outside vector in this transform's own axes and units. Along an axis with no size it is 0.
    #[inline(always)]
    pub fn vector_inside(&self, vector: Vec3) -> Vec3 {
        let [x, y, z] =
            self.scale.to_array().map(|factor| if factor.abs() > 1e-12 { 1.0 / factor } else { 0.0 });
        (self.rotation.inverse() * vector).times(Vec3::new(x, y, z))
    }
}
