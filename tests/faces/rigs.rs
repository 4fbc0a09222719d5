//! A face on a rig: with the body's bones, with an engine's weights, and with no skeleton at all.

use std::sync::Arc;

use demeanor::acting::face::FaceReading;
use demeanor::acting::{Bone, Channel, Rig, Skeleton, SkeletonDef, Transform};
use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{Body, Handedness, NpcHandle, Source, Space, UpAxis, World};

use crate::support::*;

/// A bust that faces +z, with its left along +x: each bone's name, parent and offset.
const BUST: [(&str, Option<usize>, [f32; 3]); 15] = [
    ("Spine", None, [0.0, 1.0, 0.0]),
    ("Chest", Some(0), [0.0, 0.25, 0.0]),
    ("Neck", Some(1), [0.0, 0.22, 0.0]),
    ("Head", Some(2), [0.0, 0.1, 0.0]),
    ("LeftEye", Some(3), [0.032, 0.07, 0.08]),
    ("RightEye", Some(3), [-0.032, 0.07, 0.08]),
    ("Jaw", Some(3), [0.0, 0.0, 0.02]),
    ("LeftShoulder", Some(1), [0.03, 0.17, 0.0]),
    ("LeftUpperArm", Some(7), [0.15, 0.0, 0.0]),
    ("LeftLowerArm", Some(8), [0.28, 0.0, 0.0]),
    ("LeftHand", Some(9), [0.25, 0.0, 0.0]),
    ("RightShoulder", Some(1), [-0.03, 0.17, 0.0]),
    ("RightUpperArm", Some(11), [-0.15, 0.0, 0.0]),
    ("RightLowerArm", Some(12), [-0.28, 0.0, 0.0]),
    ("RightHand", Some(13), [-0.25, 0.0, 0.0]),
];
const EYE_HEIGHT: f32 = 1.64;
const FRAME: f32 = 1.0 / 60.0;

/// A character in an engine that keeps its blend shapes' weights from frame to frame.
struct Character {
    world: World,
    npc: NpcHandle,
    rig: Rig,
    rest: Vec<Transform>,
    pose: Vec<Transform>,
    weights: Vec<f32>,
    /// How many weights have been sent to the engine.
    sent: usize,
}

impl Character {
    fn new(handedness: Handedness, shapes: Vec<String>, make: fn(Arc<Skeleton>) -> Rig) -> Self {
        let mut world = World::new("", 0, Space::new(UpAxis::Y, handedness, 1.0).unwrap()).unwrap();
        let npc = world.create_npc(1, None).unwrap();
        let body = Body { position: Vec3::Y * EYE_HEIGHT, forward: Vec3::Z, movement: Vec3::ZERO };
        world.set_body(npc, &body).unwrap();
        let left = if handedness == Handedness::Right { 1.0 } else { -1.0 };
        let bones = BUST.map(|(name, parent, [x, y, z])| Bone {
            name,
            parent,
            rest: Transform { position: Vec3::new(x * left, y, z), ..Transform::IDENTITY },
        });
        let skeleton =
            Skeleton::new(&SkeletonDef { bones: &bones, ..SkeletonDef::default() }, world.space().axes());
        let (weights, rest) = (vec![0.0; shapes.len()], Vec::from(bones.map(|bone| bone.rest)));
        let rig = make(Arc::new(skeleton.unwrap().with_shapes(&def(shapes)).unwrap()));
        Self { world, npc, rig, pose: rest.clone(), rest, weights, sent: 0 }
    }

    fn with_arkit() -> Self {
        Self::new(Handedness::Right, arkit(), Rig::new)
    }

    fn feel(&mut self, emotion: Emotion) -> &mut Self {
        self.world.feel(self.npc, emotion, 0.9, Source::default()).unwrap();
        self
    }

    fn look_at(&mut self, position: Vec3) -> &mut Self {
        self.world
            .perceive(self.npc, 0.0, 0.3, Source { position: Some(position), ..Source::default() })
            .unwrap();
        self
    }

