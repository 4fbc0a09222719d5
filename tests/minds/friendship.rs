//! Gifts, slights, and what builds up.

use crate::*;

#[test]
fn a_month_of_greetings_makes_an_acquaintance_and_a_month_of_insults_a_grudge() {
    let mut t = Town::new("");
    t.daily(30, |t| {
        t.act(PLAYER, "talk_politely", ANN);
        t.act(OTHER, "talk_rudely", ANN);
    });
    above(t.attitude(ANN, PLAYER), 0.1);
    below(t.attitude(ANN, OTHER), -0.1);
}

#[test]
fn a_month_of_gifts_counts_for_more_than_three_in_a_row() {
    let mut t = Town::new("");
    t.daily(30, |t| t.act(PLAYER, "give_item", ANN));
    t.repeat(3, 0.0, |t| t.act(PLAYER, "give_item", BOB));
    above(t.attitude(ANN, PLAYER), t.attitude(BOB, PLAYER) + 0.05);
}

#[test]
fn amends_help_and_do_not_wipe_the_slate() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_money", ANN);
    let before = t.attitude(ANN, PLAYER);
    t.act(PLAYER, "give_money", ANN);
    above(t.attitude(ANN, PLAYER), before + 0.05);
    below(t.attitude(ANN, PLAYER), 0.1);
}

#[test]
fn a_purse_just_after_a_blow_brings_no_delight() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    t.play(1.0);
    t.act_at(PLAYER, "give_money", ANN, 2.0);
    assert!(t.is_upset(ANN));
}

#[test]
fn meeting_a_robber_does_not_recall_his_earlier_purse() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "give_money", ANN, 2.0);
    t.skip(HOUR);
    t.act(PLAYER, "attack", ANN);
    t.act(PLAYER, "steal_money", ANN);
    t.skip(HOUR);
    t.meet(ANN, PLAYER);
    assert!(t.is_upset(ANN));
}

#[test]
fn twenty_blows_turn_a_devoted_companion() {
    let mut t = Town::new("");
    t.like(ANN, PLAYER, 1.0);
    t.repeat(20, 1.0, |t| t.act(PLAYER, "attack", ANN));
    below(t.attitude(ANN, PLAYER), -0.1);
}

#[test]
fn meeting_a_dear_friend_is_pleasant_and_meeting_a_sworn_enemy_is_not() {
    let mut t = Town::new("");
    for (who, liking) in [(ANN, 1.0), (BOB, -1.0)] {
        t.like(who, PLAYER, liking);
        t.meet(who, PLAYER);
        above(liking * t.with(who, |world, npc| world.feeling(npc)).valence, 0.02);
    }
}

#[test]
fn twelve_great_kindnesses_seen_outweigh_one_rude_word() {
    let mut t = Town::new("");
    for saved in 100..112 {
        t.see_at(ANN, PLAYER, "give_money", saved, 4.0);
        t.skip(HOUR);
    }
    t.act(PLAYER, "talk_rudely", ANN);
    above(t.attitude(ANN, PLAYER), 0.0);
}

#[test]
fn five_minutes_of_flattery_are_forgotten_in_a_season() {
    let mut t = Town::new("");
    t.repeat(100, 3.0, |t| t.act(PLAYER, "talk_politely", ANN));
    t.skip(90.0 * DAY);
    below(t.attitude(ANN, PLAYER), 0.05);
}

#[test]
fn an_old_friend_is_still_liked_after_two_months_away() {
    let mut t = Town::new("");
    t.daily(100, |t| t.act(PLAYER, "give_item", ANN));
    t.skip(60.0 * DAY);
    above(t.attitude(ANN, PLAYER), 0.2);
}

#[test]
fn greetings_alone_never_make_love() {
    let mut t = Town::new("");
    t.daily(1000, |t| t.act(PLAYER, "talk_politely", ANN));
    below(t.attitude(ANN, PLAYER), 0.8);
}

#[test]
fn one_purse_buys_liking_but_no_trust() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "give_money", ANN, 2.0);
    above(t.attitude(ANN, PLAYER), 0.3);
    below(t.stance(ANN, PLAYER).trust, 0.1);
}

#[test]
fn months_of_kindness_earn_trust_and_familiarity() {
    let mut t = Town::new("");
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    above(t.stance(ANN, PLAYER).trust, 0.25);
    above(t.stance(ANN, PLAYER).familiarity, 0.7);
}

#[test]
fn a_friendship_of_months_survives_one_rude_word() {
    let mut t = Town::new("");
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    t.act(PLAYER, "talk_rudely", ANN);
    above(t.attitude(ANN, PLAYER), 0.2);
}

