//! Gaze: Patrício, section 6.2.

use std::f32::consts::LOG2_E;

use super::smoothing::Smoothing;
use super::stimulus::{Pose, Stimuli};
use crate::math::{Real, Vec3, atan2_degrees, exp2, sin_turns};

/// Head, neck and three spine joints, from the top down.
pub const JOINT_COUNT: usize = 5;
/// A feeling fainter than this holds the gaze only in part.
const FAINT: f32 = 0.1;
/// The widths of the bands in which the gaze lets go of a target behind.
const LETTING_GO_DEGREES: f32 = 20.0;
const LETTING_GO_MAGNITUDE: f32 = 0.1;
/// Below this weight the angles return to 0 as well.
const RETURNING_WEIGHT: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GazeParams {
    /// The paper's H_max, S_max and S_min, all positive.
    pub max_yaw_degrees: f32,
    pub max_up_degrees: f32,
    pub max_down_degrees: f32,
    pub smoothing_per_second: f32,
    pub joint_weights: [f32; JOINT_COUNT],
    /// With nothing perceived, look at the source of the feeling.
    pub follows_feeling: bool,
    /// Bound the turn rate, and hold a side or let go when the target is behind.
    pub stabilize: bool,
    pub max_turn_degrees_per_second: f32,
    /// The yaw past which a target is behind.
    pub behind_degrees: f32,
    /// From this magnitude on, the NPC keeps looking over its shoulder.
    pub hold_magnitude: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gaze<R = f32> {
    /// Positive to the NPC's right.
    pub yaw_degrees: R,
    /// Positive up.
    pub pitch_degrees: R,
    pub weight: R,
}

#[derive(Clone, Copy)]
pub struct GazeState<R> {
    pub gaze: Gaze<R>,
    /// ±1 while the head is at a limit and follows a target beyond it, otherwise 0.
    pub side: R,
}

impl Gaze {
    /// The unit vector that a body with this pose looks along.
    pub fn direction(&self, pose: &Pose) -> Vec3 {
        let sin_cos = |degrees: f32| (sin_turns(degrees / 360.0), sin_turns(degrees / 360.0 + 0.25));
        let ((right, ahead), (up, level)) = (sin_cos(self.yaw_degrees), sin_cos(self.pitch_degrees));
        let forward = Vec3::new(pose.forward_x, 0.0, pose.forward_z).direction().unwrap_or_default();
        let (x, z) = (forward.x * ahead + forward.z * right, forward.z * ahead - forward.x * right);
        Vec3::new(x * level, up, z * level)
    }
}

impl GazeParams {
    /// Equations 8 and 9, and the weight that the gaze eases toward.
    #[inline(always)]
    pub fn target<R: Real>(&self, stimuli: &Stimuli<R>, pose: &Pose<R>, side: R, scale: R) -> GazeState<R> {
        let offset = Vec3::select(stimuli.passive.located, stimuli.passive.offset, stimuli.active.offset);
        let ahead = offset.x * pose.forward_x + offset.z * pose.forward_z;
        let right = offset.x * pose.forward_z - offset.z * pose.forward_x;
        let (passive, active) = (&stimuli.passive, &stimuli.active);
        let weight = self.interest(passive.located, active.located, active.magnitude) * scale;
        let strength = passive.magnitude.at_least(active.magnitude);
        self.aim(offset, (right, ahead), weight, strength, side)
    }

    /// 0..1: how much a perceived thing, or else the source of a feeling, draws the gaze.
    #[inline(always)]
    pub fn interest<R: Real>(&self, perceives: R::Mask, has_source: R::Mask, magnitude: R) -> R {
        let in_source = if self.follows_feeling {
            magnitude.ramp(0.0, FAINT).only_if(has_source)
        } else {
            magnitude.splat(0.0)
        };
        R::select(perceives, magnitude.splat(1.0), in_source)
    }

    /// The angles toward a target at `offset`, within the limits. `right` and `ahead` give its bearing
    /// from the body, and `strength` is the magnitude of the stronger stimulus.
    #[inline(always)]
    pub fn aim<R: Real>(
        &self,
        offset: Vec3<R>,
        (right, ahead): (R, R),
        mut weight: R,
        strength: R,
        side: R,
    ) -> GazeState<R> {
        let one = weight.splat(1.0);
        let level = (offset.x * offset.x + offset.z * offset.z).sqrt();
        // Straight above or below, rounding alone would choose the yaw.
        let mut yaw = atan2_degrees(right, ahead).only_if(level.above(offset.y.abs() * 1e-4));
        let pitch = atan2_degrees(offset.y, level).within(-self.max_down_degrees, self.max_up_degrees);

        let mut next_side = weight.splat(0.0);
        if self.stabilize {
            let turn = yaw.abs();
            let in_view = turn.ramp(self.behind_degrees, self.behind_degrees - LETTING_GO_DEGREES);
            let gripped = strength.ramp(self.hold_magnitude - LETTING_GO_MAGNITUDE, self.hold_magnitude);
            weight = weight * in_view.at_least(gripped);
            yaw = R::select(turn.above(self.behind_degrees) & !side.equals(0.0), turn * side, yaw);
            next_side = one.with_sign_of(yaw).only_if(turn.above(self.max_yaw_degrees) & weight.above(0.0));
        }

        let reach = weight.ramp(0.0, RETURNING_WEIGHT);
        let yaw_degrees = yaw.within(-self.max_yaw_degrees, self.max_yaw_degrees) * reach;
        GazeState { gaze: Gaze { yaw_degrees, pitch_degrees: pitch * reach, weight }, side: next_side }
    }

    /// The gaze after `seconds`, for which `smoothing` was made.
    #[inline(always)]
    pub fn ease<R: Real>(
        &self,
        gaze: Gaze<R>,
        target: Gaze<R>,
        smoothing: Smoothing,
        seconds: f32,
    ) -> Gaze<R> {
        let yaw_gap = gaze.yaw_degrees - target.yaw_degrees;
        let pitch_gap = gaze.pitch_degrees - target.pitch_degrees;
        let gap = (yaw_gap * yaw_gap + pitch_gap * pitch_gap).sqrt().at_least(1e-6);

        // The head turns at its top speed until easing would be slower, and eases for the time left.
        let mut easing_gap = gap;
        let mut easing_seconds = gap.splat(seconds.at_most(1e6));
        if self.stabilize {
            let speed = self.max_turn_degrees_per_second;
            let turning_seconds = ((gap - speed / self.smoothing_per_second) * (1.0 / speed)).at_least(0.0);
            let turning_seconds = turning_seconds.at_most(easing_seconds);
            easing_gap = gap - turning_seconds * speed;
            easing_seconds = easing_seconds - turning_seconds;
        }
        let left =
            (easing_gap * exp2(easing_seconds * (-self.smoothing_per_second * LOG2_E))).snap(1e-4) / gap;
        Gaze {
            yaw_degrees: (target.yaw_degrees + yaw_gap * left).snap(1e-6),
            pitch_degrees: (target.pitch_degrees + pitch_gap * left).snap(1e-6),
            weight: smoothing.ease(gaze.weight, target.weight),
        }
    }
}
