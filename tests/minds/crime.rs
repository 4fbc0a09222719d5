//! Victims and witnesses.

use crate::*;

#[test]
fn a_victim_who_is_told_who_robbed_her_blames_him() {
    let mut t = Town::new("");
    t.act(0, "steal_item", ANN);
    t.see(BOB, PLAYER, "steal_item", ANN);
    t.skip(HOUR);
    assert_eq!(t.attitude(ANN, PLAYER), 0.0);
    t.tell(BOB, ANN);
    below(t.attitude(ANN, PLAYER), -0.1);
}

#[test]
fn a_strangers_killing_upsets_anyone_and_frightens_the_timid() {
    let mut t = Town::new("");
    t.traits(CAT, TIMID);
    t.see_killing(BOB, PLAYER, OTHER);
    t.see_killing(CAT, PLAYER, OTHER);
    assert!(t.is_upset(BOB));
    above(t.emotion(CAT, Fear), 0.1);
}

#[test]
fn a_killing_weighs_at_least_twice_a_picked_pocket() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.see(CAT, PLAYER, "steal_money", OTHER);
    below(t.attitude(BOB, PLAYER), 2.0 * t.attitude(CAT, PLAYER));
}

#[test]
fn one_rude_word_does_not_make_its_speakers_killing_welcome() {
    let mut t = Town::new("");
    t.act(OTHER, "talk_rudely", BOB);
    t.play(MINUTE);
    t.see_killing(BOB, PLAYER, OTHER);
    below(t.attitude(BOB, PLAYER), 0.0);
}

#[test]
fn hitting_back_is_judged_more_gently_than_hitting_first() {
    let mut t = Town::new("");
    t.see(BOB, OTHER, "attack", PLAYER);
    t.see(BOB, PLAYER, "attack", OTHER);
    above(t.attitude(BOB, PLAYER), t.attitude(BOB, OTHER) + 0.05);
}

#[test]
fn the_tenth_theft_or_insult_in_a_row_is_no_milder_than_the_first() {
    let mut t = Town::new("");
    t.repeat(10, 3.0, |t| {
        t.act(PLAYER, "steal_money", ANN);
        t.act(PLAYER, "talk_rudely", BOB);
    });
    t.act(PLAYER, "talk_rudely", CAT);
    assert!(t.is_upset(ANN));
    above(t.magnitude(BOB), 0.9 * t.magnitude(CAT));
}

#[test]
fn the_kind_mind_a_strangers_beating_more_than_the_callous_do() {
    let mut t = Town::new("");
    t.traits(ANN, KIND);
    t.traits(BOB, CALLOUS);
    t.see(ANN, PLAYER, "attack", OTHER);
    t.see(BOB, PLAYER, "attack", OTHER);
    below(t.attitude(ANN, PLAYER), t.attitude(BOB, PLAYER) - 0.02);
}

#[test]
fn a_victim_who_is_destroyed_before_the_deed_is_reported_is_judged_as_who_it_was() {
    let mut t = Town::new(FEUD);
    t.npc(CAT);
    t.npc(DAN);
    t.join(DAN, "bandits");
    for (victim, doer) in [(CAT, PLAYER), (DAN, OTHER)] {
        t.see(ANN, doer, "attack", victim);
        t.with(victim, |world, npc| world.destroy_npc(npc));
        t.see(BOB, doer, "attack", victim);
        near(t.attitude(BOB, doer), t.attitude(ANN, doer), 0.01);
    }
}

#[test]
fn hunting_bandits_does_not_wipe_out_attacks_on_townsmen() {
    for hunter in [PLAYER, OTHER] {
        let mut t = Town::new(FEUD);
        for (victims, faction, doer) in [(10..15, "town", PLAYER), (100..132, "bandits", hunter)] {
            for victim in victims {
                t.join(victim, faction);
                t.see(ANN, doer, "attack", victim);
                t.skip(5.0);
            }
        }
        below(t.attitude(ANN, PLAYER), -0.3);
    }
}

#[test]
fn a_second_theft_deepens_the_grudge() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_money", ANN);
    let first = t.attitude(ANN, PLAYER);
    t.skip(DAY);
    t.act(PLAYER, "steal_money", ANN);
    below(t.attitude(ANN, PLAYER), first - 0.1);
}

#[test]
fn one_theft_is_mostly_forgiven_after_half_a_year() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_money", ANN);
    t.skip(180.0 * DAY);
    above(t.attitude(ANN, PLAYER), -0.1);
}

#[test]
fn a_strangers_killing_is_still_held_against_the_killer_after_half_a_year() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.skip(180.0 * DAY);
    below(t.attitude(BOB, PLAYER), -0.3);
}

