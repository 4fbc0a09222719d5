//! What a world does when it enters the tree, leaves it or is freed, and its warnings in the editor.

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};

use super::{DemeanorWorld, defaults, members_below};
use crate::convert::strings;
use crate::nodes::in_editor;

#[godot_api]
impl INode for DemeanorWorld {
    // A script on this node would override a virtual method, but not a notification.
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => {
                self.connect_frame_signals();
                if self.use_as_default {
                    defaults::set_default(&self.to_gd(), self.is_2d());
                }
            }
            NodeNotification::EXIT_TREE if !in_editor() => self.disconnect_frame_signals(),
            NodeNotification::PREDELETE if self.library.is_some() => {
                defaults::clear_default(&self.to_gd(), self.is_2d());
                self.release_surviving_members();
            }
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if self.is_2d() && property.property_name == "sight_mask" {
            property.hint_info.hint = PropertyHint::LAYERS_2D_PHYSICS;
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast::<Node>();
        let has_members = |node: &Gd<Node>| !members_below(node).is_empty();
        let misplaced = !self.use_as_default
            && !has_members(&this)
            && this.get_owner().is_some_and(|scene| has_members(&scene));
        let misplaced =
            misplaced.then_some("Characters use the nearest world above them. Move them under this node, or turn on use_as_default.");
        strings(self.parsed_config().err().as_deref().into_iter().chain(misplaced))
    }
}
