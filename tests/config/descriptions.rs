//! Notes for people, which change nothing.

use crate::{assert_refused, parsed, ticked};

#[test]
fn a_description_on_anything_changes_neither_the_config_nor_the_state_hash() {
    let text = "NOTE
        archetypes.default = { NOTE, tree = 't', mood = { NOTE, gain = 1 }, goals = { NOTE, peace = 1 } }
        actions.bow = { NOTE, emotions = { NOTE, joy = 1 } }
        factions = { NOTE, watch = { NOTE, likes = {} } }
        [trees.t]
        NOTE
        root = { NOTE, sequence = [{ NOTE, set = { NOTE, a = 1 } }, { dialogue = [{ NOTE, text = 'Hi.' }] }] }";
    let (with, without) =
        (text.replace("NOTE", "description = 'Why.'"), text.replace("NOTE,", "").replace("NOTE", ""));
    assert!(parsed(&with) == parsed(&without));
    assert_eq!(ticked(&with).state_hash(), ticked(&without).state_hash());
}

#[test]
fn anything_may_still_be_named_description() {
    let config = parsed(
        "actions.description.emotions.joy = 1
        factions.description.likes.description = 1
        archetypes.description = { goals.description = 1, tastes.description.joy = 1, tree = 'description' }
        trees.description = { root.inverter = 'description', description.set.description = true }",
    );
    assert_eq!(config.archetypes.get("description").unwrap().goals["description"], 1.0);
    assert_eq!(&*config.forest.nodes[1].name, "description.description");
}

#[test]
fn a_wrong_description_says_what_it_should_be() {
    assert_refused("archetypes.guard.description = 5", "expected a text");
    assert_refused("actions.bow.descripton = 'A bow.'", "did you mean \"description\"");
}
