//! `demeanor talk`.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::support::{Desk, assert_in_order};

fn shop(tree: &str, input: impl AsRef<[u8]>) -> String {
    Desk::new().type_into(&["talk", "shopkeeper.toml", tree], input).success()
}

fn tree(root: &str, input: &str) -> String {
    let desk = Desk::new().with("tree.toml", format!("trees.t.root = {root}"));
    desk.type_into(&["talk", "tree.toml", "t"], input).success()
}

#[test]
fn the_whole_of_the_shopkeepers_job_can_be_played() {
    let input = "set customer_waiting=1\n2\nas friend\nset customer waiting = true\n1\naction threaten\nwhy\nwait 40\nq\n";
    let story = [
        "archetype shopkeeper",
        "  2. I have seen cleaner pigsties.",
        "For you, ten gold.",
        "finishes task charge 10",
        "[feeling anger",
        "attitude to player -0.60]",
        "Five gold, please.",
        "attitude to friend +0.28]",
        "drops task sweep",
        "Help! Somebody, help!",
        "[feeling terror",
        "threaten by friend",
        "drops task flee",
        "starts task sweep",
    ];
    assert_in_order(&shop("shop", input), &story);
}

#[test]
fn she_remembers_an_insult_when_talked_to_again_until_enough_time_has_passed() {
    let out = shop("sale", "2\nskip 1 day\nagain\n3\nskip 1 year\nagain\n3\n");
    assert_in_order(
        &out,
        &["ten gold", "has ended", "[feeling neutral", "[feeling anger", "ten gold", "Five gold"],
    );
}

#[test]
fn bad_input_is_asked_again_and_changes_nothing() {
    let out = shop(
        "sale",
        b"7\n0\n1.5\nwhi\n\xff\naction insolt\nfeel fear\nwait 1e9\nset customer\nas npc\n3\r\n",
    );
    let answers = [
        "choose a number from 1 to 3",
        "choose a number from 1 to 3",
        "choose a number from 1 to 3",
        "did you mean \"why\"?",
        "unknown command",
        "did you mean \"insult\"?",
        "type it as: feel EMOTION INTENSITY",
        "use skip",
        "did you mean \"customer_waiting\"?",
        "the NPC's own name",
        "Five gold",
        "[feeling neutral; mood neutral; attitude to player +0.00]",
    ];
    assert_in_order(&out, &answers);
}

#[test]
fn it_ends_cleanly_at_q_or_at_the_end_of_input() {
    assert!(shop("sale", "q\n1\n").ends_with("> q\n"));
    assert!(shop("sale", "").ends_with("Just a loaf, please.\n> \n"));
}

#[test]
fn an_endless_tree_hands_back_the_prompt() {
    for child in
        ["{ say = 'La.' }", "{ task = 'pace' }", "{ wait = 1e9 }", "{ condition = { mood = 'negative' } }"]
    {
        for times in ["'forever'", "1_000_000_000"] {
            let out = tree(&format!("{{ repeat = {times}, child = {child} }}"), "\n");
            assert_eq!(out.matches("Press Enter to go on").count(), 2, "{out}");
            assert!(out.lines().count() < 250);
        }
    }
}

#[test]
fn waits_and_counted_repeats_are_passed_without_a_prompt() {
    let steps =
        "{ wait = 2 }, { repeat = 3, child = { task = 'knock' } }, { wait = 86400 }, { say = 'Morning.' }";
    let out = tree(&format!("{{ sequence = [{steps}] }}"), "");
    let knock = "finishes task knock";
    assert_in_order(
        &out,
        &["waits 2 seconds", knock, knock, knock, "waits 1 day", "Morning.", "has ended", "> "],
    );
}

#[test]
fn the_archetype_and_the_seed_decide_who_is_talked_to() {
    let config = "archetypes.stranger.personality.randomness = 1\ntrees.t.root.say = 'Hm.'";
    let desk = Desk::new().with("tree.toml", config);
    let talk =
        |seed| desk.run(&["talk", "tree.toml", "t", "--archetype", "Stranger", "--seed", seed]).success();
    assert!(talk("1").contains("stranger: \"Hm.\""));
    assert_eq!(talk("1"), talk("1"));
    assert_ne!(talk("1"), talk("2"));
}

#[test]
fn an_unknown_tree_or_archetype_gets_the_nearest_name() {
    let desk = Desk::new();
    let outcome = desk.run(&["talk", "shopkeeper.toml", "sail"]);
    assert_eq!(
        (outcome.code, &*outcome.err),
        (1, "shopkeeper.toml: unknown tree \"sail\"; did you mean \"sale\"?\n")
    );
    let outcome = desk.run(&["talk", "shopkeeper.toml", "sale", "--archetype", "shopkeper"]);
    assert_in_order(&outcome.err, &["did you mean \"shopkeeper\"?"]);
}

#[test]
fn a_reload_brings_in_an_edit_and_keeps_her_memory() {
    let desk = Desk::new();
    let mut command = desk.command(&["talk", "shopkeeper.toml", "sale"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    out.read_until(b'>', &mut Vec::new()).unwrap();

    let path = desk.path("shopkeeper.toml");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("ten gold", "double")).unwrap();
    child.stdin.take().unwrap().write_all(b"action insult\nreload\nagain\n3\n").unwrap();
    let mut rest = String::new();
    out.read_to_string(&mut rest).unwrap();
    assert!(child.wait().unwrap().success());
    assert_in_order(&rest, &["tree \"sale\" is not as it was", "For you, double."]);
}

#[test]
fn the_npc_can_witness_a_deed_and_list_its_memories() {
    let input =
        "memories\nwitness attack 2 on Old Tom\naction insult\nmemories\nwitness attack on shopkeeper\n";
    let printed = shop("shop", input);
    assert_in_order(&printed, &["remembers nothing", "shopkeeper remembers:", "the NPC's own name"]);
    assert_in_order(&printed, &["attack by player on old_tom: witnessed"]);
    assert_in_order(&printed, &["insult by player on shopkeeper: experienced"]);
}

#[test]
fn several_configs_are_layered() {
    let desk = Desk::new().with("mod.toml", "trees.haggle.root = { say = 'Half price.' }");
    let arguments = ["talk", "shopkeeper.toml", "mod.toml", "haggle", "--archetype", "shopkeeper"];
    let printed = desk.type_into(&arguments, "reload\n").success();
    assert_in_order(&printed, &["shopkeeper: \"Half price.\"", "reloaded shopkeeper.toml, mod.toml"]);
}
