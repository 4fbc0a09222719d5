//! The enums and structs of skeletons and rigs, and their conversions. Once released, a struct never changes.

#![allow(missing_docs, reason = "a name, or a struct's comment, covers the items that need no more")]

use super::c_char;
use super::face_types::DmnShapesDef;
use super::types::{DmnJointWeights, DmnNpc, DmnVec3};
use crate::acting::{Aim, Sight, Transform};
use crate::math::Quat;

/// DMN_ROLE_*: the part of a body that a bone is. Left and right are the character's own.
pub type DmnBoneRole = u32;
/// Roles of bones.
pub const DMN_ROLE_HIPS: DmnBoneRole = 0;
pub const DMN_ROLE_SPINE: DmnBoneRole = 1;
pub const DMN_ROLE_CHEST: DmnBoneRole = 2;
pub const DMN_ROLE_UPPER_CHEST: DmnBoneRole = 3;
pub const DMN_ROLE_NECK: DmnBoneRole = 4;
pub const DMN_ROLE_HEAD: DmnBoneRole = 5;
pub const DMN_ROLE_JAW: DmnBoneRole = 6;
pub const DMN_ROLE_LEFT_EYE: DmnBoneRole = 7;
pub const DMN_ROLE_RIGHT_EYE: DmnBoneRole = 8;
pub const DMN_ROLE_LEFT_SHOULDER: DmnBoneRole = 9;
pub const DMN_ROLE_RIGHT_SHOULDER: DmnBoneRole = 10;
pub const DMN_ROLE_LEFT_UPPER_ARM: DmnBoneRole = 11;
pub const DMN_ROLE_RIGHT_UPPER_ARM: DmnBoneRole = 12;
pub const DMN_ROLE_LEFT_LOWER_ARM: DmnBoneRole = 13;
pub const DMN_ROLE_RIGHT_LOWER_ARM: DmnBoneRole = 14;
pub const DMN_ROLE_LEFT_HAND: DmnBoneRole = 15;
pub const DMN_ROLE_RIGHT_HAND: DmnBoneRole = 16;
pub const DMN_ROLE_LEFT_UPPER_LEG: DmnBoneRole = 17;
pub const DMN_ROLE_RIGHT_UPPER_LEG: DmnBoneRole = 18;
pub const DMN_ROLE_LEFT_LOWER_LEG: DmnBoneRole = 19;
pub const DMN_ROLE_RIGHT_LOWER_LEG: DmnBoneRole = 20;
pub const DMN_ROLE_LEFT_FOOT: DmnBoneRole = 21;
pub const DMN_ROLE_RIGHT_FOOT: DmnBoneRole = 22;
pub const DMN_ROLE_COUNT: DmnBoneRole = 23;

/// DMN_BODY_*: the sort of body that a skeleton was taken for.
pub type DmnBodyKind = u32;
/// No head was found, so no bone moves.
pub const DMN_BODY_NONE: DmnBodyKind = 0;
/// A head, and perhaps a spine and arms, with no legs.
pub const DMN_BODY_BUST: DmnBodyKind = 1;
pub const DMN_BODY_HUMANOID: DmnBodyKind = 2;
/// It acts with its head and neck.
pub const DMN_BODY_QUADRUPED: DmnBodyKind = 3;

/// DMN_CHANNEL_*: a part of the acting that has a weight of its own.
pub type DmnRigChannel = u32;
/// The head and the spine turning to look.
pub const DMN_CHANNEL_GAZE: DmnRigChannel = 0;
/// The head's and the neck's part in a posture.
pub const DMN_CHANNEL_HEAD: DmnRigChannel = 1;
/// The spine's part in a posture.
pub const DMN_CHANNEL_SPINE: DmnRigChannel = 2;
/// Its shoulder, hand and fingers too.
pub const DMN_CHANNEL_LEFT_ARM: DmnRigChannel = 3;
/// Its shoulder, hand and fingers too.
pub const DMN_CHANNEL_RIGHT_ARM: DmnRigChannel = 4;
/// The hips' shift and the crouch.
pub const DMN_CHANNEL_LEGS: DmnRigChannel = 5;
pub const DMN_CHANNEL_TREMBLE: DmnRigChannel = 6;
/// The torso's added swing.
pub const DMN_CHANNEL_SWING: DmnRigChannel = 7;
/// The expression.
pub const DMN_CHANNEL_FACE: DmnRigChannel = 8;
/// The mouth's part in the expression.
pub const DMN_CHANNEL_MOUTH: DmnRigChannel = 9;
/// Where the eyes point.
pub const DMN_CHANNEL_EYES: DmnRigChannel = 10;
pub const DMN_CHANNEL_BLINKS: DmnRigChannel = 11;
pub const DMN_CHANNEL_BREATH: DmnRigChannel = 12;
pub const DMN_CHANNEL_COUNT: DmnRigChannel = 13;

/// DMN_RIG_*: what a new rig shows.
pub type DmnRigKind = u32;
/// Everything: every channel's weight starts at 1.
pub const DMN_RIG_ACTING: DmnRigKind = 0;
/// Only the gaze, the torso's swing and the tremble. It is for a game that has poses of its own.
pub const DMN_RIG_GAZE: DmnRigKind = 1;

