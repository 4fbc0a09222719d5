//! The number type that every per-frame equation is written against.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use super::Job;

/// Adding this leaves no fraction bits, and the rounded integer in the low bits of the sum.
pub(super) const ROUNDER: f32 = 12_582_912.0;
/// The bits of √½, where [`Real::split_exponent`] moves to the next power of two.
pub(super) const SQRT_HALF_BITS: u32 = 0x3f35_04f3;
pub(super) const MANTISSA_BITS: u32 = 23;
pub(super) const MANTISSA_MASK: u32 = (1 << MANTISSA_BITS) - 1;
pub(super) const SCRAMBLERS: [u32; 2] = [0x9e37_79b1, 0x85eb_ca77];

/// The nearest integer, for values below 2²². It is quicker than a cast, which has to saturate.
#[inline(always)]
pub fn nearest_integer(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// A second operand: another [`Real`], or a constant for every lane.
pub trait Operand<R>: Copy {
    fn like(self, other: R) -> R;
}

impl<R: Real> Operand<R> for f32 {
    #[inline(always)]
    fn like(self, other: R) -> R {
        other.splat(self)
    }
}

/// One `f32`, or a vector of them with one lane for each NPC.
///
/// Code over `Real` must be `#[inline(always)]` and free of closures, or it is compiled without the
/// vector instructions of its caller. It must never make a NaN, on which CPUs disagree.
pub trait Real:
    Operand<Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Add<f32, Output = Self>
    + Sub<f32, Output = Self>
    + Mul<f32, Output = Self>
{
    /// A truth value for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;
    const WIDTH: usize;

    /// `value` in every lane. `self` only proves that the CPU has these vectors.
    fn splat(self, value: f32) -> Self;
    /// The first `WIDTH` of `values`.
    fn load(self, values: &[f32]) -> Self;
    fn store(self, values: &mut [f32]);

    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn with_sign_of(self, other: Self) -> Self;
    /// `self` if it is the greater, otherwise `other`: so also for zeros of unlike sign.
    fn at_least(self, other: impl Operand<Self>) -> Self;
    /// `self` if it is the lesser, otherwise `other`.
    fn at_most(self, other: impl Operand<Self>) -> Self;
    fn below(self, other: impl Operand<Self>) -> Self::Mask;
    fn equals(self, other: impl Operand<Self>) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Bit `n` is lane `n`.
    fn lanes(mask: Self::Mask) -> u32;

    /// The bits of `self`, moved up so that the lowest nine are sign and exponent.
    fn low_bits_as_exponent(self) -> Self;
    /// A positive number as a mantissa in √½..√2 and a power of two.
    fn split_exponent(self) -> (Self, Self);
    /// A hash of the bits, in 1..2.
    fn scramble(self) -> Self;
    /// Runs a job at this width in a function of its own, which all callers share. That keeps the library small.
    fn run_apart(self, job: impl Job);
    /// The row of a table that has this whole number, moved by `share` toward the next. `N` is a power of two, and
    /// one more: a number past the last but one wraps.
    fn read_rows<const N: usize>(self, share: Self, table: &[[f32; 4]; N]) -> [Self; 4];

    #[inline(always)]
    fn above(self, other: impl Operand<Self>) -> Self::Mask {
        other.like(self).below(self)
    }

    #[inline(always)]
    fn within(self, low: f32, high: f32) -> Self {
        self.at_least(low).at_most(high)
    }

    /// `self` where `mask` holds, and 0 elsewhere.
    #[inline(always)]
    fn only_if(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.splat(0.0))
    }

    /// Exactly 0 within `tolerance` of it, which ends a decay and keeps denormals out.
    #[inline(always)]
    fn snap(self, tolerance: f32) -> Self {
        self.only_if(self.abs().above(tolerance))
    }

    /// The nearest integer, for values below 2²².
    #[inline(always)]
    fn nearest(self) -> Self {
        (self + ROUNDER) - ROUNDER
    }

    /// `1 − self`.
    #[inline(always)]
    fn complement(self) -> Self {
        self.splat(1.0) - self
    }

    /// Patrício, equation 15.
    #[inline(always)]
    fn lerp(self, to: impl Operand<Self>, share: impl Operand<Self>) -> Self {
        self + (to.like(self) - self) * share.like(self)
    }

    /// 0 at `from`, 1 at `to`, straight between and flat beyond.
    #[inline(always)]
    fn ramp(self, from: f32, to: f32) -> Self {
        ((self - from) * (1.0 / (to - from))).within(0.0, 1.0)
    }
}

impl Real for f32 {
    type Mask = bool;
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(self, value: f32) -> f32 {
        value
    }
    #[inline(always)]
    fn load(self, values: &[f32]) -> f32 {
        values[0]
    }
    #[inline(always)]
    fn store(self, values: &mut [f32]) {
        values[0] = self;
    }
    #[inline(always)]
    fn abs(self) -> f32 {
        f32::abs(self)
    }
    #[inline(always)]
    fn sqrt(self) -> f32 {
        f32::sqrt(self)
    }
    #[inline(always)]
    fn with_sign_of(self, other: f32) -> f32 {
        self.copysign(other)
    }
    #[inline(always)]
    fn at_least(self, other: impl Operand<f32>) -> f32 {
        Self::select(self.above(other), self, other.like(self))
    }
    #[inline(always)]
    fn at_most(self, other: impl Operand<f32>) -> f32 {
        Self::select(self.below(other), self, other.like(self))
    }
    #[inline(always)]
    fn below(self, other: impl Operand<f32>) -> bool {
        self < other.like(self)
    }
    #[inline(always)]
    fn equals(self, other: impl Operand<f32>) -> bool {
        self == other.like(self)
    }
    #[inline(always)]
    fn select(mask: bool, yes: f32, no: f32) -> f32 {
        if mask { yes } else { no }
    }
    #[inline(always)]
    fn lanes(mask: bool) -> u32 {
        mask.into()
    }
    #[inline(always)]
    fn low_bits_as_exponent(self) -> f32 {
        f32::from_bits(self.to_bits() << MANTISSA_BITS)
    }
    #[inline(always)]
    fn split_exponent(self) -> (f32, f32) {
        let bits = self.to_bits().wrapping_sub(SQRT_HALF_BITS);
        (f32::from_bits((bits & MANTISSA_MASK) + SQRT_HALF_BITS), (bits as i32 >> MANTISSA_BITS) as f32)
    }
    #[inline(always)]
    fn scramble(self) -> f32 {
        let bits = self.to_bits().wrapping_mul(SCRAMBLERS[0]);
        let bits = (bits ^ (bits >> 15)).wrapping_mul(SCRAMBLERS[1]);
        f32::from_bits((bits >> 9) | 1.0_f32.to_bits())
    }
    #[inline(never)]
    fn run_apart(self, job: impl Job) {
        job.run(0.0_f32);
    }
    #[inline(always)]
    fn read_rows<const N: usize>(self, share: f32, table: &[[f32; 4]; N]) -> [f32; 4] {
        let number = nearest_integer(self) as usize % (N - 1);
        let (row, next) = (table[number], table[number + 1]);
        std::array::from_fn(|column| row[column].lerp(next[column], share))
    }
}
