//! Keeps a load from aborting the game when memory runs out.
//!
//! What grows with the population is reserved, which can be refused. Rust's maps, boxes and texts can only abort.
//! So before it makes a few of those, a load allocates and frees a block that is larger than they are together.

use super::{Loader, v2};
use crate::tree::MAX_SUSPENDED;
use crate::world::Result;

/// An allocator asks the system for more than it hands out: glibc's, for 128 KiB more.
const MARGIN_BYTES: usize = 192 << 10;
/// The least block that a load tries. What it has beyond the margin lasts for many NPCs.
pub const PROBE_BYTES: usize = 2 * MARGIN_BYTES;
/// Upper bounds: for an NPC's boxes and the first node of each of its maps, for each item of its lists, and for an
/// entry of one of a world's lists, with its names.
const NPC_BYTES: usize = 4096;
const ITEM_BYTES: usize = 112;
const ENTRY_BYTES: usize = 1024;
/// A liking has no text and lies in a plain list, which may have to be sorted.
const LIKING_BYTES: usize = 32;
/// A saved text can be copied for its handle, for the list of losses and for the report. Memories, habits and
/// relationships take less than this many times their saved size.
const TEXT_COPIES: usize = 3;
/// The most events of an NPC whose trees a changed config aborts: an end for each tree, and a request's abort.
pub(super) const ABORT_EVENTS: usize = MAX_SUSPENDED + 2;

/// Makes sure that small allocations of `bytes` in all will succeed, and returns for how many bytes that holds.
pub(super) fn probe(bytes: usize) -> Result<usize> {
    let size = bytes.saturating_add(MARGIN_BYTES).max(PROBE_BYTES);
    let mut block = Vec::<u8>::new();
    block.try_reserve_exact(size)?;
    // The compiler would otherwise drop an allocation that is never used.
    std::hint::black_box(&mut block);
    Ok(size - MARGIN_BYTES)
}

/// What is left of the last [`probe`].
#[derive(Default)]
pub(super) struct Headroom {
    bytes: usize,
    /// [`Loader::reserved`] at that time.
    reserved: usize,
}

/// An upper bound on what a saved NPC allocates, beside what is reserved for it. `size` is that of its record.
pub(super) fn npc_bytes(saved: &v2::Npc, size: usize) -> usize {
    let likings = saved.likings.0.len();
    let others = (saved.items() - likings).saturating_mul(ITEM_BYTES);
    others.saturating_add(likings.saturating_mul(LIKING_BYTES)).saturating_add(migration_bytes(size))
}

/// The same for fitting that NPC to a changed config.
pub(super) fn migration_bytes(size: usize) -> usize {
    size.saturating_mul(TEXT_COPIES).saturating_add(NPC_BYTES)
}

impl Loader<'_> {
    /// A number that changes whenever a load has reserved more, which may have used up the headroom.
    fn reserved(&self) -> usize {
        let (world, society) = (&*self.world, &self.world.society);
        let tables = society.observers.capacity() + society.owners.capacity() + world.definitions.capacity();
        let population = world.population.rows.chunks.len() + world.population.actors.bytes();
        tables + population + world.population.npcs.moved_capacity() + world.events.trees.queue.capacity()
    }

    /// Makes sure that small allocations of `bytes` in all will succeed.
    pub(super) fn take_headroom(&mut self, bytes: usize) -> Result {
        let reserved = self.reserved();
        if bytes > self.headroom.bytes || reserved != self.headroom.reserved {
            self.headroom = Headroom { bytes: probe(bytes)?, reserved };
        }
        self.headroom.bytes -= bytes;
        Ok(())
    }

    /// Has the next [`Self::take_headroom`] probe again, after a reservation that it cannot see.
    pub(super) fn forget_headroom(&mut self) {
        self.headroom.bytes = 0;
    }

    /// Makes room for one entry of a world's lists, with up to two names of a kind and texts of this length.
    pub(super) fn make_room_for_entry(&mut self, text_bytes: usize) -> Result {
        self.world.definitions.tables_mut().into_iter().try_for_each(|names| names.make_room(2))?;
        self.take_headroom(text_bytes.saturating_mul(TEXT_COPIES) + ENTRY_BYTES)
    }

    /// Reserves a saved NPC's places in the tables that all NPCs share.
    pub(super) fn reserve_for(&mut self, saved: &v2::Npc) -> Result {
        let names = &mut self.world.definitions;
        names.actions.make_room(saved.pardons.0.len() + 1)?;
        names.factions.make_room(1)?;
        names.conditions.make_room(saved.conditions.0.len())?;
        names.goals.make_room(saved.goals.0.len())?;
        names.trees.make_room(saved.suspended_trees.0.len() + 1)?;
        names.texts.make_room(1)?;
        let (likings, goals) = (saved.likings.0.len(), saved.goals.0.len());
        self.world.society.observers.make_room(likings, likings)?;
        self.world.society.owners.make_room(goals, goals)?;
        let follows = [saved.feeling.source, saved.perception.source]
            .map(|source| matches!(source, v2::Source::Actor(_)));
        self.world.population.actors.make_room_for(follows.into_iter().map(usize::from).sum())
    }
}
