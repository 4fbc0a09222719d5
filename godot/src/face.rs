//! `DemeanorFace`: a face for a character that has no skeleton.

use std::sync::Arc;

use demeanor::acting::{Channel, Rig, Skeleton, SkeletonDef, Transform};
use godot::classes::MeshInstance3D;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::character::DemeanorCharacter;
use crate::convert::{node_ref, strings};
use crate::nodes::{NodeRef, in_editor};
use crate::rig::bones::AXES;
use crate::rig::clock::Clock;
use crate::rig::controls::Controls;
use crate::rig::link::{CharacterLink, NO_CHARACTER, PushedErrors, TimedCue, read_cue};
use crate::rig::meshes::meshes_under;
use crate::rig::reading::DemeanorFaceReading;
use crate::rig::shapes::{BlendShapes, SHAPE_WEIGHTS, ShapeChoices, shape_weights_property};

/// A face, eyes and breath for a character with no skeleton: a sprite, a portrait, or a head with blend shapes.
///
/// Put it under the body, beside the `DemeanorCharacter`, and draw what `read_face` gives. It also drives the blend
/// shapes of any meshes under its parent. A `DemeanorActing3D` has a face of its own, and needs no `DemeanorFace`.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct DemeanorFace {
    /// Whose feelings it shows. With none, it is the character under the nearest node above that has one.
    #[export]
    #[var(set)]
    character: NodeRef<DemeanorCharacter>,
    /// While it is true the mouth gives way to lip sync, and the eyes meet the listener's less.
    #[export]
    speaking: bool,
    /// How hard the body works, from 0 to 1. The character breathes faster and deeper, and from 0.35 through its mouth.
    #[export(range = (0.0, 1.0, 0.01))]
    exertion: f32,
    /// The blend shapes that it found, and what is missing.
    #[var(get, no_set, hint = MULTILINE_TEXT, usage_flags = [EDITOR, READ_ONLY])]
    report: PhantomVar<GString>,

    /// How long a weight takes to reach a new value. Set it to 0 if a tween or an animation changes the weights.
    #[export_group(name = "Weights")]
    #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.25)]
    fade_seconds: f32,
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
    /// The breath.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    breath_weight: f32,

    /// What blend shapes do whose names are not understood, such as `{"Grin": "mouthSmile"}`. A value is any name that
    /// is understood: one of ARKit's, an action unit, or a VRM expression.
    #[export_group(name = "Corrections")]
    #[export]
    shape_map: VarDictionary,
    /// A factor from 0 to 4 on blend shapes, such as `{"jawOpen": 0.5}`. At 0 a shape is left alone.
    #[export]
    shape_gains: VarDictionary,

    /// The game's own blend shape weights, from the node that this one was duplicated from, until it has searched.
    shape_weights: PackedFloat32Array,
    link: CharacterLink,
    /// The rig, from the last search for blend shapes.
    rig: Option<Rig>,
    shapes: BlendShapes,
    clock: Clock,
    has_posed: bool,
    pushed: PushedErrors,
    base: Base<Node>,
}

#[godot_api]
impl INode for DemeanorFace {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => self.base_mut().set_process_internal(true),
            NodeNotification::INTERNAL_PROCESS => self.advance(),
            NodeNotification::EXIT_TREE => {
                self.remove_face();
                self.link.set(None);
            }
            _ => {}
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        vec![shape_weights_property()]
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        let weights =
            || self.rig.as_ref().map(|rig| self.shapes.weights_without_face(rig)).unwrap_or_default();
        (property == SHAPE_WEIGHTS).then(weights)
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        (property == SHAPE_WEIGHTS).then(|| self.shape_weights = value.try_to().unwrap_or_default()).is_some()
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let mut errors = Vec::new();
        self.search(&mut errors);
        strings(
            errors.iter().map(String::as_str).chain(self.find_character().is_none().then_some(NO_CHARACTER)),
        )
    }
}

#[godot_api]
impl DemeanorFace {
    /// The face and the breath of this node's last frame.
    #[func]
    fn read_face(&self) -> Gd<DemeanorFaceReading> {
        DemeanorFaceReading::of(self.rig.as_ref())
    }

