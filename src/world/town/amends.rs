//! Forgiving deeds, and revealing who did them.

use super::{SocialEventData, Town};
use crate::math::Real;
use crate::memory::{Memory, Origin, Pardon, Revelation, Subject};
use crate::world::storage::Extras;
use crate::world::trace::{Cause, Note};
use crate::world::view::{NpcMut, NpcRef, NpcsMut};
use crate::world::{
    ActionHandle, Definitions, Error, FactionHandle, Id, NpcHandle, Result, Status, World, check,
};

/// How many pardons one NPC keeps, and how many a faction or the whole world does.
const OWN_PARDONS: usize = 8;
const SHARED_PARDONS: usize = 256;

impl Town<&mut World> {
    /// One NPC forgives a share of what an actor has done so far by one action.
    pub fn forgive(&mut self, npc: NpcHandle, actor: Id, action: ActionHandle, share: f32) -> Result {
        self.0.npc(npc)?;
        let pardon = self.validate_pardon(actor, action, share)?;
        let mut npc = self.0.npc_mut(npc)?;
        npc.forgive(&pardon);
        npc.town().pardons.add(pardon, OWN_PARDONS);
        Ok(())
    }

    /// A faction and its members forgive it, or with a zero handle, everyone does.
    pub fn pardon(&mut self, faction: FactionHandle, actor: Id, action: ActionHandle, share: f32) -> Result {
        self.0.definitions.validate_faction(faction)?;
        let pardon = self.validate_pardon(actor, action, share)?;
        let is_among = |own: FactionHandle| [FactionHandle::NONE, own].contains(&faction);
        let mut npcs = self.0.borrow_parts().0;
        npcs.society.reputations.pardons.entry(faction).or_default().add(pardon, SHARED_PARDONS);
        for faction in npcs.factions_with_standing(actor).into_iter().filter(|&own| is_among(own)) {
            let standings = npcs.society.reputations.standings.entry(faction).or_default();
            standings.entry(actor).or_default().forgive(pardon.action, pardon.left);
            npcs.note_changed_standing(faction, actor);
        }
        npcs.for_each(|npc| {
            if is_among(npc.record().faction) {
                npc.forgive(&pardon);
            }
        });
        Ok(())
    }

    /// One NPC learns who did some deeds. Returns how many of its memories that concerns.
    pub fn reveal_to(&mut self, npc: NpcHandle, revelation: &Revelation) -> Result<usize> {
        let mut npc = self.0.npc_mut(npc)?;
        validate_revelation(revelation, npc.definitions)?;
        Ok(npc.reveal(revelation, 0))
    }

    /// Everyone learns it. Returns how many NPCs knew of such a deed.
    pub fn reveal(&mut self, revelation: &Revelation) -> Result<usize> {
        let (mut npcs, Revelation { alias, culprit, .. }) = (self.0.borrow_parts().0, *revelation);
        validate_revelation(revelation, npcs.definitions)?;
        if revelation.unmasks() && npcs.society.identities.apparent(culprit) == alias {
            npcs.society.identities.disguises.remove(&culprit);
        }
        for faction in npcs.factions_with_standing(alias) {
            let reputations = &mut npcs.society.reputations;
            let deeds =
                &mut reputations.standings.entry(faction).or_default().entry(alias).or_default().deeds;
            let revealed: Vec<_> = deeds
                .extract_if(.., |deed| {
                    revelation.covers(Subject { actor: alias, action: deed.action, victim: deed.victim })
                })
                .collect();
            revealed
                .into_iter()
                .for_each(|deed| reputations.add(faction, culprit, deed, npcs.clock.calendar));
            [alias, culprit].into_iter().for_each(|actor| npcs.note_changed_standing(faction, actor));
        }
        let mut knowing = 0;
        npcs.for_each(|npc| knowing += usize::from(npc.reveal(revelation, 0) > 0));
        Ok(knowing)
    }

    fn validate_pardon(&self, actor: Id, action: ActionHandle, share: f32) -> Result<Pardon> {
        let actor = check::somebody("actor", actor)?;
        self.0.definitions.action(action)?;
        Ok(Pardon {
            actor,
            action: action.0,
            date: self.0.clock.calendar,
            left: check::unit("share", share)?.complement(),
        })
    }
}

fn validate_revelation(revelation: &Revelation, definitions: &Definitions) -> Result {
    if revelation.action != 0 {
        definitions.action(ActionHandle(revelation.action))?;
    }
    if check::somebody("culprit", revelation.culprit)? == revelation.alias {
        return Err(Error::argument(Status::OutOfRange, "culprit", "is the alias itself"));
    }
    Ok(())
}

