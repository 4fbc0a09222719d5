//! The spatial index: NPCs with bodies, in lists by a hash of their cell.
//!
//! The lists are threaded through the NPCs, so a move allocates nothing, and costs next to nothing
//! unless it crosses into another cell.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::cell::FURTHEST;
use crate::body::is_present;
use crate::math::{Real, Vec3};
use crate::world::{Population, Result, storage};

/// Powers of two, so that multiplying by them never rounds. Cells are tall, so that a query on a slope meets few
/// empty ones.
const CELLS_PER_METER: f32 = 1.0 / 8.0;
const LAYERS_PER_METER: f32 = 1.0 / 16.0;
const NPCS_PER_LIST: usize = 4;
const END: u32 = u32::MAX;
/// Cells that are this many apart along an axis have the same code.
const CODE_PERIOD: i32 = 1 << 10;
/// The code of an NPC that is in no list.
const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Link {
    previous: u32,
    next: u32,
    /// The code of the cell under which the NPC is listed. Unlinking goes by this and not by a position, so no
    /// arithmetic can break a list.
    code: u32,
}

const UNLISTED: Link = Link { previous: END, next: END, code: NOWHERE };

#[derive(Default)]
pub struct Grid {
    /// The first NPC of each list. The number of lists is a power of two.
    heads: Vec<u32>,
    links: Vec<Link>,
    /// The lowest and the highest layer that anyone has been in since the last rebuild.
    layers: Option<(i32, i32)>,
}

/// A position in cells. Height 0, where most crowds stand, is in the middle of a layer.
#[inline(always)]
fn in_cells<R: Real>(position: Vec3<R>) -> Vec3<R> {
    Vec3::new(position.x * CELLS_PER_METER, position.y * LAYERS_PER_METER + 0.5, position.z * CELLS_PER_METER)
}

/// The cell's number along each axis: the integer at or below the position, whatever the CPU's rounding mode.
fn whole_cell(position: Vec3) -> [i32; 3] {
    in_cells(position).within(-FURTHEST, FURTHEST).to_array().map(|value| {
        let toward_zero = value as i32;
        toward_zero - i32::from(toward_zero as f32 > value)
    })
}

/// Whether two numbers round down to different integers, whatever the CPU's rounding mode.
#[inline(always)]
fn crosses<R: Real>(from: R, to: R) -> R::Mask {
    // In any mode, this is one of the two ends of the cell that holds `from`.
    let end = from.nearest();
    let (was_below, is_below) = (from.below(end), to.below(end));
    (was_below & !is_below) | (is_below & !was_below) | to.below(end - 1.0) | !to.below(end + 1.0)
}

fn code(cell: [i32; 3]) -> u32 {
    cell.into_iter().fold(0, |code, number| code * CODE_PERIOD + (number & (CODE_PERIOD - 1))) as u32
}

impl Grid {
    fn list(&self, code: u32) -> usize {
        FxBuildHasher.hash_one(code) as usize & (self.heads.len() - 1)
    }

    /// The lanes in which two positions lie in different cells. Either position may be `ABSENT`. Past the last cell,
    /// 32,000 km from the origin, any position may count as a change.
    #[inline(always)]
    pub fn changes_cell<R: Real>(from: Vec3<R>, to: Vec3<R>) -> R::Mask {
        let (old, new) = (in_cells(from), in_cells(to));
        let differs = crosses(old.x, new.x) | crosses(old.y, new.y) | crosses(old.z, new.z);
        differs & (is_present(from) | is_present(to))
    }

    /// Moves an NPC to the list of its new position. Either position may be `ABSENT`.
    #[inline(always)]
    pub fn follow(&mut self, npc: usize, from: Vec3, to: Vec3) {
        if Self::changes_cell(from, to) {
            self.relink(npc, to);
        }
    }

    /// Lists an NPC under the cell of a position, which may be `ABSENT`.
    pub fn relink(&mut self, npc: usize, to: Vec3) {
        let Link { previous, next, code: old } = std::mem::replace(&mut self.links[npc], UNLISTED);
        if old != NOWHERE {
            let list = self.list(old);
            *self.links.get_mut(previous as usize).map_or(&mut self.heads[list], |link| &mut link.next) =
                next;
            self.set_previous(next, previous);
        }
        if is_present(to) {
            let cell @ [_, layer, _] = whole_cell(to);
            let (code, (lowest, highest)) = (code(cell), self.layers.unwrap_or((layer, layer)));
            self.layers = Some((lowest.min(layer), highest.max(layer)));
            let list = self.list(code);
            let next = std::mem::replace(&mut self.heads[list], npc as u32);
            self.links[npc] = Link { previous: END, next, code };
            self.set_previous(next, npc as u32);
        }
    }

    fn set_previous(&mut self, npc: u32, previous: u32) {
        if let Some(link) = self.links.get_mut(npc as usize) {
            link.previous = previous;
        }
    }

