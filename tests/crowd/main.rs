//! Areas, contagion, rest and the split step.

mod areas;
mod contagion;
mod floors;
mod rest;
mod split;

use demeanor::affect::Emotion;
use demeanor::math::{Vec3, mix_bits};
use demeanor::world::{Area, Body, Id, NpcHandle, Source, Space, World};

const FRAME: f32 = 1.0 / 60.0;
const PANIC: &str = "contagion.emotions = ['fear']\n";

/// A fixed random number in −0.5..0.5.
fn chance(index: usize, purpose: u64) -> f32 {
    (mix_bits(index as u64, purpose) >> 40) as f32 / (1 << 24) as f32 - 0.5
}

/// Places on the ground of a square with this side.
fn scattered(count: usize, side: f32) -> Vec<Vec3> {
    (0..count).map(|index| Vec3::new(chance(index, 0), 0.0, chance(index, 1)) * side).collect()
}

fn at(x: f32) -> Vec3 {
    Vec3::new(x, 0.0, 0.0)
}

fn ball(radius: f32) -> Area {
    Area { center: Vec3::ZERO, radius, falloff: 0.0 }
}

/// NPCs with the ids 1, 2, …, who walk away from the origin.
struct Crowd {
    world: World,
    npcs: Vec<NpcHandle>,
}

impl Crowd {
    fn new(config: &str, places: &[Vec3]) -> Self {
        let mut crowd = Self { world: World::new(config, 3, Space::default()).unwrap(), npcs: Vec::new() };
        for (index, &place) in places.iter().enumerate() {
            crowd.npcs.push(crowd.world.create_npc(index as Id + 1, None).unwrap());
            crowd.put(index, place);
        }
        crowd
    }

    fn put(&mut self, index: usize, position: Vec3) {
        self.world
            .set_body(self.npcs[index], &Body { position, forward: position, movement: position })
            .unwrap();
    }

    fn blast(&mut self, radius: f32) -> usize {
        self.world.feel_in_area(&ball(radius), Emotion::Fear, 1.0, Source::NONE).unwrap()
    }

    fn run(&mut self, seconds: f32, frames_per_second: f32) {
        (0..(seconds * frames_per_second).round() as u32)
            .for_each(|_| self.world.step(1.0 / frames_per_second).unwrap());
    }

    fn felt(&self, emotion: Emotion) -> Vec<f32> {
        self.npcs.iter().map(|&npc| self.world.emotions(npc).unwrap()[emotion]).collect()
    }

    fn fears(&self) -> Vec<f32> {
        self.felt(Emotion::Fear)
    }

    /// Everything that a game can read, with every digit.
    fn state(&self) -> Vec<String> {
        let world = &self.world;
        self.npcs
            .iter()
            .map(|&npc| format!("{:?}", (world.expression(npc), world.feeling(npc), world.mood(npc))))
            .collect()
    }
}

#[track_caller]
fn assert_all_near(actual: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(actual.len(), expected.len());
    for (index, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        assert!((actual - expected).abs() <= tolerance, "entry {index}: {actual} is not {expected}");
    }
}
