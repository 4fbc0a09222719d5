//! Many NPCs at once: events in an area, and feelings that spread.

mod area;
mod carriers;
mod cell;
mod contagion;
mod grid;

pub use area::Area;
pub(super) use carriers::Carrier;
pub(super) use cell::{Cell, floor_meters, index as cell_index};
pub(super) use contagion::Contagion;
pub(super) use grid::Grid;

use super::town::Sensing;

/// What finds NPCs by their place.
#[derive(Default)]
pub(super) struct Crowd {
    pub grid: Grid,
    pub contagion: Contagion,
    pub sensing: Sensing,
}

impl Crowd {
    pub fn bytes(&self) -> usize {
        self.grid.bytes() + self.contagion.bytes() + self.sensing.bytes()
    }
}
