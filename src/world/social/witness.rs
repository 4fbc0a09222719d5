//! Deeds done to others, seen or heard of.

use super::MemoryReading;
use crate::affect::{Emotions, GRIEF};
use crate::memory::{self, Impression, Memory, Onlooker, Origin, Reaction, Revelation, Subject};
use crate::world::trace::{Cause, Note};
use crate::world::view::{NpcMut, NpcRef, NpcsMut};
use crate::world::{
    ActionHandle, Definitions, FactionHandle, Id, NpcHandle, Population, Result, SocialEventData, Source,
    World, check,
};

/// An action that someone did to someone else.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deed {
    pub action: ActionHandle,
    pub scale: f32,
    pub doer: Source,
    pub victim: Id,
}

impl Deed {
    /// Checks a game's deed, and converts its doer's position to our space.
    pub(in crate::world) fn validate(
        &self,
        definitions: &Definitions,
        population: &mut Population,
    ) -> Result<Self> {
        definitions.action(self.action)?;
        Ok(Self { scale: check::scale(self.scale)?, doer: population.validate_source(self.doer)?, ..*self })
    }
}

impl World {
    /// An NPC sees a deed. If the NPC is the deed's doer or victim, nothing happens.
    pub fn witness(&mut self, npc: NpcHandle, deed: &Deed) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let deed = deed.validate(npc.definitions, npc.population)?;
        npc.witness(&deed, 1.0)
    }

    /// An NPC is told of a deed that has just happened, by someone who is not an NPC.
    pub fn hear(&mut self, npc: NpcHandle, deed: &Deed) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let deed = deed.validate(npc.definitions, npc.population)?;
        if let Some(story) = npc.view().news_in(&npc.view().account_of(&deed)?) {
            let habituation = npc.habituate(deed.doer.actor, deed.action, false);
            npc.learn(story, Source::NONE, habituation, 0);
        }
        Ok(())
    }

    /// One NPC tells another the most striking deed it knows that is news to the other: a deed by `about`,
    /// or by anyone if that is 0. Returns the listener's impression of it.
    pub fn gossip(
        &mut self,
        teller: NpcHandle,
        listener: NpcHandle,
        about: Id,
    ) -> Result<Option<MemoryReading>> {
        let (teller, listener) = (self.npc(teller)?.index, self.npc(listener)?.index);
        Ok(self.borrow_parts().0.gossip(teller, listener, about))
    }

    /// Returns the deed unchanged, if [`Self::witness`] would accept it.
    pub fn check_deed(&mut self, deed: Deed) -> Result<Deed> {
        deed.validate(&self.definitions, &mut self.population).map(|_| deed)
    }
}

impl NpcsMut<'_> {
    /// [`World::gossip`], by the NPCs' slots.
    pub fn gossip(&mut self, teller: usize, listener: usize, about: Id) -> Option<MemoryReading> {
        let story = self.view(listener).news_from(&self.view(teller), about)?;
        let teller = self.population.npcs[teller].id;
        Some(self.get(listener).learn(story, Source::NONE, 1.0, teller))
    }
}

impl NpcMut<'_> {
    /// The NPC sees a validated deed. `vividness` is how clearly, in 0..1.
    pub fn witness(&mut self, deed: &Deed, vividness: f32) -> Result {
        let mut account = self.view().account_of(deed)?;
        account.impression.vividness = vividness;
        let is_a_sight = vividness * deed.scale > 0.0
            && (!self.definitions.action(deed.action)?.witness_emotions.is_empty()
                || self.definitions.response(&self.archetype.values, deed.action).is_some());
        if !self.view().is_party(account.subject) && (account.impression.force() > 0.0 || is_a_sight) {
            let habituation = self.habituate(deed.doer.actor, deed.action, false);
            self.learn(account, deed.doer, habituation, 0);
        }
        Ok(())
    }

    /// Reacts to an account of a deed, and remembers the doer.
    fn learn(&mut self, account: Memory, source: Source, habituation: f32, teller: Id) -> MemoryReading {
        // Seeing a deed, or hearing it better told, takes the place of having heard of it.
        if self.view().same_deed(&account).is_some_and(|known| known.is_one_story()) {
            self.extras().memories.discard(&account);
        }
        let unsolved = self.view().same_deed_by_other(&account).filter(|known| known.subject.actor == 0);
        let toward_victim =
            self.view().attitude_to_victim(&account, self.view().memories_of(account.subject.victim));
        let (memory, reaction @ Reaction { emotions, care, grief, .. }) =
            self.view().judge(account, habituation, toward_victim);
        let (reading, Impression { scale, vividness, .. }) =
            (self.view().reading(&memory), account.impression);
        self.traced(|npc| {
            let felt = npc.apply_emotions(&emotions, source);
            if grief > 0.0 {
                npc.change_named_condition(GRIEF, reading.victim, |strength| strength.max(grief));
            }
            let (cause, gravity) = (
                Cause::Learnt { deed: reading, teller, care, vividness },
                account.impression.gravity(&npc.archetype.memory),
            );
            Note { felt, scale, habituation, gravity, ..Note::new(cause, reading.actor) }
        });
        if unsolved.is_some() {
            let Subject { actor: culprit, action, victim } = account.subject;
            self.reveal(&Revelation { alias: 0, culprit, action, victim }, teller);
        } else {
            self.send_social(SocialEventData::DeedLearnt { memory: reading, teller });
            self.store_memory(memory, habituation);
            self.come_to_fear(reading.actor, reaction.dread());
        }
        reading
    }
}

