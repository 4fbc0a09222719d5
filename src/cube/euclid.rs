//! The two classifiers by distance: Fernandes et al., sections 4.1 and 4.2.

use super::label::Label;
use super::rules::RULES;
use crate::math::{Vec3, mix_bits};
use crate::names::named_enum;

/// The points of the extended cube. The first eight are the corners.
pub const POINT_COUNT: usize = 21;
/// Scores this close are equal: levels such as 0.3 and 0.7 are not symmetric in binary.
const TIE: f64 = 1e-4;

named_enum! {
    Classifier, "classifier" {
        Corners = "corners", Points = "points",
    }
}

named_enum! {
    /// Lövheim's names for the corners, in the order of the points.
    Corner, "corner" {
        Interest = "interest", Anger = "anger", Distress = "distress", Surprise = "surprise",
        Joy = "joy", Fear = "fear", Shame = "shame", Disgust = "disgust",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Classification {
    /// The nearest point: an index into `scores`.
    pub point: usize,
    /// The name that leads at that point.
    pub label: Label,
    /// How many of `scores` are in use.
    pub count: usize,
    /// Percentages that add up to 100.
    pub scores: [f32; POINT_COUNT],
}

/// Equation 1.
fn score(levels: Vec3, point: usize) -> f64 {
    let gaps = levels.to_array().into_iter().zip(RULES[point].inputs);
    let square: f64 = gaps.map(|(level, set)| f64::from(level) - set as f64 / 2.0).map(|gap| gap * gap).sum();
    (1.0 - (square / 3.0).sqrt()) * 100.0
}

/// Scores the points. A sole winner keeps its score and the rest share what is left of 100; when
/// several win, all are scaled alike and a hash of `seed` and the levels picks one.
pub fn classify(levels: Vec3, classifier: Classifier, seed: u64) -> Classification {
    let count = match classifier {
        Classifier::Corners => 8,
        Classifier::Points => POINT_COUNT,
    };
    let raw: [f64; POINT_COUNT] =
        std::array::from_fn(|point| if point < count { score(levels, point) } else { 0.0 });
    let total: f64 = raw.iter().sum();
    let best = raw.into_iter().fold(0.0, f64::max);
    let mut winners = (0..count).filter(|&point| raw[point] > best - TIE);
    let ties = winners.clone().count();
    let hash = levels.to_array().into_iter().fold(seed, |hash, level| mix_bits(hash, level.to_bits().into()));
    let point = winners.nth((hash % ties as u64) as usize).unwrap_or(0);

    let scale = if ties > 1 { 100.0 / total } else { (100.0 - best) / (total - best) };
    let mut scores = raw.map(|score| (score * scale) as f32);
    if ties == 1 {
        scores[point] = best as f32;
    }
    Classification { point, label: RULES[point].leading, count, scores }
}
