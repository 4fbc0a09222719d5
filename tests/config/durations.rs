//! Times with units.

use crate::{assert_refused, parsed};

#[test]
fn a_duration_is_its_seconds_under_every_kind_of_key() {
    for (key, duration, seconds) in [
        ("archetypes.a.mood.half_life_seconds", "30 days", "2592000"),
        ("archetypes.a.memory.long_term_seconds", "2 Weeks", "1209600"),
        ("archetypes.a.memory.long_term_seconds", "never", "1e12"),
        ("archetypes.a.memory.recall_cooldown_seconds", "1.5h", "5400"),
        ("archetypes.a.emotions.lead_hold_seconds", "1 minute", "60"),
        ("archetypes.a.senses.glance_seconds", "500 ms", "0.5"),
        ("actions.a.memory_seconds", "1 year", "31536000"),
        ("conditions.a.half_life_seconds", "2 d", "172800"),
        ("sensing.answer_seconds", "2 s", "2"),
        ("postures.fear.peak_seconds", "2 min", "120"),
        ("faces.fear.onset_seconds", "1 second", "1"),
        ("trees.t.root.wait", "2 minutes", "120"),
        ("trees.t.root.child.say = 'Once.'\ntrees.t.root.cooldown", "never", "1e9"),
    ] {
        assert!(parsed(&format!("{key} = '{duration}'")) == parsed(&format!("{key} = {seconds}")), "{key}");
    }
}

#[test]
fn a_line_that_reads_like_a_duration_is_still_a_line() {
    let fingerprint = |line| parsed(&format!("trees.t.root.say = '{line}'")).forest.nodes[0].fingerprint;
    assert_ne!(fingerprint("2 minutes"), fingerprint("120 s"));
}

#[test]
fn a_wrong_duration_says_what_is_taken() {
    for (value, words) in [
        ("'2 fortnights'", "a duration such as"),
        ("'30'", "a duration such as"),
        ("'nan days'", "a duration such as"),
        ("'3 months'", "write days"),
        ("'1,5 hours'", "decimal point"),
        ("'-1 day'", "0 to 1000000000 seconds"),
        ("'40 years'", "0 to 1000000000 seconds"),
    ] {
        assert_refused(&format!("trees.t.root.wait = {value}"), words);
    }
    assert_refused("faces.fear.onset_seconds = 'never'", "0.2 to 10 seconds, found");
}
