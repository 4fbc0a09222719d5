//! Rigs: making one, directing it, and posing it in each frame.

use super::pointers::Array;
use super::registry::{self, call, call_with_rigs};
use super::*;
use crate::acting::{Bones, Channel, Rig, RigKind, Transform};
use crate::math::{Quat, Vec3};
use crate::world::{Error, Guarded, Result, Status, known, within};

impl Bones for Array<DmnBoneTransform> {
    #[inline]
    fn get(&self, bone: usize) -> Transform {
        Array::get(self, bone).into()
    }

    #[inline]
    fn rotation(&self, bone: usize) -> Quat {
        Array::get(self, bone).rotation.into()
    }

    #[inline]
    fn set_rotation(&mut self, bone: usize, rotation: Quat) {
        self.set(bone, DmnBoneTransform { rotation: rotation.into(), ..Array::get(self, bone) });
    }

    #[inline]
    fn set_position(&mut self, bone: usize, position: Vec3) {
        self.set(bone, DmnBoneTransform { position: position.into(), ..Array::get(self, bone) });
    }
}

/// Runs `work` on a rig, under the world's lock.
pub(super) fn with_rig(world: DmnWorld, rig: DmnRig, work: impl FnOnce(&mut Rig) -> Result) -> DmnStatus {
    call_with_rigs(world, |_, rigs| work(&mut rigs.rig(rig)?.lock()))
}

/// Holds the world's lock only to read the NPC, so that other threads can pose meanwhile.
unsafe fn pose(world: DmnWorld, rig: DmnRig, frame: *const DmnRigFrame) -> Result {
    let (rig, frame, cue) = registry::read(world, |world, rigs| {
        let (rig, frame) = (rigs.rig(rig)?, pointers::read("frame", frame)?);
        Ok((rig.clone(), frame, world.cue(frame.npc.into())?))
    })?;
    let mut rig = rig.lock();
    let bone_count = rig.skeleton().bone_count as u64;
    if u64::from(frame.bone_count) != bone_count {
        return Err(Error::number(
            Status::OutOfRange,
            "the frame must have the skeleton's",
            bone_count,
            "bones",
        ));
    }
    let mut bones = Array::new("bones", frame.bones, frame.bone_count)?;
    let weights =
        (frame.weight_count > 0).then(|| faces::weights(rig.skeleton(), frame.weights, frame.weight_count));
    let weights = weights.transpose()?;
    rig.pose(&cue, frame.seconds, frame.model.into(), &mut bones)?;
    weights.into_iter().for_each(|weights| rig.show_face(weights));
    Ok(())
}

/// Runs `work` outside the world's lock, and keeps a failure as the world's last.
fn call_unlocked(world: DmnWorld, work: impl FnOnce() -> Result) -> DmnStatus {
    Guarded::catch(work).map_or_else(|error| call(world, |_| Err(error)), |()| DMN_OK)
}

/// # Rigs
///
/// Makes a rig, for a character that is seen. It belongs to no NPC: each frame says whose feelings it
/// acts. A world can have 65,536 rigs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_create(
    world: DmnWorld,
    skeleton: DmnSkeleton,
    kind: DmnRigKind,
    out: *mut DmnRig,
) -> DmnStatus {
    call_with_rigs(world, |_, rigs| {
        let skeleton = rigs.skeleton(skeleton)?.clone();
        let rig = match known(kind)? {
            RigKind::Acting => Rig::new(skeleton),
            RigKind::Gaze => Rig::without_acting(skeleton),
        };
        pointers::write("out", out, || rigs.add_rig(rig))
    })
}

/// Destroys a rig. Destroying its world does that too.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_destroy(world: DmnWorld, rig: DmnRig) -> DmnStatus {
    call_with_rigs(world, |_, rigs| rigs.remove_rig(rig))
}

/// Lays an NPC's feelings over one frame of a clip. Call it after the step and the animation, and before
/// skinning. Only the bones that change are written, and a NaN is refused only in a bone that is used.
/// Several threads can pose rigs of one world at the same time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_pose(world: DmnWorld, rig: DmnRig, frame: *const DmnRigFrame) -> DmnStatus {
    call_unlocked(world, || pose(world, rig, frame))
}

