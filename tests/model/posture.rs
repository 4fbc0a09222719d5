//! Posture: Patrício, section 6.3, and the mood that shows in it.

use demeanor::affect::Emotion::*;
use demeanor::body::{PoseWeights, Posture};
use demeanor::world::Source;

use crate::support::*;

fn settled(mood: f32, magnitude: f32) -> Posture {
    Scene::new(PAPER).perceive(mood, magnitude, Source::NONE).settle().posture()
}

fn poses(posture: Posture) -> [f32; 4] {
    let PoseWeights { relief, distress, hope, fear } = posture.pose_weights();
    [relief, distress, hope, fear]
}

#[test]
fn fear_s_posture_eases_in_from_zero() {
    for frames in [1_u8, 12] {
        let mut scene = Scene::new(PAPER);
        scene.perceive(-0.64, 0.25, bearing(0.0));
        for _ in 0..frames {
            scene.step(0.2 / f32::from(frames));
        }
        assert_all_near([scene.posture().mood, scene.posture().magnitude], [-0.505696, 0.316060], 1e-6);
    }
}

#[test]
fn one_long_frame_ends_on_the_posture_and_not_past_it() {
    let posture = Scene::new(PAPER).perceive(-0.64, 0.25, Source::NONE).step(5.0).posture();
    assert_all_near([posture.mood, posture.magnitude], [-0.8, 0.5], 1e-6);
}

#[test]
fn settled_fear_blends_mostly_distress_and_fear() {
    assert_all_near(poses(settled(-0.64, 0.25)), [0.05, 0.45, 0.05, 0.45], 1e-6);
}

#[test]
fn the_four_poses_stand_at_the_corners_of_the_blend_tree() {
    let at = |mood, magnitude| poses(Posture { mood, magnitude, ..Posture::default() });
    assert_eq!(at(1.0, 0.0), [1.0, 0.0, 0.0, 0.0]);
    assert_eq!(at(-1.0, 0.0), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(at(1.0, 1.0), [0.0, 0.0, 1.0, 0.0]);
    assert_eq!(at(-1.0, 1.0), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn the_layer_s_weight_is_the_larger_of_mood_and_magnitude() {
    assert_near(settled(-0.64, 0.25).weight, 0.8, 1e-6);
    assert_near(settled(0.04, 0.81).weight, 0.9, 1e-6);
    assert_eq!(settled(0.0, 0.0).weight, 0.0);
}

#[test]
fn only_a_pleasant_feeling_swings_the_torso() {
    assert_near(settled(0.64, 0.25).torso_swing, 0.4, 1e-6);
    assert_eq!(settled(-0.64, 0.25).torso_swing, 0.0);
}

#[test]
fn the_feeling_shows_with_its_valence_and_magnitude_intensified() {
    let mut scene = Scene::new(GAME);
    let feeling = scene.set_chemistry(xyz(0.3, 0.7, 0.7)).settle().feeling();
    let expected = [-(-feeling.valence).sqrt(), feeling.magnitude.sqrt()];
    assert_all_near([scene.posture().mood, scene.posture().magnitude], expected, 1e-5);
}

#[test]
fn a_calm_npc_s_posture_shows_its_pleasure_unintensified_as_it_fades() {
    let mut scene = Scene::new(GAME);
    assert_near(scene.set_mood(xyz(-0.36, 0.5, 0.5)).settle().posture().mood, -0.36, 1e-6);
    assert_near(scene.step(300.0).posture().mood, -0.18, 1e-6);
    assert_eq!((scene.posture().magnitude, scene.speed()), (0.0, 1.0));
}

#[test]
fn a_personality_shows_in_the_posture_before_any_step() {
    assert_near(Scene::new(&tuned(GAME, "personality.agreeableness = 1")).posture().mood, 0.59, 1e-6);
}

#[test]
fn the_mood_gives_way_as_the_posture_s_magnitude_rises_and_the_sum_is_clamped() {
    for (pleasure, magnitude, expected) in [(0.6, 0.25, -0.5), (0.6, 1.0, -0.8), (-0.6, 0.25, -1.0)] {
        let mut scene = Scene::new(GAME);
        scene.set_mood(xyz(pleasure, 0.0, 0.0)).perceive(-0.64, magnitude, Source::NONE).settle();
        assert_near(scene.posture().mood, expected, 1e-6);
    }
}

#[test]
fn the_posture_does_not_jump_when_the_pleasure_moves() {
    let changes: [fn(&mut Scene) -> &mut Scene; 5] = [
        |scene| scene.feel(Fear, 1.0),
        |scene| scene.sustain(Hate, 1.0),
        |scene| scene.undergo("steal_item"),
        |scene| scene.set_mood(xyz(-0.9, 0.0, 0.0)),
        |scene| scene.set_traits([0.0, 0.0, 0.0, -1.0, 0.0]),
    ];
    for change in changes {
        for joy in [0.0, 0.3] {
            let mut scene = Scene::new(GAME);
            let (before, pleasure) = (scene.feel(Joy, joy).play(0.5).posture().mood, scene.mood().x);
            assert!(change(&mut scene).mood().x < pleasure - 0.05);
            assert_near(scene.posture().mood, before, 1e-6);
            assert_near(scene.step(FRAME).posture().mood, before, 0.2);
            assert!(scene.play(2.0).posture().mood < before - 0.2);
        }
    }
}
