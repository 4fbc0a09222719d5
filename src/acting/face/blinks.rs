//! When the lids blink, and how they move.

use super::random::Random;
use crate::acting::smoothstep;
use crate::math::Real;

const CLOSING_SECONDS: f32 = 0.075;
/// Longer than a frame at 30 fps, so that every blink is seen to close.
const SHUT_SECONDS: f32 = 0.035;
const OPENING_SECONDS: f32 = 0.19;
pub const BLINK_SECONDS: f32 = CLOSING_SECONDS + SHUT_SECONDS + OPENING_SECONDS;
/// Blinks a minute when calm: alone, with someone to look at, and while speaking.
const RATES: [f32; 3] = [14.0, 17.0, 24.0];
const RATE_LIMITS: (f32, f32) = (9.0, 29.0);
/// A gaze shift brings no blink this soon after another.
const LEAST_GAP_SECONDS: f32 = 2.0;
/// The shortest and the longest wait for a blink, in mean intervals.
const WAITS: (f32, f32) = (0.25, 2.5);

/// How far the lids are shut, this long after a blink began.
#[inline]
pub fn closure(seconds: f32) -> f32 {
    let closing = seconds.ramp(0.0, CLOSING_SECONDS);
    smoothstep(closing.at_most(seconds.ramp(BLINK_SECONDS, BLINK_SECONDS - OPENING_SECONDS)))
}

#[derive(Clone, Debug, Default)]
pub struct Blinks {
    random: Random,
    /// The character's own factor on the rate.
    rate_factor: f32,
    /// The wait for the next blink, in mean intervals.
    wait: f32,
    /// The seconds since the last blink began.
    age: f32,
    /// The seconds for which the eyes still keep open to take something in.
    stare: f32,
    has_blinked_since_stare: bool,
}

impl Blinks {
    pub fn new(id: u64) -> Self {
        let mut random = Random::new(id, "blinks");
        let (rate_factor, wait) = (random.between(0.85, 1.15), random.between(0.05, 1.3));
        Self { random, rate_factor, wait, age: LEAST_GAP_SECONDS, stare: 0.0, has_blinked_since_stare: true }
    }

    /// Puts off the next blink. Events that keep coming do not put it off again.
    pub fn stare(&mut self, seconds: f32) {
        if std::mem::take(&mut self.has_blinked_since_stare) {
            self.stare = seconds;
        }
    }

    /// Blinks from the start of this frame, unless a blink is under way.
    pub fn startle(&mut self) {
        if self.age >= BLINK_SECONDS {
            self.begin(0.0);
        }
    }

    /// Blinks with a large shift of gaze. It takes the place of the next blink.
    pub fn follow_gaze_shift(&mut self) {
        if self.age >= LEAST_GAP_SECONDS {
            let wait = self.wait;
            self.begin(0.0);
            self.wait = (self.wait + wait).at_most(WAITS.1);
        }
    }

    fn begin(&mut self, age: f32) {
        // Short waits are the most common, and the mean is 1.
        let draw = self.random.fraction();
        (self.wait, self.age, self.has_blinked_since_stare) = (WAITS.0.lerp(WAITS.1, draw * draw), age, true);
    }

    /// Returns how far the lids are shut. `arousal` lies in −1..1.
    #[inline]
    pub fn advance(&mut self, seconds: f32, arousal: f32, has_target: bool, is_speaking: bool) -> f32 {
        let calm = RATES[if is_speaking { 2 } else { usize::from(has_target) }];
        let per_minute =
            (calm * self.rate_factor * (1.0 + 0.7 * arousal)).within(RATE_LIMITS.0, RATE_LIMITS.1);
        let per_second = per_minute * (1.0 / 60.0);
        let staring = self.stare.at_most(seconds);
        self.stare -= staring;
        self.age = (self.age + seconds).at_most(1000.0);
        self.wait -= (seconds - staring) * per_second;
        while self.wait < 0.0 {
            let overdue = -self.wait;
            self.begin(overdue / per_second);
            self.wait -= overdue;
        }
        closure(self.age)
    }
}
