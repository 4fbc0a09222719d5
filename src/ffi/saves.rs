//! Saves, and the state hash.

use super::registry::{call, call_to_save};
use super::*;
use crate::world::save::Saver;

/// # Saves
///
/// Writes the world's whole state, but for its config and traces. A NULL buffer asks for the size. That
/// costs a small part of a save, which a save that follows at once does not pay again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_save(
    world: DmnWorld,
    buffer: *mut u8,
    capacity: u64,
    size: *mut u64,
) -> DmnStatus {
    call_to_save(world, |world, measure| {
        pointers::write_save(buffer, capacity, size, || Saver::of_measured_world(world, measure))
    })
}

/// Replaces the world's state and keeps its config, which may have changed since the save: dmn_world_migration_report
/// says what could not be carried over. The saved NPC handles and tickets work again. Other handles are void,
/// and other tickets must be dropped. A failure leaves the world untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_load(world: DmnWorld, bytes: *const u8, size: u64) -> DmnStatus {
    call(world, |world| world.load(pointers::slice("bytes", bytes, size)?).map(drop))
}

/// Loads a save into a running game. It does what dmn_world_load does, but keeps the world's expression scale
/// and the size of each trace, and queues events that bring the game up to date: an abort for each task and
/// dialogue that it had polled and not answered, one start for each that is open in the save, and a change for
/// each feeling and mood that differs from the last one polled. Match the aborts to your characters by id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_load_reconciled(
    world: DmnWorld,
    bytes: *const u8,
    size: u64,
) -> DmnStatus {
    call(world, |world| world.load_reconciled(pointers::slice("bytes", bytes, size)?).map(drop))
}

/// How many saves of a world have been loaded. When it changes, find your NPCs again by id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_epoch(world: DmnWorld, out: *mut u64) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(world.epoch())))
}

/// Writes one NPC, as when its level is streamed out. The NPC stays until it is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_save(
    world: DmnWorld,
    npc: DmnNpc,
    buffer: *mut u8,
    capacity: u64,
    size: *mut u64,
) -> DmnStatus {
    call(world, |world| pointers::write_save(buffer, capacity, size, || Saver::of_npc(world, npc.into())))
}

/// Adds a saved NPC to any world, with its id and a new handle. The time by which the world's clocks are
/// ahead of the save has passed for it. Its open task or dialogue starts again, with a new ticket.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_load(
    world: DmnWorld,
    bytes: *const u8,
    size: u64,
    out: *mut DmnNpc,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || world.load_npc(pointers::slice("bytes", bytes, size)?))
    })
}

/// A hash of the world's state, for lockstep games and replays. With one release of the library, the same
/// config, seed and calls give the same hash on every CPU. Queries, polling and tracing do not change it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_state_hash(world: DmnWorld, out: *mut u64) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.state_hash()))
}
