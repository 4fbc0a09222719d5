//! Forgiving, disguises, and deeds by nobody.

use demeanor::affect::Emotion;
use demeanor::memory::Revelation;
use demeanor::world::{FactionHandle, Town};

use crate::place::Place;
use crate::*;

#[test]
fn a_masked_thief_is_blamed_once_unmasked_until_he_pays_his_fine() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]).add(BOB, "default", [3.0, 0.0]).put(ROOK, [0.0, 0.0]);
    p.town().set_disguise(ROOK, MASK).unwrap();
    p.deed(ROOK, "steal_item", ANN);
    p.add(CAT, "guard", [4.0, 2.0]).add(DAN, "guard", [90.0, 0.0]).play(120.0);
    let of_mask = [ANN, BOB, CAT, DAN].map(|who| p.attitude(who, MASK));
    assert!(of_mask.iter().all(|&attitude| attitude < -0.05), "{of_mask:?}");
    assert_eq!([ANN, BOB, CAT, DAN].map(|who| p.attitude(who, ROOK)), [0.0; 4]);

    assert_eq!(p.unmask(MASK, ROOK), 3);
    assert_eq!(p.town().apparent_id(ROOK), ROOK);
    for (who, former) in [ANN, BOB, CAT, DAN].into_iter().zip(of_mask) {
        assert!((p.attitude(who, ROOK) - former).abs() < 0.001 && p.attitude(who, MASK) == 0.0);
    }
    assert!(p.play(2.0).feels(ANN, Emotion::Anger) > 0.5, "she sees him for who he is");

    let theft = p.action("steal_item");
    p.town().pardon(FactionHandle::NONE, ROOK, theft, 1.0).unwrap();
    p.play(120.0);
    assert_eq!([ANN, BOB, CAT, DAN].map(|who| p.attitude(who, ROOK)), [0.0; 4]);
}

#[test]
fn forgiving_takes_its_share_of_one_kind_of_deed_and_leaves_the_rest() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "default", [60.0, 0.0]).add(CAT, "default", [70.0, 0.0]);
    for (action, victim) in [("steal_item", ANN), ("attack", ANN), ("attack", BOB), ("steal_item", CAT)] {
        p.deed(ROOK, action, victim);
    }
    let (ann, cat, theft) = (p.npc(ANN), p.npc(CAT), p.action("steal_item"));
    p.town().forgive(ann, ROOK, theft, 1.0).unwrap();
    p.town().forgive(cat, ROOK, theft, 0.5).unwrap();
    assert!((p.attitude(ANN, ROOK) - p.attitude(BOB, ROOK)).abs() < 0.01);
    assert!((p.attitude(CAT, ROOK) + 0.3).abs() < 0.001);
}

#[test]
fn the_watch_does_not_blame_him_again_for_a_paid_fine_but_does_for_a_new_theft() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "guard", [60.0, 0.0]).deed(ROOK, "steal_item", ANN);
    assert!(p.tell(ANN, BOB));
    let (watch, theft) = (p.watch(), p.action("steal_item"));
    p.skip(60.0).town().pardon(watch, ROOK, theft, 1.0).unwrap();
    p.0.load(&p.0.save().unwrap()).unwrap();
    p.add(CAT, "guard", [70.0, 0.0]);
    assert!(!p.tell(ANN, BOB) && !p.tell(ANN, CAT));
    assert!(p.attitude(BOB, ROOK) == 0.0 && p.attitude(ANN, ROOK) < -0.5);
    p.skip(DAY).deed(ROOK, "steal_item", ANN);
    assert!(p.tell(ANN, BOB) && p.attitude(CAT, ROOK) < -0.05);
}

#[test]
fn a_pardon_lifts_the_grudge_of_many_thefts_and_no_kindness() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).deed(CUSTOMER, "help", ANN);
    (0..10).for_each(|_| _ = p.skip(DAY).deed(ROOK, "steal_item", ANN));
    let (ann, liked) = (p.npc(ANN), p.attitude(ANN, CUSTOMER));
    for (actor, action) in [(ROOK, p.action("steal_item")), (CUSTOMER, p.action("help"))] {
        p.town().forgive(ann, actor, action, 1.0).unwrap();
    }
    assert_eq!([ROOK, CUSTOMER].map(|who| p.attitude(ANN, who)), [0.0, liked]);
}

#[test]
fn an_apology_mends_an_insult_and_no_number_of_them_a_beating() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "default", [60.0, 0.0]);
    for (action, victim) in [("insult", ANN), ("attack", BOB), ("apologize", ANN)] {
        p.deed(ROOK, action, victim);
    }
    (0..100).for_each(|_| _ = p.skip(60.0).deed(ROOK, "apologize", BOB));
    assert!(p.attitude(ANN, ROOK) > -0.2 && p.attitude(BOB, ROOK) < -0.7);
}

#[test]
fn a_deed_by_nobody_is_told_blames_nobody_and_can_be_solved_alone() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "guard", [60.0, 0.0]).add(CAT, "default", [70.0, 0.0]);
    for victim in [ANN, CAT] {
        p.deed(0, "steal_item", victim);
    }
    assert!(p.tell(ANN, BOB) && !p.tell(ANN, BOB));
    assert_eq!((p.blames(BOB), p.attitude(ANN, 0), p.attitude(BOB, ANN)), (vec![0], 0.0, 0.0));

    let solved = Revelation { alias: 0, culprit: ROOK, action: 0, victim: ANN };
    assert_eq!(p.town().reveal(&solved), Ok(2));
    assert_eq!([ANN, BOB, CAT].map(|who| p.blames(who)), [[ROOK], [ROOK], [0]]);
    assert!(p.attitude(ANN, ROOK) < -0.5 && Town(&p.0).standing(p.watch(), ROOK).unwrap() < -0.1);
}

#[test]
fn one_who_learns_the_culprit_passes_it_on_and_the_victim_then_blames_him_in_full() {
    let mut p = Place::new("");
    p.add(ANN, "default", [50.0, 0.0]).add(BOB, "default", [3.0, 0.0]).deed(0, "steal_item", ANN);
    let bob = p.npc(BOB);
    assert_eq!(p.town().reveal_to(bob, &Revelation { culprit: ROOK, ..Revelation::default() }), Ok(1));
    assert!(!p.tell(ANN, BOB), "that somebody did it is no news to him");
    assert!(p.tell(BOB, ANN) && !p.tell(BOB, ANN));
    assert!(p.blames(ANN) == [ROOK] && (p.attitude(ANN, ROOK) + 0.6).abs() < 0.01);
}

#[test]
fn a_masked_npc_does_not_witness_its_own_deed_or_come_to_blame_itself() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 2.0]).add(DAN, "default", [0.0, 0.0]);
    p.town().set_disguise(DAN, MASK).unwrap();
    assert_eq!(p.deed(DAN, "steal_item", ANN).in_view, 0);
    p.tell(ANN, DAN);
    p.unmask(MASK, DAN);
    assert!(p.blames(DAN).is_empty() && p.attitude(DAN, DAN) == 0.0 && p.attitude(ANN, DAN) < -0.5);
}

#[test]
fn eyes_follow_the_one_who_wears_the_mask() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, -8.0]).put(ROOK, [0.0, 0.0]).town().set_disguise(ROOK, MASK).unwrap();
    p.deed(ROOK, "threaten", ANN);
    assert!(p.put(ROOK, [8.0, 0.0]).play(1.0).look(ANN) > 30.0);
}
