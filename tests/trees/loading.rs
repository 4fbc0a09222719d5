//! What a config's trees may not be, and how large they may be.

use demeanor::config::Config;
use demeanor::tree::{MAX_COST, MAX_DEPTH};

use crate::stage::*;

/// The tree `t` stands on line 1, and its root on line 2.
#[track_caller]
fn assert_refused(root: &str, line: usize, key: &str, words: &str) {
    let error = Config::parse(&tree(root)).expect_err(root);
    assert_eq!((error.line, error.key.as_str()), (line, key), "{error}");
    assert!(error.message.contains(words), "{error}");
}

/// A root and other named nodes, `depth` in all. Each is `link` with the next for NEXT, and the last a task.
fn chain(link: &str, depth: usize) -> String {
    let links = (1..depth).map(|next| format!("{}\nn{next} = ", link.replace("NEXT", &format!("'n{next}'"))));
    links.collect::<String>() + "{ task = 'a' }"
}

#[test]
fn a_cycle_is_refused_with_its_nodes() {
    assert_refused("{ inverter = 'root' }", 2, "trees.t.root", "t.root -> t.root");
    let unused = "{ wait = 1 }\na.sequence = [{ inverter = 'b' }]\nb = { repeat = 2, child = 'a' }";
    assert_refused(unused, 3, "trees.t.a", "t.a -> t.a.1 -> t.b -> t.a");
}

#[test]
fn a_cycle_through_subtrees_is_refused() {
    let root = "{ subtree = 'u' }\n[trees.u]\nroot.dialogue = [{ text = 'again', child.subtree = 't' }]";
    assert_refused(root, 2, "trees.t.root", "t.root -> u.root -> u.root.1 -> t.root");
}

#[test]
fn a_missing_child_or_root_is_refused() {
    for (node, key, words) in [
        ("{ repeat = 2 }", "", "\"child\" is missing"),
        ("{ cooldown = 2 }", "", "\"child\" is missing"),
        ("{ sequence = [] }", ".sequence", "empty"),
        ("{ dialogue = [] }", ".dialogue", "empty"),
        ("{ e_selector.positive = 'root' }", ".e_selector", "\"negative\" is missing"),
        ("{ e_selector = [{ when.mood = 'positive' }] }", ".e_selector[1]", "\"child\" is missing"),
    ] {
        assert_refused(&format!("{{ wait = 1 }}\nbad = {node}"), 3, &format!("trees.t.bad{key}"), words);
    }
    assert_refused("{ wait = 1 }\n[trees.u]\nstart.wait = 1", 3, "trees.u", "root");
}

#[test]
fn an_unknown_name_is_refused_with_the_nearest() {
    for (node, key, nearest) in [
        ("{ inverter = 'rot' }", "inverter", "root"),
        ("{ subtree = 'tt' }", "subtree", "t"),
        ("{ action = 'atack' }", "action", "attack"),
        ("{ sequnce = ['root'] }", "sequnce", "sequence"),
        ("{ task = 'a', argumnet = 1 }", "argumnet", "argument"),
        ("{ emotion_adder.feer = 1 }", "emotion_adder.feer", "fear"),
        ("{ condition.feeling = 'teror' }", "condition.feeling", "terror"),
        ("{ condition.attitude.abov = 0 }", "condition.attitude.abov", "above"),
        ("{ push = 'tt' }", "push", "t"),
        ("{ condition.toward = 'partnr' }", "condition.toward", "partner"),
        ("{ condition.remembers.action = 'atack' }", "condition.remembers.action", "attack"),
        ("{ condition.remembers.learnt = 'herd' }", "condition.remembers.learnt", "heard"),
        ("{ condition.not.stance.trus.above = 0 }", "condition.not.stance.trus", "trust"),
        ("{ condition.conditions.greif.above = 0 }", "condition.conditions.greif", "grief"),
        ("{ condition.faction = 'wach' }\n[factions.watch]", "condition.faction", "watch"),
        ("{ condition.partner_faction = 'wach' }\n[factions.watch]", "condition.partner_faction", "watch"),
        ("{ condition.standings.wach.above = 0 }\n[factions.watch]", "condition.standings.wach", "watch"),
    ] {
        let words = format!("did you mean {nearest:?}");
        assert_refused(&format!("{{ wait = 1 }}\nbad = {node}"), 3, &format!("trees.t.bad.{key}"), &words);
    }
    assert_refused(
        "{ sequence = [\n{ wait = 1 },\n'gone',\n] }",
        4,
        "trees.t.root.sequence[2]",
        "unknown node",
    );
    assert_refused(
        "{ inverter = 'a' }\n[trees.u]\nroot.wait = 1\na.wait = 1",
        2,
        "trees.t.root.inverter",
        "unknown",
    );
    assert_refused(
        "{ wait = 1 }\n[archetypes.guard]\ntree = 'u'",
        4,
        "archetypes.guard.tree",
        "unknown tree",
    );
}

