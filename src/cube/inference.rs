//! Mamdani inference with the centroid in closed form.
//!
//! Inputs are Gaussians at 0, 0.5 and 1, and AND is the product. Outputs are triangles of half-width
//! 0.25, with min implication and max aggregation.

use std::f32::consts::LOG2_E;

use super::rules::{HIGH, LOW, MEDIUM, NEUTRAL_SET, RULES};
use crate::math::{Real, Vec3, exp2};

/// Joy/sadness, anger/fear, trust/disgust and anticipation/surprise. The first of a pair is positive.
pub type Axes<R = f32> = [R; 4];

/// 1 / 2σ² for σ = 0.15, in powers of two.
const SHARPNESS: f32 = LOG2_E / 0.045;
/// exp(−0.25 / 2σ²): the membership of a neighbouring set at the center of another.
const NEIGHBOUR: f32 = 0.003_865_92;

/// The memberships of low, medium and high, each divided by that of medium.
#[inline(always)]
fn relative_memberships<R: Real>(offset: R) -> [R; 3] {
    let slope = exp2(offset * SHARPNESS);
    let mut memberships = [offset; 3];
    memberships[LOW] = offset.splat(NEIGHBOUR) / slope;
    memberships[MEDIUM] = offset.splat(1.0);
    memberships[HIGH] = slope * NEIGHBOUR;
    memberships
}

/// Raises each set that a rule names to the rule's weight. `RULE` is constant so that the table
/// folds away and the sets stay in registers.
#[inline(always)]
fn fire<R: Real, const RULE: usize>(inputs: &[[R; 3]; 3], sets: &mut [R; 7], axis: usize) {
    let rule = const { RULES[RULE] };
    let weight = inputs[0][rule.inputs[0]] * inputs[1][rule.inputs[1]] * inputs[2][rule.inputs[2]];
    sets[rule.sets[axis]] = sets[rule.sets[axis]].at_least(weight);
}

/// One output. `SETS` is 4 for trust/disgust, which has no positive half.
#[inline(always)]
fn axis<R: Real, const AXIS: usize, const SETS: usize>(
    inputs: &[[R; 3]; 3],
    medium: R,
    face_rules: bool,
) -> R {
    let zero = medium.splat(0.0);
    let mut sets = [zero; 7];
    macro_rules! fire {
        ($($rule:literal)+) => { $(fire::<R, $rule>(inputs, &mut sets, AXIS);)+ };
    }
    fire!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
    if face_rules {
        fire!(21 22 23 24 25 26);
    }

    // Each clipped triangle has the area W(2 − W), less the part m(1 − m) that it shares with a
    // neighbour. Positions are counted in sets, from the neutral one.
    let (mut area, mut moment, mut previous) = (zero, zero, zero);
    for (set, &relative) in sets[..SETS].iter().enumerate() {
        let center = set as f32 - NEUTRAL_SET as f32;
        let height = relative * medium;
        let own = height * (zero.splat(2.0) - height);
        if set == 0 {
            (area, moment) = (own, own * center);
        } else {
            let lower = height.at_most(previous).at_most(0.5);
            let shared = lower * lower.complement();
            area = area + (own - shared);
            moment = moment + (own * center - shared * (center - 0.5));
        }
        previous = height;
    }
    (moment / area * 0.25).snap(1e-9)
}

/// The four outputs for a chemistry offset.
#[inline(always)]
pub fn infer<R: Real>(offset: Vec3<R>, face_rules: bool) -> Axes<R> {
    let inputs =
        [relative_memberships(offset.x), relative_memberships(offset.y), relative_memberships(offset.z)];
    let medium = exp2(offset.dot(offset) * -SHARPNESS);
    [
        axis::<R, 0, 7>(&inputs, medium, face_rules),
        axis::<R, 1, 7>(&inputs, medium, face_rules),
        axis::<R, 2, 4>(&inputs, medium, face_rules),
        axis::<R, 3, 7>(&inputs, medium, face_rules),
    ]
}