#[test]
fn a_witness_does_not_blame_the_victim() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.see(BOB, PLAYER, "steal_item", CAT);
    assert_eq!([t.attitude(BOB, OTHER), t.attitude(BOB, CAT)], [0.0; 2]);
}

#[test]
fn a_theft_from_a_friend_is_minded_more_than_one_from_a_stranger() {
    let mut t = Town::new("");
    t.like(ANN, CAT, 0.8);
    t.see(ANN, PLAYER, "steal_item", CAT);
    t.see(ANN, OTHER, "steal_item", DAN);
    below(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER) - 0.2);
}

#[test]
fn seeing_a_pocket_picked_brings_no_terror_or_grief() {
    let mut t = Town::new("");
    t.traits(ANN, TIMID);
    t.like(ANN, CHILD, 1.0);
    t.see(ANN, PLAYER, "steal_money", CHILD);
    assert_eq!([t.emotion(ANN, Fear), t.condition(ANN, "grief")], [0.0; 2]);
}

#[test]
fn the_forgiving_lose_a_grudge_sooner() {
    let mut t = Town::new("");
    t.traits(ANN, KIND);
    t.traits(BOB, CALLOUS);
    t.act(PLAYER, "steal_money", ANN);
    t.act(PLAYER, "steal_money", BOB);
    t.skip(14.0 * DAY);
    above(t.attitude(ANN, PLAYER), t.attitude(BOB, PLAYER) + 0.1);
}

#[test]
fn a_busy_shopkeeper_still_notices_a_new_thief() {
    let mut t = Town::new("");
    (100..300).for_each(|customer| t.act(customer, "give_money", ANN));
    t.act(PLAYER, "steal_item", ANN);
    below(t.attitude(ANN, PLAYER), -0.5);
}

#[test]
fn stealing_and_giving_back_every_day_builds_no_friendship() {
    let mut t = Town::new("");
    t.daily(30, |t| {
        t.act(PLAYER, "steal_money", ANN);
        t.act(PLAYER, "give_money", ANN);
    });
    below(t.attitude(ANN, PLAYER), -0.4);
}

#[test]
fn a_guard_thanks_whoever_kills_a_bandit() {
    let mut t = Town::new(FEUD);
    t.join(OTHER, "bandits");
    t.see_killing(ANN, PLAYER, OTHER);
    above(t.attitude(ANN, PLAYER), 0.1);
}

#[test]
fn a_gory_sight_disgusts_even_those_who_approve() {
    let mut t = Town::new(TAVERN);
    t.like(ANN, OTHER, -1.0);
    t.see(ANN, PLAYER, "behead", OTHER);
    above(t.emotion(ANN, Disliking), 0.5);
    above(t.attitude(ANN, PLAYER), 0.0);
}

#[test]
fn a_weekly_thief_is_loathed_by_the_end_of_the_season() {
    let mut t = Town::new("");
    t.repeat(12, 7.0 * DAY, |t| t.act(PLAYER, "steal_money", ANN));
    below(t.attitude(ANN, PLAYER), -0.6);
}

#[test]
fn a_stolen_apple_is_minded_less_than_a_stolen_horse() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "steal_item", ANN, 0.2);
    t.act_at(OTHER, "steal_item", ANN, 2.0);
    above(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER) + 0.4);
}

#[test]
fn a_stolen_apple_is_not_held_against_anyone_for_a_season() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "steal_item", ANN, 0.2);
    t.skip(90.0 * DAY);
    above(t.attitude(ANN, PLAYER), -0.03);
}

#[test]
fn a_robbery_does_not_make_her_fear_every_stranger() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    t.act(PLAYER, "steal_money", ANN);
    t.skip(HOUR);
    t.meet(ANN, OTHER);
    assert_eq!(t.family(ANN), None);
}

#[test]
fn a_serial_killer_is_hated_more_than_someone_who_killed_once() {
    let mut t = Town::new("");
    (100..105).for_each(|victim| t.see_killing(BOB, PLAYER, victim));
    t.see_killing(BOB, OTHER, 110);
    below(t.attitude(BOB, PLAYER), t.attitude(BOB, OTHER) - 0.1);
}

#[test]
fn alms_to_beggars_do_not_make_a_witness_like_a_murderer() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    for beggar in 100..130 {
        t.see(BOB, PLAYER, "give_money", beggar);
        t.skip(HOUR);
    }
    below(t.attitude(BOB, PLAYER), -0.3);
}

#[test]
fn a_bandit_is_not_sorry_to_see_a_guard_robbed() {
    let mut t = Town::new(FEUD);
    t.join(BOB, "bandits");
    t.like(BOB, ANN, -0.8);
    t.see(BOB, PLAYER, "steal_money", ANN);
    above(t.attitude(BOB, PLAYER), 0.0);
}

