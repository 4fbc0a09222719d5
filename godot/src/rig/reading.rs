//! `DemeanorFaceReading`: a face and its breath as numbers.

use demeanor::acting::face::{ActionUnit, FaceReading};
use demeanor::acting::{BreathState, Rig};
use demeanor::names::Named;
use godot::prelude::*;

use crate::convert::{name, named, strings};

/// One moment of a character's face and breath, for a face that the game draws itself, and for sound.
///
/// Get one from `DemeanorFace.read_face` or `DemeanorActing3D.read_face`. It is a copy, which does not change.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct DemeanorFaceReading {
    /// The inner ends of the brows: -1 is lowered, and 1 raised.
    #[var(no_set)]
    brow: f32,
    /// -1 with the brows' inner ends lowest, as in anger, and 1 with them highest, as in sadness.
    #[var(no_set)]
    brow_slant: f32,
    /// -1 is shut, 0 at rest, and 1 wide open. It includes blinks.
    #[var(no_set)]
    lids: f32,
    /// The corners of the mouth: -1 is down, and 1 up.
    #[var(no_set)]
    smile: f32,
    /// From 0 to 1.
    #[var(no_set)]
    mouth_open: f32,
    /// How far a blink has shut the eyes, from 0 to 1.
    #[var(no_set)]
    blink: f32,
    /// How far the eyes turn from the head's forward. It is positive to the character's right.
    #[var(no_set)]
    eye_yaw_degrees: f32,
    /// How far the eyes turn up.
    #[var(no_set)]
    eye_pitch_degrees: f32,
    /// Whether the eyes are on their target, and not glancing away.
    #[var(no_set)]
    has_eye_contact: bool,
    /// Each action unit on the character's left, from 0 to 1, in the order of `get_action_unit_names`.
    #[var(no_set)]
    left_units: PackedFloat32Array,
    /// Each action unit on the character's right.
    #[var(no_set)]
    right_units: PackedFloat32Array,
    /// Runs from 0 to 0.5 while the character breathes in, and on to 1 while it breathes out.
    #[var(no_set)]
    breath_phase: f32,
    /// How full the chest is: 0 after a breath, about 0.3 at the top of a calm one, and at most 1.
    #[var(no_set)]
    breath_fill: f32,
    /// How long this whole breath takes.
    #[var(no_set)]
    breath_seconds: f32,
    /// `normal`, `gasp` or `sigh`.
    #[var(no_set)]
    breath_kind: StringName,
}

#[godot_api]
impl DemeanorFaceReading {
    /// An action unit such as `brow_lowerer`, from 0 to 1, as the mean of the two sides.
    #[func]
    fn get_action_unit(&self, unit: StringName) -> f32 {
        match named::<ActionUnit>(&unit) {
            Ok(unit) => 0.5 * (self.left_units[unit as usize] + self.right_units[unit as usize]),
            Err(error) => {
                godot_error!("DemeanorFaceReading: get_action_unit: {error}");
                0.0
            }
        }
    }

    /// The names of the action units, which are the movements of the Facial Action Coding System that feelings use.
    #[func]
    fn get_action_unit_names() -> PackedStringArray {
        strings(ActionUnit::ALL.iter().map(|unit| unit.name()))
    }
}

impl DemeanorFaceReading {
    /// The last frame of a rig. With no rig, it is a face at rest.
    pub fn of(rig: Option<&Rig>) -> Gd<Self> {
        let (face, breath): (FaceReading, BreathState) =
            rig.map(|rig| (rig.face.state().reading(), rig.face.breath())).unwrap_or_default();
        Gd::from_object(Self {
            brow: face.plain.brow,
            brow_slant: face.brow_slant,
            lids: face.plain.lids,
            smile: face.plain.smile,
            mouth_open: face.plain.mouth_open,
            blink: face.blink,
            eye_yaw_degrees: face.eye_yaw_degrees,
            eye_pitch_degrees: face.eye_pitch_degrees,
            has_eye_contact: face.has_eye_contact,
            left_units: face.left_units.into(),
            right_units: face.right_units.into(),
            breath_phase: breath.phase,
            breath_fill: breath.fill,
            breath_seconds: breath.seconds,
            breath_kind: name(breath.kind),
        })
    }
}
