//! The line from rest on which each family of feelings puts the chemistry, and a table of the cube along them.
//!
//! Emotions leave the chemistry on one of these lines, and it fades along it. There the cube is a function of
//! one number, and reading a table costs a fifth of the inference.

use once_cell::sync::Lazy;

use super::chemistry::{CubeParams, REST};
use super::inference::{Axes, infer};
use super::label::Family;
use crate::math::{Job, MAX_WIDTH, Real, Vec3};

/// The bend that the table is made for. It is the preset `game`'s.
const INTENSIFY: f32 = 2.0;
/// The rows for each line, from rest to the face of the cube. The last is there to be blended toward.
const ROWS: usize = 1024;
const INTERVALS: f32 = (ROWS - 2) as f32;
/// How far off a line an offset may be, as a share of its serotonin. That is well above any rounding.
const TOLERANCE: f32 = 1e-5;

impl Family {
    /// The offset at level 1. Fear and surprise lie off their corners, from which they would fade
    /// through another family's label.
    #[inline(always)]
    pub fn full_offset(self) -> Vec3 {
        let (point, gain) = match self {
            Self::Joy => (Vec3::new(1.0, 0.0, 1.0), 0.62),
            Self::Anticipation => (Vec3::new(1.0, 1.0, 1.0), 0.62),
            Self::Sadness => (Vec3::new(0.0, 1.0, 0.0), 0.62),
            Self::Anger => (Vec3::new(0.0, 1.0, 1.0), 0.62),
            Self::Disgust => (Vec3::new(1.0, 0.0, 0.0), 0.62),
            Self::Fear => (Vec3::new(0.0, 0.0, 0.8), 0.85),
            Self::Surprise => (Vec3::new(0.9, 1.0, 0.0), 0.85),
        };
        (point - REST) * gain
    }
}

/// The size of the noradrenaline and of the dopamine on an octant's line, for a serotonin of size 1. Each family
/// has an octant of its own.
#[inline(always)]
fn slopes<R: Real>(number: R) -> (R, R) {
    let (mut y, mut z) = (number.splat(1.0), number.splat(1.0));
    for full in [Family::Fear.full_offset(), Family::Surprise.full_offset()] {
        let is_own = number.equals(full.octant());
        y = R::select(is_own, y.splat((full.y / full.x).abs()), y);
        z = R::select(is_own, z.splat((full.z / full.x).abs()), z);
    }
    (y, z)
}

/// The cube's outputs along the line of each octant, by the size of the bent serotonin.
static TABLE: Lazy<Box<[Axes; 8 * ROWS + 1]>> = Lazy::new(|| {
    let row = |index: usize| {
        let (number, bent) = (index / ROWS, (index % ROWS) as f32 / INTERVALS);
        let sign = |bit: usize| if number & bit == 0 { 1.0 } else { -1.0 };
        let (y, z) = slopes(number as f32);
        let offset = Vec3::new(sign(4), sign(2) * y, sign(1) * z) * (bent * bent / 2.0);
        CubeParams { intensify: INTENSIFY, face_rules: true, ..CubeParams::default() }.infer_apart(offset)
    };
    (0..=8 * ROWS).map(row).collect::<Box<[Axes]>>().try_into().unwrap_or_else(|_| unreachable!())
});

impl CubeParams {
    #[inline(always)]
    fn uses_table(&self) -> bool {
        self.tabulated && self.face_rules && self.intensify == INTENSIFY
    }

    /// Makes the table now if these parameters use it, so that no frame has to.
    pub fn prepare(&self) {
        if self.uses_table() {
            Lazy::force(&TABLE);
        }
    }

    /// The cube's four outputs for an offset: from the table if it lies on a line, and otherwise inferred.
    #[inline(always)]
    pub(super) fn axes<R: Real>(&self, offset: Vec3<R>) -> Axes<R> {
        let (mut axes, mut is_read) = ([offset.x; 4], offset.x.below(-1.0));
        if self.uses_table() {
            (axes, is_read) = read_table(offset);
            if R::lanes(!is_read) == 0 {
                return axes;
            }
        }
        let inferred = self.infer_apart(offset);
        for (axis, inferred) in axes.iter_mut().zip(inferred) {
            *axis = R::select(is_read, *axis, inferred);
        }
        axes
    }

    #[inline(always)]
    fn infer_apart<R: Real>(&self, offset: Vec3<R>) -> Axes<R> {
        let mut columns = [[0.0; MAX_WIDTH]; 4];
        for (column, value) in columns.iter_mut().zip([offset.x, offset.y, offset.z]) {
            value.store(column);
        }
        offset.x.run_apart(Inference { params: self, columns: &mut columns });
        let ([first, second, third, fourth], like) = (&columns, offset.x);
        [like.load(first), like.load(second), like.load(third), like.load(fourth)]
    }
}

/// Replaces the three columns of an offset with the four of its outputs.
struct Inference<'a> {
    params: &'a CubeParams,
    columns: &'a mut [[f32; MAX_WIDTH]; 4],
}

impl Job for Inference<'_> {
    #[inline(always)]
    fn run<R: Real>(self, zero: R) {
        let [x, y, z, _] = &*self.columns;
        let offset = self.params.bend(Vec3::new(zero.load(x), zero.load(y), zero.load(z)));
        for (column, axis) in self.columns.iter_mut().zip(infer(offset, self.params.face_rules)) {
            axis.store(column);
        }
    }
}

/// The outputs on the line of the offset's octant, and whether the offset lies on that line.
#[inline(always)]
fn read_table<R: Real>(offset: Vec3<R>) -> (Axes<R>, R::Mask) {
    let (number, size) = (offset.octant(), offset.x.abs());
    let (y, z) = slopes(number);
    let distance = (offset.y.abs() - size * y).abs() + (offset.z.abs() - size * z).abs();

    let position = (size.snap(1e-7) * 2.0).sqrt().at_most(1.0) * INTERVALS;
    let below = (position - 0.5).nearest();
    let axes = (number * ROWS as f32 + below).read_rows(position - below, &TABLE);
    (axes, !distance.above(size * TOLERANCE))
}
