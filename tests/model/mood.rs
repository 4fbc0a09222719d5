//! The PAD mood: pull, push, names, and the mood tables of Belle et al.

use demeanor::affect::{Emotion, Emotions, MoodName, Octant, Strength, is_negative, moved};
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::support::*;

const JOY: Vec3 = xyz(0.4, 0.2, 0.1);
const FEAR: Vec3 = xyz(-0.64, 0.6, -0.43);

fn name_of(mood: Vec3) -> MoodName {
    let mut scene = Scene::new(GAME);
    scene.set_mood(mood);
    scene.world.mood(scene.npc).unwrap().name
}

fn after(preset: &str, mood: Vec3, emotion: Emotion, intensity: f32) -> Vec3 {
    Scene::new(preset).set_mood(mood).feel(emotion, intensity).mood()
}

#[track_caller]
fn assert_row(mood: Vec3, expected: Vec3, strength: Strength, octant: Octant) {
    assert_point(mood, expected);
    assert_eq!(name_of(mood), MoodName { octant, strength });
    assert_eq!(is_negative(mood), octant == Octant::Anxious);
}

#[test]
fn the_octants_carry_the_names_of_table_1() {
    for (signs, name) in [
        (xyz(1.0, 1.0, 1.0), "exuberant"),
        (xyz(1.0, 1.0, -1.0), "dependent"),
        (xyz(1.0, -1.0, 1.0), "relaxed"),
        (xyz(1.0, -1.0, -1.0), "docile"),
        (xyz(-1.0, -1.0, -1.0), "bored"),
        (xyz(-1.0, -1.0, 1.0), "disdainful"),
        (xyz(-1.0, 1.0, -1.0), "anxious"),
        (xyz(-1.0, 1.0, 1.0), "hostile"),
        (xyz(0.0, -0.0, 0.0), "exuberant"),
        (xyz(-1.0, 0.0, 0.0), "hostile"),
    ] {
        assert_eq!(name_of(signs * 0.3).octant.name(), name);
    }
}

#[test]
fn a_mood_s_strength_follows_its_length() {
    for (length, strength) in [
        (0.0, Strength::Neutral),
        (0.0099, Strength::Neutral),
        (0.0101, Strength::Slight),
        (0.499, Strength::Slight),
        (0.501, Strength::Moderate),
        (0.999, Strength::Moderate),
        (1.001, Strength::Full),
    ] {
        assert_eq!(name_of(xyz(2.0, -1.0, 2.0) * (length / 3.0)).strength, strength, "{length}");
    }
}

#[test]
fn a_mood_is_negative_from_a_pleasure_of_minus_a_hundredth() {
    assert!(is_negative(xyz(-0.01, 1.0, 1.0)));
    assert!(!is_negative(xyz(-0.009, -1.0, -1.0)));
}

#[test]
fn a_center_in_another_octant_pulls_the_mood() {
    let mood = xyz(0.5, -0.5, 0.5);
    assert_point(after(PAPER, mood, Emotion::Fear, 0.5), mood + (FEAR - mood) * 0.5);
    assert_point(after(CLASSIC, mood, Emotion::Fear, 0.5), mood + (FEAR - mood) * 0.15);
}

#[test]
fn a_center_further_out_in_the_same_octant_pulls_the_mood() {
    let mood = xyz(0.1, 0.1, 0.2);
    assert_point(after(PAPER, mood, Emotion::Joy, 0.5), mood + (JOY - mood) * 0.5);
}

#[test]
fn a_center_further_in_pushes_the_mood_and_zero_counts_as_positive() {
    for mood in [xyz(0.5, 0.4, 0.3), xyz(0.6, 0.0, 0.0)] {
        assert_point(after(PAPER, mood, Emotion::Joy, 0.5), mood + JOY * 0.5);
        assert_point(after(CLASSIC, mood, Emotion::Joy, 0.5), mood + JOY * 0.15);
    }
}

#[test]
fn a_pull_never_overshoots_the_center() {
    assert_point(after(&tuned(GAME, "mood.gain = 3"), STILL, Emotion::Fear, 1.0), FEAR);
}

#[test]
fn a_push_is_clamped() {
    assert_point(after(PAPER, xyz(-0.9, 0.9, -0.1), Emotion::Fear, 1.0), xyz(-1.0, 1.0, -0.53));
}

