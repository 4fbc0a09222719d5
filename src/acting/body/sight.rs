//! Where the posed head is and points, for the game and for the eyes.

use super::Body;
use crate::acting::Transform;
use crate::acting::skeleton::Layout;
use crate::body::JOINT_COUNT;
use crate::math::{Quat, Vec3};

/// The posed head, in the game's axes and units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    /// The point between the eyes.
    pub eyes: Vec3,
    /// Unit vectors: where the body faces, and where the head points.
    pub forward: Vec3,
    pub look: Vec3,
    /// How much the head follows the target.
    pub gaze_weight: f32,
    /// How far the body should turn to its right to face the target, or 0.
    pub turn_degrees: f32,
}

/// What a frame keeps, so that its [`Sight`] and its [`Aim`](super::Aim) are worked out only if they are asked
/// for. All but `model` is in the body's frame.
#[derive(Clone, Copy, Debug)]
pub struct LastFrame {
    pub model: Transform,
    pub eyes: Vec3,
    pub facing: Quat,
    /// The frame of the gaze's angles.
    pub chest: Quat,
    /// The archetype's joint weights.
    pub shares: [f32; JOINT_COUNT],
    pub gaze_weight: f32,
    pub turn_degrees: f32,
}

impl LastFrame {
    /// A vector of the body's frame in the world.
    fn outside(&self, layout: &Layout, vector: Vec3) -> Vec3 {
        self.model.rotation * layout.root.vector_inside(vector).times(self.model.scale)
    }

    /// The unit vector in the world along which a frame points.
    pub fn direction(&self, layout: &Layout, frame: Quat) -> Vec3 {
        self.outside(layout, frame.forward()).direction().unwrap_or_default()
    }

    /// The point between the eyes, in the world.
    pub fn eyes_outside(&self, layout: &Layout) -> Vec3 {
        self.model.position + self.outside(layout, self.eyes)
    }
}

impl Body {
    /// The last frame's sight. It is zero before the first.
    pub fn sight(&self, layout: &Layout) -> Sight {
        let Some(last) = &self.last_frame else { return Sight::default() };
        Sight {
            eyes: last.eyes_outside(layout),
            forward: last.direction(layout, last.facing),
            look: last.direction(layout, self.head.0),
            gaze_weight: last.gaze_weight,
            turn_degrees: last.turn_degrees,
        }
    }
}
