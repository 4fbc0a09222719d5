//! Events that reach every NPC near a point.

use crate::affect::{Emotion, Emotions};
use crate::math::{Real, Vec3};
use crate::world::trace::{Cause, Note};
use crate::world::{ActionHandle, Deed, Id, NpcHandle, Result, Source, World, check};

/// A ball, in the game's axes and units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub center: Vec3,
    pub radius: f32,
    /// 0..1: the share of the effect that is lost at the edge. It is lost evenly on the way out.
    pub falloff: f32,
}

impl World {
    /// Does an action to every NPC in an area but the doer. Returns how many it reached.
    pub fn feed_action_in_area(
        &mut self,
        area: &Area,
        action: ActionHandle,
        scale: f32,
        source: Source,
    ) -> Result<usize> {
        let (definition, scale) = (self.action(action)?.clone(), check::scale(scale)?);
        let source = self.admit(self.centered(source, area))?;
        self.for_each_in(area, &[source.actor], |world, npc, share| {
            world.undergo(npc, action, &definition, scale * share, source);
            Ok(())
        })
    }

    /// Raises an emotion once in every NPC in an area but its source.
    pub fn feel_in_area(
        &mut self,
        area: &Area,
        emotion: Emotion,
        intensity: f32,
        source: Source,
    ) -> Result<usize> {
        let event = Emotions::only(emotion, check::unit("intensity", intensity)?);
        let source = self.admit(self.centered(source, area))?;
        self.for_each_in(area, &[source.actor], |world, npc, share| {
            world.feel_once(
                npc,
                &event,
                source,
                Note { scale: share, ..Note::new(Cause::Emotion, source.actor) },
            );
            Ok(())
        })
    }

    /// Every NPC in an area sees a deed, but for its doer and its victim.
    pub fn witness_in_area(&mut self, area: &Area, deed: &Deed) -> Result<usize> {
        let deed = self.admit_deed(&Deed { doer: self.centered(deed.doer, area), ..*deed })?;
        self.for_each_in(area, &[deed.doer.actor, deed.victim], |world, npc, share| {
            world.see(npc, &deed, share)
        })
    }

    /// The NPCs in an area, with their ids.
    pub fn npcs_in_area(
        &mut self,
        area: &Area,
    ) -> Result<impl ExactSizeIterator<Item = (NpcHandle, Id)> + use<'_>> {
        self.find_in(area, &[])?;
        Ok(self.found.iter().map(|&(npc, _)| (self.npcs.handle(npc as usize), self.npcs[npc as usize].id)))
    }

    /// What has no known place comes from the center, so that there is something to flee.
    fn centered(&self, source: Source, area: &Area) -> Source {
        let known = source.position.is_some() || self.is_placed(source.actor);
        if known { source } else { Source { position: Some(area.center), ..source } }
    }

    fn for_each_in(
        &mut self,
        area: &Area,
        except: &[Id],
        mut event: impl FnMut(&mut Self, usize, f32) -> Result,
    ) -> Result<usize> {
        self.find_in(area, except)?;
        for index in 0..self.found.len() {
            let (npc, share) = self.found[index];
            event(self, npc as usize, share)?;
        }
        Ok(self.found.len())
    }

    /// Fills `found` with the NPCs and the share of the effect that each gets. They are sorted, since
    /// the order of the index's lists depends on how they came there.
    fn find_in(&mut self, area: &Area, except: &[Id]) -> Result {
        let center = self.space.position("area.center", area.center)?;
        let (radius, falloff) =
            (self.space.length("area.radius", area.radius)?, check::unit("area.falloff", area.falloff)?);
        let (mut found, mut room) = (std::mem::take(&mut self.found), Ok(()));
        found.clear();
        self.visit_near(center, radius, |npc, distance| {
            let id = self.npcs[npc].id;
            if room.is_ok() && (id == 0 || !except.contains(&id)) {
                let share = (falloff * distance / radius.at_least(1e-9)).complement().at_least(0.0);
                room = found.try_reserve(1).map(|()| found.push((npc as u32, share)));
            }
        });
        found.sort_unstable_by_key(|&(npc, _)| npc);
        self.found = found;
        Ok(room?)
    }
}
