//! Where things are.

use super::pointers::Array;
use super::registry::call;
use super::*;

/// # Where things are
///
/// Places an NPC. Without a body it has feelings, posture and tremble, but no gaze and no direction
/// to anything. Stimuli that name the NPC's id follow its body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_set_body(world: DmnWorld, npc: DmnNpc, body: *const DmnBody) -> DmnStatus {
    call(world, |world| world.set_body(npc.into(), &pointers::read("body", body)?.into()))
}

/// Takes an NPC out of the scene. Its feelings go on.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_clear_body(world: DmnWorld, npc: DmnNpc) -> DmnStatus {
    call(world, |world| world.clear_body(npc.into()))
}

/// Moves the stimuli that name these actors, such as the player. An actor with no position is absent,
/// and stimuli have no direction until it returns. The world keeps an actor until it is set absent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_set_actors(
    world: DmnWorld,
    actors: *const DmnSource,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    call(world, |world| {
        let actors = Array::new("actors", actors, count)?;
        pointers::batch(count, each, |entry| world.set_actor(actors.get(entry).into()))
    })
}

/// Adds translation to every position that the world holds. Pass what the game added to its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_shift_origin(world: DmnWorld, translation: *const DmnVec3) -> DmnStatus {
    call(world, |world| world.shift_origin(pointers::read("translation", translation)?.into()))
}
