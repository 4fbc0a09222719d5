//! Views that borrow the parts of a world which one NPC's operations need.
//!
//! Each file that deals with a subject adds its own methods to [`NpcRef`] and [`NpcMut`].

use super::storage::{Block, Extras, Lanes, Npc};
use super::{
    Clock, Crowd, Definitions, Events, NpcHandle, Population, Random, Result, Scratch, Society, World,
};
use crate::config::Archetype;

/// One NPC, to read.
#[derive(Clone, Copy)]
pub(super) struct NpcRef<'a> {
    /// The NPC's slot in the slab.
    pub index: usize,
    pub archetype: &'a Archetype,
    pub definitions: &'a Definitions,
    pub clock: &'a Clock,
    pub population: &'a Population,
    pub society: &'a Society,
}

/// One NPC, to change.
pub(super) struct NpcMut<'a> {
    /// The NPC's slot in the slab.
    pub index: usize,
    pub archetype: &'a Archetype,
    pub definitions: &'a Definitions,
    pub clock: &'a Clock,
    pub random: &'a mut Random,
    pub population: &'a mut Population,
    pub society: &'a mut Society,
    pub events: &'a mut Events,
    /// Whether the event under way has taken the lead of its feeling.
    pub event_leads: bool,
}

/// All NPCs, for an operation that changes one after another.
pub(super) struct NpcsMut<'a> {
    pub definitions: &'a Definitions,
    pub clock: &'a mut Clock,
    pub random: &'a mut Random,
    pub population: &'a mut Population,
    pub society: &'a mut Society,
    pub events: &'a mut Events,
}

impl<'a> NpcRef<'a> {
    /// The NPC in a slot that is in use.
    #[inline(always)]
    pub fn of(world: &'a World, index: usize) -> Self {
        let World { definitions, clock, population, society, .. } = world;
        let archetype = &definitions.config.archetypes[population.archetype(index)];
        Self { index, archetype, definitions, clock, population, society }
    }

    /// The state that only events change.
    #[inline(always)]
    pub fn record(&self) -> &'a Npc {
        &self.population.npcs[self.index]
    }

    /// The state that the step changes.
    #[inline(always)]
    pub fn lane(&self) -> Lanes<&'a Block> {
        self.population.lane(self.index)
    }

    #[inline]
    pub fn extras(&self) -> Option<&'a Extras> {
        self.record().extras.as_deref()
    }
}

impl NpcMut<'_> {
    #[inline(always)]
    pub fn view(&self) -> NpcRef<'_> {
        let Self { index, archetype, definitions, clock, .. } = *self;
        NpcRef { index, archetype, definitions, clock, population: self.population, society: self.society }
    }

    #[inline(always)]
    pub fn record(&mut self) -> &mut Npc {
        &mut self.population.npcs[self.index]
    }

    #[inline(always)]
    pub fn lane(&mut self) -> Lanes<&mut Block> {
        self.population.lane_mut(self.index)
    }

    /// The NPC's extras, which it is given if it has none.
    pub fn extras(&mut self) -> &mut Extras {
        self.population.extras_mut(self.index)
    }

    /// Has the NPC stepped until it is at rest again, and returns its lane.
    #[inline]
    pub fn wake(&mut self) -> Lanes<&mut Block> {
        let row = self.population.wake(self.index);
        self.population.rows.lane_mut(row)
    }
}

impl<'a> NpcsMut<'a> {
    #[inline(always)]
    pub fn view(&self, index: usize) -> NpcRef<'_> {
        let Self { definitions, clock, population, society, .. } = self;
        let archetype = &definitions.config.archetypes[population.archetype(index)];
        NpcRef { index, archetype, definitions, clock, population, society }
    }

    #[inline(always)]
    pub fn get(&mut self, index: usize) -> NpcMut<'_> {
        let Self { definitions, clock, random, population, society, events } = self;
        NpcsMut { definitions, clock, random, population, society, events }.into_npc(index)
    }

    #[inline(always)]
    pub fn into_npc(self, index: usize) -> NpcMut<'a> {
        let Self { definitions, clock, random, population, society, events } = self;
        let archetype = &definitions.config.archetypes[population.archetype(index)];
        NpcMut {
            index,
            archetype,
            definitions,
            clock,
            random,
            population,
            society,
            events,
            event_leads: false,
        }
    }
}

impl World {
    #[inline(always)]
    pub(super) fn npc(&self, npc: NpcHandle) -> Result<NpcRef<'_>> {
        Ok(NpcRef::of(self, self.population.npcs.resolve(npc)?))
    }

    #[inline(always)]
    pub(super) fn npc_mut(&mut self, npc: NpcHandle) -> Result<NpcMut<'_>> {
        let index = self.population.npcs.resolve(npc)?;
        Ok(self.borrow_parts().0.into_npc(index))
    }

    /// Borrows the NPCs apart from the two parts that no view of an NPC needs.
    #[inline(always)]
    pub(super) fn borrow_parts(&mut self) -> (NpcsMut<'_>, &mut Crowd, &mut Scratch) {
        let Self { definitions, clock, random, population, society, events, crowd, scratch, .. } = self;
        (NpcsMut { definitions, clock, random, population, society, events }, crowd, scratch)
    }
}
