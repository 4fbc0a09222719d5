//! The NPCs and the actors of a world: creating, finding and destroying them.

use super::actors::Actors;
use super::error::{Error, Result, Status};
use super::kernel::is_settled;
use super::scene::{Channel, Source};
use super::storage::{Block, Column, Lanes, Links, Npc, NpcHandle, Row, Rows, Slab, Spares, bytes};
use super::view::NpcsMut;
use super::{Crowd, Id, Space, TreeHandle, TreeState, World};
use crate::affect::{Affect, MoodName};
use crate::cube::Label;
use crate::math::Real;

/// Its methods name an NPC by its slot in the slab.
pub(super) struct Population {
    pub npcs: Slab,
    pub rows: Rows,
    /// By archetype. It is empty until something is reserved.
    pub spares: Vec<Spares>,
    pub actors: Actors,
    /// The axes and units in which the game gives positions.
    pub space: Space,
    /// The factor on every NPC's body outputs.
    pub expression_scale: f32,
}

impl Population {
    pub fn new(archetypes: usize, space: Space) -> Self {
        let (npcs, actors) = Default::default();
        Self { npcs, rows: Rows::new(archetypes), spares: Vec::new(), actors, space, expression_scale: 1.0 }
    }

    pub fn bytes(&self) -> usize {
        let spares = bytes(&self.spares) + self.spares.iter().map(Spares::bytes).sum::<usize>();
        self.npcs.bytes() + self.rows.bytes() + self.actors.bytes() + spares
    }

    /// The position of the NPC's archetype in the config.
    #[inline(always)]
    pub fn archetype(&self, npc: usize) -> usize {
        self.rows.archetype(self.npcs.row(npc))
    }

    #[inline(always)]
    pub fn lane(&self, npc: usize) -> Lanes<&Block> {
        self.rows.lane(self.npcs.row(npc))
    }

    #[inline(always)]
    pub fn lane_mut(&mut self, npc: usize) -> Lanes<&mut Block> {
        self.rows.lane_mut(self.npcs.row(npc))
    }

    #[inline]
    pub fn links(&self, npc: usize) -> Links {
        self.rows.links(self.npcs.row(npc))
    }

    /// Has the NPC stepped until it is at rest again. Returns its row, which may have moved.
    #[inline]
    pub fn wake(&mut self, npc: usize) -> Row {
        self.rows.wake(self.npcs.row(npc), &mut self.npcs)
    }

    /// Stops stepping a row if a step would not change it.
    pub fn rest_if_settled(&mut self, row: Row) {
        if self.is_settled(row) {
            self.rows.rest(row, &mut self.npcs);
        }
    }

    /// Whether a step would leave a row as it is.
    #[inline]
    pub fn is_settled(&mut self, row: Row) -> bool {
        // An NPC that watches an absent actor stays awake for that actor's return.
        self.rows.links(row).passive.is_none() && is_settled(&self.rows.lane_mut(row))
    }

    pub fn validate_new_id(&self, id: Id) -> Result {
        if self.npcs.find(id).is_some() {
            return Err(Error::number(Status::DuplicateId, "id", id, "belongs to another NPC"));
        }
        Ok(())
    }
}

impl NpcsMut<'_> {
    /// Allocates in every part what `count` more NPCs of an archetype will need, beside what is reserved for others.
    pub fn make_room(&mut self, crowd: &mut Crowd, archetype: usize, count: usize) -> Result {
        let extent = self.population.npcs.make_room(self.population.rows.promised_with(archetype, count))?;
        self.events.changes.make_room(extent)?;
        crowd.grid.make_room(extent, self.population)?;
        crowd.contagion.make_room(extent * self.definitions.config.contagion.emotions.len())?;
        self.population.rows.make_room(archetype, count)
    }

    /// Gives an NPC a slot and a row at rest, and returns the slot. There must be room, and the NPC's id
    /// must be 0 or new.
    pub fn add(&mut self, archetype: usize, record: Npc) -> usize {
        let (id, mood) = (record.id, record.affect.personality.default_mood());
        let Population { npcs, rows, actors, .. } = self.population;
        let npc = npcs.add(record);
        npcs.set_row(npc, rows.add(archetype, npc));
        npcs.set_actor(npc, actors.find(id));
        self.events.changes.restore(npc, Label::Neutral, MoodName::of(mood), None);
        npc
    }
}

