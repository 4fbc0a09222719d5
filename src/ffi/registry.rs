//! The worlds of the process, each behind its own lock.
//!
//! The table is fixed, so finding a world takes no shared lock, and a handle is checked under the
//! same lock that destroying it needs.

use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use super::rig_registry::RigRegistry;
use super::{DMN_OK, DmnStatus, DmnWorld};
use crate::world::save::Measure;
use crate::world::{Error, Guarded, Result, Status, World, first_serial};

const MAX_WORLDS: u64 = 1024;

/// One to a cache line, so that threads on different worlds do not slow each other.
#[repr(align(64))]
struct Slot {
    /// Lets a creation find a free slot without waiting for worlds that are at work.
    taken: AtomicBool,
    tenant: Mutex<Tenant>,
}

struct Tenant {
    generation: u64,
    contents: Option<Box<Contents>>,
}

struct Contents {
    world: Guarded,
    rigs: RigRegistry,
    /// Of the world's save, if no call since it was measured can have changed the world.
    measure: Option<Measure>,
}

static SLOTS: [Slot; MAX_WORLDS as usize] = [const {
    Slot { taken: AtomicBool::new(false), tenant: Mutex::new(Tenant { generation: 0, contents: None }) }
}; _];

pub fn add(world: World) -> Result<DmnWorld> {
    let free = SLOTS.iter().zip(0..).find(|(slot, _)| !slot.taken.swap(true, Ordering::AcqRel));
    let (slot, index) =
        free.ok_or(Error::number(Status::LimitReached, "there can be at most", MAX_WORLDS, "worlds"))?;
    let mut tenant = slot.tenant.lock();
    tenant.generation = tenant.generation.max(first_serial()) + 1;
    tenant.contents =
        Some(Box::new(Contents { world: Guarded::new(world), rigs: RigRegistry::new(), measure: None }));
    Ok(DmnWorld { bits: tenant.generation * MAX_WORLDS + index })
}

#[inline]
fn slot(world: DmnWorld) -> &'static Slot {
    &SLOTS[(world.bits % MAX_WORLDS) as usize]
}

pub fn remove(world: DmnWorld) -> Result<(), Status> {
    let mut tenant = slot(world).tenant.lock();
    let current = tenant.generation == world.bits / MAX_WORLDS;
    let removed = tenant.contents.take_if(|_| current).ok_or(Status::InvalidWorld)?;
    drop(tenant);
    slot(world).taken.store(false, Ordering::Release);
    drop(removed);
    Ok(())
}

#[inline]
fn lock_all<T>(world: DmnWorld, work: impl FnOnce(&mut Contents) -> Result<T, Status>) -> Result<T, Status> {
    match &mut *slot(world).tenant.lock() {
        Tenant { generation, contents: Some(contents) } if *generation == world.bits / MAX_WORLDS => {
            work(contents)
        }
        _ => Err(Status::InvalidWorld),
    }
}

/// Runs `work` under the world's lock.
#[inline]
pub fn lock<T>(world: DmnWorld, work: impl FnOnce(&mut Guarded) -> Result<T, Status>) -> Result<T, Status> {
    lock_all(world, |contents| {
        contents.measure = None;
        work(&mut contents.world)
    })
}

/// Reads from a world and its rigs under the lock, for work that goes on outside it. The caller keeps
/// or reports the failure of `work`.
#[inline]
pub fn read<T>(world: DmnWorld, work: impl FnOnce(&World, &RigRegistry) -> Result<T>) -> Result<T> {
    lock_all(world, |Contents { world, rigs, .. }| world.call(|world| Ok(work(world, rigs))))?
}

/// The same as [`call`], for a function on skeletons or rigs.
pub fn call_with_rigs(world: DmnWorld, work: impl FnOnce(&World, &mut RigRegistry) -> Result) -> DmnStatus {
    fn erased(world: DmnWorld, work: &mut dyn FnMut(&World, &mut RigRegistry) -> Result) -> DmnStatus {
        status(lock_all(world, |Contents { world, rigs, .. }| world.call(|world| work(world, rigs))))
    }
    let mut work = Some(work);
    erased(world, &mut |world, rigs| work.take().map_or(Ok(()), |work| work(world, rigs)))
}

/// The same as [`call`], for saving. A game asks for the size and then saves, and the world is measured once for both.
pub fn call_to_save(world: DmnWorld, work: impl FnOnce(&World, &mut Option<Measure>) -> Result) -> DmnStatus {
    status(lock_all(world, |Contents { world, measure, .. }| world.call(|world| work(world, measure))))
}

pub fn status(result: Result<(), Status>) -> DmnStatus {
    result.map_or_else(|status| status as DmnStatus, |()| DMN_OK)
}

/// The body of nearly every exported function: lock, catch a panic, keep the failure.
#[inline]
pub fn call(world: DmnWorld, work: impl FnOnce(&mut World) -> Result) -> DmnStatus {
    // One copy of the lock and the catch serves every function, which keeps the library small.
    fn erased(world: DmnWorld, work: &mut dyn FnMut(&mut World) -> Result) -> DmnStatus {
        status(lock(world, |guarded| guarded.call(work)))
    }
    let mut work = Some(work);
    erased(world, &mut |world| work.take().map_or(Ok(()), |work| work(world)))
}

/// Chooses a world's vector instructions, for benchmarks of the C interface. It is no part of that interface.
#[doc(hidden)]
pub fn set_backend(world: DmnWorld, backend: crate::math::Backend) -> DmnStatus {
    call(world, |world| {
        world.set_backend(backend);
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::ptr::{null, null_mut};

    use super::*;
    use crate::ffi::*;

    fn create() -> DmnWorld {
        let mut world = DmnWorld::default();
        // SAFETY: the one pointer that is not null is to a local.
        assert_eq!(unsafe { dmn_world_create(null(), &mut world, null_mut(), 0) }, DMN_OK);
        world
    }

    #[test]
    fn a_panic_disables_its_own_world_and_no_other() {
        let (broken, sound) = (create(), create());
        assert_eq!(call(broken, |_| panic!("a planted fault")), DMN_PANICKED);
        assert_eq!(dmn_world_step(broken, 0.1), DMN_PANICKED);
        assert_eq!(dmn_world_step(sound, 0.1), DMN_OK);

        let detail = lock(broken, |guarded| Ok(guarded.last_error().map(Error::to_string)));
        assert_eq!(detail, Ok(Some("internal error: a planted fault".into())));
        assert_eq!((dmn_world_destroy(broken), dmn_world_destroy(sound)), (DMN_OK, DMN_OK));
    }
}
