//! How emotions move the chemistry, how chemistry raises emotions, and sustaining.

use demeanor::affect::Emotion::{self, *};
use demeanor::cube::{Family, Label};
use demeanor::math::Vec3;
use demeanor::world::Source;

use crate::support::*;

const UNPLEASANT: [Emotion; 4] = [Distress, Anger, Disliking, Fear];
const NOT_UNPLEASANT: [Emotion; 3] = [Joy, Hope, Surprise];

const ACTIONS: &str = "
[actions]
poison.chemistry = { serotonin = -0.3, noradrenaline = -0.3, dopamine = 0.2 }
tonic.chemistry = { serotonin = 0.3, noradrenaline = -0.3, dopamine = 0.3 }
sip.chemistry = { serotonin = -0.002, noradrenaline = 0.002, dopamine = 0.002 }
toast = { emotions = { pride = 0.9 }, chemistry = { noradrenaline = 0.1 } }
betray.emotions = { distress = 0.6, anger = 0.6, fear = 0.6 }
";

/// The chemistry when this emotion's family leads at `level`.
fn led_by(emotion: Emotion, level: f32) -> Vec3 {
    let (point, gain) = match emotion {
        Joy => (xyz(1.0, 0.0, 1.0), 0.62),
        Hope => (xyz(1.0, 1.0, 1.0), 0.62),
        Distress => (xyz(0.0, 1.0, 0.0), 0.62),
        Anger => (xyz(0.0, 1.0, 1.0), 0.62),
        Disliking => (xyz(1.0, 0.0, 0.0), 0.62),
        Fear => (xyz(0.0, 0.0, 0.8), 0.85),
        Surprise => (xyz(0.9, 1.0, 0.0), 0.85),
        _ => panic!("{emotion:?} does not stand for a family"),
    };
    Vec3::all(0.5) + (point - Vec3::all(0.5)) * (gain * level)
}

#[track_caller]
fn assert_lead(events: &[(Emotion, f32)], leader: Emotion, level: f32) {
    let mut scene = Scene::new(CLASSIC);
    for &(emotion, intensity) in events {
        scene.feel(emotion, intensity);
    }
    assert_point(scene.chemistry(), led_by(leader, level));
}

fn pairs<'a>(firsts: &'a [Emotion], seconds: &'a [Emotion]) -> impl Iterator<Item = (Emotion, Emotion)> + 'a {
    firsts.iter().flat_map(move |&a| seconds.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b)
}

#[test]
fn an_emotion_moves_the_chemistry_toward_its_family_s_point() {
    for (emotion, _) in ONE_OF_EACH {
        assert_lead(&[(emotion, 0.4)], emotion, 0.4);
        assert_lead(&[(emotion, 1.0)], emotion, 1.0);
    }
}

#[test]
fn only_an_event_s_strongest_emotion_moves_the_chemistry() {
    assert_point(Scene::new(GAME).undergo("steal_item").chemistry(), led_by(Distress, 0.65));
}

#[test]
fn a_tie_goes_to_the_emotion_that_is_aimed_at_someone() {
    assert_point(Scene::new(ACTIONS).undergo("betray").chemistry(), led_by(Anger, 0.6));
}

#[test]
fn the_leading_family_again_adds_up_to_at_most_one_and_a_half_times_the_event() {
    assert_lead(&[(Anger, 0.2), (Reproach, 0.6)], Anger, 0.68);
    assert_lead(&[(Anger, 0.4), (Anger, 0.4)], Anger, 0.6);
    assert_lead(&[(Anger, 0.9), (Anger, 0.2)], Anger, 0.9);
}

#[test]
fn trifles_do_not_add_up_to_rage() {
    assert_lead(&[(Anger, 0.2); 100], Anger, 0.3);
    let mut scene = Scene::new(GAME);
    assert!((0..100).all(|_| scene.undergo("talk_rudely").step(0.2).label() != Label::Rage));
}

#[test]
fn another_family_takes_the_lead_when_it_is_at_least_as_strong() {
    let all = ONE_OF_EACH.map(|(emotion, _)| emotion);
    for (first, second) in pairs(&all, &all) {
        assert_lead(&[(first, 0.6), (second, 0.6)], second, 0.6);
    }
}

