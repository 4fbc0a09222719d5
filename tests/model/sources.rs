//! The active and the passive stimulus, and the sources that they follow.

use demeanor::affect::Emotion::*;
use demeanor::cube::Label;
use demeanor::world::{Body, Source};

use crate::support::*;

fn standing_at(x: f32, z: f32) -> Body {
    Body { position: xyz(x, 0.0, z), forward: AHEAD, movement: STILL }
}

fn afraid_of_the_wolf() -> Scene {
    let mut scene = Scene::new(GAME);
    scene.feel_from(Fear, 0.9, actor_at(WOLF, 3.0, 0.0, 3.0));
    scene
}

#[test]
fn a_feeling_is_toward_the_source_of_the_event_that_leads() {
    let mut scene = afraid_of_the_wolf();
    assert_eq!(scene.feeling().toward, WOLF);
    scene.feel_from(Anger, 1.0, actor_at(FRIEND, -3.0, 0.0, 3.0)).settle();
    assert_eq!(scene.feeling().toward, FRIEND);
    assert_near(scene.yaw(), -45.0, 1e-3);
}

#[test]
fn a_trifle_does_not_steal_the_source_from_a_threat() {
    for (emotion, _) in ONE_OF_EACH {
        let mut scene = afraid_of_the_wolf();
        scene.feel_from(emotion, 0.2, actor_at(FRIEND, -3.0, 0.0, 3.0)).feel(emotion, 0.2);
        scene.world.sustain(scene.npc, emotion, 0.5, Source::actor(FRIEND)).unwrap();
        assert_eq!(scene.settle().feeling().toward, WOLF, "{emotion:?}");
        assert_near(scene.yaw(), 45.0, 1e-3);
    }
}

#[test]
fn a_leading_event_with_no_source_blames_nobody() {
    let mut scene = afraid_of_the_wolf();
    scene.feel(Distress, 1.0).settle();
    assert_eq!((scene.feeling().toward, scene.gaze().weight), (0, 0.0));
}

#[test]
fn the_source_lapses_with_the_feeling() {
    let mut scene = afraid_of_the_wolf();
    assert_eq!(scene.play(30.0).feeling().toward, WOLF);
    assert_eq!(scene.play(90.0).feeling().toward, 0);
    assert_eq!(scene.set_chemistry(xyz(0.0, 0.0, 0.8)).settle().gaze().weight, 0.0);
}

#[test]
fn both_stimuli_follow_the_actor_that_they_name() {
    let mut watching = Scene::new(GAME);
    watching.watch(actor_at(WOLF, 3.0, 0.0, 3.0));
    for mut scene in [afraid_of_the_wolf(), watching] {
        assert_near(scene.settle().yaw(), 45.0, 1e-3);
        assert_near(scene.place(actor_at(WOLF, -3.0, 0.0, 3.0)).settle().yaw(), -45.0, 1e-3);
    }
}

#[test]
fn a_source_finds_an_actor_that_was_placed_before() {
    let mut scene = Scene::new(GAME);
    scene.place(actor_at(WOLF, -2.0, 0.0, 2.0)).play(1.0).feel_from(Fear, 0.9, Source::actor(WOLF));
    assert_near(scene.settle().yaw(), -45.0, 1e-3);
}

#[test]
fn a_source_is_inactive_while_its_actor_is_absent() {
    let mut scene = afraid_of_the_wolf();
    let sourceless = Scene::new(GAME).feel(Fear, 0.9).walk(AHEAD).settle().speed();
    let present = scene.walk(AHEAD).settle().expression();
    assert!(present.speed_multiplier < sourceless - 0.1);

    scene.place(Source::actor(WOLF)).settle();
    assert_eq!((scene.gaze().weight, scene.label(), scene.feeling().toward), (0.0, Label::Terror, WOLF));
    assert_near(scene.speed(), sourceless, 1e-5);

    let returned = scene.place(actor_at(WOLF, 3.0, 0.0, 3.0)).settle().expression();
    assert_all_near(numbers(returned), numbers(present), 1e-5);
}

#[test]
fn a_calm_npc_looks_at_a_watched_actor_again_when_it_returns() {
    let mut scene = Scene::new(GAME);
    assert_eq!(scene.watch(Source::actor(FRIEND)).play(10.0).gaze().weight, 0.0);
    assert_near(scene.place(actor_at(FRIEND, 2.0, 0.0, 2.0)).play(2.0).yaw(), 45.0, 1e-3);
}

