//! The Big Five: the default mood, the scaling of emotions, and random traits.

use demeanor::affect::{Emotion, Personality};
use demeanor::names::Named;
use demeanor::world::{Space, World};

use crate::support::*;

fn traits(mut personality: Personality) -> [f32; 5] {
    personality.traits_mut().map(|(_, value)| *value)
}

fn drawn(keys: &str, seed: u64) -> Vec<[f32; 5]> {
    let mut world = World::new(&tuned(GAME, keys), seed, Space::default()).unwrap();
    let npcs: Vec<_> = (0..400).map(|_| world.create_npc(0, None).unwrap()).collect();
    npcs.into_iter().map(|npc| traits(world.personality(npc).unwrap())).collect()
}

fn felt(traits: [f32; 5], emotion: Emotion) -> f32 {
    Scene::new(GAME).set_traits(traits).feel(emotion, 0.4).emotion(emotion)
}

#[test]
fn the_default_archetype_has_all_zero_traits_and_mood() {
    for scene in [GAME, PAPER].map(Scene::new) {
        assert_eq!(traits(scene.world.personality(scene.npc).unwrap()), [0.0; 5]);
        assert_eq!(scene.mood(), STILL);
    }
}

#[test]
fn each_trait_adds_its_coefficients_to_the_default_mood() {
    for (name, mood) in [
        ("openness", xyz(0.0, 0.15, 0.25)),
        ("conscientiousness", xyz(0.0, 0.0, 0.17)),
        ("extraversion", xyz(0.21, 0.0, 0.60)),
        ("agreeableness", xyz(0.59, 0.30, -0.32)),
        ("neuroticism", xyz(-0.19, 0.57, 0.0)),
    ] {
        for value in [1.0, -0.5] {
            assert_point(
                Scene::new(&tuned(GAME, &format!("personality.{name} = {value}"))).mood(),
                mood * value,
            );
        }
    }
}

#[test]
fn the_default_mood_is_clamped() {
    assert_point(Scene::new(GAME).set_traits([1.0, 1.0, 1.0, -1.0, 0.0]).mood(), xyz(-0.38, -0.15, 1.0));
    assert_point(Scene::new(GAME).set_traits([-1.0, 0.0, 0.0, -1.0, -1.0]).mood(), xyz(-0.4, -1.0, 0.07));
}

#[test]
fn a_personality_that_is_set_reads_back() {
    let mut scene = Scene::new(GAME);
    scene.set_traits([0.1, -0.2, 0.3, -0.4, 0.5]);
    assert_eq!(traits(scene.world.personality(scene.npc).unwrap()), [0.1, -0.2, 0.3, -0.4, 0.5]);
}

#[test]
fn all_zero_traits_change_no_intensity() {
    for &emotion in Emotion::ALL {
        assert_eq!(felt([0.0; 5], emotion), 0.4);
    }
}

#[test]
fn neuroticism_strengthens_only_unpleasant_emotions_and_extraversion_only_pleasant_ones() {
    for &emotion in Emotion::ALL {
        let effect = |traits| felt(traits, emotion).total_cmp(&0.4) as i32;
        let (unpleasant, pleasant) = (i32::from(emotion.point().x < 0.0), i32::from(emotion.point().x > 0.0));
        assert_eq!(effect([0.0, 0.0, 0.0, 0.0, 0.8]), unpleasant, "{emotion:?}");
        assert_eq!(effect([0.0, 0.0, 0.0, 0.0, -0.8]), -unpleasant, "{emotion:?}");
        assert_eq!(effect([0.0, 0.0, 0.8, 0.0, 0.0]), pleasant, "{emotion:?}");
        assert_eq!(effect([0.0, 0.0, -0.8, 0.0, 0.0]), -pleasant, "{emotion:?}");
        assert_eq!(effect([1.0, 1.0, 0.0, 1.0, 0.0]), 0, "{emotion:?}");
    }
}

#[test]
fn an_intensity_is_limited_to_one_only_after_all_scaling() {
    let anger = |neuroticism, scale| {
        let mut scene = Scene::new(GAME);
        scene.set_traits([0.0, 0.0, 0.0, 0.0, neuroticism]).undergo_from("attack", scale, bearing(0.0));
        scene.emotion(Emotion::Anger)
    };
    assert_eq!(anger(1.0, 4.0), 1.0);
    assert_near(anger(-1.0, 2.0), 2.0 * anger(-1.0, 1.0), 1e-6);
}

#[test]
fn a_seed_gives_the_same_random_personalities_and_another_seed_gives_others() {
    let keys = "personality.randomness = 1";
    assert_eq!(drawn(keys, 5), drawn(keys, 5));
    assert!(drawn(keys, 5).iter().zip(drawn(keys, 6)).all(|(one, other)| *one != other));
}

#[test]
fn random_traits_fill_their_range_independently() {
    let people = drawn("personality.randomness = 1", 1);
    let mean = |of: &dyn Fn(&[f32; 5]) -> f32| people.iter().map(of).sum::<f32>() / people.len() as f32;
    for index in 0..5 {
        assert!(people.iter().all(|traits| traits[index].abs() <= 1.0));
        assert_near(mean(&|traits| traits[index]), 0.0, 0.1);
        assert_near(mean(&|traits| traits[index] * traits[index]), 1.0 / 3.0, 0.06);
        assert_near(mean(&|traits| traits[index] * traits[(index + 1) % 5]), 0.0, 0.06);
    }
}

#[test]
fn random_traits_stay_near_the_archetype_s_and_within_range() {
    for [openness, .., neuroticism] in drawn("personality = { neuroticism = 0.9, randomness = 0.25 }", 1) {
        assert!(openness.abs() <= 0.25 && (0.65..=1.0).contains(&neuroticism));
    }
}
