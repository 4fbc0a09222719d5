//! What happens to an NPC.

use super::registry::call;
use super::*;
use crate::math::Vec3;
use crate::world::known;

/// # What happens
///
/// Finds an action of the config, such as "steal_item". Letter case, spaces and hyphens do not matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_action_find(
    world: DmnWorld,
    name: *const c_char,
    out: *mut DmnAction,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.find_action(pointers::name("name", name)?)))
}

/// The name of an action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_action_name(
    world: DmnWorld,
    action: DmnAction,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.action_name(action.into())?))
}

/// Lists the config's actions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_actions(
    world: DmnWorld,
    out: *mut DmnAction,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write_list(out, capacity, count, world.actions().len(), world.actions().map(Into::into))
    })
}

/// Does an action to an NPC. scale lies in 0..4, and is usually 1. Feeling and mood change at once;
/// the body follows in the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_feed_action(
    world: DmnWorld,
    npc: DmnNpc,
    action: DmnAction,
    scale: f32,
    source: *const DmnSource,
) -> DmnStatus {
    call(world, |world| world.feed_action(npc.into(), action.into(), scale, pointers::source(source)))
}

/// Raises an emotion once. intensity lies in 0..1. Repeats add up, so do not call it every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_feel(
    world: DmnWorld,
    npc: DmnNpc,
    emotion: DmnEmotion,
    intensity: f32,
    source: *const DmnSource,
) -> DmnStatus {
    call(world, |world| world.feel(npc.into(), known(emotion)?, intensity, pointers::source(source)))
}

/// Raises an emotion to intensity, in 0..1, and no further. Call it every frame while its cause
/// lasts, such as a monster in sight; it fades when you stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_sustain(
    world: DmnWorld,
    npc: DmnNpc,
    emotion: DmnEmotion,
    intensity: f32,
    source: *const DmnSource,
) -> DmnStatus {
    call(world, |world| world.sustain(npc.into(), known(emotion)?, intensity, pointers::source(source)))
}

/// Says what an NPC perceives, until replaced. It moves the body but not the feelings. mood lies in
/// -1..1 and magnitude in 0..1. Magnitude 0 with no source clears it; with a source, the NPC merely looks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_perceive(
    world: DmnWorld,
    npc: DmnNpc,
    mood: f32,
    magnitude: f32,
    source: *const DmnSource,
) -> DmnStatus {
    call(world, |world| world.perceive(npc.into(), mood, magnitude, pointers::source(source)))
}

/// Sets the chemistry, and so the feeling. It raises no emotion and leaves the mood alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_set_chemistry(
    world: DmnWorld,
    npc: DmnNpc,
    chemistry: *const DmnChemistry,
) -> DmnStatus {
    call(world, |world| world.set_chemistry(npc.into(), pointers::read("chemistry", chemistry)?.into()))
}

/// Sets the personality. The mood moves by as much as its resting point does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_set_personality(
    world: DmnWorld,
    npc: DmnNpc,
    personality: *const DmnPersonality,
) -> DmnStatus {
    call(world, |world| world.set_personality(npc.into(), pointers::read("personality", personality)?.into()))
}

/// Sets the mood, from which it returns to the personality's. octant and strength are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_set_mood(world: DmnWorld, npc: DmnNpc, mood: *const DmnMood) -> DmnStatus {
    call(world, |world| {
        let mood = pointers::read("mood", mood)?;
        world.set_mood(npc.into(), Vec3::new(mood.pleasure, mood.arousal, mood.dominance))
    })
}
