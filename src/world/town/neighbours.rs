//! Who stands near whom, found anew in each step.
//!
//! A cell lists only a few of those in it, and which ones changes with each round. So a turn costs the same in any
//! throng, and the result depends on nothing but where everyone is. A cell that is too full and has several floors
//! gets a list for each floor, so that those upstairs do not take the places of those below.

use crate::body::is_present;
use crate::math::Vec3;
use crate::world::crowd::{Cell, cell_index, floor_meters};
use crate::world::{Id, Population, Result, storage};

/// The most that one cell lists, and the most of those that are actors with no NPC.
const PER_CELL: u16 = 12;
const ACTORS_PER_CELL: u16 = 6;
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
    count: u16,
    /// Whether its members are listed by floor instead.
    has_floors: bool,
}

const EMPTY: List = List { first: END, count: 0, has_floors: false };

impl List {
    /// Returns whether there was room.
    #[inline(always)]
    fn push(&mut self, entries: &mut Vec<Neighbour>, neighbour: Neighbour, limit: u16) -> bool {
        let room = self.count < limit;
        if room {
            let next = std::mem::replace(&mut self.first, entries.len() as u32);
            entries.push(Neighbour { next, ..neighbour });
            self.count += 1;
        }
        room
    }
}

#[derive(Default)]
pub struct Neighbours {
    cells_per_meter: f32,
    floors_per_meter: f32,
    /// By a hash of the cell. Their number is a power of two.
    lists: Vec<List>,
    /// By a hash of the cell and the floor. There are none unless a cell has floors.
    floors: Vec<List>,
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
        crate::sort::sort_in_place(&mut self.actors, |&(id, _)| id);
        let everyone = population.npcs.extent() + self.actors.len();
        (self.cells_per_meter, self.floors_per_meter) = (1.0 / meters, 1.0 / floor_meters(meters));
        self.lists.clear();
        self.floors.clear();
        self.entries.clear();
        storage::lengthen(&mut self.lists, everyone.next_power_of_two().max(64), EMPTY)?;
        storage::make_room(&mut self.entries, everyone)?;
        if self.add_everyone(population, turn, Self::add) {
            storage::lengthen(&mut self.floors, self.lists.len(), EMPTY)?;
            storage::make_room(&mut self.entries, 2 * everyone)?;
            self.add_everyone(population, turn, Self::add_to_floor);
        }
        Ok(())
    }

    /// Calls `add` with everyone and the limit on their list. Returns whether it was true for any.
    #[inline(always)]
    fn add_everyone(
        &mut self,
        population: &Population,
        turn: u64,
        add: impl Fn(&mut Self, Neighbour, u16) -> bool,
    ) -> bool {
        let rotated = |count: usize| {
            let start = (turn % count.max(1) as u64) as usize;
            (start..count).chain(0..start)
        };
        let mut any = false;
        for place in rotated(self.actors.len()) {
            let (id, position) = self.actors[place];
            any |= add(self, Neighbour { id, position, npc: END, next: END }, ACTORS_PER_CELL);
        }
        for npc in rotated(population.npcs.extent()).filter(|&npc| population.npcs.is_live(npc)) {
            let position = population.position(npc);
            if is_present(position) {
                any |= add(self, Neighbour { id: 0, position, npc: npc as u32, next: END }, PER_CELL);
            }
        }
        any
    }

    #[inline(always)]
    fn cell(&self, position: Vec3) -> Cell {
        Cell::of(position, self.cells_per_meter)
    }

    fn floor(&self, height: f32) -> i32 {
        cell_index(height, self.floors_per_meter)
    }

    #[inline(always)]
    fn list(&self, Cell { x, z }: Cell, floor: i32) -> usize {
        let hash = x.wrapping_add(z.wrapping_mul(0x2f0b_4c47)).wrapping_add(floor.wrapping_mul(0x61c8_8647));
        hash as usize & (self.lists.len() - 1)
    }

    /// Lists someone in their cell. Returns true if it is full, and of people on another floor.
    #[inline(always)]
    fn add(&mut self, neighbour: Neighbour, limit: u16) -> bool {
        let cell = self.cell(neighbour.position);
        let list = self.list(cell, 0);
        if self.lists[list].push(&mut self.entries, neighbour, limit) {
            return false;
        }
        let listed = self.entries[self.lists[list].first as usize].position;
        let has_floors = (listed.y - neighbour.position.y).abs() * self.floors_per_meter >= 1.0
            && self.cell(listed) == cell;
        self.lists[list].has_floors |= has_floors;
        has_floors
    }

    /// Lists someone on their floor, if their cell has floors. Returns whether it did.
    fn add_to_floor(&mut self, neighbour: Neighbour, limit: u16) -> bool {
        let cell = self.cell(neighbour.position);
        let list = self.list(cell, self.floor(neighbour.position.y));
        self.lists[self.list(cell, 0)].has_floors
            && self.floors[list].push(&mut self.entries, neighbour, limit)
    }

    /// Calls `visit` with those listed within `meters`, which is at most a cell's side, and each one's distance.
    #[inline]
    pub(in crate::world) fn visit_near(
        &self,
        center: Vec3,
        meters: f32,
        mut visit: impl FnMut(Neighbour, f32),
    ) {
        let (lowest, highest) = (self.floor(center.y - meters), self.floor(center.y + meters));
        for cell in self.cell(center).neighbourhood() {
            let whole = self.lists[self.list(cell, 0)];
            for floor in if whole.has_floors { lowest..highest + 1 } else { 0..1 } {
                let mut next =
                    if whole.has_floors { self.floors[self.list(cell, floor)].first } else { whole.first };
                while let Some(&entry @ Neighbour { position, .. }) = self.entries.get(next as usize) {
                    let distance = (position - center).snap(1e-9).length();
                    // Floors that are near each other may share a list, and nobody must be met twice.
                    if distance <= meters
                        && (!whole.has_floors
                            || (self.cell(position), self.floor(position.y)) == (cell, floor))
                    {
                        visit(entry, distance);
                    }
                    next = entry.next;
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.lists)
            + storage::bytes(&self.floors)
            + storage::bytes(&self.entries)
            + storage::bytes(&self.actors)
    }
}
