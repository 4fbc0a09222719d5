//! Where the eyes point: at the target, away from it, and in the quick jumps between.
//!
//! The eyes' direction is the target's, as seen from the head, plus an offset that only saccades change.
//! So the eyes stay on the target however the head turns.

use super::expression::Manner;
use super::random::Random;
use crate::acting::easing::numbers;
use crate::acting::{Numbers, smoothstep};
use crate::affect::Personality;
use crate::math::Real;

/// How far the eyes turn sideways, up and down.
const RANGE_DEGREES: [f32; 3] = [35.0, 22.0, 30.0];
/// A focus this far past the eyes' range still counts as looked at.
const SEEN_PAST_RANGE_DEGREES: f32 = 10.0;
/// An aversion starts no further than this from the head's forward.
const MIDDLE_DEGREES: f32 = 5.0;
/// The eyes rest at least this long between saccades.
const LEAST_REST_SECONDS: f32 = 0.15;
/// The mean time from one aversion to the next, and the share of it that is eye contact.
const LISTENING: (f32, f32) = (5.0, 0.77);
const SPEAKING: (f32, f32) = (4.0, 0.45);
/// The share of an aversion that the head takes.
const HEAD_SHARE: f32 = 0.1;
/// How far below level fully downcast eyes rest.
const DOWNCAST_DEGREES: f32 = 16.0;
/// A shift of gaze from this size brings a blink.
pub const LARGE_SHIFT_DEGREES: f32 = 25.0;

/// A direction from the head's forward, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    pub left: f32,
    pub up: f32,
}
numbers!(Angles { left, up });

impl Angles {
    pub fn size(self) -> f32 {
        (self.left * self.left + self.up * self.up).sqrt()
    }

    #[inline]
    fn within_range(self) -> Self {
        let [sideways, up, down] = RANGE_DEGREES;
        Self { left: self.left.within(-sideways, sideways), up: self.up.within(-down, up) }
    }
}

/// What the eyes look at, as seen from between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Focus {
    pub direction: Angles,
    /// How far each eye turns inward to meet at it.
    pub convergence_degrees: f32,
    /// Whether it has jumped since the last frame, as when it is another target.
    pub has_jumped: bool,
}

/// What decides how the eyes behave in a frame.
pub struct EyeContext<'a> {
    pub manner: &'a Manner,
    pub personality: &'a Personality,
    pub is_speaking: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Saccade {
    from: Angles,
    to: Angles,
    seconds: f32,
    age: f32,
}

impl Saccade {
    /// Its duration is that of the main sequence: 25 ms, and 2.4 ms for each degree.
    fn new(from: Angles, to: Angles) -> Self {
        Self { from, to, seconds: 0.025 + 0.0024 * to.plus(from, -1.0).size(), age: 0.0 }
    }

