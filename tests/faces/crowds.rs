//! The face of an NPC that has no rig.

use demeanor::acting::face::PlainFace;
use demeanor::affect::Emotion;
use demeanor::world::{Space, World};

use crate::support::*;

#[test]
fn a_crowds_face_is_that_of_a_rig_at_its_peak_and_in_its_hold() {
    for emotion in [Emotion::Joy, Emotion::Distress, Emotion::Anger, Emotion::Fear] {
        let mut actor = Actor::new(1);
        actor.feel(emotion, 0.9);
        for seconds in [1.2, 8.0] {
            let rigged = actor.run(seconds).reading().plain;
            let plain = actor.world.plain_face(actor.npc).unwrap();
            for (one, other) in [
                (rigged.brow, plain.brow),
                (rigged.smile, plain.smile),
                (rigged.mouth_open, plain.mouth_open),
            ] {
                assert_within(one - other, -0.05..=0.05);
            }
        }
    }
}

#[test]
fn a_crowd_with_no_ids_blinks_as_often_as_people_at_rest_and_not_in_step() {
    let mut world = World::new("", 0, Space::default()).unwrap();
    let npcs = [(); 4].map(|()| world.create_npc(0, None).unwrap());
    let step = |_| {
        world.step(0.05).unwrap();
        npcs.map(|npc| world.plain_face(npc).unwrap().lids < -0.3)
    };
    let frames: Vec<_> = (0..12_000).map(step).collect();
    let blinks = |npc: usize| -> Vec<f32> {
        runs(frames.iter().map(|frame| frame[npc]), 0.05).into_iter().map(|(start, _)| start).collect()
    };
    for npc in 0..npcs.len() {
        assert_within(blinks(npc).len() as f32 / 10.0, 8.0..=21.0);
        (0..npc).for_each(|other| assert_within(share_in_step(&blinks(npc), &blinks(other)), 0.0..=0.15));
    }
}

#[test]
fn an_expression_scale_of_0_stills_a_crowds_face() {
    let mut actor = Actor::new(1);
    actor.world.set_npc_expression_scale(actor.npc, 0.0).unwrap();
    let faces =
        actor.feel(Emotion::Fear, 0.9).record(10.0, |actor| actor.world.plain_face(actor.npc).unwrap());
    assert!(faces.iter().all(|&face| face == PlainFace::default()));
}
