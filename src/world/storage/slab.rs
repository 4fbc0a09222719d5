//! NPCs by handle and by id, with the state that only events change.

use std::ops::{Index, IndexMut};

use hashbrown::HashTable;

use super::paged::Paged;
use super::prefetch::prefetch;
use super::{Extras, LANES, MAX_NPCS, NpcHandle, Row, lengthen, make_room};
use crate::affect::{Affect, Lead};
use crate::math::mix_bits;
use crate::world::actors::ActorSlot;
use crate::world::error::{Error, Result, Status};
use crate::world::{FactionHandle, Id};

/// What every call on an NPC needs, kept small so that a batch stays in the cache.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// Zero while the slot is free.
    handle: NpcHandle,
    row: Row,
    /// Its entry among the actors, while it has one.
    actor: Option<ActorSlot>,
}

#[derive(Default)]
pub struct GroupRows {
    pub rows: [Row; LANES],
    /// Whether a stimulus names any of the NPCs.
    pub has_actors: bool,
}

impl GroupRows {
    /// Whether an NPC is in the group twice.
    #[inline(always)]
    pub fn has_repeats(&self) -> bool {
        let mut matches = [0_u32; LANES];
        for row in self.rows {
            for (count, &other) in matches.iter_mut().zip(&self.rows) {
                *count += u32::from(row == other);
            }
        }
        matches != [1; LANES]
    }
}

/// It starts a cache line, so that what every reading of the posture needs lies on one.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Npc {
    pub affect: Affect,
    pub id: Id,
    /// As of the chemistry's last change.
    pub lead: Lead,
    /// The pleasure that the posture shows while the expression is frozen.
    pub frozen_pleasure: f32,
    pub faction: FactionHandle,
    pub extras: Option<Box<Extras>>,
}

// One byte more would take a fourth cache line, and break the budget of 448 bytes for an NPC.
const _: () = assert!(size_of::<Npc>() <= 192);

#[derive(Default)]
pub struct Slab {
    slots: Vec<Slot>,
    npcs: Paged<Npc>,
    free: Vec<u32>,
    by_id: HashTable<u32>,
    /// By handle, the NPCs that [`Slab::pack`] has moved out of the slot that their handle names.
    moved: HashTable<u32>,
}

pub fn check_limit(more: usize, present: usize) -> Result {
    if more > MAX_NPCS - present {
        return Err(Error::number(Status::LimitReached, "a world holds at most", MAX_NPCS as u64, "NPCs"));
    }
    Ok(())
}

fn hash(id: Id) -> u64 {
    mix_bits(0, id)
}

fn rehash_by_handle(slots: &[Slot]) -> impl Fn(&u32) -> u64 {
    |&index| hash(slots[index as usize].handle.0)
}

impl Slab {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn bytes(&self) -> usize {
        let extras = (0..self.extent()).filter_map(|index| self.npcs[index].extras.as_ref());
        let own = super::bytes(&self.slots) + super::bytes(&self.free);
        own + self.npcs.bytes()
            + self.by_id.allocation_size()
            + self.moved.allocation_size()
            + extras.map(|extras| extras.bytes()).sum::<usize>()
    }

    /// One more than the highest index used since the slots were last packed.
    pub fn extent(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn resolve(&self, handle: NpcHandle) -> Result<usize> {
        let index = handle.index();
        match self.slots.get(index) {
            Some(slot) if slot.handle == handle && handle.0 != 0 => Ok(index),
            _ => self.find_moved(handle).ok_or_else(|| Status::InvalidNpc.into()),
        }
    }

    /// Finds where a group of NPCs are. Returns whether every handle is valid and still names its NPC's slot.
    #[inline(always)]
    pub fn find_rows(&self, handles: &[NpcHandle; LANES], group: &mut GroupRows) -> bool {
        let Some(last) = self.slots.len().checked_sub(1) else { return false };
        let (mut differences, mut actors) = (0, 0);
        for (row, &handle) in group.rows.iter_mut().zip(handles) {
            let slot = &self.slots[handle.index().min(last)];
            *row = slot.row;
            differences |= slot.handle.0 ^ handle.0;
            actors |= slot.actor.map_or(0, ActorSlot::number);
        }
        group.has_actors = actors != 0;
        differences == 0 && handles.iter().fold(true, |all, handle| all & (handle.0 != 0))
    }

    /// Asks the CPU to load an NPC's slot, and the first `lines` cache lines of its record. It changes nothing but
    /// speed, and the handle need not be valid.
    #[inline(always)]
    pub fn prefetch(&self, handle: NpcHandle, lines: usize) {
        prefetch(self.slots.as_ptr().wrapping_add(handle.index()));
        if let Some(record) = self.npcs.get(handle.index()) {
            let first = std::ptr::from_ref(&record.affect).cast::<[u8; 64]>();
            (0..lines).for_each(|line| prefetch(first.wrapping_add(line)));
        }
    }

    #[inline(never)]
    fn find_moved(&self, handle: NpcHandle) -> Option<usize> {
        let has_it = |&index: &u32| self.slots[index as usize].handle == handle;
        self.moved.find(hash(handle.0), has_it).map(|&index| index as usize)
    }

    /// The slot that an NPC's handle names, if the NPC is no longer in it.
    pub fn first_slot(&self, index: usize) -> Option<u32> {
        Some(self.handle(index).index()).filter(|&first| first != index).map(|first| first as u32)
    }

    fn make_room_for_moved(&mut self, count: usize) -> Result {
        Ok(self.moved.try_reserve(count, rehash_by_handle(&self.slots))?)
    }

    /// Lets an NPC be found by its handle, wherever it is.
    fn note_slot(&mut self, index: usize) {
        if self.first_slot(index).is_some() {
            self.moved.insert_unique(hash(self.handle(index).0), index as u32, rehash_by_handle(&self.slots));
        }
    }

    /// Moves the NPCs, in their order, into the lowest slots, and drops the free ones. The caller renumbers
    /// whatever else holds a slot.
    pub fn pack(&mut self) -> Result {
        let count = self.len();
        // A new table has a size that depends only on the count, and not on what the old one has held.
        let mut moved = HashTable::new();
        moved.try_reserve(count, rehash_by_handle(&self.slots))?;
        self.moved = moved;
        let mut index = 0;
        for former in 0..self.extent() {
            if self.is_live(former) {
                let id = hash(self.npcs[former].id);
                if let Some(entry) = self.by_id.find_mut(id, |&other| other as usize == former) {
                    *entry = index as u32;
                }
                self.npcs[index] = std::mem::take(&mut self.npcs[former]);
                self.slots.swap(index, former);
                self.note_slot(index);
                index += 1;
            }
        }
        self.slots.truncate(count);
        self.free.clear();
        Ok(())
    }

    pub fn is_live(&self, index: usize) -> bool {
        self.slots[index].handle.0 != 0
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.extent()).filter(|&index| self.is_live(index))
    }

