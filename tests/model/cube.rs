//! Chemistry, fuzzy inference and labels.

use std::collections::BTreeSet;

use demeanor::config::Preset;
use demeanor::cube::{CubeParams, Family, Feeling, Label, RULES, label_of};
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::support::*;

/// The names along each axis, from −0.75 to 0.75.
const AXES: [&[&str]; 4] = [
    &["Grief", "Sadness", "Pensiveness", "Neutral", "Serenity", "Joy", "Ecstasy"],
    &["Terror", "Fear", "Apprehension", "Neutral", "Annoyance", "Anger", "Rage"],
    &["Loathing", "Disgust", "Boredom", "Neutral"],
    &["Amazement", "Surprise", "Distraction", "Neutral", "Interest", "Anticipation", "Vigilance"],
];

fn label_without_history(axes: [f32; 4]) -> Label {
    Label::from_lane(label_of(&axes, Label::Neutral.to_lane(), 0.0))
}

/// The chemistry this share of the way from rest to a corner.
fn toward(corner: Vec3, share: f32) -> Vec3 {
    Vec3::all(0.5) + (corner - Vec3::all(0.5)) * share
}

fn grid() -> impl Iterator<Item = Vec3> {
    let level = |index: usize| (index % 9) as f32 / 8.0;
    (0..729).map(move |index| xyz(level(index), level(index / 9), level(index / 81)))
}

fn assert_matches_scikit_fuzzy(config: &str, vectors: &str) {
    let rows = csv_rows(vectors);
    assert_eq!(rows.len(), 300);
    let mut scene = Scene::new(config);
    let mut labels = 0;
    for row in rows {
        let number = |column: usize| row[column].parse().unwrap();
        let feeling = scene.set_chemistry(xyz(number(0), number(1), number(2))).feeling();
        assert_all_near(feeling.axes, [3, 4, 5, 6].map(number), 1e-4);
        if row[8] == "1" {
            assert_eq!(Ok(feeling.label), Label::from_name(row[7]), "{row:?}");
            labels += 1;
        }
    }
    assert!(labels > 250, "only {labels} labels were compared");
}

#[test]
fn the_21_rules_match_scikit_fuzzy() {
    assert_matches_scikit_fuzzy(PAPER, include_str!("../data/cube_21_rules_skfuzzy.csv"));
}

#[test]
fn the_27_rules_match_scikit_fuzzy() {
    let unbent = tuned(GAME, "chemistry = { intensify = 1, label_margin = 0 }");
    assert_matches_scikit_fuzzy(&unbent, include_str!("../data/cube_27_rules_skfuzzy.csv"));
}

#[test]
fn the_compiled_rules_are_those_of_the_table() {
    let rows = csv_rows(include_str!("../data/cube_rules.csv"));
    assert_eq!(rows.len(), RULES.len());
    for (row, rule) in rows.iter().zip(RULES) {
        assert_eq!(rule.inputs.map(|set| ["low", "medium", "high"][set]), row[1..4]);
        assert_eq!([0, 1, 2, 3].map(|axis| AXES[axis][rule.sets[axis]]), row[4..8]);
        assert_eq!(Ok(rule.leading), Label::from_name(row[8]));
    }
}

#[test]
fn a_new_npc_rests_at_the_center_with_a_magnitude_of_exactly_zero() {
    for preset in [GAME, PAPER] {
        let mut scene = Scene::new(preset);
        assert_eq!(scene.chemistry(), Vec3::all(0.5));
        for feeling in [scene.feeling(), scene.set_chemistry(Vec3::all(0.5)).feeling()] {
            assert_eq!((feeling.label, feeling.magnitude, feeling.valence), (Label::Neutral, 0.0, 0.0));
        }
    }
}

#[test]
fn chemistry_returns_to_rest_with_a_half_life_of_20_seconds() {
    let mut scene = Scene::new(GAME);
    scene.set_chemistry(xyz(1.0, 0.1, 0.7));
    assert_point(scene.play(20.0).chemistry(), xyz(0.75, 0.3, 0.6));
    assert_point(scene.step(20.0).chemistry(), xyz(0.625, 0.4, 0.55));
    assert_eq!(scene.skip(3600.0).chemistry(), Vec3::all(0.5));
}

