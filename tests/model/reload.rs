//! A new config in a live world.

use demeanor::affect::Emotion::*;
use demeanor::cube::Label;
use demeanor::world::{EventData, Source, Status};

use crate::support::*;

const VILLAGE: &str = "
[archetypes.coward]
personality.neuroticism = 0.5
movement.constant_max = 2

[archetypes.guard]
movement.constant_max = 3

[actions.threaten]
emotions.fear = 0.5

[actions.praise]
emotions.pride = 0.4
";

/// A coward, a second after a threat.
fn shaken() -> Scene {
    let mut scene = Scene::of(VILLAGE, Some("coward"));
    scene.walk(BACK).undergo_from("threaten", 1.0, actor_at(WOLF, 2.0, 1.0, 3.0)).play(1.0);
    scene
}

fn slow_state(scene: &Scene) -> [f32; 3] {
    [scene.chemistry().x - 0.5, scene.emotion(Fear), scene.mood().x]
}

#[test]
fn reloading_the_same_text_changes_nothing_then_or_later() {
    let (mut reloaded, mut untouched) = (shaken(), shaken());
    assert_eq!(reloaded.world.reload(VILLAGE), Ok(0));
    assert_eq!(reloaded.state(), untouched.state());
    assert_eq!(reloaded.record(2.0), untouched.record(2.0));
    let news = |scene: &mut Scene| Vec::from_iter(scene.poll().into_iter().map(|event| event.what));
    assert_eq!(news(&mut reloaded), news(&mut untouched));
}

#[test]
fn archetypes_and_actions_carry_over_by_name_and_not_by_position() {
    let (mut reloaded, mut untouched) = (shaken(), shaken());
    let threaten = reloaded.world.find_action("threaten").unwrap();
    let shuffled = VILLAGE.rsplit("\n\n").collect::<Vec<_>>().join("\n");
    assert_eq!(reloaded.world.reload(&format!("[archetypes.baker]\n[actions.wave]\n{shuffled}")), Ok(0));
    assert_eq!(reloaded.world.npc_archetype(reloaded.npc), Ok("coward"));

    reloaded.world.feed_action(reloaded.npc, threaten, 1.0, Source::NONE).unwrap();
    assert_eq!(reloaded.record(1.0), untouched.undergo("threaten").record(1.0));
}

#[test]
fn new_numbers_reach_the_npcs_that_are_there_and_the_body_eases_to_them() {
    let mut scene = Scene::of(VILLAGE, Some("guard"));
    assert_eq!(scene.perceive(1.0, 1.0, Source::NONE).settle().speed(), 3.0);
    scene
        .world
        .reload(&VILLAGE.replace("constant_max = 3", "constant_max = 4").replace("0.4", "0.9"))
        .unwrap();
    assert_eq!(scene.speed(), 3.0);
    assert_near(scene.play(0.2).speed(), 4.0 - (-1.0_f32).exp(), 1e-5);
    assert_eq!(scene.undergo("praise").emotion(Pride), 0.9);
}

#[test]
fn an_npc_keeps_its_personality_and_only_new_ones_take_the_new() {
    let mut scene = shaken();
    scene.world.reload(&VILLAGE.replace("neuroticism = 0.5", "neuroticism = 1")).unwrap();
    let newcomer = scene.world.create_npc(0, Some("coward")).unwrap();
    assert_eq!(
        [scene.npc, newcomer].map(|npc| scene.world.personality(npc).unwrap().neuroticism),
        [0.5, 1.0]
    );
}

#[test]
fn changed_half_lives_apply_from_now_on_without_a_jump() {
    let halving_every = |seconds: &str| {
        let keys =
            ["chemistry", "emotions", "mood"].map(|part| format!("{part}.half_life_seconds = {seconds}"));
        tuned(GAME, &keys.join("\n"))
    };
    let mut scene = Scene::new(GAME);
    scene.feel_from(Fear, 1.0, actor_at(WOLF, 2.0, 1.0, 3.0)).play(10.0);
    for (half_life, left_after_2_seconds) in [("2", 0.5), ("'never'", 1.0), ("1", 0.25)] {
        let (before, shown) = (slow_state(&scene), scene.expression());
        scene.world.reload(&halving_every(half_life)).unwrap();
        assert_all_near(slow_state(&scene), before, 1e-6);
        assert_all_near(numbers(scene.expression()), numbers(shown), 1e-5);
        assert_eq!((scene.label(), scene.feeling().toward), (shown.feeling_label, WOLF));
        assert_all_near(slow_state(scene.play(2.0)), before.map(|value| value * left_after_2_seconds), 1e-5);
    }
}

