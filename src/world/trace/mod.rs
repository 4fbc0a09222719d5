//! Why an NPC feels as it does: a bounded record of what happened to it. It is off by default, and
//! never affects the NPC.

mod text;

use std::collections::VecDeque;
use std::sync::Arc;

use super::view::{NpcMut, NpcRef};
use super::{
    ActionHandle, ConditionHandle, Error, GoalHandle, Id, MemoryReading, NpcHandle, Result, Status, World,
};
use crate::affect::{Emotion, Emotions};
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
    /// Meeting someone stirred an emotion, by the stance toward them and with no memory.
    Met,
    /// The game set a condition.
    Condition(ConditionHandle),
    Forgot,
    Forgave {
        action: ActionHandle,
        share: f32,
    },
    /// The NPC learnt who was behind an alias, or with 0, behind deeds by nobody.
    Revealed {
        alias: Id,
    },
    /// The NPC heard a deed that it did not see.
    Sound(ActionHandle),
    /// The NPC caught a neighbour's emotion. `passed_on` is the share of it that arrived.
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
    /// The NPC appraised a belief about a goal of `owner`, which is 0 for a goal of its own.
    Belief {
        goal: GoalHandle,
        owner: Id,
    },
}

/// The emotions that an event raised, after all scaling, and two of the factors on the strongest.
#[derive(Clone, Copy)]
pub(super) struct Felt {
    pub emotions: Emotions,
    pub mood: f32,
    pub conditions: f32,
}

impl From<Emotions> for Felt {
    fn from(emotions: Emotions) -> Self {
        Self { emotions, mood: 1.0, conditions: 1.0 }
    }
}

/// An event, and what scaled it.
pub(super) struct Note {
    pub cause: Cause,
    pub actor: Id,
    pub felt: Felt,
    pub scale: f32,
    pub habituation: f32,
    /// How welcome a kindness was from its doer.
    pub welcome: f32,
    /// Of an NPC that is threatened.
    pub morale: f32,
    pub gravity: f32,
}

impl Note {
    /// Of an emotion that is held at an intensity, which includes the factor of the NPC's conditions.
    pub fn of_sustained(emotion: Emotion, intensity: f32, conditions: f32, actor: Id) -> Self {
        let felt = Felt { conditions, ..Emotions::only(emotion, intensity).into() };
        Self { felt, ..Self::new(Cause::Sustained, actor) }
    }

    pub fn new(cause: Cause, actor: Id) -> Self {
        Self {
            cause,
            actor,
            felt: Emotions::default().into(),
            scale: 1.0,
            habituation: 1.0,
            welcome: 1.0,
            morale: 1.0,
            gravity: 1.0,
        }
    }

    /// Whether the event is of a kind that a game may cause every frame.
    fn is_routine(&self) -> bool {
        matches!(
            self.cause,
            Cause::Sustained
                | Cause::Recalled(_)
                | Cause::Met
                | Cause::Condition(_)
                | Cause::Set(_)
                | Cause::Branch { .. }
        )
    }

    fn repeats(&self, earlier: &Self) -> bool {
        let emotion = |note: &Self| note.felt.emotions.strongest().map(|(emotion, _)| emotion);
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
    /// The time of the last call that the entry stands for.
    latest: f64,
    note: Note,
    /// The personality's factor on the strongest emotion.
    sensitivity: f32,
    before: State,
    after: State,
    /// How many routine calls the entry stands for.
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

    /// Adds an entry. A routine call that repeats a recent one is merged into it, so that such calls do not
    /// push the other entries out.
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
        let mut npc = self.npc_mut(npc)?;
        if capacity > MAX_ENTRIES {
            return Err(Error::number(
                Status::OutOfRange,
                "a trace keeps at most",
                MAX_ENTRIES as u64,
                "events",
            ));
        }
        npc.set_trace_capacity(capacity)
    }
}

impl NpcMut<'_> {
    pub fn set_trace_capacity(&mut self, capacity: usize) -> Result {
        let mut entries = VecDeque::new();
        entries.try_reserve_exact(capacity)?;
        if let Some(old) = self.record().extras.as_mut().and_then(|extras| extras.trace.take()) {
            let excess = old.entries.len().saturating_sub(capacity);
            entries.extend(old.entries.into_iter().skip(excess));
        }
        self.record().affect.is_traced = capacity > 0;
        if capacity > 0 {
            self.extras().trace = Some(Trace { entries, capacity });
        }
        Ok(())
    }

    /// Runs an event, and records its note if the NPC is traced.
    #[inline]
    pub fn traced(&mut self, event: impl FnOnce(&mut Self) -> Note) {
        let before = self.view().trace().map(|_| self.view().traced_state());
        let note = event(self);
        if std::mem::take(&mut self.event_leads) && self.archetype.affect.keeps_cause {
            self.keep_cause(&note);
        }
        if let Some(before) = before {
            self.add_trace_entry(note, before);
        }
    }

    /// Records something that changes no feeling.
    pub fn note_if_traced(&mut self, note: impl FnOnce() -> Note) {
        if self.view().trace().is_some() {
            self.add_trace_entry(note(), self.view().traced_state());
        }
    }

    fn add_trace_entry(&mut self, note: Note, before: State) {
        // A recalled memory was scaled by the personality when it was made, and the share of a caught
        // emotion includes the personality. Neither has a factor of its own to show.
        let scaled = note
            .felt
            .emotions
            .strongest()
            .filter(|_| !matches!(note.cause, Cause::Recalled(_) | Cause::Met | Cause::Caught { .. }));
        let (params, now) = (&self.archetype.affect, self.clock.now);
        let sensitivity =
            scaled.map_or(1.0, |(emotion, _)| self.record().affect.sensitivity(emotion, params));
        let after = self.view().traced_state();
        if let Some(trace) = &mut self.extras().trace {
            trace.add(Entry { time: now, latest: now, note, sensitivity, before, after, times: 1 });
        }
    }
}

impl<'a> NpcRef<'a> {
    pub fn trace_capacity(&self) -> usize {
        self.trace().map_or(0, |trace| trace.capacity)
    }

    #[inline]
    fn trace(&self) -> Option<&'a Trace> {
        self.extras().filter(|_| self.record().affect.is_traced)?.trace.as_ref()
    }

    fn traced_state(&self) -> State {
        let (label, magnitude) = self.label_and_magnitude();
        State { label, magnitude, mood: self.mood() }
    }
}