#[test]
fn each_of_the_22_labels_stands_at_its_own_output() {
    let mut seen = BTreeSet::new();
    for (axis, names) in AXES.iter().enumerate() {
        for (set, name) in names.iter().enumerate() {
            for error in [-0.12, 0.0, 0.12] {
                let mut axes = [0.0; 4];
                axes[axis] = (set as f32 - 3.0) * 0.25 + error;
                assert_eq!(Ok(label_without_history(axes)), Label::from_name(name), "{axes:?}");
                seen.insert(label_without_history(axes));
            }
        }
    }
    assert_eq!((seen.len(), Label::ALL.len()), (22, 22));
}

#[test]
fn the_label_is_neutral_until_an_output_reaches_an_eighth() {
    assert_eq!(label_without_history([0.124, -0.124, -0.124, 0.124]), Label::Neutral);
    assert_eq!(label_without_history([0.0, -0.125, 0.0, 0.0]), Label::Apprehension);
}

#[test]
fn a_label_s_level_is_limited_to_one_to_three() {
    assert_eq!(label_without_history([0.95, 0.0, 0.0, 0.0]), Label::Ecstasy);
    assert_eq!(label_without_history([0.12, 0.126, 0.0, 0.0]), Label::Serenity);
}

#[test]
fn the_first_axis_within_a_hundredth_of_the_largest_gives_the_label() {
    assert_eq!(label_without_history([0.492, -0.5, -0.5, 0.5]), Label::Joy);
    assert_eq!(label_without_history([0.488, -0.492, -0.5, 0.5]), Label::Fear);
    assert_eq!(label_without_history([0.488, -0.488, -0.492, 0.5]), Label::Disgust);
    assert_eq!(label_without_history([0.488, -0.488, -0.488, 0.5]), Label::Anticipation);
}

#[test]
fn the_magnitude_is_the_largest_output_rescaled() {
    for preset in [GAME, PAPER] {
        let mut scene = Scene::new(preset);
        for levels in grid() {
            let feeling = scene.set_chemistry(levels).feeling();
            let largest = feeling.axes.into_iter().map(f32::abs).fold(0.0, f32::max);
            assert_near(feeling.magnitude, ((largest - 0.01) / 0.74).clamp(0.0, 1.0), 1e-5);
            assert!(feeling.axes[2] <= 0.0, "trust is not part of the model");
        }
    }
}

#[test]
fn the_valence_is_the_mean_of_the_families_weighted_by_their_squares() {
    let mut scene = Scene::new(GAME);
    let strong = grid().map(|levels| scene.set_chemistry(levels).feeling()).filter(|f| f.magnitude >= 0.2);
    let feelings: Vec<_> = strong.collect();
    assert!(feelings.len() > 600);
    for feeling in feelings {
        let [joy, anger, _, anticipation] = feeling.axes.map(|output| output > 0.0);
        let pick = |positive, yes, no| if positive { yes } else { no };
        let values = [pick(joy, 1.0, -1.0), pick(anger, -0.6, -1.0), -0.8, pick(anticipation, 0.4, 0.0)];
        let weights = feeling.axes.map(|output| output * output);
        let sum: f32 = values.iter().zip(weights).map(|(value, weight)| value * weight).sum();
        assert_near(feeling.valence, sum / weights.iter().sum::<f32>(), 1e-5);
    }
}

#[test]
fn the_valence_eases_to_zero_as_the_magnitude_vanishes() {
    let mut scene = Scene::new(GAME);
    let mut valence = scene.set_chemistry(xyz(0.1, 0.1, 0.7)).feeling().valence;
    assert!(valence < -0.8);
    for _ in 0..1200 {
        let feeling = scene.step(0.1).feeling();
        assert_near(feeling.valence, valence, 0.02);
        assert!(feeling.magnitude > 0.01 || feeling.valence.abs() < 0.05, "{feeling:?}");
        valence = feeling.valence;
    }
    assert_eq!(valence, 0.0);
}

#[test]
fn the_raw_cube_reads_neutral_until_42_percent_of_the_way_to_a_corner() {
    assert_near(share_first_felt(&tuned(PAPER, "chemistry.face_rules = true")), 0.42, 0.005);
    assert_near(share_first_felt(PAPER), 0.43, 0.005);
}

