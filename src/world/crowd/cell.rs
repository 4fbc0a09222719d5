//! Squares of the ground plane.

use crate::math::{Real, Vec3};

/// Beyond this many cells from the origin, the last cell takes in the rest.
const FURTHEST: f32 = 4e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub z: i32,
}

impl Cell {
    /// `per_meter` is 1 over the side of a cell.
    #[inline]
    pub fn of(position: Vec3, per_meter: f32) -> Self {
        let index = |coordinate: f32| (coordinate * per_meter).within(-FURTHEST, FURTHEST).nearest() as i32;
        Self { x: index(position.x), z: index(position.z) }
    }

    /// A quick test that never misses two positions in different cells.
    #[inline(always)]
    pub fn may_differ(a: Vec3, b: Vec3, per_meter: f32) -> bool {
        let index = |coordinate: f32| (coordinate * per_meter).nearest();
        (index(a.x) != index(b.x)) | (index(a.z) != index(b.z))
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

    pub fn moved(self, by: i32) -> Self {
        Self { x: self.x + by, z: self.z + by }
    }
}
