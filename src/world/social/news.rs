//! Which of a teller's stories is news to a listener. The work is in proportion to their two memories.

use crate::memory::{self, Lookup, Memory};
use crate::world::Id;
use crate::world::view::NpcRef;

/// How many victims' attitudes a listener keeps at hand. Many stories have the same few victims.
const KEPT_ATTITUDES: usize = 16;

struct Listener<'a> {
    npc: &'a NpcRef<'a>,
    known: Lookup<'a>,
    /// A victim and its faction at the time, and the attitude to it.
    attitudes: [Option<((Id, u32), f32)>; KEPT_ATTITUDES],
}

impl NpcRef<'_> {
    /// The most striking deed by `about`, or with 0 by anyone, that a teller knows and that is news to this NPC.
    /// Of equals, it is the one that the teller learnt last.
    pub fn news_from(&self, teller: &NpcRef, about: Id) -> Option<Memory> {
        let told = &teller.memories().filter(|_| teller.index != self.index)?.0;
        let (params, trust) = (&self.archetype.memory, self.stance(teller.record().id).trust);
        let (mut listener, mut best) = (Listener::new(self), None::<(f32, Memory)>);
        // The latest come first, since they have faded least and so are likeliest to win.
        for memory in told.iter().rev() {
            if memory.subject.action != 0
                && [0, memory.subject.actor].contains(&about)
                && let Some(memory) = memory.at(self.clock.calendar, &teller.archetype.memory)
            {
                // Judging a story is the costly part, so one that could not win is passed over.
                let story = self.as_story(&memory, trust);
                let importance = story.impression.importance(params);
                if best.as_ref().is_none_or(|&(most, _)| importance > most)
                    && let Some(news) = listener.as_news(&story)
                {
                    best = Some((importance, news));
                }
            }
        }
        best.map(|(_, news)| news)
    }

    /// A stranger's account of a deed as this NPC judges it, if it is news.
    pub(super) fn news_in(&self, account: &Memory) -> Option<Memory> {
        Listener::new(self).as_news(&self.as_story(account, 0.0))
    }

    /// Someone's memory as this NPC would hear it from a teller that it trusts this much.
    #[inline]
    fn as_story(&self, told: &Memory, trust: f32) -> Memory {
        let params = &self.archetype.memory;
        told.retold(params.context.credence(told.impression.hearsay(params), trust))
    }
}

impl<'a> Listener<'a> {
    #[inline]
    fn new(npc: &'a NpcRef<'a>) -> Self {
        let known = Lookup::new(npc.memories(), npc.clock.calendar, &npc.archetype.memory);
        Self { npc, known, attitudes: [None; _] }
    }

    /// The story as the NPC judges it, if it is new to the NPC and worth remembering.
    fn as_news(&mut self, story: &Memory) -> Option<Memory> {
        let (params, id) = (&self.npc.archetype.memory, self.npc.record().id);
        let leeway = memory::same_deed_leeway(self.npc.clock.calendar_rate);
        let names_culprit =
            params.context.knows_victims && story.subject.actor != id && story.impression.favour < 0.0;
        let is_empty = story.subject.actor == 0
            && (!params.context.unknown_culprits
                || self.known.of_same_deed_by_other(story, leeway).is_some());
        if is_empty || (self.npc.is_party(story.subject) && !names_culprit) {
            return None;
        }
        if !self
            .known
            .of_same_deed(story, leeway)
            .is_none_or(|known| story.is_more_credible_than(&known, params))
        {
            return None;
        }
        // A story that cannot be remembered would count anew at every telling.
        let bar = Some(self.known.bar_for(story)).filter(|&bar| bar < f32::INFINITY)?;
        let (story, _) = self.npc.judge(*story, 1.0, self.attitude_to_victim(story));
        self.known.would_keep(&story, bar).then_some(story)
    }

    fn attitude_to_victim(&mut self, story: &Memory) -> f32 {
        let victim @ (id, _) = (story.subject.victim, story.victim_faction);
        let kept = &mut self.attitudes[crate::math::mix_bits(0, id) as usize % KEPT_ATTITUDES];
        kept.take_if(|(other, _)| *other != victim);
        // Deeds by nobody are no memories of anyone.
        let attitude = || self.npc.attitude_to_victim(story, self.known.of(id).filter(|_| id != 0));
        kept.get_or_insert_with(|| (victim, attitude())).1
    }
}
