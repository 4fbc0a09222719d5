//! An archetype's own tastes, values and sensitivities.

use demeanor::affect::Emotion;
use demeanor::config::Config;
use demeanor::world::{Minds, Source};

use crate::place::Place;
use crate::*;

const KINDS: &str = "
[archetypes.honest]
tastes.bribe = { reproach = 0.7 }
[archetypes.fence]
values = { steal_item = { admiration = 0.5 }, bribe = {}, kill = {} }
[archetypes.golem]
emotions.sensitivity.fear = 0
personality.extraversion = -1
";

#[test]
fn one_guard_takes_a_bribe_and_another_is_insulted() {
    let mut p = Place::new(KINDS);
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "honest", [60.0, 0.0]);
    for guard in [ANN, BOB] {
        p.deed(ROOK, "bribe", guard);
    }
    assert!(p.attitude(ANN, ROOK) > 0.25 && p.attitude(BOB, ROOK) < -0.6);
    assert_eq!(p.feels(BOB, Emotion::Gratitude), 0.0);
}

#[test]
fn values_judge_a_deed_whether_it_is_seen_or_heard_of() {
    let mut p = Place::new(KINDS);
    p.add(ANN, "default", [3.0, 0.0]).add(BOB, "fence", [-3.0, 0.0]).add(CAT, "fence", [90.0, 0.0]);
    p.deed(ROOK, "steal_item", CUSTOMER);
    assert!(p.tell(ANN, CAT));
    assert!(
        p.attitude(ANN, ROOK) < 0.0
            && 0.0 < p.attitude(CAT, ROOK)
            && p.attitude(CAT, ROOK) < p.attitude(BOB, ROOK)
    );
    p.deed(MASK, "bribe", CUSTOMER);
    assert!(p.attitude(ANN, MASK) < -0.2 && p.attitude(BOB, MASK) == 0.0);
}

#[test]
fn no_values_make_the_killing_of_a_loved_one_bearable() {
    let mut p = Place::new(KINDS);
    p.add(BOB, "fence", [3.0, 0.0]);
    p.0.set_liking(p.npc(BOB), CUSTOMER, Some(1.0)).unwrap();
    p.deed(ROOK, "kill", CUSTOMER);
    assert!(p.attitude(BOB, ROOK) < -0.9);
}

#[test]
fn a_golem_knows_no_fear_from_any_source_but_can_be_angry() {
    let mut p = Place::new(&format!("contagion.emotions = ['fear']\n{KINDS}"));
    p.add(ANN, "golem", [0.0, 2.0]).add(BOB, "default", [0.0, 3.0]);
    let golem = p.npc(ANN);
    Minds(&mut p.0).set_coping(golem, 0.0).unwrap();
    for _ in 0..20 {
        for (action, victim) in [("attack", ANN), ("kill", CUSTOMER)] {
            p.deed(ROOK, action, victim);
        }
        for who in [ANN, BOB] {
            p.0.sustain(p.npc(who), Emotion::Fear, 1.0, Source::actor(ROOK)).unwrap();
        }
        assert_eq!(p.play(0.5).feels(ANN, Emotion::Fear), 0.0);
    }
    assert!(p.feels(ANN, Emotion::Anger) > 0.7 && p.0.stance(p.npc(ANN), ROOK).unwrap().fear == 0.0);
}

#[test]
fn a_wrong_name_or_range_in_the_new_keys_is_named() {
    for (text, words) in [
        ("archetypes.a.tastes.bribee = {}", "did you mean \"bribe\""),
        ("archetypes.a.values.kill.angr = 1", "did you mean \"anger\""),
        ("archetypes.a.emotions.sensitivity.fear = -1", "sensitivity.fear"),
        ("actions.pay.forgives.stealitem = 1", "did you mean \"steal_item\""),
        ("actions.pay.phrase = ' '", "a phrase is from 1 to 256 bytes"),
        ("events.band_edges = [0.5, 0.1, -0.1, -0.5]", "the edges must rise"),
    ] {
        let error = Config::parse(&Place::config(text)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
