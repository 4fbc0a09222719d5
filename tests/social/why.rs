//! The trace.

use demeanor::affect::Personality;

use crate::*;

fn lines(world: &World, npc: NpcHandle) -> Vec<String> {
    world.trace(npc).unwrap().lines().map(Into::into).collect()
}

#[test]
fn a_line_gives_the_event_its_source_what_scaled_it_and_the_state_before_and_after() {
    let (mut world, [keeper]) = village(CLASSIC);
    world.act(THIEF, "talk_rudely", keeper);
    world.set_personality(keeper, Personality { neuroticism: 0.8, ..Default::default() }).unwrap();
    assert_eq!(world.trace(keeper).unwrap(), "");

    world.set_trace(keeper, 8).unwrap();
    world.feed_action(keeper, world.find_action("talk_rudely").unwrap(), 2.0, Source::actor(THIEF)).unwrap();
    assert_eq!(
        lines(&world, keeper),
        ["[0.0 s] talk_rudely by 100: reproach 0.69, distress 0.59; \
          scaled by the game 2.00, habituation 0.70, personality 1.40; feeling annoyance 0.31 -> rage 0.87; \
          mood slight anxious (-0.19 +0.44 +0.00) -> slight anxious (-0.22 +0.32 +0.00)"]
    );
}

#[test]
fn every_kind_of_event_is_named() {
    let (mut world, [keeper, friend]) = village("preset = 'classic'\narchetypes.default.goals.profit = 1");
    world.set_trace(friend, 16).unwrap();
    world.set_liking(friend, 1, Some(0.8)).unwrap();
    world.witness(friend, &world.deed(THIEF, "steal_item", 1)).unwrap();
    world.act(STRANGER, "give_money", keeper);
    world.gossip(keeper, friend, 0).unwrap();
    world.skip(3.0 * DAY).unwrap();
    world.meet(friend, Source::actor(THIEF)).unwrap();
    world.feel(friend, Emotion::Joy, 0.5, Source::NONE).unwrap();
    let effects = [(world.define_goal("profit").unwrap(), -0.5)].into_iter();
    world
        .appraise(&demeanor::world::Belief { likelihood: 1.0, owner: 1, ..Default::default() }, effects)
        .unwrap();
    world.forget(friend, THIEF).unwrap();

    let expected = [
        "saw steal_item by 100 on 1: pity 0.51, reproach 0.51; scaled by care for the victim 0.85;",
        "heard from 1 of give_money by 101 on 1: happy_for 0.28, admiration 0.28; scaled by distance, age or retelling 0.60, care",
        "met 100 and recalled steal_item by 100 on 1 (witnessed, 3.0 days ago): reproach 0.41; feeling neutral 0.00 ->",
        "felt: joy 0.50;",
        "appraised a belief about the goal profit of 1: pity 0.20;",
        "was made to forget 100; feeling stays",
    ];
    let lines = lines(&world, friend);
    assert_eq!(lines.len(), expected.len());
    lines.iter().zip(expected).for_each(|(line, part)| assert!(line.contains(part), "{line}"));
}

#[test]
fn the_trace_keeps_the_latest_events_and_no_more() {
    let (mut world, [keeper]) = village("");
    world.set_trace(keeper, 3).unwrap();
    (10..20).for_each(|actor| world.act(actor, "attack", keeper));
    let actors =
        |world: &World| lines(world, keeper).iter().map(|line| line[18..20].to_owned()).collect::<Vec<_>>();
    assert_eq!(actors(&world), ["17", "18", "19"]);
    world.set_trace(keeper, 2).unwrap();
    assert_eq!(actors(&world), ["18", "19"]);
    world.set_trace(keeper, 0).unwrap();
    assert_eq!(world.trace(keeper).unwrap(), "");
}

#[test]
fn calls_made_every_frame_do_not_flood_out_the_cause() {
    let (mut world, [keeper]) = village("");
    world.set_trace(keeper, 4).unwrap();
    world.act(THIEF, "steal_item", keeper);
    for _ in 0..600 {
        world.step(1.0 / 60.0).unwrap();
        world.sustain(keeper, Emotion::Fear, 0.3, Source::actor(STRANGER)).unwrap();
        world.meet(keeper, Source::actor(THIEF)).unwrap();
    }
    let lines = lines(&world, keeper);
    assert!(lines.len() == 3 && lines[0].contains("steal_item by 100"), "{lines:#?}");
    assert!(lines[1].contains("sustained toward 101 (600 times): fear 0.30"), "{}", lines[1]);
}

#[test]
fn tracing_changes_nothing() {
    let (mut world, [traced, plain]) = village("");
    world.set_trace(traced, 4).unwrap();
    for npc in [traced, plain] {
        ["steal_item", "give_item", "give_item"].into_iter().for_each(|action| world.act(THIEF, action, npc));
    }
    let state = |npc| (world.feeling(npc), world.mood(npc), world.regards(npc, THIEF));
    assert_eq!(state(traced), state(plain));
}

#[test]
fn recalls_on_different_days_are_events_of_their_own() {
    let (mut world, [keeper]) = village("");
    world.act(THIEF, "steal_item", keeper);
    world.set_trace(keeper, 4).unwrap();
    for _ in 0..2 {
        world.skip(DAY).unwrap();
        world.meet(keeper, Source::actor(THIEF)).unwrap();
    }
    assert_eq!(lines(&world, keeper).len(), 2);
}
