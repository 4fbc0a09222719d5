//! Which of an NPC's numbers are drawn, and on what scales.

use demeanor::affect::Emotion;
use demeanor::names::Named;

use super::chart::{Panel, Series, bound, foremost, rising, signed};
use super::recording::Moment;
use crate::stage::{Cast, Sample};

/// The feeling's panel is the first.
pub fn of(samples: &[(Moment, Sample)], cast: &Cast) -> Vec<Panel> {
    let series = |name: &str, read: &dyn Fn(&Sample) -> f32| Series {
        name: name.to_owned(),
        family: None,
        values: samples.iter().map(|(_, sample)| read(sample).into()).collect(),
    };
    let emotions = Emotion::ALL.iter().map(|&emotion| Series {
        family: Some(emotion.family()),
        ..series(emotion.name(), &|now| now.emotions[emotion])
    });
    let attitudes = cast
        .principals()
        .map(|other| series(&format!("to {}", cast[other].name), &|now| now.attitude(other)));
    let mood = vec![
        series("pleasure", &|now| now.mood.point.x),
        series("arousal", &|now| now.mood.point.y),
        series("dominance", &|now| now.mood.point.z),
    ];
    let posture = vec![
        series("mood", &|now| now.body.posture.mood),
        series("magnitude", &|now| now.body.posture.magnitude),
    ];
    let gaze = vec![
        series("yaw, degrees", &|now| now.body.gaze.yaw_degrees * now.body.gaze.weight),
        series("pitch, degrees", &|now| now.body.gaze.pitch_degrees * now.body.gaze.weight),
    ];
    let speed = vec![series("multiplier", &|now| now.body.speed_multiplier)];
    let reach = bound(&[series("change", &|now| now.body.speed_multiplier - 1.0)], &[0.25, 0.5, 0.75, 1.0]);
    let (low, high) = ((1.0 - reach).max(0.0), 1.0 + reach);
    let mut panels = vec![
        rising("Feeling", 110.0, &[1.0], vec![series("magnitude", &|now| now.body.feeling_magnitude)]),
        rising("Emotions", 84.0, &[1.0], foremost(emotions)),
        signed("Mood", 90.0, &[0.1, 0.2, 0.4, 0.6, 1.0], mood),
        signed("Attitude", 84.0, &[1.0], foremost(attitudes)),
        Panel { title: "Speed", height: 64.0, low, base: 1.0, high, series: speed },
        signed("Posture", 56.0, &[1.0], posture),
        rising("Tremble", 40.0, &[3.0], vec![series("degrees", &|now| now.tremble_peak_degrees)]),
        signed("Gaze", 48.0, &[90.0, 180.0], gaze),
    ];
    panels.retain(|panel| !panel.series.is_empty());
    panels
}
