//! Stories and their tellers.

use crate::*;

#[test]
fn ten_thefts_heard_of_on_ten_days_are_worse_than_one() {
    let mut t = Town::new("");
    t.daily(10, |t| {
        t.act(PLAYER, "steal_money", ANN);
        t.tell(ANN, BOB);
    });
    t.act(OTHER, "steal_money", DAN);
    t.tell(DAN, CAT);
    below(t.attitude(BOB, PLAYER), 1.25 * t.attitude(CAT, OTHER));
}

#[test]
fn a_childs_killing_upsets_the_mother_at_third_hand_and_the_father_after_three_weeks() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.like(OTHER, CHILD, 1.0);
    t.see_killing(BOB, PLAYER, CHILD);
    for (teller, listener) in [(BOB, CAT), (CAT, DAN), (DAN, ANN)] {
        t.tell(teller, listener);
    }
    assert!(t.is_upset(ANN));
    t.skip(21.0 * DAY);
    t.tell(ANN, OTHER);
    assert!(t.is_upset(OTHER));
}

#[test]
fn a_friends_story_counts_for_more_than_an_enemys() {
    let mut t = Town::new("");
    t.like(BOB, ANN, 0.9);
    t.like(CAT, ANN, -0.7);
    t.see_killing(ANN, PLAYER, OTHER);
    t.tell(ANN, BOB);
    t.tell(ANN, CAT);
    below(t.attitude(BOB, PLAYER), t.attitude(CAT, PLAYER) - 0.2);
}

#[test]
fn the_bearer_of_bad_news_is_not_blamed() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(BOB, PLAYER, CHILD);
    t.tell(BOB, ANN);
    assert_eq!(t.attitude(ANN, BOB), 0.0);
    assert_ne!(t.with(ANN, |world, npc| world.feeling(npc)).toward, BOB);
}

#[test]
fn a_story_that_goes_round_a_ring_does_not_grow() {
    let mut t = Town::new("");
    t.see_killing(ANN, PLAYER, OTHER);
    let seen = t.attitude(ANN, PLAYER);
    t.repeat(50, HOUR, |t| {
        for (teller, listener) in [(ANN, BOB), (BOB, CAT), (CAT, ANN)] {
            t.tell(teller, listener);
        }
    });
    for who in [ANN, BOB, CAT] {
        above(t.attitude(who, PLAYER), seen - 0.01);
    }
}

#[test]
fn a_killing_is_told_before_a_fresher_theft() {
    let mut t = Town::new("");
    t.see_killing(ANN, PLAYER, CAT);
    t.skip(10.0 * DAY);
    t.act(OTHER, "steal_money", ANN);
    t.tell(ANN, BOB);
    below(t.attitude(BOB, PLAYER), -0.2);
    assert_eq!(t.attitude(BOB, OTHER), 0.0);
}

#[test]
fn a_rude_word_does_not_travel_across_town() {
    let mut t = Town::new("");
    t.act(PLAYER, "talk_rudely", 100);
    (100..106).for_each(|teller| {
        t.tell(teller, teller + 1);
    });
    assert_eq!(t.attitude(106, PLAYER), 0.0);
}

#[test]
fn a_victim_who_saw_the_thief_is_not_angered_anew_by_each_neighbours_account() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_item", ANN);
    let first = t.attitude(ANN, PLAYER);
    for neighbour in 100..110 {
        t.see(neighbour, PLAYER, "steal_item", ANN);
        assert!(!t.tell(neighbour, ANN));
    }
    assert_eq!(t.attitude(ANN, PLAYER), first);
}

#[test]
fn a_liars_faint_account_does_not_shut_out_a_friends() {
    let mut t = Town::new("");
    t.like(CAT, ANN, -0.8);
    t.like(CAT, BOB, 0.8);
    t.see_killing(ANN, PLAYER, OTHER);
    t.see_killing(BOB, PLAYER, OTHER);
    t.tell(ANN, CAT);
    t.tell(BOB, CAT);
    below(t.attitude(CAT, PLAYER), -0.5);
}

#[test]
fn a_thief_is_not_told_of_his_own_theft() {
    let mut t = Town::new("");
    t.see(ANN, BOB, "steal_item", CAT);
    assert!(!t.tell(ANN, BOB));
}

#[test]
fn news_of_a_kindness_makes_a_good_name() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "give_money", ANN, 2.0);
    t.like(BOB, ANN, 0.8);
    t.tell(ANN, BOB);
    above(t.attitude(BOB, PLAYER), 0.1);
}