#[test]
fn a_value_that_makes_no_sense_is_refused() {
    for (root, key, words) in [
        ("{ say = 'a', task = 'b' }", "", "one kind"),
        ("{}", "", "its kind"),
        ("{ wait = -1 }", ".wait", "from 0"),
        ("{ wait = nan }", ".wait", "from 0"),
        ("{ task = '' }", ".task", "needs a name"),
        ("{ say = \"a\\u0000b\" }", ".say", "zero character"),
        ("{ repeat = 0, child.wait = 1 }", ".repeat", "from 1 to 1000000000"),
        ("{ repeat = 2e9, child.wait = 1 }", ".repeat", "from 1 to 1000000000"),
        ("{ random = [{ wait = 1 }], weights = [1, 2] }", ".weights", "1 weights"),
        ("{ random = [{ wait = 1 }], weights = [0] }", ".weights", "not all 0"),
        ("{ set.a = inf }", ".set.a", "a number"),
        ("{ condition = {} }", ".condition", "at least one test"),
        ("{ condition.attitude = 0.5 }", ".condition.attitude", "bounds"),
        ("{ condition.attitude = { above = 0, below = 0 } }", ".condition.attitude", "no value"),
        ("{ condition.remembers = {} }", ".condition.remembers", "what is remembered"),
        ("{ wait = [5, 2] }", ".wait", "shortest wait and then"),
        ("{ wait = [1, 2, 3] }", ".wait", "shortest wait and then"),
        ("{ timeout = 1 }", "", "\"child\" is missing"),
        ("{ say = [] }", ".say", "empty"),
        ("{ random = [{ when.mood = 'positive' }] }", ".random[1]", "\"child\" is missing"),
        ("{ push = 't', child.wait = 1 }", "", "both when and child"),
        ("{ selector = [{ task = 'a' }], recheck = true }", "", "begin with a guard"),
    ] {
        assert_refused(root, 2, &format!("trees.t.root{key}"), words);
    }
}

#[test]
fn a_dialogue_that_uses_when_has_at_most_64_choices() {
    let root =
        |plain, last| format!("{{ dialogue = [{}{{ text = 'z'{last} }}] }}", "{ text = 'a' },".repeat(plain));
    let hidden = ", when.blackboard.a = true";
    assert!(play(&root(63, hidden)).tick().starts_with("offer 63;"));
    assert!(play(&root(64, "")).tick().ends_with("64) z"));
    assert_refused(&root(64, hidden), 2, "trees.t.root.dialogue", "at most 64 choices");
}

#[test]
fn a_name_with_a_dot_is_refused_since_it_could_share_another_nodes_key_and_cooldown() {
    assert_refused("{ sequence = [{ say = 'a' }] }\n'root.1'.say = 'b'", 3, "trees.t.root.1", "dot");
    assert_refused("{ wait = 1 }\n[trees.'t.root']\nroot.wait = 1", 3, "trees.t.root", "dot");
}

#[test]
fn too_deep_a_tree_is_refused_through_subtrees_too() {
    for depth in [MAX_DEPTH + 1, 20_000] {
        assert_refused(&chain("{ inverter = NEXT }", depth), 2, "trees.t.root", "more than 64 deep");
    }
    let deepest = chain("{ inverter = NEXT }", MAX_DEPTH);
    assert_refused(
        &format!("{deepest}\n[trees.u]\nroot.subtree = 't'"),
        MAX_DEPTH + 3,
        "trees.u.root",
        "64 deep",
    );
}

#[test]
fn a_tree_that_doubles_at_each_level_is_refused_where_it_grows_too_large() {
    assert_refused(&chain("{ sequence = [NEXT, NEXT] }", 60), 48, "trees.t.n46", "more than 10000 nodes");
}

#[test]
fn the_widest_tree_runs_in_one_tick_and_a_wider_is_refused() {
    let root = |lines| format!("{{ sequence = [{}] }}\na.say = 'a'", "'a',".repeat(lines));
    assert_eq!(play(&root(MAX_COST - 1)).tick().matches("say a").count(), MAX_COST - 1);
    assert_refused(&root(MAX_COST), 2, "trees.t.root", "more than 10000 nodes");
}

#[test]
fn the_deepest_trees_load_and_run_on_a_small_stack() {
    let kibibytes = if cfg!(debug_assertions) { 512 } else { 128 };
    let inline = "{ inverter = ".repeat(60) + "{ task = 'a' }" + &" }".repeat(60);
    let links = ["{ reactive_selector = [NEXT] }", "{ emotion_adder.joy = 0.1, child = NEXT }"];
    for root in links.map(|link| chain(link, MAX_DEPTH)).into_iter().chain([inline]) {
        let run = move || {
            let mut stage = play(&root);
            [stage.tick(), stage.report(true)]
        };
        let thread = std::thread::Builder::new().stack_size(kibibytes << 10).spawn(run).unwrap();
        assert_eq!(thread.join().unwrap(), ["start a", "succeeded"]);
    }
}

#[test]
fn the_manuals_first_example_plays_as_the_manual_says() {
    let blocks: Vec<_> = include_str!("../../docs/trees.md").split("```toml").skip(1).collect();
    let mut stage = Stage::new(blocks[0].split("```").next().unwrap(), Some("guard"));
    assert_eq!(stage.tick(), "start walk");
    for (choice, events) in [(0, "start charge 5"), (1, "start charge 10")] {
        stage.start("toll");
        stage.tick();
        assert_eq!(stage.choose(choice), events);
    }
}
