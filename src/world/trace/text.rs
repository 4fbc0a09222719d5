//! A trace in words.

use super::{Cause, Entry, State};
use crate::affect::{MoodName, Strength};
use crate::memory::Origin;
use crate::names::Named;
use crate::sort::CompactSort;
use crate::world::{ActionHandle, Definitions, Id, MemoryReading, NpcHandle, Result, World};

impl World {
    /// The trace, oldest first, an event to a line. It is empty while the trace is off.
    pub fn trace(&self, npc: NpcHandle) -> Result<String> {
        let entries = self.npc(npc)?.trace().into_iter().flat_map(|trace| &trace.entries);
        Ok(entries.map(|entry| Wording(&self.definitions).line(entry) + "\n").collect())
    }
}

/// Puts entries into words, with the names of a world's actions and goals.
struct Wording<'a>(&'a Definitions);

impl Wording<'_> {
    fn line(&self, entry: &Entry) -> String {
        let Entry { time, note, before, after, times, .. } = entry;
        let mut line = format!("[{time:.1} s] {}", self.cause(&note.cause, note.actor));
        if *times > 1 {
            line += &format!(" ({times} times)");
        }
        let mut felt: Vec<_> = note.felt.emotions.active().collect();
        felt.compact_sort_by(|a, b| b.1.total_cmp(&a.1));
        let felt = felt.iter().map(|(emotion, intensity)| format!("{} {intensity:.2}", emotion.name()));
        let [feeling, mood] = [feeling, mood].map(|describe| match (describe(before), describe(after)) {
            (before, after) if before == after => format!("stays {before}"),
            (before, after) => format!("{before} -> {after}"),
        });
        line + &list(": ", felt)
            + &list("; scaled by ", factors(entry))
            + &list("; with ", unusual([("gravity", note.gravity), ("morale", note.morale)]))
            + &format!("; feeling {feeling}; mood {mood}")
    }

    fn cause(&self, cause: &Cause, actor: Id) -> String {
        match *cause {
            Cause::Branch { ref node, keyword, ref child } => {
                format!("{node} ({keyword}) chose {child}{}", with(", with ", actor))
            }
            Cause::Action(action) => self.action_text(action) + &with(" by ", actor),
            Cause::Emotion => format!("felt{}", with(" toward ", actor)),
            Cause::Sustained => format!("sustained{}", with(" toward ", actor)),
            Cause::Set(part) => format!("the game set the {part}"),
            Cause::Caught { .. } => format!("caught from a neighbour{}", with(", ", actor)),
            Cause::Met => format!("met {actor}, and the stance toward them stirred"),
            Cause::Condition(condition) => {
                let name = self.0.conditions.name(condition.0).unwrap_or_default();
                format!("the game set the condition {name}{}", with(" about ", actor))
            }
            Cause::Forgot => format!("was made to forget {actor}"),
            Cause::Forgave { action, share } => {
                format!("forgave {share:.2} of {} by {actor}", self.action_text(action))
            }
            Cause::Revealed { alias } => {
                format!("learnt that the culprit is {actor}{}", with(", who seemed to be ", alias))
            }
            Cause::Sound(action) => format!("heard the sound of {}", self.action_text(action)),
            Cause::Recalled(memory) => {
                format!(
                    "met {actor} and recalled {} ({}, {} ago)",
                    self.deed(&memory),
                    memory.origin.name(),
                    span(memory.age_seconds)
                )
            }
            Cause::Learnt { deed, teller, .. } if deed.origin == Origin::Heard => {
                format!("heard{} of {}", with(" from ", teller), self.deed(&deed))
            }
            Cause::Learnt { deed, .. } => format!("saw {}", self.deed(&deed)),
            Cause::Belief { goal, owner } => {
                let name = self.0.goals.name(goal.0).unwrap_or_default();
                format!(
                    "appraised a belief about the goal {name}{}{}",
                    with(" of ", owner),
                    with(", caused by ", actor)
                )
            }
        }
    }

    fn deed(&self, memory: &MemoryReading) -> String {
        let victim = if memory.origin == Origin::Experienced { 0 } else { memory.victim };
        self.action_text(memory.action) + &with(" by ", memory.actor) + &with(" on ", victim)
    }

    fn action_text(&self, action: ActionHandle) -> String {
        self.0.actions.name(action.0).unwrap_or("a feeling caused").to_owned()
    }
}

/// The words and the id, or nothing for nobody.
fn with(words: &str, id: Id) -> String {
    if id == 0 { String::new() } else { format!("{words}{id}") }
}

fn list(opening: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    if items.is_empty() { String::new() } else { format!("{opening}{}", items.join(", ")) }
}

/// The factors that scaled an event, leaving out those that are 1.
fn factors(entry: &Entry) -> impl Iterator<Item = String> {
    let (care, vividness) = match entry.note.cause {
        Cause::Learnt { care, vividness, .. } => (care, vividness),
        _ => (1.0, 1.0),
    };
    let factors = [
        ("the game", entry.note.scale),
        (
            "distance and susceptibility",
            if let Cause::Caught { passed_on } = entry.note.cause { passed_on } else { 1.0 },
        ),
        ("distance, age or retelling", vividness),
        ("care for the victim", care),
        ("habituation", entry.note.habituation),
        ("personality", entry.sensitivity),
    ];
    let context = [
        ("dislike of the doer", entry.note.welcome * entry.note.welcome),
        ("mood", entry.note.felt.mood),
        ("conditions", entry.note.felt.conditions),
    ];
    factors.into_iter().filter(|&(_, factor)| factor != 1.0).map(named).chain(unusual(context))
}

/// Each name with its value, unless that would read as 1.
fn unusual<const N: usize>(values: [(&str, f32); N]) -> impl Iterator<Item = String> {
    values.into_iter().filter(|&(_, value)| (value - 1.0).abs() >= 0.005).map(named)
}

fn named((name, value): (&str, f32)) -> String {
    format!("{name} {value:.2}")
}

fn feeling(state: &State) -> String {
    format!("{} {:.2}", state.label.name(), state.magnitude)
}

fn mood(state: &State) -> String {
    let [pleasure, arousal, dominance] = state.mood.snap(0.005).to_array();
    let name = match MoodName::of(state.mood) {
        MoodName { strength: Strength::Neutral, .. } => return "neutral".into(),
        MoodName { strength, octant } => format!("{} {}", strength.name(), octant.name()),
    };
    format!("{name} ({pleasure:+.2} {arousal:+.2} {dominance:+.2})")
}

fn span(seconds: f64) -> String {
    let units = [(86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let (length, unit) = units.into_iter().find(|&(length, _)| seconds >= length).unwrap_or((1.0, "seconds"));
    format!("{:.1} {unit}", seconds / length)
}
