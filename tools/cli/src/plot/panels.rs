//! Which of an NPC's numbers are drawn, and on what scales.

use demeanor::affect::Emotion;
use demeanor::cube::Family;
use demeanor::names::Named;

use super::recording::Moment;
use crate::stage::{Cast, Sample};

/// In one panel. With more to choose from, those that reach furthest are drawn.
const MOST_SERIES: usize = 5;

pub struct Series {
    pub name: String,
    /// Of an emotion.
    pub family: Option<Family>,
    /// One for each sample.
    pub values: Vec<f64>,
}

impl Series {
    fn peak(&self) -> f64 {
        self.values.iter().fold(0.0, |peak, value| value.abs().max(peak))
    }
}

pub struct Panel {
    pub title: &'static str,
    pub height: f64,
    pub low: f64,
    /// The value at rest.
    pub base: f64,
    pub high: f64,
    pub series: Vec<Series>,
}

/// The least of `bounds` that holds every series, or else the next whole number that does.
fn bound(series: &[Series], bounds: &[f64]) -> f64 {
    let peak = series.iter().map(Series::peak).fold(0.0, f64::max);
    bounds.iter().copied().find(|&bound| peak <= bound).unwrap_or(peak.ceil())
}

fn rising(title: &'static str, height: f64, bounds: &[f64], series: Vec<Series>) -> Panel {
    Panel { title, height, low: 0.0, base: 0.0, high: bound(&series, bounds), series }
}

fn signed(title: &'static str, height: f64, bounds: &[f64], series: Vec<Series>) -> Panel {
    let panel = rising(title, height, bounds, series);
    Panel { low: -panel.high, ..panel }
}

fn foremost(series: impl Iterator<Item = Series>) -> Vec<Series> {
    let mut series: Vec<_> = series.filter(|series| series.peak() >= 0.01).collect();
    series.sort_by(|a, b| b.peak().total_cmp(&a.peak()));
    // One line would hide its twin, so they share it.
    series.dedup_by(|twin, kept| {
        let same = twin.values == kept.values;
        if same {
            kept.name += &format!(", {}", twin.name);
        }
        same
    });
    series.truncate(MOST_SERIES);
    series
}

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
    let attitudes =
        cast.everyone().map(|other| series(&format!("to {}", cast[other].name), &|now| now.attitude(other)));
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
