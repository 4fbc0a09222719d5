//! The calls that a game makes for every NPC in every frame, done for a group at once in vector registers.
//!
//! Each gives the bits that the calls for one NPC give. It declines what is unusual, and the caller then makes
//! those calls, which also report what is wrong.

mod bodies;
mod expressions;
mod sustain;
mod top_up;

pub use sustain::Sustained;

use super::storage::{Block, LANES};
use super::{NpcHandle, World};
use crate::affect::{AffectParams, SharesLeft};
use crate::math::{Real, Vec3};

/// How many NPCs a group has.
pub const GROUP: usize = LANES;

/// A bit for each place in a group.
const ALL: u32 = (1 << GROUP) - 1;

/// A number for each NPC of a group.
type Numbers = [f32; GROUP];

/// What one group of a batch leaves for the next to use again.
#[derive(Default)]
pub struct Gathered {
    /// The columns of a group that is scattered over several blocks are copied here.
    block: Block,
    /// The shares that the last group worked out, with the archetype and the seconds that they are for.
    shares: Option<(usize, f64, SharesLeft)>,
}

impl Gathered {
    /// What is left after some seconds, under the parameters of the archetype with this number.
    #[inline(always)]
    fn shares_left(&mut self, archetype: usize, params: &AffectParams, seconds: f64) -> SharesLeft {
        match self.shares {
            Some((number, time, left)) if (number, time) == (archetype, seconds) => left,
            _ => self.shares.insert((archetype, seconds, params.shares_left(seconds))).2,
        }
    }
}

/// Has the CPU load what a batch will need of a group that is yet to come: where its NPCs are, and `LINES` cache
/// lines of their records.
#[inline(always)]
pub fn prefetch_group<const LINES: usize>(world: &World, npcs: impl Fn(usize) -> NpcHandle) {
    (0..GROUP).for_each(|place| world.population.npcs.prefetch(npcs(place), LINES));
}

/// The places whose bits are set.
#[inline(always)]
fn places(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize % GROUP);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// A vector for each NPC of a group.
#[derive(Clone, Copy, Default)]
struct Vectors([Numbers; 3]);

impl Vectors {
    #[inline(always)]
    fn get<R: Real>(&self, first: usize, zero: R) -> Vec3<R> {
        let [x, y, z] = &self.0;
        Vec3::new(zero.load(&x[first..]), zero.load(&y[first..]), zero.load(&z[first..]))
    }

    #[inline(always)]
    fn set<R: Real>(&mut self, first: usize, vector: Vec3<R>) {
        let [x, y, z] = &mut self.0;
        vector.x.store(&mut x[first..]);
        vector.y.store(&mut y[first..]);
        vector.z.store(&mut z[first..]);
    }
}
