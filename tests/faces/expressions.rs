//! From emotions to action units.

use demeanor::acting::Channel;
use demeanor::acting::face::ActionUnit::{self, *};
use demeanor::acting::face::{PlainFace, UNIT_COUNT};
use demeanor::affect::Emotion;
use demeanor::config::Config;
use demeanor::math::Vec3;
use demeanor::names::Named;

use crate::support::*;

fn at_peak(emotion: Emotion, intensity: f32) -> Actor {
    let mut actor = Actor::new(1);
    actor.feel(emotion, intensity).run(1.0);
    actor
}

#[test]
fn the_basic_emotions_show_the_units_that_most_people_do() {
    // The core units of Du, Tao and Martinez's table, but for those that an open mouth hides.
    let cases: [(Emotion, &[ActionUnit]); 6] = [
        (Emotion::Joy, &[LipCornerPuller, LipsPart]),
        (Emotion::Distress, &[BrowLowerer, LipCornerDepressor]),
        (Emotion::Fear, &[InnerBrowRaiser, BrowLowerer, LipStretcher, LipsPart]),
        (Emotion::Anger, &[BrowLowerer, LidTightener]),
        (Emotion::Surprise, &[InnerBrowRaiser, OuterBrowRaiser, LipsPart, JawDrop]),
        (Emotion::Disliking, &[NoseWrinkler, UpperLipRaiser]),
    ];
    for (emotion, units) in cases {
        let actor = at_peak(emotion, 0.9);
        assert!(units.iter().all(|&unit| actor.unit(unit) > 0.3), "{emotion:?}");
    }
}

#[test]
fn each_emotion_has_a_face_of_its_own_that_shows_when_it_is_mild() {
    let units =
        |&emotion, intensity| at_peak(emotion, intensity).face.state().pattern.0[..UNIT_COUNT].to_vec();
    let faces: Vec<_> = Emotion::ALL.iter().map(|emotion| units(emotion, 0.9)).collect();
    for (index, emotion) in Emotion::ALL.iter().enumerate() {
        assert!(units(emotion, 0.25).into_iter().any(|unit| unit > 0.25), "{emotion:?}");
        for (other, face) in faces[..index].iter().enumerate() {
            let distance: f32 = face.iter().zip(&faces[index]).map(|(one, other)| (one - other).abs()).sum();
            assert!(distance > 0.5, "{emotion:?} looks like {:?}", Emotion::ALL[other]);
        }
    }
}

#[test]
fn a_face_arrives_peaks_and_is_then_held_more_quietly() {
    let mut actor = Actor::new(1);
    let smile = actor.feel(Emotion::Joy, 0.9).record(8.0, |actor| actor.unit(LipCornerPuller));
    assert_within(smile[3], 0.01..=0.25);
    assert_within(smile[36], 0.9..=1.0);
    assert_within(smile[120], 0.9..=1.0);
    assert_within(smile[479], 0.4..=0.65);
    assert!(actor.unit(LipsPart) < 0.3);
    assert!(actor.feel(Emotion::Joy, 0.7).run(1.0).unit(LipCornerPuller) > 0.9);
}

#[test]
fn two_emotions_blend_and_a_smile_overrules_a_frown() {
    let mut glad = Actor::new(1);
    glad.feel(Emotion::Joy, 0.8).feel(Emotion::Surprise, 0.8).run(1.0);
    assert!(glad.unit(LipCornerPuller) > 0.5 && glad.unit(OuterBrowRaiser) > 0.5 && glad.unit(JawDrop) > 0.2);

    let mut torn = Actor::new(1);
    torn.feel(Emotion::Joy, 0.8).feel(Emotion::Distress, 0.8).run(1.0);
    assert!(torn.unit(LipCornerPuller) > 0.4 && torn.unit(InnerBrowRaiser) > 0.4);
    assert!(torn.unit(LipCornerDepressor) < torn.unit(LipCornerPuller));
}

