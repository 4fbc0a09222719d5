//! The library's step against the plain reference's.

use demeanor::config::Config;
use demeanor::math::{Backend, Vec3};
use demeanor::world::{Body, Source, Space, World};
use proptest::prelude::*;
use rand_core::{Rng, SeedableRng};

use crate::calls::{body, emotion, number, place, preset};
use crate::reference::{Frame, Npc};
use crate::{assert_near, for_all};

const SEED: u64 = 11;
const KINDS: [&str; 2] = [
    "",
    "expression_scale = 0.7\nchemistry.intensify = 1.6\ntremble = { noise_power = 2.5, noise_scale = 3 }
     stimuli = { mood_intensify = 3, magnitude_intensify = 1.5 }",
];

/// What changes at the start of a stretch of frames.
#[derive(Clone, Debug)]
struct Scene {
    body: Body,
    /// An emotion strong enough to lead, on an NPC whose chemistry has been put to rest.
    feeling: Option<(demeanor::affect::Emotion, f32, Option<Vec3>)>,
    perceived: Option<(f32, f32, Option<Vec3>)>,
    frames: u32,
    seconds: f32,
}

fn scene() -> impl Strategy<Value = Scene> {
    let somewhere = || prop::option::weighted(0.8, place());
    let feeling = prop::option::weighted(0.6, (emotion(), number(0.1, 1.0), somewhere()));
    let perceived = prop::option::weighted(0.5, (number(-1.0, 1.0), number(0.0, 1.0), somewhere()));
    (body(), feeling, perceived, 1..150_u32, prop_oneof![4 => 0.004_f32..0.05, 1 => 0.05_f32..1.0]).prop_map(
        |(body, feeling, perceived, frames, seconds)| Scene { body, feeling, perceived, frames, seconds },
    )
}

#[test]
fn every_vector_width_agrees_with_the_plain_reference() {
    let inputs = (preset(), prop::sample::select(&KINDS[..]), prop::collection::vec(scene(), 1..6));
    for_all(200, inputs, |(preset, kind, scenes)| {
        let text = format!("preset = {preset:?}\n[archetypes.default]\nposture.mood_influence = 0\n{kind}");
        Backend::available().for_each(|backend| compare(&text, backend, &scenes));
    });
}

fn compare(config: &str, backend: Backend, scenes: &[Scene]) {
    let archetype = Config::parse(config).unwrap().archetypes[0].clone();
    let mut world = World::new(config, SEED, Space::default()).unwrap();
    world.set_backend(backend);
    let npc = world.create_npc(0, None).unwrap();
    let (mut plain, mut frame) = (Npc::default(), Frame::default());
    plain.phase = (rand_pcg::Pcg32::seed_from_u64(SEED).next_u32() >> 8) as f32 / (1 << 24) as f32;

    for scene in scenes {
        world.set_body(npc, &scene.body).unwrap();
        let unit = |vector: Vec3| vector.to_array().map(|part| part / vector.length().max(1e-20));
        plain.position = scene.body.position.to_array();
        (plain.forward, plain.movement) =
            (unit(Vec3 { y: 0.0, ..scene.body.forward }), unit(scene.body.movement));

        if let Some((emotion, intensity, position)) = scene.feeling {
            world.set_chemistry(npc, Vec3::all(0.5)).unwrap();
            plain.set_chemistry([0.5; 3], None, &archetype);
            world.feel(npc, emotion, intensity, Source { actor: 0, position }).unwrap();
            plain.set_chemistry(world.chemistry(npc).unwrap().to_array(), Some(emotion.family()), &archetype);
            plain.active_source = position.map(Vec3::to_array);
        }
        let (mood, magnitude, position) = scene.perceived.unwrap_or_default();
        world.perceive(npc, mood, magnitude, Source { actor: 0, position }).unwrap();
        (plain.passive_mood, plain.passive_magnitude, plain.passive_source) =
            (mood, magnitude, position.map(Vec3::to_array));

        for _ in 0..scene.frames {
            world.step(scene.seconds).unwrap();
            frame.advance(&archetype, scene.seconds);
            plain.step(&frame);

            let (feeling, shown) = (world.feeling(npc).unwrap(), world.expression(npc).unwrap());
            feeling
                .axes
                .iter()
                .zip(plain.feeling.axes)
                .for_each(|(&ours, plain)| assert_near("axis", ours, plain, 1e-4));
            assert_near("valence", feeling.valence, plain.feeling.valence, 1e-3);
            assert_near("magnitude", feeling.magnitude, plain.feeling.magnitude, 1e-4);
            assert_eq!(feeling.label as usize, plain.feeling.label);
            assert_near("speed", shown.speed_multiplier, 1.0 + plain.outputs.speed, 1e-3);
            assert_near("yaw", shown.gaze.yaw_degrees, plain.outputs.yaw, 0.05);
            assert_near("pitch", shown.gaze.pitch_degrees, plain.outputs.pitch, 0.05);
            assert_near("gaze weight", shown.gaze.weight, plain.outputs.gaze_weight, 1e-3);
            assert_near("posture mood", shown.posture.mood, plain.outputs.posture_mood, 1e-3);
            assert_near("posture magnitude", shown.posture.magnitude, plain.outputs.posture_magnitude, 1e-3);
            assert_near("tremble", shown.tremble_degrees, plain.outputs.tremble, 1e-3);
        }
    }
}
