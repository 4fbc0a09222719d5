//! Starting, stopping and swapping trees, and what each NPC keeps.

use demeanor::world::{EventData, Status, TreeEvent, TreeHandle, TreeState};

use crate::stage::*;

const TWO_TREES: &str = "{ sequence = [{ task = 'a' }, { task = 'b' }] }\n[trees.other]\nroot.task = 'c'";

#[test]
fn only_a_tick_of_a_running_tree_runs_anything() {
    let mut stage = Stage::new(&tree("{ task = 'a' }"), None);
    assert_eq!((stage.tick(), stage.state()), (String::new(), TreeState::Idle));
    stage.start("t");
    stage.world.step(1.0).unwrap();
    assert_eq!((stage.poll(), stage.state()), (String::new(), TreeState::Running));
    stage.tick();
    stage.world.report_task(stage.npc, stage.ticket, true).unwrap();
    assert_eq!([stage.poll(), stage.tick(), stage.tick()], ["", "succeeded", ""]);
    assert_eq!(stage.state(), TreeState::Succeeded);
}

#[test]
fn npcs_that_share_a_tree_share_no_place_cooldown_or_blackboard() {
    let mut stage = play(
        "{ sequence = [{ condition.blackboard.met = false }, { set.met = true }, 'bark', { task = 'b' }] }
         bark = { cooldown = 60, child.task = 'a' }",
    );
    assert_eq!([stage.tick(), stage.report(true)], ["start a", "start b"]);
    let first = (stage.npc, stage.ticket);
    stage.npc = stage.world.create_npc(2, None).unwrap();
    assert_eq!([stage.again(), stage.report(false)], ["start a", "failed"]);
    (stage.npc, stage.ticket) = first;
    assert_eq!(stage.report(true), "succeeded");
}

#[test]
fn stopping_aborts_the_task_and_then_the_tree_once() {
    let mut stage = play(TWO_TREES);
    stage.tick();
    for events in ["abort a; aborted", ""] {
        stage.world.stop_tree(stage.npc).unwrap();
        assert_eq!(stage.tick(), events);
    }
    assert_eq!(stage.state(), TreeState::Aborted);
}

#[test]
fn in_a_swap_each_event_carries_its_own_tree_and_partner() {
    let mut stage = play(TWO_TREES);
    stage.tick();
    let [old, new] = ["t", "other"].map(|name| stage.world.find_tree(name).unwrap());
    stage.world.start_tree(stage.npc, new, STRANGER).unwrap();
    stage.world.tick(stage.npc).unwrap();
    let events: Vec<_> = std::iter::from_fn(|| stage.world.poll_event()).map(|event| event.what).collect();
    let [a, c] = ["a", "c"].map(|name| stage.world.find_text(name).unwrap());
    let expected = [
        (old, PLAYER, TreeEvent::TaskAborted { ticket: stage.ticket, key: a }),
        (old, PLAYER, TreeEvent::TreeEnded(TreeState::Aborted)),
        (new, STRANGER, TreeEvent::TaskStarted { ticket: stage.ticket + 1, key: c, argument: 0.0 }),
    ];
    assert_eq!(events, expected.map(|(tree, partner, signal)| EventData::Tree { tree, partner, signal }));
}

#[test]
fn starting_an_unknown_tree_leaves_the_present_one_running() {
    let mut stage = play(TWO_TREES);
    stage.tick();
    assert_eq!(refusal(stage.world.find_tree("another")), Status::UnknownName);
    assert_eq!(refusal(stage.world.start_tree(stage.npc, TreeHandle::NONE, 0)), Status::InvalidTree);
    assert_eq!(stage.report(true), "start b");
}

#[test]
fn a_new_partner_leaves_the_tree_running_and_takes_the_blame() {
    let mut stage = play("{ sequence = [{ task = 'a' }, { action = 'talk_rudely' }] }");
    stage.tick();
    stage.world.set_partner(stage.npc, STRANGER).unwrap();
    assert_eq!(stage.report(true), "succeeded");
    assert!(stage.world.attitude(stage.npc, STRANGER).unwrap() < 0.0);
    assert_eq!(stage.world.attitude(stage.npc, PLAYER).unwrap(), 0.0);
}

