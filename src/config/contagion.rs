//! The keys of contagion.

use super::fields::{Field, Slot, UNIT, field, number};
pub use crate::affect::ContagionParams;

impl ContagionParams {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            field("emotions", Slot::EmotionList(&mut self.emotions))
                .about("The emotions that spread. With none, contagion is off."),
            number("rounds_per_second", &mut self.rounds_per_second, 0.1..=30.0)
                .about("How often a feeling can pass on by one neighbour."),
            number("cell_meters", &mut self.cell_meters, 0.1..=1000.0)
                .about("An NPC looks at the most stirred one in each of the nine cells around it."),
            number("radius_meters", &mut self.radius_meters, 0.0..=3000.0)
                .about("Of those, it heeds the ones within this distance."),
            number("halving_meters", &mut self.halving_meters, 0.01..=1e6)
                .about("The distance that halves a feeling."),
            number("strength", &mut self.strength, UNIT)
                .about("The share that passes on, before susceptibility and personality."),
            number("threshold", &mut self.threshold, 0.01..=1.0).about("Anything weaker is not caught."),
        ]
    }
}
