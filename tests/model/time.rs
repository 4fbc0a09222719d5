//! Steps, skips, and coming to rest.

use demeanor::affect::Emotion::*;
use demeanor::cube::Label;
use demeanor::world::{Expression, Source};

use crate::support::*;

fn frightened(preset: &str) -> Scene {
    let mut scene = Scene::new(preset);
    scene.walk(AHEAD).feel_from(Fear, 1.0, at(2.0, 1.0, 4.0));
    scene
}

#[test]
fn an_event_acts_at_once_but_the_body_only_in_a_step() {
    let mut scene = frightened(GAME);
    assert_eq!((scene.label(), scene.emotion(Fear)), (Label::Terror, 1.0));
    assert!(scene.mood().x < -0.1);
    let unmoved = Expression { feeling_label: Label::Neutral, feeling_magnitude: 0.0, ..scene.expression() };
    assert_eq!(unmoved, Expression::RESTING);

    scene.step(FRAME);
    assert!(scene.speed() < 1.0 && scene.yaw() > 0.0 && scene.posture().mood < 0.0);
}

#[test]
fn moving_a_body_or_a_source_shows_only_in_a_step() {
    let mut scene = frightened(GAME);
    let before = scene.play(1.0).expression();
    assert_eq!(scene.walk(BACK).perceive(1.0, 1.0, bearing(-60.0)).expression(), before);
}

#[test]
fn a_step_of_no_time_changes_nothing() {
    let mut scene = frightened(GAME);
    let before = scene.play(0.1).watch(bearing(-60.0)).state();
    assert_eq!(scene.step(0.0).state(), before);
}

#[test]
fn reading_changes_nothing() {
    let (mut watched, mut alone) = (frightened(GAME), frightened(GAME));
    for _ in 0..100 {
        watched.step(0.1).state();
        alone.world.step(0.1).unwrap();
    }
    assert_eq!(watched.state(), alone.state());
}

#[test]
fn in_the_paper_preset_nothing_decays() {
    let mut scene = frightened(PAPER);
    let lasting = |scene: &Scene| (scene.chemistry(), scene.label(), scene.emotions(), scene.mood());
    let before = lasting(&scene);
    assert_eq!(lasting(scene.play(5.0).skip(1e9)), before);
}

#[test]
fn a_skip_agrees_with_stepping_through_the_same_time() {
    for seconds in [10.0, 45.0, 200.0] {
        let (mut stepped, mut skipped) = (frightened(GAME), frightened(GAME));
        stepped.play(seconds);
        skipped.skip(seconds.into());
        let slow = |scene: &Scene| {
            let feeling = scene.feeling();
            [scene.chemistry().x, feeling.magnitude, feeling.valence, scene.emotion(Fear), scene.mood().x]
        };
        assert_all_near(slow(&skipped), slow(&stepped), 1e-3);
        assert_eq!((skipped.label(), skipped.world.time()), (stepped.label(), seconds.into()));
        // A stepped body trails its fading target by a fifth of a second, and a settled one does not.
        assert_all_near(numbers(skipped.expression()), numbers(stepped.expression()), 0.02);
    }
}

#[test]
fn a_skip_settles_the_body_however_short_it_is() {
    let settled = numbers(frightened(PAPER).play(10.0).expression());
    for seconds in [0.0, 0.001, 1e6] {
        assert_all_near(numbers(frightened(PAPER).skip(seconds).expression()), settled, 1e-5);
    }
}

#[test]
fn a_skip_of_centuries_ends_at_rest_and_leaves_the_clock_fine_enough_for_a_frame() {
    let mut scene = frightened(GAME);
    assert_eq!(scene.skip(1e10).state(), Scene::new(GAME).state());
    assert_eq!(scene.world.awake_count(), 0);

    scene.feel_from(Fear, 1.0, at(2.0, 1.0, 4.0)).play(3.0);
    assert_all_near(numbers(scene.expression()), numbers(frightened(GAME).play(3.0).expression()), 1e-3);
}

#[test]
fn an_npc_is_at_rest_about_80_seconds_after_a_bad_fright() {
    let mut scene = frightened(GAME);
    assert_eq!(scene.play(70.0).world.awake_count(), 1);
    assert_eq!(scene.play(20.0).world.awake_count(), 0);
    let Expression { speed_multiplier, gaze, tremble_degrees, feeling_magnitude, .. } = scene.expression();
    assert_eq!((speed_multiplier, gaze.weight, tremble_degrees, feeling_magnitude), (1.0, 0.0, 0.0, 0.0));
}

#[test]
fn every_feeling_comes_to_rest_even_at_a_high_frame_rate() {
    for (emotion, _) in ONE_OF_EACH {
        let mut scene = Scene::new(GAME);
        scene.walk(BACK).feel_from(emotion, 0.3, bearing(60.0));
        for _ in 0..240 * 80 {
            scene.step(1.0 / 240.0);
        }
        assert_eq!(scene.world.awake_count(), 0, "{emotion:?}");
    }
}

#[test]
fn a_bad_mood_keeps_no_npc_awake() {
    let mut scene = Scene::new(GAME);
    assert_eq!(scene.world.awake_count(), 0);
    assert_eq!(scene.set_mood(xyz(-0.9, 0.0, 0.0)).play(4.0).world.awake_count(), 0);
    assert!(scene.posture().mood < -0.85);
}

#[test]
fn a_passive_stimulus_keeps_an_npc_awake_until_it_is_cleared() {
    for (magnitude, source) in [(0.3, Source::NONE), (0.0, bearing(20.0))] {
        let mut scene = Scene::new(GAME);
        assert_eq!(scene.perceive(0.0, magnitude, source).skip(1000.0).world.awake_count(), 1);
        assert_eq!(scene.watch(Source::NONE).play(4.0).world.awake_count(), 0);
    }
}
