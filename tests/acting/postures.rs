//! What each feeling does to a body, and what it leaves to the clip.

use demeanor::acting::{Channel, Role};
use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::actor::{Actor, FEELINGS, degrees_apart, difference};
use crate::clips::{self, Clip};
use crate::export::Export;
use crate::figures;

const HANDS: [Role; 2] = [Role::LeftHand, Role::RightHand];

/// An adult, at the peak of a feeling whose source is straight ahead.
fn at_peak(emotion: Emotion, intensity: f32, clip: Clip) -> Actor {
    let mut actor = Actor::new(figures::mixamo(), clip);
    actor.play(1.0).feel(emotion, intensity, 0.0).play(1.5);
    actor
}

fn hand_heights(actor: &Actor) -> [f32; 2] {
    HANDS.map(|hand| actor.acted(hand).position.y)
}

#[test]
fn fear_cowers_anger_squares_up_grief_slumps_and_joy_throws_up_the_arms() {
    let [fear, anger, grief, joy] = [Emotion::Fear, Emotion::Anger, Emotion::Distress, Emotion::Joy]
        .map(|emotion| at_peak(emotion, 0.9, clips::still));
    assert!(fear.shift(Role::Hips).y < -0.15 && fear.shift(Role::Hips).z < -0.05);
    assert!(hand_heights(&fear).iter().all(|&height| height > fear.acted(Role::Neck).position.y - 0.05));
    assert!(anger.shift(Role::Head).z > 0.15 && anger.shift(Role::LeftLowerLeg).x > 0.02);
    assert!(
        grief.acted(Role::Head).turn.forward().y < -0.6
            && hand_heights(&grief).iter().all(|&height| height < 0.95)
    );
    assert!(hand_heights(&joy).iter().all(|&height| height > 1.8));
}

#[test]
fn every_emotion_shows_and_those_with_postures_of_their_own_differ() {
    let calm = Actor::new(figures::mixamo(), clips::still).frame().places();
    for &emotion in Emotion::ALL {
        assert!(difference(&calm, &at_peak(emotion, 0.9, clips::still).places()).1 > 10.0, "{emotion:?}");
    }
    for intensity in [0.4, 0.9] {
        let poses = FEELINGS.map(|emotion| at_peak(emotion, intensity, clips::still).places());
        for (index, pose) in poses.iter().enumerate() {
            assert!(
                poses[..index].iter().all(|other| difference(pose, other).0 > 0.12),
                "{:?}",
                FEELINGS[index]
            );
        }
    }
}

#[test]
fn a_foot_stays_planted_when_the_clip_stretches_the_thigh() {
    let mut actor = at_peak(Emotion::Fear, 1.0, clips::idle);
    let leg = Role::LEG.map(|role| actor.export.figure.bone(role));
    let hips = actor.export.figure.bone(Role::Hips);
    // As an engine places it, by one bone's transform after another.
    let ankle = |bones: &[demeanor::acting::Transform]| {
        [leg[1], leg[0], hips].iter().fold(bones[leg[2]].position, |point, &bone| bones[bone].point(point))
    };
    let mut given = actor.given.clone();
    given[leg[0]].scale.y = 1.1;
    let (mut posed, cue) = (given.clone(), actor.world.cue(actor.npc).unwrap());
    actor.rig.pose(&cue, 0.01, actor.export.model, &mut &mut posed[..]).unwrap();
    assert!(posed[hips].position.y < given[hips].position.y - 0.1);
    let slip = (ankle(&posed) - ankle(&given)).length();
    assert!(slip < 0.005, "{slip}");
}

#[test]
fn feet_stay_where_the_clip_has_them_and_no_limb_stretches() {
    for figure in figures::humanoids() {
        for clip in [clips::idle, clips::walk] {
            let mut actor = Actor::new(figure.clone(), clip);
            actor.frames_per_second = 10.0;
            for emotion in FEELINGS {
                actor.feel(emotion, 1.0, 45.0);
                for _ in 0..8 {
                    actor.frame();
                    for foot in [Role::LeftFoot, Role::RightFoot] {
                        assert!(actor.shift(foot).length() < 0.003, "{} {emotion:?}", figure.name);
                        assert!(degrees_apart(actor.acted(foot).turn, actor.animated(foot).turn) < 0.1);
                    }
                    for [a, b] in [
                        [Role::LeftLowerLeg, Role::LeftFoot],
                        [Role::Chest, Role::Spine],
                        [Role::RightLowerArm, Role::RightHand],
                    ] {
                        let acted = (actor.acted(a).position - actor.acted(b).position).length();
                        assert!(
                            (acted - (actor.animated(a).position - actor.animated(b).position).length())
                                .abs()
                                < 0.003
                        );
                    }
                }
                actor.world.skip(600.0).unwrap();
            }
        }
    }
}

