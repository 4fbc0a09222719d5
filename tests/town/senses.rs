//! Seeing and hearing deeds, noticing people, and gossip.

use demeanor::affect::Emotion;
use demeanor::world::{Body, Id, SocialEventData, Source, Space, World};

use crate::place::{Place, at};
use crate::*;

#[test]
fn the_victim_an_onlooker_and_one_in_earshot_each_get_their_part() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]).add(BOB, "default", [6.0, 0.0]).add(CAT, "default", [-6.0, 0.0]);
    p.stand(CAT, [-6.0, 0.0], [0.0, -1.0]).add(DAN, "default", [30.0, 0.0]);
    let reach = p.deed(ROOK, "steal_item", ANN);
    assert_eq!((reach.reached_victim, reach.in_view, reach.in_earshot), (true, 1, 1));
    assert_eq!([ANN, BOB, CAT, DAN].map(|who| p.blames(who).len()), [1, 1, 0, 0]);
    assert!(p.attitude(ANN, ROOK) < -0.5 && p.attitude(BOB, ROOK) < -0.2);
    assert!(p.feels(CAT, Emotion::Surprise) > 0.3 && p.feels(DAN, Emotion::Surprise) == 0.0);
    assert!(p.play(1.0).look(CAT).abs() > 45.0, "she looks toward the cry");
}

#[test]
fn a_far_deed_is_fainter_and_the_blind_and_the_deaf_miss_their_part() {
    let mut p = Place::new(
        "[archetypes.blind]\nsenses.sight_meters = 0\n[archetypes.stone]\nsenses = { sight_meters = 0, hearing = 0 }",
    );
    p.add(ANN, "default", [5.0, 0.0]).add(BOB, "default", [19.9, 0.0]).add(CAT, "blind", [0.0, 3.0]);
    p.add(DAN, "stone", [0.0, -3.0]).deed(ROOK, "steal_item", CUSTOMER);
    assert!((p.attitude(BOB, ROOK) / p.attitude(ANN, ROOK) - 0.5).abs() < 0.01);
    assert!(p.blames(CAT).is_empty() && p.feels(CAT, Emotion::Surprise) > 0.3);
    assert!(p.0.emotions(p.npc(DAN)).unwrap().is_empty());
}

#[test]
fn without_senses_only_the_victim_is_reached_and_nobody_stirs() {
    let mut p = Place(World::new("", 0, Space::default()).unwrap());
    p.add(ANN, "default", [0.0, 1.0]).add(BOB, "default", [1.0, 0.0]).put(ROOK, [0.0, 0.0]).play(5.0);
    assert_eq!(p.0.awake_count(), 0);
    let reach = p.deed(ROOK, "steal_item", ANN);
    assert_eq!((reach.reached_victim, reach.in_view + reach.in_earshot), (true, 0));
    assert!(p.play(120.0).blames(BOB).is_empty() && p.events().is_empty());
}

#[test]
fn a_newcomer_gets_one_glance_and_then_the_npc_rests() {
    let mut p = Place::new("events.noticing = true");
    p.add(ANN, "default", [0.0, -3.0]).put(ROOK, [2.0, 0.0]).play(1.2);
    assert!(p.look(ANN) > 20.0);
    assert_eq!(p.play(60.0).events(), [(ANN, SocialEventData::Noticed { who: ROOK })]);
    assert_eq!((p.look(ANN), p.0.awake_count()), (0.0, 0));

    p.put(ROOK, [0.0, -6.0]).play(30.0);
    assert!(p.events().is_empty(), "he is behind her");
    assert_eq!(p.put(ROOK, [2.0, 0.0]).play(1.0).events().len(), 1);
}

#[test]
fn a_glance_leaves_alone_what_the_game_has_the_npc_watch() {
    for games_turn in [0.0, 1.0] {
        let mut p = Place::new("");
        p.add(ANN, "default", [0.0, -3.0]).put(ROOK, [2.0, 0.0]).play(games_turn);
        p.0.perceive(p.npc(ANN), 0.0, 0.0, Source::at(at([-2.0, 0.0]))).unwrap();
        assert!(p.play(10.0).look(ANN) < -20.0);
    }
}

#[test]
fn a_glance_ends_when_a_reload_takes_the_senses_away() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, -3.0]).put(ROOK, [2.0, 0.0]).play(1.0);
    p.0.reload("").unwrap();
    assert_eq!(p.play(20.0).0.awake_count(), 0);
}

