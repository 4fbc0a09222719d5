//! One crowd, built alike in the library and in the plain reference.
//!
//! Every roused NPC moves, has a feeling whose source follows an actor, and perceives something, so
//! all four body outputs are at work.

use demeanor::affect::Emotion;
use demeanor::config::Preset;
use demeanor::math::{Vec3, mix_bits};
use demeanor::world::{Body, Source, Space, World};

use crate::reference;

pub const FRAME: f32 = 1.0 / 60.0;
const EMOTIONS: [Emotion; 5] =
    [Emotion::Fear, Emotion::Anger, Emotion::Joy, Emotion::Distress, Emotion::Fear];
/// The ids of the actors come after any NPC's.
const FIRST_ACTOR: u64 = 1 << 32;
const ACTORS: usize = 16;

/// A fixed random number in 0..1 for each member and purpose.
pub fn chance(member: usize, purpose: u64) -> f32 {
    (mix_bits(member as u64, purpose) >> 40) as f32 / (1 << 24) as f32
}

fn place(member: usize, purpose: u64) -> Vec3 {
    Vec3::new(chance(member, purpose) * 12.0 - 6.0, 1.6, chance(member, purpose + 1) * 12.0 - 6.0)
}

pub struct Member {
    pub body: Body,
    pub emotion: Emotion,
    pub intensity: f32,
    pub cause: Source,
    pub sight: (f32, f32, Source),
}

pub fn member(index: usize) -> Member {
    let heading = |purpose| Vec3 { y: 0.0, ..place(index, purpose) }.direction().unwrap();
    Member {
        body: Body { position: place(index, 0), forward: heading(2), movement: heading(4) },
        emotion: EMOTIONS[(chance(index, 6) * 5.0) as usize],
        intensity: 0.6 + 0.4 * chance(index, 7),
        cause: Source {
            actor: FIRST_ACTOR + (index % ACTORS) as u64,
            position: Some(place(index % ACTORS, 8)),
        },
        sight: (chance(index, 10) * 2.0 - 1.0, chance(index, 11), Source::at(place(index, 12))),
    }
}

/// A world of `count` NPCs, of which a scattered share is roused.
pub fn world(count: usize, roused: f32) -> World {
    let mut world = World::new("", 1, Space::default()).unwrap();
    for index in 0..count {
        let Member { body, emotion, intensity, cause, sight } = member(index);
        let npc = world.create_npc(index as u64 + 1, None).unwrap();
        world.set_body(npc, &body).unwrap();
        if chance(index, 14) < roused {
            world.feel(npc, emotion, intensity, cause).unwrap();
            world.perceive(npc, sight.0, sight.1, sight.2).unwrap();
        }
    }
    world
}

/// The step of the same crowd, all roused, in the plain reference.
pub fn plain_step(count: usize) -> impl FnMut() {
    let archetype = Preset::Game.config().archetypes[0].clone();
    let twin = world(count, 1.0);
    let build = |(index, (handle, _))| {
        let Member { body, emotion, cause, sight, .. } = member(index);
        let mut npc = reference::Npc::default();
        [npc.position, npc.forward, npc.movement] =
            [body.position, body.forward, body.movement].map(Vec3::to_array);
        npc.set_chemistry(twin.chemistry(handle).unwrap().to_array(), Some(emotion.family()), &archetype);
        (npc.passive_mood, npc.passive_magnitude, npc.phase) = (sight.0, sight.1, chance(index, 15));
        (npc.active_source, npc.passive_source) =
            (cause.position.map(Vec3::to_array), sight.2.position.map(Vec3::to_array));
        npc
    };
    let mut npcs: Vec<reference::Npc> = twin.npcs().enumerate().map(build).collect();
    let mut frame = reference::Frame::default();
    move || {
        frame.advance(&archetype, FRAME);
        npcs.iter_mut().for_each(|npc| npc.step(&frame));
        std::hint::black_box(&mut npcs);
    }
}
