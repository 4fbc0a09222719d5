//! Memories, attitudes, witnesses and gossip, and the trace.

use super::registry::call;
use super::*;
use crate::memory::Stance;
use crate::world::{Deed, MemoryReading};

/// Something that an NPC remembers someone doing.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnMemory {
    /// Who did it.
    pub actor: DmnId,
    /// To whom: the NPC's own id if it was experienced.
    pub victim: DmnId,
    /// Calendar seconds since it last happened.
    pub age_seconds: f64,
    /// Zero for a bare emotion or a belief.
    pub action: DmnAction,
    /// What the NPC feels toward the actor for it.
    pub emotion: DmnEmotion,
    /// 0.02 to 1, as it is now.
    pub strength: f32,
    /// How the NPC came to know.
    pub origin: DmnOrigin,
    /// 1 if it fades over weeks, 0 if over minutes.
    pub long_term: u32,
    /// How many like deeds it stands for.
    pub times: u32,
    /// How many tellings it went through on its way to this NPC.
    pub retellings: u32,
    /// Always 0.
    pub padding: u32,
}

/// How an NPC stands toward someone. Toward a stranger, all is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnStance {
    /// -1..1: the same as dmn_npc_attitude.
    pub liking: f32,
    /// 0..1: how afraid of them it is, whether it likes them or not.
    pub fear: f32,
    /// -1..1: the liking without recent kindnesses. A wrong costs trust at once, and only time earns it.
    pub trust: f32,
    /// 0..1: it grows with each day on which they have to do with each other.
    pub familiarity: f32,
}

impl From<Stance> for DmnStance {
    fn from(Stance { liking, fear, trust, familiarity }: Stance) -> Self {
        Self { liking, fear, trust, familiarity }
    }
}

/// An action that someone did to someone else.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnDeed {
    /// What was done.
    pub action: DmnAction,
    /// 0..4, and usually 1. At 0 nothing happened.
    pub scale: f32,
    /// Who did it, and where.
    pub doer: DmnSource,
    /// 0 for a stranger.
    pub victim: DmnId,
}

impl From<MemoryReading> for DmnMemory {
    fn from(memory: MemoryReading) -> Self {
        let MemoryReading { actor, victim, age_seconds, strength, times, retellings, .. } = memory;
        let (emotion, origin, long_term) =
            (memory.emotion.into(), memory.origin.into(), memory.long_term.into());
        Self {
            actor,
            victim,
            age_seconds,
            action: memory.action.into(),
            emotion,
            strength,
            origin,
            long_term,
            times,
            retellings,
            padding: 0,
        }
    }
}

impl From<DmnDeed> for Deed {
    fn from(DmnDeed { action, scale, doer, victim }: DmnDeed) -> Self {
        Self { action: action.into(), scale, doer: doer.into(), victim }
    }
}

/// # Memory
///
/// An NPC meets someone. It recalls its strongest memory of them and sustains that emotion, so calling
/// it again adds nothing. An action or a one-off emotion is remembered when its source names an actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_meet(world: DmnWorld, npc: DmnNpc, who: *const DmnSource) -> DmnStatus {
    call(world, |world| world.meet(npc.into(), pointers::source(who)))
}

/// What an NPC thinks of someone, in -1..1: its liking plus what it remembers of them. It is 0 for a
/// stranger, and owes nothing to the mood. Prices and dialogue should follow this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_attitude(
    world: DmnWorld,
    npc: DmnNpc,
    toward: DmnId,
    out: *mut f32,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.attitude(npc.into(), toward)))
}

/// Lists an NPC's memories, strongest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_memories(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnMemory,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let memories = world.memories(npc.into())?;
        pointers::write_list(out, capacity, count, memories.len(), memories.into_iter().map(Into::into))
    })
}

/// How an NPC stands toward someone: its liking, fear, trust and familiarity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_stance(
    world: DmnWorld,
    npc: DmnNpc,
    toward: DmnId,
    out: *mut DmnStance,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.stance(npc.into(), toward)))
}

/// Erases all that an NPC remembers an actor doing, and its relationship with them. A liking that the game set stays.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_forget(world: DmnWorld, npc: DmnNpc, actor: DmnId) -> DmnStatus {
    call(world, |world| world.forget(npc.into(), actor))
}

/// An NPC sees a deed. It reacts by its attitude to the victim, and remembers the doer. The doer and the
/// victim are passed over: give the victim dmn_npc_feed_action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_witness(world: DmnWorld, npc: DmnNpc, deed: *const DmnDeed) -> DmnStatus {
    call(world, |world| world.witness(npc.into(), &pointers::read("deed", deed)?.into()))
}

/// An NPC hears of a fresh deed from someone who is no NPC, such as the player. It is as if a witness had told it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_hear(world: DmnWorld, npc: DmnNpc, deed: *const DmnDeed) -> DmnStatus {
    call(world, |world| world.hear(npc.into(), &pointers::read("deed", deed)?.into()))
}

/// One NPC tells another the most striking deed it knows that is news to the other. about names the
/// doer, or is 0 for anyone. A story weakens with each telling, and counts once. told may be NULL;
/// otherwise it gets what the listener made of it, or zeros if there was nothing to tell. Test its action, since
/// the actor of a deed by nobody is 0 too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_gossip(
    world: DmnWorld,
    teller: DmnNpc,
    listener: DmnNpc,
    about: DmnId,
    told: *mut DmnMemory,
) -> DmnStatus {
    call(world, |world| {
        let story = world.gossip(teller.into(), listener.into(), about)?;
        pointers::write_if_asked(told, story.map(Into::into).unwrap_or_default());
        Ok(())
    })
}

/// The clock that memories fade by: stepped seconds times its rate, plus skipped seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_calendar(world: DmnWorld, seconds: *mut f64) -> DmnStatus {
    call(world, |world| pointers::write("seconds", seconds, || Ok(world.calendar())))
}

/// The calendar seconds in a stepped second: 0 to 1e6, and 1 at first. 72 makes a day of 20 minutes.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_set_calendar_rate(world: DmnWorld, rate: f32) -> DmnStatus {
    call(world, |world| world.set_calendar_rate(rate))
}

/// Allocates now what count more NPCs of an archetype will need for full memories and relationships, for 8 likings
/// and 4 goals that the game sets, and for running a tree: about 9 KB each. Otherwise these allocate as they grow.
/// Reservations add up. A NULL archetype is the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_reserve_memories(
    world: DmnWorld,
    archetype: *const c_char,
    count: u32,
) -> DmnStatus {
    call(world, |world| {
        world.reserve_memories(pointers::optional_name("archetype", archetype)?, count as usize)
    })
}

/// # Why
///
/// Keeps an NPC's last capacity events, up to 4096. 0, as at first, turns it off and discards them.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_trace(world: DmnWorld, npc: DmnNpc, capacity: u32) -> DmnStatus {
    call(world, |world| world.set_trace(npc.into(), capacity as usize))
}

/// The trace as text, an event to a line: its source, what scaled it, and the state before and after.
/// It is for people to read, and its wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_trace(
    world: DmnWorld,
    npc: DmnNpc,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, &world.trace(npc.into())?))
}
