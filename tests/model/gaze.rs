//! Gaze: Patrício, equations 8 and 9, and how the game preset steadies them.

use demeanor::affect::Emotion::Fear;
use demeanor::world::{Body, Source};

use crate::support::*;

fn angles(source: Source) -> [f32; 2] {
    let gaze = Scene::new(PAPER).watch(source).settle().gaze();
    [gaze.yaw_degrees, gaze.pitch_degrees]
}

/// The yaw and the weight in each frame, as a perceived target walks from 60° round to 200°.
fn as_a_target_passes_behind(preset: &str, magnitude: f32) -> Vec<(f32, f32)> {
    let mut scene = Scene::new(preset);
    scene.perceive(-1.0, magnitude, bearing(60.0)).settle();
    let frames = (120..400).map(|half_degrees| {
        let gaze = scene.perceive(-1.0, magnitude, bearing(half_degrees as f32 / 2.0)).step(FRAME).gaze();
        (gaze.yaw_degrees, gaze.weight)
    });
    frames.collect()
}

#[test]
fn yaw_is_positive_to_the_right_and_pitch_is_positive_up() {
    assert_all_near(angles(at(1.0, 1.0, 1.0)), [45.0, 35.2644], 1e-4);
    assert_all_near(angles(at(3.0, -2.0, 4.0)), [36.8699, -21.8014], 1e-4);
}

#[test]
fn the_head_turns_80_degrees_aside_70_up_and_60_down() {
    assert_eq!(angles(at(-1.0, 0.0, -1.0)), [-80.0, 0.0]);
    assert_eq!(angles(at(1.0, 0.0, 0.0)), [80.0, 0.0]);
    assert_eq!(angles(at(0.0, 5.0, 1.0)), [0.0, 70.0]);
    assert_eq!(angles(at(0.0, -5.0, 1.0)), [0.0, -60.0]);
}

#[test]
fn a_target_straight_above_or_inside_the_head_gives_no_yaw() {
    assert_eq!(angles(at(0.0, 3.0, 0.0)), [0.0, 70.0]);
    assert_eq!(angles(at(0.0, 0.0, 0.0)), [0.0, 0.0]);
}

#[test]
fn the_yaw_is_from_where_the_body_faces_and_a_zero_forward_keeps_the_last() {
    let mut scene = Scene::new(PAPER);
    scene.watch(at(1.0, 0.0, 1.0));
    for forward in [xyz(5.0, 2.0, 0.0), STILL] {
        scene.world.set_body(scene.npc, &Body { forward, ..Body::default() }).unwrap();
        assert_all_near([scene.settle().yaw(), scene.gaze().pitch_degrees], [-45.0, 0.0], 1e-4);
    }
}

#[test]
fn the_weight_eases_in_and_out_at_eight_per_second() {
    for preset in [GAME, PAPER] {
        let mut scene = Scene::new(preset);
        let left = (-0.8_f32).exp();
        assert_near(scene.watch(bearing(20.0)).play(0.1).gaze().weight, 1.0 - left, 1e-5);
        assert_near(scene.yaw(), 20.0 * (1.0 - left), 1e-3);
        assert_near(scene.settle().watch(Source::NONE).play(0.1).gaze().weight, left, 1e-5);
        assert_eq!(scene.play(3.0).gaze(), Default::default());
    }
}

#[test]
fn the_look_direction_is_a_unit_vector_within_the_limits() {
    let look = |source| {
        let mut scene = Scene::new(PAPER);
        scene.watch(source).settle();
        scene.world.look_direction(scene.npc).unwrap()
    };
    let (right, ahead) = 80_f32.to_radians().sin_cos();
    assert_point(look(at(2.0, -1.0, 2.0)), xyz(2.0, -1.0, 2.0) * (1.0 / 3.0));
    assert_point(look(bearing(150.0)), xyz(right, 0.0, ahead));
    assert_point(look(Source::NONE), AHEAD);
}

#[test]
fn each_joint_blends_toward_full_aim_by_its_own_weight_times_the_gaze_s() {
    let mut scene = Scene::new(GAME);
    scene.watch(bearing(30.0));
    for seconds in [0.0, 0.1, 10.0] {
        let weight = scene.step(seconds).gaze().weight;
        let expected = [1.0, 0.5, 0.1, 0.05, 0.025].map(|joint| joint * weight);
        assert_all_near(scene.world.joint_weights(scene.npc).unwrap(), expected, 1e-6);
    }
    assert_eq!(scene.gaze().weight, 1.0);
}

#[test]
fn the_gaze_turns_at_a_bounded_rate_but_not_in_the_paper_preset() {
    let fastest = |preset| {
        let mut scene = Scene::new(preset);
        let frames = scene.watch(bearing(-80.0)).settle().watch(bearing(80.0)).record(2.0);
        assert_near(scene.yaw(), 80.0, 0.01);
        let turns = frames.windows(2).map(|pair| pair[1].gaze.yaw_degrees - pair[0].gaze.yaw_degrees);
        turns.fold(0.0, f32::max) / FRAME
    };
    assert_near(fastest(GAME), 300.0, 0.1);
    assert!(fastest(PAPER) > 1000.0);
}

#[test]
fn a_strong_feeling_holds_its_side_as_the_target_crosses_behind() {
    let frames = as_a_target_passes_behind(GAME, 0.9);
    assert!(frames.iter().all(|&(yaw, weight)| yaw > 59.0 && weight == 1.0));
    assert_near(frames[frames.len() - 1].0, 80.0, 0.01);
}

#[test]
fn a_weak_feeling_lets_go_of_a_target_behind_without_a_flip() {
    let frames = as_a_target_passes_behind(GAME, 0.1);
    assert!(frames.iter().all(|&(yaw, _)| yaw >= 0.0));
    assert_eq!(frames[frames.len() - 1], (0.0, 0.0));
}

#[test]
fn in_the_paper_preset_the_gaze_flips_as_the_target_crosses_behind() {
    assert!(as_a_target_passes_behind(PAPER, 0.9).last().unwrap().0 < -70.0);
}

#[test]
fn a_target_that_wavers_behind_does_not_shake_the_head() {
    let mut scene = Scene::new(GAME);
    scene.perceive(-1.0, 0.9, bearing(175.0)).settle();
    for degrees in [-175.0, 175.0, -160.0, 180.0] {
        assert_eq!(scene.perceive(-1.0, 0.9, bearing(degrees)).play(0.5).yaw(), 80.0);
    }
}

#[test]
fn the_gaze_finds_a_target_again_that_comes_round_the_other_side() {
    for magnitude in [0.1, 0.9] {
        let mut scene = Scene::new(GAME);
        for degrees in (90..=300).step_by(5) {
            scene.perceive(-1.0, magnitude, bearing(degrees as f32)).play(0.1);
        }
        assert_near(scene.play(2.0).yaw(), -60.0, 0.01);
    }
}

#[test]
fn with_nothing_perceived_the_npc_looks_at_the_source_of_its_feeling() {
    let mut scene = Scene::new(GAME);
    assert_near(scene.feel_from(Fear, 0.8, bearing(50.0)).settle().yaw(), 50.0, 1e-3);
    assert_near(scene.watch(bearing(-20.0)).settle().yaw(), -20.0, 1e-3);
    assert_eq!(Scene::new(PAPER).feel_from(Fear, 0.8, bearing(50.0)).settle().gaze().weight, 0.0);
}