#[test]
fn a_weaker_family_of_the_same_kind_changes_nothing() {
    for (first, second) in pairs(&UNPLEASANT, &UNPLEASANT).chain(pairs(&NOT_UNPLEASANT, &NOT_UNPLEASANT)) {
        assert_lead(&[(first, 0.6), (second, 0.59)], first, 0.6);
    }
}

#[test]
fn an_unpleasant_family_needs_only_half_the_level_of_one_that_is_not() {
    for (first, second) in pairs(&NOT_UNPLEASANT, &UNPLEASANT) {
        assert_lead(&[(first, 0.8), (second, 0.4)], second, 0.4);
        assert_lead(&[(first, 0.8), (second, 0.39)], first, 0.8);
    }
}

#[test]
fn a_weaker_emotion_that_is_not_unpleasant_soothes_one_that_is() {
    for (first, second) in pairs(&UNPLEASANT, &NOT_UNPLEASANT) {
        assert_lead(&[(first, 0.8), (second, 0.5)], first, 0.6);
    }
}

#[test]
fn the_lead_s_level_fades_with_the_chemistry() {
    let after = |intensity| Scene::new(CLASSIC).feel(Fear, 0.8).step(20.0).feel(Anger, intensity).chemistry();
    assert_point(after(0.39), led_by(Fear, 0.4));
    assert_point(after(0.41), led_by(Anger, 0.41));
}

#[test]
fn joy_and_then_fear_reads_as_fear() {
    assert_eq!(Scene::new(GAME).feel(Joy, 0.8).feel(Fear, 0.5).label().family(), Some(Family::Fear));
}

#[test]
fn after_any_two_emotions_the_label_keeps_to_their_families_while_it_fades() {
    let events = ONE_OF_EACH.into_iter().flat_map(|kind| [0.1, 0.3, 0.55, 0.8, 1.0].map(|i| (kind, i)));
    let mut world = world(GAME);
    let mut cases = Vec::new();
    for first in events.clone() {
        for second in events.clone() {
            let npc = world.create_npc(0, None).unwrap();
            for ((emotion, _), intensity) in [first, second] {
                world.feel(npc, emotion, intensity, Source::NONE).unwrap();
            }
            cases.push((npc, first, second));
        }
    }
    while world.time() < 100.0 {
        for &(npc, first @ ((_, one), _), second @ ((_, other), _)) in &cases {
            let label = world.expression(npc).unwrap().feeling_label;
            let allowed = label.family().is_none_or(|family| family == one || family == other);
            assert!(allowed, "{first:?} and {second:?} read {label:?} at {} s", world.time());
        }
        world.step(0.25).unwrap();
    }
}

#[test]
fn fear_fades_through_its_own_three_labels() {
    let mut labels: Vec<_> =
        Scene::new(GAME).feel(Fear, 1.0).record(90.0).iter().map(|e| e.feeling_label).collect();
    labels.dedup();
    assert_eq!(labels, [Label::Terror, Label::Fear, Label::Apprehension, Label::Neutral]);
}

#[test]
fn a_chemistry_change_is_added_and_clamped() {
    let mut scene = Scene::new(ACTIONS);
    assert_point(scene.undergo("poison").chemistry(), xyz(0.2, 0.2, 0.7));
    assert_point(scene.undergo("poison").undergo("poison").chemistry(), xyz(0.0, 0.0, 1.0));
    assert_point(scene.undergo("tonic").chemistry(), xyz(0.3, 0.0, 1.0));
}

#[test]
fn a_chemistry_change_alone_raises_the_matching_emotion_and_the_mood_follows() {
    for (action, emotion) in [("poison", Fear), ("tonic", Joy)] {
        let mut scene = Scene::new(ACTIONS);
        let magnitude = scene.undergo(action).feeling().magnitude;
        assert_eq!(scene.emotions(), [(emotion, magnitude)]);
        assert_point(scene.mood(), emotion.point() * (0.3 * magnitude));
    }
}

