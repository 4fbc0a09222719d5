//! A load in a running game, which has already been told of tasks, dialogues, feelings and moods.
//!
//! The events that follow such a load bring the game from what it last polled to the loaded state.

use std::collections::BTreeMap;
use std::mem::take;

use super::headroom::probe;
use crate::sort::CompactSort;
use crate::world::changes::Reported;
use crate::world::view::{NpcMut, NpcRef, NpcsMut};
use crate::world::{Event, EventData, Result, TreeEvent, World};

/// An upper bound on an entry of a map whose nodes may be half empty.
const BYTES_PER_REPORT: usize = 3 * size_of::<(u64, Reported)>();

impl World {
    /// Loads as [`Self::load`] does, but keeps the expression scale and the traces' sizes, and queues the
    /// events that bring the game up to date. `docs/saves.md` lists them.
    pub fn load_reconciled(&mut self, save: &[u8]) -> Result<usize> {
        let (scale, mut aborts, mut reports) =
            (self.population.expression_scale, aborts_owed(self)?, reports(self)?);
        super::replace_world(self, save, &mut |loaded| {
            loaded.set_expression_scale(scale)?;
            let mut npcs = loaded.borrow_parts().0;
            npcs.events.trees.abandoned = take(&mut aborts).into();
            for abort in &mut npcs.events.trees.abandoned {
                let slab = &npcs.population.npcs;
                abort.npc = slab.find(abort.id).map_or(abort.npc, |npc| slab.handle(npc));
            }
            announce_open_requests(&mut npcs)?;
            take_over_reports(&mut npcs, take(&mut reports))
        })
    }
}

/// An abort for each request whose start the game has polled, but not its end.
fn aborts_owed(world: &World) -> Result<Vec<Event>> {
    let (events, slab) = (&world.events.trees, &world.population.npcs);
    let open = slab.indices().filter_map(|index| {
        let npc = NpcRef::of(world, index);
        let (run, signal) = (npc.tree_run()?, npc.unanswered_request()?.abort_event());
        let what = EventData::Tree { tree: run.tree, partner: run.partner, signal };
        Some(Event { npc: slab.handle(index), id: slab[index].id, what })
    });
    let was_polled = |event: &Event| {
        matches!(event.what, EventData::Tree {
            signal: TreeEvent::TaskAborted { ticket, .. } | TreeEvent::DialogueAborted { ticket }, ..
        } if events.was_polled(ticket))
    };
    let mut aborts = Vec::new();
    let of_this_timeline = events.queue.iter().cloned().chain(open).filter(was_polled);
    for abort in events.abandoned.iter().cloned().chain(of_this_timeline) {
        aborts.try_reserve(1)?;
        aborts.push(abort);
    }
    Ok(aborts)
}

/// Replaces the saved events about requests with one start for each request that is open.
fn announce_open_requests(npcs: &mut NpcsMut) -> Result {
    npcs.events.trees.queue.retain(|event| {
        matches!(event.what, EventData::Tree { signal: TreeEvent::Line { .. } | TreeEvent::TreeEnded(_), .. })
    });
    let mut open = Vec::new();
    open.try_reserve_exact(npcs.population.npcs.len())?;
    for npc in 0..npcs.population.npcs.extent() {
        if npcs.population.npcs.is_live(npc) {
            open.extend(npcs.get(npc).view().waiting_on().map(|(ticket, leaf)| (ticket, npc, leaf.cost)));
        }
    }
    // The sort lists the places, and needs as much room again.
    probe(2 * size_of::<usize>() * open.len())?;
    open.compact_sort_by(Ord::cmp);
    for (_, npc, cost) in open {
        npcs.events.trees.queue.try_reserve(cost + 1)?;
        npcs.get(npc).announce_request();
    }
    npcs.events.trees.last_polled_ticket = 0;
    Ok(())
}

/// What the game was last told of each NPC: by id, and by handle for those that have none.
type Reports = [BTreeMap<u64, Reported>; 2];

fn reports(world: &World) -> Result<Reports> {
    let (slab, changes) = (&world.population.npcs, &world.events.changes);
    probe((slab.len() + changes.of_missing_npcs.len()) * BYTES_PER_REPORT)?;
    let (mut by_id, mut by_handle) = (changes.of_missing_npcs.clone(), BTreeMap::new());
    for npc in slab.indices() {
        let (label, mood, _) = changes.told(npc);
        let reported = Reported { label, mood, trace_capacity: NpcRef::of(world, npc).trace_capacity() };
        match slab[npc].id {
            0 => by_handle.insert(slab.handle(npc).0, reported),
            id => by_id.insert(id, reported),
        };
    }
    Ok([by_id, by_handle])
}

/// Gives each NPC what the game was last told of it before the load, and queues those that now differ.
fn take_over_reports(npcs: &mut NpcsMut, [mut by_id, mut by_handle]: Reports) -> Result {
    npcs.events.changes.clear_queue();
    for npc in 0..npcs.population.npcs.extent() {
        let slab = &npcs.population.npcs;
        if slab.is_live(npc) {
            let reported = by_id.remove(&slab[npc].id).or_else(|| by_handle.remove(&slab.handle(npc).0));
            let reported = reported.unwrap_or_else(|| Reported::of_new_npc(&slab[npc].affect.personality));
            npcs.get(npc).resume_reports(reported)?;
        }
    }
    npcs.events.changes.of_missing_npcs = by_id;
    Ok(())
}

impl NpcMut<'_> {
    /// Gives a new NPC what the game was last told of its id, if a reconciled load has just removed that id.
    pub fn resume_reports_of_id(&mut self) {
        let id = self.record().id;
        if let Some(reported) = self.events.changes.of_missing_npcs.remove(&id) {
            // Without memory for a trace, the NPC does without one.
            self.resume_reports(reported).ok();
        }
    }

    fn resume_reports(&mut self, reported: Reported) -> Result {
        let (label, _) = self.view().label_and_magnitude();
        self.events.changes.restore(self.index, reported.label, reported.mood, None);
        self.events.changes.queue_if_relabelled(self.index, label);
        self.review_mood();
        if reported.trace_capacity > 0 {
            // The box that holds the trace comes first, since only the trace itself can be refused.
            probe(0)?;
            self.extras();
        }
        self.set_trace_capacity(reported.trace_capacity)
    }
}
