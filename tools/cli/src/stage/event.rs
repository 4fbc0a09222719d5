//! What happens on the stage, and its words.

use demeanor::affect::{MoodName, Strength};
use demeanor::cube::Label;
use demeanor::memory::{Band, Origin};
use demeanor::names::Named;
use demeanor::world::{MoodReading, TreeState};

use super::{Cast, NOBODY, Recollection, Verdict, Who};
use crate::time;

#[derive(Clone)]
pub struct Speech {
    pub key: String,
    pub text: String,
}

#[derive(Clone)]
pub struct Task {
    pub name: String,
    pub argument: f32,
}

#[derive(Clone)]
pub struct Event {
    pub time: f64,
    /// None for what concerns the whole scene.
    pub npc: Option<Who>,
    pub what: Happening,
}

#[derive(Clone)]
pub enum Happening {
    /// The script did something. A `stirring` step may move feelings; the others only arrange the scene.
    Step {
        words: String,
        stirring: bool,
    },
    Note(String),
    /// It starts at the event's time.
    Skip(f64),
    Line(Speech),
    Dialogue(Vec<Speech>),
    Chosen {
        number: usize,
        choice: Speech,
        by: Option<Who>,
    },
    DialogueAborted,
    TaskStarted(Task),
    TaskFinished {
        task: Task,
        succeeded: bool,
    },
    TaskAborted(Task),
    TreeEnded {
        tree: String,
        state: TreeState,
    },
    Feeling {
        label: Label,
        magnitude: f32,
        toward: Option<Who>,
    },
    Mood(MoodReading),
    Attitude {
        toward: Who,
        attitude: f32,
    },
    Why(Vec<String>),
    Memories(Vec<Recollection>),
    Description {
        toward: Option<Who>,
        text: String,
    },
    Expectation(Verdict),
    DeedLearnt {
        memory: Recollection,
        teller: Option<Who>,
    },
    /// An attitude has moved into another band.
    Band {
        toward: Option<Who>,
        attitude: f32,
        band: Band,
        previous: Band,
    },
    SoundHeard {
        action: String,
        volume: f32,
    },
    Noticed(Option<Who>),
}

impl Happening {
    /// Whether the script did it or asked for it.
    pub fn is_scripted(&self) -> bool {
        matches!(
            self,
            Self::Step { .. }
                | Self::Note(_)
                | Self::Skip(_)
                | Self::Chosen { .. }
                | Self::Why(_)
                | Self::Memories(_)
                | Self::Description { .. }
                | Self::Expectation(_)
        )
    }
}

impl Task {
    pub fn words(&self) -> String {
        if self.argument == 0.0 { self.name.clone() } else { format!("{} {}", self.name, self.argument) }
    }
}

impl Event {
    /// A sentence. What it lists, such as the choices of a dialogue, is in its [`details`](Self::details).
    pub fn words(&self, cast: &Cast) -> String {
        let npc = name(cast, self.npc);
        match &self.what {
            Happening::Step { words, .. } | Happening::Note(words) => words.clone(),
            Happening::Skip(seconds) => format!("skip {}", time::span(*seconds)),
            Happening::Line(line) => format!("{npc}: \"{}\"", line.text),
            Happening::Dialogue(_) => format!("{npc} waits for an answer"),
            Happening::Chosen { choice, by: None, .. } => format!("answer: \"{}\"", choice.text),
            Happening::Chosen { choice, by, .. } => format!("{}: \"{}\"", name(cast, *by), choice.text),
            Happening::DialogueAborted => format!("{npc} breaks off the dialogue"),
            Happening::TaskStarted(task) => format!("{npc} starts task {}", task.words()),
            Happening::TaskFinished { task, succeeded } => {
                format!("{npc} {} task {}", if *succeeded { "finishes" } else { "fails" }, task.words())
            }
            Happening::TaskAborted(task) => format!("{npc} drops task {}", task.words()),
            Happening::TreeEnded { tree, state } => format!("{npc} ends tree {tree}: {}", state.name()),
            Happening::Feeling { label, magnitude, toward } => {
                format!("{npc} feels {}", feeling_words(cast, *label, *magnitude, *toward))
            }
            Happening::Mood(mood) => format!("{npc}'s mood is {}", mood_words(mood)),
            Happening::Attitude { toward, attitude } => {
                format!("{npc}'s attitude to {} is {attitude:+.2}", cast[*toward].name)
            }
            Happening::Why(lines) if lines.is_empty() => format!("why: nothing has happened to {npc}"),
            Happening::Why(_) => format!("why {npc} feels and acts so:"),
            Happening::Memories(memories) if memories.is_empty() => format!("{npc} remembers nothing"),
            Happening::Memories(_) => format!("{npc} remembers:"),
            Happening::Description { toward, .. } => {
                format!("{npc} in words{}:", with(", about ", cast, *toward))
            }
            Happening::Expectation(verdict) => {
                format!("{}: {}", if verdict.is_met { "ok" } else { "FAILED" }, verdict.words())
            }
            Happening::DeedLearnt { memory, teller } => {
                let verb = if memory.reading.origin == Origin::Witnessed { "has seen" } else { "learns of" };
                format!("{npc} {verb} {}{}", memory.deed_words(cast), with(" from ", cast, *teller))
            }
            Happening::Band { toward, band, .. } => {
                format!("{npc} is now {} toward {}", band.name(), name(cast, *toward))
            }
            Happening::SoundHeard { action, .. } => format!("{npc} hears the sound of {action}"),
            Happening::Noticed(other) => format!("{npc} notices {}", name(cast, *other)),
        }
    }

    pub fn details(&self, cast: &Cast) -> Vec<String> {
        match &self.what {
            Happening::Dialogue(choices) => menu(choices),
            Happening::Why(lines) => lines.clone(),
            Happening::Memories(memories) => memories.iter().map(|memory| memory.words(cast)).collect(),
            Happening::Description { text, .. } => text.lines().map(str::to_owned).collect(),
            _ => Vec::new(),
        }
    }
}

pub fn menu(choices: &[Speech]) -> Vec<String> {
    choices.iter().zip(1..).map(|(choice, number)| format!("{number}. {}", choice.text)).collect()
}

pub(super) fn name(cast: &Cast, who: Option<Who>) -> &str {
    who.map_or(NOBODY, |who| &cast[who].name)
}

/// The words and the name, or nothing for nobody.
pub(super) fn with(words: &str, cast: &Cast, who: Option<Who>) -> String {
    who.map(|who| format!("{words}{}", cast[who].name)).unwrap_or_default()
}

pub(super) fn feeling_words(cast: &Cast, label: Label, magnitude: f32, toward: Option<Who>) -> String {
    match label {
        Label::Neutral => label.name().to_owned(),
        _ => format!("{} {magnitude:.2}{}", label.name(), with(" toward ", cast, toward)),
    }
}

pub(super) fn mood_words(mood: &MoodReading) -> String {
    match mood.name {
        MoodName { strength: Strength::Neutral, .. } => "neutral".to_owned(),
        MoodName { strength, octant } => {
            format!("{} {} (pleasure {:+.2})", strength.name(), octant.name(), mood.point.x)
        }
    }
}
