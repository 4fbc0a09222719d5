//! The schema agrees with the config's reader, as an independent validator sees it.

use std::fs;

use demeanor::config::{Config, Preset, duration};
use serde_json::{Value, json};

use crate::support::{Desk, SHOP, assert_fresh, files_in, read};

fn schema() -> Value {
    serde_json::from_str(&Desk::new().run(&["schema"]).success()).unwrap()
}

fn as_json(config: &str) -> Value {
    toml::from_str(config).unwrap()
}

/// With each duration as its whole seconds.
fn in_seconds(value: &Value) -> Value {
    match value {
        Value::Object(keys) => keys.iter().map(|(key, value)| (key, in_seconds(value))).collect(),
        _ => value
            .as_str()
            .and_then(duration::parse)
            .map_or_else(|| value.clone(), |seconds| json!(seconds as u64)),
    }
}

fn defaults(table: &Value) -> Value {
    let default =
        |key: &Value| key.get("default").cloned().or_else(|| key.get("properties").map(|_| defaults(key)));
    table["properties"]
        .as_object()
        .unwrap()
        .iter()
        .filter_map(|(name, key)| Some((name, default(key)?)))
        .collect()
}

#[test]
fn the_committed_schema_is_fresh() {
    assert_fresh("schema/config.schema.json", &Desk::new().run(&["schema"]).success());
}

#[test]
fn every_key_and_section_is_described() {
    let schema = schema();
    let mut tables = ["archetype", "action", "faction", "contagion", "sensing", "events"]
        .map(|name| &schema["definitions"][name])
        .to_vec();
    while let Some(table) = tables.pop() {
        for (name, key) in table["properties"].as_object().unwrap() {
            assert!(key["description"].is_string(), "{name} has no description");
            tables.extend(key.get("properties").map(|_| key));
        }
    }
}

#[test]
fn the_presets_and_the_examples_validate() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    let presets =
        files_in("src/config/presets", "toml").into_iter().map(|path| fs::read_to_string(path).unwrap());
    for config in
        presets.chain([read(SHOP), read("examples/paper/paper.toml"), read("examples/quest/quest.toml")])
    {
        assert_eq!(validator.validate(&as_json(&config)).map_err(|error| error.to_string()), Ok(()));
    }
}

#[test]
fn every_kind_of_node_validates() {
    let config = r#"
        [factions.watch]
        likes = { watch = 1 }
        [trees.all]
        root = { selector = ["a", { inverter = "b" }, { cooldown = 2, child = "c" }] }
        a = { random = ["b", { wait = 1.5 }], weights = [1, 2] }
        b = { repeat = 3, until = "failure", child = { set = { n = 2, open = true } } }
        c.condition = { octant = ["bored"], emotions.fear = { above = 0.2 }, blackboard = { n = { below = 3 } } }
    "#;
    assert!(Config::parse(config).is_ok());
    assert!(jsonschema::is_valid(&schema(), &as_json(config)));
}

#[test]
fn descriptions_durations_and_extends_validate() {
    let config = r#"
        description = "A town."
        factions = { description = "Sides.", a = {}, b = { extends = "a", description = "Like a." } }
        archetypes.a = { extends = "default", goals.description = 1, memory.long_term_seconds = "never" }
        actions.description = { memory_seconds = "30 days", emotions = { joy = 1, description = "Glad." } }
        trees.t = { description = "Idles.", root = { wait = "1.5 h", description = "A nap." } }
        trees.u = { root.inverter = "description", description.wait = "never" }
    "#;
    assert!(Config::parse(config).is_ok());
    assert!(jsonschema::is_valid(&schema(), &as_json(config)));
}

#[test]
fn the_schema_and_the_reader_both_refuse_typical_mistakes() {
    let validator = jsonschema::validator_for(&schema()).unwrap();
    for mistake in [
        "preset = 'papers'",
        "archetype.guard = {}",
        "archetypes.guard.personality.neurotic = 0.5",
        "archetypes.guard.personality.openness = 1.5",
        "archetypes.guard.mood.half_life_seconds = 'forever'",
        "archetypes.guard.memory.capacity = 2.5",
        "archetypes.guard.gaze.joint_weights = [1, 0.5]",
        "archetypes.guard.gaze.stabilize = 'yes'",
        "actions.shout.emotions = { angry = 0.5 }",
        "actions.shout.emotions = { anger = 50 }",
        "contagion.emotions = ['panic']",
        "archetypes.guard.description = 5",
        "archetypes.guard.senses.glance_seconds = 'never'",
        "actions.shout.memory_seconds = '3 months'",
        "trees.idle.start = { wait = 1 }",
        "trees.idle.root = { wait = 1, say = 'Hm.' }",
        "trees.idle.root = { sequence = [] }",
        "trees.idle.root = { repeat = 2 }",
        "trees.idle.root = { condition = {} }",
        "trees.idle.root = { condition = { attitude = 0.5 } }",
        "trees.idle.root = { dialogue = [{ key = 'greet' }] }",
        "trees.idle.root = { sequence = [{ e_selector = { positive = { wait = 1 } } }] }",
    ] {
        assert!(Config::parse(mistake).is_err(), "the reader takes {mistake}");
        assert!(!validator.is_valid(&as_json(mistake)), "the schema takes {mistake}");
    }
}

#[test]
fn the_defaults_are_the_game_presets() {
    let written = json!({ "default": defaults(&schema()["definitions"]["archetype"]) });
    assert_eq!(written, in_seconds(&as_json(Preset::Game.text())["archetypes"]));
    assert_eq!(defaults(&schema()["definitions"]["contagion"]), as_json(Preset::Game.text())["contagion"]);
}

#[test]
fn descriptions_keep_to_their_schema() {
    use demeanor::words::Format;
    use demeanor::world::{Deed, Source, Space, Town, World};

    let schema: Value = serde_json::from_str(&read("schema/description.schema.json")).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    let config = "preset = 'town'\nfactions.watch = {}\narchetypes.default.faction = 'watch'";
    let mut world = World::new(config, 0, Space::default()).unwrap();
    let [ann, stranger] = [1, 0].map(|id| world.create_npc(id, None).unwrap());
    Town(&mut world).set_name(u64::MAX, "Rook").unwrap();
    for (action, doer) in [("attack", u64::MAX), ("steal_item", 0), ("kill", 7)] {
        let deed = Deed {
            action: world.find_action(action).unwrap(),
            scale: 1.0,
            doer: Source::actor(doer),
            victim: 1,
        };
        Town(&mut world).report_deed(&deed).unwrap();
        for (npc, toward) in [(ann, 0), (ann, u64::MAX), (ann, 9), (stranger, 0)] {
            let text = Town(&world).describe(npc, toward, Format::Json, 0).unwrap();
            validator
                .validate(&serde_json::from_str(&text).unwrap())
                .unwrap_or_else(|error| panic!("{error}: {text}"));
        }
    }
    assert!(!validator.is_valid(&json!({ "mood": "uneasy" })));
}