    pub fn handle(&self, index: usize) -> NpcHandle {
        self.slots[index].handle
    }

    #[inline]
    pub fn row(&self, index: usize) -> Row {
        self.slots[index].row
    }

    pub fn set_row(&mut self, index: usize, row: Row) {
        self.slots[index].row = row;
    }

    #[inline]
    pub fn actor(&self, index: usize) -> Option<ActorSlot> {
        self.slots[index].actor
    }

    pub fn set_actor(&mut self, index: usize, actor: Option<ActorSlot>) {
        self.slots[index].actor = actor;
    }

    pub fn find(&self, id: Id) -> Option<usize> {
        self.by_id.find(hash(id), |&index| self.npcs[index as usize].id == id).map(|&index| index as usize)
    }

    /// Makes sure that `count` more NPCs fit, and returns the extent that they may bring.
    pub fn make_room(&mut self, count: usize) -> Result<usize> {
        check_limit(count, self.len())?;
        let extent = self.extent().max(self.len() + count);
        make_room(&mut self.slots, extent)?;
        self.npcs.make_room(extent)?;
        self.by_id.try_reserve(count, |&index| hash(self.npcs[index as usize].id))?;
        Ok(extent)
    }

    /// There must be room, and the id must be 0 or new. The caller sets the row.
    pub fn add(&mut self, npc: Npc) -> usize {
        let index = self.free.pop().map_or(self.slots.len(), |index| index as usize);
        let slot = Slot { handle: NpcHandle::fresh(index), ..Slot::default() };
        match self.slots.get_mut(index) {
            Some(free) => *free = slot,
            None => self.slots.push(slot),
        }
        let id = npc.id;
        self.npcs[index] = npc;
        if id != 0 {
            self.by_id.insert_unique(hash(id), index as u32, |&index| hash(self.npcs[index as usize].id));
        }
        index
    }

    /// The free slots. The last is the next to be used.
    pub fn free(&self) -> &[u32] {
        &self.free
    }

    /// Makes these, which must be 0 to their number in some order, the free slots of an empty slab.
    pub fn plan(&mut self, free: Vec<u32>) -> Result {
        lengthen(&mut self.slots, free.len(), Slot::default()).map(|()| self.free = free)
    }

    /// Gives a new NPC the handle that it had when it was saved. Returns whether an NPC can have that handle, and no
    /// other has it.
    pub fn restore_handle(&mut self, index: usize, stamp: u64, first_slot: Option<u32>) -> Result<bool> {
        let first = first_slot.map_or(index, |first| first as usize);
        let handle = NpcHandle::new(stamp, first);
        if first >= MAX_NPCS || self.resolve(handle).is_ok_and(|owner| owner != index) {
            return Ok(false);
        }
        self.make_room_for_moved(usize::from(first != index))?;
        self.slots[index].handle = handle;
        self.note_slot(index);
        Ok(true)
    }

    /// How many moved NPCs there is room for.
    pub fn moved_capacity(&self) -> usize {
        self.moved.capacity()
    }

    /// The NPC's extras, which it is given if it has none.
    pub fn extras_mut(&mut self, index: usize) -> &mut Extras {
        self.npcs[index].extras.get_or_insert_default()
    }

    pub fn remove(&mut self, index: usize) {
        let npc = std::mem::take(&mut self.npcs[index]);
        if let Ok(entry) = self.by_id.find_entry(hash(npc.id), |&other| other as usize == index) {
            entry.remove();
        }
        if let Ok(entry) = self.moved.find_entry(hash(self.handle(index).0), |&other| other as usize == index)
        {
            entry.remove();
        }
        self.slots[index] = Slot::default();
        self.free.push(index as u32);
    }
}

impl Index<usize> for Slab {
    type Output = Npc;

    #[inline]
    fn index(&self, index: usize) -> &Npc {
        &self.npcs[index]
    }
}

impl IndexMut<usize> for Slab {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Npc {
        &mut self.npcs[index]
    }
}
