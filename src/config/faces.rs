//! The keys of a face.

use super::document::Node;
use super::fields::{self, Field, SIGNED, UNIT, number, seconds, section};
use super::{ConfigError, by_feeling};
use crate::acting::face::{ActionUnit, Faces, FeelingFace, Manner, MoodHint, Pattern, UNIT_COUNT, Whole};
use crate::names::Named;

const ABOUT_UNITS: [&str; UNIT_COUNT] = [
    "Unit 1: raises the inner ends of the brows.",
    "Unit 2: raises their outer ends.",
    "Unit 4: lowers the brows and draws them together.",
    "Unit 5: widens the eyes.",
    "Unit 6: raises the cheeks.",
    "Unit 7: narrows the eyes.",
    "Unit 9: wrinkles the nose.",
    "Unit 43: lowers the lids.",
    "Unit 10: bares the upper teeth.",
    "Unit 12: smiles.",
    "Unit 14: tightens the corners of the mouth.",
    "Unit 15: turns the corners down.",
    "Unit 16: bares the lower teeth.",
    "Unit 17: pushes the lower lip up.",
    "Unit 18: purses the lips.",
    "Unit 20: stretches the mouth sideways.",
    "Unit 24: presses the lips together.",
    "Unit 25: parts the lips.",
    "Units 26 and 27: opens the jaw.",
    "Unit 28: draws the lower lip in.",
];

pub(super) fn read_feelings(faces: &mut Faces, node: &Node) -> Result<(), ConfigError> {
    by_feeling::read(&mut faces.feelings, node, |face, node| {
        clear_replaced(&mut face.pattern, node)?;
        fields::read(&mut face_fields(face), node)
    })
}

pub(super) fn read_moods(faces: &mut Faces, node: &Node) -> Result<(), ConfigError> {
    node.read_entries(|key, node| {
        let pattern =
            &mut faces.moods[MoodHint::from_name(key).map_err(|message| node.error(message))? as usize];
        clear_replaced(pattern, node)?;
        fields::read(&mut pattern_fields(pattern), node)
    })
}

/// A table of units is a whole face, so it replaces the one that it is layered over.
fn clear_replaced(pattern: &mut Pattern, node: &Node) -> Result<(), ConfigError> {
    let (units, wholes, _) = pattern.parts_mut();
    for (key, values) in [("units", units), ("whole", wholes)] {
        if node.read_key(key, |_| Ok(()))?.is_some() {
            values.fill(0.0);
        }
    }
    Ok(())
}

pub fn unit_fields(units: &mut [f32]) -> Vec<Field<'_>> {
    let described = ActionUnit::ALL.iter().zip(ABOUT_UNITS);
    described.zip(units).map(|((unit, about), value)| number(unit.name(), value, UNIT).about(about)).collect()
}

pub fn whole_fields(wholes: &mut [f32]) -> Vec<Field<'_>> {
    let about = |whole| match whole {
        Whole::Happy => "VRM 0's joy.",
        Whole::Angry => "The same in VRM 0.",
        Whole::Sad => "VRM 0's sorrow.",
        Whole::Relaxed => "VRM 0's fun.",
        Whole::Surprised => "Without a shape, the vowel oh.",
        Whole::Afraid => "Without a shape, sad and surprised.",
        Whole::Disgusted => "Without a shape, angry and sad.",
    };
    Whole::ALL
        .iter()
        .zip(wholes)
        .map(|(&whole, value)| number(whole.name(), value, UNIT).about(about(whole)))
        .collect()
}

pub fn pattern_fields(pattern: &mut Pattern) -> Vec<Field<'_>> {
    let (units, wholes, one_sided) = pattern.parts_mut();
    vec![
        section("units", unit_fields(units)).about("The face at its fullest. It replaces the preset's."),
        section("whole", whole_fields(wholes))
            .about("The same for a face of whole expressions, such as a VRM. It replaces the preset's."),
        number("one_sided", one_sided, UNIT).about("At 1, only one side of the mouth smiles or sneers."),
    ]
}

pub fn face_fields(face: &mut FeelingFace) -> Vec<Field<'_>> {
    let Manner { eye_contact, downcast, blink_rate, breath_rate, breath_depth } = &mut face.manner;
    let mut fields = pattern_fields(&mut face.pattern);
    fields.extend([
        seconds("onset_seconds", &mut face.onset_seconds, 0.2..=10.0)
            .about("How long the face takes to arrive."),
        seconds("peak_seconds", &mut face.peak_seconds, 0.0..=600.0)
            .about("How long it then stays full. Each character varies it by up to a quarter."),
        number("hold", &mut face.hold, UNIT)
            .about("The share that stays after the peak. An open mouth closes further."),
        number("eye_contact", eye_contact, SIGNED).about("-1 avoids the other's eyes, and 1 stares."),
        number("downcast", downcast, UNIT).about("How much glances go downward."),
        number("blink_rate", blink_rate, SIGNED).about("Slows or quickens blinks, and idle glances."),
        number("breath_rate", breath_rate, SIGNED).about("From 3 fewer breaths a minute to 9 more."),
        number("breath_depth", breath_depth, SIGNED).about("From shallow to deep."),
    ]);
    fields
}
