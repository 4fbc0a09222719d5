//! A description as JSON. `schema/description.schema.json` gives its shape.

use serde_json::{Value, json};

use super::{CauseKind, Deed, Description, Person, sentences, vocabulary};
use crate::affect::Emotion;
use crate::names::Named;

/// The JSON without its weakest memories and conditions, as far as needed. The error is its least length.
pub fn within(description: &Description, max_bytes: usize) -> Result<String, usize> {
    let Description { npc, feeling, mood, opinion, memories, conditions } = description;
    let feeling = feeling.map(|feeling| {
        let has_deed = matches!(
            feeling.cause,
            CauseKind::Experienced | CauseKind::Witnessed | CauseKind::Heard | CauseKind::Recalled
        );
        json!({
            "word": vocabulary::feeling(feeling.emotion, feeling.intensity),
            "intensity": rounded(feeling.intensity),
            "toward": person(feeling.toward),
            "cause": feeling.cause.name(),
            "deed": has_deed.then(|| deed(*npc, &feeling.deed, feeling.emotion)),
        })
    });
    let stance = opinion.map(|opinion| {
        json!({
            "toward": person(opinion.of),
            "word": opinion.band.name(),
            "liking": rounded(opinion.stance.liking),
            "trust": rounded(opinion.stance.trust),
            "fear": rounded(opinion.stance.fear),
            "familiarity": rounded(opinion.stance.familiarity),
            "faction": opinion.standing.map(|(name, standing, _)| json!({ "name": name, "standing": rounded(standing) })),
        })
    });
    let mut whole = json!({
        "npc": person(*npc), "feeling": feeling, "mood": vocabulary::mood(*mood), "stance": stance,
        "memories": [], "conditions": [],
    });
    let mut length = whole.to_string().len();
    if length > max_bytes {
        return Err(length);
    }

    let mut memories = memories.iter().map(|memory| {
        let entry = json!({
            "deed": deed(*npc, &memory.deed, memory.emotion),
            "origin": memory.origin.name(),
            "strength": rounded(memory.strength),
            "times": memory.times,
            "when": vocabulary::age(memory.age_seconds),
        });
        ("memories", entry)
    });
    let conditions = conditions.iter().map(|condition| {
        let word = condition.phrase.unwrap_or(condition.name);
        ("conditions", json!({ "word": word, "strength": rounded(condition.strength), "about": person(condition.about) }))
    });
    for (key, entry) in memories.next().into_iter().chain(conditions).chain(memories) {
        let Some(list) = whole[key].as_array_mut() else { continue };
        let longer = length + entry.to_string().len() + usize::from(!list.is_empty());
        if longer <= max_bytes {
            length = longer;
            list.push(entry);
        }
    }
    Ok(whole.to_string())
}

/// An id is text, since many readers of JSON cannot hold 64 bits in a number.
fn person(Person { id, name }: Person) -> Value {
    if id == 0 { Value::Null } else { json!({ "id": id.to_string(), "name": name }) }
}

fn deed(npc: Person, deed: &Deed, emotion: Emotion) -> Value {
    json!({
        "doer": person(deed.doer),
        "action": deed.action,
        "victim": person(deed.victim),
        "text": sentences::deed(npc, deed, emotion),
    })
}

fn rounded(value: f32) -> f64 {
    libm::round(f64::from(value) * 100.0) / 100.0 + 0.0
}
