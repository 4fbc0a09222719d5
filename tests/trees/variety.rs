//! Choices and random branches with conditions, and lines that do not repeat.

use std::collections::BTreeSet;

use demeanor::world::{Status, TreeEvent};

use crate::stage::*;

const SHOP: &str = "{ dialogue = [
    { text = 'buy', when.blackboard.gold = true, child.say = 'sold' },
    { text = 'sell', when.blackboard.goods = true, child.say = 'bought' },
] }";

fn said(stage: &mut Stage) -> BTreeSet<String> {
    (0..40).map(|_| stage.again().replace("; succeeded", "").replace("aborted; ", "")).collect()
}

#[test]
fn a_dialogue_offers_and_numbers_only_the_choices_whose_conditions_hold() {
    let mut stage = play(SHOP);
    assert_eq!(stage.set("goods", 1).tick(), "offer 1; 0) sell");
    assert_eq!(refusal(stage.world.choose(stage.npc, stage.ticket, 1)), Status::OutOfRange);
    assert_eq!(stage.choose(0), "say bought; succeeded");
}

#[test]
fn an_open_dialogue_keeps_its_choices_through_changes_and_saves() {
    let mut stage = play(SHOP);
    stage.set("goods", 1).tick();
    stage.set("goods", 0).set("gold", 1).save_and_load();
    stage.world.resend_request(stage.npc).unwrap();
    assert_eq!(stage.tick(), "offer 1; 0) sell");
    stage.move_to_new_world(&tree(SHOP));
    assert_eq!([stage.tick(), stage.choose(0)], ["offer 1; 0) sell", "say bought; succeeded"]);
}

#[test]
fn a_dialogue_with_nothing_to_offer_fails_and_interrupts_nothing() {
    let mut stage = play(&format!("{{ reactive_selector = [{SHOP}, {{ task = 'sweep' }}] }}"));
    assert_eq!([stage.tick(), stage.tick()], ["start sweep", ""]);
    assert_eq!(stage.set("gold", 1).tick(), "abort sweep; offer 1; 0) buy");
}

#[test]
fn random_draws_among_the_branches_whose_conditions_hold() {
    let mut stage = play(
        "{ random = [{ when.blackboard.a = true, child.say = 'a' }, { when.blackboard.b = true, child.say = 'b' }] }",
    );
    assert_eq!(said(&mut stage), ["failed".into()].into());
    assert_eq!(said(stage.set("b", 1)), ["say b".into()].into());
    assert_eq!(said(stage.set("a", 1)), ["say a".into(), "say b".into()].into());
}

#[test]
fn no_line_comes_twice_in_a_row_across_runs_saves_and_reloads() {
    for root in [
        "{ say = ['a', 'b', 'c'] }",
        "{ random = [{ say = 'a' }, { say = 'b' }, { say = 'c' }], repeats = false }",
    ] {
        let mut stage = play(root);
        let mut lines = vec![stage.tick()];
        for _ in 0..40 {
            stage.save_and_load();
            stage.world.reload(&tree(root)).unwrap();
            lines.push(stage.again());
        }
        assert!(lines.windows(2).all(|pair| pair[0] != pair[1]), "{lines:?}");
        assert_eq!(BTreeSet::from_iter(lines).len(), 3);
    }
}

#[test]
fn the_only_branch_that_can_run_does_repeat() {
    let mut stage =
        play("{ random = [{ say = 'a' }, { when.blackboard.b = true, child.say = 'b' }], repeats = false }");
    assert_eq!(said(&mut stage), ["say a".into()].into());
}

#[test]
fn each_line_of_a_list_has_a_numbered_key() {
    for (root, expected) in [("{ say = ['a'] }", "t.root.1"), ("{ say = ['a'], key = 'greet' }", "greet.1")] {
        let mut stage = play(root);
        stage.world.tick(stage.npc).unwrap();
        let TreeEvent::Line { key, .. } = stage.signals()[0] else { panic!("{root} said nothing") };
        assert_eq!(stage.world.text(key).unwrap(), expected);
    }
}
