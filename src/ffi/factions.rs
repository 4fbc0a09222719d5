//! Likings and factions.

use super::registry::call;
use super::*;

/// # Likings and factions
///
/// Gives an NPC a liking of its own for someone, in -1..1, in place of its faction's. It then also
/// shares in what beliefs do to that actor's goals.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_liking(world: DmnWorld, npc: DmnNpc, toward: DmnId, liking: f32) -> DmnStatus {
    call(world, |world| world.set_liking(npc.into(), toward, Some(liking)))
}

/// Returns an NPC to its faction's liking for someone.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_clear_liking(world: DmnWorld, npc: DmnNpc, toward: DmnId) -> DmnStatus {
    call(world, |world| world.set_liking(npc.into(), toward, None))
}

/// The attitude without its memories and its bond: the NPC's own liking, or else its faction's, or else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_liking(
    world: DmnWorld,
    npc: DmnNpc,
    toward: DmnId,
    out: *mut f32,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.liking(npc.into(), toward)))
}

/// Finds a faction of the config.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_faction_find(
    world: DmnWorld,
    name: *const c_char,
    out: *mut DmnFaction,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.find_faction(pointers::name("name", name)?)))
}

/// The name of a faction.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_faction_name(
    world: DmnWorld,
    faction: DmnFaction,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.faction_name(faction.into())?))
}

/// Lists the config's factions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_factions(
    world: DmnWorld,
    out: *mut DmnFaction,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write_list(out, capacity, count, world.factions().len(), world.factions().map(Into::into))
    })
}

/// How much the members of one faction like those of another, in -1..1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_faction_liking(
    world: DmnWorld,
    faction: DmnFaction,
    toward: DmnFaction,
    out: *mut f32,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.faction_liking(faction.into(), toward.into())))
}

/// Sets that liking, in one direction. It overrides the config's, also after a reload.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_faction_set_liking(
    world: DmnWorld,
    faction: DmnFaction,
    toward: DmnFaction,
    liking: f32,
) -> DmnStatus {
    call(world, |world| world.set_faction_liking(faction.into(), toward.into(), liking))
}

/// Puts an NPC in a faction, or with a zero handle in none.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_faction(world: DmnWorld, npc: DmnNpc, faction: DmnFaction) -> DmnStatus {
    call(world, |world| world.set_npc_faction(npc.into(), faction.into()))
}

/// An NPC's faction. It is zero for none, and while the faction is missing from the config.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_faction(world: DmnWorld, npc: DmnNpc, out: *mut DmnFaction) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.npc_faction(npc.into())))
}

/// As dmn_npc_set_faction, for anyone with an id, such as the player.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_actor_set_faction(world: DmnWorld, actor: DmnId, faction: DmnFaction) -> DmnStatus {
    call(world, |world| world.set_actor_faction(actor, faction.into()))
}

/// As dmn_npc_faction, for anyone. It is zero for an unknown actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_actor_faction(world: DmnWorld, actor: DmnId, out: *mut DmnFaction) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(world.actor_faction(actor))))
}
