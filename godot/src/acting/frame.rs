//! An acting node's frame: it keeps what it found up to date, poses the skeleton and shows the face.

use demeanor::acting::{BodyKind, Channel};
use godot::classes::Skeleton3D;
use godot::prelude::*;

use super::DemeanorActing3D;
use super::search::{Found, Settings};
use crate::convert::{to_vec3, to_vector3};
use crate::nodes::in_editor;
use crate::rig::bones::{apply_pending_changes, up_of};
use crate::rig::controls::Controls;
use crate::rig::link::{TimedCue, read_cue};
use crate::rig::meshes::meshes_of;
use crate::rig::shapes::ShapeChoices;

const NOTHING_TO_MOVE: &str =
    "No head and no blend shapes were found, so nothing moves. Choose the head's bone in bones/head.";

impl DemeanorActing3D {
    /// Its skeleton, while both are in the tree.
    pub(super) fn skeleton(&self) -> Option<Gd<Skeleton3D>> {
        self.base().get_skeleton().filter(|skeleton| skeleton.is_inside_tree())
    }

    /// Searches the skeleton and its meshes. It changes nothing in the node.
    pub(super) fn search(&self, skeleton: &Gd<Skeleton3D>) -> Found {
        let settings = Settings {
            chosen_bones: &self.chosen_bones,
            bone_map: self.bone_map.as_ref(),
            up: up_of(&self.body(skeleton), skeleton),
            forward: to_vec3(self.forward_axis),
            shapes: ShapeChoices::copy(&self.shape_map, &self.shape_gains),
        };
        Found::search(skeleton, settings)
    }

    /// What it has found in its skeleton. It searches first if it has not yet, or if the bones have changed.
    pub(super) fn found(&mut self) -> Option<&mut Found> {
        let skeleton = self.skeleton()?;
        if !self.found.as_ref().is_some_and(|found| found.rest.has_bones_of(&skeleton)) {
            self.forget_search();
            let reentrant = self.base_mut();
            apply_pending_changes(&skeleton);
            drop(reentrant);
            let mut found = self.search(&skeleton);
            found.shapes.restore(std::mem::take(&mut self.shape_weights).as_slice());
            self.push_errors(&found);
            self.found = Some(found);
            self.has_posed = false;
            self.notice_props();
        }
        self.found.as_mut()
    }

    fn push_errors(&mut self, found: &Found) {
        if in_editor() {
            return self.base_mut().update_configuration_warnings();
        }
        let is_inert = found.skeleton().is_some_and(|skeleton| {
            skeleton.kind == BodyKind::None && skeleton.bone_count > 0 && skeleton.shapes.moved().is_empty()
        });
        let this = self.to_gd();
        for error in found.errors.iter().map(String::as_str).chain(is_inert.then_some(NOTHING_TO_MOVE)) {
            self.pushed.push_once(&this, error);
        }
    }

    /// Takes its face off the meshes, and makes the next frame search again.
    pub(super) fn forget_search(&mut self) {
        self.stop_showing();
        self.found = None;
    }

    /// Leaves the meshes as the game has set them. The skeleton undoes a modifier's pose by itself.
    pub(super) fn stop_showing(&mut self) {
        self.posed_eyes_and_forward = None;
        if let Some(Found { rig: Some(rig), shapes, .. }) = &mut self.found {
            shapes.remove_face(rig);
        }
    }

    fn apply_controls(&mut self) {
        let weights = &[
            (Channel::Gaze, self.gaze_weight),
            (Channel::Head, self.head_weight),
            (Channel::Spine, self.spine_weight),
            (Channel::LeftArm, self.left_arm_weight),
            (Channel::RightArm, self.right_arm_weight),
            (Channel::Legs, self.legs_weight),
            (Channel::Tremble, self.tremble_weight),
            (Channel::Swing, self.swing_weight),
            (Channel::Face, self.face_weight),
            (Channel::Mouth, self.mouth_weight),
            (Channel::Eyes, self.eyes_weight),
            (Channel::Blinks, self.blinks_weight),
            (Channel::Breath, self.breath_weight),
        ];
        let Self { fade_seconds, speaking, exertion, has_posed, .. } = *self;
        let controls = Controls { weights, fade_seconds, speaking, exertion };
        // Before its first frame the node has shown nothing, so there is nothing to fade from.
        if let Some(Found { rig: Some(rig), .. }) = &mut self.found
            && let Err(error) = controls.apply(rig, !has_posed)
        {
            let this = self.to_gd();
            self.pushed.push_once(&this, &error);
        }
    }