#[test]
fn a_friends_theft_costs_trust_at_once() {
    let mut t = Town::new("");
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    t.act(PLAYER, "steal_money", ANN);
    below(t.stance(ANN, PLAYER).trust, 0.0);
}

#[test]
fn a_thief_can_earn_his_way_back_over_months() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_money", ANN);
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    above(t.attitude(ANN, PLAYER), 0.2);
}

#[test]
fn a_crowd_of_strangers_does_not_push_out_an_old_friend() {
    let mut t = Town::new("");
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    (100..400).for_each(|stranger| t.act(stranger, "give_money", ANN));
    t.skip(30.0 * DAY);
    above(t.attitude(ANN, PLAYER), 0.2);
}

#[test]
fn standing_beside_a_friend_all_day_brings_no_ecstasy() {
    let mut t = Town::new("");
    t.like(ANN, PLAYER, 1.0);
    t.repeat(2000, 10.0, |t| t.meet(ANN, PLAYER));
    below(t.emotion(ANN, Liking), 0.6);
    below(t.pleasure(ANN), 0.5);
}

#[test]
fn a_jilting_is_remembered_for_as_long_as_its_action_says() {
    let mut t = Town::new(TAVERN);
    t.act(PLAYER, "jilt", ANN);
    t.skip(180.0 * DAY);
    below(t.attitude(ANN, PLAYER), -0.2);
}

#[test]
fn a_regular_customer_is_liked_more_than_a_newcomer_with_one_greeting() {
    let mut t = Town::new("");
    t.daily(60, |t| t.act(PLAYER, "talk_politely", ANN));
    t.act(PLAYER, "talk_politely", ANN);
    t.act(OTHER, "talk_politely", ANN);
    above(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER) + 0.05);
}

#[test]
fn a_rescue_is_remembered_with_gratitude_after_a_month() {
    let mut t = Town::new(TAVERN);
    t.act_at(PLAYER, "rescue", ANN, 3.0);
    t.skip(30.0 * DAY);
    above(t.attitude(ANN, PLAYER), 0.4);
}

#[test]
fn a_thousand_coins_one_by_one_are_worth_no_more_than_a_purse() {
    let mut t = Town::new("");
    t.repeat(1000, 1.0, |t| t.act_at(PLAYER, "give_money", ANN, 0.01));
    t.act_at(OTHER, "give_money", ANN, 2.0);
    below(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER));
}

#[test]
fn a_gift_never_lowers_the_liking_of_an_old_friend() {
    let mut t = Town::new("");
    t.daily(90, |t| t.act(PLAYER, "talk_politely", ANN));
    let before = t.attitude(ANN, PLAYER);
    t.act(PLAYER, "give_item", ANN);
    above(t.attitude(ANN, PLAYER), before);
}

#[test]
fn an_acquaintance_fades_after_three_years_away() {
    let mut t = Town::new("");
    t.daily(60, |t| t.act(PLAYER, "talk_politely", ANN));
    t.skip(1095.0 * DAY);
    below(t.attitude(ANN, PLAYER), 0.03);
}

#[test]
fn neighbours_who_are_mostly_polite_and_now_and_then_rude_stay_on_good_terms() {
    let mut t = Town::new("");
    for day in 0..180 {
        t.act(BOB, if day % 10 == 0 { "talk_rudely" } else { "talk_politely" }, ANN);
        t.skip(DAY);
    }
    above(t.attitude(ANN, BOB), 0.05);
}

#[test]
fn a_year_of_daily_insults_makes_dislike_and_no_mortal_hatred() {
    let mut t = Town::new("");
    t.daily(365, |t| t.act(PLAYER, "talk_rudely", ANN));
    below(t.attitude(ANN, PLAYER), -0.2);
    above(t.attitude(ANN, PLAYER), -0.9);
}

#[test]
fn beating_and_healing_someone_in_turns_makes_no_friend() {
    let mut t = Town::new("");
    t.daily(60, |t| {
        t.act(PLAYER, "attack", ANN);
        t.act_at(PLAYER, "give_item", ANN, 2.0);
    });
    below(t.attitude(ANN, PLAYER), -0.3);
}

#[test]
fn an_enemy_becomes_familiar_without_becoming_liked() {
    let mut t = Town::new("");
    t.daily(30, |t| t.act(PLAYER, "talk_rudely", ANN));
    let stance = t.stance(ANN, PLAYER);
    above(stance.familiarity, 0.5);
    below(stance.liking, 0.0);
}

