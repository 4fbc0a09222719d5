//! Trembling: Patrício, equations 12 and 13.

use demeanor::affect::Emotion::{self, *};
use demeanor::body::{TrembleClock, noise};
use demeanor::world::Source;

use crate::support::*;

fn angles(scene: &mut Scene, seconds: f32) -> Vec<f32> {
    scene.record(seconds).iter().map(|frame| frame.tremble_degrees).collect()
}

fn widest(angles: &[f32]) -> f32 {
    angles.iter().fold(0.0, |widest, angle| angle.abs().max(widest))
}

fn cycles(angles: &[f32]) -> f32 {
    angles.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count() as f32
}

/// A scene in which e is 1.
fn horrified(config: &str) -> Scene {
    let mut scene = Scene::new(config);
    scene.perceive(-1.0, 1.0, Source::NONE);
    scene
}

/// The e of equation 12. NPCs with one seed share their phase and noise, so it is a ratio of angles.
fn excitement(scene: &mut Scene) -> f32 {
    widest(&angles(scene, 0.25)) / widest(&angles(&mut horrified(PAPER), 0.25))
}

fn feeling(preset: &str, emotion: Emotion, intensity: f32) -> Scene {
    let mut scene = Scene::new(&tuned(preset, "chemistry.half_life_seconds = 'never'"));
    scene.feel(emotion, intensity);
    scene
}

#[test]
fn the_worked_fear_trembles_by_a_quarter_of_a_degree() {
    let excitement = excitement(Scene::new(PAPER).perceive(-0.64, 0.25, bearing(0.0)));
    let params = world(PAPER).config().archetypes[0].body.tremble;
    let mut clock = TrembleClock::default();
    clock.advance(0.02, &params);
    assert_near(params.degrees(excitement, 0.5, clock.turns as f32), 0.253298, 1e-6);
}

#[test]
fn the_tremble_is_at_most_three_degrees_at_eight_hertz() {
    let angles = angles(&mut horrified(GAME), 60.0);
    assert!((1.0..=3.0).contains(&widest(&angles)));
    assert_near(cycles(&angles), 480.0, 1.0);
}

#[test]
fn the_frequency_is_capped_so_that_15_hertz_shows_at_30_frames_a_second() {
    let mut scene = horrified(&tuned(PAPER, "tremble.frequency_hertz = 15"));
    let angles: Vec<_> = (0..300).map(|_| scene.step(1.0 / 30.0).expression().tremble_degrees).collect();
    assert!(widest(&angles) > 0.5);
    assert_near(cycles(&angles), 120.0, 1.0);
}

#[test]
fn the_noise_is_smooth_within_range_and_changes_about_once_a_second() {
    let params = world(GAME).config().archetypes[0].body.tremble;
    let mut clock = TrembleClock::default();
    // Long enough for the clock to wrap.
    let samples = (0..250_000).map(|_| {
        clock.advance(0.02, &params);
        noise(&clock, 0.37_f32) - 0.5
    });
    let samples: Vec<f32> = samples.collect();
    assert!((0.3..=0.5).contains(&widest(&samples)));
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.04));
    assert!((0.5..=1.0).contains(&(cycles(&samples) / 5000.0)));
}

#[test]
fn each_npc_has_a_phase_and_a_noise_of_its_own() {
    let mut scene = horrified(GAME);
    let other = scene.world.create_npc(0, None).unwrap();
    scene.world.perceive(other, -1.0, 1.0, Source::NONE).unwrap();
    let both = (0..1200).map(|_| {
        let own = scene.step(FRAME).expression().tremble_degrees;
        (own, scene.world.expression(other).unwrap().tremble_degrees)
    });
    let (own, others): (Vec<_>, Vec<_>) = both.unzip();
    assert!(own.iter().zip(&others).any(|(own, other)| own * other < 0.0));
    assert!(
        own.chunks(30).zip(others.chunks(30)).any(|(own, other)| (widest(own) - widest(other)).abs() > 0.3)
    );
}

#[test]
fn the_tremble_is_as_good_after_a_year() {
    let angles = angles(horrified(GAME).skip(365.0 * 86_400.0), 10.0);
    assert_near(cycles(&angles), 80.0, 1.0);
    assert!(angles.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_pleasant_stimulus_never_trembles() {
    for preset in [GAME, PAPER] {
        assert_eq!(excitement(Scene::new(preset).perceive(1.0, 1.0, Source::NONE)), 0.0);
        assert_eq!(excitement(&mut feeling(preset, Joy, 1.0)), 0.0);
    }
}

#[test]
fn in_the_paper_preset_any_unpleasant_feeling_trembles() {
    for emotion in [Distress, Anger, Disliking, Fear] {
        let mut scene = feeling(PAPER, emotion, 1.0);
        let expected = (-scene.feeling().valence * scene.feeling().magnitude).sqrt();
        assert_near(excitement(&mut scene), expected, 1e-4);
    }
}

#[test]
fn in_the_game_preset_a_feeling_trembles_by_its_fear_alone() {
    for (emotion, _) in ONE_OF_EACH {
        for intensity in [0.4, 0.7, 1.0] {
            assert_eq!(
                excitement(&mut feeling(GAME, emotion, intensity)) > 0.0,
                emotion == Fear,
                "{emotion:?}"
            );
        }
    }
    let mut scene =
        Scene::new(&tuned(GAME, "chemistry.half_life_seconds = 'never'\ntremble.fear_threshold = 0"));
    let fear = -scene.feel(Fear, 0.5).feeling().axes[1] / 0.75;
    assert_near(excitement(&mut scene), fear, 1e-4);
}

#[test]
fn faint_fear_is_below_the_threshold_and_terror_trembles_almost_fully() {
    let mut uneasy = feeling(GAME, Fear, 0.18);
    assert!(uneasy.feeling().axes[1] < -0.02);
    assert_eq!(excitement(&mut uneasy), 0.0);
    assert!(excitement(&mut feeling(GAME, Fear, 1.0)) > 0.8);
}
