//! Trembling: Patrício, section 6.4.

use super::stimulus::Stimuli;
use crate::math::{Real, power, sin_turns};

/// The most of a cycle that one step may cover. At 0.5 every frame would land on a zero.
const MAX_TURNS_PER_STEP: f64 = 0.4;
/// The noise repeats after this many cells.
const NOISE_CELLS: f32 = 4096.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrembleParams {
    /// The paper's A, f, n_scale and n_power.
    pub amplitude_degrees: f32,
    pub frequency_hertz: f32,
    pub noise_scale: f32,
    pub noise_power: f32,
    /// The feeling trembles by its fear alone. In the paper any unpleasant one does.
    pub fear_only: bool,
    /// The fear below which there is then no tremble.
    pub fear_threshold: f32,
}

/// The t of equation 13, as two wrapped phases that stay precise however long a game runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrembleClock {
    pub turns: f64,
    pub noise_cells: f64,
}

impl TrembleClock {
    pub fn advance(&mut self, seconds: f64, params: &TrembleParams) {
        let turns = (f64::from(params.frequency_hertz) * seconds).min(MAX_TURNS_PER_STEP);
        self.turns = libm::fmod(self.turns + turns, 1.0);
        self.noise_cells =
            libm::fmod(self.noise_cells + f64::from(params.noise_scale) * seconds, NOISE_CELLS.into());
    }
}

/// The slope of the noise at the start of a cell, in −1..1.
#[inline(always)]
fn gradient<R: Real>(cell: R, phase: R) -> R {
    let wrapped = R::select(cell.below(NOISE_CELLS), cell, cell - NOISE_CELLS);
    (wrapped + (phase * 1024.0).nearest() * NOISE_CELLS).scramble() * 2.0 - 3.0
}

/// One-dimensional Perlin noise in 0..1. Each `phase`, in 0..1, has a curve of its own.
#[inline(always)]
pub fn noise<R: Real>(clock: &TrembleClock, phase: R) -> R {
    let whole = clock.noise_cells as u32;
    let position = phase + (clock.noise_cells - f64::from(whole)) as f32;
    let carry = phase.splat(1.0).only_if(!position.below(1.0));
    let (cell, inside) = (carry + whole as f32, position - carry);

    let from_start = gradient(cell, phase) * inside;
    let from_end = gradient(cell + 1.0, phase) * (inside - 1.0);
    let blend = inside * inside * inside * ((inside * 6.0 - 15.0) * inside + 10.0);
    (from_start.lerp(from_end, blend) + 0.5).within(0.0, 1.0)
}

impl TrembleParams {
    /// The e of equation 12, in 0..1. `fear` is the feeling's.
    #[inline(always)]
    pub fn excitement<R: Real>(&self, stimuli: &Stimuli<R>, fear: R) -> R {
        let unpleasantness = (-stimuli.lead.intense_mood * stimuli.lead.intense_magnitude).at_least(0.0);
        if !self.fear_only {
            return unpleasantness;
        }
        let fright = fear.ramp(self.fear_threshold, 1.0).only_if(stimuli.active.magnitude.above(0.0));
        R::select(stimuli.passive_leads, unpleasantness, fright)
    }

    /// Equation 13, with `turns` for f·t.
    #[inline(always)]
    pub fn degrees<R: Real>(&self, excitement: R, noise: R, turns: R) -> R {
        (power(noise, self.noise_power) * sin_turns(turns) * excitement * self.amplitude_degrees).snap(1e-9)
    }
}