#[test]
fn each_character_has_a_slight_asymmetry_of_its_own() {
    let lean = |id| {
        let reading = Actor::new(id).feel(Emotion::Joy, 0.9).run(1.0).reading();
        reading.left_units[LipCornerPuller as usize] - reading.right_units[LipCornerPuller as usize]
    };
    let leans: Vec<f32> = (1..=12).map(lean).collect();
    leans.iter().for_each(|lean| assert_within(lean.abs(), 0.02..=0.13));
    assert!(leans.iter().any(|&lean| lean > 0.0) && leans.iter().any(|&lean| lean < 0.0));
}

#[test]
fn a_resting_face_hints_at_the_mood() {
    let resting = |mood| {
        let mut actor = Actor::new(1);
        actor.channels.set(Channel::Blinks, 0.0, 0.0);
        actor.world.set_mood(actor.npc, mood).unwrap();
        actor.run(3.0).reading().plain
    };
    assert_eq!(resting(Vec3::ZERO), PlainFace::default());
    assert_within(resting(Vec3::new(0.6, 0.0, 0.0)).smile, 0.1..=0.35);
    assert_within(resting(Vec3::new(-0.6, 0.0, 0.5)).brow, -0.4..=-0.1);
    assert_within(resting(Vec3::new(-0.6, 0.0, -0.5)).brow, 0.05..=0.4);
    assert_within(resting(Vec3::new(0.0, -0.6, 0.0)).lids, -0.3..=-0.1);
}

#[test]
fn the_plain_numbers_tell_the_basic_emotions_apart() {
    let read = |emotion| at_peak(emotion, 0.9).reading();
    let [joy, sad, angry, afraid, surprised] =
        [Emotion::Joy, Emotion::Distress, Emotion::Anger, Emotion::Fear, Emotion::Surprise].map(read);
    assert!(joy.plain.smile > 0.9 && sad.plain.smile < -0.8 && angry.plain.brow < -0.9);
    assert!(sad.brow_slant > 0.6 && angry.brow_slant < -0.6 && surprised.brow_slant.abs() < 0.1);
    assert!(afraid.plain.lids > 0.7 && afraid.plain.smile < -0.3 && afraid.brow_slant > 0.5);
    assert!(surprised.plain.mouth_open > 0.7 && surprised.plain.brow > 0.9 && sad.plain.mouth_open == 0.0);
}

#[test]
fn expressiveness_scales_the_face() {
    let smile = |config| {
        Actor::with(1, config, &def(arkit()), NO_BONES).feel(Emotion::Joy, 0.5).run(1.0).unit(LipCornerPuller)
    };
    let (stoic, usual) = (smile("archetypes.default.expressiveness = 0.4"), smile(""));
    assert!(
        0.0 < stoic && stoic < usual - 0.2 && usual + 0.1 < smile("archetypes.default.expressiveness = 1.5")
    );
}

#[test]
fn a_config_replaces_the_units_of_a_face_and_keeps_its_other_keys() {
    let config = "faces.pride.units = { lip_pucker = 0.5 }";
    let mut actor = Actor::with(1, config, &def(arkit()), NO_BONES);
    actor.feel(Emotion::Pride, 0.9).run(1.5);
    assert_within(actor.weight("mouthPucker"), 0.45..=0.5);
    assert_eq!(actor.unit(LipCornerPuller), 0.0);

    for (config, hint) in
        [("faces.joy.units.jaw_drp = 1", "jaw_drop"), ("mood_faces.alrt.units = {}", "alert")]
    {
        assert!(Config::parse(config).unwrap_err().to_string().contains(hint));
    }
}

#[test]
fn the_face_is_the_same_at_30_and_144_frames_a_second() {
    let at = |rate: f32| {
        let mut actor = Actor::new(1);
        actor.frame = 1.0 / rate;
        actor.feel(Emotion::Anger, 0.9);
        (0..48).map(|_| actor.run(1.0 / 6.0).unit(BrowLowerer)).collect::<Vec<_>>()
    };
    at(30.0).into_iter().zip(at(144.0)).for_each(|(slow, fast)| assert_within(slow - fast, -0.01..=0.01));
}
