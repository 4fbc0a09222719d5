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
    let fault =
        "bad.toml:3: actions.shout.emotions.angre: unknown emotion \"angre\"; did you mean \"anger\"?\n";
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