impl NpcsMut<'_> {
    fn factions_with_standing(&self, toward: Id) -> Vec<FactionHandle> {
        let standings = self.society.reputations.standings.iter();
        standings
            .filter(|(_, standings)| standings.contains_key(&toward))
            .map(|(&faction, _)| faction)
            .collect()
    }

    fn for_each(&mut self, mut work: impl FnMut(&mut NpcMut)) {
        for index in 0..self.population.npcs.extent() {
            if self.population.npcs.is_live(index) {
                work(&mut self.get(index));
            }
        }
    }
}

impl NpcRef<'_> {
    /// The share of a story that the NPC, its faction and the world have not already forgiven.
    pub fn unforgiven_share(&self, story: &Memory) -> f32 {
        if story.origin != Origin::Heard {
            return 1.0;
        }
        let (shared, faction) = (&self.society.reputations.pardons, self.record().faction);
        let of_faction = shared.get(&faction).filter(|_| faction != FactionHandle::NONE);
        let all = [self.town().map(|town| &town.pardons), of_faction, shared.get(&FactionHandle::NONE)];
        all.into_iter().flatten().map(|pardons| pardons.left_of(story)).product()
    }
}

impl NpcMut<'_> {
    /// Forgives what an action that makes amends says, as far as the NPC holds it against the actor.
    pub fn accept_amends(&mut self, actor: Id, action: &str, share: f32) {
        let (action, date) = (self.definitions.actions.of(action), self.clock.calendar);
        let pardon = Pardon { actor, action, date, left: share.at_most(1.0).complement() };
        if actor != 0 && self.forgive(&pardon) {
            self.town().pardons.add(pardon, OWN_PARDONS);
        }
    }

    /// Weakens the memories that a pardon covers, and the grudge in the bond by as much as those are of all that is
    /// held against the actor. Returns whether there was any.
    fn forgive(&mut self, pardon: &Pardon) -> bool {
        let (params, actor) = (&self.archetype.memory, pardon.actor);
        if self.record().extras.is_none() {
            return false;
        }
        let share = self.watching(actor, |npc| {
            let Extras { memories, relationships, .. } = npc.extras();
            let known = relationships.with(actor, pardon.date, &params.relationships);
            let share = memories.forgive(pardon, known.unwrap_or_default().lost, params);
            if let Some(known) =
                relationships.0.iter_mut().find(|known| known.actor == actor && known.bond < 0.0)
            {
                known.bond = (known.bond * share.complement()).snap(1e-6);
            }
            share
        });
        if share > 0.0 {
            let cause =
                Cause::Forgave { action: ActionHandle(pardon.action), share: pardon.left.complement() };
            self.note_if_traced(|| Note::new(cause, actor));
        }
        share > 0.0
    }

    /// Turns the memories that a revelation covers against the culprit. Returns how many there are.
    pub fn reveal(&mut self, revelation: &Revelation, teller: Id) -> usize {
        let Revelation { alias, culprit, .. } = *revelation;
        if self.record().extras.is_none() {
            return 0;
        }
        let count =
            self.watching(alias, |npc| npc.watching(culprit, |npc| npc.move_memories(revelation, teller)));
        if count > 0 {
            self.note_if_traced(|| Note::new(Cause::Revealed { alias }, culprit));
            // The culprit is met anew, even if already in view.
            for known in self.town_if_any().into_iter().flat_map(|town| &mut town.attention.noticed) {
                known.actor = if known.actor == culprit { 0 } else { known.actor };
            }
        }
        count
    }

    fn move_memories(&mut self, revelation: &Revelation, teller: Id) -> usize {
        let (params, now, mut count) = (&self.archetype.memory, self.clock.calendar, 0);
        let (Revelation { alias, culprit, .. }, own_id) = (*revelation, self.record().id);
        let liking = self.view().base_liking(culprit);
        while let Some(memory) = self.extras().memories.take_revealed(revelation) {
            let Some(memory) = memory.at(now, params).filter(|_| culprit != own_id) else { continue };
            let Extras { memories, relationships, .. } = self.extras();
            // The bond with an alias that is unmasked has the deed in it already, and is merged below.
            if let Some(relationship) = (!revelation.unmasks())
                .then(|| relationships.entry(culprit, now, &params.relationships))
                .flatten()
            {
                relationship.add_deed(&memory, memory.strength, liking, params);
            }
            memories.add_revealed(memory, params, |_| ());
            self.tell_faction(&memory);
            self.send_social(SocialEventData::DeedLearnt { memory: self.view().reading(&memory), teller });
            count += 1;
        }
        if revelation.unmasks() && culprit != own_id {
            self.extras().relationships.merge(alias, culprit, now, params);
        }
        count
    }
}