    fn run(&mut self, seconds: f32) -> &mut Self {
        for _ in 0..(seconds / FRAME).round() as usize {
            self.world.step(FRAME).unwrap();
            self.pose.clone_from(&self.rest);
            let cue = self.world.cue(self.npc).unwrap();
            self.rig.pose(&cue, FRAME, Transform::IDENTITY, &mut &mut self.pose[..]).unwrap();
            // The engine's own scale is 0..100, as Unity's is.
            let held: Vec<f32> = self.weights.iter().map(|weight| weight * 100.0 * 0.01).collect();
            self.weights.clone_from(&held);
            self.rig.show_face(&mut self.weights);
            self.sent += held.iter().zip(&self.weights).filter(|(before, after)| before != after).count();
        }
        self
    }

    fn placed(&self, name: &str) -> Transform {
        let upward = std::iter::successors(BUST.iter().position(|bone| bone.0 == name), |&bone| BUST[bone].1);
        upward.fold(Transform::IDENTITY, |below, bone| self.pose[bone].then(&below))
    }

    /// The angle between a bone's forward and the way to a point.
    fn miss_degrees(&self, name: &str, point: Vec3) -> f32 {
        let bone = self.placed(name);
        let way = (point - bone.position).direction().unwrap();
        way.cross(bone.rotation.forward()).length().atan2(way.dot(bone.rotation.forward())).to_degrees()
    }

    fn weight(&mut self, name: &str) -> &mut f32 {
        &mut self.weights[arkit().iter().position(|own| own == name).unwrap()]
    }

    fn reading(&self) -> FaceReading {
        self.rig.face.state().reading()
    }
}

#[test]
fn both_eyes_reach_a_near_target_before_the_head_and_stay_on_it() {
    for handedness in [Handedness::Left, Handedness::Right] {
        let (mut character, target) =
            (Character::new(handedness, arkit(), Rig::new), Vec3::new(0.3, 1.75, 0.65));
        character.run(1.0).look_at(target).run(0.17);
        assert!(character.miss_degrees("Head", target) > 8.0);
        for _ in 0..70 {
            character.run(FRAME);
            ["LeftEye", "RightEye"]
                .into_iter()
                .for_each(|eye| assert_within(character.miss_degrees(eye, target), 0.0..=1.2));
        }
        assert!(character.reading().has_eye_contact && character.reading().eye_yaw_degrees.abs() < 3.0);
    }
}

#[test]
fn the_eyes_let_go_of_a_target_that_the_head_does_not_follow_behind() {
    let mut character = Character::with_arkit();
    character.look_at(Vec3::new(0.2, EYE_HEIGHT, -3.0)).run(2.0);
    for _ in 0..100 {
        let reading = character.run(0.1).reading();
        assert!(!reading.has_eye_contact && reading.eye_yaw_degrees.abs() < 18.0);
    }
}

#[test]
fn the_chest_and_the_shoulders_rise_with_the_breath_and_more_with_exertion() {
    let rise = |exertion: f32, weight: f32| {
        let mut character = Character::with_arkit();
        character.rig.face.exertion = exertion;
        character.rig.channels.set(Channel::Breath, weight, 0.0);
        let mut frames: Vec<_> = (0..100)
            .map(|_| {
                (
                    character.run(0.1).rig.face.breath().fill,
                    character.placed("LeftUpperArm").position,
                    character.placed("Neck").position,
                )
            })
            .collect();
        frames.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (empty, full) = (frames[0], frames[99]);
        (full.1.y - empty.1.y, empty.2.z - full.2.z)
    };
    let (calm, exerted) = (rise(0.0, 1.0), rise(1.0, 1.0));
    assert_within(calm.0, 0.0005..=0.003);
    assert_within(calm.1, 0.002..=0.004);
    assert_within(exerted.0, 0.01..=0.02);
    assert_within(rise(1.0, 0.0).0.abs(), 0.0..=1e-4);
}

#[test]
fn a_jaw_bone_opens_where_no_shape_does_and_gives_way_to_speech() {
    let mut character = Character::new(Handedness::Right, names("Blink"), Rig::new);
    assert_within(character.feel(Emotion::Surprise).run(0.7).pose[6].rotation.forward().y, -0.25..=-0.12);
    character.rig.face.is_speaking = true;
    assert_within(character.run(0.7).pose[6].rotation.forward().y, -1e-4..=1e-4);
}

