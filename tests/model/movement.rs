//! Movement modulation: Patrício, equations 1 to 7, and how the game preset steadies them.

use demeanor::affect::Emotion::{self, *};
use demeanor::math::Vec3;
use demeanor::world::{Body, Source};

use crate::support::*;

/// The fear of the worked values, 4 m ahead.
fn facing_fear(config: &str, movement: Vec3) -> Scene {
    let mut scene = Scene::new(config);
    scene.walk(movement).perceive(-0.64, 0.25, at(0.0, 0.0, 4.0));
    scene
}

/// The paper preset with f_c at 1, so that the speed is f_d.
fn directional_only() -> String {
    tuned(PAPER, "movement = { constant_min = 1, constant_max = 1 }")
}

fn speed(config: &str, emotion: Emotion, meters: f32, movement: Vec3) -> f32 {
    Scene::new(config).walk(movement).feel_from(emotion, 1.0, at(0.0, 0.0, meters)).settle().speed()
}

#[test]
fn fear_slows_the_approach_to_its_source_and_speeds_the_flight() {
    for (movement, directional) in [(AHEAD, 0.856), (BACK, 1.12), (AHEAD + RIGHT, 0.898177), (RIGHT, 1.0)] {
        assert_near(facing_fear(&directional_only(), movement).settle().speed(), directional, 1e-6);
        assert_near(facing_fear(PAPER, movement).settle().speed(), directional * 0.92, 1e-6);
    }
}

#[test]
fn delight_speeds_the_approach_to_its_source() {
    let speed = |config: &str, movement| {
        Scene::new(config).walk(movement).perceive(1.0, 1.0, at(0.0, 0.0, 2.5)).settle().speed()
    };
    assert_near(speed(&directional_only(), AHEAD), 1.375, 1e-6);
    assert_near(speed(PAPER, STILL), 1.2, 1e-6);
    assert_near(speed(PAPER, AHEAD), 1.375 * 1.2, 1e-6);
    assert_near(speed(PAPER, BACK), 0.55 * 1.2, 1e-6);
}

#[test]
fn the_speed_eases_exponentially() {
    for (seconds, expected) in [(FRAME, 0.983011), (0.1, 0.916396), (1.0, 0.788952)] {
        assert_near(facing_fear(PAPER, AHEAD).step(seconds).speed(), expected, 1e-6);
        assert_near(facing_fear(PAPER, AHEAD).play(seconds).speed(), expected, 2e-6);
    }
}

#[test]
fn one_long_frame_ends_on_the_target_and_not_past_it() {
    assert_near(facing_fear(PAPER, AHEAD).step(5.0).speed(), 0.78752, 1e-6);
}

#[test]
fn with_no_movement_or_no_distance_only_the_constant_step_applies() {
    assert_near(facing_fear(PAPER, STILL).settle().speed(), 0.92, 1e-6);
    assert_near(
        facing_fear(PAPER, AHEAD).perceive(-0.64, 0.25, at(0.0, 0.0, 0.0)).settle().speed(),
        0.92,
        1e-6,
    );
}

#[test]
fn only_the_direction_of_the_movement_counts() {
    for length in [1e-3, 250.0] {
        assert_near(facing_fear(PAPER, AHEAD * length).settle().speed(), 0.78752, 1e-6);
    }
}

#[test]
fn the_directional_step_falls_off_linearly_to_ten_meters() {
    for (meters, directional) in [(1.0, 0.784), (7.5, 0.94), (10.0, 1.0), (30.0, 1.0)] {
        let mut scene = facing_fear(&directional_only(), AHEAD);
        assert_near(scene.perceive(-0.64, 0.25, at(0.0, 0.0, meters)).settle().speed(), directional, 1e-6);
    }
}

#[test]
fn the_speed_does_not_depend_on_where_the_level_s_origin_is() {
    let mut scene = Scene::new(PAPER);
    let position = xyz(-500.0, 20.0, 900.0);
    scene.world.set_body(scene.npc, &Body { position, forward: RIGHT, movement: AHEAD }).unwrap();
    assert_near(
        scene.perceive(-0.64, 0.25, Source::at(position + AHEAD * 4.0)).settle().speed(),
        0.78752,
        1e-6,
    );
}

#[test]
fn in_the_paper_preset_the_active_source_steers_whenever_it_is_in_range() {
    let speed = |meters| {
        let mut scene = Scene::new(&directional_only());
        scene.walk(AHEAD).feel_from(Fear, 0.8, at(0.0, 0.0, meters));
        scene.perceive(1.0, 1.0, at(0.0, 0.0, 2.5)).settle().speed()
    };
    assert!(speed(4.0) < 0.9);
    assert_near(speed(11.0), 1.375, 1e-6);
}

#[test]
fn in_the_game_preset_the_stronger_source_steers() {
    let speed = |fear, delight| {
        let mut scene = Scene::new(&tuned(GAME, "movement = { constant_min = 1, constant_max = 1 }"));
        scene.walk(AHEAD).feel_from(Fear, fear, at(0.0, 0.0, 4.0));
        scene.perceive(1.0, delight, at(0.0, 0.0, 2.5)).settle().speed()
    };
    assert_near(speed(0.4, 1.0), 1.375, 1e-6);
    assert!(speed(1.0, 0.4) < 0.8);
}

#[test]
fn anger_speeds_the_approach_to_its_source_where_fear_slows_it() {
    assert!(speed(GAME, Anger, 4.0, AHEAD) > 1.25);
    assert!(speed(GAME, Fear, 4.0, AHEAD) < 0.75);
    assert!(speed(PAPER, Anger, 4.0, AHEAD) < 1.0);
}

#[test]
fn no_other_unpleasant_feeling_charges_at_any_intensity() {
    for emotion in [Distress, Disliking, Fear] {
        for intensity in [0.3, 0.5, 1.0] {
            let mut scene = Scene::new(GAME);
            let frames = scene.walk(AHEAD).feel_from(emotion, intensity, bearing(0.0)).record(80.0);
            let mut felt = frames.iter().filter(|frame| frame.feeling_label.family().is_some()).peekable();
            assert!(felt.peek().is_some());
            assert!(felt.all(|frame| frame.speed_multiplier <= 1.0), "{emotion:?} at {intensity}");
        }
    }
}

#[test]
fn a_flight_or_a_charge_uses_the_upper_constant_limit_at_any_distance() {
    for (emotion, movement) in [(Fear, BACK), (Anger, AHEAD)] {
        let feeling = Scene::new(GAME).feel(emotion, 1.0).feeling();
        let strength = (-feeling.valence * feeling.magnitude).sqrt();
        for meters in [10.0, 500.0] {
            assert_near(speed(GAME, emotion, meters, movement), 1.0 + 0.2 * strength, 1e-5);
            assert_near(speed(GAME, emotion, meters, movement * -1.0), 1.0 - 0.2 * strength, 1e-5);
        }
    }
}

#[test]
fn the_terrified_flee_faster_than_the_calm_but_not_in_the_paper_preset() {
    assert!([0.5, 4.0, 9.0, 50.0].iter().all(|&meters| speed(GAME, Fear, meters, BACK) > 1.1));
    assert!(speed(PAPER, Fear, 9.0, BACK) < 1.0);
}

#[test]
fn a_floor_lets_a_frightened_player_reach_the_door() {
    let speed =
        |preset| Scene::new(preset).walk(AHEAD).perceive(-1.0, 1.0, at(0.0, 0.0, 0.5)).settle().speed();
    assert_near(speed(PAPER), 0.43 * 0.8, 1e-6);
    assert_near(speed(GAME), 0.5, 1e-6);
}
