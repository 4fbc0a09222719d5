//! Posing a rig, against the step of a roused NPC.

#[allow(dead_code, reason = "the tests use more of them")]
#[path = "../../tests/acting"]
mod generated {
    pub mod clips;
    pub mod export;
    pub mod figures;
}

#[allow(dead_code, reason = "the tests use more of them")]
#[path = "../../tests/faces/shapes.rs"]
mod shapes;

use std::sync::Arc;

use demeanor::acting::face::ShapesDef;
use demeanor::acting::{Channel, Rig};
use demeanor::affect::Emotion;
use demeanor::math::{Backend, Vec3};
use demeanor::world::{Source, World};

use crate::crowd::{self, FRAME};
use crate::timing::{figure, in_turns, target};
use generated::{clips, export::Export, figures};

const RIGS: usize = 200;
const NPCS: usize = 10_000;

/// One frame of walking characters with 65 bones each. With a feeling, every part of their bodies is at work.
/// It includes copying the clip's pose in, and reading the NPC. A face has ARKit's 52 shapes, eyes and breath.
fn posing(feelings: &[Emotion], has_face: bool) -> impl FnMut() + use<> {
    let export = Export::plain(figures::mixamo());
    let shapes = ShapesDef { names: shapes::arkit(), ..ShapesDef::default() };
    let skeleton = Arc::new(export.skeleton().with_shapes(&shapes).unwrap());
    let walk: Vec<_> = (0..60)
        .map(|frame| export.locals(&clips::sample(&export.figure, clips::walk, frame as f32 * FRAME)))
        .collect();
    let mut world = World::new("", 0, export.space).unwrap();
    let mut characters: Vec<_> = (0..RIGS)
        .map(|index| {
            let npc = world.create_npc(index as u64 + 1, None).unwrap();
            if let Some(&emotion) = feelings.get(index % feelings.len().max(1)) {
                let source = Source { actor: 0, position: Some(Vec3::new(2.0, 1.6, 4.0)) };
                world.sustain(npc, emotion, 0.9, source).unwrap();
            }
            let mut rig = Rig::new(skeleton.clone());
            for channel in [Channel::Face, Channel::Eyes, Channel::Blinks, Channel::Breath] {
                rig.channels.set(channel, has_face.into(), 0.0);
            }
            (npc, rig, vec![0.0; shapes.names.len()])
        })
        .collect();
    let (mut frame, mut bones) = (0, walk[0].clone());
    move || {
        frame += 1;
        world.step(FRAME).unwrap();
        for (npc, rig, weights) in &mut characters {
            bones.copy_from_slice(&walk[frame % walk.len()]);
            rig.pose(&world.cue(*npc).unwrap(), FRAME, export.model, &mut &mut bones[..]).unwrap();
            rig.show_face(weights);
        }
    }
}

pub fn against_the_step() {
    let mut world = crowd::world(NPCS, 1.0);
    // The targets are stated in AVX2's steps, since a rig gains nothing from wider vectors.
    let backend = Backend::available().find(|backend| backend.name() == "AVX2").unwrap_or(Backend::widest());
    world.set_backend(backend);
    let mut step = || world.step(FRAME).unwrap();
    let feelings = [Emotion::Fear, Emotion::Anger, Emotion::Distress, Emotion::Hope];
    let (mut roused, mut calm, mut with_face) =
        (posing(&feelings, false), posing(&[], false), posing(&feelings, true));
    let times = in_turns(200, &mut [&mut step, &mut roused, &mut calm, &mut with_face]);
    let (face, steps) = (times[3] - times[1], |time: f64| time / times[0] * (NPCS / RIGS) as f64);
    figure("a 65-bone rig that acts a feeling", times[1] / RIGS as f64, "ns");
    figure("the same rig, calm", times[2] / RIGS as f64, "ns");
    figure("what a face adds", face / RIGS as f64, "ns");
    target(
        &format!("the rig that acts, in a roused NPC's steps with {}", backend.name()),
        steps(times[1]),
        ..=100.0,
    );
    target("its face, in the same steps", steps(face), ..=25.0);
}
