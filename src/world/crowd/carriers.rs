//! What a round of contagion records: the NPC that feels an emotion most in each cell, on each of its floors.

use std::ops::{Deref, Range};

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use rustc_hash::FxBuildHasher;

use super::cell::Cell;
use crate::affect::Emotion;
use crate::math::{Real, Vec3};
use crate::names::Named;
use crate::world::{Id, Result, Source, storage};

/// The NPC that feels an emotion most strongly on one floor of a cell.
#[derive(Clone, Copy)]
pub struct Carrier {
    pub cell: Cell,
    pub emotion: Emotion,
    /// The NPC's slot, which settles a tie while the round is recorded.
    pub npc: u32,
    pub id: Id,
    pub intensity: f32,
    pub position: Vec3,
    /// The source of the NPC's feeling, or its own position if the feeling has none.
    pub cause: Source,
}

/// The greater one is recorded. A tie goes by position, which does not depend on the order of creation, and then
/// by slot.
pub(super) type Rank = (f32, [f32; 3], u32);

impl Carrier {
    fn rank(&self) -> Rank {
        (self.intensity, self.position.to_array(), self.npc)
    }

    /// Its place in a save. The address keeps the floors of a cell in their order.
    pub fn order(&self) -> (i32, i32, Emotion, usize) {
        (self.cell.x, self.cell.z, self.emotion, std::ptr::from_ref(self).addr())
    }
}

/// The carriers of one emotion in one cell.
struct Stack {
    /// Their places in the list, from the lowest floor up.
    places: Range<u32>,
    /// The least and the greatest height of the NPCs that were offered.
    heights: (f32, f32),
}

#[derive(Default)]
pub struct Carriers {
    list: Vec<Carrier>,
    stacks: HashMap<u64, Stack, FxBuildHasher>,
}

#[inline(always)]
fn key(cell: Cell, emotion: Emotion, floor: i32) -> u64 {
    const { assert!(Emotion::ALL.len() <= 32) };
    cell.key((floor << 5) as u16 | emotion as u16)
}

impl Deref for Carriers {
    type Target = [Carrier];

    fn deref(&self) -> &[Carrier] {
        &self.list
    }
}

impl Carriers {
    pub fn clear(&mut self) {
        self.list.clear();
        self.stacks.clear();
    }

    pub fn shift(&mut self, shifted: impl Fn(Vec3) -> Vec3) {
        for carrier in &mut self.list {
            (carrier.position, carrier.cause.position) =
                (shifted(carrier.position), carrier.cause.position.map(&shifted));
        }
    }

    pub fn make_room(&mut self, total: usize) -> Result {
        storage::make_room(&mut self.list, total)?;
        Ok(self.stacks.try_reserve(total.saturating_sub(self.stacks.len()))?)
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.list) + self.stacks.allocation_size()
    }

    /// Records an NPC, unless one of a higher rank has its place. Returns how far apart in height those are who
    /// were offered for that place.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        (cell, emotion, floor): (Cell, Emotion, i32),
        rank @ (_, [_, height, _], _): Rank,
        carrier: impl FnOnce() -> Carrier,
    ) -> f32 {
        let next = self.list.len() as u32;
        let stack = Stack { places: next..next + 1, heights: (height, height) };
        let Stack { places, heights } = self.stacks.entry(key(cell, emotion, floor)).or_insert(stack);
        *heights = (heights.0.at_most(height), heights.1.at_least(height));
        match self.list.get_mut(places.start as usize) {
            Some(held) if held.rank() >= rank => {}
            Some(held) => *held = carrier(),
            None => self.list.push(carrier()),
        }
        heights.1 - heights.0
    }

    /// Gathers carriers that were offered floor by floor into a stack for each cell. Where a cell's carriers are
    /// less than `floor_meters` apart, as on a slope, only the strongest stays.
    pub(super) fn stack_floors(&mut self, floor_meters: f32) {
        let stack_of = |carrier: &Carrier| key(carrier.cell, carrier.emotion, 0);
        self.list.sort_unstable_by(|one, other| {
            stack_of(one).cmp(&stack_of(other)).then(one.position.y.total_cmp(&other.position.y))
        });
        self.stacks.clear();
        let (mut first, mut kept) = (0, 0);
        while let Some(&lowest) = self.list.get(first) {
            let count =
                self.list[first..].iter().take_while(|one| stack_of(one) == stack_of(&lowest)).count();
            let (mut floors, highest) = (first..first + count, self.list[first + count - 1]);
            first += count;
            if highest.position.y - lowest.position.y < floor_meters {
                let strongest = if highest.rank() > lowest.rank() { floors.end - 1 } else { floors.start };
                floors = strongest..strongest + 1;
            }
            let places = kept as u32..(kept + floors.len()) as u32;
            self.list.copy_within(floors, kept);
            kept = places.end as usize;
            self.stacks.insert(stack_of(&lowest), Stack { places, heights: (0.0, 0.0) });
        }
        self.list.truncate(kept);
    }

    /// Adds a saved carrier. Those of one cell and emotion must come together, from the lowest up.
    pub(super) fn restore(&mut self, carrier: Carrier) {
        let next = self.list.len() as u32;
        match self.stacks.entry(key(carrier.cell, carrier.emotion, 0)) {
            Entry::Occupied(stack) if stack.get().places.end != next => return,
            Entry::Occupied(stack) => stack.into_mut().places.end += 1,
            Entry::Vacant(stack) => _ = stack.insert(Stack { places: next..next + 1, heights: (0.0, 0.0) }),
        }
        self.list.push(carrier);
    }

    /// The carriers of a cell. If it has several floors, only those within `meters` of a height.
    #[inline(always)]
    pub(super) fn near(&self, cell: Cell, emotion: Emotion, height: f32, meters: f32) -> &[Carrier] {
        let Some(Stack { places, .. }) = self.stacks.get(&key(cell, emotion, 0)) else { return &[] };
        let floors = &self.list[places.start as usize..places.end as usize];
        if floors.len() == 1 { floors } else { within(floors, height, meters) }
    }
}

fn within(floors: &[Carrier], height: f32, meters: f32) -> &[Carrier] {
    let floors = &floors[floors.partition_point(|carrier| height - carrier.position.y > meters)..];
    &floors[..floors.iter().take_while(|carrier| carrier.position.y - height <= meters).count()]
}
