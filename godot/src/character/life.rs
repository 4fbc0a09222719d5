//! A character joins a world, moves between worlds, and leaves.

use demeanor::world::Id;
use godot::prelude::*;

use super::DemeanorCharacter;
use crate::world::{Luggage, Role, is_2d, world_for};

const GROUP: &str = "demeanor_characters";

impl DemeanorCharacter {
    pub(super) fn enter(&mut self) {
        self.base_mut().add_to_group(GROUP);
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this) else { return };
        let former = self.get_world();
        if former.as_ref() != Some(&world) {
            if let (Some(mut former), Some(id)) = (former, self.actor) {
                self.luggage = Some(former.bind_mut().release(id));
            }
            let id = world.bind_mut().admit(&self.role(), self.luggage.take());
            (self.actor, self.seat) = (Some(id), Some(world.bind().npc(id)));
        }
        if let Some(fault) = dimension_fault(is_2d(&this), world.bind().is_2d()) {
            self.report_once(fault.into());
        }
        self.forget_motion();
        self.place(0.0);
        self.forget_motion();
    }

    /// Out of the tree it has no body, and its feelings go on.
    pub(super) fn exit(&mut self) {
        if let Some(npc) = &self.seat {
            npc.bind().quietly(|world, npc| world.clear_body(npc));
        }
    }

    pub(super) fn leave(&mut self) {
        if let (Some(mut world), Some(id)) = (self.get_world(), self.actor) {
            world.bind_mut().dismiss(id, self.persistent);
        }
        self.seat = None;
    }

    /// A successor takes its id. Returns whether the NPC is to stay.
    pub fn forget_world(&mut self) -> bool {
        self.seat = None;
        self.persistent
    }

    /// Its world is being freed.
    pub fn carry(&mut self, luggage: Luggage) {
        (self.seat, self.luggage) = (None, Some(luggage));
    }

    pub fn lasting_id(&self) -> Option<Id> {
        self.actor.or((self.id != 0).then_some(self.id.cast_unsigned()))
    }

    pub fn role(&self) -> Role {
        Role {
            character: self.to_gd().upcast(),
            id: self.lasting_id(),
            archetype: self.archetype.to_string(),
            personality: self.personality.as_ref().map(|personality| personality.bind().traits()),
        }
    }

    pub fn tick_if_automatic(&self) {
        if let Some(npc) = self.seat.as_ref().filter(|_| self.auto_tick && self.base().can_process()) {
            npc.bind().tick_tree();
        }
    }
}

pub(super) fn dimension_fault(body_is_2d: Option<bool>, world_is_2d: bool) -> Option<&'static str> {
    match (body_is_2d?, world_is_2d) {
        (true, false) => Some("Its body is 2D and its world is 3D. Set the world's space."),
        (false, true) => Some("Its body is 3D and its world is 2D. Set the world's space."),
        _ => None,
    }
}
