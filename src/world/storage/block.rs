//! The per-frame state of a few NPCs, as columns that a vector register can load whole.

use std::ops::{Deref, DerefMut};

use super::outputs::{OUTPUT_COUNT, Output};
use crate::body::{ABSENT, Gaze, Pose, PostureState};
use crate::cube::Drive;
use crate::math::{MAX_WIDTH, Real, Vec3};

/// How many NPCs one block holds.
pub const LANES: usize = MAX_WIDTH;

/// The columns, by their first index. A vector takes three.
#[derive(Clone, Copy)]
pub enum Column {
    /// The chemistry's offset when it last changed.
    Chemistry = 0,
    /// The time of that change, as an [`Instant`] in two columns.
    ChangedAt = 3,
    Valence = 5,
    Magnitude,
    /// Whether the leading feeling charges (1), flees (−1) or does neither (0).
    Urge,
    Label,
    Position = 9,
    ForwardX = 12,
    ForwardZ,
    Movement = 14,
    ActiveSource = 17,
    PassiveSource = 20,
    PassiveMood = 23,
    PassiveMagnitude,
    /// 1 while the passive stimulus leads the body, and otherwise 0.
    PassiveLeads,
    /// The first of the columns that [`Output`] lists.
    Outputs = 26,
    /// 0..1: sets this NPC's tremble apart from the others'.
    Phase = 26 + OUTPUT_COUNT as isize,
    /// The NPC's own factor on its outputs.
    Scale,
    /// A factor on the rate at which the chemistry fades, by the leading family.
    FadingSpeed,
    /// 1 while the outputs are frozen, and otherwise 0.
    Frozen,
}

impl Column {
    /// The index of one of the columns of a vector, a time or the outputs.
    pub const fn part(self, part: usize) -> usize {
        self as usize + part
    }
}

const COLUMNS: usize = Column::Frozen as usize + 1;

#[derive(Clone)]
#[repr(align(64))]
pub struct Block([[f32; LANES]; COLUMNS]);

/// A new NPC: at rest, nowhere, and facing forward.
const FRESH: [f32; COLUMNS] = {
    let mut row = [0.0; COLUMNS];
    row[Column::Position as usize] = ABSENT.x;
    row[Column::ActiveSource as usize] = ABSENT.x;
    row[Column::PassiveSource as usize] = ABSENT.x;
    row[Column::ForwardZ as usize] = 1.0;
    row[Column::Scale as usize] = 1.0;
    row[Column::FadingSpeed as usize] = 1.0;
    row
};

impl Default for Block {
    fn default() -> Self {
        Self(FRESH.map(|value| [value; LANES]))
    }
}

/// Every column of one NPC.
#[derive(Clone, Copy)]
pub struct Values([f32; COLUMNS]);

impl Default for Values {
    fn default() -> Self {
        Self(FRESH)
    }
}

impl Block {
    /// Copies some columns of another block's lane into one of this block's.
    #[inline(always)]
    pub fn copy<const N: usize>(
        &mut self,
        lane: usize,
        (from, from_lane): (&Self, usize),
        columns: [usize; N],
    ) {
        for column in columns {
            self.0[column][lane % LANES] = from.0[column][from_lane % LANES];
        }
    }

    /// Asks the CPU to load some columns.
    #[inline(always)]
    pub fn prefetch<const N: usize>(&self, columns: [usize; N]) {
        columns.into_iter().for_each(|column| super::prefetch(&self.0[column]));
    }

    /// Puts `values` in a lane, and returns what was there.
    pub fn replace(&mut self, lane: usize, mut values: Values) -> Values {
        for (column, value) in self.0.iter_mut().zip(&mut values.0) {
            std::mem::swap(&mut column[lane], value);
        }
        values
    }
}

/// `R::WIDTH` neighbouring NPCs of a block: one for an event or a query, several in the step.
#[derive(Clone, Copy)]
pub struct Lanes<B, R = f32> {
    block: B,
    first: usize,
    zero: R,
}

/// A time as two `f32`s, whose difference from another such pair stays precise for centuries.
#[derive(Clone, Copy)]
pub struct Instant([f32; 2]);

impl Instant {
    #[inline]
    pub fn of(time: f64) -> Self {
        let split = |time: f64| [time as f32, (time - f64::from(time as f32)) as f32];
        // A save holds the sum of the pair. Splitting twice gives a pair whose sum splits into that same pair.
        Self(split(split(time).into_iter().map(f64::from).sum()))
    }
}

impl<B: Deref<Target = Block>, R: Real> Lanes<B, R> {
    #[inline(always)]
    pub fn new(block: B, first: usize, zero: R) -> Self {
        Self { block, first: first % LANES / R::WIDTH * R::WIDTH, zero }
    }

    #[inline(always)]
    fn part(&self, column: Column, part: usize) -> R {
        self.zero.load(&self.block.0[column as usize + part][self.first..])
    }

    #[inline(always)]
    pub fn get(&self, column: Column) -> R {
        self.part(column, 0)
    }

    #[inline(always)]
    pub fn output(&self, output: Output) -> R {
        self.part(Column::Outputs, output as usize)
    }

    /// Whether a column is not 0.
    #[inline(always)]
    pub fn is(&self, column: Column) -> R::Mask {
        !self.get(column).equals(0.0)
    }

