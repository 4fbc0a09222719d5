//! Moves the NPCs into the lowest slots once most slots are free.
//!
//! A save lists every slot, and a step visits them in turn. Without this, both would cost for ever what they did
//! at the peak of the population.

use super::{Population, Result, World};

/// Fewer free slots than this cost too little to matter.
const LEAST_FREE_SLOTS: usize = 1024;
const MOST_FREE_SLOTS_PER_NPC: usize = 7;

/// Packs the slots if few are in use. Every NPC keeps its handle, and its order among the others.
pub(super) fn pack_slots_if_sparse(world: &mut World) -> Result {
    let World { population, society, events, crowd, .. } = world;
    let (free, count) = (population.npcs.free().len(), population.npcs.len());
    if free < LEAST_FREE_SLOTS || free <= MOST_FREE_SLOTS_PER_NPC * count {
        return Ok(());
    }
    let (mut former_slots, mut queued) = (Vec::new(), Vec::new());
    former_slots.try_reserve_exact(count)?;
    queued.try_reserve_exact(count)?;
    former_slots.extend(population.npcs.indices());
    let changes = &mut events.changes;
    queued.extend(changes.queued().filter_map(|slot| former_slots.binary_search(&(slot as usize)).ok()));
    population.npcs.pack()?;

    changes.clear_queue();
    queued.into_iter().for_each(|slot| changes.enqueue(slot));
    let Population { npcs, rows, .. } = population;
    for (slot, &former) in former_slots.iter().enumerate().filter(|&(slot, &former)| slot != former) {
        rows.links_mut(npcs.row(slot)).npc = slot as u32;
        society.renumber(former, slot, &npcs[slot]);
        let (label, mood, due) = changes.told(former);
        changes.restore(slot, label, mood, due);
        changes.check_mood_at(former, None);
    }
    crowd.grid.rebuild(population);
    crowd.contagion.turn = former_slots.partition_point(|&former| former < crowd.contagion.turn);
    Ok(())
}
