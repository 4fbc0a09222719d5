//! The spatial index: NPCs with bodies, in lists by a hash of their cell.
//!
//! The lists are threaded through the NPCs, so a move allocates nothing, and costs next to nothing
//! unless it crosses into another cell.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::cell::Cell;
use crate::body::{ABSENT, is_present};
use crate::math::Vec3;
use crate::world::{Population, Result, storage};

const CELLS_PER_METER: f32 = 1.0 / 8.0;
const NPCS_PER_LIST: usize = 4;
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Link {
    previous: u32,
    next: u32,
}

#[derive(Default)]
pub struct Grid {
    /// The first NPC of each list. The number of lists is a power of two.
    heads: Vec<u32>,
    links: Vec<Link>,
}

#[inline(always)]
fn cell(position: Vec3) -> Option<Cell> {
    is_present(position).then(|| Cell::of(position, CELLS_PER_METER))
}

impl Grid {
    fn list(&self, cell: Cell) -> usize {
        FxBuildHasher.hash_one(cell.key(0)) as usize & (self.heads.len() - 1)
    }

    /// Moves an NPC to the list of its new position. Either position may be `ABSENT`.
    #[inline(always)]
    pub fn follow(&mut self, npc: usize, from: Vec3, to: Vec3) {
        if cell(from) != cell(to) {
            self.relink(npc, cell(from), cell(to));
        }
    }

    fn relink(&mut self, npc: usize, from: Option<Cell>, to: Option<Cell>) {
        if let Some(list) = from.map(|cell| self.list(cell)) {
            let Link { previous, next } = self.links[npc];
            *self.links.get_mut(previous as usize).map_or(&mut self.heads[list], |link| &mut link.next) =
                next;
            self.set_previous(next, previous);
        }
        if let Some(list) = to.map(|cell| self.list(cell)) {
            let next = std::mem::replace(&mut self.heads[list], npc as u32);
            self.links[npc] = Link { previous: END, next };
            self.set_previous(next, npc as u32);
        }
    }

    fn set_previous(&mut self, npc: u32, previous: u32) {
        if let Some(link) = self.links.get_mut(npc as usize) {
            link.previous = previous;
        }
    }

    /// The NPCs of a cell, and of those that share its list.
    fn members(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let npc = |index: u32| (index != END).then_some(index as usize);
        std::iter::successors(npc(self.heads[self.list(cell)]), move |&member| npc(self.links[member].next))
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.heads) + storage::bytes(&self.links)
    }

    /// Makes room in the grid for the NPCs below `extent`.
    pub(in crate::world) fn make_room(&mut self, extent: usize, population: &Population) -> Result {
        storage::lengthen(&mut self.links, extent, Link::default())?;
        let lists = extent.div_ceil(NPCS_PER_LIST).next_power_of_two();
        if lists > self.heads.len() {
            storage::lengthen(&mut self.heads, lists, END)?;
            self.rebuild(population);
        }
        Ok(())
    }

    pub(in crate::world) fn rebuild(&mut self, population: &Population) {
        self.heads.fill(END);
        for npc in population.npcs.indices() {
            self.follow(npc, ABSENT, population.position(npc));
        }
    }

    /// Calls `visit` with each NPC within `radius` of `center` and its distance, in no set order.
    pub(super) fn visit_near(
        &self,
        population: &Population,
        center: Vec3,
        radius: f32,
        mut visit: impl FnMut(usize, f32),
    ) {
        let mut consider = |npc: usize, position: Vec3| {
            let distance = (position - center).snap(1e-9).length();
            if is_present(position) && distance <= radius {
                visit(npc, distance);
            }
        };
        // A little wider than the radius, so that rounding loses nobody on the edge.
        let reach = Vec3::all(radius * 1.001 + 1e-3);
        let [first, last] = [center - reach, center + reach].map(|corner| Cell::of(corner, CELLS_PER_METER));
        let cells = f64::from(last.x - first.x + 1) * f64::from(last.z - first.z + 1);
        if cells >= self.heads.len() as f64 {
            return population.npcs.indices().for_each(|npc| consider(npc, population.position(npc)));
        }
        for sought in first.through(last) {
            let members = self.members(sought).map(|npc| (npc, population.position(npc)));
            members
                .filter(|&(_, position)| cell(position) == Some(sought))
                .for_each(|(npc, position)| consider(npc, position));
        }
    }
}
