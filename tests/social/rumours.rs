//! Witnesses and gossip.

use demeanor::affect::Emotion::{self, *};
use demeanor::cube::Label;
use demeanor::memory::Origin;

use crate::*;

/// NPC 1 has been robbed, and all the others like her.
fn after_a_robbery<const N: usize>() -> (World, [NpcHandle; N]) {
    after_a_robbery_under("")
}

fn after_a_robbery_under<const N: usize>(config: &str) -> (World, [NpcHandle; N]) {
    let (mut world, npcs) = village(config);
    npcs[1..].iter().for_each(|&npc| world.set_liking(npc, 1, Some(1.0)).unwrap());
    world.act(THIEF, "steal_item", npcs[0]);
    (world, npcs)
}

#[test]
fn a_witness_reacts_by_how_it_likes_the_victim() {
    let cases: [(&str, f32, [Emotion; 2], f32); 4] = [
        ("steal_item", 1.0, [Pity, Reproach], -0.6),
        ("steal_item", -1.0, [Gloating, Liking], 0.6 * 0.6),
        ("give_item", 1.0, [HappyFor, Admiration], 0.5 * 0.6),
        ("give_item", -1.0, [Resentment, Disliking], -0.5),
    ];
    for (action, liking, emotions, attitude) in cases {
        let (mut world, [_, witness]) = village("");
        world.set_liking(witness, 1, Some(liking)).unwrap();
        world.witness(witness, &world.deed(THIEF, action, 1)).unwrap();
        let felt: Vec<_> = world.emotions(witness).unwrap().active().map(|(emotion, _)| emotion).collect();
        assert_eq!(felt, emotions);
        assert_near(world.regards(witness, THIEF), attitude);
        assert_eq!(world.regards(witness, 1), liking);
    }
}

#[test]
fn a_friend_is_angry_at_the_thief_and_remembers_for_weeks() {
    let (mut world, [_, friend]) = after_a_robbery();
    world.set_liking(friend, 1, Some(0.7)).unwrap();
    world.witness(friend, &world.deed(THIEF, "steal_item", 1)).unwrap();
    assert_eq!(
        world.feeling(friend).map(|feeling| (feeling.label, feeling.toward)),
        Ok((Label::Anger, THIEF))
    );
    let memory = world.memories(friend).unwrap()[0];
    assert!(memory.strength < 0.5 && memory.long_term);
    assert_eq!((memory.origin, memory.victim), (Origin::Witnessed, 1));
}

#[test]
fn a_strangers_robbery_stirs_some_sympathy_except_in_the_paper_preset() {
    for (preset, attitude) in [("game", -0.15), ("paper", 0.0)] {
        let (mut world, [witness]) =
            village(&format!("preset = {preset:?}\nactions.rob.emotions.anger = 0.6"));
        world.witness(witness, &world.deed(THIEF, "rob", STRANGER)).unwrap();
        assert_near(world.regards(witness, THIEF), attitude);
    }
}

#[test]
fn the_doer_and_the_victim_are_no_witnesses_and_take_no_gossip_about_it() {
    let (mut world, [victim, doer, witness]) = village(CLASSIC);
    let deed = world.deed(2, "steal_item", 1);
    [victim, doer, witness].into_iter().for_each(|npc| world.witness(npc, &deed).unwrap());
    for npc in [victim, doer] {
        assert_eq!(world.gossip(witness, npc, 0), Ok(None));
        assert!(world.emotions(npc).unwrap().is_empty() && world.memories(npc).unwrap().is_empty());
    }
}

#[test]
fn a_rumour_weakens_with_each_telling_until_it_dies() {
    let (mut world, npcs) = after_a_robbery_under::<10>(CLASSIC);
    for (tellings, pair) in (1..).zip(npcs.windows(2)) {
        let told = world.gossip(pair[0], pair[1], 0).unwrap();
        let expected = Some(0.6 * 0.6_f32.powi(tellings)).filter(|&strength| strength >= 0.02);
        assert_eq!(
            told.map(|memory| (memory.origin, memory.retellings)),
            expected.map(|_| (Origin::Heard, tellings as u32))
        );
        assert_near(world.regards(pair[1], THIEF), -expected.unwrap_or(0.0));
    }
    assert_eq!(world.regards(npcs[9], THIEF), 0.0);
}

#[test]
fn a_rumour_counts_once_however_often_it_comes_round() {
    let (mut world, npcs) = after_a_robbery::<5>();
    npcs.windows(2).for_each(|pair| assert!(world.gossip(pair[0], pair[1], THIEF).unwrap().is_some()));
    let first = npcs.map(|npc| world.regards(npc, THIEF));
    for _ in 0..50 {
        world.skip(10.0 * MINUTE).unwrap();
        for (teller, listener) in npcs.into_iter().flat_map(|teller| npcs.map(|listener| (teller, listener)))
        {
            assert_eq!(world.gossip(teller, listener, 0), Ok(None));
            assert!(world.emotions(listener).unwrap().is_empty());
        }
    }
    let left = (-500.0 * MINUTE / (14.0 * DAY)).exp() as f32;
    npcs.into_iter().zip(first).for_each(|(npc, first)| assert_near(world.regards(npc, THIEF), first * left));
}

