//! Three-dimensional vectors, at any vector width.

use std::ops::{Add, Mul, Sub};

use super::Real;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3<R = f32> {
    pub x: R,
    pub y: R,
    pub z: R,
}

impl<R> Vec3<R> {
    #[inline(always)]
    pub const fn new(x: R, y: R, z: R) -> Self {
        Self { x, y, z }
    }
}

impl<R: Real> Vec3<R> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> R {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn length(self) -> R {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub fn select(mask: R::Mask, yes: Self, no: Self) -> Self {
        Self::new(R::select(mask, yes.x, no.x), R::select(mask, yes.y, no.y), R::select(mask, yes.z, no.z))
    }

    #[inline(always)]
    pub fn snap(self, tolerance: f32) -> Self {
        Self::new(self.x.snap(tolerance), self.y.snap(tolerance), self.z.snap(tolerance))
    }

    #[inline(always)]
    pub fn within(self, low: f32, high: f32) -> Self {
        Self::new(self.x.within(low, high), self.y.within(low, high), self.z.within(low, high))
    }

    /// A vector in every lane. `like` only proves that the CPU has these vectors.
    #[inline(always)]
    pub fn splat(like: R, vector: Vec3) -> Self {
        Self::new(like.splat(vector.x), like.splat(vector.y), like.splat(vector.z))
    }

    /// 0 to 7: the sum of 4, 2 and 1 for a negative x, y and z.
    #[inline(always)]
    pub fn octant(self) -> R {
        let Self { x, y, z } = self;
        x.splat(4.0).only_if(x.below(0.0))
            + x.splat(2.0).only_if(y.below(0.0))
            + x.splat(1.0).only_if(z.below(0.0))
    }

    /// The sum of the coordinates' sizes, which is NaN if any of them is.
    #[inline(always)]
    pub fn reach(self) -> R {
        self.x.abs() + self.y.abs() + self.z.abs()
    }

    /// Whether the length is from about 0.001 to 1000.
    #[inline(always)]
    pub fn is_moderate(self) -> R::Mask {
        !self.reach().below(1e-3) & self.reach().below(1e3)
    }
}

impl Vec3 {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    pub const X: Self = Self::new(1.0, 0.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0, 0.0);
    pub const Z: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn all(value: f32) -> Self {
        Self::new(value, value, value)
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self::new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }

    /// The part that is at right angles to a unit vector.
    #[inline(always)]
    pub fn across(self, axis: Self) -> Self {
        self - axis * self.dot(axis)
    }

    /// Each coordinate times the same one of `factors`.
    #[inline(always)]
    pub fn times(self, factors: Self) -> Self {
        Self::new(self.x * factors.x, self.y * factors.y, self.z * factors.z)
    }

    /// The direction of any finite vector, or `None` for one too short to have any.
    pub fn direction(self) -> Option<Self> {
        // Brought down if need be, so that its square is finite.
        let vector = if self.reach() > 1e15 { self * 1e-22 } else { self };
        let square = vector.dot(vector);
        (square > 1e-24).then(|| (vector * (1.0 / square.sqrt())).snap(1e-9))
    }

    /// A vector of the same direction and a moderate length. Most are so already, and
    /// this spares them a root and a division.
    #[inline(always)]
    pub fn tamed(self) -> Option<Self> {
        if self.is_moderate() { Some(self.snap(1e-9)) } else { self.direction() }
    }
}

impl<R: Real> Add for Vec3<R> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<R: Real> Sub for Vec3<R> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<R: Real> Mul<R> for Vec3<R> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, scale: R) -> Self {
        Self::new(self.x * scale, self.y * scale, self.z * scale)
    }
}