    /// The NPCs in the cells with this code.
    fn members(&self, code: u32) -> impl Iterator<Item = usize> {
        let npc = |index: u32| (index != END).then_some(index as usize);
        std::iter::successors(npc(self.heads[self.list(code)]), move |&member| npc(self.links[member].next))
            .filter(move |&member| self.links[member].code == code)
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.heads) + storage::bytes(&self.links)
    }

    /// Makes room in the grid for the NPCs below `extent`.
    pub(in crate::world) fn make_room(&mut self, extent: usize, population: &Population) -> Result {
        storage::lengthen(&mut self.links, extent, UNLISTED)?;
        let lists = extent.div_ceil(NPCS_PER_LIST).next_power_of_two();
        if lists > self.heads.len() {
            storage::lengthen(&mut self.heads, lists, END)?;
            self.rebuild(population);
        }
        Ok(())
    }

    pub(in crate::world) fn rebuild(&mut self, population: &Population) {
        self.heads.fill(END);
        self.links.fill(UNLISTED);
        self.layers = None;
        for npc in population.npcs.indices() {
            self.relink(npc, population.position(npc));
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
        self.visit_candidates(center, radius, |npc| {
            let distance = (population.position(npc) - center).snap(1e-9).length();
            if distance <= radius {
                visit(npc, distance);
            }
        });
    }

    /// Calls `visit` once with each NPC that may be within `radius` of `center`.
    fn visit_candidates(&self, center: Vec3, radius: f32, mut visit: impl FnMut(usize)) {
        let Some((lowest, highest)) = self.layers else { return };
        // A little wider than the radius, so that rounding loses nobody on the edge.
        let reach = Vec3::all(radius * 1.001 + 1e-3);
        let [[west, low, south], [east, high, north]] = [center - reach, center + reach].map(whole_cell);
        let (low, high) = (low.max(lowest), high.min(highest));
        let counts = [east - west + 1, high - low + 1, north - south + 1];
        if counts.iter().any(|&count| count > CODE_PERIOD)
            || counts.map(f64::from).iter().product::<f64>() >= self.heads.len() as f64
        {
            return (0..self.links.len()).filter(|&npc| self.links[npc].code != NOWHERE).for_each(visit);
        }
        for layer in low..high + 1 {
            for z in south..north + 1 {
                for x in west..east + 1 {
                    self.members(code([x, layer, z])).for_each(&mut visit);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::body::ABSENT;

    fn grid_of(count: usize) -> Grid {
        Grid { heads: vec![END; count.next_power_of_two()], links: vec![UNLISTED; count], layers: None }
    }

    fn candidates(grid: &Grid, center: Vec3, radius: f32) -> Vec<usize> {
        let mut found = Vec::new();
        grid.visit_candidates(center, radius, |npc| found.push(npc));
        found
    }

    #[test]
    fn a_query_in_a_tower_looks_only_at_the_floors_near_it() {
        let mut grid = grid_of(1000);
        (0..1000).for_each(|floor| grid.follow(floor, ABSENT, Vec3::new(1.0, floor as f32 * 4.0, 1.0)));
        let found = candidates(&grid, Vec3::new(1.0, 2000.0, 1.0), 3.0);
        assert!(found.contains(&500) && found.len() <= 8, "{found:?}");
    }

    #[test]
    fn a_wrong_former_position_breaks_no_list() {
        let (mut grid, here, there) = (grid_of(64), Vec3::all(1.0), Vec3::all(100.0));
        (0..64).for_each(|npc| grid.follow(npc, ABSENT, here));
        grid.follow(63, Vec3::all(-100.0), there);
        grid.follow(5, ABSENT, here);
        assert_eq!((candidates(&grid, here, 0.5).len(), candidates(&grid, there, 0.5)), (63, vec![63]));
    }

    #[test]
    fn coming_and_going_change_the_cell_even_at_the_edge_of_the_grid() {
        let edge = Vec3::new(1e9, 0.0, 0.0);
        assert!(Grid::changes_cell(edge, ABSENT) && Grid::changes_cell(ABSENT, edge));
        assert!(!Grid::changes_cell(ABSENT, ABSENT));
    }

    #[test]
    fn a_change_of_cell_is_seen_exactly_at_each_border() {
        let borders = [-3e7, -16.0, -8.0, -4.0, 0.0, 4.0, 8.0, 12.0, 24.0, 3e7_f32];
        let values = borders.map(|border| [border.next_down(), border, border.next_up()]).concat();
        for axis in [Vec3::X, Vec3::Y, Vec3::Z] {
            for (&from, &to) in values.iter().flat_map(|from| values.iter().map(move |to| (from, to))) {
                let (from, to) = (axis * from, axis * to);
                assert_eq!(
                    Grid::changes_cell(from, to),
                    whole_cell(from) != whole_cell(to),
                    "{from:?} {to:?}"
                );
            }
        }
    }
}
