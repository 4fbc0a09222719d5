//! Deeds done to others, seen or heard of.

use super::MemoryReading;
use crate::affect::Emotions;
use crate::math::Real;
use crate::memory::{Impression, Memories, Memory, Origin, Subject};
use crate::world::trace::{Cause, Note};
use crate::world::{ActionHandle, FactionHandle, Id, NpcHandle, Result, Source, World, check};

/// Accounts of one deed may be this many stepped seconds apart: a game need not tell everyone in one frame.
const SAME_DEED_SECONDS: f32 = 30.0;

/// An action that someone did to someone else.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deed {
    pub action: ActionHandle,
    pub scale: f32,
    pub doer: Source,
    pub victim: Id,
}

impl World {
    /// An NPC sees a deed. Its doer and its victim are no witnesses, and are passed over.
    pub fn witness(&mut self, npc: NpcHandle, deed: &Deed) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let deed = self.admit_deed(deed)?;
        self.see(npc, &deed, 1.0)
    }

    /// An NPC is told of a deed that has just happened, by someone who is no NPC.
    pub fn hear(&mut self, npc: NpcHandle, deed: &Deed) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let deed = self.admit_deed(deed)?;
        if let Some(story) = self.as_news(npc, &self.account_of(npc, &deed)?) {
            let habituation = self.habituate(npc, deed.doer.actor, deed.action, false);
            self.take_in(npc, story, Source::NONE, habituation, 0);
        }
        Ok(())
    }

    /// One NPC tells another the most striking deed it knows that is news to the other: by `about`,
    /// or by anyone if that is 0. Returns the listener's impression of it.
    pub fn gossip(
        &mut self,
        teller: NpcHandle,
        listener: NpcHandle,
        about: Id,
    ) -> Result<Option<MemoryReading>> {
        let (teller, listener) = (self.npcs.resolve(teller)?, self.npcs.resolve(listener)?);
        let tellable = |memory: &Memory| {
            teller != listener && memory.subject.action != 0 && [0, memory.subject.actor].contains(&about)
        };
        let news =
            self.memories_now(teller).filter(tellable).filter_map(|memory| self.as_news(listener, &memory));
        let story = news.max_by(|a, b| a.impression.force().total_cmp(&b.impression.force()));
        Ok(story.map(|story| self.take_in(listener, story, Source::NONE, 1.0, self.npcs[teller].id)))
    }

    /// The deed as it was given, if a witness would not refuse it.
    pub fn check_deed(&mut self, deed: Deed) -> Result<Deed> {
        self.admit_deed(&deed).map(|_| deed)
    }

    pub(in crate::world) fn admit_deed(&mut self, deed: &Deed) -> Result<Deed> {
        self.action(deed.action)?;
        Ok(Deed { scale: check::scale(deed.scale)?, doer: self.admit(deed.doer)?, ..*deed })
    }

    /// An NPC sees an admitted deed, this clearly.
    pub(in crate::world) fn see(&mut self, npc: usize, deed: &Deed, vividness: f32) -> Result {
        let mut sight = self.account_of(npc, deed)?;
        sight.impression.vividness = vividness;
        if !self.is_party(npc, sight.subject) && sight.impression.force() > 0.0 {
            // Seeing a deed takes the place of having just heard of it.
            if self
                .same_deed(npc, &sight)
                .is_some_and(|known| known.origin == Origin::Heard && known.times == 1)
            {
                self.npcs.extras_mut(npc).memories.discard(&sight);
            }
            let habituation = self.habituate(npc, deed.doer.actor, deed.action, false);
            self.take_in(npc, sight, deed.doer, habituation, 0);
        }
        Ok(())
    }

    /// The deed as a witness would know it, before any feelings about it.
    fn account_of(&self, npc: usize, deed: &Deed) -> Result<Memory> {
        let emotions = self.action(deed.action)?.apparent_emotions(&self.archetype_of(npc).cube);
        let subject = Subject { actor: deed.doer.actor, action: deed.action.0, victim: deed.victim };
        Ok(Memory {
            origin: Origin::Witnessed,
            victim_faction: self.actor_faction(deed.victim).0,
            ..Memory::new(subject, Impression::of(&emotions, deed.scale), self.calendar)
        })
    }

    /// Someone's memory as a listener would hear it, if that is new and worth remembering.
    fn as_news(&self, listener: usize, told: &Memory) -> Option<Memory> {
        let params = &self.archetype_of(listener).memory;
        let story = told.retold(params.hearsay);
        let (story, _) = self.judge(listener, story, 1.0);
        let none = Memories::default();
        let memories = self.memories_of(listener).unwrap_or(&none);
        // What cannot be remembered would count anew at every telling.
        let keeps = story.subject.actor != 0 && memories.would_keep(&story, params);
        let news = !self.is_party(listener, story.subject) && self.same_deed(listener, &story).is_none();
        (keeps && news).then_some(story)
    }

    /// The memory and the emotions that an account gives an NPC, by how much it cares for the victim.
    fn judge(&self, npc: usize, account: Memory, habituation: f32) -> (Memory, Emotions) {
        let reaction = account.impression.reaction(self.care(npc, &account));
        let felt = self.taken(npc, &reaction.emotions(), habituation);
        (Memory { emotion: reaction.toward_doer, strength: felt[reaction.toward_doer], ..account }, felt)
    }

    /// Reacts to an account, and remembers the doer.
    fn take_in(
        &mut self,
        npc: usize,
        account: Memory,
        source: Source,
        habituation: f32,
        teller: Id,
    ) -> MemoryReading {
        let care = self.care(npc, &account);
        let (memory, felt) = self.judge(npc, account, habituation);
        let reading = self.reading(npc, &memory);
        self.traced(npc, |world| {
            world.experience(npc, &felt, source);
            let cause =
                Cause::Learnt { deed: reading, teller, care, vividness: account.impression.vividness };
            Note { felt, scale: account.impression.scale, habituation, ..Note::new(cause, reading.actor) }
        });
        self.store(npc, memory, habituation);
        reading
    }

    /// The attitude to a victim, raised by sympathy as far as the victim is a stranger.
    fn care(&self, npc: usize, account: &Memory) -> f32 {
        let faction = match self.actor_faction(account.subject.victim) {
            FactionHandle::NONE => FactionHandle(account.victim_faction),
            present => present,
        };
        let attitude = self.attitude_as_member(npc, account.subject.victim, faction);
        attitude + self.archetype_of(npc).memory.sympathy * attitude.abs().complement()
    }

    fn same_deed(&self, npc: usize, account: &Memory) -> Option<Memory> {
        let leeway = f64::from(SAME_DEED_SECONDS * self.calendar_rate.at_least(1.0));
        self.memories_of(npc)?.of_same_deed(account, leeway, self.calendar, &self.archetype_of(npc).memory)
    }

    fn is_party(&self, npc: usize, subject: Subject) -> bool {
        self.npcs[npc].id != 0 && [subject.actor, subject.victim].contains(&self.npcs[npc].id)
    }
}
