//! A deed as anyone would describe it, and how grave it is.

use super::MemoryParams;
use crate::affect::{Action, Emotions};
use crate::math::Real;

/// Accounts of one deed may be this many stepped seconds apart: a game need not tell everyone in one frame.
const SAME_DEED_SECONDS: f32 = 30.0;
/// The gravity of a killing. What gravity does to feelings is complete there.
const KILLING: f32 = 3.0;

/// The calendar seconds by which two accounts of one deed may differ.
pub fn same_deed_leeway(calendar_rate: f32) -> f64 {
    f64::from(SAME_DEED_SECONDS * calendar_rate.at_least(1.0))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impression {
    /// Its strongest emotion before any scaling, or the gravity that its action states, up to 1.
    pub nominal: f32,
    /// The game's scale on it.
    pub scale: f32,
    /// What its victim feels toward the doer: below 0 for a harm, above 0 for a kindness.
    pub favour: f32,
    /// 0..1: what time and retelling have left of it.
    pub vividness: f32,
    /// Its action's [`Action::gravity`] and [`Action::memory_seconds`]. Each is 0 if the action states none.
    pub stated_gravity: f32,
    pub stated_seconds: f32,
}

impl Impression {
    /// Of a deed that raises these emotions in its victim.
    pub fn of(emotions: &Emotions, scale: f32) -> Self {
        Self {
            nominal: emotions.strongest().map_or(0.0, |(_, intensity)| intensity),
            scale,
            favour: emotions
                .most_memorable()
                .map_or(0.0, |(emotion, intensity)| emotion.regard() * intensity),
            vividness: 1.0,
            ..Self::default()
        }
    }

    /// With what an action states of itself.
    pub fn stated_by(self, action: &Action) -> Self {
        let nominal = if action.gravity > 0.0 { action.gravity.at_most(1.0) } else { self.nominal };
        Self { nominal, stated_gravity: action.gravity, stated_seconds: action.memory_seconds, ..self }
    }

    /// 0..1: how striking it is.
    pub fn force(&self) -> f32 {
        (self.favour.abs() * self.scale).min(1.0) * self.vividness
    }

    /// 1 for an ordinary deed, and about 3 for a killing. Feelings saturate at 1, and this does not.
    #[inline]
    pub fn gravity(&self, params: &MemoryParams) -> f32 {
        match self.nominal.at_least(self.stated_gravity) * self.scale {
            ..=1.0 => 1.0,
            gravity if params.gravity == 1.0 => gravity,
            gravity => libm::powf(gravity, params.gravity),
        }
    }

    /// 0 for an ordinary deed or a kindness, and 1 for a harm as grave as a killing.
    pub fn horror(&self, params: &MemoryParams) -> f32 {
        if self.favour < 0.0 { self.gravity(params).ramp(1.0, KILLING) } else { 0.0 }
    }

    /// How much it is worth telling. A grave deed is told first.
    pub fn importance(&self, params: &MemoryParams) -> f32 {
        self.force() * self.gravity(params)
    }

    /// The share of its force that is left after one telling by a stranger. A grave deed loses less.
    pub fn hearsay(&self, params: &MemoryParams) -> f32 {
        match self.gravity(params) {
            1.0 => params.hearsay,
            gravity => libm::powf(params.hearsay, 1.0 / gravity),
        }
    }
}
