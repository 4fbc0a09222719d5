//! What a pose must not depend on.

use demeanor::acting::{Channel, Role};
use demeanor::affect::Emotion;
use demeanor::names::Named;

use crate::actor::{Actor, FEELINGS, difference};
use crate::export::Export;
use crate::{clips, figures};

#[test]
fn the_pose_does_not_depend_on_rest_orientations_scale_or_axes() {
    for (index, figure) in
        figures::humanoids().into_iter().chain([figures::bust(), figures::quadruped()]).enumerate()
    {
        for (turn, emotion) in FEELINGS.into_iter().enumerate() {
            let seed = (index * 11 + turn) as u64;
            let clip = [clips::idle, clips::walk][(index + turn) % 2];
            let [plain, random] =
                [Export::plain(figure.clone()), Export::random(figure.clone(), seed)].map(|export| {
                    let mut actor = Actor::of(export, clip, "", 7);
                    actor.frames_per_second = 20.0;
                    actor.feel(emotion, 0.9, 35.0).play(1.2).places()
                });
            let (meters, degrees) = difference(&plain, &random);
            assert!(
                meters < 0.002 && degrees < 0.5,
                "{} {emotion:?} {seed}: {meters} m, {degrees}°",
                figure.name
            );
        }
    }
}

#[test]
fn thirty_frames_a_second_agree_with_a_hundred_and_forty_four() {
    for emotion in FEELINGS {
        for clip in [clips::idle, clips::walk] {
            let [mut slow, mut fast] = [30.0, 144.0].map(|rate| {
                let mut actor = Actor::new(figures::loose_feet(), clip);
                actor.frames_per_second = rate;
                actor.play(2.0).feel(emotion, 0.9, 35.0);
                actor
            });
            for sixth in 1..=36 {
                let (meters, _) = difference(&slow.play(1.0 / 6.0).places(), &fast.play(1.0 / 6.0).places());
                assert!(meters < 0.02, "{emotion:?} at {sixth} sixths of a second: {meters} m");
            }
        }
    }
}

#[test]
fn with_every_weight_at_zero_the_pose_is_the_clips_bit_for_bit() {
    for (seed, figure) in figures::humanoids().into_iter().enumerate() {
        let mut actor = Actor::of(Export::random(figure, seed as u64), clips::walk, "", 7);
        actor.feel(Emotion::Fear, 1.0, 40.0).play(0.5);
        assert_ne!(actor.posed, actor.given);
        Channel::ALL.iter().for_each(|&channel| actor.rig.channels.set(channel, 0.0, 0.2));
        actor.play(0.25).feel(Emotion::Joy, 1.0, -20.0).rig.flinch(1.0);
        for _ in 0..30 {
            actor.frame();
            assert_eq!(
                format!("{:?}", actor.posed),
                format!("{:?}", actor.given),
                "{}",
                actor.export.figure.name
            );
        }
    }
}

#[test]
fn only_the_bones_that_the_skeleton_lists_are_changed() {
    for figure in figures::humanoids() {
        let mut actor = Actor::new(figure, clips::idle);
        actor.feel(Emotion::Anger, 0.9, 30.0).play(1.0);
        let listed = actor.rig.skeleton().posed_bones();
        assert!(
            (0..actor.given.len())
                .all(|bone| listed.contains(&bone) || actor.posed[bone] == actor.given[bone])
        );
        assert!(listed.iter().all(|bone| actor.rig.skeleton().input_bones().contains(bone)));
    }
}

#[test]
fn acting_changes_nothing_that_an_npc_feels() {
    let [mut posed, mut unseen] = [(); 2].map(|()| Actor::new(figures::mixamo(), clips::idle));
    posed.feel(Emotion::Fear, 0.9, 30.0).play(1.0);
    unseen.feel(Emotion::Fear, 0.9, 30.0);
    (0..60).for_each(|_| unseen.world.step(1.0 / 60.0).unwrap());
    assert!(posed.shift(Role::Hips).y < -0.1);
    assert_eq!(posed.world.state_hash(), unseen.world.state_hash());
}
