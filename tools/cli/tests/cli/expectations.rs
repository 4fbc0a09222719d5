//! `expect` steps.

use crate::support::{Desk, Outcome, assert_in_order};

/// Rook has just attacked Ann. The step stands on line 7.
fn desk(step: &str) -> Desk {
    let cast =
        "npcs.ann = {}\nactors.rook.position = [0, 0, 3]\ngroups.folk = { count = 4, position = [50, 0, 0] }";
    let steps = format!("{{ npc = 'ann', action = 'attack', by = 'rook' }},\n{step},\n{{ note = 'On' }}");
    Desk::new().with("scene.toml", format!("preset = 'town'\n{cast}\nsteps = [\n{steps}]"))
}

fn run(step: &str) -> Outcome {
    desk(step).run(&["run", "scene.toml"])
}

#[test]
fn each_measure_can_be_met_and_can_fail() {
    for (measure, met, unmet) in [
        ("'feeling'", "is = ['anger', 'rage']", "is = 'joy'"),
        ("'feeling'", "toward = 'rook'", "toward = 'nobody'"),
        ("'feeling'", "is_not = 'neutral'", "below = 0.1"),
        ("'cause'", "is = 'experienced', toward = 'rook'", "is = 'none'"),
        ("'emotion', name = 'anger'", "above = 0.5", "at_most = 0.5"),
        ("'mood'", "is_not = 'neutral'", "is = 'exuberant'"),
        ("'pleasure'", "below = 0", "at_least = 0"),
        ("'arousal'", "above = 0", "at_most = 0"),
        ("'dominance'", "above = -0.5", "above = 0.5"),
        ("'attitude', toward = 'rook'", "is = 'hostile'", "above = 0"),
        ("'trust', toward = 'rook'", "below = 0", "above = 0"),
        ("'fear', toward = 'rook'", "below = 0.5", "above = 0.5"),
        ("'familiarity', toward = 'rook'", "below = 0.5", "above = 0.5"),
        ("'morale'", "above = 0.5", "below = 0.5"),
        ("'condition', name = 'pain'", "above = 0.1", "above = 0.5"),
        ("'steering'", "is = 'approach', toward = 'rook'", "is = 'flee'"),
        ("'memory'", "by = 'rook', action = 'attack', victim = 'ann'", "action = 'kill'"),
        ("'memory'", "is = 'experienced'", "is = 'heard'"),
    ] {
        for (wanted, code) in [(met, 0), (unmet, 1)] {
            let outcome = run(&format!("{{ npc = 'ann', expect = {measure}, {wanted} }}"));
            let tally = format!("{} of 1 expectation met\n", 1 - code);
            assert!(outcome.code == code && outcome.out.ends_with(&tally), "{measure} {wanted}: {outcome:?}");
        }
    }
}

#[test]
fn a_failure_names_its_line_and_what_was_wanted_and_found_and_the_scene_goes_on() {
    let outcome = run("{ npc = 'ann', expect = 'condition', name = 'pain', at_least = 0.5 }");
    let words = "wanted ann's pain to be at least 0.5; found 0.15\n";
    assert_eq!(outcome.err, format!("scene.toml:7: steps[2].expect: at 0:00.0, {words}"));
    assert_in_order(&outcome.out, &["? FAILED: ", words, "# On"]);
}

#[test]
fn a_number_is_never_rounded_across_its_bound() {
    let outcome = run("{ npc = 'ann', condition = 'ale', strength = 0.499 },
                       { npc = 'ann', expect = 'condition', name = 'ale', at_least = 0.5 }");
    assert!(outcome.err.ends_with("found 0.499\n"), "{}", outcome.err);
}

#[test]
fn a_group_is_counted_and_a_failure_gives_a_member_at_fault() {
    let expect = |count| {
        run(&format!(
            "{{ npc = 'folk_2', coping = 0 }}, {{ expect = 'morale', npc = 'folk', above = 0.5{count} }}"
        ))
    };
    expect(", count = 3").success();
    expect(", count = { at_least = 2, at_most = 3 }").success();
    assert_in_order(&expect("").err, &["in all of folk; found 3 of 4 (folk_2 has 0.00)"]);
    assert_in_order(
        &expect(", count.at_most = 2").err,
        &["at most 2 of folk; found 3 of 4 (folk_1 has 1.00)"],
    );
}

#[test]
fn a_failure_in_a_repeat_is_in_the_json_and_leaves_the_plots_to_be_drawn() {
    let desk = desk("{ repeat = 2, steps = [{ npc = 'ann', expect = 'morale', below = 0 }] }");
    let outcome = desk.run(&["run", "scene.toml", "--json", "--plot", "a.svg", "--history", "b.svg"]);
    assert_eq!(
        (outcome.code, outcome.err.matches("scene.toml:7: steps[2].steps[1].expect: ").count()),
        (1, 2)
    );
    assert_eq!(outcome.out.matches(r#""kind":"expectation","npc":"ann","line":7,"met":false"#).count(), 2);
    assert!(desk.path("a.svg").is_file() && desk.path("b.svg").is_file());
}
