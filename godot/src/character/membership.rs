//! How a character joins a world, moves between worlds and leaves, and what its world asks of it.

use std::rc::Rc;

use demeanor::world::{Id, Status};
use godot::prelude::*;

use super::DemeanorCharacter;
use super::tracker::BodyTracker;
use crate::nodes::{dimension_error, if_live, is_2d};
use crate::world::defaults::world_for;
use crate::world::member::{Character, FrameInput, NpcSpec, NpcTransfer};

const GROUP: &str = "demeanor_characters";

/// A character as its world holds it.
struct Member {
    node: Gd<DemeanorCharacter>,
    tracker: Rc<BodyTracker>,
}

impl DemeanorCharacter {
    pub(super) fn join_tree(&mut self) {
        self.tracker.set_parent(self.base().get_parent());
        self.update_tracker();
        self.join_world();
    }

    /// Joins the world that the node is now under, and brings its NPC along if it was in another.
    fn join_world(&mut self) {
        self.base_mut().add_to_group(GROUP);
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this) else { return };
        let former = self.get_world().filter(|_| self.transfer.is_none());
        if former.as_ref() != Some(&world) {
            if let (Some(mut former), Some(id)) = (former, self.current_id) {
                self.transfer = Some(former.bind_mut().take_character(id));
            }
            let member = Rc::new(Member { node: self.to_gd(), tracker: self.tracker.clone() });
            let id = world.bind_mut().add_character(member, &self.npc_spec(), self.transfer.take());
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
        let (tracker, id) = (self.tracker.clone(), self.current_id);
        // Reading a skeleton that has changed makes it emit signals, whose handlers may call this character.
        let reentrant = self.base_mut();
        tracker.forget_motion();
        if let (Some(id), Some(body)) = (id, tracker.body(reentrant.instance_id(), 0.0)) {
            // If the body is refused, the next step reports that.
            let _ = world.bind_mut().call_silently(|world, _| world.set_body(world.find_npc(id)?, &body));
        }
        tracker.forget_motion();
    }

    /// Removes its NPC's body while the node is outside the tree. The NPC's feelings go on.
    pub(super) fn leave_tree(&mut self) {
        self.tracker.set_parent(None);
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

impl Character for Member {
    fn node_id(&self) -> InstanceId {
        self.node.instance_id_unchecked()
    }

    fn npc_spec(&self) -> Option<NpcSpec> {
        Some(if_live(&self.node)?.bind().npc_spec())
    }

    fn frame_input(&self, id: Id, now: f64) -> Option<FrameInput> {
        let settings = self.tracker.is_in_tree().then(|| self.tracker.settings.get())?;
        Some(FrameInput {
            id,
            auto_tick: settings.auto_tick,
            has_animation_tree: settings.has_animation_tree,
            body: self.tracker.body(self.node_id(), now),
        })
    }

    fn can_process(&self) -> bool {
        self.tracker.is_in_tree() && self.node.can_process()
    }

    fn report_refused_body(&self, status: Status) {
        if let Some(mut node) = if_live(&self.node) {
            let reason = status.message().to_string_lossy();
            node.bind_mut().report_once(format!(
                "it keeps its last position, as its transform or its movement is wrong: {reason}"
            ));
        }
    }

    fn animate(&self) {
        if let Some(node) = if_live(&self.node) {
            DemeanorCharacter::set_animation_parameters(node);
        }
    }

    fn forget_motion(&self) {
        self.tracker.forget_motion();
    }

    fn give_up_npc(&self) -> bool {
        let Some(mut node) = if_live(&self.node) else { return true };
        let mut character = node.bind_mut();
        character.handle.iter_mut().for_each(|npc| npc.bind_mut().detach());
        character.persistent
    }

    fn outlive_world(&self, transfer: NpcTransfer) {
        if let Some(mut node) = if_live(&self.node) {
            node.bind_mut().transfer = Some(transfer);
            // A character that is still in the tree was in a default world, and joins the next one.
            if node.is_inside_tree() {
                node.bind_mut().join_world();
            }
        }
    }
}
