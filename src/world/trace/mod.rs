//! Why an NPC feels as it does: a bounded record of what happened to it. It is off by default, and
//! never affects the NPC.

mod text;

use std::collections::VecDeque;
use std::sync::Arc;

use super::{ActionHandle, Error, GoalHandle, Id, MemoryReading, NpcHandle, Result, Status, World};
use crate::affect::Emotions;
use crate::cube::Label;
use crate::math::Vec3;

const MAX_ENTRIES: usize = 4096;
/// Routine calls further apart than this are events of their own.
const ROUTINE_SECONDS: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cause {
    Action(ActionHandle),
    Emotion,
    Sustained,
    /// The game set this part of the state.
    Set(&'static str),
    Recalled(MemoryReading),
    Forgot,
    /// From a neighbour, of whose feeling this share arrived.
    Caught {
        passed_on: f32,
    },
    /// A tree chose a child of one of its nodes.
    Branch {
        node: Arc<str>,
        keyword: &'static str,
        child: Arc<str>,
    },
    /// A deed seen, or heard of from `teller`.
    Learnt {
        deed: MemoryReading,
        teller: Id,
        care: f32,
        vividness: f32,
    },
    /// About another's goal, or with owner 0 about the NPC's own.
    Belief {
        goal: GoalHandle,
        owner: Id,
    },
}

/// An event, and what scaled it.
pub(super) struct Note {
    pub cause: Cause,
    pub actor: Id,
    /// After all scaling.
    pub felt: Emotions,
    pub scale: f32,
    pub habituation: f32,
}

impl Note {
    pub fn new(cause: Cause, actor: Id) -> Self {
        Self { cause, actor, felt: Emotions::default(), scale: 1.0, habituation: 1.0 }
    }

    /// Whether a game may well do it every frame.
    fn is_routine(&self) -> bool {
        matches!(self.cause, Cause::Sustained | Cause::Recalled(_) | Cause::Set(_) | Cause::Branch { .. })
    }

    fn repeats(&self, earlier: &Self) -> bool {
        let emotion = |note: &Self| note.felt.strongest().map(|(emotion, _)| emotion);
        let same_cause = self.cause == earlier.cause
            || matches!((&self.cause, &earlier.cause), (Cause::Recalled(_), Cause::Recalled(_)));
        same_cause && self.actor == earlier.actor && emotion(self) == emotion(earlier)
    }
}

#[derive(Clone, Copy)]
struct State {
    label: Label,
    magnitude: f32,
    mood: Vec3,
}

struct Entry {
    time: f64,
    /// Of the last call that it stands for.
    latest: f64,
    note: Note,
    /// The personality's factor on the strongest emotion.
    sensitivity: f32,
    before: State,
    after: State,
    /// How many routine calls it stands for.
    times: u32,
}

pub(super) struct Trace {
    entries: VecDeque<Entry>,
    capacity: usize,
}

impl Trace {
    pub fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>()
    }

    /// A routine call joins its like in the last run of them, so that it does not flood out the rest.
    fn add(&mut self, entry: Entry) {
        let mut run = self.entries.iter_mut().rev().take_while(|earlier| earlier.note.is_routine());
        if let Some(earlier) = run.find(|earlier| {
            entry.time - earlier.latest <= ROUTINE_SECONDS && entry.note.repeats(&earlier.note)
        }) {
            *earlier = Entry {
                time: earlier.time,
                before: earlier.before,
                times: earlier.times.saturating_add(1),
                ..entry
            };
            return;
        }
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }
}

impl World {
    /// Keeps the last `capacity` events of an NPC. 0 turns the trace off and discards it.
    pub fn set_trace(&mut self, npc: NpcHandle, capacity: usize) -> Result {
        let npc = self.npcs.resolve(npc)?;
        if capacity > MAX_ENTRIES {
            return Err(Error::number(
                Status::OutOfRange,
                "a trace keeps at most",
                MAX_ENTRIES as u64,
                "events",
            ));
        }
        let mut entries = VecDeque::new();
        entries.try_reserve_exact(capacity)?;
        if let Some(old) = self.npcs[npc].extras.as_mut().and_then(|extras| extras.trace.take()) {
            let excess = old.entries.len().saturating_sub(capacity);
            entries.extend(old.entries.into_iter().skip(excess));
        }
        if capacity > 0 {
            self.npcs.extras_mut(npc).trace = Some(Trace { entries, capacity });
        }
        Ok(())
    }

    /// Runs an event, and records its note if the NPC is traced.
    #[inline]
    pub(super) fn traced(&mut self, npc: usize, event: impl FnOnce(&mut Self) -> Note) {
        let before = self.trace_of(npc).map(|_| self.state(npc));
        let note = event(self);
        if let Some(before) = before {
            self.record(npc, note, before);
        }
    }

    /// Records something that changes no feeling.
    pub(super) fn note_if_traced(&mut self, npc: usize, note: impl FnOnce() -> Note) {
        if self.trace_of(npc).is_some() {
            self.record(npc, note(), self.state(npc));
        }
    }

    fn record(&mut self, npc: usize, note: Note, before: State) {
        // A memory was scaled by the personality when it was made, and what is passed on includes it.
        let scaled = note
            .felt
            .strongest()
            .filter(|_| !matches!(note.cause, Cause::Recalled(_) | Cause::Caught { .. }));
        let influence = self.archetype_of(npc).affect.personality_influence;
        let sensitivity = scaled
            .map_or(1.0, |(emotion, _)| self.npcs[npc].affect.personality.sensitivity(emotion, influence));
        let entry = Entry {
            time: self.now,
            latest: self.now,
            note,
            sensitivity,
            before,
            after: self.state(npc),
            times: 1,
        };
        if let Some(trace) = &mut self.npcs.extras_mut(npc).trace {
            trace.add(entry);
        }
    }

    pub(super) fn trace_capacity(&self, npc: usize) -> usize {
        self.trace_of(npc).map_or(0, |trace| trace.capacity)
    }

    fn trace_of(&self, npc: usize) -> Option<&Trace> {
        self.npcs[npc].extras.as_ref()?.trace.as_ref()
    }

    fn state(&self, npc: usize) -> State {
        let (label, magnitude) = self.label_and_magnitude(npc);
        State { label, magnitude, mood: self.mood_point(npc) }
    }
}
