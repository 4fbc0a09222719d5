//! Blows, fear and morale.

use crate::*;
use demeanor::world::Minds;

#[test]
fn an_ordinary_person_who_is_mauled_knows_fear() {
    let mut t = Town::new("");
    t.repeat(30, 1.0, |t| t.act_at(PLAYER, "attack", ANN, 4.0));
    above(t.emotion(ANN, Fear), 0.1);
}

#[test]
fn a_frightened_fighter_does_not_flip_at_every_blow() {
    let mut t = Town::new("");
    let mut families = Vec::new();
    for frame in 0..200 {
        if frame % 15 == 0 {
            t.act(PLAYER, "attack", ANN);
            families.push(t.family(ANN));
        }
        t.endure(ANN, Fear, 0.8, PLAYER, 0.1);
        families.push(t.family(ANN));
    }
    families.dedup();
    assert!(families.len() <= 7, "{families:?}");
}

#[test]
fn a_monster_that_terrorised_her_for_minutes_is_feared_an_hour_later() {
    let mut t = Town::new("");
    t.endure(ANN, Fear, 0.9, OTHER, 5.0 * MINUTE);
    t.skip(HOUR);
    t.meet(ANN, OTHER);
    assert_eq!(t.family(ANN), Some(Family::Fear));
}

#[test]
fn a_grudge_follows_the_whole_of_the_harm_in_however_many_hits_it_comes() {
    let mut t = Town::new("");
    for (hits, scale) in [(4, 0.25), (100, 0.01), (500, 0.02)] {
        t.repeat(hits, 1.0 / 30.0, |t| t.act_at(PLAYER, "attack", hits.into(), scale));
        below(t.attitude(hits.into(), PLAYER), -0.4);
    }
}

#[test]
fn a_long_beating_breaks_an_ordinary_fighter() {
    let mut t = Town::new("");
    t.repeat(15, 1.0, |t| t.act(PLAYER, "attack", ANN));
    assert_eq!(t.family(ANN), Some(Family::Fear));
}

#[test]
fn morale_returns_after_a_rest() {
    let mut t = Town::new("");
    t.repeat(15, 1.0, |t| t.act(PLAYER, "attack", ANN));
    t.skip(10.0 * MINUTE);
    above(t.morale(ANN), 0.9);
}

#[test]
fn the_bold_hold_out_longer() {
    let mut t = Town::new("");
    t.traits(BOB, BOLD);
    t.repeat(9, 1.0, |t| {
        t.act(PLAYER, "attack", ANN);
        t.act(PLAYER, "attack", BOB);
    });
    above(t.morale(BOB), t.morale(ANN) + 0.3);
}

#[test]
fn a_bold_fighter_who_is_near_death_is_afraid() {
    let mut t = Town::new("");
    t.traits(ANN, BOLD);
    t.with(ANN, |world, npc| Minds(world).set_coping(npc, 0.1));
    t.act(PLAYER, "attack", ANN);
    assert_eq!(t.family(ANN), Some(Family::Fear));
}

#[test]
fn insults_do_not_break_anyones_nerve() {
    let mut t = Town::new("");
    t.repeat(50, 1.0, |t| t.act(PLAYER, "talk_rudely", ANN));
    assert_eq!((t.morale(ANN), t.emotion(ANN, Fear)), (1.0, 0.0));
}

#[test]
fn a_brief_scare_leaves_no_lasting_fear() {
    let mut t = Town::new("");
    t.endure(ANN, Fear, 0.9, OTHER, 5.0);
    t.skip(HOUR);
    assert_eq!(t.stance(ANN, OTHER).fear, 0.0);
}

#[test]
fn fear_of_someone_is_no_dislike() {
    let mut t = Town::new("");
    t.endure(ANN, Fear, 0.9, OTHER, 5.0 * MINUTE);
    above(t.stance(ANN, OTHER).fear, 0.4);
    assert_eq!(t.attitude(ANN, OTHER), 0.0);
}

#[test]
fn one_punch_does_not_break_an_ordinary_person() {
    let mut t = Town::new("");
    t.act(PLAYER, "attack", ANN);
    above(t.morale(ANN), 0.9);
    assert_eq!(t.family(ANN), Some(Family::Anger));
}

