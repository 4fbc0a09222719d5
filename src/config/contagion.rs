//! The keys of contagion.

use super::fields::{Field, Slot, UNIT, field, number};
use crate::affect::Emotion;
use crate::math::mix_bits;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ContagionParams {
    /// Each stands once. With none, contagion is off.
    pub emotions: Vec<Emotion>,
    pub rounds_per_second: f32,
    pub cell_meters: f32,
    pub radius_meters: f32,
    pub halving_meters: f32,
    pub strength: f32,
    pub threshold: f32,
}

impl ContagionParams {
    /// A hash of every rule.
    pub fn fingerprint(&self) -> u64 {
        let numbers = [
            self.rounds_per_second,
            self.cell_meters,
            self.radius_meters,
            self.halving_meters,
            self.strength,
            self.threshold,
        ];
        let words =
            numbers.into_iter().map(f32::to_bits).chain(self.emotions.iter().map(|&emotion| emotion.into()));
        words.map(u64::from).fold(0, mix_bits)
    }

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
