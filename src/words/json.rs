//! A description as JSON. `schema/description.schema.json` gives its shape.

use serde::Serialize;

use super::{CauseKind, Description, sentences, vocabulary};
use crate::affect::Emotion;
use crate::names::Named;

#[derive(Serialize)]
struct Whole<'a> {
    conditions: Vec<Condition<'a>>,
    feeling: Option<Feeling<'a>>,
    memories: Vec<Memory<'a>>,
    mood: &'a str,
    npc: Option<Person<'a>>,
    stance: Option<Stance<'a>>,
}

#[derive(Serialize)]
struct Condition<'a> {
    about: Option<Person<'a>>,
    strength: f64,
    word: &'a str,
}

#[derive(Serialize)]
struct Feeling<'a> {
    cause: &'a str,
    deed: Option<Deed<'a>>,
    intensity: f64,
    toward: Option<Person<'a>>,
    word: &'a str,
}

#[derive(Serialize)]
struct Memory<'a> {
    deed: Deed<'a>,
    origin: &'a str,
    strength: f64,
    times: u32,
    when: String,
}

#[derive(Serialize)]
struct Stance<'a> {
    faction: Option<Faction<'a>>,
    familiarity: f64,
    fear: f64,
    liking: f64,
    toward: Option<Person<'a>>,
    trust: f64,
    word: &'a str,
}

#[derive(Serialize)]
struct Faction<'a> {
    name: &'a str,
    standing: f64,
}

#[derive(Serialize)]
struct Deed<'a> {
    action: Option<&'a str>,
    doer: Option<Person<'a>>,
    text: String,
    victim: Option<Person<'a>>,
}

#[derive(Serialize)]
struct Person<'a> {
    /// It is text, since many readers of JSON cannot hold 64 bits in a number.
    id: String,
    name: Option<&'a str>,
}

/// The JSON without its weakest memories and conditions, as far as needed. The error is its least length.
pub fn within(description: &Description, max_bytes: usize) -> Result<String, usize> {
    let mut whole = fixed_parts(description);
    let least = text(&whole).len();
    let mut room = max_bytes.checked_sub(least).ok_or(least)?;

    let mut memories = description.memories.iter().map(|memory| Memory {
        deed: deed(description.npc, &memory.deed, memory.emotion),
        origin: memory.origin.name(),
        strength: rounded(memory.strength),
        times: memory.times,
        when: vocabulary::age(memory.age_seconds),
    });
    if let Some(strongest) = memories.next() {
        add_if_it_fits(&mut whole.memories, strongest, &mut room);
    }
    for condition in &description.conditions {
        let (about, word) = (person(condition.about), condition.phrase.unwrap_or(condition.name));
        let condition = Condition { about, strength: rounded(condition.strength), word };
        add_if_it_fits(&mut whole.conditions, condition, &mut room);
    }
    memories.for_each(|memory| add_if_it_fits(&mut whole.memories, memory, &mut room));
    Ok(text(&whole))
}

/// All but the memories and conditions.
fn fixed_parts<'a>(&Description { npc, feeling, mood, opinion, .. }: &Description<'a>) -> Whole<'a> {
    let feeling = feeling.map(|feeling| {
        let has_deed = matches!(
            feeling.cause,
            CauseKind::Experienced | CauseKind::Witnessed | CauseKind::Heard | CauseKind::Recalled
        );
        Feeling {
            cause: feeling.cause.name(),
            deed: has_deed.then(|| deed(npc, &feeling.deed, feeling.emotion)),
            intensity: rounded(feeling.intensity),
            toward: person(feeling.toward),
            word: vocabulary::feeling(feeling.emotion, feeling.intensity),
        }
    });
    let stance = opinion.map(|opinion| Stance {
        faction: opinion.standing.map(|(name, standing, _)| Faction { name, standing: rounded(standing) }),
        familiarity: rounded(opinion.stance.familiarity),
        fear: rounded(opinion.stance.fear),
        liking: rounded(opinion.stance.liking),
        toward: person(opinion.of),
        trust: rounded(opinion.stance.trust),
        word: opinion.band.name(),
    });
    let (mood, npc) = (vocabulary::mood(mood), person(npc));
    Whole { conditions: Vec::new(), feeling, memories: Vec::new(), mood, npc, stance }
}

/// `room` is how many bytes the JSON may still grow by.
fn add_if_it_fits<T: Serialize>(list: &mut Vec<T>, entry: T, room: &mut usize) {
    let comma = usize::from(!list.is_empty());
    if let Some(left) = room.checked_sub(text(&entry).len() + comma) {
        *room = left;
        list.push(entry);
    }
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("texts and numbers can always be written")
}

fn person(super::Person { id, name }: super::Person<'_>) -> Option<Person<'_>> {
    (id != 0).then(|| Person { id: id.to_string(), name })
}

fn deed<'a>(npc: super::Person, deed: &super::Deed<'a>, emotion: Emotion) -> Deed<'a> {
    let text = sentences::deed(npc, deed, emotion);
    Deed { action: deed.action, doer: person(deed.doer), text, victim: person(deed.victim) }
}

fn rounded(value: f32) -> f64 {
    libm::round(f64::from(value) * 100.0) / 100.0 + 0.0
}
