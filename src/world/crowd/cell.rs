//! Squares of the ground plane, and the floors above them.

use crate::math::{Real, Vec3, nearest_integer};

/// Beyond this many cells from the origin, the last cell takes in the rest.
pub(super) const FURTHEST: f32 = 4e6;

/// The difference in height from which two NPCs in a cell with this side count as on different floors. A gentle
/// slope rises by less across the cell.
#[inline(always)]
pub fn floor_meters(side: f32) -> f32 {
    (side * 0.25).at_least(2.0)
}

/// The number of the cell or floor that holds a coordinate. `per_meter` is 1 over its size.
#[inline(always)]
pub fn index(coordinate: f32, per_meter: f32) -> i32 {
    nearest_integer((coordinate * per_meter).within(-FURTHEST, FURTHEST))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub z: i32,
}

impl Cell {
    /// `per_meter` is 1 over the side of a cell.
    #[inline(always)]
    pub fn of(position: Vec3, per_meter: f32) -> Self {
        Self { x: index(position.x, per_meter), z: index(position.z, per_meter) }
    }

    /// A number for the cell and one of 65,536 layers in it.
    #[inline(always)]
    pub fn key(self, layer: u16) -> u64 {
        let bits = |index: i32| u64::from(index as u32 & 0xff_ffff);
        bits(self.x) << 40 | bits(self.z) << 16 | u64::from(layer)
    }

    /// The corners of the least rectangle that holds `other` and the one from this cell to `last`.
    pub fn bounding(self, last: Self, other: Option<[Self; 2]>) -> [Self; 2] {
        let [low, high] = other.unwrap_or([self, last]);
        [
            Self { x: self.x.min(low.x), z: self.z.min(low.z) },
            Self { x: last.x.max(high.x), z: last.z.max(high.z) },
        ]
    }

    /// This cell and the eight around it.
    pub fn neighbourhood(self) -> [Self; 9] {
        std::array::from_fn(|place| Self {
            x: self.x + place as i32 % 3 - 1,
            z: self.z + place as i32 / 3 - 1,
        })
    }

    pub fn moved(self, by: i32) -> Self {
        Self { x: self.x + by, z: self.z + by }
    }
}
