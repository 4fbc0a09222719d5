//! `DemeanorActing3D`: its properties and its methods.

mod character;
mod frame;
mod inspector;
mod preview;
mod search;

use demeanor::acting::{ROLE_COUNT, Rig, Role};
use demeanor::affect::Emotion;
use godot::classes::notify::Node3DNotification;
use godot::classes::{BoneMap, ISkeletonModifier3D, SkeletonModifier3D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::character::DemeanorCharacter;
use crate::convert::{check_range, named_or_error, node_ref, to_vector3};
use crate::nodes::{NodeRef, describe, in_editor};
use crate::rig::bones::PoseWriter;
use crate::rig::clock::Clock;
use crate::rig::link::{CharacterLink, PushedErrors};
use crate::rig::reading::DemeanorFaceReading;
use crate::rig::shapes::{SHAPE_WEIGHTS, shape_weights_property};
use preview::Preview;
use search::Found;

/// Makes a rigged character act its feelings, in its body, face, eyes and breath, on top of its animation.
///
/// Put it under the `Skeleton3D`, and set nothing. It finds the bones, the blend shapes and its `DemeanorCharacter`,
/// and makes a character if there is none. `report` says what it found. A property such as `bones/head` chooses a
/// role's bone by name, or with `(none)` leaves the role empty. `influence` fades all that it does.
#[derive(GodotClass)]
#[class(init, tool, base = SkeletonModifier3D)]
pub struct DemeanorActing3D {
    /// Whose feelings it acts. With none, it is the character under the nearest node above that has one, or else one
    /// that this node makes. In a running game it reads as the character in use.
    #[export]
    #[var(set)]
    character: NodeRef<DemeanorCharacter>,
    /// While it is true the mouth gives way to lip sync, and the eyes meet the listener's less.
    #[export]
    speaking: bool,
    /// How hard the body works, from 0 to 1. The character breathes faster and deeper, and from 0.35 through its mouth.
    #[export(range = (0.0, 1.0, 0.01))]
    exertion: f32,
    /// Whether the left hand holds something: one of the `HAND` constants. Such an arm moves little, and keeps its grip.
    #[var(set, hint = ENUM, hint_string = "Detect,Empty,Holding", usage_flags = [DEFAULT])]
    left_hand: i64,
    /// Whether the right hand holds something: one of the `HAND` constants.
    #[var(set, hint = ENUM, hint_string = "Detect,Empty,Holding", usage_flags = [DEFAULT])]
    right_hand: i64,
    /// An emotion to show in the editor, such as `fear`. It is not saved, and does nothing in a game.
    #[var(set, usage_flags = [EDITOR])]
    preview_emotion: StringName,
    /// The intensity of `preview_emotion`. Changing either plays the feeling again from its onset.
    #[var(set, hint = RANGE, hint_string = "0,1,0.01", usage_flags = [EDITOR])]
    #[init(val = 0.9)]
    preview_intensity: f32,
    /// What it found: the kind of body, its facing, each role's bone, the blend shapes, and what is missing.
    #[var(get, no_set, hint = MULTILINE_TEXT, usage_flags = [EDITOR, READ_ONLY])]
    report: PhantomVar<GString>,
    /// How far the body should turn to its right to face a target that the head cannot. It is 0 while there is no need.
    #[var(get, no_set)]
    turn_degrees: PhantomVar<f32>,
    /// The global point between the eyes, as they were last posed. Other characters look there.
    #[var(get, no_set)]
    eye_position: PhantomVar<Vector3>,
    /// The global unit vector along which the head pointed when it was last posed.
    #[var(get, no_set)]
    look_direction: PhantomVar<Vector3>,
    /// The global unit vector along which the body faced when it was last posed.
    #[var(get, no_set)]
    forward_direction: PhantomVar<Vector3>,

    /// How long a weight takes to reach a new value. Set it to 0 if a tween or an animation changes the weights.
    #[export_group(name = "Weights")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.25)]
    fade_seconds: f32,
    /// The head and the spine turning to look.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    gaze_weight: f32,
    /// The head's and the neck's part in a posture.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    head_weight: f32,
    /// The spine's part in a posture.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    spine_weight: f32,
    /// The left arm's gestures, with its shoulder, hand and fingers.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    left_arm_weight: f32,
    /// The right arm's gestures, with its shoulder, hand and fingers.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    right_arm_weight: f32,
    /// The hips' shift and the crouch.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    legs_weight: f32,
    /// The tremble of fear.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    tremble_weight: f32,
    /// The torso's added swing.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    swing_weight: f32,
    /// The face's expression.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    face_weight: f32,
    /// The mouth's part in the expression.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    mouth_weight: f32,
    /// Where the eyes point.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    eyes_weight: f32,
    /// The blinks.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    blinks_weight: f32,
    /// The breath in the chest, the shoulders and the mouth.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    breath_weight: f32,

    /// Where the rest pose faces, in the skeleton's axes. With zero, the bones show that.
    #[export_group(name = "Corrections")]
    #[export]
    #[var(set)]
    forward_axis: Vector3,
    /// A map to `SkeletonProfileHumanoid`. A model that was imported with one has its bones renamed, and needs none here.
    #[export]
    #[var(set)]
    bone_map: Option<Gd<BoneMap>>,
    /// What blend shapes do whose names are not understood, such as `{"Grin": "mouthSmile"}`. A value is any name that
    /// is understood: one of ARKit's, an action unit, or a VRM expression.
    #[export]
    shape_map: VarDictionary,
    /// A factor from 0 to 4 on blend shapes, such as `{"jawOpen": 0.5}`. At 0 a shape is left alone.
    #[export]
    shape_gains: VarDictionary,

    /// The bone name that the game chose for each role, or an empty one.
    chosen_bones: [GString; ROLE_COUNT],
    /// The game's own blend shape weights, from the node that this one was duplicated from, until it has searched.
    shape_weights: PackedFloat32Array,
    link: CharacterLink,
    /// The character that it made, if the game has none.
    own_character: CharacterLink,
    /// The result of the last search of the skeleton and its meshes, with the rig.
    found: Option<Found>,
    preview: Option<Preview>,
    clock: Clock,
    writer: PoseWriter,
    /// The eyes and the body's forward in the skeleton's space, while it is posing. By the world's next step the
    /// skeleton has undone the pose.
    posed_eyes_and_forward: Option<(Vector3, Vector3)>,
    has_posed: bool,
    /// Whether its next frame is the first since it entered the tree.
    is_first_frame: bool,
    pushed: PushedErrors,
    base: Base<SkeletonModifier3D>,
}

#[godot_api]
impl ISkeletonModifier3D for DemeanorActing3D {
    fn process_modification(&mut self) {
        self.act();
    }

    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::INTERNAL_PROCESS => self.count_frame(),
            Node3DNotification::POST_ENTER_TREE => {
                self.is_first_frame = true;
                self.base_mut().set_process_internal(true);
                if in_editor() {
                    self.restart_preview();
                } else {
                    self.link_character();
                }
            }
            Node3DNotification::EXIT_TREE => {
                self.stop_showing();
                self.link.set(None);
                self.character.show(None);
            }
            // The scene must not be saved with a previewed face.
            Node3DNotification::EDITOR_PRE_SAVE => self.stop_showing(),
            _ => {}
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        self.bone_properties().into_iter().chain([shape_weights_property()]).collect()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        if property == SHAPE_WEIGHTS {
            let weights = self
                .found
                .as_ref()
                .zip(self.rig())
                .map(|(found, rig)| found.shapes.weights_without_face(rig));
            return Some(weights.unwrap_or_default());
        }
        Some(self.chosen_bones[Self::role_of_property(&property)? as usize].to_variant())
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        if property == SHAPE_WEIGHTS {
            self.shape_weights = value.try_to().unwrap_or_default();
            return true;
        }
        let role = Self::role_of_property(&property);
        role.map(|role| self.choose_bone(role, value.try_to_relaxed().unwrap_or_default())).is_some()
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        Self::role_of_property(&property).map(|_| GString::new().to_variant())
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        Self::add_hints(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.warnings()
    }
}

#[godot_api]
impl DemeanorActing3D {
    /// The hand holds something while a visible mesh is under a `BoneAttachment3D` on it, or is skinned to it alone.
    #[constant]
    const HAND_DETECT: i64 = 0;
    /// The hand is free, whatever is attached to it.
    #[constant]
    const HAND_EMPTY: i64 = 1;
    /// The hand holds something.
    #[constant]
    const HAND_HOLDING: i64 = 2;

    /// Makes the body start, as at a blow, with a strength from 0 to 1. A sudden fright does this by itself.
    #[func]
    fn flinch(&mut self, #[opt(default = 1.0)] strength: f32) {
        if check_range(&self.base(), "flinch: strength", strength, 1.0)
            && let Some(rig) = self.found().and_then(|found| found.rig.as_mut())
        {
            rig.flinch(strength);
        }
    }

    /// The face and the breath as they were last posed: for a face that a shader draws, and for breathing sounds.
    #[func]
    fn read_face(&self) -> Gd<DemeanorFaceReading> {
        DemeanorFaceReading::of(self.rig())
    }

    /// The index of the bone in a role such as `left_hand`, or -1 if there is none.
    #[func]
    fn get_role_bone(&mut self, role: StringName) -> i32 {
        let role = named_or_error::<Role>(&self.base(), "get_role_bone", &role);
        role.and_then(|role| self.found()?.skeleton()?.roles[role]).map_or(-1, |bone| bone as i32)
    }

    /// Chooses a role's bone by name, as its `bones/` property does. With an empty name, the bone is found again.
    #[func]
    fn set_role_bone(&mut self, role: StringName, bone_name: GString) {
        let role = named_or_error(&self.base(), "set_role_bone", &role);
        role.into_iter().for_each(|role| self.choose_bone(role, bone_name.clone()));
    }

    /// Searches the skeleton and its meshes again. It does so by itself when bones or meshes with blend shapes change,
    /// so this is for a new head or a new skinned prop.
    #[func]
    fn refresh(&mut self) {
        self.forget_search();
        self.found();
    }

    #[func]
    fn get_report(&self) -> GString {
        let searched = || self.skeleton().map(|skeleton| self.search(&skeleton).report());
        self.found.as_ref().map(Found::report).or_else(searched).unwrap_or_default().as_str().into()
    }

    #[func]
    fn get_turn_degrees(&self) -> f32 {
        self.rig()
            .filter(|_| self.posed_eyes_and_forward.is_some())
            .map_or(0.0, |rig| rig.sight().turn_degrees)
    }

    #[func]
    fn get_eye_position(&self) -> Vector3 {
        self.rig().map(|rig| to_vector3(rig.sight().eyes)).unwrap_or_default()
    }

    #[func]
    fn get_look_direction(&self) -> Vector3 {
        self.rig().map(|rig| to_vector3(rig.sight().look)).unwrap_or_default()
    }

    #[func]
    fn get_forward_direction(&self) -> Vector3 {
        self.rig().map(|rig| to_vector3(rig.sight().forward)).unwrap_or_default()
    }

    #[func]
    fn set_character(&mut self, character: Variant) {
        let character = node_ref(&self.base(), "character", &character);
        if let Some(character) = character {
            self.character = character;
            if self.link.was_found() {
                self.link_character();
            }
        }
    }

    #[func]
    fn set_left_hand(&mut self, mode: i64) {
        self.left_hand = self.checked_hand("left_hand", mode).unwrap_or(self.left_hand);
        self.notice_props();
    }

    #[func]
    fn set_right_hand(&mut self, mode: i64) {
        self.right_hand = self.checked_hand("right_hand", mode).unwrap_or(self.right_hand);
        self.notice_props();
    }

    #[func]
    fn set_preview_emotion(&mut self, emotion: StringName) {
        if emotion.is_empty()
            || named_or_error::<Emotion>(&self.base(), "preview_emotion", &emotion).is_some()
        {
            self.preview_emotion = emotion;
            self.restart_preview();
        }
    }

    #[func]
    fn set_preview_intensity(&mut self, intensity: f32) {
        if check_range(&self.base(), "preview_intensity", intensity, 1.0) {
            self.preview_intensity = intensity;
            self.restart_preview();
        }
    }

    #[func]
    fn set_forward_axis(&mut self, forward: Vector3) {
        if forward.is_finite() {
            self.forward_axis = forward;
            self.forget_search();
        } else {
            godot_error!("{}: forward_axis is {forward}; it must be finite", describe(&self.base()));
        }
    }

    #[func]
    fn set_bone_map(&mut self, bone_map: Option<Gd<BoneMap>>) {
        self.bone_map = bone_map;
        self.forget_search();
    }
}

impl DemeanorActing3D {
    fn rig(&self) -> Option<&Rig> {
        self.found.as_ref()?.rig.as_ref()
    }

    fn choose_bone(&mut self, role: Role, name: GString) {
        if std::mem::replace(&mut self.chosen_bones[role as usize], name.clone()) != name {
            self.forget_search();
        }
    }

    /// The mode, if it is one of the `HAND` constants. Otherwise it pushes an error.
    fn checked_hand(&self, property: &str, mode: i64) -> Option<i64> {
        let is_known = (Self::HAND_DETECT..=Self::HAND_HOLDING).contains(&mode);
        if !is_known {
            godot_error!("{}: {property}: {mode} is none of the HAND constants", describe(&self.base()));
        }
        is_known.then_some(mode)
    }
}
