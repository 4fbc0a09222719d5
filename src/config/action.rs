//! The keys of an action.

use super::document::Node;
use super::fields::{self, Field, Known, SIGNED, Slot, UNIT, field, flag, number, seconds, section};
use super::{ConfigError, Table};
use crate::affect::{Action, Condition, Emotions};
use crate::math::Vec3;

/// An action as it is written.
pub struct ActionKeys {
    /// All but its two optional parts, which follow.
    action: Action,
    submissive_emotions: Emotions,
    chemistry: Vec3,
}

impl Default for ActionKeys {
    fn default() -> Self {
        Self {
            action: Action { habituates: true, ..Action::default() },
            submissive_emotions: Emotions::default(),
            chemistry: Vec3::ZERO,
        }
    }
}

impl ActionKeys {
    pub fn fields<'a>(
        &'a mut self,
        conditions: &'a Table<Condition>,
        actions: &'a Table<Action>,
    ) -> Vec<Field<'a>> {
        let (Vec3 { x, y, z }, action) = (&mut self.chemistry, &mut self.action);
        let changes = [("serotonin", x), ("noradrenaline", y), ("dopamine", z)];
        vec![
            field("emotions", Slot::Emotions(&mut action.emotions)).about("What it raises."),
            field("submissive_emotions", Slot::Emotions(&mut self.submissive_emotions))
                .about("What it raises instead as morale fails, as in a personality of negative dominance."),
            field("witness_emotions", Slot::Emotions(&mut action.witness_emotions))
                .about("What it raises in anyone who sees it, beside what they feel for its victim."),
            field("lowers", Slot::Emotions(&mut action.lowers))
                .about("The share of each emotion that it takes away."),
            section(
                "chemistry",
                changes.map(|(key, change)| number(key, change, SIGNED).about("Added to the level.")).into(),
            )
            .about("What it adds to the three neurotransmitters."),
            field(
                "conditions",
                Slot::ByName(&mut action.conditions, SIGNED, Some(Known::of("condition", conditions))),
            )
            .about("What it adds to the strength of each condition."),
            field("forgives", Slot::ByName(&mut action.forgives, UNIT, Some(Known::of("action", actions))))
                .about("The share of each of its doer's earlier actions that its victim forgives."),
            number("loudness_meters", &mut action.loudness_meters, 0.0..=1e4)
                .about("How far it is heard, when it is reported as a deed."),
            field("sound_emotions", Slot::Emotions(&mut action.sound_emotions))
                .about("What it raises in someone close by who hears it and does not see it."),
            field("phrase", Slot::Phrase(&mut action.phrase))
                .about("How a description says that someone did it: stole from {victim}."),
            flag("habituates", &mut action.habituates)
                .about("Whether it has less effect when one actor repeats it."),
            number("gravity", &mut action.gravity, 0.0..=10.0)
                .about("How grave it is: 3 for a killing. With 0, it is its strongest emotion."),
            seconds("memory_seconds", &mut action.memory_seconds, 0.0..=1e12).about(
                "The calendar time in which a memory of it fades to 37%. With 0, the archetype decides.",
            ),
        ]
    }

    /// An action is not layered: a new definition replaces the preset's.
    pub(super) fn read(
        node: &Node,
        conditions: &Table<Condition>,
        actions: &Table<Action>,
    ) -> Result<Action, ConfigError> {
        let mut keys = Self::default();
        fields::read(&mut keys.fields(conditions, actions), node)?;
        Ok(Action {
            submissive_emotions: node.read_key("submissive_emotions", |_| Ok(keys.submissive_emotions))?,
            chemistry: (keys.chemistry != Vec3::ZERO).then_some(keys.chemistry),
            ..keys.action
        })
    }
}
