//! The worst frame of a panic.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::{Area, Body, Source, Space, World};

use crate::crowd::{self, FRAME, chance};
use crate::timing::{figure, median, target, time};

const COUNT: usize = 20_000;
const FRAMES: usize = 20 * 60;

/// The slowest frame after a fright within `radius` of the middle of a square with this side, and the
/// usual frame of a roused crowd without contagion. Each frame counts at its best of three runs, which
/// are alike, so that the machine's own hiccups are not taken for ours.
fn worst_frame(side: f32, radius: f32) -> (f64, f64) {
    let (mut best, mut calm, mut calm_times) = (vec![f64::MAX; FRAMES], crowd::world(COUNT, 1.0), Vec::new());
    for _ in 0..3 {
        let mut world = World::new("contagion.emotions = ['fear']", 1, Space::default()).unwrap();
        for index in 0..COUNT {
            let position = Vec3::new(chance(index, 20) - 0.5, 0.0, chance(index, 21) - 0.5) * side;
            let npc = world.create_npc(0, None).unwrap();
            world.set_body(npc, &Body { position, ..crowd::member(index).body }).unwrap();
        }
        world
            .feel_in_area(
                &Area { center: Vec3::ZERO, radius, falloff: 0.1 },
                Emotion::Fear,
                1.0,
                Source::NONE,
            )
            .unwrap();
        for (frame, best) in best.iter_mut().enumerate() {
            *best = best.min(time(|| world.step(FRAME).unwrap()));
            if frame % 60 == 45 {
                calm.step(FRAME).unwrap();
                calm_times.push(time(|| calm.step(FRAME).unwrap()));
            }
        }
    }
    (best.into_iter().fold(0.0, f64::max), median(calm_times))
}

pub fn against_a_plain_step() {
    let scenes = [
        ("2 per m², 200 frightened", 100.0, 5.64),
        ("2 per m², all frightened", 100.0, 80.0),
        ("all on one m², 200 frightened", 1.0, 0.0564),
    ];
    for (scene, side, radius) in scenes {
        let (worst, usual) = worst_frame(side, radius);
        figure(&format!("20,000 NPCs, {scene}: worst frame"), worst / 1e3, "µs");
        target("against the all-roused step without contagion", worst / usual, ..=4.0);
    }
}