impl World {
    /// `id` may be 0, for an NPC that nobody needs to name. With no archetype it takes the default.
    pub fn create_npc(&mut self, id: Id, archetype: Option<&str>) -> Result<NpcHandle> {
        let number = self.definitions.find_archetype(archetype)?;
        self.population.validate_new_id(id)?;
        if self.config().archetypes[number].tree.is_some() {
            self.events.trees.make_room(0, self.population.npcs.len())?;
        }
        super::reservations::make_room(self, number, 1)?;

        let npcs = &mut self.borrow_parts().0;
        let archetype = &npcs.definitions.config.archetypes[number];
        let (mut personality, reach) = (archetype.personality, archetype.personality_randomness);
        if reach > 0.0 {
            for (_, value) in personality.traits_mut() {
                *value =
                    (*value - reach).at_least(-1.0).lerp((*value + reach).at_most(1.0), npcs.random.draw());
            }
        }
        let index = npcs.add(number, Npc { id, affect: Affect::new(personality), ..Npc::default() });
        self.society.join(index, &mut self.population, &mut self.definitions);

        let mut npc = self.borrow_parts().0.into_npc(index);
        let phase = npc.random.draw();
        npc.lane().set(Column::Phase, phase);
        if let Some(tree) = &npc.archetype.tree {
            npc.begin_tree(TreeHandle(npc.definitions.trees.of(tree)), 0);
        }
        npc.resume_reports_of_id();
        Ok(self.population.npcs.handle(index))
    }

    pub fn destroy_npc(&mut self, handle: NpcHandle) -> Result {
        let mut npc = self.npc_mut(handle)?;
        npc.end_tree(TreeState::Aborted);
        let index = npc.index;
        self.population.attach(index, Channel::Active, Source::NONE);
        self.population.attach(index, Channel::Passive, Source::NONE);
        self.clear_body(handle)?;
        self.events.changes.check_mood_at(index, None);
        let Population { npcs, rows, .. } = &mut self.population;
        self.society.leave(index, &npcs[index], &mut self.definitions);
        rows.remove(npcs.row(index), npcs);
        npcs.remove(index);
        // With no memory to pack the slots, they wait for the next NPC to go.
        super::packing::pack_slots_if_sparse(self).ok();
        Ok(())
    }

    pub fn find_npc(&self, id: Id) -> Result<NpcHandle> {
        let npcs = &self.population.npcs;
        Ok(npcs.handle(npcs.find(id).ok_or(Error::number(
            Status::UnknownId,
            "id",
            id,
            "belongs to no NPC",
        ))?))
    }

    pub fn npc_count(&self) -> usize {
        self.population.npcs.len()
    }

    /// How many NPCs a step works on. The others are at rest.
    pub fn awake_count(&self) -> usize {
        self.population.rows.chunks.iter().map(|chunk| chunk.awake).sum()
    }

    pub fn npcs(&self) -> impl Iterator<Item = (NpcHandle, Id)> {
        let npcs = &self.population.npcs;
        npcs.indices().map(|npc| (npcs.handle(npc), npcs[npc].id))
    }

    pub fn npc_id(&self, npc: NpcHandle) -> Result<Id> {
        Ok(self.npc(npc)?.record().id)
    }

    pub fn npc_archetype(&self, npc: NpcHandle) -> Result<&str> {
        Ok(self.config().archetypes.name(self.population.archetype(self.population.npcs.resolve(npc)?)))
    }
}
