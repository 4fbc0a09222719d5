//! Elementary functions at any vector width: Taylor series on a reduced range, good to about 1e-6.

use std::f64::consts::{LN_2, PI, TAU};

use super::real::{ROUNDER, Real};

/// The terms `sign^k · x^n / n!`, for n = first, first + stride, …
const fn factorial_series<const N: usize>(x: f64, first: usize, stride: usize, sign: f64) -> [f32; N] {
    let mut terms = [0.0; N];
    let (mut term, mut n, mut k) = (1.0, 0, 0);
    while k < N {
        if n == first + k * stride {
            terms[k] = term as f32;
            term *= sign;
            k += 1;
        }
        n += 1;
        term *= x / n as f64;
    }
    terms
}

/// The terms `scale · sign^k / (2k + 1)`.
const fn odd_series<const N: usize>(mut scale: f64, sign: f64) -> [f32; N] {
    let mut terms = [0.0; N];
    let mut k = 0;
    while k < N {
        terms[k] = (scale / (2 * k + 1) as f64) as f32;
        scale *= sign;
        k += 1;
    }
    terms
}

#[inline(always)]
fn polynomial<R: Real, const N: usize>(x: R, terms: [f32; N]) -> R {
    // The even and the odd terms are two chains, which a CPU works on side by side.
    let square = x * x;
    let mut chains = [x.splat(terms[N - 2 + N % 2]), x.splat(terms[N - 1 - N % 2])];
    for index in (0..N - 2).rev() {
        chains[index % 2] = chains[index % 2] * square + terms[index];
    }
    chains[0] + chains[1] * x
}

/// 2 to the power `x`, with `x` limited to ±60 so that no product of two results is a denormal.
#[inline(always)]
pub fn exp2<R: Real>(x: R) -> R {
    const TERMS: [f32; 7] = factorial_series(LN_2, 0, 1, 1.0);
    let x = x.within(-60.0, 60.0);
    let biased = x + (ROUNDER + 127.0);
    let fraction = (x - (biased - (ROUNDER + 127.0))).snap(1e-12);
    polynomial(fraction, TERMS) * biased.low_bits_as_exponent()
}

#[inline(always)]
fn log2<R: Real>(x: R) -> R {
    const TERMS: [f32; 4] = odd_series(2.0 / LN_2, 1.0);
    let (mantissa, exponent) = x.split_exponent();
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    exponent + ratio * polynomial(ratio * ratio, TERMS)
}

/// `x` in 0..1 to a positive power.
#[inline(always)]
pub fn power<R: Real>(x: R, exponent: f32) -> R {
    if exponent == 0.5 {
        x.sqrt()
    } else if exponent == 1.0 {
        x
    } else if exponent == 2.0 {
        x * x
    } else {
        exp2(log2(x.at_least(1e-30)) * exponent).at_most(1.0).only_if(x.above(0.0))
    }
}

/// Patrício, equation 14: lifts a value in −1..1 away from 0.
#[inline(always)]
pub fn intensify<R: Real>(x: R, intensity: f32) -> R {
    power(x.abs(), 1.0 / intensity).with_sign_of(x)
}

/// The sine of an angle in whole turns.
#[inline(always)]
pub fn sin_turns<R: Real>(turns: R) -> R {
    const TERMS: [f32; 6] = factorial_series(TAU, 1, 2, -1.0);
    let half = turns - turns.nearest();
    let quarter = half.abs().at_most(half.splat(0.5) - half.abs());
    (quarter * polynomial(quarter * quarter, TERMS)).at_most(1.0).with_sign_of(half)
}

/// The angle of (`x`, `y`) from the x axis, in −180..180. It is 0 at the origin.
#[inline(always)]
pub fn atan2_degrees<R: Real>(y: R, x: R) -> R {
    const TERMS: [f32; 7] = odd_series(180.0 / PI, -1.0);
    const TAN_22_5: f32 = std::f32::consts::SQRT_2 - 1.0;
    let (small, large) = (y.abs().at_most(x.abs()), y.abs().at_least(x.abs()).at_least(1e-12));
    let past = small.above(large * TAN_22_5);
    let tangent = (R::select(past, small - large, small) / R::select(past, small + large, large)).snap(1e-8);
    let angle = tangent * polynomial(tangent * tangent, TERMS) + y.splat(45.0).only_if(past);
    let angle = R::select(y.abs().above(x.abs()), y.splat(90.0) - angle, angle);
    R::select(x.below(0.0), y.splat(180.0) - angle, angle).with_sign_of(y)
}

/// A fixed 64-bit hash of two words, the same on every platform.
pub fn mix_bits(state: u64, word: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut bits = state.rotate_left(23).wrapping_add(GOLDEN_RATIO) ^ word;
    for _ in 0..3 {
        bits = (bits ^ (bits >> 31)).wrapping_mul(GOLDEN_RATIO);
    }
    bits ^ (bits >> 31)
}

/// [`mix_bits`] over the bytes of a text.
pub fn mix_text(state: u64, text: &str) -> u64 {
    let word = |bytes: &[u8]| bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    text.as_bytes().chunks(8).map(word).fold(mix_bits(state, text.len() as u64), mix_bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worst(from: f32, to: f32, error: impl Fn(f32) -> f64) -> f64 {
        (0..=20_000).map(|step| error(from + (to - from) * step as f32 / 20_000.0).abs()).fold(0.0, f64::max)
    }

    #[test]
    fn exp2_is_exact_at_zero_and_close_elsewhere() {
        assert_eq!(exp2(0.0_f32), 1.0);
        assert!(worst(-60.0, 60.0, |x| f64::from(exp2(x)) / f64::from(x).exp2() - 1.0) < 1e-6);
    }

    #[test]
    fn powers_match_the_standard_library() {
        for exponent in [0.125, 1.0 / 3.0, 0.5, 1.0, 2.0, 8.0] {
            assert_eq!((power(0.0_f32, exponent), power(1.0_f32, exponent)), (0.0, 1.0));
            assert!(worst(0.0, 1.0, |x| f64::from(power(x, exponent) - x.powf(exponent))) < 1e-6);
        }
    }

    #[test]
    fn the_sine_matches_the_standard_library() {
        assert!(worst(-3.0, 3.0, |x| f64::from(sin_turns(x)) - (f64::from(x) * TAU).sin()) < 1e-6);
    }

    #[test]
    fn the_arctangent_is_right_all_round() {
        assert_eq!(atan2_degrees(0.0_f32, 0.0), 0.0);
        let error = |degrees: f32| {
            let (y, x) = degrees.to_radians().sin_cos();
            f64::from(atan2_degrees(y, x)) - f64::from(y).atan2(f64::from(x)).to_degrees()
        };
        assert!(worst(-179.9, 179.9, error) < 5e-5);
    }
}
