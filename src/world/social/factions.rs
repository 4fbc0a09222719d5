//! Base likings: those that the game sets for one NPC, and those between factions.

use super::Society;
use crate::world::view::NpcRef;
use crate::world::{Definitions, FactionHandle, Id, NpcHandle, Population, Result, World, check};

impl World {
    /// Sets or clears an NPC's own liking for someone, which takes the place of its faction's. While it has
    /// one, it also reacts to beliefs about that actor's goals.
    pub fn set_liking(&mut self, npc: NpcHandle, toward: Id, liking: Option<f32>) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let toward = check::somebody("toward", toward)?;
        let liking = liking.map(|liking| check::signed("liking", liking)).transpose()?;
        npc.watching(toward, |npc| {
            if let Some(liking) = liking {
                npc.extras().likings.insert(toward, liking);
                npc.society.observers.add(toward, npc.index);
            } else if let Some(extras) = &mut npc.record().extras {
                extras.likings.remove(&toward);
                npc.society.observers.remove(toward, npc.index);
            }
        });
        Ok(())
    }

    /// An NPC's attitude toward someone, leaving out what it remembers of them.
    pub fn liking(&self, npc: NpcHandle, toward: Id) -> Result<f32> {
        Ok(self.npc(npc)?.base_liking(toward))
    }

    pub fn find_faction(&self, name: &str) -> Result<FactionHandle> {
        self.definitions.factions.find(&self.config().factions, "faction", name).map(FactionHandle)
    }

    pub fn faction_name(&self, faction: FactionHandle) -> Result<&str> {
        Ok(self.config().factions.name(self.definitions.faction_position(faction)?))
    }

    pub fn factions(&self) -> impl ExactSizeIterator<Item = FactionHandle> {
        self.config().factions.names().map(|name| FactionHandle(self.definitions.factions.of(name)))
    }

    /// Puts an NPC in a faction, or with a zero handle in none.
    pub fn set_npc_faction(&mut self, npc: NpcHandle, faction: FactionHandle) -> Result {
        let mut npc = self.npc_mut(npc)?;
        npc.record().faction = npc.definitions.validate_faction(faction)?;
        Ok(())
    }

    /// Puts anyone in a faction, or in none. An NPC that is later created or loaded with this id takes the
    /// faction over.
    pub fn set_actor_faction(&mut self, actor: Id, faction: FactionHandle) -> Result {
        let (actor, faction) =
            (check::somebody("actor", actor)?, self.definitions.validate_faction(faction)?);
        if let Some(npc) = self.population.npcs.find(actor) {
            self.population.npcs[npc].faction = faction;
        } else {
            self.society.members.insert(actor, faction);
        }
        Ok(())
    }

    /// An NPC's faction. The handle is zero if it has none, and while the faction is not in the config.
    pub fn npc_faction(&self, npc: NpcHandle) -> Result<FactionHandle> {
        Ok(self.definitions.faction_if_defined(self.npc(npc)?.record().faction))
    }

    pub fn actor_faction(&self, actor: Id) -> FactionHandle {
        self.society.faction_of(actor, &self.population, &self.definitions)
    }

    /// Sets how much one faction likes another. It overrides the config, also after a reload.
    pub fn set_faction_liking(&mut self, from: FactionHandle, toward: FactionHandle, liking: f32) -> Result {
        self.faction_liking(from, toward)?;
        self.society.likings.insert((from, toward), check::signed("liking", liking)?);
        Ok(())
    }

    pub fn faction_liking(&self, from: FactionHandle, toward: FactionHandle) -> Result<f32> {
        self.society.faction_liking(from, toward, &self.definitions)
    }
}

impl Society {
    /// Anyone's faction, if it is in the config.
    fn faction_of(&self, actor: Id, population: &Population, definitions: &Definitions) -> FactionHandle {
        let of_npc = population.npcs.find(actor).map(|npc| population.npcs[npc].faction);
        definitions
            .faction_if_defined(of_npc.or_else(|| self.members.get(&actor).copied()).unwrap_or_default())
    }

    fn faction_liking(
        &self,
        from: FactionHandle,
        toward: FactionHandle,
        definitions: &Definitions,
    ) -> Result<f32> {
        let factions = &definitions.config.factions;
        let likes = &factions[definitions.faction_position(from)?].likes;
        let name = factions.name(definitions.faction_position(toward)?);
        Ok(self.likings.get(&(from, toward)).or_else(|| likes.get(name)).copied().unwrap_or(0.0))
    }
}

impl NpcRef<'_> {
    /// The faction of anyone else.
    pub fn faction_of(&self, actor: Id) -> FactionHandle {
        self.society.faction_of(actor, self.population, self.definitions)
    }

    /// Someone's faction as far as it bears on this NPC's liking. An NPC in no faction need not look it up.
    pub(super) fn faction_as_judged(&self, actor: Id) -> FactionHandle {
        if self.record().faction == FactionHandle::NONE {
            FactionHandle::NONE
        } else {
            self.faction_of(actor)
        }
    }

    /// The faction of a deed's victim, who may have been destroyed just before the deed was reported.
    pub(super) fn faction_of_victim(&self, victim: Id) -> FactionHandle {
        let Society { members, departed, .. } = self.society;
        let is_gone = self.population.npcs.find(victim).is_none() && !members.contains_key(&victim);
        if !is_gone || !self.archetype.memory.context.knows_victims {
            return self.faction_of(victim);
        }
        let last = departed.iter().rev().find(|&&(id, _)| id == victim);
        self.definitions.faction_if_defined(last.map_or(FactionHandle::NONE, |&(_, faction)| faction))
    }

    pub fn base_liking(&self, toward: Id) -> f32 {
        self.liking_as_member(toward, self.faction_as_judged(toward))
    }

    /// The base liking for someone who is taken to be in the faction `theirs`.
    pub(super) fn liking_as_member(&self, toward: Id, theirs: FactionHandle) -> f32 {
        if let Some(&own) = self.extras().and_then(|extras| extras.likings.get(&toward)) {
            return own;
        }
        match [self.record().faction, theirs].map(|faction| self.definitions.faction_if_defined(faction)) {
            [FactionHandle::NONE, _] | [_, FactionHandle::NONE] => 0.0,
            [ours, theirs] => self.society.faction_liking(ours, theirs, self.definitions).unwrap_or(0.0),
        }
    }
}