    #[inline]
    fn offset(&self) -> Angles {
        if self.age >= self.seconds {
            return self.to;
        }
        let share = smoothstep(self.age / self.seconds);
        self.from.zip(self.to, |from, to| from.lerp(to, share))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Eyes {
    random: Random,
    saccade: Saccade,
    /// The seconds from the start of this saccade to the next, and to the next glance.
    until_saccade: f32,
    until_glance: f32,
    /// The offset around which the small saccades land.
    center: Angles,
    /// The pitch around which the eyes wander while they have no target.
    resting_up: f32,
    is_averted: bool,
    had_focus: bool,
    can_see_focus: bool,
    /// The latest aversion, as a turn from the focus.
    aversion: Angles,
    /// Of both eyes together, in the last frame.
    direction: Angles,
    convergence_degrees: f32,
    /// The convergence from which the last change of focus began.
    former_convergence_degrees: Option<f32>,
}

impl Eyes {
    pub fn new(id: u64) -> Self {
        let mut random = Random::new(id, "eyes");
        let (until_saccade, until_glance) = (random.between(0.1, 0.9), random.between(1.0, 3.0));
        Self { random, until_saccade, until_glance, ..Self::default() }
    }

    /// Whether the eyes are on their focus, and not glancing away from it.
    pub fn has_contact(&self) -> bool {
        self.can_see_focus && !self.is_averted
    }

    /// How far the head should turn along with an aversion.
    pub fn head_offset(&self) -> Angles {
        Angles::ZERO.plus(self.aversion, if self.is_averted { HEAD_SHARE } else { 0.0 })
    }

    /// Looks at the focus, or ahead, for at least this long.
    pub fn attend(&mut self, seconds: f32) {
        self.until_glance = self.until_glance.at_least(self.saccade.age + seconds);
        if self.center != Angles::ZERO {
            (self.center, self.resting_up, self.is_averted) = (Angles::ZERO, 0.0, false);
            self.until_saccade = self.saccade.age.at_least(self.saccade.seconds + LEAST_REST_SECONDS);
        }
    }

    /// Returns the left and the right eye's direction, and the size of the shift if the focus has changed.
    #[inline]
    pub fn advance(
        &mut self,
        seconds: f32,
        focus: Option<Focus>,
        context: &EyeContext<'_>,
    ) -> ([Angles; 2], f32) {
        let Focus { direction, convergence_degrees, has_jumped } = focus.unwrap_or_default();
        let goal = direction.within_range();
        self.can_see_focus = focus.is_some() && direction.plus(goal, -1.0).size() < SEEN_PAST_RANGE_DEGREES;
        let mut shift = 0.0;
        if has_jumped || focus.is_some() != self.had_focus {
            shift = direction.plus(self.direction, -1.0).size();
            self.had_focus = focus.is_some();
            self.refocus(goal, context);
        }
        self.saccade.age += seconds;
        while self.saccade.age >= self.until_saccade {
            self.next_saccade(goal, context);
        }
        self.direction = goal.plus(self.saccade.offset(), 1.0).within_range();
        self.convergence_degrees = match self.former_convergence_degrees {
            Some(former) => {
                former.lerp(convergence_degrees, smoothstep(self.saccade.age.ramp(0.0, LEAST_REST_SECONDS)))
            }
            None => convergence_degrees,
        };
        let eye = |inward: f32| Angles {
            left: self.direction.left + inward * self.convergence_degrees,
            ..self.direction
        };
        ([eye(-1.0), eye(1.0)], shift)
    }

    /// Jumps from where the eyes are to a new focus, ahead of the head.
    fn refocus(&mut self, goal: Angles, context: &EyeContext<'_>) {
        (self.center, self.resting_up, self.is_averted) = (Angles::ZERO, 0.0, false);
        self.former_convergence_degrees = Some(self.convergence_degrees);
        self.saccade = Saccade::new(self.direction.plus(goal, -1.0), Angles::ZERO);
        self.until_glance = self.glance_seconds(context).at_least(1.4);
        self.schedule();
    }

    fn next_saccade(&mut self, goal: Angles, context: &EyeContext<'_>) {
        let overdue = self.saccade.age - self.until_saccade;
        self.until_glance -= self.until_saccade;
        self.former_convergence_degrees = None;
        if self.until_glance <= 1e-3 {
            self.is_averted = self.had_focus && !self.is_averted;
            self.center = match (self.had_focus, self.is_averted) {
                (true, true) => {
                    // Eyes that look up from a bowed head, or back from a turned one, glance away from the middle.
                    let start = goal.zip(goal, |degrees, _| degrees.within(-MIDDLE_DEGREES, MIDDLE_DEGREES));
                    self.aversion = self.next_aversion(context);
                    self.aversion.plus(start, 1.0).plus(goal, -1.0)
                }
                (true, false) => Angles::ZERO,
                (false, _) => self.wander(context.manner),
            };
            self.until_glance = self.glance_seconds(context);
        }
        let jitter = Angles { left: self.random.between(-0.55, 0.55), up: self.random.between(-0.45, 0.45) };
        self.saccade =
            Saccade { age: overdue, ..Saccade::new(self.saccade.to, self.center.plus(jitter, 1.0)) };
        self.schedule();
    }

    /// Sets the time of the next saccade, which is the next glance if that is near.
    fn schedule(&mut self) {
        let small = self.random.between(0.4, 1.0);
        let next = if small + 0.25 < self.until_glance { small } else { self.until_glance };
        self.until_saccade = next.at_least(self.saccade.seconds + LEAST_REST_SECONDS);
    }

    /// How long the glance that starts now lasts.
    fn glance_seconds(&mut self, context: &EyeContext<'_>) -> f32 {
        let EyeContext { manner, personality, is_speaking } = context;
        if !self.had_focus {
            return self.random.between(1.0, 3.6) * (1.0 - 0.5 * manner.blink_rate);
        }
        let (period, usual) = if *is_speaking { SPEAKING } else { LISTENING };
        let boldness =
            0.3 * personality.extraversion + 0.1 * personality.agreeableness - 0.2 * personality.neuroticism;
        let lean = (manner.eye_contact + boldness).within(-1.0, 1.0);
        let contact = usual.lerp(if lean > 0.0 { 0.97 } else { 0.15 }, lean.abs());
        // An aversion has a least length, so a stare comes of waiting longer between them.
        let away = (period * contact.complement()).at_least(0.6);
        let mean = if self.is_averted { away } else { away * contact / contact.complement() };
        mean * self.random.between(0.78, 1.22)
    }

    /// Mostly sideways, and less often down or up.
    fn next_aversion(&mut self, context: &EyeContext<'_>) -> Angles {
        let (way, size) = (self.random.fraction(), self.random.between(10.0, 18.0));
        let (side, drift) =
            (if self.random.fraction() < 0.5 { size } else { -size }, self.random.between(-0.3, 0.3));
        let down = 0.2.lerp(1.0, context.manner.downcast);
        match way {
            _ if way < down => Angles { left: size * 1.5 * drift, up: -size },
            _ if way < down.lerp(1.0, 0.125) => Angles { left: size * drift, up: size * 0.8 },
            _ => Angles { left: side, up: size * drift },
        }
    }

    /// A new place to look with nothing to look at: mostly near, and more often along an axis than between two.
    fn wander(&mut self, manner: &Manner) -> Angles {
        let draw = self.random.fraction();
        let size = 1.5 + 13.5 * draw * draw;
        let (left, up) = match self.random.fraction() {
            way if way < 0.38 => (1.0, 0.0),
            way if way < 0.72 => (0.0, 0.7),
            _ => (0.7, 0.6),
        };
        let resting_up = -DOWNCAST_DEGREES * manner.downcast;
        let former_up = std::mem::replace(&mut self.resting_up, resting_up);
        // An eye that is off its resting direction steps back toward it.
        let mut step = |offset: f32, share: f32| {
            let side = if offset.abs() > 1.0 { offset } else { self.random.between(-1.0, 1.0) };
            offset - (size * share).copysign(side)
        };
        Angles { left: step(self.center.left, left), up: resting_up + step(self.center.up - former_up, up) }
    }
}