#[test]
fn a_mood_that_starts_to_fade_after_a_reload_is_announced() {
    let mut scene = Scene::new(PAPER);
    scene.set_mood(xyz(0.6, 0.0, 0.0)).play(5.0).poll();
    scene.world.reload(GAME).unwrap();
    let events = scene.step(100.0).poll();
    assert!(
        matches!(events[..], [ref event] if matches!(event.what, EventData::MoodChanged { .. })),
        "{events:?}"
    );
}

#[test]
fn another_preset_reads_the_same_chemistry_by_its_own_rules() {
    let mut scene = Scene::new(PAPER);
    assert_eq!(scene.set_chemistry(xyz(0.35, 0.65, 0.65)).play(5.0).label(), Label::Neutral);
    scene.world.reload(GAME).unwrap();
    assert_eq!(scene.feeling(), Scene::new(GAME).set_chemistry(xyz(0.35, 0.65, 0.65)).feeling());
    assert_eq!(scene.label(), Label::Anger);
}

#[test]
fn npcs_of_a_vanished_archetype_keep_their_state_and_take_the_default() {
    let mut scene = shaken();
    let before = scene.state();
    scene.world.reload(GAME).unwrap();
    assert_eq!((scene.state(), scene.world.npc_archetype(scene.npc)), (before, Ok("default")));
    assert_near(scene.walk(STILL).perceive(1.0, 1.0, Source::NONE).settle().speed(), 1.2, 1e-6);
    assert_eq!(scene.world.create_npc(0, Some("coward")).unwrap_err().status, Status::UnknownName);
}

#[test]
fn a_vanished_action_s_handle_is_refused_until_its_name_returns() {
    let mut scene = Scene::new(VILLAGE);
    let threaten = scene.world.find_action("threaten").unwrap();
    scene.world.reload("actions.wave.emotions.joy = 1").unwrap();
    let error = scene.world.feed_action(scene.npc, threaten, 1.0, Source::NONE).unwrap_err();
    assert_eq!((error.status, scene.emotions()), (Status::InvalidAction, vec![]));
    assert!(error.to_string().contains("threaten"), "{error}");

    scene.world.reload(VILLAGE).unwrap();
    scene.world.feed_action(scene.npc, threaten, 1.0, Source::NONE).unwrap();
    assert_eq!(scene.emotions(), [(Fear, 0.5)]);
}

#[test]
fn the_report_names_each_vanished_action_and_each_vanished_archetype_that_had_npcs() {
    let mut scene = shaken();
    scene.world.create_npc(0, Some("coward")).unwrap();
    assert_eq!(scene.world.reload(GAME), Ok(3));
    let [archetype, first, second] = scene.world.report() else { panic!("{:?}", scene.world.report()) };
    assert!(archetype.contains("coward") && archetype.contains('2'), "{archetype}");
    assert!(first.contains("praise") && second.contains("threaten"), "{first}; {second}");

    assert_eq!(scene.world.reload(GAME), Ok(0));
    assert!(scene.world.report().is_empty());
}

#[test]
fn a_failed_reload_keeps_the_old_config_whole() {
    let (mut scene, mut untouched) = (shaken(), shaken());
    let error = scene
        .world
        .reload("actions.wave.emotions.joy = 1\narchetypes.coward.tremble.amplitude = 5")
        .unwrap_err();
    assert_eq!(error.status, Status::InvalidConfig);
    for part in ["line 2", "archetypes.coward.tremble.amplitude", "amplitude_degrees"] {
        assert!(error.to_string().contains(part), "{error}");
    }
    assert_eq!(scene.world.config(), untouched.world.config());
    assert_eq!(scene.undergo("threaten").record(1.0), untouched.undergo("threaten").record(1.0));
}