/// dmn_rig_pose for each. A refused entry keeps its clip's pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_pose_rigs(
    world: DmnWorld,
    rigs: *const DmnRig,
    frames: *const DmnRigFrame,
    count: u32,
    each: *mut DmnStatus,
) -> DmnStatus {
    call_unlocked(world, || {
        registry::read(world, |_, _| Ok(()))?;
        let (rigs, frames) = (Array::new("rigs", rigs, count)?, Array::new("frames", frames, count)?);
        pointers::batch(count, each, |entry| pose(world, rigs.get(entry), &frames.get(entry)))
    })
}

/// Eases a channel's weight to a value in 0..1 over 0..1000 seconds. 0 seconds sets it at once. Setting the
/// same weight in every frame is harmless. With every weight at 0, the pose is the clip's.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_set_weight(
    world: DmnWorld,
    rig: DmnRig,
    channel: DmnRigChannel,
    weight: f32,
    seconds: f32,
) -> DmnStatus {
    with_rig(world, rig, |rig| {
        let (weight, seconds) =
            (within("weight", weight, 0.0, 1.0)?, within("seconds", seconds, 0.0, 1000.0)?);
        rig.channels.set(known(channel)?, weight, seconds);
        Ok(())
    })
}

/// The weight that was last set for a channel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_weight(
    world: DmnWorld,
    rig: DmnRig,
    channel: DmnRigChannel,
    out: *mut f32,
) -> DmnStatus {
    with_rig(world, rig, |rig| {
        pointers::write("out", out, || Ok(rig.channels.target(known::<Channel>(channel)?)))
    })
}

/// Says which hands hold something: 0 for an empty one. Such an arm moves little, and keeps its grip.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_set_holding(world: DmnWorld, rig: DmnRig, left: u32, right: u32) -> DmnStatus {
    with_rig(world, rig, |rig| {
        rig.holding = [left != 0, right != 0];
        Ok(())
    })
}

/// Leans the spine by up to this much, in -90..90, with the weights of dmn_npc_pose_weights. It starts at 0,
/// and is for a DMN_RIG_GAZE whose game has no poses.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_set_lean(world: DmnWorld, rig: DmnRig, degrees: f32) -> DmnStatus {
    with_rig(world, rig, |rig| {
        within("degrees", degrees, -90.0, 90.0).map(|degrees| rig.lean_degrees = degrees)
    })
}

/// Makes the body start, as at a blow, with a strength in 0..1. A sudden fright does this by itself.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_flinch(world: DmnWorld, rig: DmnRig, strength: f32) -> DmnStatus {
    with_rig(world, rig, |rig| within("strength", strength, 0.0, 1.0).map(|strength| rig.flinch(strength)))
}

/// Where the last frame left the head and the eyes, and whether the body should turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_sight(world: DmnWorld, rig: DmnRig, out: *mut DmnSight) -> DmnStatus {
    with_rig(world, rig, |rig| pointers::write("out", out, || Ok(rig.sight())))
}

/// The last frame's gaze as a direction and weights. Unlike dmn_npc_look_direction, its limits follow the
/// posed torso.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_aim(world: DmnWorld, rig: DmnRig, out: *mut DmnRigAim) -> DmnStatus {
    with_rig(world, rig, |rig| pointers::write("out", out, || Ok(rig.aim())))
}

/// For a DMN_RIG_GAZE: gives 1 if posing it now would change no bone, so that the game need not copy its
/// bones in this frame. The rig then forgets the clip, and learns it again from its next frames.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_rig_may_skip(
    world: DmnWorld,
    rig: DmnRig,
    npc: DmnNpc,
    out: *mut u32,
) -> DmnStatus {
    call_with_rigs(world, |world, rigs| {
        let (rig, cue) = (rigs.rig(rig)?, world.cue(npc.into())?);
        pointers::write("out", out, || Ok(u32::from(rig.lock().may_skip(&cue))))
    })
}
