//! The register in which one vector or one rotation is worked on.

use std::ops::{Add, Div, Mul, Sub};

use super::Vec3;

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
