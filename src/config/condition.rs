//! The keys of a condition.

use super::ConfigError;
use super::document::Node;
use super::fields::{self, Field, SIGNED, Slot, by_family, field, half_life, section};
use crate::affect::Condition;

impl Condition {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        vec![
            field("mood", Slot::Numbers(&mut self.mood, SIGNED))
                .about("What it adds to the mood's pleasure, arousal and dominance, at a strength of 1."),
            half_life(&mut self.half_life).about("How fast it fades, on the calendar."),
            section("scales", by_family(&mut self.scales, 0.0..=4.0, "The factor at a strength of 1."))
                .about("How it strengthens or dulls each family of emotions."),
            field("phrase", Slot::Phrase(&mut self.phrase))
                .about("How a description says that someone is in it: hungry."),
        ]
    }

    /// Layers a table over the condition.
    pub(super) fn read(mut self, node: &Node) -> Result<Self, ConfigError> {
        fields::read(&mut self.fields(), node)?;
        Ok(self)
    }
}
