//! `demeanor inspect`.

use demeanor::world::{Space, World};
use serde_json::{Value, json};

use crate::support::{Desk, Outcome, repository};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/data").join(name)).unwrap()
}

fn inspect(save: &[u8]) -> Outcome {
    Desk::new().with("a.save", save).run(&["inspect", "a.save"])
}

fn shown(save: &[u8]) -> Value {
    serde_json::from_str(&inspect(save).success()).unwrap()
}

#[test]
fn a_world_is_printed_with_names_for_its_handles() {
    let shown = shown(&fixture("village-v1.save"));
    let state = &shown["world"]["state"];
    let memory = &state["npcs"][2]["npc"]["memories"][0];
    assert_eq!(json!([shown["format_version"], state["time"]]), json!([1, 101.25]));
    assert_eq!(json!([memory["action"], memory["origin"]]), json!(["threaten", "heard"]));
}

#[test]
fn a_save_is_printed_with_the_version_that_it_has() {
    let saves = ["village-v1.save", "merchant-v1.save", "village-v2.save", "merchant-v2.save"];
    let [versions @ .., world, npc] = saves.map(|name| shown(&fixture(name)));
    assert_eq!(versions.map(|shown| shown["format_version"].clone()), [1, 1]);
    let memory = &world["world"]["npcs"][2]["memories"][0];
    assert_eq!(json!([world["format_version"], memory["origin"]]), json!([2, "heard"]));
    assert_eq!(
        json!([npc["format_version"], npc["npc"]["npc"]["blackboard"]]),
        json!([2, [["purse", 12.5]]])
    );
}

#[test]
fn one_npc_is_printed_with_its_mind() {
    let shown = shown(&fixture("merchant-v1.save"));
    assert_eq!(shown["npc"]["archetype"]["name"], "merchant");
    assert_eq!(shown["npc"]["npc"]["mind"]["blackboard"], json!([["purse", 12.5]]));
}

#[test]
fn a_file_that_is_no_whole_save_is_refused_with_the_cause() {
    let outcomes = [
        (inspect(&fixture("village-v1.save")[..100]), "a.save: the save is damaged: it is cut short"),
        (inspect(&fixture("village-v1.toml")), "a.save: the buffer is no save"),
        (Desk::new().run(&["inspect", "missing.save"]), "missing.save: cannot be read"),
    ];
    for (outcome, cause) in outcomes {
        assert_eq!((outcome.code, &*outcome.out), (1, ""));
        assert!(outcome.err.starts_with(cause), "{}", outcome.err);
    }
}

#[test]
fn control_characters_in_a_save_do_not_reach_the_terminal() {
    let mut world = World::new(r#"trees.t.root.say = "a\u001b\u009b\nb""#, 0, Space::default()).unwrap();
    let npc = world.create_npc(1, None).unwrap();
    world.start_tree(npc, world.find_tree("t").unwrap(), 0).and(world.tick(npc)).unwrap();
    assert!(inspect(&world.save().unwrap()).success().contains(r#""a\u001b\u009b\nb""#));
}