#[test]
fn a_posture_grows_with_intensity_and_with_expressiveness() {
    let crouch = |intensity, expressiveness: f32| {
        let config = format!("archetypes.default.expressiveness = {expressiveness:?}");
        let mut actor = Actor::of(Export::plain(figures::mixamo()), clips::still, &config, 7);
        -actor.feel(Emotion::Fear, intensity, 0.0).play(1.5).shift(Role::Hips).y
    };
    let depths = [crouch(0.1, 1.0), crouch(0.4, 0.5), crouch(0.4, 1.0), crouch(0.4, 1.5), crouch(0.9, 1.0)];
    assert!(depths.windows(2).all(|pair| pair[1] > pair[0] + 0.01), "{depths:?}");
    assert!(depths[2] > 0.5 * depths[4]);
}

#[test]
fn two_feelings_of_one_strength_blend() {
    let [fear, anger] = [Emotion::Fear, Emotion::Anger]
        .map(|emotion| at_peak(emotion, 0.8, clips::still).shift(Role::Hips).y);
    let mut both = Actor::new(figures::mixamo(), clips::still);
    let depth =
        both.feel(Emotion::Fear, 0.8, 0.0).feel(Emotion::Anger, 0.8, 0.0).play(1.5).shift(Role::Hips).y;
    assert!(fear + 0.01 < depth && depth < anger - 0.01, "{fear} {depth} {anger}");
}

#[test]
fn a_gesture_peaks_and_gives_way_to_a_quieter_pose_that_lasts() {
    let mut actor = at_peak(Emotion::Joy, 0.9, clips::still);
    assert!(hand_heights(&actor)[0] > 1.8);
    actor.frames_per_second = 10.0;
    for _ in 0..60 {
        actor.feel(Emotion::Joy, 0.9, 0.0).play(1.0);
    }
    assert!(hand_heights(&actor).iter().all(|&height| height < 1.1));
    assert!(actor.acted(Role::UpperChest).turn.forward().y > 0.05);
}

#[test]
fn a_posture_turns_toward_its_source_and_gestures_on_that_side() {
    for (left, side) in [(50.0, 0), (-50.0, 1)] {
        let mut actor = Actor::new(figures::mixamo(), clips::still);
        actor.feel(Emotion::Anger, 0.9, left).play(1.5);
        assert!(actor.acted(Role::UpperChest).turn.forward().x * f32::signum(left) > 0.4);
        assert!(hand_heights(&actor)[side] > hand_heights(&actor)[1 - side] + 0.2);
    }
}

#[test]
fn a_walk_keeps_its_stride_and_its_arms_swing_while_grief_slumps_it() {
    let mut actor = at_peak(Emotion::Distress, 0.9, clips::walk);
    assert!(actor.shift(Role::Head).z > 0.1 && actor.shift(Role::Hips).length() < 0.06);
    let (forward, back) = (actor.play(0.25).acted(Role::LeftHand), actor.play(0.5).acted(Role::LeftHand));
    assert!((forward.position.z - back.position.z).abs() > 0.04);
    assert!(hand_heights(&at_peak(Emotion::Joy, 0.9, clips::walk)).iter().all(|&height| height < 1.7));
}

#[test]
fn a_hand_that_holds_something_keeps_its_grip_and_the_other_gestures() {
    let mut actor = Actor::new(figures::mixamo(), clips::still);
    actor.rig.holding = [true, false];
    actor.feel(Emotion::Anger, 0.9, 40.0).play(1.5);
    let hand = actor.export.figure.bone(Role::LeftHand);
    assert_eq!(actor.posed[hand..hand + 21], actor.given[hand..hand + 21]);
    assert!(hand_heights(&actor)[1] > hand_heights(&actor)[0] + 0.2);
}

