//! Three-dimensional vectors, at any vector width, and the register in which one is turned.

use std::ops::{Add, Div, Mul, Sub};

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

    /// A vector of the same direction and a length from about 0.001 to 1000. Most are so already, and
    /// this spares them a root and a division.
    #[inline(always)]
    pub fn tamed(self) -> Option<Self> {
        if (1e-3..1e3).contains(&self.reach()) { Some(self.snap(1e-9)) } else { self.direction() }
    }

    /// The sum of the coordinates' sizes, which is NaN if any of them is.
    #[inline(always)]
    pub fn reach(self) -> f32 {
        self.x.abs() + self.y.abs() + self.z.abs()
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

/// The coordinates of one vector or one rotation, side by side in a register. Each lane is rounded as a
/// lone `f32` is, so a CPU with no such registers gets the same bits.
#[derive(Clone, Copy)]
pub(super) struct Lanes(pub [f32; 4]);

impl Lanes {
    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self([value; 4])
    }

    /// The lanes with these four numbers, where x is 0 and w is 3.
    #[inline(always)]
    pub fn pick(self, [a, b, c, d]: [usize; 4]) -> Self {
        Self([self.0[a], self.0[b], self.0[c], self.0[d]])
    }

    /// The sum of the four, in every lane.
    #[inline(always)]
    pub fn sum(self) -> Self {
        let pairs = self + self.pick([1, 0, 3, 2]);
        pairs + pairs.pick([2, 3, 0, 1])
    }

    /// The cross product of the first three lanes, with 0 in the last.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        const NEXT: [usize; 4] = [1, 2, 0, 3];
        (self * other.pick(NEXT) - self.pick(NEXT) * other).pick(NEXT)
    }

    #[inline(always)]
    pub fn vector(self) -> Vec3 {
        Vec3::new(self.0[0], self.0[1], self.0[2])
    }
}

impl From<Vec3> for Lanes {
    #[inline(always)]
    fn from(vector: Vec3) -> Self {
        Self([vector.x, vector.y, vector.z, 0.0])
    }
}

/// Each operator uses the instructions that every CPU of the target has, so nothing is chosen at run time.
macro_rules! lane_operators {
    ($($trait:ident $method:ident),+) => {$(
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
                let simd = const { fearless_simd::Level::baseline() }.as_sse2();
                #[cfg(target_arch = "aarch64")]
                let simd = const { fearless_simd::Level::baseline() }.as_neon();
                #[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
                if let Some(simd) = simd {
                    use fearless_simd::{SimdFrom, f32x4};
                    return Self(f32x4::simd_from(simd, self.0).$method(f32x4::simd_from(simd, other.0)).into());
                }
                Self(std::array::from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )+};
}
lane_operators!(Add add, Sub sub, Mul mul, Div div);
