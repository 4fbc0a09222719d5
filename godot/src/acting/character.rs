//! How an acting node finds its character, or makes one, and what it tells that character.

use demeanor::acting::Role;
use godot::classes::Skeleton3D;
use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::DemeanorActing3D;
use crate::character::DemeanorCharacter;
use crate::character::rig::{CharacterRig, EyesAndForward};
use crate::convert::to_vector3;
use crate::nodes::{let_stand_for, self_and_ancestors};
use crate::rig::bones::drawn_transform;

/// The body of a skeleton that has no character: the physics body above it, or else the root of its scene.
fn body_above(skeleton: &Gd<Skeleton3D>) -> Gd<Node3D> {
    let is_body = |node: &Gd<Node>| node.is_class("CharacterBody3D") || node.is_class("RigidBody3D");
    let physical = self_and_ancestors(&skeleton.clone().upcast()).find(is_body);
    let mut candidates = [physical, skeleton.get_owner(), skeleton.get_parent()].into_iter().flatten();
    candidates.find_map(|node| node.try_cast().ok()).unwrap_or_else(|| skeleton.clone().upcast())
}

impl DemeanorActing3D {
    /// The character that the game set, or else the one above this node.
    pub(super) fn games_character(&self) -> Option<Gd<DemeanorCharacter>> {
        self.character.get().or_else(|| DemeanorCharacter::find_above(&self.base()))
    }

    /// The node whose y axis is the character's up.
    pub(super) fn body(&self, skeleton: &Gd<Skeleton3D>) -> Gd<Node3D> {
        let parent =
            self.games_character().and_then(|character| character.get_parent()?.try_cast::<Node3D>().ok());
        parent.filter(|parent| parent.is_inside_tree()).unwrap_or_else(|| body_above(skeleton))
    }

    /// Links it to the game's character, or else to one of its own, which it makes if need be.
    pub(super) fn link_character(&mut self) {
        let own = self.own_character.get();
        let mut character = match self.games_character().filter(|games| Some(games) != own.as_ref()) {
            Some(character) => {
                own.into_iter().for_each(|mut own| own.queue_free());
                character
            }
            None => self.adopt(own),
        };
        self.character.show(Some(&character));
        if self.link.get().as_ref() != Some(&character) {
            character.bind_mut().attach_rig::<Self>(self.base().instance_id());
            self.link.set(Some(&character));
        }
    }

    /// Lets the body stand for its own character, so that the game can name that body as a source.
    fn adopt(&mut self, own: Option<Gd<DemeanorCharacter>>) -> Gd<DemeanorCharacter> {
        let character = own.filter(|own| !own.is_queued_for_deletion()).unwrap_or_else(|| {
            // The body takes no child while its scene enters the tree, so the character is this node's child.
            let mut character = DemeanorCharacter::new_alloc();
            character.set_name("Character");
            self.base_mut().add_child_ex(&character).internal(InternalMode::BACK).done();
            character
        });
        self.own_character.set(Some(&character));
        let body = self.base().get_skeleton().map(|skeleton| body_above(&skeleton).upcast::<Node>());
        for mut node in self_and_ancestors(&self.to_gd().upcast()) {
            let_stand_for(&mut node, &character.clone().upcast());
            if body.as_ref().is_none_or(|body| *body == node) {
                break;
            }
        }
        character
    }
}

impl CharacterRig for DemeanorActing3D {
    fn eyes_and_forward(&self, character: InstanceId) -> Option<EyesAndForward> {
        let skeleton = self.skeleton().filter(|_| self.link.is_to(character))?;
        let found = self.found.as_ref().filter(|found| found.rest.has_bones_of(&skeleton))?.skeleton()?;
        let head = found.roles[Role::Head]?;
        let (eyes, forward) = self.posed_eyes_and_forward.unwrap_or_else(|| {
            (skeleton.get_bone_global_pose(head as i32).origin, to_vector3(found.forward))
        });
        let transform = drawn_transform(&skeleton);
        Some(EyesAndForward { eyes: transform * eyes, forward: transform.basis * forward })
    }
}
