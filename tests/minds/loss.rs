//! Harm to someone who is loved.

use crate::*;

#[test]
fn a_mother_who_sees_her_child_killed_is_lower_than_someone_who_is_punched_and_is_not_bored() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.act(PLAYER, "attack", BOB);
    below(t.attitude(ANN, PLAYER), -0.7);
    below(t.pleasure(ANN), t.pleasure(BOB));
    assert_ne!(t.with(ANN, |world, npc| world.mood(npc)).name.octant, demeanor::affect::Octant::Bored);
}

#[test]
fn she_is_still_low_the_next_day_and_hates_the_killer_a_month_later() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(DAY);
    below(t.pleasure(ANN), -0.05);
    t.skip(29.0 * DAY);
    below(t.attitude(ANN, PLAYER), -0.4);
}

#[test]
fn the_killers_gift_does_not_make_her_glad() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(HOUR);
    t.act(PLAYER, "give_item", ANN);
    assert_ne!(t.family(ANN), Some(Family::Joy));
}

#[test]
fn forty_presents_from_others_do_not_erase_the_killing() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(DAY);
    (100..140).for_each(|giver| t.act_at(giver, "give_money", ANN, 2.0));
    below(t.attitude(ANN, PLAYER), -0.3);
}

#[test]
fn grief_eases_over_a_year() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(365.0 * DAY);
    above(t.pleasure(ANN), -0.05);
    below(t.attitude(ANN, PLAYER), -0.5);
}

#[test]
fn a_strangers_death_brings_no_grief() {
    let mut t = Town::new("");
    t.see_killing(ANN, PLAYER, OTHER);
    t.skip(DAY);
    near(t.pleasure(ANN), 0.0, 0.01);
}

#[test]
fn a_grieving_mother_still_loves_her_child_and_her_friends() {
    let mut t = Town::new("");
    t.like(ANN, BOB, 0.7);
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.feel(ANN, Distress, 0.9, CHILD);
    assert_eq!([t.attitude(ANN, CHILD), t.attitude(ANN, BOB)], [1.0, 0.7]);
}

#[test]
fn a_gift_pleases_the_grieving_less() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(DAY);
    t.act(CAT, "give_item", ANN);
    t.act(CAT, "give_item", BOB);
    below(t.emotion(ANN, Gratitude), t.emotion(BOB, Gratitude) - 0.03);
}

#[test]
fn a_year_of_daily_gifts_does_not_buy_off_the_mother() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.daily(365, |t| t.act(PLAYER, "give_money", ANN));
    below(t.attitude(ANN, PLAYER), 0.0);
}

#[test]
fn she_is_upset_to_meet_the_killer_a_year_later() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(365.0 * DAY);
    t.meet(ANN, PLAYER);
    assert!(t.is_upset(ANN));
}

#[test]
fn she_thanks_whoever_avenges_her_child() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(DAY);
    t.see_killing(ANN, OTHER, PLAYER);
    above(t.attitude(ANN, OTHER), 0.3);
}

#[test]
fn a_dear_friend_grieves_less_than_a_mother() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.like(BOB, CHILD, 0.7);
    [ANN, BOB].into_iter().for_each(|who| t.see_killing(who, PLAYER, CHILD));
    above(t.condition(BOB, "grief"), 0.1);
    above(t.condition(ANN, "grief"), t.condition(BOB, "grief") + 0.1);
}

#[test]
fn a_slap_to_her_child_brings_anger_and_no_grief() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see(ANN, PLAYER, "attack", CHILD);
    assert!(t.is_upset(ANN));
    assert_eq!(t.condition(ANN, "grief"), 0.0);
}

#[test]
fn being_told_of_the_death_again_does_not_start_the_grief_anew() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(BOB, PLAYER, CHILD);
    t.tell(BOB, ANN);
    t.skip(60.0 * DAY);
    t.tell(BOB, ANN);
    below(t.condition(ANN, "grief"), 0.2);
}

#[test]
fn a_second_loss_brings_the_grief_back() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.like(ANN, DAN, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(90.0 * DAY);
    t.see_killing(ANN, OTHER, DAN);
    above(t.condition(ANN, "grief"), 0.8);
}

#[test]
fn a_mother_does_not_shout_with_rage_for_a_week() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(7.0 * DAY);
    below(t.magnitude(ANN), 0.2);
}

#[test]
fn a_husband_who_kills_their_child_is_loved_no_longer() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.like(ANN, PLAYER, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    below(t.attitude(ANN, PLAYER), -0.2);
}

#[test]
fn a_friendship_that_grew_by_itself_is_mourned_too() {
    let mut t = Town::new("");
    t.daily(200, |t| t.act_at(BOB, "give_item", ANN, 1.5));
    t.see_killing(ANN, PLAYER, BOB);
    above(t.condition(ANN, "grief"), 0.2);
}

#[test]
fn an_enemys_death_brings_no_grief() {
    let mut t = Town::new("");
    t.like(ANN, OTHER, -0.9);
    t.see_killing(ANN, PLAYER, OTHER);
    assert_eq!(t.condition(ANN, "grief"), 0.0);
}

#[test]
fn grief_is_lighter_after_a_month_than_after_a_day() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(DAY);
    let first = t.pleasure(ANN);
    t.skip(30.0 * DAY);
    above(t.pleasure(ANN), first + 0.1);
    below(t.pleasure(ANN), -0.05);
}

#[test]
fn a_grieving_mother_can_still_be_pleased_by_a_friend() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(14.0 * DAY);
    t.act_at(BOB, "give_item", ANN, 1.5);
    assert_eq!(t.family(ANN), Some(Family::Joy));
}

#[test]
fn kindness_to_the_grieving_is_remembered_in_full() {
    let mut t = Town::new("");
    t.set_condition(ANN, "grief", 1.0);
    [ANN, CAT].into_iter().for_each(|who| t.act(BOB, "give_item", who));
    near(t.attitude(ANN, BOB), t.attitude(CAT, BOB), 0.01);
}

#[test]
fn even_a_gentle_mother_hates_the_killer_after_three_years() {
    let mut t = Town::new("");
    t.traits(ANN, KIND);
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.skip(1095.0 * DAY);
    below(t.attitude(ANN, PLAYER), -0.2);
}

#[test]
fn a_massacre_brings_no_more_than_full_grief() {
    let mut t = Town::new("");
    for child in 100..110 {
        t.like(ANN, child, 1.0);
        t.see_killing(ANN, PLAYER, child);
    }
    t.skip(365.0 * DAY);
    below(t.condition(ANN, "grief"), 0.01);
}

#[test]
fn a_great_gift_to_her_child_brings_no_grief() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_at(ANN, PLAYER, "give_money", CHILD, 4.0);
    assert_eq!((t.condition(ANN, "grief"), t.family(ANN)), (0.0, Some(Family::Joy)));
}

#[test]
fn a_mother_does_not_trust_the_killer_after_a_year_of_his_greetings() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, PLAYER, CHILD);
    t.daily(365, |t| t.act(PLAYER, "talk_politely", ANN));
    below(t.stance(ANN, PLAYER).trust, -0.5);
}