    pub(super) fn notice_props(&mut self) {
        if let (Some(skeleton), Some(Found { rig: Some(rig), hands, .. })) =
            (self.skeleton(), &mut self.found)
        {
            let (noticed, modes) = (hands.holding(&skeleton), [self.left_hand, self.right_hand]);
            rig.holding = [0, 1].map(|side| match modes[side] {
                Self::HAND_DETECT => noticed[side],
                mode => mode == Self::HAND_HOLDING,
            });
        }
    }

    /// Runs once in each drawn frame, before the skeleton's modifiers.
    pub(super) fn count_frame(&mut self) {
        let this = self.to_gd();
        if std::mem::take(&mut self.is_first_frame) && !in_editor() {
            // A script that builds a body may add the character after this node.
            self.link_character();
        }
        if self.clock.count_frame(&this) {
            self.look_for_changes();
        }
        if let Some(preview) = &mut self.preview {
            preview.step(this.get_process_delta_time() as f32);
        }
        if self.posed_eyes_and_forward.is_some() && !this.is_active() {
            self.stop_showing();
        }
    }

    fn look_for_changes(&mut self) {
        let Some(skeleton) = self.skeleton() else { return };
        let reentrant = self.base_mut();
        apply_pending_changes(&skeleton);
        drop(reentrant);
        let choices = ShapeChoices::copy(&self.shape_map, &self.shape_gains);
        let is_current = |found: &Found| {
            found.rest.is_current(&skeleton)
                && (found.rig.is_none() || found.shapes.is_current(&meshes_of(&skeleton), &choices))
        };
        if self.found.as_ref().is_some_and(is_current) {
            self.notice_props();
        } else {
            self.forget_search();
            self.found();
        }
        if !in_editor() && self.link.get().is_none() && self.games_character().is_some() {
            self.link_character();
        }
    }

    fn cue(&mut self) -> Option<TimedCue> {
        match &mut self.preview {
            Some(preview) => preview.cue(),
            None => read_cue(&self.link.get()?),
        }
    }

    /// Runs whenever the skeleton runs its modifiers.
    pub(super) fn act(&mut self) {
        let Some(mut skeleton) = self.skeleton() else { return };
        self.writer.begin(&mut skeleton);
        let cue = if skeleton.is_visible_in_tree() { self.cue() } else { None };
        let Some(TimedCue { cue, world_time }) = cue else { return self.stop_showing() };
        if !self.found.as_ref().is_some_and(|found| found.rest.has_bones_of(&skeleton)) {
            self.found();
        }
        self.apply_controls();
        let (seconds, influence) = (self.clock.take_seconds(world_time), self.base().get_influence());
        let Some(Found { rig: Some(rig), shapes, .. }) = &mut self.found else { return };
        match self.writer.pose(&mut skeleton, rig, &cue, seconds) {
            Ok(model) => {
                let sight = rig.sight();
                let inside = |vector| to_vector3(model.regular().vector_inside(vector));
                self.posed_eyes_and_forward =
                    Some((inside(sight.eyes - model.position), inside(sight.forward)));
                self.has_posed = true;
                // The skeleton applies the influence to the bones, but it does not know of the shapes.
                shapes.show_face(rig, influence);
            }
            Err(refusal) => {
                let this = self.to_gd();
                self.pushed.push_once(&this, &format!("It leaves the animation alone while {refusal}"));
            }
        }
    }
}
