//! `demeanor schema`: the config's JSON Schema, made from the descriptions that its reader works by.

mod fields;
mod manual;
mod nodes;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::Result;
use demeanor::acting::face::{MoodHint, UNIT_COUNT, WHOLE_COUNT};
use demeanor::affect::{Condition, Emotion};
use demeanor::config::fields::{Field, SENSITIVITY};
use demeanor::config::{self, ActionKeys, DEFAULT_ARCHETYPE, Faction, Preset, Referents};
use demeanor::names::Named;
use serde_json::{Value, json};

use crate::json::{decimal, joined};

pub fn print(markdown: bool) -> Result<()> {
    let game = schema(Preset::Game);
    let text = if markdown { manual::tables(&game, &schema(Preset::Paper)) } else { format!("{game:#}\n") };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// With the defaults of `preset`.
fn schema(preset: Preset) -> Value {
    let mut config = preset.config();
    let mut archetype = config.archetypes.get(DEFAULT_ARCHETYPE).cloned().unwrap_or_default();
    let definitions = json!({
        "archetype": fields::table(&archetype.fields(Referents { actions: &config.actions, factions: &config.factions, trees: &config.trees })),
        "action": fields::table(&ActionKeys::default().fields(&config.conditions, &config.actions)),
        "lasting-condition": fields::table(&Condition::default().fields()),
        "faction": fields::table(&Faction::default().fields(&config.factions)),
        "contagion": fields::table(&config.contagion.fields()),
        "sensitivities": map(Some(all::<Emotion>()), number(&SENSITIVITY)),
        "sensing": fields::table(&config.sensing.fields()),
        "events": fields::table(&config.events.fields()),
        "posture": posture(),
        "arm": fields::without_defaults(&config::arm_fields(&mut Default::default())),
        "flinch": fields::table(&config::trunk_fields(&mut { config.style.flinch })),
        "face": face(&config::face_fields(&mut Default::default())),
        "mood-face": face(&config::pattern_fields(&mut Default::default())),
        "action-units": fields::without_defaults(&config::unit_fields(&mut [0.0; UNIT_COUNT])),
        "whole-expressions": fields::without_defaults(&config::whole_fields(&mut [0.0; WHOLE_COUNT])),
    });
    let named = |definition, about| described(about, map(None, reference(definition)));
    let by_feeling =
        |definition, about| described(about, map(Some(config::feeling_keys()), reference(definition)));
    let presets = joined(one_of(all::<Preset>()), json!({ "default": Preset::Game.name() }));
    let root = object([
        ("preset", described("The values that this config is layered over.", presets)),
        ("archetypes", named("archetype", "Kinds of NPC. Each is layered over the one named default.")),
        ("actions", named("action", "What can be done to an NPC. One replaces the preset's of its name.")),
        (
            "conditions",
            named(
                "lasting-condition",
                "Lasting states, such as hunger. One is layered over the preset's of its name.",
            ),
        ),
        ("factions", named("faction", "Groups, and how they like each other.")),
        ("trees", named("tree", "Behaviour trees. Each is a table of named nodes, and starts at root.")),
        ("contagion", described("How emotions spread through a crowd.", reference("contagion"))),
        ("sensing", described("The rules of the senses that all archetypes share.", reference("sensing"))),
        ("events", described("Which social events the world sends.", reference("events"))),
        ("postures", by_feeling("posture", "How a rig's body acts a family of feelings, or one emotion.")),
        ("flinch", described("How a rig's body starts at a sudden fright or blow.", reference("flinch"))),
        (
            "resting_arm",
            described("How an arm hangs while no clip moves it out of its T or A pose.", reference("arm")),
        ),
        ("faces", by_feeling("face", "How a face shows a family of feelings, or one emotion.")),
        (
            "mood_faces",
            described(
                "The hint of each mood on a resting face.",
                map(Some(all::<MoodHint>()), reference("mood-face")),
            ),
        ),
        ("$schema", described("Tells an editor where the schema is.", json!({ "type": "string" }))),
    ]);
    // Draft 7 is the newest that the common TOML and JSON editors all follow.
    let heading = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "Demeanor config" });
    joined(joined(heading, root), json!({ "definitions": joined(definitions, nodes::definitions()) }))
}

/// The six arms of a posture share one definition.
fn posture() -> Value {
    let mut posture = fields::without_defaults(&config::posture_fields(&mut Default::default()));
    for stage in ["peak", "mild", "held"] {
        for side in ["left", "right"] {
            let arm = &mut posture["properties"][stage]["properties"][side];
            *arm = described(arm["description"].as_str().unwrap_or_default(), reference("arm"));
        }
    }
    posture
}

/// Faces and moods share the definitions of their action units and whole expressions.
fn face(keys: &[Field<'_>]) -> Value {
    let mut face = fields::without_defaults(keys);
    for (key, definition) in [("units", "action-units"), ("whole", "whole-expressions")] {
        let table = &mut face["properties"][key];
        *table = described(table["description"].as_str().unwrap_or_default(), reference(definition));
    }
    face
}

fn all<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|value| value.name()).collect()
}

fn described(about: &str, schema: Value) -> Value {
    if about.is_empty() { schema } else { joined(json!({ "description": about }), schema) }
}

/// In draft 7 a bare `$ref` would hide a description beside it.
fn reference(definition: &str) -> Value {
    json!({ "allOf": [{ "$ref": format!("#/definitions/{definition}") }] })
}

fn object<'a>(properties: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let properties: Value = properties.into_iter().collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A table with these keys, or with any.
fn map(keys: Option<Vec<&str>>, value: Value) -> Value {
    match keys {
        Some(keys) => object(keys.into_iter().map(|key| (key, value.clone()))),
        None => json!({ "type": "object", "additionalProperties": value }),
    }
}

fn one_of(names: Vec<&str>) -> Value {
    json!({ "type": "string", "enum": names })
}

fn number(range: &RangeInclusive<f32>) -> Value {
    json!({ "type": "number", "minimum": decimal(*range.start()), "maximum": decimal(*range.end()) })
}

fn count(range: &RangeInclusive<u32>) -> Value {
    json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
}
