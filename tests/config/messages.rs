//! Suggestions, the causes of faults of syntax, and several faults at once.

use demeanor::config::MAX_FAULTS;
use demeanor::names::{self, MAX_CANDIDATES};

use crate::{assert_refused, parsed, refusal};

#[test]
fn an_everyday_word_suggests_our_emotion() {
    for (word, ours) in
        [("grief", "distress"), ("Guilt", "remorse"), ("trust", "admiration"), ("envy", "resentment")]
    {
        assert_refused(&format!("actions.a.emotions.{word} = 1"), &format!("did you mean {ours:?}"));
    }
    assert_refused("trees.t.root.condition.feeling = 'sorrow'", "did you mean \"sadness\"");
}

#[test]
fn nothing_is_suggested_when_nothing_is_near() {
    assert_eq!(parsed("").archetypes.find("archetype", "guard").unwrap_err(), "unknown archetype \"guard\"");
    assert_eq!(refusal("actions.a.emotions.hunger_pangs = 1").message, "unknown emotion \"hunger_pangs\"");
    assert_eq!(names::unknown("node", "grief", ["distress", "relief", "a"]), "unknown node \"grief\"");
    assert_eq!(names::unknown("node", "b", ["a"]), "unknown node \"b\"");
}

#[test]
fn a_failed_look_up_considers_a_bounded_number_of_names() {
    let mut considered = 0;
    names::unknown("text", "gate", std::iter::repeat_n("road", 100_000).inspect(|_| considered += 1));
    assert_eq!(considered, MAX_CANDIDATES);

    let many: String = (0..5000).map(|number| format!("actions.deed_{number} = {{}}\n")).collect();
    let error = parsed(&(many + "actions.whistle = {}")).actions.find("action", "whistel").unwrap_err();
    assert!(error.ends_with("did you mean \"whistle\"?"), "{error}");
}

#[test]
fn a_common_slip_of_syntax_is_named() {
    for (text, words) in [
        ("[archetypes.a]\nsusceptibility = 0,5", "line 2: not valid TOML: a number takes a decimal point"),
        ("actions.a.emotions = { fear = 0,5, joy = 1 }", "write 0.5,"),
        ("actions.a.memory_seconds = 3,600", "write 3.600 or 3600"),
        ("{\"contagion\": {\"strength\": 0,5}}", "write 0.5"),
        ("preset = “town”", "curly quotes"),
        ("preset = \"town”", "curly quotes"),
        ("{\n“preset”: \"town\"}", "line 2: not valid JSON: curly quotes"),
        ("{\n// The base.\n\"preset\": \"town\"}", "line 2: not valid JSON: JSON has no comments"),
        ("{\"preset\": \"town\" /* base */}", "JSON has no comments"),
        ("# The base.\n{\"preset\": \"town\"}", "JSON has no comments"),
        ("preset = 'town' // base", "a comment starts with #"),
        ("preset =\u{a0}'town'", "no-break"),
        ("[actions.steal item]", "write \"steal item\""),
        ("[actions]\nsteal item = {}", "write \"steal item\""),
        ("archetypes.a.tree = night watch", "write \"night watch\""),
        ("trees.t.root.wait = 30 days", "write \"30 days\""),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn another_fault_of_syntax_is_not_blamed_on_a_slip() {
    for text in [
        "a = { say = 'He said “no” // 1,5 x y' key = 'b' }",
        "a = { b = 1 c = 2 }",
        "a = [0,5 7]",
        "a = = 1 # isn’t it 0,5",
        "{\"a\": \"http://x y\" \"b\": 1}",
    ] {
        let message = refusal(text).message;
        assert!(
            ["curly", "comment", "decimal", "needs quotes"].iter().all(|slip| !message.contains(slip)),
            "{message}"
        );
    }
}

#[test]
fn every_fault_is_found_and_what_names_a_faulty_definition_is_not_blamed() {
    let text = "bogus = 1
        conditions.ale.mood = 1
        actions.drink = { conditions.ale = 1, emotions = { jyo = 1, fear = 2 } }
        factions.watch.likes.nobody = 1
        trees.t.root.sequence = [{ action = 'drink' }, 'gone', { wait = -1 }, { subtree = 'u' }]
        trees.u.start.tsak = 'x'
        archetypes.a = { tree = 't', faction = 'watch', tastes.drink = {}, mood.gain = 9 }
        archetypes.b = { extends = 'a', mood.center = 1 }";
    let lines: Vec<usize> = refusal(text).into_faults().iter().map(|fault| fault.line).collect();
    assert_eq!(lines, [1, 2, 3, 3, 4, 6, 5, 5, 6, 7, 8]);
}

#[test]
fn reading_stops_at_a_limit_of_faults() {
    for line in ["actions.aN.x = 1\n", "trees.tN.'a.b'.wait = 1\n", "archetypes.aN.x = 1\n"] {
        let text: String = (0..3000).map(|number| line.replace('N', &number.to_string())).collect();
        assert_eq!(refusal(&text).into_faults().len(), MAX_FAULTS);
    }
}
