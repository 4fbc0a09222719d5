//! Breathing, over ten minutes, against the ranges that are measured in people.

use demeanor::acting::{BreathKind, BreathState};
use demeanor::affect::Emotion;
use demeanor::world::Source;

use crate::support::*;

fn breathe(id: u64, rate: f32, exertion: f32, emotion: Option<Emotion>) -> Vec<BreathState> {
    let mut actor = Actor::new(id);
    (actor.frame, actor.face.exertion) = (1.0 / rate, exertion);
    actor.record(600.0, |actor| {
        emotion
            .into_iter()
            .for_each(|emotion| actor.world.sustain(actor.npc, emotion, 0.9, Source::default()).unwrap());
        actor.face.breath()
    })
}

/// When each breath turns from in to out.
fn times(frames: &[BreathState]) -> Vec<f32> {
    let inhaling = runs(frames.iter().map(|state| state.phase < 0.5), 600.0 / frames.len() as f32);
    inhaling.into_iter().map(|(start, length)| start + length).collect()
}

fn rate_and_depth(frames: &[BreathState]) -> (f32, f32) {
    (times(frames).len() as f32 / 10.0, mean(frames.iter().map(|state| state.depth)))
}

#[test]
fn each_character_rests_at_a_usual_rate_of_its_own() {
    let all: Vec<_> = (1..=8).map(|id| breathe(id, 15.0, 0.0, None)).collect();
    for (index, frames) in all.iter().enumerate() {
        assert_within(rate_and_depth(frames).0, 12.0..=20.0);
        assert_within(mean(frames.iter().map(|state| (state.phase < 0.5).into())), 0.35..=0.38);
        all[..index]
            .iter()
            .for_each(|other| assert_within(share_in_step(&times(frames), &times(other)), 0.0..=0.2));
    }
}

#[test]
fn fear_is_fast_and_shallow_anger_fast_and_deep_and_exertion_most_of_all() {
    let [calm, afraid, angry, running] =
        [(0.0, None), (0.0, Some(Emotion::Fear)), (0.0, Some(Emotion::Anger)), (1.0, None)]
            .map(|(exertion, emotion)| rate_and_depth(&breathe(1, 15.0, exertion, emotion)));
    assert_within(afraid.0 - calm.0, 4.0..=9.5);
    assert_within(angry.0 - calm.0, 4.0..=9.5);
    assert_within(running.0, 27.0..=45.0);
    assert!(afraid.1 < calm.1 && calm.1 * 1.5 < angry.1 && angry.1 < running.1);
}

#[test]
fn breaths_keep_their_times_at_any_frame_rate() {
    let [slow, fast] = [15.0, 144.0].map(|rate| times(&breathe(2, rate, 0.5, None)));
    assert_eq!(share_in_step(&slow, &fast), 1.0);
}

#[test]
fn a_fright_brings_a_gasp_and_relief_a_sigh_with_no_jump_of_the_chest() {
    for (emotion, kind, full_after) in
        [(Emotion::Fear, BreathKind::Gasp, 0.25), (Emotion::Relief, BreathKind::Sigh, 1.1)]
    {
        let mut actor = Actor::new(1);
        let before = actor.run(2.0).face.breath();
        let frames =
            [vec![before], actor.feel(emotion, 0.9).record(6.0, |actor| actor.face.breath())].concat();
        let top = frames[(full_after * 60.0) as usize];
        assert!(top.kind == kind && top.fill > 0.85, "{top:?}");
        assert!(frames.windows(2).all(|pair| (pair[0].fill - pair[1].fill).abs() < 0.11));
        assert_eq!(actor.face.breath().kind, BreathKind::Normal);
    }
}

#[test]
fn hard_work_opens_the_mouth() {
    let mut actor = Actor::new(1);
    actor.face.exertion = 1.0;
    assert_within(actor.run(1.0).reading().plain.mouth_open, 0.15..=0.45);
}
