//! Goals and beliefs.

use super::pointers::Array;
use super::registry::call;
use super::*;
use crate::world::{Belief, Error, Result, Status};

/// A flag of a goal: it never ends. Without it, a goal ends when its likelihood reaches 0 or 1.
pub const DMN_GOAL_MAINTENANCE: u32 = 1;
/// A flag of a belief: it adds to a goal's likelihood. Without it, it sets it.
pub const DMN_BELIEF_INCREMENTAL: u32 = 1;

/// That something has happened, or may.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnBelief {
    /// 0..1: how sure it is.
    pub likelihood: f32,
    /// 0 or DMN_BELIEF_INCREMENTAL.
    pub flags: u32,
    /// Who brought it about, or 0.
    pub cause: DmnId,
    /// The id of the one NPC whose goals it touches, or 0 for every owner of them.
    pub owner: DmnId,
}

/// What a belief means for one goal.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnGoalEffect {
    /// The goal that it touches.
    pub goal: DmnGoal,
    /// From -1, which rules the goal out, to 1, which brings it about.
    pub congruence: f32,
}

/// One NPC's stake in a goal.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnGoalState {
    /// Which goal.
    pub goal: DmnGoal,
    /// From -1, dreaded, to 1, wanted.
    pub utility: f32,
    /// 0..1. It starts at 0.5.
    pub likelihood: f32,
    /// 0 or DMN_GOAL_MAINTENANCE.
    pub flags: u32,
}

/// Whether the one known flag is set.
fn sole_flag(flags: u32, known: u32) -> Result<bool> {
    match flags & !known {
        0 => Ok(flags != 0),
        _ => Err(Error::number(Status::UnknownEnum, "flags", flags.into(), "has an unknown bit")),
    }
}

/// # Goals and beliefs
///
/// Finds the goal with this name, or adds it. An archetype's goals are found the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_goal_define(
    world: DmnWorld,
    name: *const c_char,
    out: *mut DmnGoal,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.define_goal(pointers::name("name", name)?)))
}

/// The name of a goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_goal_name(
    world: DmnWorld,
    goal: DmnGoal,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_text(buffer, capacity, size, world.goal_name(goal.into())?))
}

/// Gives an NPC a goal, or changes it. utility runs from -1, dreaded, to 1, wanted. The likelihood is
/// kept, unless the goal had ended: then it starts again at 0.5.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_goal(
    world: DmnWorld,
    npc: DmnNpc,
    goal: DmnGoal,
    utility: f32,
    flags: u32,
) -> DmnStatus {
    call(world, |world| {
        world.set_goal(npc.into(), goal.into(), utility, sole_flag(flags, DMN_GOAL_MAINTENANCE)?)
    })
}

/// Takes a goal from an NPC, if it has it.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_remove_goal(world: DmnWorld, npc: DmnNpc, goal: DmnGoal) -> DmnStatus {
    call(world, |world| world.remove_goal(npc.into(), goal.into()))
}

/// Lists an NPC's goals, in the order of their names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_goals(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnGoalState,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let states = world.goals(npc.into())?.into_iter().map(|(goal, stake)| DmnGoalState {
            goal: goal.into(),
            utility: stake.utility,
            likelihood: stake.likelihood,
            flags: if stake.maintenance { DMN_GOAL_MAINTENANCE } else { 0 },
        });
        pointers::write_list(out, capacity, count, states.len(), states)
    })
}

/// Appraises one belief against the goals that it touches. Their owners feel hope, fear, joy or
/// distress, and gratitude or anger toward its cause; those with a liking for an owner feel for or
/// against them. It is one event, not a batch: a bad effect refuses all of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_appraise(
    world: DmnWorld,
    belief: *const DmnBelief,
    effects: *const DmnGoalEffect,
    count: u32,
) -> DmnStatus {
    call(world, |world| {
        let DmnBelief { likelihood, flags, cause, owner } = pointers::read("belief", belief)?;
        let belief =
            Belief { likelihood, incremental: sole_flag(flags, DMN_BELIEF_INCREMENTAL)?, cause, owner };
        let effects = Array::new("effects", effects, count)?;
        let effects = (0..count as usize).map(|index| effects.get(index));
        world.appraise(&belief, effects.map(|effect| (effect.goal.into(), effect.congruence)))
    })
}
