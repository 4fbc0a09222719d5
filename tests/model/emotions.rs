//! The 25 emotions: their points, their families, and how they add up and fade.

use demeanor::affect::Emotion::{self, *};
use demeanor::cube::Family;
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::support::*;

/// The points are Gebhard's (ALMA, 2005), but for surprise.
const TABLE: [(&str, Family, Vec3); 25] = [
    ("joy", Family::Joy, xyz(0.4, 0.2, 0.1)),
    ("happy-for", Family::Joy, xyz(0.4, 0.2, 0.2)),
    ("gloating", Family::Joy, xyz(0.3, -0.3, -0.1)),
    ("satisfaction", Family::Joy, xyz(0.3, -0.2, 0.4)),
    ("relief", Family::Joy, xyz(0.2, -0.3, 0.4)),
    ("pride", Family::Joy, xyz(0.4, 0.3, 0.3)),
    ("admiration", Family::Joy, xyz(0.5, 0.3, -0.2)),
    ("liking", Family::Joy, xyz(0.4, 0.16, -0.24)),
    ("love", Family::Joy, xyz(0.3, 0.1, 0.2)),
    ("gratitude", Family::Joy, xyz(0.4, 0.2, -0.3)),
    ("gratification", Family::Joy, xyz(0.6, 0.5, 0.4)),
    ("hope", Family::Anticipation, xyz(0.2, 0.2, -0.1)),
    ("distress", Family::Sadness, xyz(-0.4, -0.2, -0.5)),
    ("pity", Family::Sadness, xyz(-0.4, -0.2, -0.5)),
    ("disappointment", Family::Sadness, xyz(-0.3, 0.1, -0.4)),
    ("remorse", Family::Sadness, xyz(-0.3, 0.1, -0.6)),
    ("shame", Family::Sadness, xyz(-0.3, 0.1, -0.6)),
    ("fears-confirmed", Family::Sadness, xyz(-0.5, -0.3, -0.7)),
    ("anger", Family::Anger, xyz(-0.51, 0.59, 0.25)),
    ("reproach", Family::Anger, xyz(-0.3, -0.1, 0.4)),
    ("resentment", Family::Anger, xyz(-0.2, -0.3, -0.2)),
    ("disliking", Family::Disgust, xyz(-0.4, 0.2, 0.1)),
    ("hate", Family::Disgust, xyz(-0.6, 0.6, 0.3)),
    ("fear", Family::Fear, xyz(-0.64, 0.6, -0.43)),
    ("surprise", Family::Surprise, xyz(0.0, 0.6, -0.1)),
];

#[test]
fn at_full_intensity_each_emotion_pulls_the_mood_onto_its_point() {
    assert_eq!(Emotion::ALL.len(), TABLE.len());
    for (name, _, point) in TABLE {
        assert_point(Scene::new(PAPER).feel(Emotion::from_name(name).unwrap(), 1.0).mood(), point);
    }
}

#[test]
fn from_an_intensity_of_0_3_up_the_label_is_of_the_emotion_s_family() {
    for (name, family, _) in TABLE {
        for percent in (30..=100).step_by(2) {
            let label =
                Scene::new(GAME).feel(Emotion::from_name(name).unwrap(), percent as f32 / 100.0).label();
            assert_eq!(label.family(), Some(family), "{name} at {percent}%");
        }
    }
}

#[test]
fn from_rest_the_magnitude_rises_with_the_intensity() {
    for (emotion, _) in ONE_OF_EACH {
        let magnitude = |percent| Scene::new(GAME).feel(emotion, percent as f32 / 100.0).feeling().magnitude;
        let curve: Vec<f32> = (0..=100).map(magnitude).collect();
        let rises = curve.windows(2).all(|pair| pair[1] > pair[0] || pair == [0.0, 0.0]);
        assert!(rises && curve[20] > 0.0, "{emotion:?}: {curve:?}");
    }
}

#[test]
fn a_repeated_emotion_saturates() {
    let mut scene = Scene::new(CLASSIC);
    for expected in [0.4, 0.64, 0.784] {
        assert_near(scene.feel(Pride, 0.4).emotion(Pride), expected, 1e-6);
    }
    assert_eq!(scene.feel(Pride, 1.0).feel(Pride, 1.0).emotions(), [(Pride, 1.0)]);
}

#[test]
fn a_repeat_adds_to_what_is_left() {
    assert_near(Scene::new(CLASSIC).feel(Hope, 0.8).step(15.0).feel(Hope, 0.5).emotion(Hope), 0.7, 1e-6);
}

#[test]
fn an_intensity_of_zero_does_nothing() {
    for preset in [GAME, PAPER] {
        let mut scene = Scene::new(preset);
        let before = scene.feel_from(Fear, 0.6, actor_at(WOLF, 0.0, 0.0, 4.0)).play(1.0).state();
        for (emotion, _) in ONE_OF_EACH {
            assert_eq!(scene.feel(emotion, 0.0).sustain(emotion, 0.0).state(), before);
        }
    }
}

#[test]
fn emotions_fade_with_a_half_life_of_15_seconds() {
    let mut scene = Scene::new(CLASSIC);
    assert_near(scene.feel(Shame, 0.8).play(15.0).emotion(Shame), 0.4, 1e-5);
    scene.feel(Love, 0.6).step(15.0);
    assert_all_near([scene.emotion(Shame), scene.emotion(Love)], [0.2, 0.3], 1e-5);
    assert_eq!(scene.skip(3600.0).emotions(), []);
}
