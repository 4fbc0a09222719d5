//! The step written plainly: one struct for each NPC, branches, and the standard library's maths.
//!
//! It is the property tests' oracle and the benchmarks' baseline. It shares the library's parameters
//! and rule table, and none of its arithmetic. It has no mood, so compare postures without one.

mod body;
mod cube;

use demeanor::config::Archetype;
use demeanor::cube::Family;

pub use body::{Frame, Outputs};

pub type Point = [f32; 3];

/// In metres, with x right, y up and z forward.
#[derive(Clone, Default)]
pub struct Npc {
    pub position: Point,
    /// A level unit vector.
    pub forward: Point,
    /// A unit vector, or zero.
    pub movement: Point,
    pub active_source: Option<Point>,
    pub passive_source: Option<Point>,
    pub passive_mood: f32,
    pub passive_magnitude: f32,
    pub phase: f32,
    pub feeling: cube::Feeling,
    pub outputs: Outputs,
    /// Less its resting 0.5.
    chemistry: Point,
    urge: f32,
    leader: Option<Family>,
    passive_leads: bool,
    side: f32,
}

impl Npc {
    pub fn set_chemistry(&mut self, levels: Point, leader: Option<Family>, archetype: &Archetype) {
        self.chemistry = levels.map(|level| level - 0.5);
        self.feeling = cube::feel(self.chemistry, self.feeling.label, &archetype.cube);
        self.leader = leader;
        self.urge = match leader {
            Some(Family::Anger) => 1.0,
            Some(Family::Fear) => -1.0,
            _ => 0.0,
        };
    }

    pub fn step(&mut self, frame: &Frame) {
        let before = self.feeling;
        let duration = self.leader.map_or(1.0, |family| frame.archetype.affect.durations.of(family));
        self.chemistry = self.chemistry.map(|offset| offset * frame.chemistry_left.powf(1.0 / duration));
        self.feeling = cube::feel(self.chemistry, before.label, &frame.archetype.cube);
        self.step_body(&before, frame);
        if self.feeling.magnitude == 0.0 {
            self.active_source = None;
        }
    }
}

fn intensify(value: f32, intensity: f32) -> f32 {
    value.abs().powf(1.0 / intensity).copysign(value)
}

fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
