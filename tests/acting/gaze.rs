//! The gaze, which adds to the clip.

use std::sync::Arc;

use demeanor::acting::{Channel, Rig, Role};
use demeanor::affect::Emotion;
use demeanor::math::Vec3;

use crate::actor::{Actor, degrees_apart, degrees_between};
use crate::clips::{self, Clip};
use crate::export::Export;
use crate::figures::{self, Figure};

/// An actor whose head does not glance away with its eyes.
fn staring(export: Export, clip: Clip) -> Actor {
    let mut actor = Actor::of(export, clip, "", 7);
    actor.rig.channels.set(Channel::Eyes, 0.0, 0.0);
    actor
}

fn aim_error(actor: &Actor, target: Vec3) -> f32 {
    let head = actor.acted(Role::Head);
    degrees_between(head.turn.forward(), target - head.position)
}

fn every_figure() -> impl Iterator<Item = Figure> {
    figures::humanoids().into_iter().chain([figures::bust(), figures::quadruped()])
}

#[test]
fn every_head_aims_within_two_degrees() {
    for (seed, figure) in every_figure().enumerate() {
        let mut actor = staring(Export::random(figure, seed as u64), clips::still);
        for (left, up) in [(45.0, 10.0), (-55.0, -15.0), (0.0, 25.0)] {
            let target = actor.toward(left, up);
            let error = aim_error(actor.watch(target).play(2.0), target);
            assert!(error < 2.0, "{} is {error}° off", actor.export.figure.name);
        }
    }
}

#[test]
fn an_angry_glare_stays_on_its_target_through_the_posture() {
    for figure in figures::humanoids() {
        let mut actor = staring(Export::plain(figure), clips::still);
        let target = actor.toward(40.0, 0.0);
        let error = aim_error(actor.feel(Emotion::Anger, 0.9, 40.0).play(2.0), target);
        assert!(error < 2.0, "{} is {error}° off", actor.export.figure.name);
    }
}

#[test]
fn a_quadruped_looks_round_with_its_paws_still() {
    let mut actor = Actor::new(figures::quadruped(), clips::still);
    actor.feel(Emotion::Fear, 1.0, 60.0).play(5.0);
    assert!(degrees_between(actor.acted(Role::Head).turn.forward(), Vec3::Z) > 30.0);
    let moving = [Role::Neck, Role::Head].map(|role| actor.export.figure.bone(role));
    assert!(
        (0..actor.given.len()).all(|bone| moving.contains(&bone) || actor.posed[bone] == actor.given[bone])
    );
}

#[test]
fn a_hit_keeps_most_of_its_head_motion_under_a_gaze() {
    for figure in [figures::mixamo(), figures::neckless()] {
        let mut actor = staring(Export::plain(figure), clips::hit);
        let before = actor.watch(actor.toward(30.0, 0.0)).play(5.0).acted(Role::Head).turn;
        let knock = degrees_apart(before, actor.play(0.25).acted(Role::Head).turn);
        assert!(knock > 0.9 * 30.0, "{knock}°");
    }
}

#[test]
fn a_body_that_lies_down_looks_about_its_own_up_and_keeps_lying() {
    let mut actor = staring(Export::plain(figures::mixamo()), clips::lying);
    let target = Vec3::new(2.0, 4.0, -0.6);
    assert!(aim_error(actor.watch(target).play(2.0), target) < 2.0);
    assert!(actor.acted(Role::Head).turn.up().z < -0.99);
    actor.feel(Emotion::Joy, 1.0, 0.0).play(1.0);
    assert!(
        [Role::Hips, Role::Head, Role::LeftHand].into_iter().all(|role| actor.shift(role).length() < 0.1)
    );
}

#[test]
fn a_target_that_moves_in_physics_ticks_is_followed_evenly() {
    let mut actor = staring(Export::plain(figures::loose_feet()), clips::still);
    actor.frames_per_second = 120.0;
    let (mut last, mut steps) = (Vec3::Z, Vec::new());
    for frame in 0..360 {
        let tick = (frame / 6) as f32;
        let look = actor.watch(actor.toward(tick - 30.0, 0.0)).frame().acted(Role::Head).turn.forward();
        steps.push(degrees_between(std::mem::replace(&mut last, look), look));
    }
    assert!(steps[240..].iter().all(|step| (step * 6.0 - 1.0).abs() < 0.1), "{:?}", &steps[240..252]);
}

#[test]
fn the_body_is_asked_to_turn_toward_a_target_that_the_head_cannot_face() {
    for seed in 0..6 {
        let mut actor = Actor::of(Export::random(figures::mixamo(), seed), clips::still, "", 7);
        let mut turn = |left| actor.watch(actor.toward(left, 0.0)).frame().rig.sight().turn_degrees.round();
        assert_eq!([30.0, -100.0, -30.0, -5.0, 100.0].map(&mut turn), [0.0, 100.0, 30.0, 0.0, -100.0]);
    }
}

#[test]
fn a_rig_that_does_not_act_turns_its_head_and_does_not_widen_a_bow() {
    let mut actor = Actor::new(figures::biped(), clips::bow);
    actor.rig = Rig::without_acting(Arc::new(actor.export.skeleton()));
    actor.world.sustain(actor.npc, Emotion::Joy, 1.0, Default::default()).unwrap();
    actor.play(3.0);
    assert!((degrees_between(actor.acted(Role::Chest).turn.up(), Vec3::Y) - 60.0).abs() < 2.0);

    actor.clip = clips::still;
    let target = actor.toward(50.0, 0.0);
    assert!(aim_error(actor.watch(target).play(4.0), target) < 2.0);
    assert!([Role::Hips, Role::LeftFoot].into_iter().all(|role| actor.shift(role).length() < 1e-5));
    assert!(actor.acted(Role::LeftHand).position.y < 1.0);
}