#[test]
fn witnesses_who_were_told_in_different_frames_have_no_news_for_each_other() {
    let (mut world, [victim, early, late]) = after_a_robbery();
    for witness in [early, late] {
        world.step(0.5).unwrap();
        world.witness(witness, &world.deed(THIEF, "steal_item", 1)).unwrap();
    }
    assert_eq!(
        [(late, early), (victim, late)].map(|(teller, listener)| world.gossip(teller, listener, 0)),
        [Ok(None), Ok(None)]
    );
}

#[test]
fn a_second_robbery_is_news_again() {
    let (mut world, [victim, neighbour]) = after_a_robbery_under(CLASSIC);
    world.gossip(victim, neighbour, 0).unwrap();
    world.skip(10.0 * DAY).unwrap();
    world.act(THIEF, "steal_item", victim);
    assert!(world.gossip(victim, neighbour, 0).unwrap().is_some());
    assert_near(world.regards(neighbour, THIEF), -0.36);
    assert_eq!(world.gossip(victim, neighbour, 0), Ok(None));
}

#[test]
fn old_news_is_told_as_faded_as_it_is_remembered() {
    let (mut world, [victim, neighbour]) = after_a_robbery_under(CLASSIC);
    world.skip(14.0 * DAY).unwrap();
    let told = world.gossip(victim, neighbour, 0).unwrap().unwrap();
    assert_near(told.strength, 0.36 / std::f32::consts::E);
    assert_eq!(told.age_seconds, 14.0 * DAY);
}

#[test]
fn gossip_tells_the_most_striking_news_first_or_keeps_to_its_subject() {
    let (mut world, [victim, neighbour, other]) = after_a_robbery();
    world.act(STRANGER, "attack", victim);
    let mut told =
        |listener, about| world.gossip(victim, listener, about).unwrap().map(|memory| memory.actor);
    assert_eq!([(); 3].map(|()| told(neighbour, 0)), [Some(STRANGER), Some(THIEF), None]);
    assert_eq!([(); 2].map(|()| told(other, THIEF)), [Some(THIEF), None]);
}

#[test]
fn a_listener_with_no_room_for_a_story_is_not_stirred_by_it_again_and_again() {
    let (mut world, [victim, neighbour]) = village("archetypes.default.memory.capacity = 1");
    world.act(THIEF, "steal_item", victim);
    world.act(STRANGER, "attack", neighbour);
    assert_eq!(world.gossip(victim, neighbour, 0), Ok(None));
}

#[test]
fn hearing_from_someone_who_is_no_npc_is_one_telling_and_counts_once() {
    let (mut world, [_, neighbour]) = after_a_robbery();
    (0..3).for_each(|_| world.hear(neighbour, &world.deed(THIEF, "steal_item", 1)).unwrap());
    assert_near(world.regards(neighbour, THIEF), -0.36);
    assert_near(world.feels(neighbour, Reproach), 0.36);
}

#[test]
fn seeing_a_deed_takes_the_place_of_having_just_heard_of_it() {
    let (mut world, [victim, friend]) = after_a_robbery_under(CLASSIC);
    world.gossip(victim, friend, 0).unwrap();
    world.witness(friend, &world.deed(THIEF, "steal_item", 1)).unwrap();
    assert_near(world.regards(friend, THIEF), -0.6);
}

#[test]
fn a_witness_told_a_second_late_brings_no_second_story_on_a_fast_calendar() {
    let (mut world, [victim, witness, listener]) = after_a_robbery();
    world.set_calendar_rate(72.0).unwrap();
    world.step(1.0).unwrap();
    world.witness(witness, &world.deed(THIEF, "steal_item", 1)).unwrap();
    assert_eq!(
        [victim, witness].map(|teller| world.gossip(teller, listener, 0).unwrap().is_some()),
        [true, false]
    );
}

#[test]
fn a_trifle_does_not_make_an_old_robbery_news_again() {
    let (mut world, [_, witness, listener]) = after_a_robbery();
    let theft = world.deed(THIEF, "steal_item", 1);
    world.witness(witness, &theft).unwrap();
    world.gossip(witness, listener, 0).unwrap();
    world.skip(3.0 * DAY).unwrap();
    world.witness(witness, &Deed { scale: 0.01, ..theft }).unwrap();
    assert_eq!(world.gossip(witness, listener, 0), Ok(None));
}
