//! Many NPCs at once: events in an area, and feelings that spread.

mod area;
mod cell;
mod contagion;
mod grid;

pub use area::Area;
pub(super) use cell::Cell;
pub(super) use contagion::{Carrier, Contagion};
pub(super) use grid::Grid;
