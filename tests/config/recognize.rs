//! Which texts count as configs among a game's other TOML files.

use demeanor::config::{Preset, TextKind};

fn assert_all(texts: &[&str], kind: TextKind) {
    for text in texts {
        assert_eq!(TextKind::of(text), kind, "{text}");
    }
}

#[test]
fn a_text_that_sets_nothing_is_empty() {
    let texts = ["", "\u{feff}\r\n", "# token = 'x'", "{}", "description = 'x'", "'$schema' = 'other.json'"];
    assert_all(&texts, TextKind::Empty);
}

#[test]
fn a_valid_text_is_a_config() {
    let texts =
        ["preset = 'town'", "[archetypes.guard]", "\u{feff}[Archetypes.Guard]\r\n", "{\"trees\": {}}"];
    assert_all(&texts, TextKind::Config);
    assert_all(&[Preset::Game.text(), Preset::Town.text()], TextKind::Config);
}

#[test]
fn a_layer_that_needs_another_text_is_a_config() {
    let texts = [
        "archetypes.cook.extends = 'baker'",
        "archetypes.cook = { tree = 'work', faction = 'guild' }",
        "archetypes.cook.tastes.praise = { joy = 0.5 }",
        "factions.guild.likes.watch = 0.5",
        "actions.feed = { conditions.craving = -1, forgives.spill = 1 }",
        "trees.shop.price.argument = 9",
        "trees.shop.root = { sequence = ['greet', { subtree = 'haggle' }] }",
        "trees.shop.root = { action = 'spill' }",
        "trees.shop.root = { cooldown = 5 }",
        "trees.shop.root = { push = 'shop', when = { feeling = 'fear' } }",
        "trees.shop.root = { condition = { remembers = { action = 'spill' } } }",
    ];
    assert_all(&texts, TextKind::Config);
}

#[test]
fn a_text_that_only_shares_a_name_with_a_config_is_faulty() {
    let texts = [
        "preset = 'production'",
        "preset = 'game'\ntoken = 'x'",
        "[events]\nwebhook = 'x'",
        "[actions.deploy]\ntoken = 'x'",
        "[actions.deploy.conditions]\ntoken = 'x'",
        "[archetypes.ci.tastes]\ntoken = 'x'",
        "[trees.main]\ntoken = 'x'",
        "[trees.main.remote]\ntoken = 'x'",
        "[archetypes.cook]\nextends = 'baker'\n[server]\ntoken = 'x'",
        "[archetypes.cook\n",
    ];
    assert_all(&texts, TextKind::Faulty);
}

#[test]
fn any_other_text_is_unrelated() {
    assert_all(&["token = 'x'", "[package]\nname = 'game'", "[server]", "not TOML"], TextKind::Unrelated);
}
