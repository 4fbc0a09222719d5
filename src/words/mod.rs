//! An NPC's state in everyday words: as sentences for a bark or a tooltip, and as JSON for a program or a prompt.

mod json;
mod sentences;
pub mod vocabulary;

use std::borrow::Cow;

use crate::affect::{Emotion, MoodName};
use crate::memory::{Band, Origin, Stance};
use crate::names::named_enum;

named_enum! {
    Format, "format" {
        Sentences = "sentences", Json = "json",
    }
}

named_enum! {
    /// The kind of event that an NPC's feeling comes from.
    #[derive(Default)]
    CauseKind, "cause" {
        #[default]
        Unknown = "unknown",
        Experienced = "experienced", Witnessed = "witnessed", Heard = "heard", Recalled = "recalled", Met = "met",
        Sound = "sound", Caught = "caught", Belief = "belief", Emotion = "emotion",
    }
}

/// Someone, or nobody if the id is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Person<'a> {
    pub id: u64,
    /// What the game calls them, if it has said.
    pub name: Option<&'a str>,
}

/// Who did what to whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed<'a> {
    pub doer: Person<'a>,
    /// The action's name and its phrase. A bare emotion has neither.
    pub action: Option<&'a str>,
    pub phrase: Option<&'a str>,
    pub victim: Person<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feeling<'a> {
    pub emotion: Emotion,
    pub intensity: f32,
    pub toward: Person<'a>,
    pub cause: CauseKind,
    pub deed: Deed<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recollection<'a> {
    pub deed: Deed<'a>,
    pub origin: Origin,
    pub emotion: Emotion,
    pub strength: f32,
    pub times: u32,
    pub age_seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Condition<'a> {
    pub name: &'a str,
    pub phrase: Option<&'a str>,
    pub strength: f32,
    pub about: Person<'a>,
}

/// How the NPC stands toward one person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opinion<'a> {
    pub of: Person<'a>,
    pub stance: Stance,
    pub band: Band,
    /// The NPC's faction, and that faction's standing toward the person and its band.
    pub standing: Option<(&'a str, f32, Band)>,
}

/// All that can be said. Its lists are strongest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Description<'a> {
    pub npc: Person<'a>,
    pub feeling: Option<Feeling<'a>>,
    pub mood: MoodName,
    pub opinion: Option<Opinion<'a>>,
    pub memories: Vec<Recollection<'a>>,
    pub conditions: Vec<Condition<'a>>,
}

impl Description<'_> {
    /// The text, with the least important parts left out until it fits in `max_bytes`. JSON cannot be shorter than
    /// its fixed parts, and then their length is the error.
    pub fn text(&self, format: Format, max_bytes: usize) -> Result<String, usize> {
        match format {
            Format::Sentences => Ok(sentences::within(self, max_bytes)),
            Format::Json => json::within(self, max_bytes),
        }
    }
}

/// A name from a config as words: `steal_item` is "steal item".
fn spaced(name: &str) -> Cow<'_, str> {
    name.replace('_', " ").into()
}
