//! The keys of an action.

use super::ConfigError;
use super::document::Node;
use super::fields::{self, Field, SIGNED, Slot, field, flag, number, section};
use crate::affect::{Action, Emotions};
use crate::math::Vec3;

/// An action as it is written.
pub struct ActionKeys {
    emotions: Emotions,
    submissive_emotions: Emotions,
    chemistry: Vec3,
    habituates: bool,
}

impl Default for ActionKeys {
    fn default() -> Self {
        Self {
            emotions: Emotions::default(),
            submissive_emotions: Emotions::default(),
            chemistry: Vec3::ZERO,
            habituates: true,
        }
    }
}

impl ActionKeys {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        let Vec3 { x, y, z } = &mut self.chemistry;
        let changes = [("serotonin", x), ("noradrenaline", y), ("dopamine", z)];
        vec![
            field("emotions", Slot::Emotions(&mut self.emotions)).about("What it raises."),
            field("submissive_emotions", Slot::Emotions(&mut self.submissive_emotions))
                .about("What it raises instead in a personality of negative dominance."),
            section(
                "chemistry",
                changes.map(|(key, change)| number(key, change, SIGNED).about("Added to the level.")).into(),
            )
            .about("What it adds to the three neurotransmitters."),
            flag("habituates", &mut self.habituates)
                .about("Whether it has less effect when one actor repeats it."),
        ]
    }

    /// An action is not layered: a new definition replaces the preset's.
    pub(super) fn read(node: &Node) -> Result<Action, ConfigError> {
        let mut keys = Self::default();
        fields::read(&mut keys.fields(), node)?;
        Ok(Action {
            emotions: keys.emotions,
            submissive_emotions: node.read_key("submissive_emotions", |_| Ok(keys.submissive_emotions))?,
            chemistry: (keys.chemistry != Vec3::ZERO).then_some(keys.chemistry),
            habituates: keys.habituates,
        })
    }
}
