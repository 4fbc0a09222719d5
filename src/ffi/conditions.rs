//! Coping and morale, and conditions.

use super::registry::call;
use super::*;
use crate::world::{ConditionReading, Minds};

/// A condition that an NPC is in.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnHeldCondition {
    /// Who is grieved for, or who did the action that started it, or 0.
    pub about: DmnId,
    /// Which condition it is.
    pub condition: DmnCondition,
    /// 0.01 to 1, as it is now.
    pub strength: f32,
    /// What it now adds to the mood's pleasure.
    pub pleasure: f32,
    /// What it now adds to the mood's arousal.
    pub arousal: f32,
    /// What it now adds to the mood's dominance.
    pub dominance: f32,
    /// Always 0.
    pub padding: u32,
}

impl From<ConditionReading> for DmnHeldCondition {
    fn from(ConditionReading { condition, strength, about, mood }: ConditionReading) -> Self {
        let [pleasure, arousal, dominance] = mood.to_array();
        Self { about, condition: condition.into(), strength, pleasure, arousal, dominance, padding: 0 }
    }
}

/// # Coping and conditions
///
/// Says how well an NPC can cope, in 0..1, as from its health or its odds. It starts at 1, and below 0.7 the
/// NPC's morale begins to fail.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_coping(world: DmnWorld, npc: DmnNpc, coping: f32) -> DmnStatus {
    call(world, |world| Minds(world).set_coping(npc.into(), coping))
}

/// The coping that was last set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_coping(world: DmnWorld, npc: DmnNpc, out: *mut f32) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Minds(&*world).coping(npc.into())))
}

/// 1 if the NPC would stand up to a threat, and 0 if it would be cowed. It follows the personality, the coping
/// and recent harm. Below 0.5 a blow frightens more than it angers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_morale(world: DmnWorld, npc: DmnNpc, out: *mut f32) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Minds(&*world).morale(npc.into())))
}

/// Finds a condition of the config, such as "grief".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_condition_find(
    world: DmnWorld,
    name: *const c_char,
    out: *mut DmnCondition,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || Minds(&*world).find_condition(pointers::name("name", name)?))
    })
}

/// The name of a condition.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_condition_name(
    world: DmnWorld,
    condition: DmnCondition,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write_text(buffer, capacity, size, Minds(&*world).condition_name(condition.into())?)
    })
}

/// Sets the strength of a condition, in 0..1, from which it then fades on the calendar. 0 ends it. `about` is
/// whom it concerns, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_condition(
    world: DmnWorld,
    npc: DmnNpc,
    condition: DmnCondition,
    strength: f32,
    about: DmnId,
) -> DmnStatus {
    call(world, |world| Minds(world).set_condition(npc.into(), condition.into(), strength, about))
}

/// The strength of one condition, which is 0 if the NPC is not in it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_condition(
    world: DmnWorld,
    npc: DmnNpc,
    condition: DmnCondition,
    out: *mut f32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || Minds(&*world).condition(npc.into(), condition.into()))
    })
}

/// Lists the conditions that an NPC is in, strongest first. They are the lasting reasons for its mood.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_conditions(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnHeldCondition,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let held = Minds(&*world).conditions(npc.into())?;
        pointers::write_list(out, capacity, count, held.len(), held.into_iter().map(Into::into))
    })
}
