//! The names of enum values.

use super::*;
use crate::acting::face::{ActionUnit, VrmOverride};
use crate::acting::{BodyKind, BreathKind, Channel, RigKind, Role};
use crate::affect::{Emotion, Octant, Strength};
use crate::cube::{Classifier, Corner, Label};
use crate::memory::{Band, Origin};
use crate::names::Named;
use crate::senses::Intent;
use crate::words::{CauseKind, Format};
use crate::world::{EventKind, Guarded, Handedness, SocialEventKind, Status, TreeState, UpAxis};

fn name_of<T: Named>(number: u32) -> *const c_char {
    T::from_number(number).map_or("unknown\0", T::terminated_name).as_ptr().cast()
}

/// # Names
///
/// What a status means, as a phrase. Every text in this section is static, and is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dmn_status_message(status: DmnStatus) -> *const c_char {
    Status::from_number(status as u32).map_or(c"unknown status", Status::message).as_ptr()
}

/// The constant's name in lower case without its prefix, or "unknown": "not_finite".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_status_name(status: DmnStatus) -> *const c_char {
    name_of::<Status>(status as u32)
}

/// For example "happy_for".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_emotion_name(emotion: DmnEmotion) -> *const c_char {
    name_of::<Emotion>(emotion)
}

/// For example "terror".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_feeling_name(feeling: DmnFeelingLabel) -> *const c_char {
    name_of::<Label>(feeling)
}

/// For example "anxious".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_octant_name(octant: DmnOctant) -> *const c_char {
    name_of::<Octant>(octant)
}

/// For example "slight".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_strength_name(strength: DmnStrength) -> *const c_char {
    name_of::<Strength>(strength)
}

/// For example "mood_changed".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_event_kind_name(event_kind: DmnEventKind) -> *const c_char {
    name_of::<EventKind>(event_kind)
}

/// For example "witnessed".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_origin_name(origin: DmnOrigin) -> *const c_char {
    name_of::<Origin>(origin)
}

/// For example "keep_away".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_intent_name(intent: DmnIntent) -> *const c_char {
    name_of::<Intent>(intent)
}

/// For example "cold".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_band_name(band: DmnBand) -> *const c_char {
    name_of::<Band>(band)
}

/// For example "deed_learnt".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_social_event_kind_name(kind: DmnSocialEventKind) -> *const c_char {
    name_of::<SocialEventKind>(kind)
}

/// For example "witnessed".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_cause_kind_name(kind: DmnCauseKind) -> *const c_char {
    name_of::<CauseKind>(kind)
}

/// For example "json".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_description_format_name(format: DmnDescriptionFormat) -> *const c_char {
    name_of::<Format>(format)
}

/// For example "running".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_tree_state_name(state: DmnTreeState) -> *const c_char {
    name_of::<TreeState>(state)
}

/// For example "corners".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_classifier_name(classifier: DmnClassifier) -> *const c_char {
    name_of::<Classifier>(classifier)
}

/// For example "shame".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_corner_name(corner: DmnCorner) -> *const c_char {
    name_of::<Corner>(corner)
}

/// For example "z".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_up_axis_name(up_axis: DmnUpAxis) -> *const c_char {
    name_of::<UpAxis>(up_axis)
}

/// For example "left".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_handedness_name(handedness: DmnHandedness) -> *const c_char {
    name_of::<Handedness>(handedness)
}

/// For example "left_hand".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_bone_role_name(role: DmnBoneRole) -> *const c_char {
    name_of::<Role>(role)
}

/// For example "humanoid".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_body_kind_name(kind: DmnBodyKind) -> *const c_char {
    name_of::<BodyKind>(kind)
}

/// For example "left_arm".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_channel_name(channel: DmnRigChannel) -> *const c_char {
    name_of::<Channel>(channel)
}

/// For example "gaze".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_rig_kind_name(kind: DmnRigKind) -> *const c_char {
    name_of::<RigKind>(kind)
}

/// For example "jaw_drop".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_action_unit_name(unit: DmnActionUnit) -> *const c_char {
    name_of::<ActionUnit>(unit)
}

/// For example "gasp".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_breath_kind_name(kind: DmnBreathKind) -> *const c_char {
    name_of::<BreathKind>(kind)
}

/// For example "block".
#[unsafe(no_mangle)]
pub extern "C" fn dmn_vrm_override_name(rule: DmnVrmOverride) -> *const c_char {
    name_of::<VrmOverride>(rule)
}

/// The emotion with this name, for a game that reads emotions from data of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_emotion_find(name: *const c_char, out: *mut DmnEmotion) -> DmnStatus {
    let find = || Ok(Emotion::find(pointers::name("name", name)?).ok_or(Status::UnknownName)?);
    registry::status(Guarded::catch(|| pointers::write("out", out, find)).map_err(|error| error.status))
}
