//! A character's warnings and suggestions in the editor.

use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::DemeanorCharacter;
use crate::convert::strings;
use crate::editor::{archetype_warning, never_store, suggest_archetypes};
use crate::nodes::{CHARACTER_CLASS, descendants_of_class, dimension_error, is_2d};
use crate::world::defaults::world_above;

impl DemeanorCharacter {
    pub(super) fn add_hints(&self, property: &mut PropertyInfo) {
        suggest_archetypes(&self.to_gd().upcast(), property);
        if self.current_id.is_some() && self.id == 0 {
            never_store("id", property);
        }
    }

    pub(super) fn warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast::<Node>();
        let has_place = |node: Gd<Node>| node.is_class("Node3D") || node.is_class("Node2D");
        let bodiless = !this.get_parent().is_some_and(has_place);
        let mismatch =
            world_above(&this).and_then(|world| dimension_error(is_2d(&this), world.bind().is_2d()));
        let fixed = [
            bodiless
                .then_some("Its parent is no Node3D or Node2D, so it has no position, gaze or direction."),
            self.head
                .get()
                .is_some_and(|head| !has_place(head))
                .then_some("Its head is no Node3D or Node2D."),
            mismatch,
        ];
        let found =
            archetype_warning(&this, &self.archetype).into_iter().chain(self.duplicate_id_warning(&this));
        let found: Vec<_> = found.chain(self.animation_errors()).collect();
        strings(fixed.into_iter().flatten().chain(found.iter().map(String::as_str)))
    }

    fn duplicate_id_warning(&self, this: &Gd<Node>) -> Option<String> {
        let scene =
            world_above(this).map(Gd::upcast).or_else(|| this.get_owner()).filter(|_| self.id != 0)?;
        let others = descendants_of_class(&scene, CHARACTER_CLASS);
        let shares_id = |other: &Gd<Node>| other != this && other.clone().cast::<Self>().bind().id == self.id;
        let duplicate =
            others.into_iter().find(|other| shares_id(other) && world_above(other) == world_above(this))?;
        Some(format!("{} has the same id. Give each its own, or 0.", scene.get_path_to(&duplicate)))
    }
}
