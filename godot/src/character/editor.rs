//! A character's warnings and suggestions in the editor.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};

use super::DemeanorCharacter;
use super::life::dimension_fault;
use crate::convert::{in_editor, strings};
use crate::world::{is_2d, world_above};

/// Offers names in a list, and still takes any other.
pub fn suggest(property: &mut PropertyInfo, names: &[String]) {
    property.hint_info = PropertyHintInfo {
        hint: PropertyHint::ENUM_SUGGESTION,
        hint_string: names.join(",").as_str().into(),
    };
}

/// Keeps an id that was made from a path out of a duplicate or a packed scene, which needs its own.
pub fn never_store(name: &str, property: &mut PropertyInfo) {
    if property.property_name == name {
        property.usage = PropertyUsageFlags::EDITOR;
    }
}

pub fn suggest_archetypes(node: &Gd<Node>, property: &mut PropertyInfo) {
    if property.property_name == "archetype"
        && in_editor()
        && let Some(Ok(config)) = world_above(node).map(|world| world.bind().parsed_config())
    {
        suggest(property, &config.archetypes.names().map(Into::into).collect::<Vec<_>>());
    }
}

/// A scene with no world of its own may be placed under any, so its archetype cannot be checked.
pub fn archetype_warning(node: &Gd<Node>, archetype: &StringName) -> Option<String> {
    let config = world_above(node).filter(|_| !archetype.is_empty())?.bind().parsed_config().ok()?;
    config.archetypes.find("archetype", &archetype.to_string()).err()
}

impl DemeanorCharacter {
    pub(super) fn add_hints(&self, property: &mut PropertyInfo) {
        suggest_archetypes(&self.to_gd().upcast(), property);
        if self.actor.is_some() && self.id == 0 {
            never_store("id", property);
        }
    }

    pub(super) fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast::<Node>();
        let has_place = |node: Gd<Node>| node.is_class("Node3D") || node.is_class("Node2D");
        let bodiless = !this.get_parent().is_some_and(has_place);
        let mismatch =
            world_above(&this).and_then(|world| dimension_fault(is_2d(&this), world.bind().is_2d()));
        let fixed = [
            bodiless
                .then_some("Its parent is no Node3D or Node2D, so it has no position, gaze or direction."),
            self.get_head()
                .is_some_and(|head| !has_place(head))
                .then_some("Its head is no Node3D or Node2D."),
            mismatch,
        ];
        let found = archetype_warning(&this, &self.archetype).into_iter().chain(self.twin_warning(&this));
        let found: Vec<_> = found.chain(self.animation_faults()).collect();
        strings(fixed.into_iter().flatten().chain(found.iter().map(String::as_str)))
    }

    fn twin_warning(&self, this: &Gd<Node>) -> Option<String> {
        let scene =
            world_above(this).map(Gd::upcast).or_else(|| this.get_owner()).filter(|_| self.id != 0)?;
        let others = scene.find_children_ex("*").type_("DemeanorCharacter").owned(false).done();
        let shares_id = |other: &Gd<Node>| other != this && other.clone().cast::<Self>().bind().id == self.id;
        let twin =
            others.iter_shared().find(|other| shares_id(other) && world_above(other) == world_above(this))?;
        Some(format!("{} has the same id. Give each its own, or 0.", scene.get_path_to(&twin)))
    }
}
