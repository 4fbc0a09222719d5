//! Easing that starts and ends gently, and gives the same curve at any frame rate.

use std::f32::consts::LOG2_E;

use crate::math::{Quat, Real, Vec3, exp2, mix_bits};

/// An S-curve from 0 to 1, for a share in 0..1.
#[inline(always)]
pub fn smoothstep(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// A number in 0..1 that is always the same for one character and one `topic`.
pub fn variation(id: u64, topic: u64) -> f32 {
    (mix_bits(id, topic) >> 40) as f32 / (1 << 24) as f32
}

/// A value made of numbers, which can be blended one by one.
pub trait Numbers: Copy {
    const ZERO: Self;

    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32 + Copy) -> Self;

    /// Eases each number of the two stages of an [`Eased`], in place.
    fn ease(first: &mut Self, value: &mut Self, target: &Self, easing: Easing);

    /// This value plus `other` times a weight.
    #[inline(always)]
    fn plus(self, other: Self, weight: f32) -> Self {
        self.zip(other, |own, other| own + other * weight)
    }
}

impl Numbers for f32 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32 + Copy) -> Self {
        combine(self, other)
    }

    #[inline(always)]
    fn ease(first: &mut Self, value: &mut Self, target: &Self, Easing { left, passed }: Easing) {
        let first_gap = *first - target;
        let gap = (*value - target) * left + first_gap * passed;
        (*first, *value) = (target + (first_gap * left).snap(1e-5), target + gap.snap(1e-5));
    }
}

impl<T: Numbers, const N: usize> Numbers for [T; N] {
    const ZERO: Self = [T::ZERO; N];

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32 + Copy) -> Self {
        for index in 0..N {
            self[index] = self[index].zip(other[index], combine);
        }
        self
    }

    #[inline(always)]
    fn ease(first: &mut Self, value: &mut Self, target: &Self, easing: Easing) {
        for index in 0..N {
            T::ease(&mut first[index], &mut value[index], &target[index], easing);
        }
    }
}

/// Implements [`Numbers`] for a struct, given all its fields.
macro_rules! numbers {
    ($type:ty { $($field:ident),+ }) => {
        impl $crate::acting::Numbers for $type {
            const ZERO: Self = Self { $($field: $crate::acting::Numbers::ZERO),+ };

            #[inline(always)]
            fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32 + Copy) -> Self {
                Self { $($field: $crate::acting::Numbers::zip(self.$field, other.$field, combine)),+ }
            }

            #[inline(always)]
            fn ease(first: &mut Self, value: &mut Self, target: &Self, easing: $crate::acting::Easing) {
                $($crate::acting::Numbers::ease(&mut first.$field, &mut value.$field, &target.$field, easing);)+
            }
        }
    };
}
pub(super) use numbers;

numbers!(Vec3 { x, y, z });
numbers!(Quat { x, y, z, w });

/// One frame of a critically damped spring. It covers nine tenths of a gap in 4 / rate seconds.
#[derive(Clone, Copy, Debug)]
pub struct Easing {
    /// The share of each stage's gap that is left after the frame.
    left: f32,
    /// The share of the first stage's gap that passes into the second.
    passed: f32,
}

impl Easing {
    /// Arrives within the frame.
    pub const AT_ONCE: Self = Self { left: 0.0, passed: 0.0 };

    #[inline]
    pub fn new(rate_per_second: f32, seconds: f32) -> Self {
        let span = rate_per_second * seconds;
        let left = exp2(-span * LOG2_E).snap(1e-9);
        Self { left, passed: span * left }
    }
}

/// A value that follows a target through two stages of smoothing, so that its speed never jumps.
#[derive(Clone, Copy, Debug)]
pub struct Eased<T> {
    first: T,
    pub value: T,
}

impl<T: Numbers> Default for Eased<T> {
    fn default() -> Self {
        Self { first: T::ZERO, value: T::ZERO }
    }
}

impl<T: Numbers> Eased<T> {
    /// How far the value has yet to follow its first stage, which is in proportion to its speed.
    #[inline(always)]
    pub fn lag(&self) -> T {
        self.first.plus(self.value, -1.0)
    }

    /// Whether both stages have ended on a target, so that following it would change nothing.
    #[inline(always)]
    pub fn rests_at(&self, target: T) -> bool
    where
        T: PartialEq,
    {
        self.first == target && self.value == target
    }

    /// Moves toward a target that holds for the frame, and returns the new value. Each number ends
    /// exactly on its target once within 1e-5 of it.
    #[inline(always)]
    pub fn follow(&mut self, target: T, easing: Easing) -> T {
        T::ease(&mut self.first, &mut self.value, &target, easing);
        self.value
    }
}
