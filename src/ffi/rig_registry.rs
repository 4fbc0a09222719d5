//! A world's skeletons and rigs, by handle. They lie beside the world, so that a load leaves them alone.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hashbrown::HashMap;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;

use super::{DmnRig, DmnSkeleton};
use crate::acting::{Rig, Skeleton};
use crate::world::{Error, Result, Status, first_serial};

/// The most skeletons, and the most rigs, of one world.
const MAX_COUNT: usize = 1 << 16;

/// How many handles the process has given out. None is given twice, so a stale or foreign one finds nothing.
static HANDLES_GIVEN: AtomicU64 = AtomicU64::new(0);

type ByHandle<T> = HashMap<u64, Arc<T>, FxBuildHasher>;

pub struct RigRegistry {
    skeletons: ByHandle<Skeleton>,
    /// Each has a lock of its own, so that it can be posed while the world's lock is free.
    rigs: ByHandle<Mutex<Rig>>,
}

fn add<T>(map: &mut ByHandle<T>, value: T, kind: &'static str) -> Result<u64> {
    if map.len() == MAX_COUNT {
        return Err(Error::number(Status::LimitReached, "a world holds at most", MAX_COUNT as u64, kind));
    }
    map.try_reserve(1)?;
    let bits = first_serial() + 1 + HANDLES_GIVEN.fetch_add(1, Ordering::Relaxed);
    map.insert(bits, Arc::new(value));
    Ok(bits)
}

impl RigRegistry {
    pub fn new() -> Self {
        Self { skeletons: HashMap::with_hasher(FxBuildHasher), rigs: HashMap::with_hasher(FxBuildHasher) }
    }

    pub fn add_skeleton(&mut self, skeleton: Skeleton) -> Result<DmnSkeleton> {
        add(&mut self.skeletons, skeleton, "skeletons").map(|bits| DmnSkeleton { bits })
    }

    pub fn skeleton(&self, skeleton: DmnSkeleton) -> Result<&Arc<Skeleton>> {
        self.skeletons.get(&skeleton.bits).ok_or_else(|| Status::InvalidSkeleton.into())
    }

    pub fn remove_skeleton(&mut self, skeleton: DmnSkeleton) -> Result {
        self.skeletons.remove(&skeleton.bits).map(drop).ok_or_else(|| Status::InvalidSkeleton.into())
    }

    pub fn add_rig(&mut self, rig: Rig) -> Result<DmnRig> {
        add(&mut self.rigs, Mutex::new(rig), "rigs").map(|bits| DmnRig { bits })
    }

    #[inline]
    pub fn rig(&self, rig: DmnRig) -> Result<&Arc<Mutex<Rig>>> {
        self.rigs.get(&rig.bits).ok_or_else(|| Status::InvalidRig.into())
    }

    /// A skeleton is counted once, for as long as its handle or any of its rigs lasts.
    pub fn bytes(&self) -> usize {
        const COUNTS: usize = 2 * size_of::<usize>();
        let share =
            |skeleton: &Arc<Skeleton>| (COUNTS + skeleton.bytes()).div_ceil(Arc::strong_count(skeleton));
        let rig = |rig: &Arc<Mutex<Rig>>| {
            let rig = rig.lock();
            COUNTS + rig.bytes() + share(rig.skeleton())
        };
        let items: usize = self.skeletons.values().map(share).chain(self.rigs.values().map(rig)).sum();
        items + self.skeletons.allocation_size() + self.rigs.allocation_size()
    }

    pub fn remove_rig(&mut self, rig: DmnRig) -> Result {
        self.rigs.remove(&rig.bits).map(drop).ok_or_else(|| Status::InvalidRig.into())
    }
}
