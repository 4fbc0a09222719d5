//! `demeanor check`.

use crate::support::{Desk, assert_in_order};

#[test]
fn a_valid_config_gets_a_summary_of_one_line() {
    let out = Desk::new().run(&["check", "shopkeeper.toml"]).success();
    assert_eq!(out, "shopkeeper.toml: ok: game preset, 2 archetypes, 10 actions, 0 factions, 2 trees\n");
}

#[test]
fn a_fault_is_given_by_file_line_and_key() {
    let outcome = Desk::new()
        .with("bad.toml", "\n[actions.shout]\nemotions = { angre = 1 }")
        .run(&["check", "bad.toml"]);
    let fault = "bad.toml:3: actions.shout.emotions.angre: unknown emotion \"angre\"; did you mean \"anger\"?\n    3 | emotions = { angre = 1 }\n";
    assert_eq!((outcome.code, &*outcome.out, &*outcome.err), (1, "", fault));
}

#[test]
fn every_file_is_checked_whatever_came_before() {
    let desk = Desk::new().with("syntax.json", "{\n,}").with("latin.toml", b"\n# caf\xe9");
    let outcome = desk.run(&["check", "syntax.json", "missing.toml", "latin.toml", "shopkeeper.toml"]);
    assert_eq!(outcome.code, 1);
    let faults =
        ["syntax.json:2: not valid JSON", "missing.toml: cannot be read", "latin.toml:2: the text is not"];
    assert_in_order(&outcome.err, &faults);
    assert!(outcome.out.starts_with("shopkeeper.toml: ok"));
}

#[test]
fn a_scenario_is_checked_without_being_played() {
    let desk = Desk::new().with("scene.toml", "npcs.guard = {}\nsteps = [{ wait = 90 }]");
    assert_eq!(
        desk.run(&["check", "scene.toml"]).success(),
        "scene.toml: ok: scenario, 1 NPC, 1 step, 1:30.0 of play\n"
    );
}

#[test]
fn every_fault_is_given_in_the_order_of_its_lines() {
    let text =
        "archetypes.a.tre = 't'\r\nactions.b.emotions = { grief = 1, joy = 2 }\r\n\tfactions.c.like = {}";
    let outcome = Desk::new().with("bad.toml", text).run(&["check", "bad.toml"]);
    let parts = [
        "bad.toml:1: ",
        "1 | archetypes.a.tre = 't'\n",
        "\"distress\"",
        "0 to 1",
        "2 | actions",
        "3 | factions",
    ];
    assert_in_order(&outcome.err, &parts);
    assert_eq!((outcome.code, outcome.err.lines().count()), (1, 7));
}

#[test]
fn every_fault_of_syntax_in_toml_is_given() {
    let text = "[archetypes.a]\nsusceptibility = 0,5\nmood.gain = 1\ntree = “watch”\n[actions.steal item]\n";
    let outcome = Desk::new().with("bad.toml", text).run(&["check", "bad.toml"]);
    assert_in_order(
        &outcome.err,
        &["bad.toml:2: ", "decimal point", "bad.toml:4: ", "curly", "bad.toml:5: ", "needs quotes"],
    );
    assert_eq!(outcome.err.lines().count(), 6, "{}", outcome.err);
}

#[test]
fn layers_are_checked_as_one_config() {
    let desk = Desk::new()
        .with("dlc.toml", "archetypes.baker.extends = 'shopkeeper'")
        .with("mod.json", "{\n\"archetypes\": { \"baker\": { \"tree\": \"sail\" } } }");
    assert_eq!(desk.run(&["check", "shopkeeper.toml", "dlc.toml"]).code, 1);
    let out = desk.run(&["check", "--layers", "shopkeeper.toml", "dlc.toml"]).success();
    assert!(out.starts_with("shopkeeper.toml + dlc.toml: ok: game preset, 3 archetypes"), "{out}");
    let outcome = desk.run(&["check", "--layers", "shopkeeper.toml", "dlc.toml", "mod.json"]);
    assert_in_order(&outcome.err, &["mod.json:2: archetypes.baker.tree", "\"sale\"", "2 | \"archetypes"]);
}

#[test]
fn what_loads_but_is_likely_wrong_gets_a_warning_and_passes() {
    let text = "preset = 'game'
        actions.nod.emotions.joy = 0.01
        actions.attack.gravity = 2
        actions.hug.emotions.joy = 0.6
        actions.soothe.lowers.fear = 0.5
        trees.t.root.inverter = 'used'
        trees.t.used.wait = 1
        trees.t.spare.inverter.wait = 1
        trees.u.root.reactive_sequence = ['axe', { timeout = '2 minutes', child.wait = ['1 s', '1 hour'] }]
        trees.u.axe.selector = [{ condition.blackboard.axe = true }, { task = 'fetch' }]";
    let desk = Desk::new().with("base.toml", "preset = 'town'").with("mod.toml", text);
    let outcome = desk.run(&["check", "--layers", "base.toml", "mod.toml"]);
    let warnings = [
        "mod.toml:1: warning: preset: this replaces the preset \"town\" of base.toml",
        "mod.toml:2: warning: actions.nod: this action is too weak to be felt",
        "mod.toml:3: warning: actions.attack: this action does nothing",
        "mod.toml:8: warning: trees.t.spare: this node never runs",
        "mod.toml:10: warning: trees.u.axe: this selector can act",
    ];
    assert_in_order(&outcome.err, &warnings);
    assert!(outcome.code == 0 && outcome.out.ends_with(", 5 warnings\n"), "{}", outcome.out);
}
