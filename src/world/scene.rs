//! Where things are: bodies, actors, and the sources of stimuli.

use super::actors::ActorSlot;
use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::{Id, Population, World, check};
use crate::body::{ABSENT, is_present};
use crate::math::Vec3;

/// Shifts of the origin keep positions within this many metres, far short of `ABSENT`.
const FURTHEST_METERS: f32 = 1e13;

/// Who or what caused something, and where. Either may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Source {
    pub actor: Id,
    pub position: Option<Vec3>,
}

impl Source {
    pub const NONE: Self = Self { actor: 0, position: None };

    pub fn actor(actor: Id) -> Self {
        Self { actor, position: None }
    }

    pub fn at(position: Vec3) -> Self {
        Self { actor: 0, position: Some(position) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The position of the head.
    pub position: Vec3,
    /// The way that the body faces. A zero or vertical vector keeps the previous one.
    pub forward: Vec3,
    /// The way that the body moves. Its length is ignored.
    pub movement: Vec3,
}

/// One of an NPC's two stimuli.
#[derive(Clone, Copy)]
pub(super) enum Channel {
    Active,
    Passive,
}

impl World {
    #[inline(always)]
    pub fn set_body(&mut self, npc: NpcHandle, body: &Body) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        let position = self.population.space.position("body.position", body.position)?;
        let forward = self.population.space.heading("body.forward", body.forward)?;
        let movement = self.population.space.heading("body.movement", body.movement)?;

        let mut lane = self.population.lane_mut(npc);
        self.crowd.grid.follow(npc, lane.vector(Column::Position), position);
        lane.set_vector(Column::Position, position);
        lane.set_vector(Column::Movement, movement.tamed().unwrap_or(Vec3::ZERO));
        let upright = forward.x.abs() + forward.z.abs() > forward.y.abs() * 1e-5;
        if upright && let Some(level) = (Vec3 { y: 0.0, ..forward }).tamed() {
            lane.set(Column::ForwardX, level.x);
            lane.set(Column::ForwardZ, level.z);
        }
        if let Some(actor) = self.population.npcs.actor(npc) {
            self.population.actors[actor].position = position;
        }
        Ok(())
    }

    /// Takes the NPC out of the scene. Its feelings go on.
    pub fn clear_body(&mut self, npc: NpcHandle) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        self.crowd.grid.follow(npc, self.population.position(npc), ABSENT);
        self.population.lane_mut(npc).set_vector(Column::Position, ABSENT);
        if let Some(actor) = self.population.npcs.actor(npc) {
            self.population.place(actor, None);
        }
        Ok(())
    }

    /// Moves the stimuli that name an actor. With no position, the actor is absent.
    pub fn set_actor(&mut self, actor: Source) -> Result {
        check::somebody("actor", actor.actor)?;
        let Source { actor, position } = self.population.validate_source(actor)?;
        let slot = self.population.actor_slot(actor);
        self.population.place(slot, position);
        Ok(())
    }

    /// The actors that a stimulus follows or the game has placed, in no set order.
    pub fn actor_ids(&self) -> impl Iterator<Item = Id> {
        self.population.actors.iter().map(|actor| actor.id)
    }

    /// Adds `translation` to every position that the world holds.
    pub fn shift_origin(&mut self, translation: Vec3) -> Result {
        let translation = self.population.space.position("translation", translation)?;
        let shifted = |position: Vec3| {
            let moved = (position + translation).within(-FURTHEST_METERS, FURTHEST_METERS);
            Vec3::select(is_present(position), moved, position)
        };
        self.population.actors.positions_mut().for_each(|position| *position = shifted(*position));
        for chunk in &mut self.population.rows.chunks {
            for place in 0..chunk.len {
                let mut lane = chunk.lane_mut(place);
                for column in [Column::Position, Column::ActiveSource, Column::PassiveSource] {
                    lane.set_vector(column, shifted(lane.vector(column)));
                }
            }
        }
        self.crowd.contagion.shift(shifted);
        self.crowd.sensing.lines.shift(shifted);
        self.crowd.grid.rebuild(&self.population);
        Ok(())
    }

