//! [`Real`] on vector registers, and the choice of instructions at run time.

use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::{Level, f32x4, f32x16, i32x16, mask32x16, prelude::*};

use super::real::{MANTISSA_BITS, MANTISSA_MASK, Operand, ROUNDER, Real, SCRAMBLERS, SQRT_HALF_BITS};

/// The lanes of every vector [`Backend`]: one register of AVX-512, two of AVX2, or four of the others. The step is
/// one long chain of operations, so a single narrow register would leave the CPU waiting on each result.
pub const MAX_WIDTH: usize = 16;

/// Work that can be done at any vector width.
pub trait Job {
    /// `zero` is a value of the chosen type. Implementations must be `#[inline(always)]`.
    fn run<R: Real>(self, zero: R);
}

/// Declares the vector backends: each one's name, how it is detected, whether it is modern, and where it exists.
macro_rules! backends {
    ($($variant:ident = $name:literal, $detect:ident, modern: $is_modern:literal, $targets:meta;)+) => {
        /// A set of instructions that this CPU has.
        #[derive(Clone, Copy, Debug)]
        pub enum Backend {
            Scalar,
            $(#[cfg($targets)] $variant(fearless_simd::$variant),)+
        }

        impl Backend {
            /// Every backend that runs here, narrowest first.
            pub fn available() -> impl Iterator<Item = Self> {
                #[allow(unused_variables, reason = "some targets have no vector backend")]
                let level = Level::new();
                [Some(Self::Scalar), $(#[cfg($targets)] level.$detect().map(Self::$variant),)+].into_iter().flatten()
            }

            pub fn name(self) -> &'static str {
                match self {
                    Self::Scalar => "scalar",
                    $(#[cfg($targets)] Self::$variant(_) => $name,)+
                }
            }

            #[inline(always)]
            pub fn run(self, job: impl Job) {
                match self {
                    Self::Scalar => run_scalar(job),
                    $(#[cfg($targets)] Self::$variant(simd) => run_wide(simd, job),)+
                }
            }

            /// Runs a large job that only saves time, unless the backend is scalar or SSE2. Few players have no more
            /// than those, and SSE2's copy of a job is the largest by far.
            #[allow(unused_variables, reason = "some targets have no vector backend")]
            pub fn run_if_modern(self, job: impl Job) {
                match self {
                    Self::Scalar => {}
                    $(#[cfg($targets)] Self::$variant(simd) => if $is_modern { run_wide(simd, job) },)+
                }
            }
        }
    };
}

backends! {
    Sse2 = "SSE2", as_sse2, modern: false, any(target_arch = "x86", target_arch = "x86_64");
    Avx2 = "AVX2", as_avx2, modern: true, any(target_arch = "x86", target_arch = "x86_64");
    Avx512 = "AVX-512", as_avx512, modern: true, any(target_arch = "x86", target_arch = "x86_64");
    Neon = "NEON", as_neon, modern: true, target_arch = "aarch64";
    WasmSimd128 = "WebAssembly SIMD", as_wasm_simd128, modern: true, all(target_arch = "wasm32", target_feature = "simd128");
}

impl Backend {
    pub fn widest() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }
}

/// Apart, so that a job with two callers is compiled once.
#[inline(never)]
fn run_scalar(job: impl Job) {
    job.run(0.0_f32);
}

#[allow(dead_code, reason = "some targets have no vector backend")]
fn run_wide<S: Simd>(simd: S, job: impl Job) {
    simd.vectorize(
        #[inline(always)]
        || job.run(Wide::<S>(f32x16::splat(simd, 0.0))),
    );
}

#[inline(never)]
fn run_wide_apart<S: Simd>(simd: S, job: impl Job) {
    run_wide(simd, job);
}

#[derive(Clone, Copy)]
struct Wide<S: Simd>(f32x16<S>);

macro_rules! operators {
    ($($trait:ident $method:ident),+) => {$(
        impl<S: Simd, O: Operand<Self>> $trait<O> for Wide<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: O) -> Self {
                Self(self.0.$method(other.like(self).0))
            }
        }
    )+};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl<S: Simd> Neg for Wide<S> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<S: Simd> Operand<Self> for Wide<S> {
    #[inline(always)]
    fn like(self, _: Self) -> Self {
        self
    }
}

/// x86's `max` and `min` return their second operand on a tie. The others order the two zeros.
const NATIVE_TIES: bool = cfg!(any(target_arch = "x86", target_arch = "x86_64"));

impl<S: Simd> Real for Wide<S> {
    type Mask = mask32x16<S>;
    const WIDTH: usize = MAX_WIDTH;

    #[inline(always)]
    fn splat(self, value: f32) -> Self {
        Self(f32x16::splat(self.0.token(), value))
    }
    #[inline(always)]
    fn load(self, values: &[f32]) -> Self {
        Self(f32x16::from_slice(self.0.token(), &values[..Self::WIDTH]))
    }
    #[inline(always)]
    fn store(self, values: &mut [f32]) {
        self.0.store_slice(&mut values[..Self::WIDTH]);
    }
    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0.abs())
    }
    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }
    #[inline(always)]
    fn with_sign_of(self, other: Self) -> Self {
        Self(self.0.copysign(other.0))
    }
    #[inline(always)]
    fn at_least(self, other: impl Operand<Self>) -> Self {
        let other = other.like(self);
        if NATIVE_TIES { Self(self.0.max(other.0)) } else { Self::select(self.above(other), self, other) }
    }
    #[inline(always)]
    fn at_most(self, other: impl Operand<Self>) -> Self {
        let other = other.like(self);
        if NATIVE_TIES { Self(self.0.min(other.0)) } else { Self::select(self.below(other), self, other) }
    }
    #[inline(always)]
    fn below(self, other: impl Operand<Self>) -> mask32x16<S> {
        self.0.simd_lt(other.like(self).0)
    }
    #[inline(always)]
    fn equals(self, other: impl Operand<Self>) -> mask32x16<S> {
        self.0.simd_eq(other.like(self).0)
    }
    #[inline(always)]
    fn select(mask: mask32x16<S>, yes: Self, no: Self) -> Self {
        Self(mask.select(yes.0, no.0))
    }
    #[inline(always)]
    fn snap(self, tolerance: f32) -> Self {
        // Sizes are ordered as their bits are, and comparing integers saves an instruction.
        let size = self.0.abs().bitcast::<i32x16<S>>();
        self.only_if(size.simd_gt(tolerance.to_bits() as i32))
    }
    #[inline(always)]
    fn lanes(mask: mask32x16<S>) -> u32 {
        mask.to_bitmask() as u32
    }
    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        Self(f32x16::from_bits(self.0.to_bits() << MANTISSA_BITS))
    }
    #[inline(always)]
    fn split_exponent(self) -> (Self, Self) {
        let bits = self.0.to_bits() - SQRT_HALF_BITS;
        let exponent = bits.bitcast::<i32x16<S>>() >> MANTISSA_BITS;
        (Self(f32x16::from_bits((bits & MANTISSA_MASK) + SQRT_HALF_BITS)), Self(exponent.to_float()))
    }
    #[inline(always)]
    fn scramble(self) -> Self {
        let bits = self.0.to_bits() * SCRAMBLERS[0];
        let bits = (bits ^ (bits >> 15)) * SCRAMBLERS[1];
        Self(f32x16::from_bits((bits >> 9) | 1.0_f32.to_bits()))
    }
    #[inline(always)]
    fn run_apart(self, job: impl Job) {
        run_wide_apart(self.0.token(), job);
    }
    #[inline(always)]
    fn read_rows<const N: usize>(self, share: Self, table: &[[f32; 4]; N]) -> [Self; 4] {
        let simd = self.0.token();
        let lanes: ([u32; MAX_WIDTH], [f32; MAX_WIDTH]) =
            (((self.0 + ROUNDER).to_bits() - ROUNDER.to_bits()).into(), share.0.into());
        // Lanes are quicker to read from memory than to take out of a register.
        let (numbers, shares) = std::hint::black_box(&lanes);
        macro_rules! rows {
            ($lane:expr) => {{
                let number = numbers[$lane] as usize % (N - 1);
                let (row, next) =
                    (f32x4::simd_from(simd, table[number]), f32x4::simd_from(simd, table[number + 1]));
                row + (next - row) * shares[$lane]
            }};
            ($first:expr, 4) => {
                rows!($first).combine(rows!($first + 1)).combine(rows!($first + 2).combine(rows!($first + 3)))
            };
        }
        let (low_even, low_odd) = rows!(0, 4).deinterleave(rows!(4, 4));
        let (high_even, high_odd) = rows!(8, 4).deinterleave(rows!(12, 4));
        let ((first, third), (second, fourth)) =
            (low_even.deinterleave(high_even), low_odd.deinterleave(high_odd));
        [Self(first), Self(second), Self(third), Self(fourth)]
    }
}
