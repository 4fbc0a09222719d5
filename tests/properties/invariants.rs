//! What every sequence of calls must keep.

use demeanor::math::{Backend, Vec3};
use demeanor::world::{EventData, Expression};

use crate::calls::{CAST, Call, Deed, Reading, Script, Stage, script, vector};
use crate::{assert_near, for_all};

/// The body's smoothed outputs, each as a share of its range's upper end.
fn smoothed(expression: &Expression) -> [(&'static str, f32); 8] {
    let Expression { speed_multiplier, gaze, posture, .. } = *expression;
    [
        ("speed", speed_multiplier),
        ("yaw", gaze.yaw_degrees / 80.0),
        ("pitch", gaze.pitch_degrees / 70.0),
        ("gaze weight", gaze.weight),
        ("posture mood", posture.mood),
        ("posture magnitude", posture.magnitude),
        ("posture weight", posture.weight),
        ("torso swing", posture.torso_swing),
    ]
}

fn assert_in_range(stage: &Stage) {
    for (Reading { feeling, mood, expression }, &npc) in stage.read().into_iter().zip(&stage.cast) {
        let within = |what: &str, value: f32, low: f32, high: f32| {
            assert!((low - 1e-5..=high + 1e-5).contains(&value), "{what} is {value}");
        };
        feeling.axes.iter().for_each(|&axis| within("an axis", axis, -0.75, 0.75));
        mood.point.to_array().iter().for_each(|&value| within("the mood", value, -1.0, 1.0));
        stage
            .world
            .chemistry(npc)
            .unwrap()
            .to_array()
            .iter()
            .for_each(|&level| within("a level", level, 0.0, 1.0));
        stage
            .world
            .emotions(npc)
            .unwrap()
            .active()
            .for_each(|(_, intensity)| within("an emotion", intensity, 0.0, 1.0));
        within("valence", feeling.valence, -1.0, 1.0);
        within("magnitude", feeling.magnitude, 0.0, 1.0);
        within("tremble", expression.tremble_degrees, -3.0, 3.0);
        within("the look's length", stage.world.look_direction(npc).unwrap().length(), 1.0, 1.0);
        let ranges = [
            (0.32, 1.8),
            (-1.0, 1.0),
            (-60.0 / 70.0, 1.0),
            (0.0, 1.0),
            (-1.0, 1.0),
            (0.0, 1.0),
            (0.0, 1.0),
            (0.0, 1.0),
        ];
        for ((what, value), (low, high)) in smoothed(&expression).into_iter().zip(ranges) {
            within(what, value, low, high);
        }
    }
}

fn assert_same_feelings(left: &Reading, right: &Reading, tolerance: f32) {
    let values = |reading: &Reading| {
        let Reading { feeling, mood, .. } = reading;
        [feeling.axes.as_slice(), &[feeling.valence, feeling.magnitude], &mood.point.to_array()].concat()
    };
    for (left, right) in values(left).into_iter().zip(values(right)) {
        assert_near("feeling or mood", left, right, tolerance);
    }
}

fn assert_same_bodies(left: &Reading, right: &Reading, tolerance: f32) {
    for ((what, left), (_, right)) in smoothed(&left.expression).into_iter().zip(smoothed(&right.expression))
    {
        assert_near(what, left, right, tolerance);
    }
}

/// Plays the script on every stage, and calls `check` after each call.
fn in_step<const N: usize>(script: &Script, mut stages: [Stage; N], mut check: impl FnMut(&mut [Stage; N])) {
    for call in &script.calls {
        stages.iter_mut().for_each(|stage| stage.play(call));
        check(&mut stages);
    }
}

#[test]
fn outputs_are_finite_and_in_range() {
    for_all(200, script(), |script| {
        in_step(&script, [Stage::new(script.preset)], |[stage]| assert_in_range(stage))
    });
}

#[test]
fn moving_or_turning_the_whole_scene_changes_nothing() {
    for_all(150, (script(), -3.2_f32..3.2, vector(-50.0_f32..50.0)), |(script, turn, origin)| {
        let stages = [Stage::new(script.preset), Stage { turn, origin, ..Stage::new(script.preset) }];
        in_step(&script, stages, |[plain, moved]| {
            for (plain, moved) in plain.read().iter().zip(&moved.read()) {
                assert_eq!((plain.feeling, plain.mood), (moved.feeling, moved.mood));
                assert_same_bodies(plain, moved, 1e-3);
                assert_near(
                    "tremble",
                    plain.expression.tremble_degrees,
                    moved.expression.tremble_degrees,
                    1e-3,
                );
            }
        });
    });
}

fn at_each_frame_rate(preset: &str) -> [Stage; 3] {
    [144, 60, 30].map(|frames_per_second| Stage { frames_per_second, ..Stage::new(preset) })
}

fn assert_rates_agree(script: &Script, check: impl Fn(&Reading, &Reading, f32)) {
    in_step(script, at_each_frame_rate(script.preset), |[fast, others @ ..]| {
        for other in others {
            fast.read().iter().zip(&other.read()).for_each(|(fast, other)| check(fast, other, 1e-3));
        }
    });
}

#[test]
fn feelings_and_moods_agree_at_30_60_and_144_fps() {
    for_all(60, script(), |script| assert_rates_agree(&script, assert_same_feelings));
}

/// The NPCs here have a feeling or a perception, never both. With both, the lead can change hands as
/// the feeling fades, which happens at the end of a frame: that is the next test.
#[test]
fn bodies_agree_at_30_60_and_144_fps() {
    for_all(60, script(), |mut script| {
        script.calls.retain(|call| match call {
            Call::To(who, Deed::Perceive(..)) => who % 2 == 0,
            Call::To(who, Deed::Action(..) | Deed::Feel(..) | Deed::Sustain(..) | Deed::Chemistry(_)) => {
                who % 2 == 1
            }
            _ => true,
        });
        assert_rates_agree(&script, assert_same_bodies);
    });
}

/// A switch of stimulus comes up to a slow frame earlier or later, so the 30 fps body must lie within
/// what the 144 fps body does over two such frames either way.
#[test]
fn bodies_with_two_stimuli_agree_to_within_the_timing_of_a_frame() {
    const REACH: usize = 2;
    // The other two are worked out from these, and have corners that fall between frames.
    const EASED: usize = 6;
    for_all(20, script(), |mut script| {
        script.calls.retain(|call| !matches!(call, Call::Wait(_) | Call::Skip(_)));
        let [mut fast, _, mut slow] = at_each_frame_rate(script.preset);
        script
            .calls
            .iter()
            .for_each(|call| [&mut fast, &mut slow].into_iter().for_each(|stage| stage.play(call)));
        let record = |stage: &mut Stage, seconds: f32, frames: usize| -> Vec<Vec<Reading>> {
            (0..frames).map(|_| stage.world.step(seconds).map(|()| stage.read()).unwrap()).collect()
        };
        let (fast, slow) = (record(&mut fast, 1.0 / 144.0, 144 * 20), record(&mut slow, 1.0 / 30.0, 30 * 20));
        for frame in REACH..slow.len() - REACH - 1 {
            let window =
                &fast[((frame + 1 - REACH) * 144 / 30).saturating_sub(1)..(frame + 1 + REACH) * 144 / 30];
            for who in 0..CAST {
                for (output, (what, value)) in
                    smoothed(&slow[frame][who].expression).into_iter().enumerate().take(EASED)
                {
                    let nearby = window.iter().map(|readings| smoothed(&readings[who].expression)[output].1);
                    let (low, high) = nearby
                        .fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
                    assert_near(what, value, value.clamp(low, high), 1e-3);
                }
            }
        }
    });
}

#[test]
fn a_five_second_frame_is_harmless() {
    for_all(100, script(), |script| {
        let mut stages = [Stage::new(script.preset), Stage::new(script.preset)];
        for stage in &mut stages {
            script.calls.iter().for_each(|call| stage.play(call));
        }
        let [hitched, smooth] = &mut stages;
        hitched.world.step(5.0).unwrap();
        assert_in_range(hitched);
        hitched.play(&Call::Wait(30));
        smooth.play(&Call::Wait(60));
        for (hitched, smooth) in hitched.read().iter().zip(&smooth.read()) {
            assert_same_feelings(hitched, smooth, 1e-3);
            assert_near(
                "speed",
                hitched.expression.speed_multiplier,
                smooth.expression.speed_multiplier,
                0.02,
            );
        }
    });
}

#[test]
fn whatever_happened_an_npc_comes_to_rest_at_speed_1_with_no_tremble() {
    for_all(60, script(), |script| {
        let mut stage = Stage::new(script.preset);
        script.calls.iter().for_each(|call| stage.play(call));
        stage.play(&Call::Reload("game"));
        for who in 0..CAST {
            stage.play(&Call::To(who, Deed::Freeze(false)));
            stage.play(&Call::To(who, Deed::Perceive(0.0, 0.0, Default::default())));
        }
        stage.play(&Call::Wait(6 * 150));
        assert_eq!(stage.world.awake_count(), 0);
        for Reading { feeling, expression, .. } in stage.read() {
            assert_eq!((feeling.magnitude, feeling.valence, feeling.toward), (0.0, 0.0, 0));
            let posture = demeanor::body::Posture { magnitude: 0.0, torso_swing: 0.0, ..expression.posture };
            assert_eq!(expression, Expression { posture, ..Expression::RESTING });
        }
    });
}

#[test]
fn every_vector_width_gives_the_same_bits() {
    assert!(Backend::available().count() > 1, "this CPU has no vector backend to compare");
    for_all(100, script(), |script| {
        let run = |backend| {
            let mut stage = Stage::new(script.preset);
            stage.world.set_backend(backend);
            let play = |call| {
                stage.play(call);
                let events: Vec<(u64, EventData)> =
                    std::iter::from_fn(|| stage.world.poll_event()).map(|e| (e.id, e.what)).collect();
                // Debug prints every digit, and tells the two zeros apart.
                format!("{:?} {events:?} {}", stage.read(), stage.world.awake_count())
            };
            script.calls.iter().map(play).collect::<Vec<_>>()
        };
        let scalar = run(Backend::Scalar);
        for backend in Backend::available().skip(1) {
            run(backend)
                .iter()
                .zip(&scalar)
                .for_each(|(wide, scalar)| assert_eq!(wide, scalar, "{}", backend.name()));
        }
    });
}

#[test]
fn reading_and_polling_change_nothing() {
    for_all(60, script(), |script| {
        let (mut watched, mut unwatched) = (Stage::new(script.preset), Stage::new(script.preset));
        for call in &script.calls {
            watched.play(call);
            assert_in_range(&watched);
            while watched.world.poll_event().is_some() {}
            unwatched.play(call);
        }
        assert_eq!(watched.read(), unwatched.read());
    });
}

#[test]
fn events_always_tell_the_present_label_and_mood() {
    for_all(100, script(), |script| {
        let mut stage = Stage::new(script.preset);
        let names = |reading: &Reading| (reading.feeling.label, reading.mood.name);
        let mut told: Vec<_> = stage.read().iter().map(names).collect();
        for call in &script.calls {
            stage.play(call);
            if let Call::To(who, Deed::Replace) = *call {
                told[who] = names(&stage.read()[who]);
            }
            while let Some(event) = stage.world.poll_event() {
                let told = &mut told[event.id as usize - 1];
                match event.what {
                    EventData::FeelingChanged { label, previous, .. } => {
                        assert_eq!(std::mem::replace(&mut told.0, label), previous)
                    }
                    EventData::Tree { .. } => panic!("nobody has a tree"),
                    EventData::MoodChanged { mood, previous } => {
                        assert_eq!(std::mem::replace(&mut told.1, mood), previous)
                    }
                }
            }
            for (told, (label, mood)) in told.iter().zip(stage.read().iter().map(names)) {
                assert!(
                    told.0 == label && !told.1.differs_from(mood),
                    "told {told:?}, but it is {label:?}, {mood:?}"
                );
            }
        }
    });
}

#[test]
fn positions_at_the_limit_keep_outputs_in_range() {
    for_all(30, script(), |script| {
        let stage = Stage { origin: Vec3::all(-9.9e8), ..Stage::new(script.preset) };
        in_step(&script, [stage], |[stage]| {
            stage.play(&Call::Shift(Vec3::all(1e9)));
            assert_in_range(stage);
        });
    });
}