    /// Sets the passive stimulus, which lasts until it is replaced.
    pub fn perceive(&mut self, npc: NpcHandle, mood: f32, magnitude: f32, source: Source) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        let (mood, magnitude) = (check::signed("mood", mood)?, check::unit("magnitude", magnitude)?);
        let source = self.population.validate_source(source)?;

        if self.definitions.reach.has_senses() {
            self.borrow_parts().0.into_npc(npc).give_up_glance();
        }
        // An NPC that is at rest perceives nothing already.
        let nothing = magnitude == 0.0 && source == Source::NONE;
        let row = if nothing { self.population.npcs.row(npc) } else { self.population.wake(npc) };
        let mut lane = self.population.rows.lane_mut(row);
        lane.set(Column::PassiveMood, if nothing { 0.0 } else { mood });
        lane.set(Column::PassiveMagnitude, magnitude);
        self.population.attach(npc, Channel::Passive, source);
        Ok(())
    }
}

impl Population {
    /// Checks a game's source, converts it to our space, and makes room for it so that `attach` cannot fail.
    pub fn validate_source(&mut self, source: Source) -> Result<Source> {
        let position =
            source.position.map(|position| self.space.position("source.position", position)).transpose()?;
        if source.actor != 0 {
            self.actors.make_room()?;
        }
        Ok(Source { position, ..source })
    }

    /// Sets the source of one of the NPC's stimuli. The source must have been validated.
    pub fn attach(&mut self, npc: usize, channel: Channel, source: Source) {
        let slot = (source.actor != 0).then(|| self.actor_slot(source.actor));
        if let Some(slot) = slot {
            self.actors[slot].followers += 1;
            self.update_actor_position(source);
        }
        let row = self.npcs.row(npc);
        let links = self.rows.links_mut(row);
        let (link, column) = match channel {
            Channel::Active => (&mut links.active, Column::ActiveSource),
            Channel::Passive => (&mut links.passive, Column::PassiveSource),
        };
        let former = std::mem::replace(link, slot);
        self.rows.lane_mut(row).set_vector(column, source.position.unwrap_or(ABSENT));
        if let Some(former) = former {
            self.actors[former].followers -= 1;
            self.release(former);
        }
    }

    /// Moves a validated source's actor to the source's position, unless the actor is an NPC with a body.
    pub fn update_actor_position(&mut self, source: Source) {
        if let Some(position) = source.position
            && let Some(slot) = self.actors.find(source.actor)
            && self.body_position(source.actor).is_none()
        {
            self.actors[slot].position = position;
        }
    }

    /// Sets or clears the position that the game has given an actor.
    pub fn place(&mut self, slot: ActorSlot, position: Option<Vec3>) {
        self.actors[slot].position = position.unwrap_or(ABSENT);
        self.actors[slot].placed = position.is_some();
        self.release(slot);
    }

    /// The position of the NPC's head, or `ABSENT`.
    #[inline]
    pub fn position(&self, npc: usize) -> Vec3 {
        self.lane(npc).vector(Column::Position)
    }

    /// Whether the world knows where an actor is.
    pub fn is_placed(&self, id: Id) -> bool {
        self.position_of(id).is_some()
    }

    /// Where an actor is, if the world knows.
    pub fn position_of(&self, id: Id) -> Option<Vec3> {
        let known =
            |slot: ActorSlot| Some(self.actors[slot].position).filter(|&position| is_present(position));
        self.actors.find(id).map_or_else(|| self.body_position(id), known)
    }

    pub fn body_position(&self, id: Id) -> Option<Vec3> {
        let position = self.position(self.npcs.find(id)?);
        is_present(position).then_some(position)
    }

    /// The actor's entry, which is added if there is none.
    fn actor_slot(&mut self, id: Id) -> ActorSlot {
        self.actors.find(id).unwrap_or_else(|| {
            let slot = self.actors.add(id, self.body_position(id).unwrap_or(ABSENT));
            if let Some(npc) = self.npcs.find(id) {
                self.npcs.set_actor(npc, Some(slot));
            }
            slot
        })
    }

    /// Removes an actor's entry if nothing needs it any more.
    fn release(&mut self, slot: ActorSlot) {
        if let Some(npc) = self.actors.remove_if_unused(slot).and_then(|id| self.npcs.find(id)) {
            self.npcs.set_actor(npc, None);
        }
    }
}
