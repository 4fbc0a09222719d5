//! Turning a joint toward a direction, whatever the axes of its bone.

use godot::prelude::*;

/// The gaze fades out between these angles of a joint's animated yaw. Near 180 degrees, the shortest turn to the
/// aim would flip from one side to the other.
const BEHIND_DEGREES: (f32, f32) = (90.0, 175.0);
/// The gaze also fades out between these angles of pitch, since a joint that faces straight up or down has no yaw.
const STEEP_DEGREES: (f32, f32) = (60.0, 88.0);

/// A body's level axes, in its skeleton's space.
#[derive(Clone, Copy)]
pub struct Bearing {
    pub forward: Vector3,
    pub up: Vector3,
    pub right: Vector3,
}

/// A unit vector, unless this one is too short or too long to give one.
pub fn direction(vector: Vector3, shortest: f32) -> Option<Vector3> {
    let length = vector.length();
    (length >= shortest && length.is_finite()).then(|| vector / length)
}

/// 1 up to the first angle, and 0 from the second.
fn grip(radians: f32, (full, none): (f32, f32)) -> f32 {
    ((none - radians.abs().to_degrees()) / (none - full)).clamp(0.0, 1.0)
}

impl Bearing {
    /// None for a body that faces straight up or down, or has no size.
    pub fn new(facing: Vector3, up: Vector3) -> Option<Self> {
        let up = direction(up, 1e-3)?;
        let right = direction(facing.cross(up), 1e-3)?;
        Some(Self { forward: up.cross(right), up, right })
    }

    /// Yaw to the right and pitch upward, in radians.
    fn angles(&self, direction: Vector3) -> (f32, f32) {
        let (ahead, aside) = (direction.dot(self.forward), direction.dot(self.right));
        (aside.atan2(ahead), direction.dot(self.up).atan2(ahead.hypot(aside)))
    }

    fn turn(&self, (yaw, pitch): (f32, f32)) -> Basis {
        Basis::from_axis_angle(self.up, -yaw) * Basis::from_axis_angle(self.right, pitch)
    }

    /// How much of the gaze a joint can take that the animation has turned along `look`.
    pub fn hold(&self, look: Vector3) -> f32 {
        let (yaw, pitch) = self.angles(look);
        grip(yaw, BEHIND_DEGREES) * grip(pitch, STEEP_DEGREES)
    }

    /// The rotation that takes a joint which looks along `look` a share of the way to `aim`, and keeps its roll.
    pub fn toward(&self, look: Vector3, aim: Vector3, weight: f32) -> Basis {
        let ((yaw, pitch), (aim_yaw, aim_pitch)) = (self.angles(look), self.angles(aim));
        let blended = (yaw + (aim_yaw - yaw) * weight, pitch + (aim_pitch - pitch) * weight);
        self.turn(blended) * self.turn((yaw, pitch)).transposed()
    }
}