#[test]
fn an_arm_that_the_clip_has_raised_or_the_game_has_taken_is_left_alone() {
    let mut actor = Actor::new(figures::mixamo(), clips::wave);
    actor.rig.channels.set(Channel::RightArm, 0.0, 0.0);
    actor.feel(Emotion::Fear, 0.9, 0.0).play(1.5);
    for bone in
        Role::ARM.into_iter().flat_map(|left| [left, left.on(1)]).map(|role| actor.export.figure.bone(role))
    {
        assert_eq!(actor.posed[bone], actor.given[bone]);
    }
}

#[test]
fn arms_that_no_clip_moves_hang_until_one_does() {
    let mut actor = Actor::new(figures::vrm(), |_, _| [0.0; 3]);
    assert!(hand_heights(actor.frame()).iter().all(|&height| height < 0.95));
    actor.clip = clips::wave;
    assert!(HANDS.into_iter().all(|hand| actor.play(0.5).shift(hand).length() < 0.01));

    let mut spread = Actor::of(Export::plain(figures::vrm()), |_, _| [0.0; 3], "resting_arm.weight = 0", 7);
    assert!(hand_heights(spread.play(1.0)).iter().all(|&height| height > 1.4));
}

#[test]
fn a_flinch_is_quick_and_is_over_within_a_second() {
    let mut actor = Actor::new(figures::mixamo(), clips::still);
    actor.play(0.5).rig.flinch(1.0);
    assert!(actor.play(0.15).shift(Role::Head).length() > 0.04);
    assert!(actor.play(0.85).shift(Role::Head).length() < 0.01);
}

#[test]
fn nothing_pops_and_no_hand_enters_the_head_as_one_feeling_follows_another() {
    for (figure, head_radius) in [(figures::unreal(), 0.1), (figures::neckless(), 0.35)] {
        let mut actor = Actor::new(figure, clips::idle);
        actor.rig.channels.set(Channel::Tremble, 0.0, 0.0);
        let (mut last, mut last_step) = (actor.frame().places(), Vec::new());
        for (index, &emotion) in Emotion::ALL.iter().enumerate() {
            actor.feel(emotion, 1.0, [60.0, -20.0, 170.0, -90.0][index % 4]);
            for frame in 0..[100, 330][index % 2] {
                let now = actor.frame().places();
                let step: Vec<Vec3> =
                    now.iter().zip(&last).map(|(now, last)| now.position - last.position).collect();
                let jerk = step
                    .iter()
                    .zip(&last_step)
                    .map(|(&now, &last)| (now - last).length())
                    .fold(0.0, f32::max);
                assert!(
                    jerk < 0.05,
                    "{}: {emotion:?} pops by {jerk} m in frame {frame}",
                    actor.export.figure.name
                );
                let head = now[actor.export.figure.bone(Role::Head)];
                let center = head.position + head.turn.up() * head_radius;
                let gaps = HANDS.map(|hand| (now[actor.export.figure.bone(hand)].position - center).length());
                assert!(gaps.iter().all(|&gap| gap > head_radius), "{emotion:?} in frame {frame}: {gaps:?}");
                (last, last_step) = (now, step);
            }
            actor.world.skip(600.0).unwrap();
        }
    }
}

#[test]
fn a_crowd_does_not_gesture_in_step() {
    let mut ends: Vec<u32> = (1..=12)
        .map(|id| {
            let mut actor = Actor::of(Export::plain(figures::loose_feet()), clips::still, "", id);
            actor.feel(Emotion::Joy, 0.9, 0.0).play(1.5);
            (0..600).find(|_| hand_heights(actor.frame())[0] < 1.4).unwrap()
        })
        .collect();
    ends.sort_unstable();
    assert!(ends[11] - ends[0] > 30, "{ends:?}");
}

#[test]
fn a_reloaded_config_retunes_a_posture() {
    let mut actor = at_peak(Emotion::Fear, 0.9, clips::still);
    actor.world.reload("postures.fear.shift = [0, -0.45, 0]").unwrap();
    assert!(actor.play(0.7).shift(Role::Hips).y < -0.33);
}
