//! Telling the game when an attitude moves into another band.
//!
//! What happens to an NPC is checked at once. A change of its faction's standing, and fading, are checked when the
//! NPC has its turn.

use std::ops::Deref;

use super::turns::turns;
use super::{SocialEventData, SocialEventQueue, Town};
use crate::memory::Band;
use crate::world::view::{NpcMut, NpcRef, NpcsMut};
use crate::world::{FactionHandle, Id, NpcHandle, Result, World};

/// Every NPC checks the standings that have changed once in this many stepped seconds.
const ROUND_SECONDS: f64 = 1.0;
/// And it checks one attitude for fading once in this many.
const FADING_ROUND_SECONDS: f64 = 8.0;
/// The most changes of standings that wait for the members' turns. Beyond that, the oldest is dropped.
const MAX_CHANGED_STANDINGS: usize = 64;

impl<W: Deref<Target = World>> Town<W> {
    /// The band in which an NPC's attitude toward someone lies.
    pub fn band(&self, npc: NpcHandle, toward: Id) -> Result<Band> {
        Ok(self.0.npc(npc)?.band(toward))
    }
}

impl NpcRef<'_> {
    /// The band of an attitude, as the events have it or soon will.
    pub(super) fn band(&self, toward: Id) -> Band {
        self.definitions.config.events.bands.band_after(self.told_band(toward), self.attitude(toward))
    }

    fn told_band(&self, toward: Id) -> Band {
        let told = self.town().and_then(|town| town.bands.iter().find(|&&(actor, _)| actor == toward));
        told.map_or_else(|| self.base_band(toward), |&(_, band)| band)
    }

    fn base_band(&self, toward: Id) -> Band {
        self.definitions.config.events.bands.band(self.base_liking(toward))
    }
}

impl NpcMut<'_> {
    /// Makes a change that may move the NPC's attitude toward someone into another band.
    #[inline]
    pub fn watching<T>(&mut self, toward: Id, change: impl FnOnce(&mut Self) -> T) -> T {
        let is_watched = self.definitions.config.events.attitudes && toward != 0;
        let former = is_watched.then(|| self.view().told_band(toward));
        let result = change(self);
        if let Some(former) = former {
            self.review_band(toward, former);
        }
        result
    }

    fn review_band(&mut self, toward: Id, previous: Band) {
        let attitude = self.view().attitude(toward);
        let band = self.definitions.config.events.bands.band_after(previous, attitude);
        if band != previous && toward != self.record().id {
            self.send_social(SocialEventData::AttitudeChanged { toward, attitude, band, previous });
        }
        if band != self.view().base_band(toward) {
            let bands = &mut self.town().bands;
            match bands.iter_mut().find(|(actor, _)| *actor == toward) {
                Some(told) => told.1 = band,
                None => bands.push((toward, band)),
            }
        } else if let Some(town) = self.town_if_any() {
            town.bands.retain(|&(actor, _)| actor != toward);
        }
    }

    fn review_changed_standings(&mut self) {
        for place in 0..self.events.social.changed_standings.len() {
            let (faction, actor, _) = self.events.social.changed_standings[place];
            if faction == self.record().faction {
                self.watching(actor, |_| ());
            }
        }
    }

    /// Checks whether an attitude has faded into another band: the one that `round` picks, or all.
    fn review_fading(&mut self, round: Option<u64>) {
        let count = self.view().town().map_or(0, |town| town.bands.len());
        let picked = round.filter(|_| count > 0).map(|round| (round % count as u64) as usize);
        for place in picked.map_or(0..count, |place| place..place + 1).rev() {
            let (actor, band) = self.town().bands[place];
            self.review_band(actor, band);
        }
    }
}

impl SocialEventQueue {
    /// Has a faction's members check their attitudes toward someone in their next turns.
    pub fn note_changed_standing(&mut self, faction: FactionHandle, actor: Id, now: f64) {
        let changed = &mut self.changed_standings;
        changed.retain(|&(of, toward, _)| (of, toward) != (faction, actor));
        changed.drain(..(changed.len() + 1).saturating_sub(MAX_CHANGED_STANDINGS));
        changed.push((faction, actor, now));
    }
}

impl NpcsMut<'_> {
    pub fn note_changed_standing(&mut self, faction: FactionHandle, actor: Id) {
        self.events.social.note_changed_standing(faction, actor, self.clock.now);
    }

    /// Gives NPCs the turns that are due since the time `before`. After a skip, with `None`, all is checked.
    pub fn review_attitudes(&mut self, before: Option<f64>) {
        if !self.definitions.config.events.attitudes {
            return;
        }
        let (now, extent) = (self.clock.now, self.population.npcs.extent());
        let due =
            |seconds: f64| turns(before.unwrap_or(now - 2.0 * seconds) / seconds, now / seconds, extent);
        let has_changes = !self.events.social.changed_standings.is_empty();
        for (npc, _) in due(ROUND_SECONDS).take_while(|_| has_changes) {
            if self.population.npcs.is_live(npc) {
                self.get(npc).review_changed_standings();
            }
        }
        for (npc, round) in due(FADING_ROUND_SECONDS) {
            if self.population.npcs.is_live(npc) {
                self.get(npc).review_fading(before.map(|_| round));
            }
        }
        let is_waiting = |time: f64| before.is_some() && now - time <= ROUND_SECONDS;
        self.events.social.changed_standings.retain(|&(.., time)| is_waiting(time));
    }
}
