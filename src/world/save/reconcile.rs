//! A load in a running game, which has already been told of tasks, dialogues, feelings and moods.
//!
//! The events that follow such a load bring the game from what it last polled to the loaded state.

use std::collections::BTreeMap;

use crate::world::notices::Reported;
use crate::world::{Event, Id, NpcHandle, Result, Signal, What, World};

impl World {
    /// Loads as [`Self::load`] does, but keeps the expression scale and the traces' sizes, and queues the
    /// events that bring the game up to date. `docs/saves.md` lists them.
    pub fn load_reconciled(&mut self, save: &[u8]) -> Result<usize> {
        let mut loaded = self.loaded_from(save)?;
        loaded.set_expression_scale(self.expression_scale)?;
        loaded.signals.abandoned = self.aborts_owed()?.into();
        for abort in &mut loaded.signals.abandoned {
            abort.npc = loaded.npcs.find(abort.id).map_or(abort.npc, |npc| loaded.npcs.handle(npc));
        }
        loaded.announce_open_requests()?;
        loaded.take_over_reports(self)?;
        *self = loaded;
        Ok(self.report.len())
    }

    /// An abort for each request whose start the game has polled, but not its end.
    fn aborts_owed(&self) -> Result<Vec<Event>> {
        let signals = &self.signals;
        let open = self.npcs.indices().filter_map(|npc| {
            let mind = self.mind(npc)?;
            let signal = mind.open.filter(|open| open.answer.is_none())?.abort_event();
            let what = What::Tree { tree: mind.tree, partner: mind.partner, signal };
            Some(Event { npc: self.npcs.handle(npc), id: self.npcs[npc].id, what })
        });
        let was_polled = |event: &Event| {
            matches!(event.what, What::Tree {
                signal: Signal::TaskAborted { ticket, .. } | Signal::DialogueAborted { ticket }, ..
            } if signals.was_polled(ticket))
        };
        let mut aborts = Vec::new();
        let of_this_timeline = signals.queue.iter().cloned().chain(open).filter(was_polled);
        for abort in signals.abandoned.iter().cloned().chain(of_this_timeline) {
            aborts.try_reserve(1)?;
            aborts.push(abort);
        }
        Ok(aborts)
    }

    /// Replaces the saved events about requests with one start for each request that is open.
    fn announce_open_requests(&mut self) -> Result {
        self.signals.queue.retain(|event| {
            matches!(event.what, What::Tree { signal: Signal::Line { .. } | Signal::TreeEnded(_), .. })
        });
        let mut open = Vec::new();
        open.try_reserve_exact(self.npcs.len())?;
        open.extend(
            self.npcs
                .indices()
                .filter_map(|npc| self.waiting_on(npc).map(|(ticket, leaf)| (ticket, npc, leaf.cost))),
        );
        open.sort_unstable();
        for (ticket, npc, cost) in open {
            self.signals.queue.try_reserve(cost + 1)?;
            self.announce(npc, ticket);
        }
        self.signals.last_polled_ticket = 0;
        Ok(())
    }

    /// Gives each NPC what the game was last told of it in `before`, and queues those that now differ.
    fn take_over_reports(&mut self, before: &Self) -> Result {
        let mut by_id = before.notices.of_missing_npcs.clone();
        let mut by_handle = BTreeMap::new();
        for npc in before.npcs.indices() {
            let (label, mood, _) = before.notices.told(npc);
            let reported = Reported { label, mood, trace_capacity: before.trace_capacity(npc) };
            match before.npcs[npc].id {
                0 => by_handle.insert(before.npcs.handle(npc).0, reported),
                id => by_id.insert(id, reported),
            };
        }
        self.notices.clear_queue();
        for npc in 0..self.npcs.extent() {
            if self.npcs.is_live(npc) {
                let (id, NpcHandle(handle)): (Id, _) = (self.npcs[npc].id, self.npcs.handle(npc));
                let reported = by_id.remove(&id).or_else(|| by_handle.remove(&handle));
                let new = || Reported::of_new_npc(&self.npcs[npc].affect.personality);
                self.resume_reports(npc, reported.unwrap_or_else(new))?;
            }
        }
        self.notices.of_missing_npcs = by_id;
        Ok(())
    }

    /// Gives a new NPC what the game was last told of its id, if a reconciled load has just removed that.
    pub(in crate::world) fn resume_missing_npc(&mut self, npc: usize) {
        if let Some(reported) = self.notices.of_missing_npcs.remove(&self.npcs[npc].id) {
            // Without memory for a trace, the NPC does without one.
            self.resume_reports(npc, reported).ok();
        }
    }

    fn resume_reports(&mut self, npc: usize, reported: Reported) -> Result {
        self.notices.restore(npc, reported.label, reported.mood, None);
        self.notices.see_label(npc, self.label_and_magnitude(npc).0);
        self.review_mood(npc);
        self.set_trace(self.npcs.handle(npc), reported.trace_capacity)
    }
}
