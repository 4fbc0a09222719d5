//! An answer from the game counts, whatever interrupts its branch before the next tick.

use crate::stage::*;

const NODES: &str = "
    duck = { sequence = [{ condition.blackboard.bang = true }, { task = 'duck' }] }
    calm.condition.blackboard.bang = false
    pay = { sequence = [{ task = 'pay' }, { say = 'there' }, { set.paid = true }, { task = 'leave' }, { set.left = true }] }
    [trees.other]
    root.task = 'other'";

fn started(root: &str) -> Stage {
    let mut stage = play(&format!("{root}{NODES}"));
    stage.tick();
    stage
}

#[test]
fn a_reported_task_starts_its_cooldown_though_another_branch_takes_over() {
    let mut stage = started(
        "{ repeat = 'forever', child.reactive_selector = ['duck', { cooldown = 600, child.task = 'potion' }, { task = 'idle' }] }",
    );
    assert_eq!(stage.set("bang", 1).report(true), "start duck");
    assert_eq!(stage.set("bang", 0).report(true), "start idle");
    assert_eq!(stage.after(600.0), "abort idle; start potion");
}

#[test]
fn an_interrupted_branch_goes_on_in_silence_up_to_its_next_task() {
    for (root, events) in [
        ("{ reactive_selector = ['duck', 'pay'] }", "start duck"),
        ("{ reactive_selector = ['duck', { reactive_sequence = ['calm', 'pay'] }] }", "start duck"),
        ("{ reactive_sequence = ['calm', 'pay'] }", "failed"),
        ("{ timeout = 5, child = 'pay' }", "failed"),
    ] {
        let mut stage = started(root);
        assert_eq!(stage.set("bang", 1).answer(true).after(5.0), events, "{root}");
        assert_eq!([stage.get("paid"), stage.get("left")], [1.0, 0.0], "{root}");
    }
}

#[test]
fn a_failure_counts_as_a_failure() {
    let mut stage =
        started("{ reactive_selector = ['duck', { selector = ['pay', { set.gave_up = true }] }] }");
    assert_eq!(stage.set("bang", 1).report(false), "start duck");
    assert_eq!([stage.get("paid"), stage.get("gave_up")], [0.0, 1.0]);
}

#[test]
fn a_guard_or_a_timeout_does_not_fail_a_branch_that_the_answer_ends() {
    for guarded in ["reactive_sequence = ['calm', { task = 'a' }]", "timeout = 5, child.task = 'a'"] {
        let mut stage = started(&format!("{{ sequence = [{{ {guarded} }}, {{ say = 'done' }}] }}"));
        assert_eq!(stage.set("bang", 1).answer(true).after(5.0), "say done; succeeded");
    }
}

#[test]
fn an_earlier_child_that_acts_and_fails_does_not_make_a_finished_task_start_again() {
    let mut stage =
        started("{ reactive_selector = [{ cooldown = 5, child.inverter.say = 'hum' }, { task = 'a' }] }");
    assert_eq!(stage.answer(true).after(5.0), "say hum; succeeded");
}

#[test]
fn a_choice_counts_though_another_branch_takes_over() {
    let mut stage = started(
        "{ reactive_selector = ['duck', { dialogue = [{ text = 'a' }, { text = 'b', child = 'rude' }] }] }
         rude = { action = 'talk_rudely', child.set.was_rude = true }",
    );
    assert_eq!(stage.set("bang", 1).choose(1), "start duck");
    assert_eq!(stage.get("was_rude"), 1.0);
    assert!(stage.world.attitude(stage.npc, PLAYER).unwrap() < 0.0);
}

#[test]
fn an_answer_counts_though_the_game_stops_replaces_or_edits_the_tree() {
    let ends: [fn(&mut Stage); 4] = [
        |stage| stage.world.stop_tree(stage.npc).unwrap(),
        |stage| stage.world.pop_tree(stage.npc).unwrap(),
        |stage| stage.start("other"),
        |stage| assert!(stage.world.reload("").unwrap() > 0),
    ];
    for end in ends {
        let mut stage = started("{ inverter = 'pay' }");
        end(stage.answer(true));
        assert_eq!((stage.poll().as_str(), stage.get("paid"), stage.get("left")), ("aborted", 1.0, 0.0));
    }
}

#[test]
fn an_answer_in_a_save_counts() {
    let mut stage = started("{ reactive_selector = ['duck', 'pay'] }");
    stage.set("bang", 1).answer(true).save_and_load();
    assert_eq!((stage.tick().as_str(), stage.get("paid")), ("start duck", 1.0));
}

#[test]
fn the_classic_preset_loses_an_interrupted_answer() {
    let root = tree(&format!("{{ reactive_selector = ['duck', 'pay'] }}{NODES}"));
    let mut stage = Stage::playing(&format!("preset = 'classic'\n{root}"));
    stage.tick();
    assert_eq!((stage.set("bang", 1).report(true).as_str(), stage.get("paid")), ("start duck", 0.0));
}
