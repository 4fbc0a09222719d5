//! Blinks, saccades and eye contact, over ten minutes, against the ranges that are measured in people.

use demeanor::acting::Channel;
use demeanor::acting::face::{Angles, Focus};
use demeanor::affect::Emotion;
use demeanor::world::Source;

use crate::support::*;

const TEN_MINUTES: f32 = 600.0;

/// One who listens or speaks to someone straight ahead.
fn talking(id: u64, is_speaking: bool) -> Actor {
    let mut actor = Actor::new(id);
    (actor.focus, actor.face.is_speaking) = (focus(0.0, 0.0), is_speaking);
    actor
}

/// What `read` gives in each frame of ten minutes, through which an emotion may be kept up.
fn watch<T>(mut actor: Actor, rate: f32, emotion: Option<Emotion>, read: impl Fn(&Actor) -> T) -> Vec<T> {
    actor.frame = 1.0 / rate;
    actor.record(TEN_MINUTES, |actor| {
        emotion
            .into_iter()
            .for_each(|emotion| actor.world.sustain(actor.npc, emotion, 0.9, Source::default()).unwrap());
        read(actor)
    })
}

fn blink_times(actor: Actor, rate: f32, emotion: Option<Emotion>) -> Vec<f32> {
    let frames = watch(actor, rate, emotion, |actor| actor.face.state().blink > 0.3);
    runs(frames, 1.0 / rate).into_iter().map(|(start, _)| start).collect()
}

fn blinks_a_minute(actor: Actor, emotion: Option<Emotion>) -> f32 {
    blink_times(actor, 15.0, emotion).len() as f32 / 10.0
}

#[test]
fn blinks_come_as_often_as_at_rest_and_in_conversation() {
    for id in 1..=5 {
        let resting = blinks_a_minute(Actor::new(id), None);
        let speaking = blinks_a_minute(talking(id, true), None);
        assert_within(resting, 8.0..=21.0);
        assert_within(blinks_a_minute(talking(id, false), None), 10.5..=32.5);
        assert_within(speaking, resting + 5.0..=32.5);
        assert_within(blinks_a_minute(Actor::new(id), Some(Emotion::Fear)), resting + 5.0..=32.5);
        assert_within(blinks_a_minute(talking(id, true), Some(Emotion::Fear)), 10.5..=32.5);
    }
}

#[test]
fn a_blink_closes_fully_and_opens_more_slowly() {
    let mut actor = Actor::new(1);
    actor.frame = 0.002;
    let lids = actor.record(20.0, |actor| actor.weight("eyeBlinkLeft"));
    let [moving, shut] = [0.0, 0.9999].map(|least| runs(lids.iter().map(|&lid| lid > least), actor.frame));
    assert!(moving.len() >= 2);
    for ((start, whole), (closed, held)) in moving.into_iter().zip(shut) {
        assert_within(closed - start, 0.05..=0.1);
        assert_within(start + whole - closed - held, 0.15..=0.3);
    }
}

#[test]
fn blinks_and_glances_keep_their_times_at_any_frame_rate() {
    let glance_times = |rate: f32| {
        let away = watch(talking(3, false), rate, None, |actor| !actor.reading().has_eye_contact);
        runs(away, 1.0 / rate).into_iter().map(|(start, _)| start).collect::<Vec<_>>()
    };
    let (blinks, glances) = (blink_times(Actor::new(3), 144.0, None), glance_times(144.0));
    for rate in [15.0, 30.0] {
        assert_eq!(share_in_step(&blinks, &blink_times(Actor::new(3), rate, None)), 1.0);
        assert_eq!(share_in_step(&glances, &glance_times(rate)), 1.0);
    }
}

#[test]
fn no_two_characters_blink_in_step() {
    let times: Vec<_> = (1..=8).map(|id| blink_times(Actor::new(id), 15.0, None)).collect();
    for (index, one) in times.iter().enumerate() {
        // Chance alone gives about 0.05.
        times[..index].iter().for_each(|other| assert_within(share_in_step(one, other), 0.0..=0.15));
    }
}

/// Each saccade's start, duration and displacement.
fn saccades(actor: Actor, rate: f32) -> Vec<(f32, f32, Angles)> {
    let eyes = watch(actor, rate, None, |actor| actor.face.state().eyes[0]);
    let moves = runs(eyes.windows(2).map(|pair| pair[0] != pair[1]), 1.0 / rate);
    let at = |seconds: f32| eyes[(seconds * rate).round() as usize];
    let describe = |(start, length)| {
        let (from, to) = (at(start), at(start + length));
        (start, length, Angles { left: to.left - from.left, up: to.up - from.up })
    };
    moves.into_iter().map(describe).collect()
}