/// The description of a set of bones, which many rigs can share. A load leaves it as it is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnSkeleton {
    pub bits: u64,
}

/// The acting of one character that is seen. It is not saved, and a load leaves it as it is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnRig {
    pub bits: u64,
}

/// A rotation, as a quaternion of any length. Zeroed, it is no turn.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnQuat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A scale, then a rotation, then a move, in the game's axes and units. Zeroed, it changes nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnBoneTransform {
    pub position: DmnVec3,
    pub rotation: DmnQuat,
    /// Three zeros mean three ones.
    pub scale: DmnVec3,
}

/// One bone of a skeleton.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnBoneDef {
    /// It is only a hint, and may be NULL.
    pub name: *const c_char,
    /// The parent's index, or -1 for a root.
    pub parent: i32,
    /// The bone in its parent's space, in the pose that the skin was bound in.
    pub rest: DmnBoneTransform,
}

/// The game's own choice of a bone, in place of the one that would be found.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnBoneChoice {
    pub role: DmnBoneRole,
    /// The bone's index, or -1 to leave the role empty.
    pub bone: i32,
}

/// How to make a skeleton. Only the bones are needed. Vectors and lengths are in the skeleton's space,
/// which is that of its roots' parent. All of it is read during the call only.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnSkeletonDef {
    /// At most 4096, in any order.
    pub bones: *const DmnBoneDef,
    /// An engine's humanoid map, or corrections: at most DMN_ROLE_COUNT.
    pub choices: *const DmnBoneChoice,
    /// The blend shapes of its meshes, or NULL.
    pub shapes: *const DmnShapesDef,
    pub bone_count: u32,
    pub choice_count: u32,
    /// Zero means the world's up. If a whole body plainly stands another way, the bones decide.
    pub up: DmnVec3,
    /// Zero means that it is found from the bones.
    pub forward: DmnVec3,
    /// How high the top of the head's skin is along up, so that hands stay out of a large head. 0 means a guess.
    pub crown: f32,
}

/// What was found in a skeleton.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSkeletonInfo {
    pub kind: DmnBodyKind,
    pub bone_count: u32,
    pub shape_count: u32,
    /// A unit vector in the skeleton's space.
    pub up: DmnVec3,
    /// A unit vector in the skeleton's space.
    pub forward: DmnVec3,
    /// The distance between the furthest bones at rest, which for a humanoid is about its height.
    pub size: f32,
}

/// One frame of a rig.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnRigFrame {
    /// Whose feelings the rig acts.
    pub npc: DmnNpc,
    /// In: the clip's pose, with each bone in its parent's space. Out: the acted pose. Fill it anew in
    /// each frame, or the changes pile up.
    pub bones: *mut DmnBoneTransform,
    /// In: the weights of the blend shapes, usually in 0..1. Out: the same with the face added. They may be
    /// filled anew or kept: a weight that still has its last frame's value gets the new face in place of the old.
    pub weights: *mut f32,
    /// That of the skeleton.
    pub bone_count: u32,
    /// The skeleton's number of shapes, or 0 to leave the shapes out.
    pub weight_count: u32,
    /// The time since the rig's last frame.
    pub seconds: f32,
    /// The skeleton's place in the world.
    pub model: DmnBoneTransform,
}

/// Where a rig's last frame left its head, in the world. It is zero before the first frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSight {
    /// The point between the eyes. Give it to dmn_npc_set_body, and others will look there.
    pub eyes: DmnVec3,
    /// The unit vector along which the body faces.
    pub forward: DmnVec3,
    /// The unit vector along which the head points.
    pub look: DmnVec3,
    /// 0..1: how much the head follows a target.
    pub gaze_weight: f32,
    /// How far the game should turn the body to its right, to face a target that the head cannot. Otherwise 0.
    pub turn_degrees: f32,
}

/// A rig's gaze, for a game that turns the joints with aim constraints. It is zero before the first frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnRigAim {
    /// The unit vector in the world along which a joint points at a weight of 1.
    pub direction: DmnVec3,
    pub joint_weights: DmnJointWeights,
}

impl From<Aim> for DmnRigAim {
    fn from(Aim { direction, joint_weights }: Aim) -> Self {
        Self { direction: direction.into(), joint_weights: joint_weights.into() }
    }
}

impl From<DmnQuat> for Quat {
    #[inline]
    fn from(DmnQuat { x, y, z, w }: DmnQuat) -> Self {
        Self { x, y, z, w }
    }
}

impl From<Quat> for DmnQuat {
    #[inline]
    fn from(Quat { x, y, z, w }: Quat) -> Self {
        Self { x, y, z, w }
    }
}

impl From<DmnBoneTransform> for Transform {
    #[inline]
    fn from(DmnBoneTransform { position, rotation, scale }: DmnBoneTransform) -> Self {
        Self { position: position.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

impl From<Transform> for DmnBoneTransform {
    #[inline]
    fn from(Transform { position, rotation, scale }: Transform) -> Self {
        Self { position: position.into(), rotation: rotation.into(), scale: scale.into() }
    }
}

impl From<Sight> for DmnSight {
    fn from(Sight { eyes, forward, look, gaze_weight, turn_degrees }: Sight) -> Self {
        Self { eyes: eyes.into(), forward: forward.into(), look: look.into(), gaze_weight, turn_degrees }
    }
}
