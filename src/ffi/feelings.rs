//! Reading what an NPC feels.

use super::registry::call;
use super::*;
use crate::world::{MoodReading, known};

/// # Feelings
///
/// What an NPC feels at this moment, and toward whom. It fades within a minute or two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_feeling(world: DmnWorld, npc: DmnNpc, out: *mut DmnFeeling) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.feeling(npc.into())))
}

/// The mood, which each event moves a little and which lasts for minutes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_mood(world: DmnWorld, npc: DmnNpc, out: *mut DmnMood) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.mood(npc.into())))
}

/// The intensity of one emotion, in 0..1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_emotion(
    world: DmnWorld,
    npc: DmnNpc,
    emotion: DmnEmotion,
    intensity: *mut f32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("intensity", intensity, || Ok(world.emotions(npc.into())?[known(emotion)?]))
    })
}

/// The mean in PAD space of the active emotions, weighted by intensity. With none it is the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_emotion_center(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnMood,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || Ok(MoodReading::of(world.emotions(npc.into())?.center())))
    })
}

/// The point in the cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_chemistry(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnChemistry,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.chemistry(npc.into())))
}

/// The personality, as given, drawn or set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_personality(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnPersonality,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.personality(npc.into())))
}

/// Scores a chemistry by its distance to the cube's corners or points, as an alternative to the fuzzy
/// label. The world's seed breaks a tie.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_classify(
    world: DmnWorld,
    chemistry: *const DmnChemistry,
    classifier: DmnClassifier,
    out: *mut DmnClassification,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || {
            world.classify(pointers::read("chemistry", chemistry)?.into(), known(classifier)?)
        })
    })
}
