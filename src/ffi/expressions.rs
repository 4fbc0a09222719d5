//! Reading what an NPC's body shows, and scaling or freezing it.

use super::registry::call;
use super::*;

/// # Expression
///
/// Every output of the body, as of the last step, with the feeling's label and magnitude.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_expression(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnExpression,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.expression(npc.into())))
}

/// What to multiply the NPC's speed by: exactly 1 at rest, and 0.5 to 1.8 in the game preset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_movement(
    world: DmnWorld,
    npc: DmnNpc,
    speed_multiplier: *mut f32,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("speed_multiplier", speed_multiplier, || {
            Ok(world.expression(npc.into())?.speed_multiplier)
        })
    })
}

/// Where the head points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_gaze(world: DmnWorld, npc: DmnNpc, out: *mut DmnGaze) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(world.expression(npc.into())?.gaze)))
}

/// The gaze's angles as a unit vector in the game's axes, for a look-at target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_look_direction(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnVec3,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.look_direction(npc.into())))
}

/// The archetype's joint weights times the gaze's weight, ready for aim constraints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_joint_weights(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnJointWeights,
) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || world.joint_weights(npc.into())))
}

/// The parameters of the posture's blend tree.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_posture(world: DmnWorld, npc: DmnNpc, out: *mut DmnPosture) -> DmnStatus {
    call(world, |world| pointers::write("out", out, || Ok(world.expression(npc.into())?.posture)))
}

/// The weight of each of the four poses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_pose_weights(
    world: DmnWorld,
    npc: DmnNpc,
    out: *mut DmnPoseWeights,
) -> DmnStatus {
    call(world, |world| {
        pointers::write("out", out, || Ok(world.expression(npc.into())?.posture.pose_weights()))
    })
}

/// The angle by which to roll the lower spine about the forward axis: within 3 degrees by default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_npc_tremble(world: DmnWorld, npc: DmnNpc, degrees: *mut f32) -> DmnStatus {
    call(world, |world| {
        pointers::write("degrees", degrees, || Ok(world.expression(npc.into())?.tremble_degrees))
    })
}

/// Scales an NPC's body outputs, which ease to their new size. scale lies in 0..1, and starts at 1.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_expression_scale(world: DmnWorld, npc: DmnNpc, scale: f32) -> DmnStatus {
    call(world, |world| world.set_npc_expression_scale(npc.into(), scale))
}

/// While frozen is not 0, an NPC's body outputs hold still, as for a cutscene. Its feelings go on.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_npc_set_expression_frozen(world: DmnWorld, npc: DmnNpc, frozen: u32) -> DmnStatus {
    call(world, |world| world.set_expression_frozen(npc.into(), frozen != 0))
}

/// Scales every NPC's body outputs on top of its own scale, as for an accessibility slider. 0..1.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_world_set_expression_scale(world: DmnWorld, scale: f32) -> DmnStatus {
    call(world, |world| world.set_expression_scale(scale))
}