#[test]
fn a_companion_forgives_a_stray_blow_within_the_month() {
    let mut t = Town::new("");
    t.like(ANN, PLAYER, 0.8);
    t.act_at(PLAYER, "attack", ANN, 0.3);
    above(t.attitude(ANN, PLAYER), 0.4);
    t.skip(30.0 * DAY);
    above(t.attitude(ANN, PLAYER), 0.7);
}

#[test]
fn a_gift_to_her_child_pleases_the_mother() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see(ANN, PLAYER, "give_item", CHILD);
    assert_eq!(t.family(ANN), Some(Family::Joy));
    above(t.attitude(ANN, PLAYER), 0.1);
}

#[test]
fn weekly_visits_with_a_gift_make_a_friend_within_the_year() {
    let mut t = Town::new("");
    t.repeat(52, 7.0 * DAY, |t| t.act(PLAYER, "give_item", ANN));
    above(t.attitude(ANN, PLAYER), 0.3);
}

#[test]
fn two_suitors_are_ranked_by_how_long_each_has_called() {
    let mut t = Town::new("");
    t.daily(60, |t| t.act(PLAYER, "give_item", ANN));
    t.daily(10, |t| [PLAYER, OTHER].into_iter().for_each(|who| t.act(who, "give_item", ANN)));
    above(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER) + 0.05);
}

#[test]
fn greeting_someone_every_minute_earns_little_more_than_every_morning() {
    let mut t = Town::new("");
    t.repeat(14_400, MINUTE, |t| t.act(PLAYER, "talk_politely", ANN));
    t.daily(10, |t| t.act(PLAYER, "talk_politely", BOB));
    below(t.stance(ANN, PLAYER).trust, t.stance(BOB, PLAYER).trust + 0.15);
}

#[test]
fn a_quarrel_between_old_friends_is_over_in_a_week() {
    let mut t = Town::new("");
    t.daily(120, |t| t.act(BOB, "give_item", ANN));
    t.repeat(4, 10.0, |t| t.act(BOB, "talk_rudely", ANN));
    assert!(t.is_upset(ANN));
    t.skip(7.0 * DAY);
    above(t.attitude(ANN, BOB), 0.3);
}

#[test]
fn an_old_friend_who_turns_violent_is_liked_no_longer() {
    let mut t = Town::new("");
    t.daily(120, |t| t.act(BOB, "give_item", ANN));
    t.daily(7, |t| t.act(BOB, "attack", ANN));
    below(t.attitude(ANN, BOB), -0.2);
}

#[test]
fn passing_someone_in_the_street_for_a_year_makes_no_friendship() {
    let mut t = Town::new("");
    t.daily(365, |t| t.meet(ANN, PLAYER));
    assert_eq!(t.attitude(ANN, PLAYER), 0.0);
}

#[test]
fn a_friends_gift_is_not_spoilt_by_a_strangers_theft() {
    let mut t = Town::new("");
    t.act(OTHER, "steal_item", ANN);
    t.skip(MINUTE);
    t.act(BOB, "give_item", ANN);
    near(t.attitude(ANN, BOB), 0.3, 0.01);
}

#[test]
fn a_bribe_does_not_make_a_sworn_enemy_friendly() {
    let mut t = Town::new("");
    t.like(ANN, PLAYER, -0.9);
    t.repeat(10, MINUTE, |t| t.act_at(PLAYER, "give_money", ANN, 2.0));
    below(t.attitude(ANN, PLAYER), -0.5);
}

#[test]
fn a_mild_dislike_melts_under_a_season_of_kindness() {
    let mut t = Town::new("");
    t.like(ANN, PLAYER, -0.3);
    t.daily(90, |t| t.act(PLAYER, "give_item", ANN));
    above(t.attitude(ANN, PLAYER), 0.0);
}

#[test]
fn she_is_glad_to_see_a_friend_who_has_been_away_a_month() {
    let mut t = Town::new("");
    t.daily(150, |t| t.act_at(BOB, "give_item", ANN, 1.5));
    t.skip(30.0 * DAY);
    t.meet(ANN, BOB);
    above(t.with(ANN, |world, npc| world.feeling(npc)).valence, 0.0);
}

#[test]
fn a_rival_resents_the_favours_that_are_done_to_her_enemy() {
    let mut t = Town::new("");
    t.like(ANN, BOB, -0.8);
    t.see(ANN, PLAYER, "give_money", BOB);
    below(t.attitude(ANN, PLAYER), -0.1);
}
