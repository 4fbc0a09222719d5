//! Breathing: by arousal and exertion, with a gasp at a fright and a sigh at relief.

use super::face::{Manner, Random};
use super::smoothstep;
use crate::math::Real;
use crate::names::named_enum;

/// Breaths a minute at rest, which differ from one character to the next, and at full exertion.
const RESTING_RATES: (f32, f32) = (13.5, 18.0);
const EXERTED_RATE: f32 = 38.0;
/// What a feeling can add to the rate, and take from it.
const FELT_RATES: (f32, f32) = (9.0, 3.0);
/// The share of a breath that is breathing in, at rest and at full exertion.
const INHALING: (f32, f32) = (0.365, 0.47);
const RESTING_DEPTH: f32 = 0.3;
/// A gasp or a sigh does not break into another for this long.
const UNBROKEN_SECONDS: f32 = 1.5;

named_enum! {
    #[derive(Default)]
    BreathKind, "breath" {
        #[default]
        Normal = "normal",
        Gasp = "gasp",
        Sigh = "sigh",
    }
}

/// A moment of breathing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BreathState {
    /// Runs from 0 to 0.5 while breathing in, and on to 1 while breathing out.
    pub phase: f32,
    /// How full the chest is: 0 after a breath, about 0.3 at the top of a calm one, and at most 1.
    pub fill: f32,
    /// The fill at the top of this breath.
    pub depth: f32,
    /// How long this whole breath takes.
    pub seconds: f32,
    pub kind: BreathKind,
}

#[derive(Clone, Debug, Default)]
pub struct Breath {
    random: Random,
    resting_rate: f32,
    /// The fill at which this breath began.
    start: f32,
    inhale_seconds: f32,
    age: f32,
    state: BreathState,
}

impl Breath {
    /// Starts at a point of a breath that is the character's own.
    pub fn new(id: u64, manner: &Manner, exertion: f32) -> Self {
        let mut random = Random::new(id, "breath");
        let resting_rate = random.between(RESTING_RATES.0, RESTING_RATES.1);
        let mut breath = Self { random, resting_rate, ..Self::default() };
        breath.begin_normal(manner, exertion);
        breath.age = breath.random.fraction() * breath.state.seconds;
        breath
    }

    pub fn state(&self) -> BreathState {
        self.state
    }

    /// `strength` lies in 0..1.
    pub fn gasp(&mut self, strength: f32) {
        self.interrupt(BreathKind::Gasp, 0.6.lerp(1.0, strength), 0.25, 1.3);
    }

    pub fn sigh(&mut self, strength: f32) {
        self.interrupt(BreathKind::Sigh, 0.65.lerp(1.0, strength), 1.1, 3.8);
    }

    fn interrupt(&mut self, kind: BreathKind, depth: f32, inhale_seconds: f32, seconds: f32) {
        if self.state.kind != kind || self.age >= UNBROKEN_SECONDS {
            let fill = self.state.fill;
            (self.start, self.inhale_seconds, self.age) = (fill, inhale_seconds, 0.0);
            self.state = BreathState { phase: 0.0, fill, depth: depth.at_least(fill), seconds, kind };
        }
    }

    fn begin_normal(&mut self, manner: &Manner, exertion: f32) {
        let felt_rate =
            manner.breath_rate * if manner.breath_rate > 0.0 { FELT_RATES.0 } else { FELT_RATES.1 };
        let per_minute = (self.resting_rate + felt_rate).lerp(EXERTED_RATE, exertion);
        let seconds = 60.0 / per_minute * self.random.between(0.9, 1.1);
        let felt = RESTING_DEPTH + manner.breath_depth * if manner.breath_depth > 0.0 { 0.45 } else { 0.12 };
        let depth = felt.lerp(1.0, exertion) * self.random.between(0.88, 1.0);
        (self.start, self.inhale_seconds) = (0.0, seconds * INHALING.0.lerp(INHALING.1, exertion));
        self.state = BreathState { depth, seconds, ..BreathState::default() };
    }

    /// A change of feeling or exertion takes effect with the next breath.
    #[inline]
    pub fn advance(&mut self, seconds: f32, manner: &Manner, exertion: f32) {
        self.age += seconds;
        while self.age >= self.state.seconds {
            self.age -= self.state.seconds;
            self.begin_normal(manner, exertion);
        }
        let state = &mut self.state;
        (state.phase, state.fill) = if self.age < self.inhale_seconds {
            let share = self.age / self.inhale_seconds;
            (0.5 * share, self.start.lerp(state.depth, smoothstep(share)))
        } else {
            let share = (self.age - self.inhale_seconds) / (state.seconds - self.inhale_seconds);
            // Most of the air leaves early, and a pause follows.
            let left = smoothstep(share.complement());
            (0.5 + 0.5 * share, state.depth * left * (0.5 + 0.5 * left))
        };
    }
}
