//! A tree that is pushed over another, by the game or by a node.

use demeanor::config::Config;
use demeanor::tree::MAX_SUSPENDED;
use demeanor::world::{Status, TreeState};

use crate::stage::*;

const CHORES: &str = "{ sequence = [{ task = 'a' }, { say = 'next' }, { task = 'b' }] }";
const TALK: &str = "\n[trees.talk]\nroot.task = 'talk'\n";

/// At the task `b`, under the tree `talk`, which has not been ticked.
fn interrupted() -> Stage {
    let mut stage = play(&format!("{CHORES}{TALK}"));
    stage.tick();
    stage.report(true);
    stage.push("talk", STRANGER).unwrap();
    assert_eq!(stage.poll(), "abort b");
    stage
}

/// The trees `t0` to `t{last}`, each of which pushes the next.
fn chain(last: usize) -> String {
    let links = (0..last).map(|tree| format!("trees.t{tree}.root.push = 't{}'\n", tree + 1));
    links.collect::<String>() + &format!("trees.t{last}.root.task = 'top'")
}

#[test]
fn the_tree_beneath_resumes_at_its_task_with_its_own_partner() {
    let mut stage = interrupted();
    assert_eq!(stage.world.tree(stage.npc).unwrap().2, STRANGER);
    assert_eq!([stage.tick(), stage.report(false)], ["start talk", "failed"]);
    assert_eq!((stage.state(), stage.world.tree(stage.npc).unwrap().2), (TreeState::Running, PLAYER));
    assert_eq!([stage.tick(), stage.report(true)], ["start b", "succeeded"]);
}

#[test]
fn a_reported_task_is_not_done_again_after_a_push() {
    let mut stage = play(&format!("{CHORES}{TALK}"));
    stage.tick();
    stage.answer(true).push("talk", 0).unwrap();
    assert_eq!(
        [stage.tick(), stage.report(true), stage.tick()],
        ["say next; start talk", "succeeded", "start b"]
    );
    stage.answer(true).push("talk", 0).unwrap();
    assert_eq!([stage.tick(), stage.report(true), stage.tick()], ["succeeded; start talk", "succeeded", ""]);
}

#[test]
fn a_wait_goes_on_under_a_pushed_tree() {
    let mut stage = play(&format!("{{ wait = 10 }}{TALK}"));
    stage.tick();
    stage.push("talk", 0).unwrap();
    assert_eq!([stage.after(6.0), stage.report(true)], ["start talk", "succeeded"]);
    assert_eq!([stage.after(3.0), stage.after(1.0)], ["", "succeeded"]);
}

#[test]
fn a_pop_aborts_the_top_tree_and_a_stop_or_a_start_aborts_all() {
    let mut stage = interrupted();
    stage.tick();
    stage.world.pop_tree(stage.npc).unwrap();
    assert_eq!(stage.tick(), "abort talk; aborted; start b");

    let mut stage = interrupted();
    stage.world.stop_tree(stage.npc).unwrap();
    assert_eq!(stage.tick(), "aborted; aborted");
    assert_eq!(interrupted().again(), "aborted; aborted; start a");
}

#[test]
fn a_tree_that_the_npc_is_in_or_one_too_many_is_refused() {
    let mut stage = interrupted();
    for tree in ["t", "talk"] {
        let error = stage.push(tree, 0).unwrap_err();
        assert_eq!(error.status, Status::LimitReached);
        assert!(error.to_string().contains("already running or suspended"), "{error}");
    }
    let mut stage = Stage::new(&(chain(MAX_SUSPENDED) + TALK), None);
    (0..=MAX_SUSPENDED).for_each(|tree| stage.push(&format!("t{tree}"), 0).unwrap());
    assert_eq!(stage.push("talk", 0).unwrap_err().to_string(), "an NPC has at most 8 suspended trees");
    assert_eq!(stage.tick(), "start top");
}

#[test]
fn a_push_node_succeeds_when_its_tree_has_ended() {
    let mut stage = play(&format!("{{ sequence = [{{ push = 'talk' }}, {{ say = 'back' }}] }}{TALK}"));
    assert_eq!([stage.tick(), stage.tick()], ["", "start talk"]);
    assert_eq!([stage.report(false), stage.tick()], ["failed", "say back; succeeded"]);
}

#[test]
fn a_push_node_fails_if_the_npc_is_already_in_its_tree() {
    let mut stage = play(&format!("{{ push = 'talk' }}{TALK}"));
    stage.start("talk");
    stage.push("t", 0).unwrap();
    assert_eq!([stage.tick(), stage.tick()], ["aborted; failed", "start talk"]);
}

#[test]
fn a_push_node_with_a_condition_interrupts_its_child_and_resumes_it() {
    let mut stage =
        play(&format!("{{ push = 'talk', when.blackboard.called = true, child = {CHORES} }}{TALK}"));
    assert_eq!(stage.tick(), "start a");
    assert_eq!([stage.set("called", 1).report(true), stage.tick()], ["say next", "start talk"]);
    assert_eq!([stage.set("called", 0).report(true), stage.tick()], ["succeeded", "start b"]);
    assert_eq!([stage.set("called", 1).tick(), stage.tick()], ["abort b", "start talk"]);
    assert_eq!([stage.set("called", 0).report(true), stage.tick()], ["succeeded", "start b"]);
}

#[test]
fn suspended_trees_are_saved_with_the_world_and_with_the_npc() {
    let mut stage = interrupted();
    stage.save_and_load();
    stage.move_to_new_world(&tree(&format!("{CHORES}{TALK}")));
    assert_eq!([stage.tick(), stage.report(true), stage.tick()], ["start talk", "succeeded", "start b"]);
}

#[test]
fn a_reload_aborts_only_the_trees_that_changed() {
    let config = tree(&format!("{CHORES}{TALK}"));
    let mut stage = interrupted();
    stage.world.reload(&config.replace("= 'talk'", "= 'chat'")).unwrap();
    assert_eq!(stage.tick(), "aborted; start b");

    let edited = config.replace("next", "then");
    for (own, afterwards) in [("", ""), ("archetypes.default.tree = 't'\n", "start a")] {
        let mut stage = interrupted();
        stage.world.reload(&format!("{own}{edited}")).unwrap();
        assert_eq!(
            [stage.tick(), stage.report(true), stage.tick()],
            ["aborted; start talk", "succeeded", afterwards]
        );
    }
}

#[test]
fn a_cycle_of_pushes_or_too_long_a_chain_is_refused_at_load() {
    let cycle = "{ push = 'u' }\n[trees.u]\nroot.sequence = [{ subtree = 'v' }]\n[trees.v]\nroot.push = 't'";
    let error = Config::parse(&tree(cycle)).unwrap_err();
    assert!(error.line == 2 && error.message.contains("cycle: t.root -> v.root -> t.root"), "{error}");
    Config::parse(&chain(MAX_SUSPENDED)).unwrap();
    let reversed: String = chain(MAX_SUSPENDED + 1).lines().rev().flat_map(|line| [line, "\n"]).collect();
    for config in [chain(MAX_SUSPENDED + 1), chain(20_000), reversed] {
        let error = Config::parse(&config).unwrap_err();
        assert!(error.key == "trees.t0.root" && error.message.contains("more than 8 trees"), "{error}");
    }
}
