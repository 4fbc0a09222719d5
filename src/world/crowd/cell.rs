//! Squares of the ground plane.

use crate::math::{Real, Vec3, nearest_integer};

/// Beyond this many cells from the origin, the last cell takes in the rest.
const FURTHEST: f32 = 4e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub x: i32,
    pub z: i32,
}

impl Cell {
    /// `per_meter` is 1 over the side of a cell.
    #[inline(always)]
    pub fn of(position: Vec3, per_meter: f32) -> Self {
        let index = |coordinate: f32| nearest_integer((coordinate * per_meter).within(-FURTHEST, FURTHEST));
        Self { x: index(position.x), z: index(position.z) }
    }

    /// A number for the cell and one of 256 layers in it.
    #[inline(always)]
    pub fn key(self, layer: u8) -> u64 {
        let bits = |index: i32| u64::from(index as u32 & 0xff_ffff);
        bits(self.x) << 32 | bits(self.z) << 8 | u64::from(layer)
    }

    /// The cells of the rectangle from this one to `last`, both included.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (self.z..=last.z).flat_map(move |z| (self.x..=last.x).map(move |x| Self { x, z }))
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
