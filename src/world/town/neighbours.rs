//! Who stands near whom, found anew in each step.
//!
//! A cell lists only a few of those in it, and which ones changes with each round. So a turn costs the same in any
//! throng, and the result depends on nothing but where everyone is.

use crate::body::is_present;
use crate::math::Vec3;
use crate::world::crowd::Cell;
use crate::world::{Id, Population, Result, storage};

/// The most that one cell lists, and the most of those that are actors with no NPC.
const PER_CELL: u32 = 12;
const ACTORS_PER_CELL: u32 = 6;
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Neighbour {
    /// 0 for an NPC, whose id lies in other memory and is seldom needed.
    id: Id,
    pub position: Vec3,
    /// The NPC's slot, or [`END`].
    npc: u32,
    next: u32,
}

impl Neighbour {
    pub(in crate::world) fn id(&self, population: &Population) -> Id {
        self.npc().map_or(self.id, |npc| population.npcs[npc].id)
    }

    /// A number of its own, for drawing lots.
    pub fn key(&self) -> u64 {
        self.id ^ u64::from(self.npc) << 32
    }

    /// The slot, unless it is an actor with no NPC.
    pub fn npc(&self) -> Option<usize> {
        (self.npc != END).then_some(self.npc as usize)
    }
}

#[derive(Clone, Copy)]
struct List {
    first: u32,
    count: u32,
}

#[derive(Default)]
pub struct Neighbours {
    cells_per_meter: f32,
    /// By a hash of the cell. Their number is a power of two.
    lists: Vec<List>,
    entries: Vec<Neighbour>,
    actors: Vec<(Id, Vec3)>,
}

impl Neighbours {
    /// Lists everyone in cells with this side. `turn` decides who is listed where there are too many.
    pub(in crate::world) fn find(&mut self, population: &Population, meters: f32, turn: u64) -> Result {
        self.actors.clear();
        for actor in population
            .actors
            .iter()
            .filter(|actor| actor.placed && population.body_position(actor.id).is_none())
        {
            self.actors.try_reserve(1)?;
            self.actors.push((actor.id, actor.position));
        }
        self.actors.sort_unstable_by_key(|&(id, _)| id);
        let (extent, actors) = (population.npcs.extent(), self.actors.len());
        self.cells_per_meter = 1.0 / meters;
        self.lists.clear();
        self.entries.clear();
        storage::lengthen(
            &mut self.lists,
            (extent + actors).next_power_of_two().max(64),
            List { first: END, count: 0 },
        )?;
        storage::make_room(&mut self.entries, extent + actors)?;

        let rotated = |count: usize| {
            let start = (turn % count.max(1) as u64) as usize;
            (start..count).chain(0..start)
        };
        for place in rotated(actors) {
            let (id, position) = self.actors[place];
            self.add(Neighbour { id, position, npc: END, next: END }, ACTORS_PER_CELL);
        }
        for npc in rotated(extent).filter(|&npc| population.npcs.is_live(npc)) {
            let position = population.position(npc);
            if is_present(position) {
                self.add(Neighbour { id: 0, position, npc: npc as u32, next: END }, PER_CELL);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn list(&self, Cell { x, z }: Cell) -> usize {
        x.wrapping_add(z.wrapping_mul(0x2f0b_4c47)) as usize & (self.lists.len() - 1)
    }

    #[inline(always)]
    fn add(&mut self, neighbour: Neighbour, limit: u32) {
        let list = self.list(Cell::of(neighbour.position, self.cells_per_meter));
        let List { first, count } = self.lists[list];
        if count < limit {
            self.lists[list] = List { first: self.entries.len() as u32, count: count + 1 };
            self.entries.push(Neighbour { next: first, ..neighbour });
        }
    }

    /// Calls `visit` with those listed within `meters`, which is at most a cell's side, and each one's distance.
    #[inline]
    pub(in crate::world) fn visit_near(
        &self,
        center: Vec3,
        meters: f32,
        mut visit: impl FnMut(Neighbour, f32),
    ) {
        for cell in Cell::of(center, self.cells_per_meter).neighbourhood() {
            let mut next = self.lists[self.list(cell)].first;
            while let Some(&entry) = self.entries.get(next as usize) {
                let distance = (entry.position - center).snap(1e-9).length();
                if distance <= meters {
                    visit(entry, distance);
                }
                next = entry.next;
            }
        }
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.lists) + storage::bytes(&self.entries) + storage::bytes(&self.actors)
    }
}
