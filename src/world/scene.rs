//! Where things are: bodies, actors, and the sources of stimuli.

use super::actors::ActorSlot;
use super::error::Result;
use super::storage::{Column, Links, NpcHandle, Row};
use super::{Id, Population, World, check};
use crate::body::{ABSENT, Pose, is_present};
use crate::math::{Real, Vec3};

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

/// Whether a body's forward is far enough from vertical to give it a bearing.
#[inline(always)]
pub(super) fn is_upright<R: Real>(forward: Vec3<R>) -> R::Mask {
    (forward.x.abs() + forward.z.abs()).above(forward.y.abs() * 1e-5)
}

/// One of an NPC's two stimuli.
#[derive(Clone, Copy)]
pub(super) enum Channel {
    Active,
    Passive,
}

impl Channel {
    #[inline]
    fn link(self, links: &mut Links) -> &mut Option<ActorSlot> {
        match self {
            Self::Active => &mut links.active,
            Self::Passive => &mut links.passive,
        }
    }

    #[inline]
    fn column(self) -> Column {
        match self {
            Self::Active => Column::ActiveSource,
            Self::Passive => Column::PassiveSource,
        }
    }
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
        let level = if is_upright(forward) { Vec3 { y: 0.0, ..forward }.tamed() } else { None };
        let (Vec3 { x, z, .. }, movement) = (level.unwrap_or_default(), movement.tamed().unwrap_or_default());
        lane.set_pose(&Pose { position, forward_x: x, forward_z: z, movement }, level.is_some());
        self.population.move_own_actor(npc, position);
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
    #[inline]
    pub fn validate_source(&mut self, source: Source) -> Result<Source> {
        let position =
            source.position.map(|position| self.space.position("source.position", position)).transpose()?;
        if source.actor != 0 {
            self.actors.make_room()?;
        }
        Ok(Source { position, ..source })
    }

    /// Sets the source of one of the NPC's stimuli. The source must have been validated.
    #[inline]
    pub fn attach(&mut self, npc: usize, channel: Channel, source: Source) {
        let row = self.npcs.row(npc);
        let former = *channel.link(self.rows.links_mut(row));
        self.rows.lane_mut(row).set_vector(channel.column(), source.position.unwrap_or(ABSENT));
        match former {
            Some(slot) if self.actors[slot].id == source.actor => self.move_actor(slot, source.position),
            None if source.actor == 0 => {}
            _ => *channel.link(self.rows.links_mut(row)) = self.change_actor(former, source),
        }
    }

    /// Takes a follower from one actor and gives it to the source's, whose entry it returns.
    fn change_actor(&mut self, former: Option<ActorSlot>, source: Source) -> Option<ActorSlot> {
        let slot = (source.actor != 0).then(|| self.actor_slot(source.actor));
        if let Some(slot) = slot {
            self.actors[slot].followers += 1;
            self.move_actor(slot, source.position);
        }
        if let Some(former) = former {
            self.actors[former].followers -= 1;
            self.release(former);
        }
        slot
    }

    /// Moves a validated source's actor to the source's position, unless the actor is an NPC with a body.
    pub fn update_actor_position(&mut self, source: Source) {
        if source.position.is_some()
            && let Some(slot) = self.actors.find(source.actor)
        {
            self.move_actor(slot, source.position);
        }
    }

    #[inline]
    fn move_actor(&mut self, slot: ActorSlot, position: Option<Vec3>) {
        if let Some(position) = position.filter(|&position| position != self.actors[slot].position)
            && self.body_position(self.actors[slot].id).is_none()
        {
            self.actors[slot].position = position;
        }
    }

    /// Has the stimuli that name an NPC follow its body.
    #[inline(always)]
    pub fn move_own_actor(&mut self, npc: usize, position: Vec3) {
        if let Some(actor) = self.npcs.actor(npc) {
            self.actors[actor].position = position;
        }
    }

    /// The actor that is the source of a row's feeling, or 0.
    #[inline(always)]
    pub fn followed_actor(&self, row: Row) -> Id {
        self.rows.links(row).active.map_or(0, |actor| self.actors[actor].id)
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
