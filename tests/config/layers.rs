//! Several texts as one config.

use demeanor::config::{Config, ConfigError, Layer, MAX_CONFIG_BYTES, MAX_LAYERS};
use demeanor::world::{Space, Status, World};

use crate::parsed;

fn layered(texts: &[&str]) -> Result<Config, ConfigError> {
    Config::parse_layers(&texts.iter().map(|text| Layer { name: "", text }).collect::<Vec<_>>())
}

#[test]
fn a_config_split_at_any_lines_is_the_same_config() {
    let lines = [
        "archetypes.captain.extends = 'guard'",
        "archetypes.guard.tree = 'watch'",
        "archetypes.guard.faction = 'town'",
        "actions.bribe.emotions.joy = 0.5",
        "trees.watch.root.child = 'look'",
        "factions.town.likes.thieves = -1",
        "preset = 'town'",
        "trees.watch.root.repeat = 'forever'",
        "actions.bribe.emotions.shame = 0.2",
        "archetypes.default.mood.gain = 0.7",
        "trees.watch.look.action = 'bribe'",
        "factions.thieves = {}",
        "faces.fear.hold = 0.5",
        "archetypes.guard.goals.peace = 1",
    ];
    let whole = parsed(&lines.join("\n"));
    for cut in 0..=lines.len() {
        assert!(layered(&[&lines[..cut].join("\n"), &lines[cut..].join("\n")]).unwrap() == whole, "{cut}");
    }
    assert!(layered(&lines).unwrap() == whole);
    assert!(layered(&[]).unwrap() == parsed(""));
}

#[test]
fn a_later_text_changes_only_the_keys_that_it_gives() {
    let base = "archetypes.monk.mood = { gain = 0.1, center = 'all' }\nactions.bow.emotions = { joy = 0.3, pride = 0.4 }
        contagion.emotions = ['fear', 'joy']";
    let patch = r#"{ "archetypes": { "Monk": { "mood": { "gain": 0.2 } }, "default": { "susceptibility": 2 } },
        "actions": { "bow": { "emotions": { "joy": 0 } } }, "contagion": { "emotions": ["anger"] } }"#;
    let expected = "archetypes.monk.mood = { gain = 0.2, center = 'all' }\nactions.bow.emotions.pride = 0.4
        contagion.emotions = ['anger']\narchetypes.default.susceptibility = 2";
    let config = layered(&[base, patch]).unwrap();
    assert!(config == parsed(expected));
    assert_eq!(config.archetypes.get("monk").unwrap().susceptibility, 2.0);
}

#[test]
fn a_later_node_replaces_one_of_its_name_unless_it_gives_no_kind() {
    let base = "[trees.t]\nroot.sequence = ['a', 'b']\na = { task = 'dig', argument = 1 }\nb = { task = 'sell', argument = 5 }";
    let patch = "[trees.t]\na.say = 'No.'\nb.argument = 9";
    let expected =
        "[trees.t]\nroot.sequence = ['a', 'b']\na.say = 'No.'\nb = { task = 'sell', argument = 9 }";
    assert!(layered(&[base, patch]).unwrap() == parsed(expected));
}

#[test]
fn an_error_names_its_text_and_its_line_there() {
    let base = Layer { name: "base.toml", text: "\n[archetypes.guard]\r\nsusceptibility = 1\n" };
    for (text, start) in [
        ("[archetypes.guard]\nfaction = 'x'", "mod.toml, line 2, archetypes.guard.faction: "),
        ("bogus = 1", "mod.toml, line 1, bogus: "),
        ("\n\n[oops", "mod.toml, line 3: not valid TOML"),
        ("[trees.t]\nroot.inverter = 'root'", "mod.toml, line 2, trees.t.root: "),
    ] {
        let error = Config::parse_layers(&[base, Layer { name: "mod.toml", text }, base]).unwrap_err();
        assert!(error.layer == 1 && error.to_string().starts_with(start), "{error}");
    }
    assert!(layered(&["\nbogus = 1", ""]).unwrap_err().to_string().starts_with("text 1, line 2, bogus"));
}

#[test]
fn a_world_reloads_its_layers_and_keeps_them_after_a_refusal() {
    let base = Layer { name: "base", text: "[archetypes.guard]" };
    let dlc = Layer { name: "dlc", text: "archetypes.captain.extends = 'guard'" };
    let mut world = World::with_layers(&[base, dlc], 0, Space::default()).unwrap();
    let npc = world.create_npc(1, Some("captain")).unwrap();
    assert_eq!(world.reload_layers(&[dlc]).unwrap_err().status, Status::InvalidConfig);
    assert_eq!(world.npc_archetype(npc), Ok("captain"));
    assert_eq!(world.reload_layers(&[base]), Ok(1));
    assert_eq!(world.npc_archetype(npc), Ok("default"));
}

#[test]
fn the_texts_share_the_limit_on_size_and_are_limited_in_number() {
    let half = " ".repeat(MAX_CONFIG_BYTES / 2 + 1);
    assert!(
        layered(&[&half, &half]).unwrap_err().to_string().starts_with("text 2, line 1: the texts together")
    );
    assert!(layered(&vec![""; MAX_LAYERS]).is_ok() && layered(&vec![""; MAX_LAYERS + 1]).is_err());
}
