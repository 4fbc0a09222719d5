//! How a crowd joins a world, moves between worlds and leaves, and what its world asks of it.

use std::rc::Rc;

use demeanor::world::TreeState;
use godot::prelude::*;

use super::DemeanorCrowd;
use crate::convert::{self, invalid_argument};
use crate::nodes::{describe, if_live};
use crate::world::defaults::world_for;
use crate::world::member::Crowd;
use crate::world::registry::path_id;

impl DemeanorCrowd {
    /// Joins the world that the node is now under, and brings its members along if it was in another.
    pub(super) fn join_world(&mut self) {
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this).filter(|world| Some(world) != self.get_world().as_ref())
        else {
            return;
        };
        self.leave_world_with_members();
        let fixed = self.original_first_id.or((self.first_id != 0).then_some(self.first_id.cast_unsigned()));
        let (first, former_owner) =
            world.bind().choose_crowd_id(fixed.unwrap_or_else(|| path_id(&this)), fixed.is_some());
        if let Some(Ok(mut former_owner)) = former_owner.map(Gd::try_cast::<Self>) {
            former_owner.bind_mut().leave_world();
        }
        let mut saves = std::mem::take(&mut self.transfer);
        saves.truncate(self.size as usize);
        let first = world.bind_mut().load_crowd(&this, first, &saves);
        self.world_and_first_id = Some((world.instance_id(), first));
        self.original_first_id.get_or_insert(first);
        self.resize();
    }

    /// Saves its members for the next world, and leaves the present one if it has one.
    fn leave_world_with_members(&mut self) {
        if self.get_world().is_some() && !self.members.is_empty() {
            self.transfer = self.read("leaving a world", |world, npc| world.save_npc(npc));
        }
        self.leave_world();
    }

    /// Removes its members' bodies while the node is outside the tree.
    pub(super) fn clear_bodies(&mut self) {
        if self.get_world().is_some() {
            self.for_each("leaving the tree", self.members.iter().copied().map(Ok), |world, _, npc| {
                world.clear_body(npc)
            });
        }
    }

    /// Destroys its members, and unregisters from its world.
    pub(super) fn leave_world(&mut self) {
        if let Some(mut world) = self.get_world() {
            let _ = world.bind_mut().call_silently(|world, registry| {
                registry.remove_crowd(self.base().instance_id());
                self.members.iter().try_for_each(|&npc| world.destroy_npc(npc))
            });
        }
        self.members.clear();
    }

    /// Finds, creates or destroys members until it has `size`. It stops short at an id that another node owns.
    pub(super) fn resize(&mut self) {
        let (Some(mut world), Some((_, first))) = (self.get_world(), self.world_and_first_id) else { return };
        let (mut members, size, this) =
            (std::mem::take(&mut self.members), self.size as usize, self.base().instance_id());
        let name = self.archetype.to_string();
        let archetype = self.call("archetype", |world, _| world.reserve(convert::archetype(&name), 0));
        let archetype = archetype.and(convert::archetype(&name));
        self.call("size", |world, registry| {
            members.drain(size.min(members.len())..).try_for_each(|npc| world.destroy_npc(npc))?;
            members.try_reserve(size - members.len())?;
            for id in (first..).take(size).skip(members.len()) {
                if let Some(owner) = registry.owner(id).filter(|owner| owner.instance_id() != this) {
                    return Err(invalid_argument(format!(
                        "id {id} belongs to {}; choose another first_id",
                        describe(&owner)
                    )));
                }
                members.push(world.find_npc(id).or_else(|_| world.create_npc(id, archetype))?);
            }
            Ok(())
        });
        (self.size, self.members) = (members.len() as i64, members);
        self.placements.resize(self.members.len(), (Vector3::ZERO, Vector3::ZERO));
        world.bind_mut().registry.set_crowd(Rc::new(self.to_gd()), self.ids());
    }

    /// Ticks every member's tree. Returns whether any may still be running.
    pub(super) fn tick_members(&self) -> bool {
        let mut any_running = false;
        self.for_each("tick_trees", self.members.iter().copied().map(Ok), |world, _, npc| {
            let state = world.tick(npc);
            any_running |= matches!(state, Ok(TreeState::Running) | Err(_));
            state.map(drop)
        });
        any_running
    }
}

impl Crowd for Gd<DemeanorCrowd> {
    fn node_id(&self) -> InstanceId {
        self.instance_id_unchecked()
    }

    fn tick_automatically(&self) -> bool {
        let active = if_live(self).filter(|node| node.is_inside_tree() && node.can_process());
        active.filter(|node| node.bind().auto_tick).is_none_or(|node| node.bind().tick_members())
    }

    fn find_members(&self) {
        if let Some(mut node) = if_live(self) {
            let mut crowd = node.bind_mut();
            crowd.members.clear();
            crowd.resize();
        }
    }

    fn outlive_world(&self) {
        if let Some(mut node) = if_live(self) {
            node.bind_mut().leave_world_with_members();
            // A crowd that is still in the tree was in a default world, and joins the next one.
            if node.is_inside_tree() {
                node.bind_mut().join_world();
            }
        }
    }
}
