//! The standings of factions toward people.

use std::collections::BTreeMap;
use std::ops::Deref;

use super::Town;
use crate::config::Config;
use crate::memory::{KnownDeed, Memory, Pardons, Standing};
use crate::world::storage::{bytes, map_bytes};
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{FactionHandle, Id, Result, World, check};

/// A faction keeps standings toward this many people, beside those that the game has set.
const MAX_STANDINGS: usize = 256;

#[derive(Default)]
pub struct Reputations {
    pub standings: BTreeMap<FactionHandle, BTreeMap<Id, Standing>>,
    /// What each faction has forgiven. Under the zero handle is what everyone has.
    pub pardons: BTreeMap<FactionHandle, Pardons>,
}

impl Reputations {
    pub fn standing(&self, faction: FactionHandle, toward: Id) -> Option<&Standing> {
        self.standings.get(&faction)?.get(&toward)
    }

    /// A standing as it is on a date, if there is one. It fades as the default archetype's memories do.
    pub fn value(&self, faction: FactionHandle, toward: Id, date: f64, config: &Config) -> Option<f32> {
        Some(self.standing(faction, toward)?.value(date, &config.archetypes[0].memory))
    }

    /// Adds a deed to a standing. A new person takes the place of the one who matters least, if need be.
    pub(super) fn add(&mut self, faction: FactionHandle, actor: Id, deed: KnownDeed, now: f64) {
        let standings = self.standings.entry(faction).or_default();
        let is_new = !standings.contains_key(&actor);
        standings.entry(actor).or_default().add(deed, now);
        if is_new && standings.len() > MAX_STANDINGS {
            let earned = || standings.iter().filter(|(_, standing)| standing.base == 0.0);
            let worths = earned().map(|(&id, standing)| (id, standing.worth(now)));
            if let Some((least, _)) =
                worths.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| earned().count() > MAX_STANDINGS)
            {
                standings.remove(&least);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let of_faction = |standings: &BTreeMap<Id, Standing>| {
            map_bytes(standings) + standings.values().map(|standing| bytes(&standing.deeds)).sum::<usize>()
        };
        let pardons = self.pardons.values().map(|pardons| bytes(&pardons.0));
        map_bytes(&self.standings)
            + map_bytes(&self.pardons)
            + self.standings.values().map(of_faction).chain(pardons).sum::<usize>()
    }
}

impl<W: Deref<Target = World>> Town<W> {
    /// A faction's standing toward someone, in −1..1.
    pub fn standing(&self, faction: FactionHandle, toward: Id) -> Result<f32> {
        let World { definitions, society, clock, .. } = &*self.0;
        definitions.faction_position(faction)?;
        Ok(society.reputations.value(faction, toward, clock.calendar, &definitions.config).unwrap_or(0.0))
    }
}

impl Town<&mut World> {
    /// Replaces a faction's standing toward someone by one that does not fade. Later deeds add to it.
    pub fn set_standing(&mut self, faction: FactionHandle, toward: Id, standing: f32) -> Result {
        let mut npcs = self.0.borrow_parts().0;
        npcs.definitions.faction_position(faction)?;
        let (toward, base) = (check::somebody("toward", toward)?, check::signed("standing", standing)?);
        let standings = npcs.society.reputations.standings.entry(faction).or_default();
        match base {
            0.0 => standings.remove(&toward),
            _ => standings.insert(toward, Standing { base, deeds: Vec::new() }),
        };
        npcs.note_changed_standing(faction, toward);
        Ok(())
    }
}

impl NpcRef<'_> {
    /// The standing of the NPC's faction toward someone, if the NPC heeds that.
    #[inline]
    pub fn faction_standing(&self, toward: Id) -> Option<f32> {
        if self.archetype.memory.reputation == 0.0 {
            return None;
        }
        let faction = self.definitions.faction_if_defined(self.record().faction);
        self.society.reputations.value(faction, toward, self.clock.calendar, &self.definitions.config)
    }
}

impl NpcMut<'_> {
    /// Lets the NPC's faction know what the NPC now makes of a deed that it has just stored.
    #[inline]
    pub fn tell_faction(&mut self, stored: &Memory) {
        let (params, now, actor) = (&self.archetype.memory, self.clock.calendar, stored.subject.actor);
        if params.reputation == 0.0 || actor == 0 {
            return;
        }
        let faction = self.definitions.faction_if_defined(self.view().record().faction);
        let known = self.view().extras().and_then(|extras| extras.memories.like(stored, now, params));
        if let Some(deed) =
            KnownDeed::of(&known.unwrap_or(*stored), params).filter(|_| faction != FactionHandle::NONE)
        {
            self.society.reputations.add(faction, actor, deed, now);
            self.events.social.note_changed_standing(faction, actor, self.clock.now);
        }
    }
}
