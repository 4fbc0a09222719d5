//! Branches in the trace.

use crate::stage::*;

fn traced(root: &str) -> Stage {
    let mut stage = play(root);
    stage.world.set_trace(stage.npc, 16).unwrap();
    stage
}

/// Each line of the trace, without its time, partner and feelings.
fn causes(stage: &Stage) -> Vec<String> {
    let cause = |line: &str| {
        let (_, rest) = line.split_once("] ").unwrap();
        rest.split([':', ';']).next().unwrap().replace(", with 100", "")
    };
    stage.world.trace(stage.npc).unwrap().lines().map(cause).collect()
}

#[test]
fn a_branch_is_noted_with_its_time_its_partner_and_how_the_npc_felt() {
    let mut stage = traced("{ e_selector = { positive = 'fair', negative.say = 'b' } }\nfair.say = 'a'");
    stage.after(2.0);
    assert_eq!(
        stage.world.trace(stage.npc).unwrap(),
        "[2.0 s] t.root (e_selector) chose t.fair, with 100; feeling stays neutral 0.00; mood stays neutral\n"
    );
}

#[test]
fn branches_and_feelings_stand_in_the_order_in_which_they_came() {
    let mut stage = traced(
        "{ selector = [{ condition.mood = 'negative' }, 'luck'] }
         luck.random = ['chat']
         chat.dialogue = [{ text = 'a', child = 'insult' }]
         insult = { action = 'talk_rudely', child = 'price' }
         price.e_selector = { positive.task = 'five', negative.task = 'ten' }",
    );
    stage.tick();
    stage.choose(0);
    assert_eq!(
        causes(&stage),
        [
            "t.root (selector) chose t.luck",
            "t.luck (random) chose t.chat",
            "t.chat (dialogue) chose t.insult",
            "talk_rudely by 100",
            "t.price (e_selector) chose t.price.2",
        ]
    );
}

#[test]
fn the_players_choice_is_noted_even_if_nothing_comes_of_it() {
    for choice in ["{ text = 'a' }", "{ text = 'a', child.condition.mood = 'negative' }"] {
        let mut stage = traced(&format!("{{ dialogue = [{choice}] }}"));
        stage.tick();
        stage.choose(0);
        assert_eq!(causes(&stage), ["t.root (dialogue) chose t.root.1"]);
    }
}

#[test]
fn a_branch_that_is_tried_and_fails_without_acting_is_not_noted() {
    let mut stage = traced(
        "{ reactive_selector = ['fight', 'work'] }
         fight.sequence = ['arm', { condition.blackboard.enemy = true }, { task = 'fight' }]
         arm.selector = [{ condition.blackboard.unarmed = false }, { task = 'draw' }]
         work.task = 'work'",
    );
    assert_eq!(stage.tick(), "start work");
    (0..100).for_each(|_| assert_eq!(stage.after(10.0), ""));
    assert_eq!(causes(&stage), ["t.root (reactive_selector) chose t.work"]);
    stage.set("enemy", 1).tick();
    assert_eq!(
        causes(&stage)[1..],
        ["t.root (reactive_selector) chose t.fight", "t.arm (selector) chose t.arm.1"]
    );
}

#[test]
fn a_choice_to_do_nothing_is_noted() {
    let mut stage = traced("{ selector = [{ condition.blackboard.hungry = false }, { task = 'eat' }] }");
    stage.tick();
    assert_eq!(causes(&stage), ["t.root (selector) chose t.root.1"]);
}

#[test]
fn a_guard_that_is_checked_at_every_tick_is_not_noted() {
    let mut stage = traced(
        "{ reactive_sequence = ['guard', { task = 'a' }] }
         guard.selector = [{ condition.mood = 'negative' }, { condition.mood = 'positive' }]",
    );
    assert_eq!([stage.tick(), stage.tick()], ["start a", ""]);
    assert!(causes(&stage).is_empty());
}

#[test]
fn a_choice_made_at_every_tick_takes_one_line() {
    let mut stage = traced(
        "{ action = 'talk_rudely', child = { repeat = 'forever', child = 'idle' } }
         idle.selector = [{ say = 'hum' }]",
    );
    (0..500).for_each(|_| assert_eq!(stage.after(0.1), "say hum"));
    assert_eq!(causes(&stage), ["talk_rudely by 100", "t.idle (selector) chose t.idle.1 (500 times)"]);
}