    #[inline(always)]
    pub fn vector(&self, column: Column) -> Vec3<R> {
        Vec3::new(self.part(column, 0), self.part(column, 1), self.part(column, 2))
    }

    /// When the chemistry last changed, for one NPC.
    pub fn chemistry_time(&self) -> f64 {
        (0..2).map(|part| f64::from(self.block.0[Column::ChangedAt as usize + part][self.first])).sum()
    }

    /// The seconds since the chemistry last changed.
    #[inline(always)]
    pub fn chemistry_age(&self, Instant([coarse, fine]): Instant) -> R {
        (self.zero.splat(coarse) - self.part(Column::ChangedAt, 0))
            + (self.zero.splat(fine) - self.part(Column::ChangedAt, 1))
    }

    #[inline(always)]
    pub fn drive(&self) -> Drive<R> {
        Drive { valence: self.get(Column::Valence), magnitude: self.get(Column::Magnitude) }
    }

    #[inline(always)]
    pub fn pose(&self) -> Pose<R> {
        Pose {
            position: self.vector(Column::Position),
            forward_x: self.get(Column::ForwardX),
            forward_z: self.get(Column::ForwardZ),
            movement: self.vector(Column::Movement),
        }
    }

    #[inline(always)]
    pub fn gaze(&self) -> Gaze<R> {
        Gaze {
            yaw_degrees: self.output(Output::Yaw),
            pitch_degrees: self.output(Output::Pitch),
            weight: self.output(Output::GazeWeight),
        }
    }

    #[inline(always)]
    pub fn posture(&self) -> PostureState<R> {
        PostureState {
            mood: self.output(Output::PostureMood),
            magnitude: self.output(Output::PostureMagnitude),
        }
    }
}

impl<B: DerefMut<Target = Block>, R: Real> Lanes<B, R> {
    #[inline(always)]
    fn set_part(&mut self, column: Column, part: usize, value: R) {
        value.store(&mut self.block.0[column as usize + part][self.first..]);
    }

    /// Stores a value in the lanes of the mask, and leaves the others as they are.
    #[inline(always)]
    fn set_part_where(&mut self, mask: R::Mask, column: Column, part: usize, value: R) {
        // If the compiler saw that the old value comes from the same place, it would use AVX's masked store, which
        // takes AMD's CPUs ten times as long as this.
        let old = &self.block.0[column as usize + part];
        let old = &if R::WIDTH > 1 { std::hint::black_box(old) } else { old }[self.first..];
        self.set_part(column, part, R::select(mask, value, self.zero.load(old)));
    }

    #[inline(always)]
    pub fn set(&mut self, column: Column, value: R) {
        self.set_part(column, 0, value);
    }

    #[inline(always)]
    pub fn set_output(&mut self, output: Output, value: R) {
        self.set_part(Column::Outputs, output as usize, value);
    }

    #[inline(always)]
    pub fn set_where(&mut self, mask: R::Mask, column: Column, value: R) {
        self.set_part_where(mask, column, 0, value);
    }

    #[inline(always)]
    pub fn set_output_where(&mut self, mask: R::Mask, output: Output, value: R) {
        self.set_part_where(mask, Column::Outputs, output as usize, value);
    }

    #[inline(always)]
    pub fn set_vector_where(&mut self, mask: R::Mask, column: Column, vector: Vec3<R>) {
        self.set_part_where(mask, column, 0, vector.x);
        self.set_part_where(mask, column, 1, vector.y);
        self.set_part_where(mask, column, 2, vector.z);
    }

    #[inline(always)]
    pub fn set_flag(&mut self, column: Column, flag: R::Mask) {
        self.set(column, self.zero.splat(1.0).only_if(flag));
    }

    #[inline(always)]
    pub fn set_vector(&mut self, column: Column, vector: Vec3<R>) {
        self.set_part(column, 0, vector.x);
        self.set_part(column, 1, vector.y);
        self.set_part(column, 2, vector.z);
    }

    /// A lane that does not turn keeps its forward.
    #[inline(always)]
    pub fn set_pose(&mut self, pose: &Pose<R>, turns: R::Mask) {
        self.set_vector(Column::Position, pose.position);
        self.set_vector(Column::Movement, pose.movement);
        if R::lanes(!turns) == 0 {
            self.set(Column::ForwardX, pose.forward_x);
            self.set(Column::ForwardZ, pose.forward_z);
        } else {
            self.set_where(turns, Column::ForwardX, pose.forward_x);
            self.set_where(turns, Column::ForwardZ, pose.forward_z);
        }
    }

    pub fn set_chemistry(&mut self, offset: Vec3<R>, now: f64) {
        self.set_chemistry_where(self.zero.equals(0.0), offset, Instant::of(now));
    }

    #[inline(always)]
    pub fn set_chemistry_where(&mut self, mask: R::Mask, offset: Vec3<R>, Instant(now): Instant) {
        self.set_vector_where(mask, Column::Chemistry, offset);
        for (part, time) in now.into_iter().enumerate() {
            self.set_part_where(mask, Column::ChangedAt, part, self.zero.splat(time));
        }
    }

    #[inline(always)]
    pub fn set_feeling(&mut self, drive: Drive<R>, label: R) {
        self.set(Column::Valence, drive.valence);
        self.set(Column::Magnitude, drive.magnitude);
        self.set(Column::Label, label);
    }
}
