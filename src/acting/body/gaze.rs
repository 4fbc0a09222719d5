//! Follows the target of the gaze, in the frame of the chest.

use crate::acting::easing::numbers;
use crate::acting::{Cue, Eased, Easing, Numbers};
use crate::body::{Gaze, GazeState, Smoothing};
use crate::math::{Real, Vec3, atan2_degrees};

/// A target that has stood still for longer than this is not moving in ticks.
const LONGEST_TICK_SECONDS: f32 = 0.13;
/// The body is asked to turn once its target is past the first bearing, until it is within the second.
const TURN_DEGREES: (f32, f32) = (60.0, 10.0);
/// A head and a trunk have weight, so a turn gathers speed over a few hundredths of a second.
const SOFTENING_RATE: f32 = 40.0;

numbers!(Gaze { yaw_degrees, pitch_degrees, weight });

/// Moves evenly between the positions of a target that physics or a network updates less often than
/// frames are drawn. One that changes in every frame is followed with no delay.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tracker {
    from: Vec3,
    to: Option<Vec3>,
    seconds_since_change: f32,
    tick_seconds: f32,
}

impl Tracker {
    pub fn follow(&mut self, target: Option<Vec3>, seconds: f32) -> Option<Vec3> {
        if target != self.to {
            let is_tick = self.seconds_since_change < LONGEST_TICK_SECONDS;
            self.tick_seconds = if is_tick && self.to.is_some() { self.seconds_since_change } else { 0.0 };
            (self.from, self.to, self.seconds_since_change) = (self.to.unwrap_or_default(), target, 0.0);
        }
        self.seconds_since_change = (self.seconds_since_change + seconds).at_most(1.0);
        // Frames differ in length, so a tick is a gap of more than one and a half of them.
        let is_between = self.tick_seconds > 1.5 * seconds && self.seconds_since_change < self.tick_seconds;
        self.to.map(|to| match is_between {
            true => self.from + (to - self.from) * (self.seconds_since_change / self.tick_seconds),
            false => to,
        })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gazer {
    /// Its yaw is toward +x.
    pub gaze: Gaze,
    /// The gaze as the archetype eases it, which starts at full speed.
    abrupt: Gaze,
    softened: Eased<Gaze>,
    side: f32,
    is_turning: bool,
}

impl Gazer {
    /// Eases toward a target at `offset` from the head, with the archetype's limits and speed.
    pub fn advance(&mut self, cue: &Cue, offset: Option<Vec3>, seconds: f32) {
        let mut aim = GazeState { gaze: Gaze::default(), side: 0.0 };
        if let Some((offset, target)) = offset.zip(cue.target) {
            aim = cue.gaze.aim(
                offset,
                (offset.x, offset.z),
                target.interest * cue.scale,
                target.strength,
                self.side,
            );
        }
        if aim.gaze != self.abrupt && seconds > 0.0 {
            let smoothing = Smoothing::new(cue.gaze.smoothing_per_second, seconds);
            self.abrupt = cue.gaze.ease(self.abrupt, aim.gaze, smoothing, seconds);
        }
        if self.gaze != self.abrupt || self.softened.lag() != Gaze::ZERO {
            self.gaze = self.softened.follow(self.abrupt, Easing::new(SOFTENING_RATE, seconds));
        }
        self.side = aim.side;
    }

    /// How far the body should turn toward +x to face a target at `offset`, or 0 while the head can cope.
    pub fn turn_wanted(&mut self, cue: &Cue, offset: Option<Vec3>) -> f32 {
        let matters = cue.target.is_some_and(|target| target.interest > 0.5);
        let bearing = offset.filter(|_| matters).map_or(0.0, |offset| atan2_degrees(offset.x, offset.z));
        self.is_turning = bearing.abs() > if self.is_turning { TURN_DEGREES.1 } else { TURN_DEGREES.0 };
        bearing.only_if(self.is_turning)
    }
}
