//! A world that is a year old moves as smoothly as a new one.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::{Body, Source, World};

use crate::village::{assert_near, empty, loaded};

const YEAR_SECONDS: f64 = 365.25 * 86_400.0;
const FRAME_SECONDS: f32 = 1.0 / 144.0;

/// A minute of a fright that fades: for each frame, six smooth outputs and then the tremble.
fn fright(mut world: World) -> Vec<[f32; 7]> {
    let (npc, ahead) = (world.create_npc(1, None).unwrap(), Vec3::new(0.0, 0.0, 1.0));
    world.set_body(npc, &Body { position: Vec3::ZERO, forward: ahead, movement: ahead }).unwrap();
    world.feel(npc, Emotion::Fear, 1.0, Source::at(Vec3::new(2.0, 1.0, 3.0))).unwrap();
    let frame = |_| {
        world.step(FRAME_SECONDS).unwrap();
        let shown = world.expression(npc).unwrap();
        [
            shown.feeling_magnitude,
            shown.speed_multiplier,
            shown.gaze.yaw_degrees / 90.0,
            shown.posture.mood,
            world.emotions(npc).unwrap()[Emotion::Fear],
            world.mood(npc).unwrap().point.x,
            shown.tremble_degrees,
        ]
    };
    (0..60 * 144).map(frame).collect()
}

/// After a year of steps of uneven length, the last of them single frames; after a skip; and after a load.
fn year_old_worlds(config: &str) -> [World; 3] {
    let (mut stepped, mut skipped) = (empty(config), empty(config));
    while stepped.time() < YEAR_SECONDS {
        stepped.step(61.37).unwrap();
    }
    (0..1000).for_each(|_| stepped.step(FRAME_SECONDS).unwrap());
    skipped.skip(YEAR_SECONDS + 0.123).unwrap();
    [loaded(config, &stepped.save().unwrap()), stepped, skipped]
}

#[test]
fn feelings_and_bodies_follow_the_same_curves_after_a_year() {
    let young = fright(empty(""));
    for old in year_old_worlds("").map(fright) {
        for (young, old) in young.iter().zip(old) {
            (0..6).for_each(|output| assert_near(young[output], old[output], 1e-5));
        }
    }
}

/// A sine obeys x₊ + x₋ = 2·cos(ω)·x. Slow swelling departs from that a little, and a coarse clock a lot.
#[test]
fn the_tremble_is_as_clean_a_wave_after_a_year() {
    let config = "archetypes.default.chemistry.half_life_seconds = 'never'";
    let twice_cosine = 2.0 * (std::f32::consts::TAU * 8.0 * FRAME_SECONDS).cos();
    for world in year_old_worlds(config).into_iter().chain([empty(config)]) {
        let tremble: Vec<_> = fright(world).iter().map(|frame| frame[6]).collect();
        let departures = tremble.windows(3).map(|x| (x[0] + x[2] - twice_cosine * x[1]).abs());
        let (roughest, widest) = (departures.fold(0.0, f32::max), tremble.into_iter().fold(0.0, f32::max));
        assert!(widest > 1.0 && roughest < 0.015 * widest, "{roughest} in a swing of {widest}");
    }
}