/// The least share of the way to any corner at which the label is not Neutral.
fn share_first_felt(config: &str) -> f32 {
    let mut scene = Scene::new(config);
    let corners = (0..8).map(|bits| xyz((bits & 1) as f32, (bits >> 1 & 1) as f32, (bits >> 2) as f32));
    let first_felt = corners.map(|corner| {
        let mut shares = (0..=1000).map(|step| step as f32 / 1000.0);
        shares.find(|&share| scene.set_chemistry(toward(corner, share)).label() != Label::Neutral).unwrap()
    });
    first_felt.fold(1.0, f32::min)
}

#[test]
fn the_game_preset_bends_each_input_by_a_square_root() {
    let (mut bent, mut raw) = (Scene::new(GAME), Scene::new(&tuned(GAME, "chemistry.intensify = 1")));
    let bend = |level: f32| 0.5 + 0.5 * (2.0 * level - 1.0).abs().sqrt().copysign(level - 0.5);
    for levels in grid() {
        let expected = raw.set_chemistry(xyz(bend(levels.x), bend(levels.y), bend(levels.z))).feeling();
        assert_all_near(bent.set_chemistry(levels).feeling().axes, expected.axes, 1e-5);
    }
}

/// How often the label changes while the chemistry jitters across each boundary on the way to ecstasy.
fn changes_at_each_boundary(config: &str) -> [usize; 3] {
    let corner = xyz(1.0, 0.0, 1.0);
    [0.125, 0.375, 0.625].map(|boundary| {
        let mut scene = Scene::new(config);
        let mut shares = (0..=2000).map(|step| step as f32 / 2000.0);
        let past = shares
            .find(|&share| scene.set_chemistry(toward(corner, share)).feeling().axes[0] > boundary)
            .unwrap();
        let jitter = (0..21).map(|frame| past - 0.001 * (frame % 2) as f32);
        let labels: Vec<_> = jitter.map(|share| scene.set_chemistry(toward(corner, share)).label()).collect();
        labels.windows(2).filter(|pair| pair[0] != pair[1]).count()
    })
}

#[test]
fn a_label_does_not_flicker_at_a_boundary() {
    assert_eq!(changes_at_each_boundary(GAME), [0; 3]);
}

#[test]
fn the_paper_preset_holds_no_label() {
    assert_eq!(changes_at_each_boundary(PAPER), [20; 3]);
}

#[test]
fn a_label_rises_at_once_and_falls_only_past_its_margin() {
    let after = |previous: Label, axes| Label::from_lane(label_of(&axes, previous.to_lane(), 0.02));
    assert_eq!(after(Label::Neutral, [0.13, 0.0, 0.0, 0.0]), Label::Serenity);
    assert_eq!(after(Label::Serenity, [0.38, 0.0, 0.0, 0.0]), Label::Joy);
    assert_eq!(after(Label::Joy, [0.36, 0.0, 0.0, 0.0]), Label::Joy);
    assert_eq!(after(Label::Joy, [0.35, 0.0, 0.0, 0.0]), Label::Serenity);
    assert_eq!(after(Label::Serenity, [0.11, 0.0, 0.0, 0.0]), Label::Serenity);
    assert_eq!(after(Label::Serenity, [0.10, 0.0, 0.0, 0.0]), Label::Neutral);
    assert_eq!(after(Label::Fear, [0.51, -0.5, 0.0, 0.0]), Label::Fear);
    assert_eq!(after(Label::Fear, [0.55, -0.5, 0.0, 0.0]), Label::Joy);
    assert_eq!(after(Label::Fear, [0.0, 0.5, 0.0, 0.0]), Label::Anger);
}

#[test]
fn the_table_of_the_cube_is_within_a_ten_thousandth_of_the_inference() {
    let tabulated = Preset::Game.config().archetypes[0].cube;
    let exact = CubeParams { tabulated: false, ..tabulated };
    let axes = |offset: Vec3, params| Feeling::of(offset, params).axes;
    for family in Family::ALL {
        let offsets = (0..=20_000).map(|step| family.full_offset() * (step as f32 / 20_000.0));
        offsets
            .clone()
            .for_each(|offset| assert_all_near(axes(offset, &tabulated), axes(offset, &exact), 1e-4));
        assert!(
            offsets.clone().any(|offset| axes(offset, &tabulated) != axes(offset, &exact)),
            "{family:?} is inferred"
        );
        for off_the_line in offsets.skip(1).step_by(100).map(|offset| offset.times(xyz(1.0, 0.999, 1.0))) {
            assert_eq!(axes(off_the_line, &tabulated), axes(off_the_line, &exact));
        }
    }
}
