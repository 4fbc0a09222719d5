//! Creating, finding and destroying NPCs.

use rand_core::Rng;

use super::error::{Error, Result, Status};
use super::scene::{Channel, Source};
use super::storage::{Column, Npc, NpcHandle, Row};
use super::{Id, TreeHandle, TreeState, World};
use crate::affect::{Affect, MoodName};
use crate::cube::Label;
use crate::math::Real;

impl World {
    /// `id` may be 0, for an NPC that nobody needs to name. With no archetype it takes the default.
    pub fn create_npc(&mut self, id: Id, archetype: Option<&str>) -> Result<NpcHandle> {
        let archetype = self.find_archetype(archetype)?;
        self.check_new_id(id)?;
        if self.config.archetypes[archetype].tree.is_some() {
            self.signals.make_room(0, self.npcs.len())?;
        }
        self.make_room(archetype, 1)?;

        let kind = &self.config.archetypes[archetype];
        let (mut personality, reach) = (kind.personality, kind.personality_randomness);
        if reach > 0.0 {
            for (_, value) in personality.traits_mut() {
                *value = (*value - reach).at_least(-1.0).lerp((*value + reach).at_most(1.0), self.draw());
            }
        }
        let npc = self.enrol(archetype, Npc { id, affect: Affect::new(personality), ..Npc::default() });
        let phase = self.draw();
        self.rows.lane_mut(self.npcs.row(npc)).set(Column::Phase, phase);
        self.join_society(npc);
        if let Some(tree) = &self.config.archetypes[archetype].tree {
            self.begin_tree(npc, TreeHandle(self.trees.of(tree)), 0);
        }
        self.resume_missing_npc(npc);
        Ok(self.npcs.handle(npc))
    }

    /// Gives an NPC a slot and a row at rest. There must be room, and its id must be 0 or new.
    pub(super) fn enrol(&mut self, archetype: usize, record: Npc) -> usize {
        let (id, mood) = (record.id, record.affect.personality.default_mood());
        let npc = self.npcs.add(record);
        let row = self.rows.add(archetype, npc);
        self.npcs.set_row(npc, row);
        self.npcs.set_actor(npc, self.actors.find(id));
        self.notices.restore(npc, Label::Neutral, MoodName::of(mood), None);
        npc
    }

    pub fn destroy_npc(&mut self, handle: NpcHandle) -> Result {
        let npc = self.npcs.resolve(handle)?;
        self.end_tree(npc, TreeState::Aborted);
        self.attach(npc, Channel::Active, Source::NONE);
        self.attach(npc, Channel::Passive, Source::NONE);
        self.clear_body(handle)?;
        self.notices.check_mood_at(npc, None);
        self.leave_society(npc);
        self.rows.remove(self.npcs.row(npc), &mut self.npcs);
        self.npcs.remove(npc);
        Ok(())
    }

    /// Allocates now what `count` more NPCs of an archetype will need.
    pub fn reserve(&mut self, archetype: Option<&str>, count: usize) -> Result {
        self.make_room(self.find_archetype(archetype)?, count)
    }

    /// Allocates now what the full memories of `count` more NPCs of an archetype will need.
    pub fn reserve_memories(&mut self, archetype: Option<&str>, count: usize) -> Result {
        let params = self.config.archetypes[self.find_archetype(archetype)?].memory;
        self.npcs.reserve_extras(count, &params)
    }

    pub fn find_npc(&self, id: Id) -> Result<NpcHandle> {
        let npc =
            self.npcs.find(id).ok_or(Error::number(Status::UnknownId, "id", id, "belongs to no NPC"))?;
        Ok(self.npcs.handle(npc))
    }

    pub fn npc_count(&self) -> usize {
        self.npcs.len()
    }

    /// The NPCs that a step works on. The others are at rest.
    pub fn awake_count(&self) -> usize {
        self.rows.chunks.iter().map(|chunk| chunk.awake).sum()
    }

    pub fn npcs(&self) -> impl Iterator<Item = (NpcHandle, Id)> {
        self.npcs.indices().map(|npc| (self.npcs.handle(npc), self.npcs[npc].id))
    }

    pub fn npc_id(&self, npc: NpcHandle) -> Result<Id> {
        Ok(self.npcs[self.npcs.resolve(npc)?].id)
    }

    pub fn npc_archetype(&self, npc: NpcHandle) -> Result<&str> {
        Ok(self.config.archetypes.name(self.rows.archetype(self.npcs.row(self.npcs.resolve(npc)?))))
    }

    /// Has the NPC stepped from now on, until it is at rest again. Returns its row, which may have moved.
    #[inline]
    pub(super) fn wake(&mut self, npc: usize) -> Row {
        self.rows.wake(self.npcs.row(npc), &mut self.npcs)
    }

    /// The generator's next number, in 0..1.
    pub(super) fn draw(&mut self) -> f32 {
        self.draws += 1;
        (self.generator.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub(super) fn check_new_id(&self, id: Id) -> Result {
        if self.npcs.find(id).is_some() {
            return Err(Error::number(Status::DuplicateId, "id", id, "belongs to another NPC"));
        }
        Ok(())
    }

    fn find_archetype(&self, name: Option<&str>) -> Result<usize> {
        let found = name.map_or(Ok(0), |name| self.config.archetypes.find("archetype", name));
        found.map_err(|message| Error::new(Status::UnknownName, message))
    }

    pub(super) fn make_room(&mut self, archetype: usize, count: usize) -> Result {
        let extent = self.npcs.make_room(count)?;
        self.notices.make_room(extent)?;
        self.grow_grid(extent)?;
        self.contagion.make_room(extent * self.config.contagion.emotions.len())?;
        self.rows.make_room(archetype, count)
    }
}
