//! Lines of sight that the game answers, answers late, or never answers.

use demeanor::affect::Emotion;
use demeanor::world::{SightLine, Status};

use crate::place::{FRAME, Place, at};
use crate::*;

/// Bob is in the open, and Cat is behind a wall that runs where x is −1.
fn walled() -> Place {
    let mut p = Place::new("");
    p.town().set_tests_sight_lines(true);
    p.add(BOB, "default", [1.0, 3.0]).add(CAT, "default", [-1.5, 3.0]);
    p
}

fn lines(p: &mut Place) -> Vec<SightLine> {
    std::iter::from_fn(|| p.town().poll_sight_line()).collect()
}

fn answer(p: &mut Place) {
    for line in lines(p) {
        p.town().answer_sight_line(line.ticket, (line.from.x < -1.0) == (line.to.x < -1.0)).unwrap();
    }
}

#[test]
fn a_wall_hides_a_deed_its_doer_and_the_gossip_but_not_the_cry() {
    let mut p = walled();
    p.put(ROOK, [0.0, 0.0]).deed(ROOK, "steal_item", CUSTOMER);
    assert!(p.blames(BOB).is_empty(), "nothing happens before the answer");
    answer(&mut p);
    assert!(p.blames(BOB) == [ROOK] && p.feels(CAT, Emotion::Surprise) > 0.3);
    for _ in 0..6000 {
        answer(p.play(FRAME));
    }
    assert!(p.blames(CAT).is_empty() && p.look(CAT) == 0.0);
}

#[test]
fn a_line_names_both_its_ends_and_those_about_deeds_come_first() {
    let mut p = walled();
    p.town().set_disguise(ROOK, MASK).unwrap();
    p.put(ROOK, [0.0, 1.0]).play(0.6).deed(ROOK, "steal_item", CUSTOMER);
    let lines = lines(&mut p);
    assert!(lines.len() > 2);
    assert_eq!(
        (lines[0].id, lines[0].target, lines[0].from, lines[0].to),
        (BOB, ROOK, at([1.0, 3.0]), at([0.0, 0.0]))
    );
}

#[test]
fn an_unanswered_line_counts_as_blocked_and_a_late_or_second_answer_is_refused() {
    let mut p = walled();
    p.deed(ROOK, "steal_item", CUSTOMER);
    let [first, second] = lines(&mut p)[..] else { panic!() };
    p.town().answer_sight_line(second.ticket, false).unwrap();
    assert!(p.play(1.1).feels(BOB, Emotion::Surprise) > 0.3);
    for ticket in [first.ticket, second.ticket, 0, u64::MAX] {
        assert_eq!(p.town().answer_sight_line(ticket, true).unwrap_err().status, Status::InvalidTicket);
    }
    assert!(p.blames(BOB).is_empty() && p.blames(CAT).is_empty());
}

#[test]
fn a_game_that_never_polls_holds_no_more_memory_as_time_passes() {
    let mut p = walled();
    let bytes = p.put(ROOK, [0.0, 0.0]).play(10.0).0.bytes();
    assert_eq!(p.play(300.0).0.bytes(), bytes);
}

#[test]
fn an_answer_does_no_harm_once_the_onlooker_the_doer_or_the_action_is_gone() {
    let mut p = walled();
    p.add(DAN, "default", [0.0, 0.0]).deed(DAN, "cheat", CUSTOMER);
    let open = lines(&mut p);
    [BOB, DAN].into_iter().for_each(|id| p.0.destroy_npc(p.npc(id)).unwrap());
    p.add(ANN, "default", [1.0, 3.0]);
    open.iter().for_each(|line| p.town().answer_sight_line(line.ticket, true).unwrap());
    assert!(p.blames(ANN).is_empty() && p.blames(CAT) == [DAN]);

    p.deed(ROOK, "vandalize", CUSTOMER);
    p.0.reload("").unwrap();
    answer(&mut p);
    assert!(p.blames(ANN).is_empty());
}

#[test]
fn a_save_keeps_the_open_lines_and_a_shift_moves_them() {
    let mut p = walled();
    p.deed(ROOK, "steal_item", CUSTOMER);
    assert_eq!(lines(&mut p).len(), 2);
    p.0.load(&p.0.save().unwrap()).unwrap();
    p.0.shift_origin(at([8.0, 0.0]) - at([0.0, 0.0])).unwrap();
    let again = lines(&mut p);
    assert_eq!(again[0].to, at([8.0, 0.0]));
    p.town().answer_sight_line(again[0].ticket, true).unwrap();
    assert_eq!(p.blames(BOB), [ROOK]);
}

#[test]
fn a_cry_is_not_heard_days_late_after_a_skip() {
    let mut p = walled();
    p.deed(ROOK, "kill", CUSTOMER);
    assert_eq!(p.skip(DAY).play(2.0).feels(BOB, Emotion::Fear), 0.0);
}
