//! Creating, finding and destroying NPCs.

use super::registry::call;
use super::*;

/// # NPCs
///
/// Creates an NPC at rest, with no body. id may be 0 for one that nobody needs to name; any other
/// must be unique in the world. A NULL archetype is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_create(
    world: DmnWorld,
    id: DmnId,
    archetype: *const c_char,
    out: *mut DmnNpc,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || world.create_npc(id, pointers::optional_name("archetype", archetype)?))
    })
}

/// Destroys an NPC. To stimuli that follow it, it is absent.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_destroy(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.destroy_npc(npc.into()))
}

/// The NPC with this id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_find(world: DmnWorld, id: DmnId, out: *mut DmnNpc) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.find_npc(id)))
}

/// The id that an NPC was created with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_id(world: DmnWorld, npc: DmnNpc, out: *mut DmnId) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.npc_id(npc.into())))
}

/// The name of an NPC's archetype.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_archetype(
    world: DmnWorld,
    npc: DmnNpc,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.npc_archetype(npc.into())?))
}

/// Lists the world's NPCs and their ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_npcs(
    world: DmnWorld,
    out: *mut DmnNpcEntry,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let entries = world.npcs().map(Into::into);
        pointers::write_list(out, capacity, count, world.npc_count(), entries)
    })
}

/// Allocates now what count more NPCs of an archetype will need, with its goals and its tree, as behind a
/// loading screen. Reservations add up, and creating NPCs uses them up. A NULL archetype is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_reserve(
    world: DmnWorld,
    archetype: *const c_char,
    count: u32,
) -> DmnStatus {
    call(world, |world| world.reserve(pointers::optional_name("archetype", archetype)?, count as usize))
}
