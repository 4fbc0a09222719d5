//! Names of people, descriptions, and the cause of a feeling.

use super::registry::call;
use super::*;
use crate::world::{FeelingCause, Town, known};

/// The event that an NPC's present feeling comes from. Fields that its kind does not use are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnFeelingCause {
    /// The deed's doer, who was met, or whom the feeling was caught from.
    pub actor: DmnId,
    /// The deed's victim.
    pub victim: DmnId,
    /// The kind of event.
    pub kind: DmnCauseKind,
    /// Of the deed or the sound.
    pub action: DmnAction,
    /// The emotion that the event raised most.
    pub emotion: DmnEmotion,
    /// Always 0.
    pub padding: u32,
}

impl From<FeelingCause> for DmnFeelingCause {
    fn from(FeelingCause { kind, emotion, actor, action, victim }: FeelingCause) -> Self {
        Self { actor, victim, kind: kind.into(), action: action.into(), emotion: emotion.into(), padding: 0 }
    }
}

/// # Words
///
/// Says what descriptions call someone, in at most 256 bytes. An empty name takes the name away. A world's save keeps it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_actor_set_name(world: DmnWorld, actor: DmnId, name: *const c_char) -> DmnStatus {
    call(world, |world| Town(world).set_name(actor, pointers::name("name", name)?))
}

/// The name that was set, or an empty text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_actor_name(
    world: DmnWorld,
    actor: DmnId,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, Town(world).name(actor)))
}

/// Describes an NPC in everyday words: its feeling, mood and conditions, and its stance toward someone with the
/// memories behind that. Toward 0, it has its strongest memories of anyone. The least important parts are left out
/// until the text has at most max_bytes, not counting its terminator; 0 sets no limit. A limit under what JSON needs
/// for its fixed parts gets DMN_OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_describe(
    world: DmnWorld,
    npc: DmnNpc,
    toward: DmnId,
    format: DmnDescriptionFormat,
    max_bytes: u32,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let text = Town(world).describe(npc.into(), toward, known(format)?, max_bytes as usize)?;
        pointers::write_text(buffer, capacity, size, &text)
    })
}

/// The cause of an NPC's present feeling. It is all 0 while the NPC is calm, and unless its archetype has
/// emotions.keeps_cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_feeling_cause(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnFeelingCause,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || {
            Ok(Town(world).feeling_cause(npc.into())?.map_or_else(DmnFeelingCause::default, Into::into))
        })
    })
}
