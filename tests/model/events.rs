//! Polled news of feelings and moods.

use demeanor::affect::Emotion::*;
use demeanor::affect::{MoodName, Octant, Strength};
use demeanor::cube::Label;
use demeanor::world::{Event, EventData, Source};

use crate::support::*;

/// Each change of feeling, from and to.
fn feelings(events: &[Event]) -> Vec<(Label, Label)> {
    let change = |event: &Event| match event.what {
        EventData::FeelingChanged { label, previous, .. } => Some((previous, label)),
        _ => None,
    };
    events.iter().filter_map(change).collect()
}

/// Each change of mood, from and to.
fn moods(events: &[Event]) -> Vec<(MoodName, MoodName)> {
    let change = |event: &Event| match event.what {
        EventData::MoodChanged { mood, previous } => Some((previous, mood)),
        _ => None,
    };
    events.iter().filter_map(change).collect()
}

#[test]
fn a_new_npc_is_no_news_whatever_its_personality() {
    assert_eq!(Scene::new(&tuned(GAME, "personality.agreeableness = 1")).play(1.0).skip(1e4).poll(), []);
}

#[test]
fn an_action_announces_the_feeling_and_the_mood_once_without_a_step() {
    let mut scene = Scene::new(GAME);
    let events = scene.undergo_from("attack", 1.0, Source::actor(WOLF)).poll();
    let magnitude = scene.feeling().magnitude;
    assert!(events.iter().all(|event| (event.npc, event.id) == (scene.npc, SELF)));
    assert_eq!(events.len(), 2);
    assert_eq!(
        events[0].what,
        EventData::FeelingChanged { label: Label::Rage, previous: Label::Neutral, magnitude, toward: WOLF }
    );
    let (before, after) = moods(&events)[0];
    assert_eq!(
        (before.strength, after.strength, after.octant),
        (Strength::Neutral, Strength::Slight, Octant::Hostile)
    );
    assert_eq!(scene.poll(), []);
}

#[test]
fn changes_between_two_polls_coalesce() {
    let events = Scene::new(GAME).feel(Joy, 0.4).step(FRAME).feel(Anger, 0.6).feel(Fear, 1.0).poll();
    assert_eq!((feelings(&events), moods(&events).len()), (vec![(Label::Neutral, Label::Terror)], 1));
}

#[test]
fn a_change_that_is_undone_before_the_poll_is_no_news() {
    assert_eq!(Scene::new(GAME).feel(Fear, 1.0).skip(86_400.0).poll(), []);
}

#[test]
fn a_change_within_one_name_is_no_news() {
    let mut scene = Scene::new(GAME);
    assert_eq!(scene.set_mood(xyz(-0.005, 0.0, -0.005)).poll(), []);
    scene.feel(Fear, 0.9).poll();
    assert_eq!(scene.sustain(Fear, 1.0).play(0.5).poll(), []);
}

#[test]
fn a_fading_feeling_announces_each_label_in_the_frame_that_it_appears() {
    let mut scene = Scene::new(GAME);
    scene.feel(Fear, 1.0).poll();
    let mut changes = 0;
    for _ in 0..1000 {
        let (before, after) = (scene.label(), scene.step(0.1).label());
        assert_eq!(feelings(&scene.poll()), Vec::from_iter((before != after).then_some((before, after))));
        changes += usize::from(before != after);
    }
    assert_eq!(changes, 3);
}

#[test]
fn the_fading_mood_of_an_npc_at_rest_announces_each_name_in_the_step_that_it_appears() {
    // The second mood crosses all three planes, and its length falls below 1 and 0.5 and rises past 0.5.
    for (keys, changes) in [("", 3), ("personality = { agreeableness = 1, neuroticism = -1 }", 6)] {
        let mut scene = Scene::new(&tuned(GAME, keys));
        scene.set_mood(xyz(-0.9, 0.8, 0.3)).settle().poll();
        let name = |scene: &Scene| scene.world.mood(scene.npc).unwrap().name;
        let mut seen = 0;
        for _ in 0..6000 {
            let (before, after) = (name(&scene), name(scene.step(0.5)));
            let news = before != after
                && (before.strength, after.strength) != (Strength::Neutral, Strength::Neutral);
            assert_eq!(moods(&scene.poll()), Vec::from_iter(news.then_some((before, after))));
            assert_eq!(scene.world.awake_count(), 0);
            seen += usize::from(news);
        }
        assert_eq!(seen, changes, "{keys}");
    }
}

#[test]
fn a_skip_announces_only_where_it_ends() {
    let mut scene = Scene::new(GAME);
    scene.feel(Fear, 1.0).set_mood(xyz(-1.0, 1.0, -1.0)).poll();
    let events = scene.skip(1000.0).poll();
    assert_eq!(feelings(&events), [(Label::Terror, Label::Neutral)]);
    let anxious = |strength| MoodName { octant: Octant::Anxious, strength };
    assert_eq!(moods(&events), [(anxious(Strength::Full), anxious(Strength::Slight))]);
}

#[test]
fn a_destroyed_npc_has_no_events_and_leaves_none_to_its_successor() {
    let mut scene = Scene::new(GAME);
    scene.feel(Fear, 1.0);
    scene.world.destroy_npc(scene.npc).unwrap();
    assert_eq!(scene.poll(), []);

    scene.npc = scene.world.create_npc(SELF, None).unwrap();
    scene.feel(Fear, 1.0);
    scene.world.destroy_npc(scene.npc).unwrap();
    scene.npc = scene.world.create_npc(SELF, None).unwrap();
    assert_eq!(scene.skip(1e4).poll(), []);
    assert_eq!(feelings(&scene.feel(Anger, 1.0).poll()), [(Label::Neutral, Label::Rage)]);
}

#[test]
fn a_crowd_s_events_come_oldest_first_and_none_is_lost() {
    let mut world = world(GAME);
    let npcs: Vec<_> = (1..=5000).map(|id| world.create_npc(id, None).unwrap()).collect();
    for &npc in npcs.iter().rev() {
        world.feel(npc, Fear, 1.0, Source::NONE).unwrap();
    }
    let ids = std::iter::from_fn(|| world.poll_event()).map(|event| event.id);
    assert!(ids.eq((1..=5000).rev().flat_map(|id| [id, id])));
}
