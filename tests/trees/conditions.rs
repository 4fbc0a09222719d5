//! Each test of a condition, and each form of the E-Selector.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::world::Source;

use crate::stage::*;

/// Whether the tests hold, on which a condition and an E-Selector's branch must agree.
fn holds(tests: &str, prepare: impl Fn(&mut Stage)) -> bool {
    let roots = [
        format!("{{ condition = {{ {tests} }} }}"),
        format!("{{ e_selector = [{{ when = {{ {tests} }}, child.wait = 0 }}] }}"),
    ];
    let [condition, branch] = roots.map(|root| {
        let mut stage = play(&root);
        prepare(&mut stage);
        stage.tick()
    });
    assert_eq!(condition, branch, "{tests}");
    condition == "succeeded"
}

#[track_caller]
fn check(prepare: impl Fn(&mut Stage), passing: &[&str], failing: &[&str]) {
    for tests in passing {
        assert!(holds(tests, &prepare), "{tests} fails");
    }
    for tests in failing {
        assert!(!holds(tests, &prepare), "{tests} holds");
    }
}

fn mood(pleasure: f32, arousal: f32, dominance: f32) -> impl Fn(&mut Stage) {
    move |stage| stage.world.set_mood(stage.npc, Vec3::new(pleasure, arousal, dominance)).unwrap()
}

fn fear(intensity: f32) -> impl Fn(&mut Stage) {
    move |stage| stage.world.feel(stage.npc, Emotion::Fear, intensity, Source::NONE).unwrap()
}

#[test]
fn a_mood_is_negative_from_a_hundredth_below_zero_and_otherwise_positive() {
    let (positive, negative) = (["mood = 'positive'"], ["mood = 'negative'"]);
    check(mood(0.0, 0.0, 0.0), &positive, &negative);
    check(mood(-0.009, -1.0, -1.0), &positive, &negative);
    check(mood(-0.01, 1.0, 1.0), &negative, &positive);
}

#[test]
fn an_octant_is_any_of_those_named_and_a_neutral_mood_has_none() {
    check(
        mood(-0.3, 0.3, 0.3),
        &["octant = 'Hostile'", "octant = ['bored', 'hostile']"],
        &["octant = 'anxious'", "octant = ['bored', 'exuberant']"],
    );
    check(mood(0.001, 0.001, 0.001), &["strength = 'neutral'"], &["octant = 'exuberant'"]);
}

#[test]
fn a_strength_is_exactly_one_of_those_named() {
    check(
        mood(0.7, 0.0, 0.0),
        &["strength = 'moderate'", "strength = ['moderate', 'full']"],
        &["strength = 'slight'", "strength = 'full'"],
    );
}

#[test]
fn a_feeling_is_the_label_or_a_stronger_one_of_its_family() {
    check(
        fear(0.5),
        &["feeling = 'apprehension'", "feeling = 'fear'", "feeling = ['joy', 'fear']"],
        &["feeling = 'terror'", "feeling = 'annoyance'", "feeling = 'neutral'"],
    );
    check(|_| (), &["feeling = 'neutral'"], &["feeling = 'apprehension'"]);
}

#[test]
fn the_magnitude_and_each_axis_of_the_mood_have_bounds() {
    check(fear(0.5), &["magnitude = { above = 0.4, below = 0.6 }"], &["magnitude.above = 0.6"]);
    check(
        mood(-0.5, 0.25, 0.75),
        &["pleasure.at_most = -0.5", "arousal = { above = 0.2, below = 0.3 }", "dominance.at_least = 0.75"],
        &["pleasure.below = -0.5", "arousal.above = 0.25", "dominance.below = 0.75"],
    );
}

#[test]
fn an_emotion_meets_a_bound_that_is_written_as_it_was_fed() {
    check(
        fear(0.7),
        &["emotions.fear = { at_least = 0.7, at_most = 0.7 }", "emotions.joy.at_most = 0"],
        &["emotions.fear.above = 0.7", "emotions.fear.below = 0.7", "emotions.joy.above = 0"],
    );
}

#[test]
fn the_attitude_is_toward_the_partner_alone() {
    let dislike =
        |actor| move |stage: &mut Stage| stage.world.set_liking(stage.npc, actor, Some(-0.5)).unwrap();
    check(dislike(PLAYER), &["attitude.below = 0"], &["attitude.above = -0.5"]);
    check(dislike(STRANGER), &["attitude.at_least = 0"], &["attitude.below = 0"]);
}

#[test]
fn a_blackboard_value_is_tested_as_a_flag_a_number_or_within_bounds() {
    check(
        |stage| _ = stage.set("Gold Owed", -0.1),
        &["blackboard.gold_owed = true", "blackboard.gold_owed = -0.1", "blackboard.gold-owed.below = 0"],
        &["blackboard.gold_owed = false", "blackboard.gold_owed = 0.1", "blackboard.gold_owed.above = -0.1"],
    );
    check(|_| (), &["blackboard.unset = false", "blackboard.unset = 0"], &["blackboard.unset = true"]);
}

#[test]
fn every_test_of_a_condition_must_hold() {
    check(
        mood(-0.6, 0.3, 0.3),
        &["octant = 'hostile', strength = 'moderate'"],
        &["octant = 'hostile', strength = 'full'", "blackboard = { a = false, b = true }"],
    );
}

#[test]
fn the_papers_e_selector_branches_on_the_sign_of_the_mood() {
    for (pleasure, events) in [(0.5, "start charge 5"), (0.0, "start charge 5"), (-0.5, "start charge 10")] {
        let mut stage = play(
            "{ e_selector.negative = { task = 'charge', argument = 10 }, e_selector.positive = 'fair' }
             fair = { task = 'charge', argument = 5 }",
        );
        mood(pleasure, 0.0, 0.0)(&mut stage);
        assert_eq!(stage.tick(), events);
    }
}

#[test]
fn an_e_selector_takes_the_first_branch_that_fits_and_keeps_to_it() {
    let mut stage = play(
        "{ e_selector = [
            { when.octant = 'hostile', child.task = 'fight' },
            { when.mood = 'negative', child.task = 'sulk' },
            { child.task = 'smile' },
        ] }",
    );
    mood(-0.5, 0.5, 0.5)(&mut stage);
    assert_eq!(stage.tick(), "start fight");
    mood(-0.5, -0.5, 0.5)(&mut stage);
    assert_eq!([stage.tick(), stage.report(false), stage.again()], ["", "failed", "start sulk"]);
    mood(0.5, 0.5, 0.5)(&mut stage);
    assert_eq!([stage.report(true), stage.again()], ["succeeded", "start smile"]);
}
