//! Events that reach every NPC near a point.

use super::Grid;
use crate::affect::{Emotion, Emotions};
use crate::math::{Real, Vec3};
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcMut;
use crate::world::{ActionHandle, Deed, Id, NpcHandle, Population, Result, Source, World, check};

/// A ball, in the game's axes and units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub center: Vec3,
    pub radius: f32,
    /// 0..1: the share of the effect that is lost at the edge. The loss grows in proportion to the distance.
    pub falloff: f32,
}

impl World {
    /// Does an action to every NPC in an area except the doer. Returns how many it reached.
    pub fn feed_action_in_area(
        &mut self,
        area: &Area,
        action: ActionHandle,
        scale: f32,
        source: Source,
    ) -> Result<usize> {
        let (definition, scale) = (self.definitions.action(action)?.clone(), check::scale(scale)?);
        let source = self.population.validate_source(area.locate(source, &self.population))?;
        area.for_each_npc(self, &[source.actor], |npc, share| {
            npc.apply_action(action, &definition, scale * share, source);
            Ok(())
        })
    }

    /// Raises an emotion once in every NPC in an area except its source. Returns how many it reached.
    pub fn feel_in_area(
        &mut self,
        area: &Area,
        emotion: Emotion,
        intensity: f32,
        source: Source,
    ) -> Result<usize> {
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = self.population.validate_source(area.locate(source, &self.population))?;
        area.for_each_npc(self, &[source.actor], |npc, share| {
            npc.feel_and_remember(
                &event,
                source,
                Note { scale: share, ..Note::new(Cause::Emotion, source.actor) },
            );
            Ok(())
        })
    }

    /// Every NPC in an area sees a deed, except its doer and its victim. Returns how many it reached.
    pub fn witness_in_area(&mut self, area: &Area, deed: &Deed) -> Result<usize> {
        let deed = Deed { doer: area.locate(deed.doer, &self.population), ..*deed };
        let deed = deed.validate(&self.definitions, &mut self.population)?;
        area.for_each_npc(self, &[deed.doer.actor, deed.victim], |npc, share| npc.witness(&deed, share))
    }

    /// The NPCs in an area, with their ids.
    pub fn npcs_in_area(
        &mut self,
        area: &Area,
    ) -> Result<impl ExactSizeIterator<Item = (NpcHandle, Id)> + use<'_>> {
        area.find_npcs(&self.crowd.grid, &self.population, &[], &mut self.scratch.found)?;
        let npcs = &self.population.npcs;
        Ok(self.scratch.found.iter().map(|&(npc, _)| (npcs.handle(npc as usize), npcs[npc as usize].id)))
    }
}

impl Area {
    /// Puts a source that has no known position at the center, so that NPCs have something to flee.
    fn locate(&self, source: Source, population: &Population) -> Source {
        let known = source.position.is_some() || population.is_placed(source.actor);
        if known { source } else { Source { position: Some(self.center), ..source } }
    }

    /// Calls `event` with each NPC in the area and its share of the effect. Returns how many there are.
    fn for_each_npc(
        &self,
        world: &mut World,
        except: &[Id],
        mut event: impl FnMut(&mut NpcMut, f32) -> Result,
    ) -> Result<usize> {
        let (mut npcs, crowd, scratch) = world.borrow_parts();
        self.find_npcs(&crowd.grid, npcs.population, except, &mut scratch.found)?;
        scratch.found.iter().try_for_each(|&(npc, share)| event(&mut npcs.get(npc as usize), share))?;
        Ok(scratch.found.len())
    }

    /// Fills `found` with the NPCs and the share of the effect that each gets. They are sorted by slot, since
    /// their order in the grid depends on how they have moved.
    fn find_npcs(
        &self,
        grid: &Grid,
        population: &Population,
        except: &[Id],
        found: &mut Vec<(u32, f32)>,
    ) -> Result {
        let center = population.space.position("area.center", self.center)?;
        let radius = population.space.length("area.radius", self.radius)?;
        let falloff = check::unit("area.falloff", self.falloff)?;
        Self { center, radius, falloff }.gather(grid, population, except, found)
    }

    /// [`Self::find_npcs`] for an area that is in our space and has been validated.
    pub(in crate::world) fn gather(
        &self,
        grid: &Grid,
        population: &Population,
        except: &[Id],
        found: &mut Vec<(u32, f32)>,
    ) -> Result {
        let Self { center, radius, falloff } = *self;
        let mut room = Ok(());
        found.clear();
        grid.visit_near(population, center, radius, |npc, distance| {
            let id = population.npcs[npc].id;
            if room.is_ok() && (id == 0 || !except.contains(&id)) {
                let share = (falloff * distance / radius.at_least(1e-9)).complement().at_least(0.0);
                room = found.try_reserve(1).map(|()| found.push((npc as u32, share)));
            }
        });
        found.sort_unstable_by_key(|&(npc, _)| npc);
        Ok(room?)
    }
}
