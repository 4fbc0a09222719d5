//! The fuzzy cube, plainly.

use demeanor::cube::{CubeParams, RULES};

use super::{Point, intensify, ramp};

/// The axis and the sign of each family, in the order of the labels.
const FAMILIES: [(usize, f32); 7] =
    [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0), (2, -1.0), (3, 1.0), (3, -1.0)];
const VALENCES: [f32; 7] = [1.0, -1.0, -0.6, -1.0, -0.8, 0.4, 0.0];

#[derive(Clone, Copy, Default)]
pub struct Feeling {
    pub axes: [f32; 4],
    pub valence: f32,
    pub magnitude: f32,
    pub label: usize,
}

pub fn feel(offset: Point, previous: usize, params: &CubeParams) -> Feeling {
    let axes =
        infer(offset.map(|offset| 0.5 + 0.5 * intensify(2.0 * offset, params.intensify)), params.face_rules);
    let strengths = FAMILIES.map(|(axis, sign)| axes[axis] * sign);
    let peak = strengths.into_iter().fold(0.0, f32::max);
    let magnitude = ramp(peak, 0.01, 0.75);

    let weights = strengths.map(|strength| strength.max(0.0).powi(2));
    let weighted: f32 = weights.iter().zip(VALENCES).map(|(weight, valence)| weight * valence).sum();
    let rise = ramp(magnitude, 0.0, 0.2);
    let valence = weighted / weights.iter().sum::<f32>().max(1e-12) * rise * rise * (3.0 - 2.0 * rise);
    Feeling { axes, valence, magnitude, label: label(&strengths, peak, previous, params.label_margin) }
}

fn infer(levels: Point, face_rules: bool) -> [f32; 4] {
    let memberships =
        levels.map(|level| [0.0, 0.5, 1.0].map(|center: f32| (-(level - center).powi(2) / 0.045).exp()));
    let mut heights = [[0.0_f32; 7]; 4];
    for rule in &RULES[..if face_rules { 27 } else { 21 }] {
        let weight: f32 = memberships.iter().zip(rule.inputs).map(|(sets, set)| sets[set]).product();
        for (sets, set) in heights.iter_mut().zip(rule.sets) {
            sets[set] = sets[set].max(weight);
        }
    }
    heights.map(|sets| {
        let (mut area, mut moment) = (0.0, 0.0);
        for (set, &height) in sets.iter().enumerate() {
            let center = set as f32 * 0.25 - 0.75;
            let lower = height.min(sets.get(set + 1).copied().unwrap_or(0.0)).min(0.5);
            let (own, shared) = (height * (2.0 - height), lower * (1.0 - lower));
            area += own - shared;
            moment += own * center - shared * (center + 0.125);
        }
        moment / area
    })
}

fn label(strengths: &[f32; 7], peak: f32, previous: usize, margin: f32) -> usize {
    let level = |strength: f32| ((strength / 0.25).round() as usize).clamp(1, 3);
    if previous > 0 && margin > 0.0 {
        let (family, held) = ((previous - 1) / 3, (previous - 1) % 3 + 1);
        if strengths[family] + margin >= (peak - 0.01).max(0.125) {
            return family * 3 + level(strengths[family] + margin).min(held).max(level(strengths[family]));
        }
    }
    match strengths.iter().position(|&strength| strength >= peak - 0.01) {
        Some(family) if peak >= 0.125 => family * 3 + level(strengths[family]),
        _ => 0,
    }
}
