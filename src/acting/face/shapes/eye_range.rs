//! How far an eye's bone or shapes move for an angle of gaze: VRM's range maps.

use crate::acting::face::Angles;
use crate::math::Real;

/// Straight from 0 up to a limit, and flat beyond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RangeMap {
    most_degrees: f32,
    slope: f32,
}

impl RangeMap {
    pub const fn new(most_degrees: f32, output: f32) -> Self {
        let most_degrees = most_degrees.max(1.0);
        Self { most_degrees, slope: output / most_degrees }
    }

    #[inline]
    fn of(self, degrees: f32) -> f32 {
        degrees.within(0.0, self.most_degrees) * self.slope
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EyeRange {
    /// Toward the nose.
    pub inner: RangeMap,
    pub outer: RangeMap,
    pub down: RangeMap,
    pub up: RangeMap,
}

impl EyeRange {
    /// A bone turns by the angle itself.
    pub const BONES: Self = Self::all(RangeMap::new(90.0, 90.0));
    /// The large, flat eyes of an anime face turn about a point deep in the head.
    pub const ANIME_BONES: Self = Self::all(RangeMap::new(35.0, 10.0));
    pub const SHAPES: Self = Self::all(RangeMap::new(35.0, 1.0));

    const fn all(map: RangeMap) -> Self {
        Self { inner: map, outer: map, down: map, up: map }
    }

    /// How far the left eye and the right eye each turn left, right, up and down.
    #[inline]
    pub fn of(&self, [left, right]: [Angles; 2]) -> [[f32; 4]; 2] {
        let turns = |eye: Angles, to_left: RangeMap, to_right: RangeMap| {
            [to_left.of(eye.left), to_right.of(-eye.left), self.up.of(eye.up), self.down.of(-eye.up)]
        };
        [turns(left, self.outer, self.inner), turns(right, self.inner, self.outer)]
    }
}
