//! An acting node in the editor: its bone properties, its preview and its warnings.

use demeanor::acting::Role;
use demeanor::affect::Emotion;
use demeanor::names::Named;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use super::DemeanorActing3D;
use super::preview::Preview;
use super::search::{NO_BONE, bone_property};
use crate::convert::{self, named, strings};
use crate::editor::suggest;
use crate::nodes::in_editor;
use crate::rig::bones::bone_names;
use crate::world::defaults::config_stack_for;

const NO_SKELETON: &str =
    "Put it directly under a Skeleton3D. In an imported scene, turn on Editable Children.";
const TWO_GAZES: &str = "A DemeanorSkeletonModifier3D is active on the same skeleton. This node does all that it does, so remove it.";

impl DemeanorActing3D {
    /// The role whose bone a property such as `bones/head` chooses.
    pub(super) fn role_of_property(property: &StringName) -> Option<Role> {
        Role::from_name(property.to_string().strip_prefix("bones/")?).ok()
    }

    pub(super) fn bone_properties(&self) -> Vec<PropertyInfo> {
        let skeleton = self.skeleton().filter(|_| in_editor());
        let names =
            [vec![NO_BONE.into()], skeleton.map(|skeleton| bone_names(&skeleton)).unwrap_or_default()]
                .concat();
        let property = |&role: &Role| {
            let mut property = PropertyInfo::new_export::<GString>(&bone_property(role));
            suggest(&mut property, &names);
            if self.chosen_bones[role as usize].is_empty() {
                property.usage = PropertyUsageFlags::EDITOR;
            }
            property
        };
        [PropertyInfo::new_group("", "")].into_iter().chain(Role::ALL.iter().map(property)).collect()
    }

    pub(super) fn add_hints(property: &mut PropertyInfo) {
        if property.property_name == "preview_emotion" {
            suggest(property, &Emotion::ALL.iter().map(|emotion| emotion.name().into()).collect::<Vec<_>>());
        }
    }

    /// Starts the preview from the feeling's onset, or ends it if no emotion is chosen.
    pub(super) fn restart_preview(&mut self) {
        let emotion =
            named(&self.preview_emotion).ok().filter(|_| in_editor() && self.base().is_inside_tree());
        self.preview = emotion.and_then(|emotion| {
            let archetype = self.games_character().map(|character| character.get("archetype").to_string());
            let archetype = archetype.as_deref().and_then(convert::archetype);
            Preview::new(
                &config_stack_for(&self.to_gd().upcast()),
                archetype,
                emotion,
                self.preview_intensity,
            )
        });
        if in_editor() {
            self.forget_search();
        }
    }

    pub(super) fn warnings(&self) -> PackedStringArray {
        let Some(skeleton) = self.skeleton() else { return strings([NO_SKELETON]) };
        let is_modifier =
            |node: Gd<Node>| node.is_class("DemeanorSkeletonModifier3D") && node.get("active").booleanize();
        let has_modifier = skeleton.get_children().iter_shared().any(is_modifier);
        let warnings = self.search(&skeleton).warnings();
        strings(warnings.iter().map(String::as_str).chain(has_modifier.then_some(TWO_GAZES)))
    }
}
