//! The standing of a faction toward a person.

use demeanor::world::{Id, Town};

use crate::place::Place;
use crate::*;

fn standing(p: &Place, toward: Id) -> f32 {
    Town(&p.0).standing(p.watch(), toward).unwrap()
}

#[test]
fn what_one_guard_sees_the_whole_watch_holds_against_him_and_a_recruit_too() {
    let mut p = Place::new("");
    p.add(ANN, "guard", [3.0, 0.0]).add(BOB, "guard", [90.0, 0.0]).add(DAN, "default", [95.0, 0.0]);
    p.deed(ROOK, "steal_item", CUSTOMER);
    p.add(CAT, "guard", [99.0, 0.0]);
    let seen = p.attitude(ANN, ROOK);
    assert!(seen < -0.2 && standing(&p, ROOK) == seen, "her own knowledge does not count twice");
    assert_eq!([BOB, CAT, DAN].map(|who| p.attitude(who, ROOK)), [seen / 2.0, seen / 2.0, 0.0]);
    assert_eq!(p.attitude(BOB, CUSTOMER), 0.0);

    p.0.destroy_npc(p.npc(ANN)).unwrap();
    assert_eq!(standing(&p, ROOK), seen, "it outlives the witness");
    assert_eq!(standing(p.skip(90.0 * DAY), ROOK), 0.0);
}

#[test]
fn many_witnesses_and_much_talk_count_once_but_a_second_victim_counts_again() {
    let (mut one, mut many) = (Place::new(""), Place::new(""));
    one.add(ANN, "guard", [3.0, 0.0]).deed(ROOK, "steal_item", CUSTOMER);
    (1000..1020).for_each(|id| _ = many.add(id, "guard", [3.0, (id - 1000) as f32 * 0.1]));
    many.deed(ROOK, "steal_item", CUSTOMER);
    assert!((standing(many.play(300.0), ROOK) - standing(&one, ROOK)).abs() < 0.001);
    many.skip(DAY).deed(ROOK, "steal_item", MASK);
    assert!(standing(&many, ROOK) < standing(&one, ROOK) - 0.1);
}

#[test]
fn greetings_earn_no_standing_and_a_rescue_does() {
    let mut p = Place::new("");
    p.add(ANN, "guard", [1.0, 0.0]).deed(ROOK, "greet", ANN);
    assert_eq!(standing(&p, ROOK), 0.0);
    p.deed(ROOK, "rescue", ANN);
    assert!(standing(&p, ROOK) > 0.5);
}

#[test]
fn the_game_can_set_a_standing_which_lasts_and_is_saved() {
    let mut p = Place::new("");
    let watch = p.watch();
    p.add(ANN, "guard", [1.0, 0.0]).town().set_standing(watch, ROOK, 0.8).unwrap();
    p.skip(1000.0 * DAY).deed(ROOK, "cheat", ANN);
    let before = standing(&p, ROOK);
    p.0.load(&p.0.save().unwrap()).unwrap();
    assert!((0.1..0.4).contains(&before) && standing(&p, ROOK) == before);
}

#[test]
fn thousands_of_petty_wrongdoers_neither_fill_the_memory_nor_hide_a_killer() {
    let mut p = Place::new("events = { deeds = false, attitudes = false }");
    p.add(ANN, "guard", [3.0, 0.0]).deed(ROOK, "kill", CUSTOMER);
    let bytes = [1000..2000, 2000..4000].map(|thieves| {
        thieves.for_each(|thief| _ = p.deed(thief, "steal_item", CUSTOMER));
        p.0.bytes()
    });
    assert!(bytes[1] <= bytes[0] + 1000 && standing(&p, ROOK) < -0.8, "{bytes:?}");
}