#[test]
fn saccades_have_the_durations_sizes_and_directions_of_a_persons() {
    let all = saccades(Actor::new(2), 250.0);
    for pair in all.windows(2) {
        let (start, length, step) = pair[0];
        assert_within(length - (0.025 + 0.0024 * step.size()), -0.002..=0.01);
        assert!(pair[1].0 - start - length >= 0.14);
    }
    let (small, large): (Vec<Angles>, Vec<Angles>) =
        all.iter().map(|one| one.2).partition(|step| step.size() < 1.5);
    assert_within(small.len() as f32 / TEN_MINUTES, 1.0..=2.0);
    assert_within(mean(small.iter().map(|step| step.size())), 0.3..=0.7);
    assert_within(mean(large.iter().map(|step| step.size())), 4.0..=9.0);
    let is_along_an_axis = |step: &Angles| step.left.abs().max(step.up.abs()) > 0.92 * step.size();
    assert_within(mean(large.iter().map(|step| is_along_an_axis(step).into())), 0.6..=0.8);
    assert!(saccades(Actor::new(2), 30.0).len().abs_diff(all.len()) <= 1);
}

fn contact(actor: Actor, emotion: Option<Emotion>) -> f32 {
    mean(watch(actor, 10.0, emotion, |actor| actor.reading().has_eye_contact.into()).into_iter())
}

#[test]
fn a_listener_looks_away_briefly_and_mostly_sideways() {
    let frames = watch(talking(4, false), 30.0, None, Actor::reading);
    let aversions = runs(frames.iter().map(|frame| !frame.has_eye_contact), 1.0 / 30.0);
    assert_within(TEN_MINUTES / aversions.len() as f32, 4.0..=6.0);
    assert_within(mean(aversions.iter().map(|aversion| aversion.1)), 0.8..=1.2);
    let is_sideways = |&(start, _): &(f32, f32)| {
        let frame = frames[(start * 30.0) as usize + 10];
        f32::from(frame.eye_yaw_degrees.abs() > frame.eye_pitch_degrees.abs())
    };
    assert_within(mean(aversions.iter().map(is_sideways)), 0.6..=0.8);
}

#[test]
fn eye_contact_follows_speech_feeling_and_personality() {
    assert_within(contact(talking(1, false), None), 0.7..=0.8);
    assert_within(contact(talking(1, true), None), 0.36..=0.5);
    assert_within(contact(talking(1, false), Some(Emotion::Anger)), 0.9..=1.0);
    assert_within(contact(talking(1, false), Some(Emotion::Shame)), 0.1..=0.3);
    let with_extraversion = |value: f32| {
        let config = format!("archetypes.default.personality.extraversion = {value}");
        let mut actor = Actor::with(1, &config, &def(Vec::new()), NO_BONES);
        actor.focus = focus(0.0, 0.0);
        contact(actor, None)
    };
    assert!(with_extraversion(1.0) > with_extraversion(-1.0) + 0.15);
}

#[test]
fn the_eyes_jump_to_a_new_target_blink_and_stay_on_it_as_the_head_turns() {
    let mut actor = Actor::new(1);
    while actor.peak("eyeBlinkLeft", 2.0) > 0.0 {}
    actor.focus = focus(40.0, 0.0);
    assert!(actor.peak("eyeBlinkLeft", 0.15) > 0.99);
    for left in (0..=34).rev() {
        actor.focus = focus(left as f32, 5.0);
        let reading = actor.run(1.0 / 60.0).reading();
        assert_within(reading.eye_yaw_degrees + left as f32, -0.6..=0.6);
        assert_within(reading.eye_pitch_degrees, 4.4..=5.6);
    }
}

#[test]
fn the_eyes_converge_on_a_near_target() {
    let mut actor = Actor::new(1);
    actor.channels.set(Channel::Blinks, 0.0, 0.0);
    actor.focus = Some(Focus { convergence_degrees: 7.0, ..Focus::default() });
    actor.run(0.3);
    ["eyeLookInLeft", "eyeLookInRight"]
        .into_iter()
        .for_each(|name| assert_within(actor.weight(name), 0.18..=0.22));
    assert_eq!((actor.weight("eyeLookOutLeft"), actor.weight("eyeLookOutRight")), (0.0, 0.0));
}

#[test]
fn a_fright_brings_a_blink_at_once_and_frequent_events_do_not_stop_blinking() {
    let mut actor = Actor::new(1);
    assert!(actor.feel(Emotion::Fear, 0.9).peak("eyeBlinkLeft", 0.1) > 0.99);
    assert_eq!(actor.run(0.3).peak("eyeBlinkLeft", 0.9), 0.0);

    let mut pestered =
        Actor::with(1, "archetypes.default.emotions.half_life_seconds = 0.5", &def(arkit()), NO_BONES);
    let blinks = (0..60).filter(|_| pestered.feel(Emotion::Liking, 0.3).peak("eyeBlinkLeft", 1.0) > 0.99);
    assert!(blinks.count() >= 8);
}
