//! Movement, gaze, posture and tremble, plainly.

use std::f32::consts::TAU;

use demeanor::body::{GazeParams, MovementParams, TrembleParams};
use demeanor::config::Archetype;

use super::cube::Feeling;
use super::{Npc, Point, intensify, lerp, ramp};

/// What all NPCs share in a step. It is worked out once, as anyone would.
#[derive(Default)]
pub struct Frame {
    pub(super) archetype: Archetype,
    pub(super) chemistry_left: f32,
    seconds: f32,
    moment: f32,
    /// The smoothing factors of movement, gaze and posture.
    factors: [f32; 3],
    turns: f64,
    noise_cells: f64,
}

impl Frame {
    pub fn advance(&mut self, archetype: &Archetype, seconds: f32) {
        let body = &archetype.body;
        let rates = [
            body.movement.smoothing_per_second,
            body.gaze.smoothing_per_second,
            body.posture.smoothing_per_second,
        ];
        let span = f64::from(rates[2] * seconds);
        *self = Self {
            archetype: archetype.clone(),
            chemistry_left: (-seconds * archetype.cube.half_life.halvings_per_second()).exp2(),
            seconds,
            moment: (1.0 - 1.0 / span + 1.0 / span.exp_m1()) as f32,
            factors: rates.map(|rate| 1.0 - (-rate * seconds).exp()),
            turns: (self.turns + f64::from(body.tremble.frequency_hertz * seconds).min(0.4)).fract(),
            noise_cells: (self.noise_cells + f64::from(body.tremble.noise_scale * seconds)) % 4096.0,
        };
    }
}

#[derive(Clone, Copy, Default)]
pub struct Outputs {
    /// The multiplier less 1.
    pub speed: f32,
    pub yaw: f32,
    pub pitch: f32,
    pub gaze_weight: f32,
    pub posture_mood: f32,
    pub posture_magnitude: f32,
    pub tremble: f32,
}

