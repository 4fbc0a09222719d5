//! The enums and structs of faces and breath, and their conversions. Once released, a struct never changes.

#![allow(missing_docs, reason = "a name, or a struct's comment, covers the items that need no more")]

use super::c_char;
use crate::acting::BreathState;
use crate::acting::face::{FaceReading, PlainFace};

/// DMN_UNIT_*: an action unit, which is one movement of the Facial Action Coding System.
pub type DmnActionUnit = u32;
/// Action units.
pub const DMN_UNIT_INNER_BROW_RAISER: DmnActionUnit = 0;
pub const DMN_UNIT_OUTER_BROW_RAISER: DmnActionUnit = 1;
pub const DMN_UNIT_BROW_LOWERER: DmnActionUnit = 2;
pub const DMN_UNIT_UPPER_LID_RAISER: DmnActionUnit = 3;
pub const DMN_UNIT_CHEEK_RAISER: DmnActionUnit = 4;
pub const DMN_UNIT_LID_TIGHTENER: DmnActionUnit = 5;
pub const DMN_UNIT_NOSE_WRINKLER: DmnActionUnit = 6;
pub const DMN_UNIT_EYES_CLOSED: DmnActionUnit = 7;
pub const DMN_UNIT_UPPER_LIP_RAISER: DmnActionUnit = 8;
pub const DMN_UNIT_LIP_CORNER_PULLER: DmnActionUnit = 9;
pub const DMN_UNIT_DIMPLER: DmnActionUnit = 10;
pub const DMN_UNIT_LIP_CORNER_DEPRESSOR: DmnActionUnit = 11;
pub const DMN_UNIT_LOWER_LIP_DEPRESSOR: DmnActionUnit = 12;
pub const DMN_UNIT_CHIN_RAISER: DmnActionUnit = 13;
pub const DMN_UNIT_LIP_PUCKER: DmnActionUnit = 14;
pub const DMN_UNIT_LIP_STRETCHER: DmnActionUnit = 15;
pub const DMN_UNIT_LIP_PRESSOR: DmnActionUnit = 16;
pub const DMN_UNIT_LIPS_PART: DmnActionUnit = 17;
pub const DMN_UNIT_JAW_DROP: DmnActionUnit = 18;
pub const DMN_UNIT_LIP_SUCK: DmnActionUnit = 19;
pub const DMN_UNIT_COUNT: DmnActionUnit = 20;

/// DMN_BREATH_*: the sort of breath that is being drawn.
pub type DmnBreathKind = u32;
/// Kinds of breath.
pub const DMN_BREATH_NORMAL: DmnBreathKind = 0;
/// At a sudden fright.
pub const DMN_BREATH_GASP: DmnBreathKind = 1;
/// At relief.
pub const DMN_BREATH_SIGH: DmnBreathKind = 2;

/// DMN_OVERRIDE_*: what a VRM expression does to blinks, gaze or speech while it shows.
pub type DmnVrmOverride = u32;
/// It leaves them alone.
pub const DMN_OVERRIDE_NONE: DmnVrmOverride = 0;
/// It stops them.
pub const DMN_OVERRIDE_BLOCK: DmnVrmOverride = 1;
/// It weakens them by its own weight.
pub const DMN_OVERRIDE_BLEND: DmnVrmOverride = 2;

/// What the game says that every blend shape of one name does.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnShapeMapping {
    pub shape: *const c_char,
    /// Any name that is understood, such as "mouthSmileLeft" or "angry". With NULL, the shape keeps its meaning.
    pub acts_as: *const c_char,
    /// 0..4: a factor on the weight, usually 1. At 0 the shape is left alone.
    pub gain: f32,
}

/// One blend shape of one VRM expression, as an engine's importer has read it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnVrmBind {
    /// A preset of VRM 0 or 1, such as "joy" or "happy".
    pub expression: *const c_char,
    /// An index into the names of the shapes.
    pub shape: u32,
    /// 0..1.
    pub weight: f32,
    /// Not 0 if the expression shows fully or not at all. This and the overrides are read from its first bind.
    pub is_binary: u32,
    pub override_blink: DmnVrmOverride,
    pub override_look_at: DmnVrmOverride,
    pub override_mouth: DmnVrmOverride,
}

/// A character's blend shapes. Only the names are needed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnShapesDef {
    /// Every mesh's shapes, mesh after mesh: at most 4096. A name may repeat.
    pub names: *const *const c_char,
    /// At most 1024.
    pub mappings: *const DmnShapeMapping,
    /// At most 4096. They are not needed if gltf is given.
    pub vrm_binds: *const DmnVrmBind,
    /// The bytes of a .vrm, .glb or .gltf file, or only its JSON. A VRM's expressions are read from it.
    pub gltf: *const u8,
    pub gltf_size: u64,
    pub name_count: u32,
    pub mapping_count: u32,
    pub vrm_bind_count: u32,
}

/// A face in four numbers, each 0 at rest. They fit one vector of a shader.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnPlainFace {
    /// The inner ends of the brows: -1 is lowered, and 1 raised.
    pub brow: f32,
    /// -1 is shut, and 1 wide open. It includes blinks.
    pub lids: f32,
    /// The corners of the mouth: -1 is down, and 1 up.
    pub smile: f32,
    /// 0..1.
    pub mouth_open: f32,
}

/// A rig's face as its last frame left it, for a game that draws faces itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnFace {
    pub plain: DmnPlainFace,
    /// -1 with the brows' inner ends lowest, as in anger, and 1 with them highest, as in sadness.
    pub brow_slant: f32,
    /// 0..1: how far a blink has shut the eyes.
    pub blink: f32,
    /// From the head's forward, positive to the character's right.
    pub eye_yaw_degrees: f32,
    /// From the head's forward, positive upward.
    pub eye_pitch_degrees: f32,
    /// Not 0 while the eyes are on their target, and not glancing away.
    pub has_eye_contact: u32,
    /// Indexed by DMN_UNIT_*: each in 0..1, on the character's own left.
    pub left_units: [f32; 20],
    /// The same on its right.
    pub right_units: [f32; 20],
}

/// A moment of breathing.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnBreath {
    /// Runs from 0 to 0.5 while breathing in, and on to 1 while breathing out.
    pub phase: f32,
    /// How full the chest is: 0 after a breath, about 0.3 at the top of a calm one, and at most 1.
    pub fill: f32,
    /// How long this whole breath takes.
    pub seconds: f32,
    pub kind: DmnBreathKind,
}

impl From<PlainFace> for DmnPlainFace {
    #[inline]
    fn from(PlainFace { brow, lids, smile, mouth_open }: PlainFace) -> Self {
        Self { brow, lids, smile, mouth_open }
    }
}

impl From<FaceReading> for DmnFace {
    fn from(face: FaceReading) -> Self {
        Self {
            plain: face.plain.into(),
            brow_slant: face.brow_slant,
            blink: face.blink,
            eye_yaw_degrees: face.eye_yaw_degrees,
            eye_pitch_degrees: face.eye_pitch_degrees,
            has_eye_contact: face.has_eye_contact.into(),
            left_units: face.left_units,
            right_units: face.right_units,
        }
    }
}

impl From<BreathState> for DmnBreath {
    fn from(BreathState { phase, fill, seconds, kind, .. }: BreathState) -> Self {
        Self { phase, fill, seconds, kind: kind.into() }
    }
}