#[test]
fn a_punch_a_day_never_wears_anyone_down() {
    let mut t = Town::new("");
    t.daily(30, |t| t.act(PLAYER, "attack", ANN));
    above(t.morale(ANN), 0.95);
}

#[test]
fn a_healed_fighter_regains_his_nerve() {
    let mut t = Town::new("");
    t.with(ANN, |world, npc| Minds(world).set_coping(npc, 0.1));
    below(t.morale(ANN), 0.1);
    t.with(ANN, |world, npc| Minds(world).set_coping(npc, 1.0));
    above(t.morale(ANN), 0.9);
}

#[test]
fn a_timid_victim_fears_her_attacker_the_next_day() {
    let mut t = Town::new("");
    t.traits(ANN, TIMID);
    t.act(PLAYER, "attack", ANN);
    t.skip(DAY);
    t.meet(ANN, PLAYER);
    assert_eq!(t.family(ANN), Some(Family::Fear));
}

#[test]
fn a_stray_arrow_in_a_long_fight_is_blamed_less_than_the_foe() {
    let mut t = Town::new("");
    t.repeat(10, 2.0, |t| t.act_at(OTHER, "attack", ANN, 0.5));
    t.act_at(PLAYER, "attack", ANN, 0.2);
    above(t.attitude(ANN, PLAYER), t.attitude(ANN, OTHER) + 0.5);
}

#[test]
fn a_fear_of_a_monster_fades_within_a_year() {
    let mut t = Town::new("");
    t.endure(ANN, Fear, 0.9, OTHER, 5.0 * MINUTE);
    t.skip(365.0 * DAY);
    below(t.stance(ANN, OTHER).fear, 0.02);
}

#[test]
fn a_long_fall_of_rocks_leaves_no_grudge_against_anyone() {
    let mut t = Town::new("");
    t.repeat(30, 1.0, |t| t.act(0, "attack", ANN));
    assert!(t.with(ANN, |world, npc| world.memories(npc)).is_empty());
}

#[test]
fn three_attackers_break_someone_sooner_than_one() {
    let mut t = Town::new("");
    for _ in 0..4 {
        (100..103).for_each(|foe| t.act(foe, "attack", ANN));
        t.act(PLAYER, "attack", BOB);
        t.play(2.0);
    }
    below(t.morale(ANN), t.morale(BOB) - 0.3);
}

#[test]
fn a_hail_of_pinpricks_does_not_break_a_fighter() {
    let mut t = Town::new("");
    t.repeat(50, 0.2, |t| t.act_at(PLAYER, "attack", ANN, 0.02));
    above(t.morale(ANN), 0.9);
}

#[test]
fn a_broken_fighter_is_afraid_of_the_next_blow() {
    let mut t = Town::new("");
    t.repeat(20, 1.0, |t| t.act(PLAYER, "attack", ANN));
    t.skip(10.0);
    t.act(PLAYER, "attack", ANN);
    assert_eq!(t.family(ANN), Some(Family::Fear));
}

#[test]
fn someone_who_was_beaten_into_terror_still_resents_the_beater_next_week() {
    let mut t = Town::new("");
    t.repeat(20, 1.0, |t| t.act(PLAYER, "attack", ANN));
    t.skip(7.0 * DAY);
    below(t.attitude(ANN, PLAYER), -0.4);
}

#[test]
fn watching_a_brawl_does_not_wear_down_a_bystanders_nerve() {
    let mut t = Town::new("");
    t.repeat(30, 1.0, |t| t.see(BOB, PLAYER, "attack", OTHER));
    above(t.morale(BOB), 0.9);
}

#[test]
fn low_health_alone_frightens_nobody() {
    let mut t = Town::new("");
    t.with(ANN, |world, npc| Minds(world).set_coping(npc, 0.0));
    t.play(10.0);
    assert_eq!(t.family(ANN), None);
}

#[test]
fn a_fear_of_one_monster_does_not_pass_to_another() {
    let mut t = Town::new("");
    t.endure(ANN, Fear, 0.9, OTHER, 5.0 * MINUTE);
    t.skip(HOUR);
    t.meet(ANN, PLAYER);
    assert_eq!(t.family(ANN), None);
}