impl NpcRef<'_> {
    /// The deed as a witness would know it, before any feelings about it.
    fn account_of(&self, deed: &Deed) -> Result<Memory> {
        let action = self.definitions.action(deed.action)?;
        let archetypes = &self.definitions.config.archetypes;
        let tastes = self
            .population
            .npcs
            .find(deed.victim)
            .map(|victim| &archetypes[self.population.archetype(victim)].tastes);
        let taste = tastes.and_then(|tastes| self.definitions.response(tastes, deed.action));
        let apparent = taste.copied().unwrap_or_else(|| action.apparent_emotions(&self.archetype.cube));
        let impression = Impression::of(&apparent, deed.scale).stated_by(action);
        let subject = Subject { actor: deed.doer.actor, action: deed.action.0, victim: deed.victim };
        Ok(Memory {
            origin: Origin::Witnessed,
            victim_faction: self.faction_of_victim(deed.victim).0,
            ..Memory::new(subject, impression, self.clock.calendar)
        })
    }

    /// The memory that an account leaves, and the NPC's reaction as its personality scales it.
    pub(super) fn judge(&self, account: Memory, habituation: f32, toward_victim: f32) -> (Memory, Reaction) {
        let (record, victim) = (self.record(), account.subject.victim);
        let seen = self
            .definitions
            .action(ActionHandle(account.subject.action))
            .ok()
            .filter(|_| account.origin == Origin::Witnessed);
        let onlooker = Onlooker {
            personality: &record.affect.personality,
            toward_victim: (record.id == 0 || victim != record.id).then_some(toward_victim),
            fright: seen.map_or(0.0, |action| action.threat() * self.nerve().timidity),
            sight: seen.map_or_else(Emotions::default, |action| action.witness_emotions),
            values: self.definitions.response(&self.archetype.values, ActionHandle(account.subject.action)),
        };
        let reaction = onlooker.reaction(&account.impression, &self.archetype.memory);
        let habituation = habituation
            * if reaction.toward_doer.regard() < 0.0 { self.unforgiven_share(&account) } else { 1.0 };
        let emotions = self.scaled_by_personality(&reaction.emotions, habituation);
        let strength = self
            .scaled_by_personality(&Emotions::only(reaction.toward_doer, reaction.strength), habituation)
            [reaction.toward_doer];
        let (emotion, persistence) = (reaction.toward_doer, reaction.persistence());
        (Memory { emotion, strength, persistence, ..account }, reaction.felt_as(emotions))
    }

    /// A victim with no faction now counts as a member of the faction that it had at the time. `memories` are the
    /// NPC's memories of the victim.
    pub(super) fn attitude_to_victim(&self, account: &Memory, memories: impl Iterator<Item = Memory>) -> f32 {
        let faction = match self.faction_of(account.subject.victim) {
            FactionHandle::NONE => FactionHandle(account.victim_faction),
            present => present,
        };
        self.stance_from(account.subject.victim, faction, memories).liking
    }

    /// The NPC's memory of the deed that an account tells of, if it has one.
    fn same_deed(&self, account: &Memory) -> Option<Memory> {
        let leeway = memory::same_deed_leeway(self.clock.calendar_rate);
        self.memories()?.of_same_deed(account, leeway, self.clock.calendar, &self.archetype.memory)
    }

    /// The NPC's memory of the same deed, where only one of it and the account says who did it.
    fn same_deed_by_other(&self, account: &Memory) -> Option<Memory> {
        let (params, leeway) = (&self.archetype.memory, memory::same_deed_leeway(self.clock.calendar_rate));
        let memories = self.memories().filter(|_| params.context.unknown_culprits)?;
        memories.of_same_deed_by_other(account, leeway, self.clock.calendar, params)
    }

    /// Whether the NPC is the doer or the victim.
    pub(super) fn is_party(&self, subject: Subject) -> bool {
        let id = self.record().id;
        id != 0 && [subject.actor, subject.victim].contains(&id)
    }
}