#[test]
fn a_chemistry_change_that_leaves_the_npc_neutral_raises_nothing() {
    let mut scene = Scene::new(ACTIONS);
    assert_eq!(scene.undergo("sip").label(), Label::Neutral);
    assert_eq!((scene.emotions(), scene.mood()), (vec![], STILL));
}

#[test]
fn a_small_chemistry_change_takes_no_source_and_raises_only_what_it_added() {
    let mut scene = Scene::new(ACTIONS);
    let before = scene.feel_from(Anger, 0.5, Source::actor(WOLF)).feeling().magnitude;
    let after = scene.undergo_from("sip", 1.0, Source::actor(FRIEND)).feeling();
    assert!(after.magnitude > before);
    assert_eq!(after.toward, WOLF);
    assert_near(scene.emotion(Anger), 0.5 + 0.5 * (after.magnitude - before), 1e-6);
}

#[test]
fn an_action_that_names_both_moves_the_chemistry_by_its_change_alone() {
    let mut scene = Scene::new(ACTIONS);
    assert_point(scene.undergo("toast").chemistry(), xyz(0.5, 0.6, 0.5));
    assert_eq!(scene.emotions(), [(Pride, 0.9)]);
}

#[test]
fn setting_the_chemistry_raises_nothing() {
    let mut scene = Scene::new(GAME);
    assert_eq!(scene.set_chemistry(xyz(0.0, 1.0, 1.0)).label(), Label::Rage);
    assert_eq!((scene.emotions(), scene.mood()), (vec![], STILL));
}

#[test]
fn after_a_chemistry_change_the_label_s_family_leads_at_the_magnitude() {
    let mut scene = Scene::new(&format!("{CLASSIC}{ACTIONS}"));
    let (magnitude, levels) = (scene.undergo("poison").feeling().magnitude, scene.chemistry());
    assert_point(scene.feel(Anger, magnitude - 0.01).chemistry(), levels);
    assert_point(scene.feel(Anger, magnitude + 0.01).chemistry(), led_by(Anger, magnitude + 0.01));

    let soothed = Scene::new(&format!("{CLASSIC}{ACTIONS}")).undergo("poison").feel(Joy, 0.2).chemistry();
    assert_point(soothed - Vec3::all(0.5), (levels - Vec3::all(0.5)) * 0.9);
}

#[test]
fn sustaining_every_frame_holds_the_emotion_and_the_lead_at_its_intensity() {
    let mut scene = Scene::new(GAME);
    for _ in 0..600 {
        assert_eq!(scene.step(FRAME).sustain(Fear, 0.6).emotion(Fear), 0.6);
        assert_point(scene.chemistry(), led_by(Fear, 0.6));
    }
    assert_near(scene.step(15.0).emotion(Fear), 0.3, 1e-5);
}

#[test]
fn sustaining_never_lowers_a_stronger_emotion() {
    let mut scene = Scene::new(GAME);
    let before = scene.feel(Fear, 0.9).state();
    assert_eq!(scene.sustain(Fear, 0.4).state(), before);
}

#[test]
fn sustaining_moves_the_mood_by_the_increase_only() {
    let mut scene = Scene::new(GAME);
    let first = scene.sustain(Fear, 0.5).mood();
    assert_point(first, Fear.point() * 0.15);
    assert_eq!(scene.sustain(Fear, 0.5).sustain(Fear, 0.5).mood(), first);
    assert_point(scene.sustain(Fear, 0.7).mood(), first + (Fear.point() - first) * 0.06);
}

#[test]
fn what_is_sustained_does_not_depend_on_how_often_the_game_calls() {
    let [slow, fast] = [30_u16, 144].map(|rate| {
        let mut scene = Scene::new(GAME);
        scene.feel(Anger, 1.0);
        for _ in 0..rate * 10 {
            scene.sustain(Love, 0.3).step(1.0 / f32::from(rate));
        }
        [scene.mood().x, scene.mood().y, scene.feeling().magnitude, scene.emotion(Love)]
    });
    assert_all_near(slow, fast, 1e-3);
}
