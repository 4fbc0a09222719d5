//! Running trees under a new config.

use demeanor::world::{Status, TreeState};

use crate::stage::*;

const CONFIG: &str = "
    [trees.t]
    root = { sequence = [{ subtree = 'job' }, { action = 'wink' }, { say = 'done' }] }
    [trees.job]
    root = { repeat = 2, child = 'dig' }
    dig = { task = 'dig', argument = 0.1 }
    [actions.wink]
    emotions.joy = 0.5";

/// In the second round of digging.
fn digging() -> Stage {
    let mut stage = Stage::playing(CONFIG);
    assert_eq!([stage.tick(), stage.report(true)], ["start dig 0.1", "start dig 0.1"]);
    stage
}

#[test]
fn an_unchanged_tree_goes_on_in_mid_task_however_the_file_is_rewritten() {
    let reordered = "
        actions.wink.emotions.joy = 0.5
        [trees.job]
        dig = { argument = 1e-1, task = 'dig' }  # deeper
        spare.say = 'unused'
        root = { child = 'dig', repeat = 2.0 }
        [trees.t]
        root.sequence = [{ subtree = 'job' }, { action = 'wink' }, { say = 'done' }]";
    let json = r#"{ "actions": { "wink": { "emotions": { "joy": 0.5 } } }, "trees": {
        "job": { "root": { "repeat": 2, "child": "dig" }, "dig": { "task": "dig", "argument": 0.1 } },
        "t": { "root": { "sequence": [{ "subtree": "job" }, { "action": "wink" }, { "say": "done" }] } } } }"#;
    let added = format!("[actions.slap]\nemotions.anger = 1\n[trees.new]\nroot.say = 'new'\n{CONFIG}");
    for config in [CONFIG, reordered, json, &added] {
        let mut stage = digging();
        assert_eq!(stage.world.reload(config).unwrap(), 0, "{config}");
        assert_eq!(stage.tick(), "");
        assert_eq!(stage.branch(), ["t.root", "t.root.1", "job.root", "job.dig"]);
        assert_eq!(stage.report(true), "say done; succeeded");
        assert!(stage.world.attitude(stage.npc, PLAYER).unwrap() > 0.0);
    }
}

#[test]
fn a_change_anywhere_in_a_tree_or_its_subtrees_aborts_it_and_is_reported() {
    let edits =
        [("'done'", "'Done'"), ("0.1", "0.2"), ("repeat = 2", "repeat = 3"), ("sequence", "selector")];
    for (old, new) in edits {
        let mut stage = digging();
        stage.world.reload(&CONFIG.replace(old, new)).unwrap();
        assert_eq!(stage.world.report(), ["tree \"t\" is not as it was; NPCs whose run was aborted: 1"]);
        assert_eq!(stage.tick(), "abort dig; aborted");
        assert_eq!(refusal(stage.world.report_task(stage.npc, stage.ticket, true)), Status::InvalidTicket);
        assert!(stage.again().starts_with("start dig"));
    }
}

#[test]
fn a_change_to_a_tree_spares_those_who_run_only_its_subtree() {
    let mut stage = digging();
    stage.npc = stage.world.create_npc(2, None).unwrap();
    stage.start("job");
    stage.tick();
    stage.world.reload(&CONFIG.replace("done", "finished")).unwrap();
    assert_eq!(stage.poll(), "abort dig; aborted");
    assert_eq!(stage.report(true), "start dig 0.1");
}

#[test]
fn a_vanished_tree_is_aborted_and_its_handle_works_again_on_its_return() {
    let mut stage = digging();
    let handle = stage.world.find_tree("t").unwrap();
    stage.world.reload("").unwrap();
    let report = stage.world.report().join("\n");
    assert!(report.contains("tree \"t\" is gone") && report.contains("aborted: 1"), "{report}");
    assert_eq!(stage.tick(), "abort dig; aborted");
    assert_eq!(stage.world.tree_name(handle).unwrap(), "t");
    assert!(stage.branch().is_empty());
    assert_eq!(refusal(stage.world.start_tree(stage.npc, handle, 0)), Status::InvalidTree);

    stage.world.reload(CONFIG).unwrap();
    stage.world.start_tree(stage.npc, handle, 0).unwrap();
    assert_eq!(stage.tick(), "start dig 0.1");
}

#[test]
fn a_refused_config_disturbs_no_tree() {
    let mut stage = digging();
    stage.world.reload(&CONFIG.replace("child = 'dig'", "child = 'root'")).unwrap_err();
    assert_eq!(stage.state(), TreeState::Running);
    assert_eq!(stage.report(true), "say done; succeeded");
}

#[test]
fn events_from_before_a_reload_keep_their_words() {
    let mut stage = play("{ sequence = [{ say = 'old' }, { dialogue = [{ text = 'older' }] }] }");
    stage.world.tick(stage.npc).unwrap();
    stage.world.reload(&tree("{ say = 'new' }")).unwrap();
    assert_eq!(stage.again(), "say old; offer 1; 0) older; abort dialogue; aborted; say new; succeeded");
}

#[test]
fn a_wait_a_cooldown_and_the_blackboard_carry_over() {
    let config = tree("{ sequence = [{ cooldown = 60, child.set.seen = true }, { wait = 10 }] }");
    let mut stage = Stage::playing(&config);
    stage.tick();
    stage.after(6.0);
    stage.world.reload(&format!("trees.new.root.wait = 1\n{config}")).unwrap();
    assert_eq!([stage.after(3.0), stage.after(1.0), stage.again()], ["", "succeeded", "failed"]);
    assert_eq!(stage.world.blackboard(stage.npc, "seen").unwrap(), 1.0);
    assert_eq!([stage.after(50.0), stage.again()], ["", ""]);
}

#[test]
fn a_shortened_cooldown_lasts_no_longer_than_its_new_length() {
    let config = |seconds| tree(&format!("{{ cooldown = {seconds}, child.say = 'a' }}"));
    let mut stage = Stage::playing(&config(3600));
    stage.tick();
    stage.world.reload(&config(5)).unwrap();
    assert_eq!([stage.again(), stage.after(5.0), stage.again()], ["failed", "", "say a; succeeded"]);
}

#[test]
fn a_cooldown_goes_with_its_node() {
    let config = tree("{ cooldown = 3600, child.say = 'a' }");
    let mut stage = Stage::playing(&config);
    stage.tick();
    stage.world.reload(&tree("{ say = 'a' }")).unwrap();
    stage.world.reload(&config).unwrap();
    assert_eq!(stage.again(), "say a; succeeded");
}
