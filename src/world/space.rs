//! The game's axes and units, and the way to ours: metres, with x right, y up and z forward.

use super::check;
use super::error::Result;
use crate::math::{Real, Vec3};
use crate::names::named_enum;

/// The furthest coordinate, in the game's units.
const MAX_COORDINATE: f32 = 1e9;

named_enum! {
    UpAxis, "up axis" {
        Y = "y", Z = "z", NegativeY = "negative_y",
    }
}

named_enum! {
    Handedness, "handedness" {
        Left = "left", Right = "right",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    up: UpAxis,
    handedness: Handedness,
    meters_per_unit: f32,
}

impl Default for Space {
    fn default() -> Self {
        Self { up: UpAxis::Y, handedness: Handedness::Left, meters_per_unit: 1.0 }
    }
}

impl Space {
    /// 0 units per metre means 1.
    pub fn new(up: UpAxis, handedness: Handedness, units_per_meter: f32) -> Result<Self> {
        let units = if units_per_meter == 0.0 { 1.0 } else { units_per_meter };
        Ok(Self {
            up,
            handedness,
            meters_per_unit: 1.0 / check::within("units_per_meter", units, 1e-3, 1e6)?,
        })
    }

    #[inline(always)]
    pub(super) fn inward<R: Real>(&self, Vec3 { x, y, z }: Vec3<R>) -> Vec3<R> {
        match (self.up, self.handedness) {
            (UpAxis::Y, Handedness::Left) => Vec3::new(x, y, z),
            (UpAxis::Y, Handedness::Right) => Vec3::new(x, y, -z),
            (UpAxis::Z, Handedness::Left) => Vec3::new(y, z, x),
            (UpAxis::Z, Handedness::Right) => Vec3::new(x, z, y),
            (UpAxis::NegativeY, Handedness::Left) => Vec3::new(x, -y, -z),
            (UpAxis::NegativeY, Handedness::Right) => Vec3::new(x, -y, z),
        }
    }

    /// One of our directions in the game's axes.
    pub(super) fn outward(&self, direction: Vec3) -> Vec3 {
        let along = |x, y, z| self.inward(Vec3::new(x, y, z)).dot(direction) + 0.0;
        Vec3::new(along(1.0, 0.0, 0.0), along(0.0, 1.0, 0.0), along(0.0, 0.0, 1.0))
    }

    /// One of our positions in the game's axes and units.
    pub(super) fn outward_position(&self, position: Vec3) -> Vec3 {
        self.outward(position) * (1.0 / self.meters_per_unit)
    }

    /// The game's up, and whether its axes are left-handed.
    pub fn axes(&self) -> crate::acting::Axes {
        crate::acting::Axes { up: self.outward(Vec3::Y), left_handed: self.handedness == Handedness::Left }
    }

    /// A checked position or translation, in our space.
    #[inline(always)]
    pub(super) fn position(&self, name: &'static str, position: Vec3) -> Result<Vec3> {
        Ok(self.unchecked_position(check::vector(name, position, MAX_COORDINATE)?))
    }

    /// Whether a position is sure to pass the check.
    #[inline(always)]
    pub(super) fn is_near<R: Real>(position: Vec3<R>) -> R::Mask {
        position.reach().below(MAX_COORDINATE)
    }

    #[inline(always)]
    pub(super) fn unchecked_position<R: Real>(&self, position: Vec3<R>) -> Vec3<R> {
        self.inward(position).snap(1e-9) * position.x.splat(self.meters_per_unit)
    }

    /// A checked length, in metres.
    pub(super) fn length(&self, name: &'static str, length: f32) -> Result<f32> {
        Ok(check::within(name, length, 0.0, MAX_COORDINATE)? * self.meters_per_unit)
    }

    /// A checked vector in our axes, of which only the direction counts.
    #[inline(always)]
    pub(super) fn heading(&self, name: &'static str, vector: Vec3) -> Result<Vec3> {
        Ok(self.inward(check::vector(name, vector, f32::MAX)?))
    }
}
