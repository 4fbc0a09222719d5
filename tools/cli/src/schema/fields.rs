//! The schema of archetypes, actions, factions and contagion. A field's present value is its default.

use demeanor::affect::Emotion;
use demeanor::config::fields::{Field, HALF_LIFE_SECONDS, Slot};
use demeanor::math::HalfLife;
use demeanor::names::Named;
use serde_json::{Value, json};

use super::{all, count, described, map, number, object, one_of, reference};
use crate::json::{decimal, joined};

pub fn table(fields: &[Field<'_>]) -> Value {
    object(fields.iter().map(|field| (field.key, described(field.about, slot(&field.slot)))))
}

/// For a table whose defaults differ from one feeling to the next.
pub fn without_defaults(fields: &[Field<'_>]) -> Value {
    let mut table = table(fields);
    for key in table["properties"].as_object_mut().into_iter().flat_map(|keys| keys.values_mut()) {
        key.as_object_mut().map(|key| key.shift_remove("default"));
    }
    table
}

fn slot(slot: &Slot<'_>) -> Value {
    let (schema, default) = match slot {
        Slot::Flag(flag) => (json!({ "type": "boolean" }), json!(**flag)),
        Slot::Number(value, range) => (number(range), decimal(**value)),
        Slot::Numbers(values, range) => (
            json!({ "type": "array", "items": number(range), "minItems": values.len(), "maxItems": values.len() }),
            values.iter().copied().map(decimal).collect(),
        ),
        Slot::Count(value, range) => (count(range), json!(**value)),
        Slot::HalfLife(half_life) => {
            (json!({ "anyOf": [number(&HALF_LIFE_SECONDS), one_of(vec!["never"])] }), seconds(**half_life))
        }
        Slot::Choice(choice) => (one_of(choice.options()), json!(choice.chosen())),
        Slot::EmotionList(emotions) => (
            json!({ "type": "array", "items": one_of(all::<Emotion>()) }),
            emotions.iter().map(|emotion| emotion.name()).collect(),
        ),
        Slot::Name(..) | Slot::Phrase(_) => return json!({ "type": "string" }),
        Slot::ByName(_, range, _) => return map(None, number(range)),
        Slot::Emotions(_) => return reference("emotions"),
        Slot::ByEmotion(..) => return reference("sensitivities"),
        Slot::Responses(..) => return map(None, reference("emotions")),
        Slot::Section(fields) => return table(fields),
    };
    joined(schema, json!({ "default": default }))
}

/// A half-life is kept as its reciprocal, which spoils the last digit.
fn seconds(half_life: HalfLife) -> Value {
    if half_life == HalfLife::NEVER {
        return json!("never");
    }
    format!("{:.5e}", half_life.halvings_per_second().recip()).parse().map(decimal).unwrap_or_default()
}