#[test]
fn the_blackboard_and_cooldowns_outlast_a_swap() {
    let mut stage =
        play("{ cooldown = 60, child.set.seen = 3 }\n[trees.other]\nroot.condition.blackboard.seen = 3");
    stage.tick();
    stage.start("other");
    assert_eq!([stage.tick(), stage.again()], ["succeeded", "failed"]);
}

#[test]
fn the_blackboard_refuses_bad_values_bad_names_and_too_many_names() {
    let Stage { mut world, npc, .. } = Stage::new("", None);
    assert_eq!(refusal(world.set_blackboard(npc, "a", f64::NAN)), Status::NotFinite);
    assert_eq!(refusal(world.set_blackboard(npc, " ", 1.0)), Status::InvalidString);
    (0..4096).for_each(|number| world.set_blackboard(npc, &format!("n{number}"), 1.0).unwrap());
    assert_eq!(refusal(world.set_blackboard(npc, "a", 1.0)), Status::LimitReached);
    world.set_blackboard(npc, "N7", 2.0).unwrap();
    assert_eq!(["a", "n7"].map(|name| world.blackboard(npc, name).unwrap()), [0.0, 2.0]);
}

#[test]
fn a_new_npc_starts_its_archetypes_tree_with_no_partner() {
    let config = tree(TWO_TREES) + "[archetypes]\ndefault.tree = 't'\nguard.tree = 'Other'\nheir = {}";
    for (archetype, events) in [(None, "start a"), (Some("guard"), "start c"), (Some("heir"), "start a")] {
        let mut stage = Stage::new(&config, archetype);
        assert_eq!(stage.tick(), events);
        assert_eq!(stage.world.tree(stage.npc).unwrap().2, 0);
    }
}

#[test]
fn a_destroyed_npcs_task_is_aborted_and_its_successor_inherits_nothing() {
    let mut stage = play("{ sequence = [{ cooldown = 60, child.set.seen = true }, { task = 'a' }] }");
    stage.tick();
    stage.world.destroy_npc(stage.npc).unwrap();
    stage.npc = stage.world.create_npc(1, None).unwrap();
    assert_eq!((stage.poll().as_str(), stage.state()), ("abort a; aborted", TreeState::Idle));
    assert_eq!(stage.world.blackboard(stage.npc, "seen").unwrap(), 0.0);
    assert_eq!(stage.again(), "start a");
}

#[test]
fn the_running_branch_goes_from_the_root_through_subtrees_to_the_leaf() {
    let mut stage = play(
        "{ sequence = [{ say = 'a' }, { subtree = 'talk' }] }
         [trees.talk]
         root = { dialogue = [{ text = 'b' }, { text = 'c', child = 'job' }] }
         job.task = 'd'",
    );
    assert!(stage.branch().is_empty());
    stage.tick();
    assert_eq!(stage.branch(), ["t.root", "t.root.2", "talk.root"]);
    stage.choose(1);
    assert_eq!(
        stage.world.branch(stage.npc).unwrap(),
        [("t.root", "sequence"), ("t.root.2", "subtree"), ("talk.root", "dialogue"), ("talk.job", "task")]
    );
    stage.report(true);
    assert!(stage.branch().is_empty());
}

#[test]
fn mood_carries_over_from_one_tree_to_the_next() {
    for preset in ["game", "paper"] {
        let trees = tree(
            "{ e_selector = { positive.say = 'five', negative.say = 'ten' } }
             [trees.insult]
             root.emotion_adder.distress = 0.6",
        );
        let mut stage = Stage::playing(&format!("preset = '{preset}'\n{trees}"));
        assert_eq!(stage.tick(), "say five; succeeded");
        stage.start("insult");
        assert_eq!([stage.tick(), stage.after(10.0), stage.again()], ["succeeded", "", "say ten; succeeded"]);
    }
}
