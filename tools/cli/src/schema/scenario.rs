//! The scenario's JSON Schema, made from the tables of keys that its reader works by.

use demeanor::affect::Emotion;
use demeanor::config::fields::UNIT;
use serde_json::{Value, json};

use super::{all, count, described, map, number, object, one_of, reference};
use crate::json::joined;
use crate::scenario::keys::{self, EXPECTATIONS, Keys, METERS, ROOT, STEPS, Shape};

pub fn schema() -> Value {
    let kinds: Vec<_> = STEPS.iter().chain(EXPECTATIONS).copied().map(table).collect();
    let definitions = json!({
        "steps": { "type": "array", "items": { "anyOf": kinds } },
        "vector": { "type": "array", "items": number(&METERS), "minItems": 3, "maxItems": 3 },
        "emotions": map(Some(all::<Emotion>()), number(&UNIT)),
    });
    let heading =
        json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "Demeanor scenario" });
    let rest = json!({ "anyOf": [{ "required": ["npcs"] }, { "required": ["groups"] }], "definitions": definitions });
    joined(joined(heading, table(ROOT)), rest)
}

fn table(keys: Keys) -> Value {
    let table = object(keys::each(keys).map(|key| (key.name, described(key.about, shape(&key.shape)))));
    let required: Vec<_> = keys::each(keys).filter(|key| key.is_required).map(|key| key.name).collect();
    if required.is_empty() { table } else { joined(table, json!({ "required": required })) }
}

fn shape(of: &Shape) -> Value {
    match of {
        Shape::Text => json!({ "type": "string" }),
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::True => json!({ "const": true }),
        Shape::AnyNumber => json!({ "type": "number" }),
        Shape::Number(range) => number(range),
        Shape::Count(range) => count(range),
        Shape::Duration(longest) => json!({ "anyOf": [
            { "type": "number", "minimum": 0, "maximum": *longest as u64 },
            { "type": "string", "pattern": "[0-9.] *[A-Za-z]" },
        ] }),
        Shape::Vector => reference("vector"),
        Shape::Word(words) => one_of(words()),
        Shape::Words(words) => {
            json!({ "anyOf": [one_of(words()), { "type": "array", "items": one_of(words()), "minItems": 1 }] })
        }
        Shape::Exactly(word) => json!({ "const": word }),
        Shape::Table(keys) => table(keys),
        Shape::ByName(value) => map(None, shape(value)),
        Shape::ByEmotion => reference("emotions"),
        Shape::List(item, length) => {
            json!({ "type": "array", "items": shape(item), "minItems": length.start(), "maxItems": length.end() })
        }
        Shape::Either(shapes) => json!({ "anyOf": shapes.iter().map(shape).collect::<Value>() }),
        Shape::Steps => reference("steps"),
    }
}
