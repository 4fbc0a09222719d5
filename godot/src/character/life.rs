//! A character joins a world, moves between worlds, and leaves.

use demeanor::world::Id;
use godot::prelude::*;

use super::DemeanorCharacter;
use crate::world::{Cue, Luggage, Role, is_2d, world_for};

const GROUP: &str = "demeanor_characters";

impl DemeanorCharacter {
    pub(super) fn enter(&mut self) {
        self.base_mut().add_to_group(GROUP);
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this) else { return };
        let former = self.get_world().filter(|_| self.luggage.is_none());
        if former.as_ref() != Some(&world) {
            if let (Some(mut former), Some(id)) = (former, self.actor) {
                self.luggage = Some(former.bind_mut().release(id));
            }
            let id = world.bind_mut().admit(&self.role(), self.luggage.take());
            let handle = match self.seat.take() {
                Some(handle) => world.bind_mut().adopt(id, handle),
                None => world.bind_mut().npc(id),
            };
            (self.actor, self.seat) = (Some(id), Some(handle));
        }
        if let Some(fault) = dimension_fault(is_2d(&this), world.bind().is_2d()) {
            self.report_once(fault.into());
        }
        self.forget_motion();
        if let (Some(id), Some(body)) = (self.actor, self.body(0.0)) {
            // The next step reports a body that is refused.
            let _ = world.bind_mut().quietly(|world, _| world.set_body(world.find_npc(id)?, &body));
        }
        self.forget_motion();
    }

    /// Out of the tree it has no body, and its feelings go on.
    pub(super) fn exit(&mut self) {
        if let Some(npc) = self.seat.as_ref().filter(|_| self.luggage.is_none()) {
            npc.bind().quietly(|world, npc| world.clear_body(npc));
        }
    }

    pub(super) fn leave(&mut self) {
        if let (Some(mut world), Some(id), None) = (self.get_world(), self.actor, &self.luggage) {
            world.bind_mut().dismiss(id, self.persistent);
        }
        self.seat = None;
    }

    /// A successor takes its id. Returns whether the NPC is to stay.
    pub fn forget_world(&mut self) -> bool {
        self.seat.iter_mut().for_each(|npc| npc.bind_mut().retire());
        self.persistent
    }

    /// Its world is being freed. If that was a default one, it joins the next.
    pub fn carry(&mut self, luggage: Luggage) {
        self.luggage = Some(luggage);
        if self.base().is_inside_tree() {
            self.enter();
        }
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

    /// What its world needs of it for a step. `now` is the world's time.
    pub fn cue(&mut self, now: f64) -> Option<Cue> {
        Some(Cue {
            character: self.to_gd(),
            id: self.actor?,
            body: self.body(now),
            ticks: self.auto_tick && self.base().can_process(),
            animates: self.animation_tree_id.is_some(),
        })
    }
}

pub(super) fn dimension_fault(body_is_2d: Option<bool>, world_is_2d: bool) -> Option<&'static str> {
    match (body_is_2d?, world_is_2d) {
        (true, false) => Some("Its body is 2D and its world is 3D. Set the world's space."),
        (false, true) => Some("Its body is 3D and its world is 2D. Set the world's space."),
        _ => None,
    }
}
