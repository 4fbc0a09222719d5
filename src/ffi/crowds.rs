//! Areas, contagion, the split step and counters.

use super::registry::{self, call};
use super::*;
use crate::world::{Area, Guarded, known};

/// A ball, in the game's axes and units. It holds the NPCs whose heads are in it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnArea {
    /// Also where an event comes from whose source has no known place.
    pub center: DmnVec3,
    /// 0 to 1e9.
    pub radius: f32,
    /// 0..1: the share of the effect that is lost, evenly, on the way to the edge.
    pub falloff: f32,
}

/// What a world holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnCounters {
    /// All its NPCs.
    pub npcs: u32,
    /// Those that a step works on. The others are at rest.
    pub awake: u32,
    /// Allocated for NPCs, reservations, skeletons, rigs and the world's state, config aside.
    pub bytes: u64,
}

impl From<DmnArea> for Area {
    fn from(DmnArea { center, radius, falloff }: DmnArea) -> Self {
        Self { center: center.into(), radius, falloff }
    }
}

/// Runs an event in an area, and writes how many NPCs it reached.
unsafe fn in_area(
    world: DmnWorld,
    area: *const DmnArea,
    reached: *mut u32,
    event: impl FnOnce(&mut crate::world::World, &Area) -> crate::world::Result<usize>,
) -> DmnStatus {
    call(world, |world| {
        event(world, &pointers::read("area", area)?.into())
            .map(|count| pointers::write_if_asked(reached, count as u32))
    })
}

/// # Crowds
///
/// Does an action to every NPC in an area but the source's actor. reached may be NULL; otherwise it gets
/// their number. An NPC with no body is in no area.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_area_feed_action(
    world: DmnWorld,
    area: *const DmnArea,
    action: DmnAction,
    scale: f32,
    source: *const DmnSource,
    reached: *mut u32,
) -> DmnStatus {
    in_area(world, area, reached, |world, area| {
        world.feed_action_in_area(area, action.into(), scale, pointers::source(source))
    })
}

/// Raises an emotion once, in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_area_feel(
    world: DmnWorld,
    area: *const DmnArea,
    emotion: DmnEmotion,
    intensity: f32,
    source: *const DmnSource,
    reached: *mut u32,
) -> DmnStatus {
    in_area(world, area, reached, |world, area| {
        world.feel_in_area(area, known(emotion)?, intensity, pointers::source(source))
    })
}

/// Every NPC in an area sees a deed, but for its doer and its victim. Walls hide nothing: for lines of
/// sight, filter dmn_area_npcs and call dmn_world_witness_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_area_witness(
    world: DmnWorld,
    area: *const DmnArea,
    deed: *const DmnDeed,
    reached: *mut u32,
) -> DmnStatus {
    in_area(world, area, reached, |world, area| {
        world.witness_in_area(area, &pointers::read("deed", deed)?.into())
    })
}

/// Lists the NPCs in an area.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_area_npcs(
    world: DmnWorld,
    area: *const DmnArea,
    out: *mut DmnNpcEntry,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let found = world.npcs_in_area(&pointers::read("area", area)?.into())?;
        pointers::write_list(out, capacity, count, found.len(), found.map(Into::into))
    })
}

/// Scales how readily an NPC catches its neighbours' feelings, on top of its archetype's susceptibility.
/// It lies in 0..4, and starts at 1. Contagion is off unless the config names emotions for it.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_susceptibility(world: DmnWorld, npc: DmnNpc, susceptibility: f32) -> DmnStatus {
    call(world, |world| world.set_susceptibility(npc.into(), susceptibility))
}

/// Reads that scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_susceptibility(world: DmnWorld, npc: DmnNpc, out: *mut f32) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.susceptibility(npc.into())))
}

/// Counts a world's NPCs and bytes. It looks at every NPC, so it is for tools and not for every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_counters(world: DmnWorld, out: *mut DmnCounters) -> DmnStatus {
    registry::call_with_rigs(world, |world, rigs| {
        let bytes = (world.bytes() + rigs.bytes()) as u64;
        let (npcs, awake) = (world.npc_count() as u32, world.awake_count() as u32);
        pointers::write("out", out, || Ok(DmnCounters { npcs, awake, bytes }))
    })
}

/// # Stepping on your own threads
///
/// Begins what dmn_world_step does, in 1 to 4096 parts of about equal work. The result is the same, bit
/// for bit. Until dmn_world_step_end, the world gives DMN_BUSY to all but its parts, last_error and destroy.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_step_begin(world: DmnWorld, seconds: f32, parts: u32) -> DmnStatus {
    call(world, |world| world.begin_step(seconds, parts as usize))
}

/// Runs one part, counted from 0. Any threads may run parts at once, in any order. A part that has been
/// run is not run again.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_step_part(world: DmnWorld, part: u32) -> DmnStatus {
    let parts = registry::lock(world, |guarded| guarded.call_in_step(|world| Ok(world.parts())));
    registry::status(parts.and_then(|parts| {
        Guarded::catch(|| parts.run(part as usize))
            .or_else(|error| registry::lock(world, |guarded| guarded.call_in_step(|_| Err(error))))
    }))
}

/// Waits for the parts that are running, runs any that were left out, and ends the step.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_step_end(world: DmnWorld) -> DmnStatus {
    registry::status(registry::lock(world, |guarded| guarded.call_in_step(|world| world.end_step())))
}
