//! The gaze as a direction and weights, for an engine that turns the joints with aim constraints of its own.

use super::Body;
use crate::acting::skeleton::Layout;
use crate::body::JOINT_COUNT;
use crate::math::{Quat, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    /// The unit vector in the world along which a joint points at a weight of 1.
    pub direction: Vec3,
    /// Those of the head, the neck, and three spine joints from the top down.
    pub joint_weights: [f32; JOINT_COUNT],
}

impl Body {
    /// The last frame's aim. It is zero before the first.
    pub fn aim(&self, layout: &Layout) -> Aim {
        let Some(last) = &self.last_frame else { return Aim::default() };
        let gaze = self.gazer.gaze;
        let inside = last.chest * Quat::from_angles(Vec3::new(-gaze.pitch_degrees, gaze.yaw_degrees, 0.0));
        Aim {
            direction: last.direction(layout, inside),
            joint_weights: last.shares.map(|share| share * last.gaze_weight),
        }
    }
}
