//! The keys of a posture and of a face, each with its range and its present value, for sliders.

use demeanor::acting::{ByFeeling, Style};
use demeanor::affect::Emotion;
use demeanor::config::fields::{Field, Slot};
use demeanor::config::{face_fields, posture_fields};
use demeanor::cube::Family;
use demeanor::names::Named;
use serde_json::{Value, json};

/// `feeling` is a key of the tables `postures` and `faces`. The answer also names an emotion that shows it.
pub fn of(style: &Style, feeling: &str) -> Result<Value, String> {
    let family = Family::from_name(feeling).ok();
    let emotion = match family {
        Some(family) => Emotion::ALL.iter().copied().find(|emotion| emotion.family() == family),
        None => Emotion::from_name(feeling).ok(),
    };
    let emotion = emotion.ok_or_else(|| format!("unknown feeling or emotion {feeling:?}"))?;
    Ok(json!({
        "emotion": emotion.name(),
        "posture": describe(posture_fields(&mut entry(&style.postures, family, emotion))),
        "face": describe(face_fields(&mut entry(&style.faces.feelings, family, emotion))),
    }))
}

fn entry<T: Clone>(table: &ByFeeling<T>, family: Option<Family>, emotion: Emotion) -> T {
    family.map_or_else(|| table.of(emotion).clone(), |family| table.clone().family_mut(family).clone())
}

fn describe(fields: Vec<Field<'_>>) -> Value {
    let field = |Field { key, about, slot }| {
        let mut described = match slot {
            Slot::Number(value, range) | Slot::Seconds(value, range) => {
                json!({ "values": [value], "min": range.start(), "max": range.end() })
            }
            Slot::Numbers(values, range) => {
                json!({ "values": values, "min": range.start(), "max": range.end() })
            }
            Slot::Choice(choice) => json!({ "chosen": choice.chosen(), "options": choice.options() }),
            Slot::Section(fields) => json!({ "fields": describe(fields) }),
            _ => return None,
        };
        (described["key"], described["about"]) = (json!(key), json!(about));
        Some(described)
    };
    fields.into_iter().filter_map(field).collect()
}