#[test]
fn the_thief_is_known_on_sight_days_later_and_the_next_customer_stirs_nothing() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 2.0]).deed(ROOK, "steal_money", ANN);
    p.skip(3.0 * DAY).put(CUSTOMER, [0.0, 0.0]).play(2.0);
    assert_eq!(p.feels(ANN, Emotion::Anger), 0.0);
    assert!(p.put(ROOK, [1.0, 0.0]).play(2.0).feels(ANN, Emotion::Anger) > 0.4);
    assert!(p.play(300.0).feels(ANN, Emotion::Anger) < 0.01, "she does not seethe for as long as he stays");
}

#[test]
fn fear_lasts_while_its_cause_stays_in_view_and_ends_when_it_goes() {
    let mut p = Place::new("archetypes.timid.personality = { extraversion = -0.8, agreeableness = 0.5 }");
    p.add(ANN, "timid", [0.0, 3.0]).put(ROOK, [0.0, 0.0]).deed(ROOK, "attack", ANN);
    assert!(p.play(120.0).feels(ANN, Emotion::Fear) > 0.5);
    assert!(p.put(ROOK, [50.0, 0.0]).play(120.0).feels(ANN, Emotion::Fear) < 0.01);
}

#[test]
fn word_goes_down_a_street_by_itself_and_not_across_a_gap() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, 1.0]).deed(ROOK, "steal_money", ANN);
    p.add(BOB, "default", [2.0, 1.0])
        .add(CAT, "default", [4.0, 1.0])
        .add(DAN, "default", [9.0, 1.0])
        .play(180.0);
    assert!(p.attitude(BOB, ROOK) < p.attitude(CAT, ROOK) && p.attitude(CAT, ROOK) < -0.05);
    assert_eq!(p.attitude(DAN, ROOK), 0.0);
}

#[test]
fn neighbours_gossip_at_the_set_rate_at_any_frame_rate() {
    for frame in [1.0 / 144.0, 0.1] {
        let mut p = Place::new("");
        for pair in 0..400 {
            let (teller, x) = (1000 + pair, 10.0 * pair as f32 + 100.0);
            p.add(teller, "default", [x, 0.0]).add(2000 + pair, "default", [x, 1.0]);
            p.0.feed_action(p.npc(teller), p.action("cheat"), 1.0, Source::actor(ROOK)).unwrap();
        }
        (0..(5.0 / frame) as u32).for_each(|_| p.0.step(frame).unwrap());
        // At eight a minute, half have spoken in five seconds.
        let told = (2000..2400).filter(|&listener| p.attitude(listener, ROOK) < 0.0).count();
        assert!((165..230).contains(&told), "{told}");
    }
}

/// A throng on one square metre, in which everyone has a grudge.
fn throng(count: Id) -> Place {
    let mut p = Place::new("");
    for id in 1000..1000 + count {
        p.add(id, "default", [(id % 31) as f32 / 31.0, 2.0 + (id % 29) as f32 / 29.0]);
        p.0.feed_action(p.npc(id), p.action("cheat"), 1.0, Source::actor(ROOK)).unwrap();
    }
    p.skip(DAY);
    p
}

#[test]
fn no_throng_hides_the_player() {
    let mut p = throng(500);
    p.put(ROOK, [0.0, 0.0]).play(1.1);
    assert!((1000..1500).all(|id| p.feels(id, Emotion::Anger) > 0.3));
}

#[test]
fn the_way_that_people_came_to_their_places_and_a_save_change_nothing() {
    let (mut direct, mut wandering) = (throng(60), throng(60));
    for id in (1000..1060).rev() {
        let body = |position| Body { position, forward: at([0.0, -1.0]), ..Body::default() };
        wandering.0.set_body(wandering.npc(id), &body(at([500.0, id as f32]))).unwrap();
        for p in [&mut direct, &mut wandering] {
            p.0.set_body(p.npc(id), &body(at([id as f32 * 0.01, 0.0]))).unwrap();
        }
    }
    for p in [&mut direct, &mut wandering] {
        p.deed(1003, "insult", 1004);
        p.play(0.7);
    }
    wandering.0.load(&wandering.0.save().unwrap()).unwrap();
    assert_eq!(direct.play(20.0).0.state_hash(), wandering.play(20.0).0.state_hash());
}

#[test]
fn a_theft_is_still_told_on_a_calendar_of_a_day_in_twenty_minutes() {
    let mut p = Place::new("");
    p.0.set_calendar_rate(72.0).unwrap();
    p.add(ANN, "default", [0.0, 3.0]).deed(ROOK, "insult", CUSTOMER);
    p.play(60.0).add(BOB, "default", [0.0, 4.0]).play(60.0);
    assert!(p.attitude(BOB, ROOK) < -0.05);
}
