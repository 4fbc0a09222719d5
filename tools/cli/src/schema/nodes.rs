//! The schema of trees.

use demeanor::affect::Emotion;
use demeanor::config::fields::UNIT;
use demeanor::config::tree::keys::{
    BOUNDS, BRANCH, BY_TONE, CHOICE, CONDITION, Key, MEMORY, NODES, STANCE, Shape,
};
use serde_json::{Value, json};

use super::{all, count, described, map, number, object, one_of, reference};
use crate::json::joined;

/// The tables that stand inside nodes, each defined once under this name.
pub const PARTS: [(&str, &[Key]); 7] = [
    ("choice", CHOICE),
    ("moods", BY_TONE),
    ("branch", BRANCH),
    ("condition", CONDITION),
    ("remembered", MEMORY),
    ("stance", STANCE),
    ("bounds", BOUNDS),
];

pub fn definitions() -> Value {
    let root = json!({
        "properties": { "root": described("Where the tree starts.", reference("node")) },
        "required": ["root"],
    });
    let whole = json!({
        "emotions": emotions(),
        "tree": joined(map(None, reference("node")), root),
        "node": { "anyOf": NODES.iter().map(|keys| table(keys)).collect::<Value>() },
    });
    joined(whole, PARTS.iter().map(|(name, keys)| (*name, table(keys))).collect())
}

fn emotions() -> Value {
    map(Some(all::<Emotion>()), number(&UNIT))
}

fn table(keys: &[Key]) -> Value {
    let required: Vec<_> = keys.iter().filter(|key| key.required).map(|key| key.key).collect();
    let least =
        if required.is_empty() { json!({ "minProperties": 1 }) } else { json!({ "required": required }) };
    joined(object(keys.iter().map(|key| (key.key, described(key.about, shape(&key.shape))))), least)
}

fn shape(written: &Shape) -> Value {
    match *written {
        Shape::Child => json!({ "anyOf": [{ "type": "string" }, reference("node")] }),
        Shape::Condition => reference("condition"),
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Text => json!({ "type": "string" }),
        Shape::AnyNumber | Shape::Number(f32::MIN, f32::MAX) => json!({ "type": "number" }),
        Shape::Number(low, high) => number(&(low..=high)),
        Shape::Seconds => super::seconds(&(0.0..=demeanor::config::tree::keys::MAX_SECONDS)),
        Shape::Count(low, high) => count(&(low..=high)),
        Shape::OneOf(names) => one_of(names()),
        Shape::List(item) => json!({ "type": "array", "items": shape(item), "minItems": 1 }),
        Shape::Pair(item) => json!({ "type": "array", "items": shape(item), "minItems": 2, "maxItems": 2 }),
        Shape::Table(keys) => {
            let same = |part: &[Key]| part.iter().map(|key| key.key).eq(keys.iter().map(|key| key.key));
            PARTS.iter().find(|(_, part)| same(part)).map_or_else(|| table(keys), |(name, _)| reference(name))
        }
        Shape::Map(keys, value) => match map(keys.map(|keys| keys()), shape(value)) {
            schema if schema == emotions() => reference("emotions"),
            schema => schema,
        },
        Shape::Either(shapes) => json!({ "anyOf": shapes.iter().map(shape).collect::<Value>() }),
    }
}
