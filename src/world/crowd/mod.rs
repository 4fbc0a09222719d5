//! Many NPCs at once: events in an area, and feelings that spread.

mod area;
mod cell;
mod contagion;
mod grid;

pub use area::Area;
pub(super) use contagion::Contagion;
pub(super) use grid::Grid;
