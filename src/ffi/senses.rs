//! Deeds that NPCs sense by themselves, lines of sight, disguises and steering.

use super::pointers::Array;
use super::registry::call;
use super::*;
use crate::world::{DeedReach, SightLine, SteeringReading, Town};

/// Whom a deed reached.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnDeedReach {
    /// 1 if its victim is an NPC.
    pub reached_victim: u32,
    /// The NPCs that had it in range and in their field of view. A line of sight may yet block any of them.
    pub in_view: u32,
    /// The others that heard it.
    pub in_earshot: u32,
}

/// A line of sight for the game to test.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSightLine {
    /// What the answer must name.
    pub ticket: DmnTicket,
    /// Who looks.
    pub npc: DmnNpc,
    /// That NPC's id. Its own collider must not block the line.
    pub id: DmnId,
    /// Whom it looks at, under any disguise, or 0. Their collider must not block it either.
    pub target: DmnId,
    /// The NPC's head.
    pub from: DmnVec3,
    /// What it looks at.
    pub to: DmnVec3,
}

/// The game's answer for a line of sight.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSightAnswer {
    /// Of the line.
    pub ticket: DmnTicket,
    /// 0 if something stands between.
    pub is_clear: u32,
    /// Ignored.
    pub padding: u32,
}

/// Where an NPC's feeling would have it move.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSteering {
    /// Whom it moves from or to, or 0.
    pub about: DmnId,
    /// A level unit vector, or zero if it would stay.
    pub direction: DmnVec3,
    /// 0..1: the share of its top speed to move at.
    pub urgency: f32,
    /// Why.
    pub intent: DmnIntent,
    /// Always 0.
    pub padding: u32,
}

impl From<DeedReach> for DmnDeedReach {
    fn from(DeedReach { reached_victim, in_view, in_earshot }: DeedReach) -> Self {
        Self { reached_victim: reached_victim.into(), in_view, in_earshot }
    }
}

impl From<SightLine> for DmnSightLine {
    fn from(SightLine { ticket, npc, id, target, from, to }: SightLine) -> Self {
        Self { ticket, npc: npc.into(), id, target, from: from.into(), to: to.into() }
    }
}

impl From<SteeringReading> for DmnSteering {
    fn from(SteeringReading { intent, direction, urgency, about }: SteeringReading) -> Self {
        Self { about, direction: direction.into(), urgency, intent: intent.into(), padding: 0 }
    }
}

/// # Senses
///
/// Reports a deed once, for everyone. Its victim suffers it, if that is an NPC. NPCs whose archetypes have senses see
/// it, or else may hear it. The doer needs no position if the world knows where they are. `reach` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_report_deed(
    world: DmnWorld,
    deed: *const DmnDeed,
    reach: *mut DmnDeedReach,
) -> DmnStatus {
    call(world, |world| {
        let reached = Town(world).report_deed(&pointers::read("deed", deed)?.into())?;
        pointers::write_if_asked(reach, reached.into());
        Ok(())
    })
}

/// With 1, the game undertakes to test lines of sight. Until then nothing blocks the view. A load keeps this.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_set_tests_sight_lines(world: DmnWorld, tests: u32) -> DmnStatus {
    call(world, |world| {
        Town(world).set_tests_sight_lines(tests != 0);
        Ok(())
    })
}

/// Takes up to capacity lines to test, those about deeds first. Poll as many as the frame has rays for. A line that
/// is not answered within the config's sensing.answer_seconds counts as blocked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_poll_sight_lines(
    world: DmnWorld,
    out: *mut DmnSightLine,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let mut town = Town(world);
        pointers::write_polled(out, capacity, count, || town.poll_sight_line())
    })
}

/// Answers for count lines, and what depended on each happens at once. One that is overdue or already answered gets
/// DMN_INVALID_TICKET, and does no harm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_answer_sight_lines(
    world: DmnWorld,
    answers: *const DmnSightAnswer,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    call(world, |world| {
        let (mut town, answers) = (Town(world), Array::new("answers", answers, count)?);
        pointers::batch(count, each, |entry| {
            let DmnSightAnswer { ticket, is_clear, .. } = answers.get(entry);
            town.answer_sight_line(ticket, is_clear != 0)
        })
    })
}

/// Makes the senses take an actor for `alias`, which is any id of the game's, or with 0 for nobody. The actor's own
/// id takes the disguise off.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_actor_set_disguise(world: DmnWorld, actor: DmnId, alias: DmnId) -> DmnStatus {
    call(world, |world| Town(world).set_disguise(actor, alias))
}

/// Whom the senses take an actor for: itself, its alias, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_actor_apparent_id(world: DmnWorld, actor: DmnId, out: *mut DmnId) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(Town(world).apparent_id(actor))))
}

/// The way to flee, keep away or approach, for the game's own mover. It knows nothing of walls. It is zero unless the
/// NPC's archetype has ranges for steering.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_steering(world: DmnWorld, npc: DmnNpc, out: *mut DmnSteering) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Town(world).steering(npc.into())))
}