struct Stimulus {
    magnitude: f32,
    intense_mood: f32,
    intense_magnitude: f32,
    urge: f32,
    offset: Option<Point>,
    distance: f32,
    alignment: f32,
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Npc {
    pub(super) fn step_body(&mut self, before: &Feeling, frame: &Frame) {
        let body = &frame.archetype.body;
        let valence = lerp(before.valence, self.feeling.valence, frame.moment);
        let magnitude = lerp(before.magnitude, self.feeling.magnitude, frame.moment);
        let active = self.stimulus(valence, magnitude, self.urge, self.active_source, frame);
        let passive =
            self.stimulus(self.passive_mood, self.passive_magnitude, -1.0, self.passive_source, frame);
        let favour = 1.0 + body.stimuli.switch_margin;
        for magnitude in [before.magnitude, active.magnitude] {
            self.passive_leads = match self.passive_leads {
                true => passive.magnitude * favour > magnitude,
                false => passive.magnitude > magnitude * favour,
            };
        }
        let lead = if self.passive_leads { &passive } else { &active };

        let [movement, gaze, posture] = frame.factors;
        let speed = self.speed(&active, &passive, lead, &body.movement);
        let (yaw, pitch, weight) = self.aim(&active, &passive, &body.gaze, body.expression_scale);
        self.turn_head(yaw, pitch, &body.gaze, frame.seconds);
        let tremble = self.tremble(lead, &body.tremble, frame);

        let (outputs, scale) = (&mut self.outputs, body.expression_scale);
        outputs.speed = lerp(outputs.speed, (speed - 1.0) * scale, movement);
        outputs.gaze_weight = lerp(outputs.gaze_weight, weight, gaze);
        outputs.posture_mood = lerp(outputs.posture_mood, lead.intense_mood * scale, posture);
        outputs.posture_magnitude = lerp(outputs.posture_magnitude, lead.intense_magnitude * scale, posture);
        outputs.tremble = tremble * scale;
    }

    fn stimulus(
        &self,
        mood: f32,
        magnitude: f32,
        urge: f32,
        source: Option<Point>,
        frame: &Frame,
    ) -> Stimulus {
        let params = &frame.archetype.body.stimuli;
        let offset = source.map(|source| [0, 1, 2].map(|axis| source[axis] - self.position[axis]));
        let distance = offset.map_or(0.0, |offset| dot(offset, offset).sqrt());
        let offset = offset.filter(|_| distance > 1e-4);
        Stimulus {
            magnitude,
            intense_mood: intensify(mood, params.mood_intensify),
            intense_magnitude: intensify(magnitude, params.magnitude_intensify),
            urge,
            offset,
            distance,
            alignment: offset.map_or(0.0, |offset| dot(self.movement, offset) / distance),
        }
    }

    fn speed(&self, active: &Stimulus, passive: &Stimulus, lead: &Stimulus, params: &MovementParams) -> f32 {
        let near =
            |stimulus: &Stimulus| stimulus.offset.is_some() && stimulus.distance <= params.range_meters;
        let outdone = params.stronger_steers && self.passive_leads && near(passive);
        let chosen = if near(active) && active.magnitude > 0.0 && !outdone { active } else { passive };
        let charges = params.fight_or_flight && chosen.urge > 0.0;
        let attraction = if charges { chosen.intense_mood.abs() } else { chosen.intense_mood };
        let modulation = chosen.alignment * attraction * chosen.intense_magnitude;
        let limit = if modulation > 0.0 { params.directional_max } else { params.directional_min };
        let directional =
            lerp(1.0, limit, modulation.abs() * (1.0 - (chosen.distance / params.range_meters).min(1.0)));

        let rush = if params.fight_or_flight { ramp(lead.urge * lead.alignment, 0.0, 0.25) } else { 0.0 };
        let limit = if lead.intense_mood > 0.0 {
            params.constant_max
        } else {
            lerp(params.constant_min, params.constant_max, rush)
        };
        (directional * lerp(1.0, limit, lead.intense_mood.abs() * lead.intense_magnitude)).max(params.floor)
    }

    fn aim(
        &mut self,
        active: &Stimulus,
        passive: &Stimulus,
        params: &GazeParams,
        scale: f32,
    ) -> (f32, f32, f32) {
        let held_side = std::mem::take(&mut self.side);
        let (offset, mut weight) = match (passive.offset, active.offset) {
            (Some(offset), _) => (offset, scale),
            (None, Some(offset)) if params.follows_feeling => {
                (offset, scale * ramp(active.magnitude, 0.0, 0.1))
            }
            _ => return (0.0, 0.0, 0.0),
        };
        let (ahead, right) =
            (dot(offset, self.forward), dot(offset, [self.forward[2], 0.0, -self.forward[0]]));
        let mut yaw = right.atan2(ahead).to_degrees();
        let pitch = offset[1].atan2((ahead * ahead + right * right).sqrt()).to_degrees();
        if params.stabilize {
            let in_view = ramp(yaw.abs(), params.behind_degrees, params.behind_degrees - 20.0);
            let strength = active.magnitude.max(passive.magnitude);
            weight *= in_view.max(ramp(strength, params.hold_magnitude - 0.1, params.hold_magnitude));
            if yaw.abs() > params.behind_degrees && held_side != 0.0 {
                yaw = yaw.copysign(held_side);
            }
            if yaw.abs() > params.max_yaw_degrees && weight > 0.0 {
                self.side = yaw.signum();
            }
        }
        let reach = ramp(weight, 0.0, 0.25);
        let yaw = yaw.clamp(-params.max_yaw_degrees, params.max_yaw_degrees);
        (yaw * reach, pitch.clamp(-params.max_down_degrees, params.max_up_degrees) * reach, weight)
    }

    fn turn_head(&mut self, yaw: f32, pitch: f32, params: &GazeParams, seconds: f32) {
        let (speed, rate) = (params.max_turn_degrees_per_second, params.smoothing_per_second);
        let gap = ((self.outputs.yaw - yaw).powi(2) + (self.outputs.pitch - pitch).powi(2)).sqrt().max(1e-6);
        let turning = if params.stabilize { ((gap - speed / rate) / speed).clamp(0.0, seconds) } else { 0.0 };
        let left = (gap - turning * speed) * (-rate * (seconds - turning)).exp() / gap;
        self.outputs.yaw = lerp(yaw, self.outputs.yaw, left);
        self.outputs.pitch = lerp(pitch, self.outputs.pitch, left);
    }

    fn tremble(&self, lead: &Stimulus, params: &TrembleParams, frame: &Frame) -> f32 {
        let excitement = if params.fear_only && !self.passive_leads {
            let fear = if lead.magnitude > 0.0 { -self.feeling.axes[1] / 0.75 } else { 0.0 };
            ramp(fear, params.fear_threshold, 1.0)
        } else {
            (-lead.intense_mood * lead.intense_magnitude).max(0.0)
        };
        let position = frame.noise_cells + f64::from(self.phase);
        let (cell, inside) = (position as u32, position.fract() as f32);
        let gradient = |cell: u32| {
            let key = (cell % 4096) as f32 + (self.phase * 1024.0).round_ties_even() * 4096.0;
            let bits = key.to_bits().wrapping_mul(0x9e37_79b1);
            ((bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca77) >> 9) as f32 / (1 << 22) as f32 - 1.0
        };
        let blend = inside.powi(3) * (inside * (inside * 6.0 - 15.0) + 10.0);
        let noise = 0.5 + lerp(gradient(cell) * inside, gradient(cell + 1) * (inside - 1.0), blend);
        let wave = (TAU * (frame.turns as f32 + self.phase)).sin();
        params.amplitude_degrees * noise.clamp(0.0, 1.0).powf(params.noise_power) * wave * excitement
    }
}
