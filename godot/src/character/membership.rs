//! How a character joins a world, moves between worlds and leaves, and what its world asks of it.

use std::rc::Rc;

use demeanor::world::Status;
use godot::prelude::*;

use super::DemeanorCharacter;
use crate::nodes::{dimension_error, if_live, is_2d};
use crate::world::defaults::world_for;
use crate::world::member::{Character, FrameInput, NpcSpec, NpcTransfer};

const GROUP: &str = "demeanor_characters";

impl DemeanorCharacter {
    /// Joins the world that the node is now under, and brings its NPC along if it was in another.
    pub(super) fn join_world(&mut self) {
        self.base_mut().add_to_group(GROUP);
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this) else { return };
        let former = self.get_world().filter(|_| self.transfer.is_none());
        if former.as_ref() != Some(&world) {
            if let (Some(mut former), Some(id)) = (former, self.current_id) {
                self.transfer = Some(former.bind_mut().take_character(id));
            }
            let id =
                world.bind_mut().add_character(Rc::new(self.to_gd()), &self.npc_spec(), self.transfer.take());
            let handle = match self.handle.take() {
                Some(handle) => world.bind_mut().reuse_npc_object(id, handle),
                None => world.bind_mut().npc_object(id),
            };
            (self.current_id, self.handle) = (Some(id), Some(handle));
            self.original_id.get_or_insert(id);
        }
        if let Some(error) = dimension_error(is_2d(&this), world.bind().is_2d()) {
            self.report_once(error.into());
        }
        self.forget_motion();
        if let (Some(id), Some(body)) = (self.current_id, self.body(0.0)) {
            // If the body is refused, the next step reports that.
            let _ = world.bind_mut().call_silently(|world, _| world.set_body(world.find_npc(id)?, &body));
        }
        self.forget_motion();
    }

    /// Removes its NPC's body while the node is outside the tree. The NPC's feelings go on.
    pub(super) fn clear_body(&mut self) {
        if let Some(npc) = self.handle.as_ref().filter(|_| self.transfer.is_none()) {
            npc.bind().call_silently(|world, npc| world.clear_body(npc));
        }
    }

    /// Leaves its world for good, because the node is being freed.
    pub(super) fn leave_world(&mut self) {
        if let (Some(mut world), Some(id), None) = (self.get_world(), self.current_id, &self.transfer) {
            world.bind_mut().remove_character(id, self.persistent);
        }
        self.handle = None;
    }

    fn npc_spec(&self) -> NpcSpec {
        NpcSpec {
            node: self.to_gd().upcast(),
            id: self.original_id.or((self.id != 0).then_some(self.id.cast_unsigned())),
            archetype: self.archetype.to_string(),
            display_name: self.display_name.to_string(),
            personality: self.personality.as_ref().map(|personality| personality.bind().traits()),
        }
    }
}

impl Character for Gd<DemeanorCharacter> {
    fn node_id(&self) -> InstanceId {
        self.instance_id_unchecked()
    }

    fn npc_spec(&self) -> Option<NpcSpec> {
        Some(if_live(self)?.bind().npc_spec())
    }

    fn frame_input(&self, now: f64) -> Option<FrameInput> {
        let mut node = if_live(self).filter(|node| node.is_inside_tree())?;
        let mut character = node.bind_mut();
        Some(FrameInput {
            id: character.current_id?,
            ticks_tree: character.auto_tick && self.can_process(),
            has_animation_tree: character.animation_tree.is_set(),
            body: character.body(now),
        })
    }

    fn report_refused_body(&self, status: Status) {
        if let Some(mut node) = if_live(self) {
            let reason = status.message().to_string_lossy();
            node.bind_mut().report_once(format!(
                "it keeps its last position, as its transform or its movement is wrong: {reason}"
            ));
        }
    }

    fn animate(&self) {
        if let Some(node) = if_live(self) {
            DemeanorCharacter::set_animation_parameters(node);
        }
    }

    fn forget_motion(&self) {
        if let Some(mut node) = if_live(self) {
            node.bind_mut().forget_motion();
        }
    }

    fn give_up_npc(&self) -> bool {
        let Some(mut node) = if_live(self) else { return true };
        let mut character = node.bind_mut();
        character.handle.iter_mut().for_each(|npc| npc.bind_mut().detach());
        character.persistent
    }

    fn outlive_world(&self, transfer: NpcTransfer) {
        if let Some(mut node) = if_live(self) {
            node.bind_mut().transfer = Some(transfer);
            // A character that is still in the tree was in a default world, and joins the next one.
            if node.is_inside_tree() {
                node.bind_mut().join_world();
            }
        }
    }
}
