//! What interrupts a running branch, and what does not.

use crate::stage::*;

const GUARDED: &str = "{ reactive_selector = ['alarm', { task = 'work' }] }
    alarm = { sequence = [{ condition.blackboard.alarm = true }, { say = 'help' }, { task = 'flee' }] }";

#[test]
fn an_earlier_child_that_only_looks_and_fails_interrupts_nothing() {
    let mut stage = play(GUARDED);
    assert_eq!([stage.tick(), stage.tick(), stage.tick()], ["start work", "", ""]);
    assert_eq!(stage.branch(), ["t.root", "t.root.2"]);
    assert_eq!(stage.report(true), "succeeded");
}

#[test]
fn the_abort_comes_before_anything_that_the_new_branch_does() {
    let mut stage = play(GUARDED);
    stage.tick();
    assert_eq!(stage.set("alarm", 1).tick(), "abort work; say help; start flee");
    assert_eq!(stage.tick(), "");
}

#[test]
fn a_task_that_was_reported_is_not_also_aborted() {
    let mut stage = play(GUARDED);
    stage.tick();
    assert_eq!(stage.set("alarm", 1).report(true), "say help; start flee");
}

#[test]
fn the_plain_forms_do_not_look_back() {
    let mut stage = play(&GUARDED.replace("reactive_", ""));
    stage.tick();
    assert_eq!(stage.set("alarm", 1).tick(), "");
    let mut stage = play(GUARDED);
    stage.set("alarm", 1).tick();
    assert_eq!(stage.set("alarm", 0).tick(), "");
}

#[test]
fn an_earlier_child_that_succeeds_without_acting_ends_the_selector() {
    let mut stage = play(
        "{ reactive_selector = [{ condition.blackboard.done = true }, { dialogue = [{ text = 'a' }] }] }",
    );
    stage.tick();
    assert_eq!(stage.set("done", 1).tick(), "abort dialogue; succeeded");
}

#[test]
fn an_earlier_child_that_acts_and_fails_makes_the_running_one_start_over() {
    let mut stage = play(
        "{ reactive_selector = [{ cooldown = 5, child.inverter.say = 'hum' }, 'chores'] }
         chores = { sequence = [{ task = 'a' }, { task = 'b' }] }",
    );
    assert_eq!([stage.tick(), stage.report(true), stage.after(4.0)], ["say hum; start a", "start b", ""]);
    assert_eq!(stage.after(1.0), "abort b; say hum; start a");
}

#[test]
fn an_earlier_child_that_waits_takes_over() {
    for waiting in ["{ wait = 5 }", "{ repeat = 'forever', child.condition.mood = 'positive' }"] {
        let mut stage = play(&GUARDED.replace("{ say = 'help' }", waiting));
        stage.tick();
        assert_eq!([stage.set("alarm", 1).tick(), stage.tick()], ["abort work", ""]);
    }
}

#[test]
fn a_reactive_sequence_looks_again_but_does_not_act_again() {
    let mut stage = play(
        "{ reactive_sequence = [
            { say = 'hello' }, { condition.blackboard.gone = false }, { task = 'a' }, { wait = 1 }, { task = 'b' },
        ] }",
    );
    assert_eq!([stage.tick(), stage.tick(), stage.report(true)], ["say hello; start a", "", ""]);
    assert_eq!([stage.after(1.0), stage.tick()], ["start b", ""]);
    assert_eq!(stage.set("gone", 1).tick(), "abort b; failed");
}

#[test]
fn a_guard_may_be_built_of_several_nodes_and_subtrees() {
    let mut stage = play(
        "{ reactive_sequence = [{ selector = [{ inverter.subtree = 'night' }, 'lit'] }, { task = 'read' }] }
         lit.condition.blackboard.lamp = true
         [trees.night]
         root.condition.blackboard.night = true",
    );
    assert_eq!(stage.tick(), "start read");
    assert_eq!(stage.set("night", 1).set("lamp", 1).tick(), "");
    assert_eq!(stage.set("lamp", 0).tick(), "abort read; failed");
}

#[test]
fn a_child_that_could_act_is_no_guard() {
    let mut stage = play(
        "{ reactive_sequence = [{ selector = [{ condition.blackboard.dark = false }, { task = 'light' }] }, 'read'] }
         read.task = 'read'",
    );
    assert_eq!([stage.tick(), stage.set("dark", 1).tick()], ["start read", ""]);
}

#[test]
fn the_outer_of_two_reactive_nodes_is_heard_first() {
    let mut stage = play(&format!(
        "{{ reactive_selector = ['faint', {{ subtree = 'inner' }}] }}
         faint = {{ sequence = [{{ condition.blackboard.hurt = true }}, {{ task = 'faint' }}] }}
         [trees.inner]
         root = {GUARDED}"
    ));
    stage.tick();
    assert_eq!(stage.set("alarm", 1).set("hurt", 1).tick(), "abort work; start faint");
}

#[test]
fn an_interrupted_branch_forgets_its_rounds_and_its_wait() {
    let mut stage = play(
        "{ reactive_selector = ['alarm', { repeat = 2, child.sequence = [{ say = 'a' }, { wait = 10 }] }] }
         alarm = { reactive_sequence = [{ condition.blackboard.alarm = true }, { task = 'flee' }] }",
    );
    assert_eq!([stage.tick(), stage.after(10.0), stage.after(9.0)], ["say a", "say a", ""]);
    assert_eq!(
        [stage.set("alarm", 1).tick(), stage.set("alarm", 0).tick()],
        ["start flee", "abort flee; say a"]
    );
    assert_eq!([stage.after(9.0), stage.after(1.0), stage.after(10.0)], ["", "say a", "succeeded"]);
}