#[test]
fn killing_bandits_all_day_does_not_make_the_guard_adore_you() {
    let mut t = Town::new(FEUD);
    for bandit in 100..200 {
        t.join(bandit, "bandits");
        t.see(BOB, PLAYER, "attack", bandit);
        t.skip(5.0 * MINUTE);
    }
    above(t.attitude(BOB, PLAYER), 0.1);
    below(t.attitude(BOB, PLAYER), 0.95);
}

#[test]
fn an_unseen_killer_is_not_blamed_on_whoever_comes_by_next() {
    let mut t = Town::new("");
    t.like(ANN, CHILD, 1.0);
    t.see_killing(ANN, 0, CHILD);
    t.meet(ANN, PLAYER);
    assert_eq!(t.attitude(ANN, PLAYER), 0.0);
    assert!(t.is_upset(ANN));
}

#[test]
fn a_witness_is_uneasy_to_meet_the_killer_next_week() {
    let mut t = Town::new("");
    t.see_killing(BOB, PLAYER, OTHER);
    t.skip(7.0 * DAY);
    t.meet(BOB, PLAYER);
    assert!(t.is_upset(BOB));
}

#[test]
fn a_beggar_robbed_of_his_last_coin_is_pitied_by_the_kind() {
    let mut t = Town::new("");
    t.traits(BOB, KIND);
    t.see_at(BOB, PLAYER, "steal_money", OTHER, 1.5);
    above(t.emotion(BOB, Pity), 0.2);
}

#[test]
fn a_witness_minds_a_beating_more_than_a_rude_word() {
    let mut t = Town::new("");
    t.see(BOB, PLAYER, "attack", ANN);
    t.see(BOB, OTHER, "talk_rudely", ANN);
    below(t.attitude(BOB, PLAYER), t.attitude(BOB, OTHER) - 0.05);
}

#[test]
fn a_pickpocket_seen_on_ten_days_has_a_bad_name() {
    let mut t = Town::new("");
    t.daily(10, |t| t.see(BOB, PLAYER, "steal_money", ANN));
    t.see(CAT, PLAYER, "steal_money", ANN);
    below(t.attitude(BOB, PLAYER), t.attitude(CAT, PLAYER) - 0.05);
}

#[test]
fn a_pickpocket_is_never_hated_like_a_killer() {
    let mut t = Town::new("");
    t.daily(100, |t| t.see_at(BOB, PLAYER, "steal_money", ANN, 0.5));
    t.see_killing(BOB, OTHER, CAT);
    above(t.attitude(BOB, PLAYER), t.attitude(BOB, OTHER) + 0.2);
}

#[test]
fn a_thief_does_not_taint_his_whole_faction() {
    let mut t = Town::new(FEUD);
    [PLAYER, OTHER].into_iter().for_each(|who| t.join(who, "town"));
    t.act(PLAYER, "steal_item", ANN);
    assert_eq!(t.attitude(ANN, OTHER), 0.5);
}

#[test]
fn a_comrades_killing_turns_a_guard_against_a_fellow_townsman() {
    let mut t = Town::new(FEUD);
    t.join(PLAYER, "town");
    t.join(OTHER, "town");
    t.see_killing(BOB, PLAYER, OTHER);
    below(t.attitude(BOB, PLAYER), -0.2);
}

#[test]
fn a_pardon_wipes_out_even_a_long_grudge() {
    let mut t = Town::new("");
    t.daily(40, |t| t.act(PLAYER, "attack", ANN));
    t.with(ANN, |world, npc| world.forget(npc, PLAYER));
    assert_eq!(t.stance(ANN, PLAYER), Default::default());
}

#[test]
fn someone_who_hurts_herself_holds_no_grudge_against_herself() {
    let mut t = Town::new("");
    t.repeat(5, 1.0, |t| t.act(ANN, "attack", ANN));
    assert_eq!(t.attitude(ANN, ANN), 0.0);
}

#[test]
fn a_hundred_petty_thieves_do_not_hide_one_brute() {
    let mut t = Town::new("");
    t.act_at(PLAYER, "attack", ANN, 2.0);
    for thief in 100..200 {
        t.act(thief, "steal_item", ANN);
        t.skip(MINUTE);
    }
    below(t.attitude(ANN, PLAYER), -0.7);
}

#[test]
fn a_robber_who_returns_after_a_week_is_recognised_at_once() {
    let mut t = Town::new("");
    t.act(PLAYER, "steal_money", ANN);
    t.skip(7.0 * DAY);
    t.meet(ANN, PLAYER);
    assert_eq!(t.with(ANN, |world, npc| world.feeling(npc)).toward, PLAYER);
}