#[test]
fn an_npc_with_an_id_is_followed_by_its_body_until_it_is_gone() {
    let mut scene = Scene::new(GAME);
    scene.watch(Source::actor(FRIEND));
    let friend = scene.world.create_npc(FRIEND, None).unwrap();
    for (x, yaw) in [(2.0, 45.0), (-2.0, -45.0)] {
        scene.world.set_body(friend, &standing_at(x, 2.0)).unwrap();
        assert_near(scene.settle().yaw(), yaw, 1e-3);
    }
    scene.world.clear_body(friend).unwrap();
    assert_eq!(scene.settle().gaze().weight, 0.0);
    scene.world.set_body(friend, &standing_at(0.0, 2.0)).unwrap();
    assert_eq!(scene.settle().gaze().weight, 1.0);
    scene.world.destroy_npc(friend).unwrap();
    assert_eq!(scene.settle().gaze().weight, 0.0);
}

#[test]
fn a_source_with_only_a_position_stays_there_as_the_npc_moves() {
    let mut scene = Scene::new(GAME);
    scene.feel_from(Fear, 0.9, at(0.0, 0.0, 4.0));
    scene.world.set_body(scene.npc, &standing_at(4.0, 0.0)).unwrap();
    assert_near(scene.settle().yaw(), -45.0, 1e-3);
}

#[test]
fn an_npc_with_no_body_feels_but_has_no_directions() {
    let mut scene = afraid_of_the_wolf();
    scene.walk(AHEAD);
    scene.world.clear_body(scene.npc).unwrap();
    let sourceless = Scene::new(GAME).feel(Fear, 0.9).settle().expression();
    assert_all_near(numbers(scene.settle().expression()), numbers(sourceless), 1e-6);
}

#[test]
fn the_passive_stimulus_lasts_until_it_is_replaced() {
    let mut scene = Scene::new(GAME);
    let shown = numbers(scene.perceive(-0.64, 0.25, bearing(30.0)).settle().expression());
    assert_eq!(numbers(scene.skip(86_400.0).play(1.0).expression()), shown);
    assert_near(scene.perceive(0.25, 1.0, Source::NONE).settle().posture().mood, 0.5, 1e-6);
    assert_eq!(scene.gaze().weight, 0.0);
    assert_eq!(scene.perceive(0.0, 0.0, Source::NONE).settle().state(), Scene::new(GAME).state());
}

#[test]
fn what_is_perceived_reaches_only_the_body() {
    let mut scene = Scene::new(GAME);
    scene.perceive(-1.0, 1.0, actor_at(WOLF, 0.0, 0.0, 2.0)).play(5.0);
    assert_eq!((scene.feeling().magnitude, scene.emotions(), scene.mood()), (0.0, vec![], STILL));
    assert!(scene.posture().magnitude > 0.99);
}

#[test]
fn a_tie_in_magnitude_goes_to_the_active_stimulus() {
    let mut scene = Scene::new(PAPER);
    let magnitude = scene.set_chemistry(xyz(0.0, 0.0, 0.5)).settle().feeling().magnitude;
    assert!(scene.perceive(1.0, magnitude, Source::NONE).settle().posture().mood < -0.9);
    assert_eq!(scene.perceive(1.0, magnitude + 1e-3, Source::NONE).settle().posture().mood, 1.0);
    assert!(scene.perceive(1.0, magnitude, Source::NONE).settle().posture().mood < -0.9);
}

#[test]
fn two_stimuli_of_nearly_equal_strength_do_not_alternate() {
    let switches = |preset| {
        let mut scene = Scene::new(preset);
        let magnitude = scene.set_chemistry(xyz(0.0, 0.0, 0.5)).feeling().magnitude;
        let mut pleased =
            |share: f32| scene.perceive(1.0, magnitude * share, Source::NONE).settle().posture().mood > 0.0;
        let shown = [0.97, 1.03, 0.97, 1.03, 1.4, 0.97, 1.03, 0.97, 0.6].map(&mut pleased);
        shown.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!((switches(GAME), switches(PAPER)), (2, 6));
}
