//! Decides whether the eyes follow the target of the gaze, and in which direction they see it.

use super::eyes::{Angles, Focus};
use crate::acting::Target;
use crate::math::{Real, Vec3, atan2_degrees};

/// The eyes take up a target from the first interest, and keep it down to the second.
const LEAST_INTEREST: (f32, f32) = (0.3, 0.2);
/// The eyes take up a target within the first yaw from the head's forward, and keep it up to the second.
const IN_VIEW_DEGREES: (f32, f32) = (65.0, 80.0);
/// From this weight of the gaze, the head is turning to a target that is still out of view.
const TURNING_WEIGHT: f32 = 0.05;
/// A target has jumped if it moves by this share of its distance in a frame, and by the second share more
/// for each second that the frame lasts. They are about 5 degrees, and 115 degrees a second.
const JUMP: (f32, f32) = (0.09, 2.0);
const MOST_CONVERGENCE_DEGREES: f32 = 8.0;

/// The target of the gaze, as seen from between the eyes.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Along the head's right, up and forward.
    pub offset: Vec3,
    /// Half the distance between the eyes, in the units of `offset`.
    pub eye_spacing: f32,
    /// The same offset in a frame that does not turn with the head, in any units.
    pub steady_offset: Vec3,
    /// How much the head follows the target.
    pub gaze_weight: f32,
}

impl View {
    /// For a face with no head bone, which looks out from its NPC's body.
    pub fn from_body(target: &Target) -> Option<Self> {
        const EYE_SPACING_METERS: f32 = 0.032;
        let offset = target.from_body?;
        Some(Self { offset, eye_spacing: EYE_SPACING_METERS, steady_offset: offset, gaze_weight: 0.0 })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TargetFollower {
    /// The last frame's steady offset, if the eyes followed a target in it.
    followed: Option<Vec3>,
}

impl TargetFollower {
    #[inline]
    pub fn focus(&mut self, seen: Option<(View, f32)>, seconds: f32) -> Option<Focus> {
        let last = self.followed.take();
        let limit = |(to_start, to_go_on): (f32, f32)| if last.is_some() { to_go_on } else { to_start };
        let (view, _) = seen.filter(|&(_, interest)| interest > limit(LEAST_INTEREST))?;
        let Vec3 { x, y, z } = view.offset.within(-1e9, 1e9);
        let left = atan2_degrees(-x, z);
        if left.abs() > limit(IN_VIEW_DEGREES) && view.gaze_weight < TURNING_WEIGHT {
            return None;
        }
        self.followed = Some(view.steady_offset);
        let level = (x * x + z * z).sqrt();
        let convergence = view.eye_spacing / (level + y.abs()).at_least(1e-6);
        let longest_step = (JUMP.0 + JUMP.1 * seconds) * view.steady_offset.length();
        Some(Focus {
            direction: Angles { left, up: atan2_degrees(y, level) },
            convergence_degrees: convergence.to_degrees().at_most(MOST_CONVERGENCE_DEGREES),
            has_jumped: last.is_some_and(|last| (view.steady_offset - last).length() > longest_step),
        })
    }
}
