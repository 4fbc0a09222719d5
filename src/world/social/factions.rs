//! Base likings: those that the game sets for one NPC, and those between factions.

use crate::world::{Error, FactionHandle, Id, NpcHandle, Result, Status, World, check};

impl World {
    /// Sets or clears an NPC's own liking for someone, which takes the place of its faction's. While
    /// it has one, it shares in that actor's fortunes.
    pub fn set_liking(&mut self, npc: NpcHandle, toward: Id, liking: Option<f32>) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let toward = check::somebody("toward", toward)?;
        if let Some(liking) = liking {
            let liking = check::signed("liking", liking)?;
            self.npcs.extras_mut(npc).likings.insert(toward, liking);
            self.society.observers.add(toward, npc);
        } else if let Some(extras) = &mut self.npcs[npc].extras {
            extras.likings.remove(&toward);
            self.society.observers.remove(toward, npc);
        }
        Ok(())
    }

    /// The attitude without its memories.
    pub fn liking(&self, npc: NpcHandle, toward: Id) -> Result<f32> {
        Ok(self.base_liking(self.npcs.resolve(npc)?, toward))
    }

    pub fn find_faction(&self, name: &str) -> Result<FactionHandle> {
        self.factions.find(&self.config.factions, "faction", name).map(FactionHandle)
    }

    pub fn faction_name(&self, faction: FactionHandle) -> Result<&str> {
        Ok(self.config.factions.name(self.check_faction(faction)?))
    }

    pub fn factions(&self) -> impl ExactSizeIterator<Item = FactionHandle> {
        self.config.factions.names().map(|name| FactionHandle(self.factions.of(name)))
    }

    /// Puts an NPC in a faction, or with a zero handle in none.
    pub fn set_npc_faction(&mut self, npc: NpcHandle, faction: FactionHandle) -> Result {
        let npc = self.npcs.resolve(npc)?;
        self.check_membership(faction).map(|()| self.npcs[npc].faction = faction)
    }

    /// The same for anyone. An NPC that is later created with this id takes the faction over.
    pub fn set_actor_faction(&mut self, actor: Id, faction: FactionHandle) -> Result {
        let actor = check::somebody("actor", actor)?;
        self.check_membership(faction)?;
        if let Some(npc) = self.npcs.find(actor) {
            self.npcs[npc].faction = faction;
        } else if faction == FactionHandle::NONE {
            self.society.members.remove(&actor);
        } else {
            self.society.members.insert(actor, faction);
        }
        Ok(())
    }

    /// A zero handle for none, and while the faction is not in the config.
    pub fn npc_faction(&self, npc: NpcHandle) -> Result<FactionHandle> {
        Ok(self.if_defined(self.npcs[self.npcs.resolve(npc)?].faction))
    }

    pub fn actor_faction(&self, actor: Id) -> FactionHandle {
        let of_npc = self.npcs.find(actor).map(|npc| self.npcs[npc].faction);
        self.if_defined(of_npc.or_else(|| self.society.members.get(&actor).copied()).unwrap_or_default())
    }

    /// Overrides the config, also after a reload.
    pub fn set_faction_liking(&mut self, from: FactionHandle, toward: FactionHandle, liking: f32) -> Result {
        self.faction_liking(from, toward)?;
        self.society.likings.insert((from, toward), check::signed("liking", liking)?);
        Ok(())
    }

    pub fn faction_liking(&self, from: FactionHandle, toward: FactionHandle) -> Result<f32> {
        let (likes, name) =
            (&self.config.factions[self.check_faction(from)?].likes, self.faction_name(toward)?);
        Ok(self.society.likings.get(&(from, toward)).or_else(|| likes.get(name)).copied().unwrap_or(0.0))
    }

    pub(super) fn base_liking(&self, npc: usize, toward: Id) -> f32 {
        self.liking_as_member(npc, toward, self.actor_faction(toward))
    }

    pub(super) fn liking_as_member(&self, npc: usize, toward: Id, theirs: FactionHandle) -> f32 {
        let own = self.npcs[npc].extras.as_ref().and_then(|extras| extras.likings.get(&toward));
        match (own, self.if_defined(self.npcs[npc].faction), self.if_defined(theirs)) {
            (Some(&liking), ..) => liking,
            (None, FactionHandle::NONE, _) | (None, _, FactionHandle::NONE) => 0.0,
            (None, ours, theirs) => self.faction_liking(ours, theirs).unwrap_or(0.0),
        }
    }

    fn if_defined(&self, faction: FactionHandle) -> FactionHandle {
        self.factions.position(faction.0).map_or(FactionHandle::NONE, |_| faction)
    }

    fn check_faction(&self, faction: FactionHandle) -> Result<usize, Error> {
        self.factions.resolve(faction.0, Status::InvalidFaction)
    }

    fn check_membership(&self, faction: FactionHandle) -> Result {
        if faction == FactionHandle::NONE { Ok(()) } else { self.check_faction(faction).map(drop) }
    }
}
