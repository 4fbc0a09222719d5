//! "Have it, or get it" under a reactive sequence.

use demeanor::config::Config;
use demeanor::config::tree::warnings;

use crate::stage::*;

const CHOP: &str = "{ reactive_sequence = ['axe', { task = 'walk' }, { task = 'chop' }] }
    axe = { selector = [{ condition.blackboard.axe = true }, { task = 'fetch' }], recheck = true }";

#[test]
fn a_reactive_sequence_goes_back_to_a_selector_with_recheck_and_on_from_there() {
    let through_subtree =
        CHOP.replace("['axe'", "[{ subtree = 'u' }").replace("axe = {", "[trees.u]\nroot = {");
    for root in [CHOP, &through_subtree] {
        let mut stage = play(root);
        assert_eq!(
            [stage.set("axe", 1).tick(), stage.report(true), stage.tick()],
            ["start walk", "start chop", ""]
        );
        assert_eq!([stage.set("axe", 0).tick(), stage.tick()], ["abort chop; start fetch", ""]);
        assert_eq!(stage.set("axe", 1).report(true), "start walk");
        assert_eq!([stage.set("axe", 0).tick(), stage.report(false)], ["abort walk; start fetch", "failed"]);
    }
}

#[test]
fn a_last_task_that_uses_the_thing_up_ends_the_sequence() {
    let mut stage = play(CHOP);
    stage.set("axe", 1).tick();
    stage.report(true);
    assert_eq!(stage.set("axe", 0).report(true), "succeeded");
}

#[test]
fn only_a_selector_that_is_passed_and_does_not_say_gets_a_warning() {
    let warned = |root: &str| warnings(&Config::parse(&tree(root)).unwrap().forest);
    let unsaid = CHOP.replace(", recheck = true", "");
    let [(_, warning)] = &warned(&unsaid)[..] else { panic!("{:?}", warned(&unsaid)) };
    assert!(warning.starts_with("this selector can act"), "{warning}");
    for root in [
        CHOP,
        &CHOP.replace("recheck = true", "recheck = false"),
        &unsaid.replace("reactive_", ""),
        &unsaid.replace(", { task = 'walk' }, { task = 'chop' }", ""),
        &unsaid.replace("task = 'fetch'", "condition.blackboard.saw = true"),
        &unsaid.replace("condition.blackboard.axe = true", "task = 'borrow'"),
    ] {
        assert_eq!(warned(root), [], "{root}");
    }
}
