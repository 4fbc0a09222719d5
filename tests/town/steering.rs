//! Fleeing, keeping away and approaching.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::senses::Intent;
use demeanor::world::{Body, Handedness, Source, Space, SteeringReading, Town, UpAxis, World};

use crate::place::{FRAME, Place, at};
use crate::*;

fn steering(p: &Place) -> SteeringReading {
    Town(&p.0).steering(p.npc(ANN)).unwrap()
}

/// The intent at first, and how far from Rook the NPC ends if it follows its steering for ten seconds.
fn follow(emotion: Emotion, intensity: f32, mut meters: f32) -> (Intent, f32) {
    let mut p = Place::new("");
    p.add(ANN, "default", [meters, 0.0]).put(ROOK, [0.0, 0.0]);
    p.0.sustain(p.npc(ANN), emotion, intensity, Source::actor(ROOK)).unwrap();
    let intent = steering(&p).intent;
    for _ in 0..300 {
        p.0.sustain(p.npc(ANN), emotion, intensity, Source::actor(ROOK)).unwrap();
        let SteeringReading { direction, urgency, .. } = steering(&p);
        meters += direction.x * urgency * 5.0 * FRAME;
        p.stand(ANN, [meters, 0.0], [1.0, 0.0]).play(FRAME);
    }
    (intent, meters)
}

#[test]
fn each_feeling_settles_at_its_own_distance() {
    for (emotion, intensity, intent, ends) in [
        (Emotion::Fear, 0.9, Intent::Flee, 23.0..25.0),
        (Emotion::Fear, 0.25, Intent::KeepAway, 3.8..4.0),
        (Emotion::Disliking, 0.8, Intent::KeepAway, 3.8..4.0),
        (Emotion::Anger, 0.9, Intent::Approach, 1.5..1.6),
        (Emotion::Gratitude, 0.6, Intent::Approach, 1.5..1.6),
        (Emotion::Distress, 0.9, Intent::Stay, 3.0..3.01),
    ] {
        let (first, meters) = follow(emotion, intensity, 3.0);
        assert!(first == intent && ends.contains(&meters), "{emotion:?}: {first:?} to {meters}");
    }
}

#[test]
fn it_backs_away_from_its_own_spot_and_stays_if_the_source_is_nowhere() {
    let mut p = Place::new("");
    p.add(ANN, "default", [0.0, -2.0]).put(ROOK, [0.0, -2.0]);
    p.0.feel(p.npc(ANN), Emotion::Fear, 0.9, Source::actor(ROOK)).unwrap();
    assert_eq!((steering(&p).direction, steering(&p).about), (Vec3::new(0.0, 0.0, -1.0), ROOK));
    p.0.set_actor(Source::actor(ROOK)).unwrap();
    assert_eq!(steering(&p), SteeringReading::default());
}

#[test]
fn a_perceived_danger_steers_too_and_the_preset_game_does_not() {
    let mut p = Place::new("");
    p.add(ANN, "default", [3.0, 0.0]);
    p.0.perceive(p.npc(ANN), -1.0, 0.9, Source::at(at([0.0, 0.0]))).unwrap();
    assert_eq!(steering(&p).intent, Intent::Flee);
    p.0.reload("").unwrap();
    assert_eq!(steering(&p), SteeringReading::default());
}

#[test]
fn the_direction_is_level_and_in_the_games_axes() {
    let space = Space::new(UpAxis::Z, Handedness::Right, 100.0).unwrap();
    let mut p = Place(World::new("preset = 'town'", 0, space).unwrap());
    let npc = p.0.create_npc(ANN, None).unwrap();
    p.0.set_body(npc, &Body { position: Vec3::new(0.0, 300.0, 160.0), ..Body::default() }).unwrap();
    p.0.feel(npc, Emotion::Fear, 0.9, Source::at(Vec3::ZERO)).unwrap();
    assert_eq!(steering(&p).direction, Vec3::Y);
}

#[test]
fn those_who_see_a_killing_flee_then_and_days_later_and_a_fearless_guard_closes_in() {
    let mut p = Place::new(
        "archetypes.timid.personality = { neuroticism = 0.8, agreeableness = 0.8, extraversion = -0.5 }
        archetypes.bold = { emotions.sensitivity.fear = 0.2, values.kill.anger = 0.9 }",
    );
    p.add(ANN, "default", [4.0, 0.0]).add(BOB, "timid", [-4.0, 0.0]).add(CAT, "bold", [0.0, 4.0]);
    p.put(ROOK, [0.0, 0.0]).deed(ROOK, "kill", CUSTOMER);
    for seconds in [0.0, 0.0, 2.0 * DAY] {
        p.skip(seconds).play(3.0);
        let intents = [ANN, BOB, CAT].map(|who| Town(&p.0).steering(p.npc(who)).unwrap().intent);
        assert_eq!(intents, [Intent::Flee, Intent::Flee, Intent::Approach]);
    }
}

#[test]
fn the_indignant_keep_away_and_a_faint_feeling_moves_nobody() {
    assert_eq!(follow(Emotion::Reproach, 0.9, 3.0).0, Intent::KeepAway);
    assert_eq!(follow(Emotion::HappyFor, 0.15, 3.0), (Intent::Stay, 3.0));
}
