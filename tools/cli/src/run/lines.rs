//! A scene as JSON lines. Programs read these, so a field may be added but never changed.

use demeanor::cube::Label;
use demeanor::names::Named;
use demeanor::world::{Expression, MoodReading};
use serde_json::{Value, json};

use crate::json::{decimal, joined};
use crate::stage::{Cast, Event, Happening, Recollection, Sample, Speech, Task, Verdict, Who};

/// `step` is the line and the key of the step being taken.
pub fn event(event: &Event, cast: &Cast, (line, key): (usize, &str)) -> Value {
    let (kind, fields) = match &event.what {
        Happening::Step { words, .. } => ("step", json!({ "step": key, "line": line, "description": words })),
        Happening::Note(text) => ("note", json!({ "text": text })),
        Happening::Skip(seconds) => ("skip", json!({ "seconds": seconds })),
        Happening::Line(line) => ("line", speech(line)),
        Happening::Dialogue(choices) => {
            ("dialogue_started", json!({ "choices": choices.iter().map(speech).collect::<Value>() }))
        }
        Happening::Chosen { number, choice, by } => {
            ("chosen", joined(json!({ "by": name(cast, *by), "number": number }), speech(choice)))
        }
        Happening::DialogueAborted => ("dialogue_aborted", json!({})),
        Happening::TaskStarted(started) => ("task_started", task(started)),
        Happening::TaskFinished { task: finished, succeeded } => {
            ("task_finished", joined(task(finished), json!({ "succeeded": succeeded })))
        }
        Happening::TaskAborted(aborted) => ("task_aborted", task(aborted)),
        Happening::TreeEnded { tree, state } => {
            ("tree_ended", json!({ "tree": tree, "result": state.name() }))
        }
        Happening::Feeling { label, magnitude, toward } => {
            ("feeling_changed", feeling(*label, *magnitude, name(cast, *toward)))
        }
        Happening::Mood(reading) => ("mood_changed", mood(reading)),
        Happening::Attitude { toward, attitude } => {
            ("attitude_changed", json!({ "toward": cast[*toward].name, "attitude": rounded(*attitude) }))
        }
        Happening::Why(lines) => ("why", json!({ "lines": lines })),
        Happening::Memories(memories) => (
            "memories",
            json!({ "memories": memories.iter().map(|known| memory(known, cast)).collect::<Value>() }),
        ),
        Happening::Description { toward, text } => {
            ("description", json!({ "toward": name(cast, *toward), "text": text }))
        }
        Happening::Expectation(Verdict { is_met, wanted, found }) => {
            ("expectation", json!({ "line": line, "met": is_met, "wanted": wanted, "found": found }))
        }
        Happening::DeedLearnt { memory: learnt, teller } => {
            ("deed_learnt", joined(memory(learnt, cast), json!({ "teller": name(cast, *teller) })))
        }
        Happening::Band { toward, attitude, band, previous } => {
            let bands = json!({ "band": band.name(), "previous": previous.name() });
            (
                "band_changed",
                joined(json!({ "toward": name(cast, *toward), "attitude": rounded(*attitude) }), bands),
            )
        }
        Happening::SoundHeard { action, volume } => {
            ("sound_heard", json!({ "action": action, "volume": rounded(*volume) }))
        }
        Happening::Noticed(other) => ("noticed", json!({ "who": name(cast, *other) })),
    };
    joined(heading(event.time, kind, name(cast, event.npc)), fields)
}

pub fn state(sample: &Sample, cast: &Cast) -> Value {
    let Expression { speed_multiplier, gaze, posture, feeling_label, feeling_magnitude, .. } = sample.body;
    let fields = json!({
        "feeling": feeling(feeling_label, feeling_magnitude, name(cast, sample.toward)),
        "emotions": numbers(sample.emotions.active().map(|(emotion, intensity)| (emotion.name(), intensity))),
        "mood": mood(&sample.mood),
        "attitudes": numbers(sample.attitudes.iter().map(|&(other, attitude)| (&*cast[other].name, attitude))),
        "body": numbers([
            ("speed_multiplier", speed_multiplier),
            ("gaze_yaw_degrees", gaze.yaw_degrees),
            ("gaze_pitch_degrees", gaze.pitch_degrees),
            ("gaze_weight", gaze.weight),
            ("posture_mood", posture.mood),
            ("posture_magnitude", posture.magnitude),
            ("tremble_peak_degrees", sample.tremble_peak_degrees),
        ]),
    });
    joined(heading(sample.time, "state", name(cast, Some(sample.npc))), fields)
}

fn heading(time: f64, kind: &str, npc: Option<&str>) -> Value {
    json!({ "time": (time * 1e3).round() / 1e3, "kind": kind, "npc": npc })
}

fn name(cast: &Cast, who: Option<Who>) -> Option<&str> {
    who.map(|who| &*cast[who].name)
}

fn memory(Recollection { by, action, victim, reading }: &Recollection, cast: &Cast) -> Value {
    json!({
        "by": name(cast, *by),
        "action": action,
        "victim": name(cast, *victim),
        "origin": reading.origin.name(),
        "emotion": reading.emotion.name(),
        "strength": rounded(reading.strength),
        "long_term": reading.long_term,
        "times": reading.times,
        "age_seconds": (reading.age_seconds * 1e3).round() / 1e3,
    })
}

fn speech(speech: &Speech) -> Value {
    json!({ "key": speech.key, "text": speech.text })
}

fn task(task: &Task) -> Value {
    json!({ "task": task.name, "argument": decimal(task.argument) })
}

fn feeling(label: Label, magnitude: f32, toward: Option<&str>) -> Value {
    json!({ "label": label.name(), "magnitude": rounded(magnitude), "toward": toward })
}

fn mood(MoodReading { point, name }: &MoodReading) -> Value {
    let axes = numbers([("pleasure", point.x), ("arousal", point.y), ("dominance", point.z)]);
    joined(json!({ "octant": name.octant.name(), "strength": name.strength.name() }), axes)
}

fn numbers<'a>(named: impl IntoIterator<Item = (&'a str, f32)>) -> Value {
    named.into_iter().map(|(name, number)| (name, rounded(number))).collect()
}

/// To four places, and never -0.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e4).round() / 1e4 + 0.0
}