#[test]
fn weights_that_the_engine_keeps_do_not_pile_up_and_a_scripts_weight_is_added_to() {
    let (mut kept, mut refilled) = (Character::with_arkit(), Character::with_arkit());
    *kept.feel(Emotion::Pride).weight("mouthSmileLeft") = 0.2;
    refilled.feel(Emotion::Pride);
    for _ in 0..600 {
        refilled.weights.fill(0.0);
        *refilled.weight("mouthSmileLeft") = 0.2;
        for (one, other) in kept.run(FRAME).weights.iter().zip(&refilled.run(FRAME).weights) {
            assert_within(one - other, -0.0021..=0.0021);
        }
    }
    assert!(*kept.weight("mouthSmileLeft") > 0.4);
    kept.rig.remove_face(&mut kept.weights);
    assert_within(std::mem::take(kept.weight("mouthSmileLeft")), 0.1999..=0.2001);
    assert_eq!(kept.weights, [0.0; 52]);
}

#[test]
fn lids_that_a_script_shuts_in_the_middle_of_a_blink_stay_shut() {
    let mut character = Character::with_arkit();
    while character.run(FRAME).reading().blink < 1.0 {}
    *character.weight("eyeBlinkLeft") = 1.0;
    assert_eq!(*character.run(1.0).weight("eyeBlinkLeft"), 1.0);
}

#[test]
fn a_held_face_sends_few_weights_to_the_engine_and_a_blank_one_none() {
    let mut character = Character::with_arkit();
    [Channel::Blinks, Channel::Eyes]
        .into_iter()
        .for_each(|channel| character.rig.channels.set(channel, 0.0, 0.0));
    assert_eq!(character.run(5.0).sent, 0);
    character.feel(Emotion::Anger).run(8.0).sent = 0;
    assert!(*character.weight("browDownLeft") > 0.3);
    assert_within(character.run(5.0).sent as f32 / 300.0, 0.01..=2.0);
}

#[test]
fn stilling_every_channel_gives_back_the_clips_pose_and_weights() {
    let mut character = Character::with_arkit();
    *character.weight("jawOpen") = 0.25;
    character.feel(Emotion::Fear).look_at(Vec3::new(1.0, 1.0, 2.0)).run(1.0);
    Channel::ALL.iter().for_each(|&channel| character.rig.channels.set(channel, 0.0, 0.3));
    character.run(0.5);
    assert_within(std::mem::take(character.weight("jawOpen")), 0.2499..=0.2501);
    assert_eq!((&character.pose, &character.weights), (&character.rest, &vec![0.0; 52]));
    assert!(!character.rig.changes_weights() && character.reading() == FaceReading::default());
}

#[test]
fn a_rig_that_does_not_act_has_no_face_until_it_is_given_one() {
    let mut character = Character::new(Handedness::Right, arkit(), Rig::without_acting);
    character.feel(Emotion::Joy).run(6.0);
    assert!(character.sent == 0 && !character.rig.changes_weights());
    [Channel::Face, Channel::Mouth]
        .into_iter()
        .for_each(|channel| character.rig.channels.set(channel, 1.0, 0.0));
    assert!(*character.run(1.0).weight("mouthSmileLeft") > 0.3);
}

#[test]
fn a_drawn_face_looks_from_its_npcs_body() {
    for (handedness, right) in [(Handedness::Left, 1.0), (Handedness::Right, -1.0)] {
        let mut character = Character::new(handedness, Vec::new(), Rig::new);
        character.rig = Rig::drawn(character.world.space().axes()).unwrap();
        character.feel(Emotion::Joy).look_at(Vec3::new(right, EYE_HEIGHT + 0.5, 3.0));
        let reading = character.run(1.0).reading();
        assert_within(reading.eye_yaw_degrees, 17.5..=19.5);
        assert_within(reading.eye_pitch_degrees, 8.0..=10.0);
        assert!(reading.has_eye_contact && reading.plain.smile > 0.8);
    }
}