    #[func]
    fn get_report(&self) -> GString {
        let mut lines = Vec::new();
        let found = self.search(&mut lines);
        lines.extend(found.map(|(_, skeleton)| skeleton.shapes.to_string()));
        lines.join("\n").as_str().into()
    }

    #[func]
    fn set_character(&mut self, character: Variant) {
        let character = node_ref(&self.base(), "character", &character);
        if let Some(character) = character {
            self.character = character;
            self.link.set(None);
            self.base_mut().update_configuration_warnings();
        }
    }

    #[func(rename = _show_face)]
    fn show_face(&mut self) {
        if let (true, Some(rig)) = (self.base().is_inside_tree(), &mut self.rig) {
            self.shapes.show_face(rig, 1.0);
        }
    }
}

impl DemeanorFace {
    fn find_character(&self) -> Option<Gd<DemeanorCharacter>> {
        self.character.get().or_else(|| DemeanorCharacter::find_above(&self.base()))
    }

    fn meshes(&self) -> Vec<Gd<MeshInstance3D>> {
        self.base().get_parent().map(|parent| meshes_under(&parent)).unwrap_or_default()
    }

    fn choices(&self) -> ShapeChoices {
        ShapeChoices::copy(&self.shape_map, &self.shape_gains)
    }

    fn search(&self, errors: &mut Vec<String>) -> Option<(BlendShapes, Skeleton)> {
        BlendShapes::find(
            &self.meshes(),
            self.choices(),
            || Skeleton::new(&SkeletonDef::default(), AXES),
            errors,
        )
        .ok()
    }

    fn make_rig(&mut self) {
        self.remove_face();
        let (this, mut errors) = (self.to_gd(), Vec::new());
        if let Some((shapes, skeleton)) = self.search(&mut errors) {
            (self.shapes, self.rig) = (shapes, Some(Rig::new(Arc::new(skeleton))));
            self.shapes.restore(std::mem::take(&mut self.shape_weights).as_slice());
            self.has_posed = false;
        }
        errors.iter().for_each(|error| self.pushed.push_once(&this, error));
    }

    fn remove_face(&mut self) {
        if let Some(rig) = &mut self.rig {
            self.shapes.remove_face(rig);
        }
    }

    fn apply_controls(&mut self) {
        let weights = &[
            (Channel::Face, self.face_weight),
            (Channel::Mouth, self.mouth_weight),
            (Channel::Eyes, self.eyes_weight),
            (Channel::Blinks, self.blinks_weight),
            (Channel::Breath, self.breath_weight),
        ];
        let Self { fade_seconds, speaking, exertion, has_posed, .. } = *self;
        let controls = Controls { weights, fade_seconds, speaking, exertion };
        if let Some(Err(error)) = self.rig.as_mut().map(|rig| controls.apply(rig, !has_posed)) {
            let this = self.to_gd();
            self.pushed.push_once(&this, &error);
        }
    }

    fn cue(&mut self) -> Option<TimedCue> {
        if let Some(character) = self.link.get() {
            return read_cue(&character);
        }
        let character = self.find_character();
        match &character {
            Some(character) => self.link.set(Some(character)),
            None if self.link.was_found() => {}
            None => {
                let this = self.to_gd();
                self.pushed.push_once(&this, NO_CHARACTER);
            }
        }
        read_cue(&character?)
    }

    fn advance(&mut self) {
        let this = self.to_gd();
        let is_stale =
            self.clock.count_frame(&this) && !self.shapes.is_current(&self.meshes(), &self.choices());
        if is_stale || self.rig.is_none() {
            self.make_rig();
        }
        let Some(TimedCue { cue, world_time }) = self.cue() else { return self.remove_face() };
        self.apply_controls();
        let (seconds, mut no_bones) = (self.clock.take_seconds(world_time), &mut [] as &mut [Transform]);
        self.has_posed = self.rig.as_mut().is_some_and(|rig| {
            demeanor::world::with_default_float_mode(|| {
                rig.pose(&cue, seconds, Transform::IDENTITY, &mut no_bones)
            })
            .is_ok()
        });
        if !self.shapes.is_empty() {
            // The face is added after this frame's animations and scripts have set their own weights.
            self.base_mut().call_deferred("_show_face", &[]);
        }
    }
}
