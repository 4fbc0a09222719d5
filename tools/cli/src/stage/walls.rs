//! Walls, which block lines of sight.

use demeanor::math::Vec3;

/// Upright, with no top and no thickness.
#[derive(Clone, Copy)]
pub struct Wall {
    pub from: Vec3,
    pub to: Vec3,
}

impl Wall {
    /// A line through a wall's very end is blocked, so that two walls leave no gap at their corner.
    pub fn blocks(&self, from: Vec3, to: Vec3) -> bool {
        let crosses = side(self.from, self.to, from) * side(self.from, self.to, to) < 0.0;
        crosses && side(from, to, self.from) * side(from, to, self.to) <= 0.0
    }
}

/// Seen from above, positive on one side of the line, negative on the other, and 0 on it.
fn side(from: Vec3, to: Vec3, point: Vec3) -> f64 {
    let (along, across) = (to - from, point - from);
    f64::from(along.x) * f64::from(across.z) - f64::from(along.z) * f64::from(across.x)
}
