//! The weights of shapes: their bounds, their speed, and how they yield to the game.

use demeanor::acting::face::ShapesDef;
use demeanor::acting::{Channel, variation};
use demeanor::affect::Emotion;
use demeanor::names::Named;

use crate::support::*;

/// Ten minutes of emotions, speech and exertion, at 60 frames a second.
fn eventful(id: u64, def: &ShapesDef, mut check: impl FnMut(&Actor, &[f32])) {
    let config = "archetypes.default.emotions.half_life_seconds = 3";
    let (mut actor, mut draws) = (Actor::with(id, config, def, NO_BONES), 0..);
    let mut draw = || variation(id, draws.next().unwrap());
    let mut before = actor.weights.clone();
    for _ in 0..36_000 {
        match draw() {
            chance if chance < 0.01 => _ = actor.feel(Emotion::ALL[(draw() * 25.0) as usize], draw()),
            chance if chance < 0.014 => actor.face.is_speaking = !actor.face.is_speaking,
            chance if chance < 0.016 => actor.face.exertion = draw().round(),
            chance if chance < 0.018 => {
                actor.focus = focus(draw() * 120.0 - 60.0, 0.0).filter(|_| actor.focus.is_none())
            }
            _ => {}
        }
        actor.step();
        check(&actor, &before);
        before.clone_from(&actor.weights);
    }
}

#[test]
fn weights_stay_in_bounds_and_only_a_blink_or_a_saccade_moves_one_quickly() {
    for (id, names) in
        [(1, arkit()), (2, arkit()), (3, vroid()), (4, names("happy angry sad relaxed blink aa ih oh"))]
    {
        let (mut last_blink, mut last_eyes, mut most) = (0.0, Default::default(), 0.0_f32);
        eventful(id, &def(names.clone()), |actor, before| {
            let state = actor.face.state();
            let blinks = state.blink != std::mem::replace(&mut last_blink, state.blink);
            let looks = state.eyes != std::mem::replace(&mut last_eyes, state.eyes);
            for ((name, weight), before) in names.iter().zip(&actor.weights).zip(before) {
                let is_of_eyes = name.starts_with("eye") || name.contains("EYE") || name == "blink";
                let may_jump = (blinks && is_of_eyes) || (looks && name.contains("Look"));
                assert!((0.0..=1.0).contains(weight), "{name} is {weight}");
                assert!(may_jump || (weight - before).abs() <= 0.2, "{name} went from {before} to {weight}");
                most = most.max(*weight);
            }
        });
        assert_eq!(most, 1.0);
    }
}

#[test]
fn only_the_shapes_that_are_said_to_move_do() {
    let def = def([arkit(), vroid(), names("HideHat")].concat());
    let moved = Actor::wearing(&def).shapes.moved();
    let mut seen = vec![false; def.names.len()];
    eventful(5, &def, |actor, _| {
        seen.iter_mut().zip(&actor.weights).for_each(|(seen, &weight)| *seen |= weight > 0.0)
    });
    assert_eq!((0..seen.len()).filter(|&shape| seen[shape]).collect::<Vec<_>>(), moved);
}

#[test]
fn with_every_channel_at_0_the_weights_are_the_clips_bit_for_bit() {
    for names in [arkit(), vroid()] {
        let mut actor = Actor::with(1, "", &def(names), BONES);
        Channel::ALL.iter().for_each(|&channel| actor.channels.set(channel, 0.0, 0.0));
        actor
            .clip
            .iter_mut()
            .zip([-0.0, 0.3, 1.5, -0.2, 1e-40].into_iter().cycle())
            .for_each(|(own, weight)| *own = weight);
        (actor.focus, actor.face.exertion) = (focus(20.0, -20.0), 1.0);
        let bits = |weights: &[f32]| weights.iter().map(|weight| weight.to_bits()).collect::<Vec<_>>();
        actor
            .feel(Emotion::Fear, 0.9)
            .record(10.0, |actor| assert_eq!(bits(&actor.weights), bits(&actor.clip)));
    }
}

#[test]
fn a_shape_that_the_clip_plays_is_added_to() {
    let [mut bare, mut playing] = [(); 2].map(|()| Actor::new(1));
    [("browDownLeft", 0.25), ("browDownRight", 0.9), ("jawOpen", 1.4)]
        .into_iter()
        .for_each(|(name, weight)| playing.play(name, weight));
    [&mut bare, &mut playing].into_iter().for_each(|actor| _ = actor.feel(Emotion::Anger, 0.3).run(1.0));
    assert_eq!(playing.weight("browDownLeft"), 0.25 + bare.weight("browDownLeft"));
    assert_eq!((playing.weight("browDownRight"), playing.weight("jawOpen")), (1.0, 1.4));
}

#[test]
fn the_mouth_gives_way_to_speech_and_the_brows_go_on() {
    let mut actor = Actor::new(1);
    actor.play("jawOpen", 0.3);
    (actor.face.is_speaking, actor.face.exertion) = (true, 1.0);
    actor.run(1.0).feel(Emotion::Anger, 0.9).run(1.0);
    assert!(actor.weight("browDownLeft") > 0.8);
    assert_eq!(actor.weight("jawOpen"), 0.3);
    for name in ["mouthLowerDownLeft", "mouthUpperUpLeft", "mouthPressLeft"] {
        assert_eq!(actor.weight(name), 0.0);
    }
    actor.face.is_speaking = false;
    assert!(actor.run(0.5).weight("mouthLowerDownLeft") > 0.4);
}

#[test]
fn a_speaker_keeps_a_little_of_a_smile_unless_the_mouth_is_stilled() {
    let mut actor = Actor::new(1);
    actor.face.is_speaking = true;
    assert_within(actor.feel(Emotion::Joy, 0.9).run(1.0).weight("mouthSmileLeft"), 0.25..=0.35);
    actor.channels.set(Channel::Mouth, 0.0, 0.2);
    assert_eq!(actor.run(0.3).weight("mouthSmileLeft"), 0.0);
    assert!(actor.weight("cheekSquintLeft") > 0.4);
}

#[test]
fn a_blink_does_not_stack_on_lids_that_the_clip_has_closed() {
    for (names, closed, blink) in [
        ([arkit(), names("eyesClosed")].concat(), "eyesClosed", "eyeBlinkLeft"),
        (vroid(), "EYE_Joy", "EYE_Close_L"),
        (vroid(), "ALL_Joy", "EYE_Close_R"),
    ] {
        let mut actor = Actor::wearing(&def(names));
        for (weight, room) in [(0.0, 1.0), (0.75, 0.25), (1.0, 0.0)] {
            actor.play(closed, weight);
            assert_eq!(actor.peak(blink, 15.0), room);
        }
    }
}

#[test]
fn wide_or_narrowed_eyes_give_way_to_a_blink() {
    let mut actor = Actor::new(1);
    let frames = actor.feel(Emotion::Anger, 0.9).record(15.0, |actor| {
        (actor.weight("eyeBlinkLeft"), actor.weight("eyeWideLeft") + actor.weight("eyeSquintLeft"))
    });
    let shut: Vec<f32> = frames.into_iter().filter(|frame| frame.0 == 1.0).map(|frame| frame.1).collect();
    assert!(!shut.is_empty() && shut.iter().all(|&others| others == 0.0));
}
