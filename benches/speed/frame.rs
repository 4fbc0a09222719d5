//! A whole frame through the C interface: set bodies, step, read expressions.

#![allow(unsafe_code, reason = "it calls the C interface")]

use std::ptr::{null, null_mut};

use demeanor::ffi::*;
use demeanor::math::Vec3;
use demeanor::world::Source;

use crate::crowd::{self, FRAME, Member, chance};
use crate::timing::{figure, in_turns, target};

const COUNT: usize = 10_000;

fn source(Source { actor, position }: Source) -> DmnSource {
    DmnSource {
        actor,
        position: position.unwrap_or_default().into(),
        has_position: position.is_some().into(),
    }
}

fn enter(world: DmnWorld, index: usize) -> (DmnNpc, DmnBody) {
    let Member { body, emotion, intensity, cause, sight } = crowd::member(index);
    let mut npc = DmnNpc::default();
    // SAFETY: every pointer is null or to a local.
    unsafe {
        assert_eq!(dmn_npc_create(world, index as u64 + 1, null(), &mut npc), DMN_OK);
        assert_eq!(dmn_npc_feel(world, npc, emotion.into(), intensity, &source(cause)), DMN_OK);
        assert_eq!(dmn_npc_perceive(world, npc, sight.0, sight.1, &source(sight.2)), DMN_OK);
    }
    (
        npc,
        DmnBody {
            position: body.position.into(),
            forward: body.forward.into(),
            movement: body.movement.into(),
        },
    )
}

/// Before the frames, half the crowd is destroyed at random and replaced, `churns` times over. The
/// game keeps its own list in the order of creation. A threat, if any, is sustained on everyone in each frame.
fn frames(churns: usize, is_threatened: bool) -> impl FnMut() {
    let mut world = DmnWorld::default();
    // SAFETY: as in `enter`.
    assert_eq!(unsafe { dmn_world_create(null(), &mut world, null_mut(), 0) }, DMN_OK);
    let mut cast: Vec<_> = (0..COUNT).map(|index| enter(world, index)).collect();
    for churn in 1..=churns {
        for turn in 0..COUNT / 2 {
            let (npc, _) = cast.remove((chance(turn, churn as u64) * cast.len() as f32) as usize);
            assert_eq!(dmn_npc_destroy(world, npc), DMN_OK);
        }
        cast.extend((0..COUNT / 2).map(|index| enter(world, churn * COUNT + index)));
    }
    let (npcs, bodies): (Vec<_>, Vec<_>) = cast.into_iter().unzip();
    // Everyone steps to and fro at a run, so that the spatial index has work to do.
    let stride = |body: &DmnBody| DmnBody {
        position: (Vec3::from(body.position) + Vec3::from(body.movement) * 0.1).into(),
        ..*body
    };
    let mut poses = [bodies.iter().map(stride).collect(), bodies];
    let mut shown = vec![DmnExpression::default(); COUNT];
    let wolf = source(Source { actor: u64::MAX, position: Some(Vec3::all(3.0)) });
    let fear = DmnEmotionInput { emotion: DMN_EMOTION_FEAR, intensity: 0.9, source: wolf };
    let threats = vec![fear; if is_threatened { COUNT } else { 0 }];
    move || {
        poses.reverse();
        // SAFETY: each array has COUNT items, or as many as are passed.
        unsafe {
            assert_eq!(
                dmn_world_sustain_batch(
                    world,
                    npcs.as_ptr(),
                    threats.as_ptr(),
                    threats.len() as u32,
                    null_mut()
                ),
                DMN_OK
            );
            assert_eq!(
                dmn_world_set_bodies(world, npcs.as_ptr(), poses[0].as_ptr(), COUNT as u32, null_mut()),
                DMN_OK
            );
            assert_eq!(dmn_world_step(world, FRAME), DMN_OK);
            assert_eq!(
                dmn_world_expressions(world, npcs.as_ptr(), shown.as_mut_ptr(), COUNT as u32, null_mut()),
                DMN_OK
            );
        }
    }
}

pub fn against_the_reference() {
    let times = in_turns(
        100,
        &mut [
            &mut crowd::plain_step(COUNT),
            &mut frames(0, false),
            &mut frames(10, false),
            &mut frames(0, true),
        ],
    );
    figure("10,000 NPCs, all roused, in creation order", times[1] / COUNT as f64, "ns an NPC");
    figure("the same after heavy churn", times[2] / COUNT as f64, "ns an NPC");
    figure("the same with a threat sustained on all", times[3] / COUNT as f64, "ns an NPC");
    target("times as fast as the plain reference's step", times[0] / times[1], 4.0..);
    figure("the same after heavy churn", times[0] / times[2], "times");
    figure("a frame with the threat, against one without", times[3] / times[1], "times");
}
