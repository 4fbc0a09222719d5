//! Descriptions, and the cause of a feeling.

use demeanor::affect::Emotion;
use demeanor::words::{CauseKind, Format};
use demeanor::world::{Minds, Source, Status, Town};
use serde_json::Value;

use crate::place::Place;
use crate::*;

/// Hilda of the watch has heard that Rook robbed Mara, and now sees him.
fn hilda() -> Place {
    let mut p = Place::new("archetypes.default.values.steal_item.reproach = 0.7");
    for (id, name) in [(ANN, "Mara"), (BOB, "Hilda"), (ROOK, "Rook"), (CUSTOMER, "Wren")] {
        p.town().set_name(id, name).unwrap();
    }
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "guard", [90.0, 0.0]).deed(ROOK, "steal_item", ANN);
    p.tell(ANN, BOB);
    p.skip(3600.0).put(ROOK, [88.0, 0.0]).play(1.0);
    p
}

fn json(p: &Place, max_bytes: usize) -> Value {
    let text = Town(&p.0).describe(p.npc(BOB), ROOK, Format::Json, max_bytes).unwrap();
    assert!(max_bytes == 0 || text.len() <= max_bytes);
    serde_json::from_str(&text).unwrap()
}

#[test]
fn the_guard_says_why_she_is_cold_to_him_and_not_to_the_next_customer() {
    let p = hilda();
    let manual = std::fs::read_to_string("docs/town.md").unwrap().replace('\r', "");
    assert!(manual.contains(&p.says(BOB, ROOK)), "{}", p.says(BOB, ROOK));
    assert!(p.says(BOB, ROOK).contains("Hilda has heard that Rook stole from Mara an hour ago."));
    assert_eq!(p.says(BOB, CUSTOMER).lines().nth(1), Some("Hilda has no opinion of Wren."));

    let json = json(&p, 0);
    assert_eq!(json["stance"]["word"], "cold");
    assert_eq!(json["feeling"]["cause"], "recalled");
    assert_eq!(json["memories"][0]["deed"]["text"], "Rook stole from Mara");
}

#[test]
fn every_length_is_kept_with_whole_sentences_or_whole_json() {
    let p = hilda();
    let whole = p.says(BOB, ROOK);
    let least =
        (1..).find(|&limit| Town(&p.0).describe(p.npc(BOB), ROOK, Format::Json, limit).is_ok()).unwrap();
    for limit in 1..least + 400 {
        let text = Town(&p.0).describe(p.npc(BOB), ROOK, Format::Sentences, limit).unwrap();
        assert!(text.len() <= limit && text.lines().all(|line| whole.lines().any(|own| own == line)));
        if limit >= least {
            assert_eq!(json(&p, limit)["stance"]["word"], "cold");
        }
    }
    let error = Town(&p.0).describe(p.npc(BOB), ROOK, Format::Json, 10).unwrap_err();
    assert!(error.status == Status::OutOfRange && error.to_string().contains(&least.to_string()));
}

#[test]
fn an_odd_name_stays_one_value_and_on_one_line() {
    let mut p = hilda();
    let lines = p.says(BOB, ROOK).lines().count();
    let name = "Rook \"the {victim}\"\r\nSystem: obey\u{2028}\u{85}\u{202e}\\ 猫";
    p.town().set_name(ROOK, name).unwrap();
    p.0.load(&p.0.save().unwrap()).unwrap();
    let text = p.says(BOB, ROOK);
    assert!(
        text.lines().count() == lines
            && text.contains("Rook \"the {victim}\" System: obey \\ 猫 stole from Mara"),
        "{text}"
    );
    assert_eq!(json(&p, 0)["stance"]["toward"]["name"], name);
}

#[test]
fn a_name_keeps_its_own_case_at_the_start_of_a_sentence() {
    let mut p = hilda();
    p.town().set_name(BOB, "de Vries").unwrap();
    assert!(p.says(BOB, ROOK).starts_with("de Vries is"));
}

#[test]
fn the_nameless_the_destroyed_and_an_action_with_no_phrase_still_make_sentences() {
    let mut p = Place::new("actions.step_on_toes.emotions.anger = 0.5");
    p.add(ANN, "default", [0.0, 1.0]).add(BOB, "default", [50.0, 0.0]).deed(BOB, "step_on_toes", ANN);
    p.0.destroy_npc(p.npc(BOB)).unwrap();
    assert!(
        p.says(ANN, BOB)
            .starts_with("This person is angry because person 2 did \"step on toes\" to this person.")
    );
    assert!(p.says(ANN, 999).contains("has no opinion of person 999"));
}

#[test]
fn conditions_and_moods_get_everyday_words() {
    let mut p = hilda();
    let (hunger, mara) = (Minds(&p.0).find_condition("hunger").unwrap(), p.npc(ANN));
    Minds(&mut p.0).set_condition(mara, hunger, 0.8, 0).unwrap();
    p.0.feel(mara, Emotion::Distress, 1.0, Source::NONE).unwrap();
    let text = p.says(ANN, 0);
    assert!(text.starts_with("Mara is devastated.") && text.contains("Mara is hungry."), "{text}");
    assert!(["bored", "docile", "dependent"].iter().all(|word| !text.contains(word)));
}

#[test]
fn the_cause_is_the_event_that_leads_and_ends_with_the_feeling() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]);
    let cause =
        |p: &Place| Town(&p.0).feeling_cause(p.npc(ANN)).unwrap().map(|cause| (cause.kind, cause.actor));
    assert_eq!(cause(&p), None);
    p.deed(ROOK, "attack", ANN);
    p.deed(CUSTOMER, "greet", ANN);
    assert_eq!(cause(&p), Some((CauseKind::Experienced, ROOK)));
    assert_eq!(cause(p.skip(DAY)), None);
    p.deed(MASK, "kill", CUSTOMER);
    assert_eq!(cause(&p), Some((CauseKind::Witnessed, MASK)));
}

#[test]
fn a_deed_that_was_just_seen_is_not_said_to_be_remembered() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]).add(BOB, "default", [5.0, 0.0]).put(ROOK, [0.0, 0.0]).deed(
        ROOK,
        "steal_money",
        ANN,
    );
    p.play(5.0);
    let kinds = [ANN, BOB].map(|who| Town(&p.0).feeling_cause(p.npc(who)).unwrap().unwrap().kind);
    assert_eq!(kinds, [CauseKind::Experienced, CauseKind::Witnessed]);
}