#[test]
fn praise_at_second_hand_is_worth_less_than_the_gift() {
    let mut t = Town::new("");
    t.act(PLAYER, "give_money", ANN);
    t.like(BOB, ANN, 1.0);
    t.tell(ANN, BOB);
    below(t.attitude(BOB, PLAYER), t.attitude(ANN, PLAYER));
}

#[test]
fn twenty_tellers_of_one_theft_make_it_no_worse_than_seeing_it_twice() {
    let mut t = Town::new("");
    for teller in 100..120 {
        t.see(teller, PLAYER, "steal_item", ANN);
        t.tell(teller, BOB);
    }
    t.see(CAT, PLAYER, "steal_item", ANN);
    above(t.attitude(BOB, PLAYER), 2.0 * t.attitude(CAT, PLAYER));
}

#[test]
fn one_story_from_a_stranger_does_not_end_a_close_friendship() {
    let mut t = Town::new("");
    t.like(BOB, PLAYER, 0.9);
    t.act(PLAYER, "steal_money", ANN);
    t.tell(ANN, BOB);
    above(t.attitude(BOB, PLAYER), 0.6);
}

#[test]
fn a_killing_is_still_news_after_half_a_year() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.skip(180.0 * DAY);
    assert!(t.tell(BOB, CAT));
    below(t.attitude(CAT, PLAYER), -0.1);
}

#[test]
fn a_theft_is_no_news_after_half_a_year() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_item", ANN);
    t.skip(180.0 * DAY);
    assert!(!t.tell(ANN, BOB));
}

#[test]
fn hearing_of_a_killing_frightens_less_than_seeing_it() {
    let mut t = Town::new("");
    [BOB, CAT].into_iter().for_each(|who| t.traits(who, TIMID));
    t.see_killing(BOB, PLAYER, OTHER);
    t.tell(BOB, CAT);
    below(t.emotion(CAT, Fear), t.emotion(BOB, Fear) / 2.0);
}

#[test]
fn two_who_talk_of_one_killing_every_day_do_not_keep_it_fresh() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.see_killing(CAT, PLAYER, OTHER);
    t.see_killing(DAN, PLAYER, OTHER);
    t.daily(200, |t| {
        t.tell(BOB, CAT);
        t.tell(CAT, BOB);
    });
    near(t.attitude(BOB, PLAYER), t.attitude(DAN, PLAYER), 0.02);
}

#[test]
fn a_theft_told_along_a_street_is_faint_at_its_end() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_item", ANN);
    t.tell(ANN, 100);
    (100..104).for_each(|teller| {
        t.tell(teller, teller + 1);
    });
    above(t.attitude(104, PLAYER), -0.03);
}

#[test]
fn a_killing_told_along_a_street_is_still_known_at_its_end() {
    let mut t = Town::new("");
    t.see_killing(100, PLAYER, OTHER);
    (100..104).for_each(|teller| {
        t.tell(teller, teller + 1);
    });
    below(t.attitude(104, PLAYER), -0.2);
}

#[test]
fn a_sworn_enemy_cannot_turn_her_against_anyone() {
    let mut t = Town::new("");
    t.like(BOB, ANN, -1.0);
    t.see(ANN, PLAYER, "attack", CAT);
    t.tell(ANN, BOB);
    assert_eq!(t.attitude(BOB, PLAYER), 0.0);
}

#[test]
fn a_listener_does_not_come_to_dislike_the_victim() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    t.tell(ANN, BOB);
    above(t.attitude(BOB, ANN), -0.001);
}

#[test]
fn good_and_bad_news_of_one_person_are_both_told() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    t.act_at(PLAYER, "give_money", CAT, 2.0);
    t.like(BOB, CAT, 0.8);
    t.tell(ANN, BOB);
    let before = t.attitude(BOB, PLAYER);
    assert!(t.tell(CAT, BOB));
    above(t.attitude(BOB, PLAYER), before);
}

#[test]
fn a_gossip_who_has_told_all_has_nothing_more() {
    let mut t = Town::new("");
    (100..103).for_each(|thief| t.act(thief, "steal_item", ANN));
    assert_eq!([(); 4].map(|()| t.tell(ANN, BOB)), [true, true, true, false]);
}

#[test]
fn a_month_of_tavern_talk_does_not_turn_one_punch_into_a_killing() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    t.daily(30, |t| {
        for teller in 1..7 {
            for listener in 1..7 {
                t.tell(teller, listener);
            }
        }
    });
    (2..7).for_each(|who| above(t.attitude(who, PLAYER), -0.1));
}

#[test]
fn a_mother_is_angry_to_hear_that_her_child_was_beaten() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.act(PLAYER, "attack", CHILD);
    t.tell(CHILD, ANN);
    assert!(t.is_upset(ANN));
    below(t.attitude(ANN, PLAYER), -0.4);
}