#[test]
fn an_unpleasant_emotion_never_raises_pleasure_and_a_pleasant_one_never_lowers_it() {
    for preset in [GAME, PAPER] {
        for (&emotion, &earlier) in Emotion::ALL.iter().zip(Emotion::ALL.iter().rev()) {
            for pleasure in [-0.95, -0.1, 0.1, 0.95] {
                let mut scene = Scene::new(preset);
                scene.feel(earlier, 1.0).set_mood(xyz(pleasure, -0.3, 0.2)).feel(emotion, 0.3);
                assert!((scene.mood().x - pleasure) * emotion.point().x >= 0.0, "{emotion:?} at {pleasure}");
            }
        }
    }
}

#[test]
fn the_guard_on_pleasure_leaves_arousal_and_dominance_free() {
    assert_point(after(PAPER, xyz(-0.9, -0.2, 0.43), Emotion::Fear, 0.5), xyz(-0.9, 0.2, 0.0));
}

#[test]
fn an_event_moves_the_mood_once_by_its_strongest_intensity_toward_its_weighted_mean() {
    let center = (xyz(-0.4, -0.2, -0.5) * 0.65 + xyz(-0.51, 0.59, 0.25) * 0.6) * (1.0 / 1.25);
    assert_point(Scene::new(GAME).undergo("steal_item").mood(), center * (0.3 * 0.65));
}

#[test]
fn in_the_paper_preset_the_center_is_that_of_all_active_emotions() {
    let mood =
        Scene::new(PAPER).feel(Emotion::Joy, 0.75).set_mood(STILL).feel(Emotion::Surprise, 0.25).mood();
    assert_point(mood, (JOY * 0.75 + xyz(0.0, 0.6, -0.1) * 0.25) * 0.25);
}

#[test]
fn robbing_a_happy_npc_does_not_leave_her_pleased() {
    let robbed = |config: &str| Scene::new(config).feel(Emotion::Joy, 0.8).undergo("steal_money").mood();
    assert!(is_negative(robbed(GAME)));
    assert!(robbed(&tuned(GAME, "mood.center = 'all'")).x > 0.0);
}

#[test]
fn the_mood_returns_to_the_default_with_a_half_life_of_five_minutes() {
    let mut scene = Scene::new(&tuned(GAME, "personality.agreeableness = 1"));
    let (default, upset) = (xyz(0.59, 0.30, -0.32), xyz(-0.8, 0.9, 0.5));
    assert_point(scene.set_mood(upset).mood(), upset);
    assert_point(scene.step(300.0).mood(), default + (upset - default) * 0.5);
    assert_point(scene.skip(300.0).mood(), default + (upset - default) * 0.25);
    assert_eq!(scene.skip(86_400.0).mood(), default);
}

#[test]
fn joy_and_satisfaction_deepen_an_exuberant_mood_as_in_table_3() {
    let mut scene = Scene::new(PAPER);
    scene.set_mood(xyz(0.495, 0.115, 0.268)).feel(Emotion::Joy, 0.15);
    assert_row(scene.mood(), xyz(0.555, 0.145, 0.283), Strength::Moderate, Octant::Exuberant);
    scene.feel(Emotion::Satisfaction, 0.15);
    assert_row(scene.mood(), xyz(0.6075, 0.145, 0.3205), Strength::Moderate, Octant::Exuberant);
}

#[test]
fn reproach_turns_a_dependent_mood_anxious_as_in_table_5() {
    let (mut sum, mut weight) = (xyz(0.002983, 0.039162, -0.18351) * 2.0, 2.0);
    let mut mood = xyz(0.197881, 0.14233, -0.38621);
    let mut feel = |emotion: Emotion, intensity| {
        (sum, weight) = (sum + emotion.point() * intensity, weight + intensity);
        mood = moved(mood, sum * (1.0 / weight), &Emotions::only(emotion, intensity), 1.0);
        mood
    };
    let (proud, reproachful) = (feel(Emotion::Pride, 0.35), feel(Emotion::Reproach, 0.9));
    assert_row(proud, xyz(0.219621, 0.169634, -0.425234), Strength::Moderate, Octant::Dependent);
    assert_row(reproachful, xyz(-0.012386, 0.042807, -0.015391), Strength::Slight, Octant::Anxious);
}

#[test]
fn resentment_and_reproach_weaken_an_exuberant_mood_as_in_table_7() {
    let mut scene = Scene::new(PAPER);
    scene.set_mood(xyz(0.625314, 0.190067, 0.285713)).feel(Emotion::Resentment, 0.15);
    assert_row(scene.mood(), xyz(0.501517, 0.116557, 0.212856), Strength::Moderate, Octant::Exuberant);
    scene.feel(Emotion::Reproach, 0.15);
    assert_row(scene.mood(), xyz(0.388789, 0.069073, 0.195928), Strength::Slight, Octant::Exuberant);
}
