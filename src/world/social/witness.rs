//! Deeds done to others, seen or heard of.

use super::MemoryReading;
use crate::affect::Emotions;
use crate::memory::{self, Impression, Memories, Memory, Origin, Subject};
use crate::world::trace::{Cause, Note};
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{
    ActionHandle, Definitions, FactionHandle, Id, NpcHandle, Population, Result, Source, World, check,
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
        if let Some(story) = npc.view().as_news(&npc.view().account_of(&deed)?) {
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
        let (teller, hearer) = (self.npc(teller)?, self.npc(listener)?);
        let tellable = |memory: &Memory| {
            teller.index != hearer.index
                && memory.subject.action != 0
                && [0, memory.subject.actor].contains(&about)
        };
        let news = teller.memories_now().filter(tellable).filter_map(|memory| hearer.as_news(&memory));
        let story = news.max_by(|a, b| a.impression.force().total_cmp(&b.impression.force()));
        let (teller, mut listener) = (teller.record().id, self.npc_mut(listener)?);
        Ok(story.map(|story| listener.learn(story, Source::NONE, 1.0, teller)))
    }

    /// Returns the deed unchanged, if [`Self::witness`] would accept it.
    pub fn check_deed(&mut self, deed: Deed) -> Result<Deed> {
        deed.validate(&self.definitions, &mut self.population).map(|_| deed)
    }
}

impl NpcMut<'_> {
    /// The NPC sees a validated deed. `vividness` is how clearly, in 0..1.
    pub fn witness(&mut self, deed: &Deed, vividness: f32) -> Result {
        let mut account = self.view().account_of(deed)?;
        account.impression.vividness = vividness;
        if !self.view().is_party(account.subject) && account.impression.force() > 0.0 {
            // Seeing a deed takes the place of having just heard of it.
            if self
                .view()
                .same_deed(&account)
                .is_some_and(|known| known.origin == Origin::Heard && known.times == 1)
            {
                self.extras().memories.discard(&account);
            }
            let habituation = self.habituate(deed.doer.actor, deed.action, false);
            self.learn(account, deed.doer, habituation, 0);
        }
        Ok(())
    }

    /// Reacts to an account of a deed, and remembers the doer.
    fn learn(&mut self, account: Memory, source: Source, habituation: f32, teller: Id) -> MemoryReading {
        let care = self.view().care(&account);
        let (memory, felt) = self.view().judge(account, care, habituation);
        let reading = self.view().reading(&memory);
        self.traced(|npc| {
            npc.apply_emotions(&felt, source);
            let cause =
                Cause::Learnt { deed: reading, teller, care, vividness: account.impression.vividness };
            Note { felt, scale: account.impression.scale, habituation, ..Note::new(cause, reading.actor) }
        });
        self.store_memory(memory, habituation);
        reading
    }
}

impl NpcRef<'_> {
    /// The deed as a witness would know it, before any feelings about it.
    fn account_of(&self, deed: &Deed) -> Result<Memory> {
        let emotions = self.definitions.action(deed.action)?.apparent_emotions(&self.archetype.cube);
        let subject = Subject { actor: deed.doer.actor, action: deed.action.0, victim: deed.victim };
        Ok(Memory {
            origin: Origin::Witnessed,
            victim_faction: self.faction_of(deed.victim).0,
            ..Memory::new(subject, Impression::of(&emotions, deed.scale), self.clock.calendar)
        })
    }

    /// Someone's memory as this NPC would hear it, if that is new to it and worth remembering.
    fn as_news(&self, told: &Memory) -> Option<Memory> {
        let params = &self.archetype.memory;
        let story = told.retold(params.hearsay);
        let (story, _) = self.judge(story, self.care(&story), 1.0);
        let none = Memories::default();
        // A story that cannot be remembered would count anew at every telling.
        let keeps = story.subject.actor != 0 && self.memories().unwrap_or(&none).would_keep(&story, params);
        let news = !self.is_party(story.subject) && self.same_deed(&story).is_none();
        (keeps && news).then_some(story)
    }

    /// The memory and the emotions that an account gives the NPC, if it cares this much for the victim.
    fn judge(&self, account: Memory, care: f32, habituation: f32) -> (Memory, Emotions) {
        let reaction = account.impression.reaction(care);
        let felt = self.scaled_by_personality(&reaction.emotions(), habituation);
        (Memory { emotion: reaction.toward_doer, strength: felt[reaction.toward_doer], ..account }, felt)
    }

    /// How much the NPC cares for an account's victim. A victim with no faction now counts as a member of
    /// the faction that it had at the time.
    fn care(&self, account: &Memory) -> f32 {
        let faction = match self.faction_of(account.subject.victim) {
            FactionHandle::NONE => FactionHandle(account.victim_faction),
            present => present,
        };
        memory::care(self.attitude_as_member(account.subject.victim, faction), &self.archetype.memory)
    }

    /// The NPC's memory of the deed that an account tells of, if it has one.
    fn same_deed(&self, account: &Memory) -> Option<Memory> {
        let leeway = memory::same_deed_leeway(self.clock.calendar_rate);
        self.memories()?.of_same_deed(account, leeway, self.clock.calendar, &self.archetype.memory)
    }

    /// Whether the NPC is the doer or the victim.
    fn is_party(&self, subject: Subject) -> bool {
        let id = self.record().id;
        id != 0 && [subject.actor, subject.victim].contains(&id)
    }
}
