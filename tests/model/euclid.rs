//! The two classifiers by distance: Fernandes et al., sections 4.1 and 4.2.

use std::collections::BTreeSet;

use demeanor::cube::{Classification, Classifier, Corner, Label};
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{Space, World};

use crate::support::*;

fn classify(seed: u64, levels: Vec3, classifier: Classifier) -> Classification {
    World::new(GAME, seed, Space::default()).unwrap().classify(levels, classifier).unwrap()
}

/// The points of figure 6, with the name that leads at each.
fn points() -> Vec<(Vec3, Label)> {
    let level = |name| ["low", "medium", "high"].iter().position(|&set| set == name).unwrap() as f32 / 2.0;
    let rows = csv_rows(include_str!("../data/cube_rules.csv"));
    rows[..21]
        .iter()
        .map(|row| (xyz(level(row[1]), level(row[2]), level(row[3])), Label::from_name(row[8]).unwrap()))
        .collect()
}

/// Equation 1, for each of the first `count` points.
fn raw_scores(levels: Vec3, count: usize) -> Vec<f32> {
    let score = |&(point, _): &(Vec3, Label)| (1.0 - (levels - point).length() / 3_f32.sqrt()) * 100.0;
    points()[..count].iter().map(score).collect()
}

#[test]
fn the_worked_chemistry_scores_85_8579_for_joy() {
    let result = classify(0, xyz(0.9, 0.1, 0.8), Classifier::Corners);
    assert_eq!(Corner::ALL[result.point], Corner::Joy);
    assert_near(result.scores[result.point], 85.8579, 1e-4);
}

#[test]
fn each_point_is_its_own_nearest() {
    for (classifier, count) in [(Classifier::Corners, 8), (Classifier::Points, 21)] {
        for (index, &(point, label)) in points()[..count].iter().enumerate() {
            let result = classify(0, point, classifier);
            assert_eq!((result.point, result.label, result.count), (index, label, count));
            assert_eq!(result.scores[index], 100.0);
        }
    }
}

#[test]
fn the_corners_carry_lovheim_s_names() {
    for (levels, name) in [
        (xyz(0.0, 0.0, 0.0), "shame"),
        (xyz(0.0, 1.0, 0.0), "distress"),
        (xyz(0.0, 0.0, 1.0), "fear"),
        (xyz(0.0, 1.0, 1.0), "anger"),
        (xyz(1.0, 0.0, 0.0), "disgust"),
        (xyz(1.0, 1.0, 0.0), "surprise"),
        (xyz(1.0, 0.0, 1.0), "joy"),
        (xyz(1.0, 1.0, 1.0), "interest"),
    ] {
        assert_eq!(Corner::ALL[classify(0, levels, Classifier::Corners).point].name(), name);
    }
}

#[test]
fn a_sole_winner_keeps_its_score_and_the_others_share_the_rest() {
    let levels = xyz(0.2, 0.65, 0.9);
    for classifier in [Classifier::Corners, Classifier::Points] {
        let result = classify(0, levels, classifier);
        let raw = raw_scores(levels, result.count);
        let (best, total) = (raw.iter().copied().fold(0.0, f32::max), raw.iter().sum::<f32>());
        for (score, raw) in result.scores.into_iter().zip(raw) {
            assert_near(score, if raw == best { best } else { raw * (100.0 - best) / (total - best) }, 1e-3);
        }
        assert_near(result.scores[result.point], best, 1e-3);
        assert_near(result.scores.iter().sum(), 100.0, 1e-3);
    }
}

#[test]
fn in_a_tie_all_scores_are_scaled_alike() {
    for (levels, classifier) in
        [(xyz(0.5, 0.1, 0.8), Classifier::Corners), (xyz(0.75, 0.0, 1.0), Classifier::Points)]
    {
        let result = classify(0, levels, classifier);
        let raw = raw_scores(levels, result.count);
        for (score, own) in result.scores.into_iter().zip(&raw) {
            assert_near(score, own * 100.0 / raw.iter().sum::<f32>(), 1e-3);
        }
    }
}

#[test]
fn the_seed_picks_among_tied_points_and_no_others() {
    let winners = |levels| -> BTreeSet<_> {
        (0..100).map(|seed| Corner::ALL[classify(seed, levels, Classifier::Corners).point]).collect()
    };
    assert_eq!(winners(xyz(0.5, 0.1, 0.8)), [Corner::Joy, Corner::Fear].into());
    assert_eq!(winners(Vec3::all(0.5)).len(), 8);
}

#[test]
fn a_tie_depends_on_the_inputs_and_not_on_earlier_queries() {
    let world = world(GAME);
    let winner =
        |step: u8| world.classify(xyz(0.5, f32::from(step) / 100.0, 0.8), Classifier::Corners).unwrap().point;
    let winners: Vec<_> = (0..40).map(winner).collect();
    assert_eq!(winners.iter().collect::<BTreeSet<_>>().len(), 2);
    assert!((0..40).rev().map(winner).eq(winners.into_iter().rev()));
}
