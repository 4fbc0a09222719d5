//! Estimating the way that a body moves from its positions.

use godot::prelude::*;

/// How long a body's last displacement still counts. A body that physics moves stands still in some drawn frames.
const HOLD_SECONDS: f64 = 0.1;

#[derive(Default)]
pub struct Motion {
    last_origin: Option<Vector3>,
    displacement: Vector3,
    time_of_displacement: f64,
}

impl Motion {
    /// Records the body's origin at the world's time `now`, and returns its latest displacement.
    pub fn update(&mut self, origin: Vector3, now: f64) -> Vector3 {
        match self.last_origin.replace(origin).map(|last| origin - last) {
            Some(displacement) if displacement != Vector3::ZERO && displacement.is_finite() => {
                (self.displacement, self.time_of_displacement) = (displacement, now);
            }
            _ if now - self.time_of_displacement > HOLD_SECONDS => self.displacement = Vector3::ZERO,
            _ => {}
        }
        self.displacement
    }
}
