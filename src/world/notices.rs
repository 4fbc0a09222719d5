//! News of a change of feeling or of mood, for the game to poll.
//!
//! An NPC with news is queued once, and its event is made from its state when it is polled. So
//! changes coalesce, and the queue, which is threaded through the NPCs, can never overflow.

use std::collections::BTreeMap;

use super::error::Result;
use super::storage::{NpcHandle, bytes, lengthen};
use super::{Id, Signal, TreeHandle, World};
use crate::affect::{MoodName, Personality};
use crate::cube::Label;
use crate::math::Vec3;
use crate::names::named_enum;

/// How many NPCs share one entry of `Notices::earliest`.
const GROUP: usize = u64::BITS as usize;
/// The shortest wait between two looks at a fading mood.
const MOOD_CHECK_SECONDS: f64 = 0.02;

named_enum! {
    EventKind, "event kind" {
        None = "none", FeelingChanged = "feeling_changed", MoodChanged = "mood_changed",
        Line = "line", TaskStarted = "task_started", TaskAborted = "task_aborted",
        DialogueStarted = "dialogue_started", Choice = "choice", DialogueAborted = "dialogue_aborted",
        TreeEnded = "tree_ended",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub npc: NpcHandle,
    pub id: Id,
    pub what: What,
}

#[derive(Clone, Debug, PartialEq)]
pub enum What {
    FeelingChanged { label: Label, previous: Label, magnitude: f32, toward: Id },
    MoodChanged { mood: MoodName, previous: MoodName },
    Tree { tree: TreeHandle, partner: Id, signal: Signal },
}

/// What the game last heard of an NPC, and its place in the queue.
#[derive(Clone, Copy)]
struct Told {
    label: Label,
    mood: MoodName,
    queued: bool,
    next: u32,
}

/// What the game knows of an NPC, which a reconciled load carries over.
#[derive(Clone, Copy)]
pub(super) struct Reported {
    pub label: Label,
    pub mood: MoodName,
    pub trace_capacity: usize,
}

impl Reported {
    pub fn of_new_npc(personality: &Personality) -> Self {
        Self { label: Label::Neutral, mood: MoodName::of(personality.default_mood()), trace_capacity: 0 }
    }
}

#[derive(Default)]
pub(super) struct Notices {
    /// For the ids that a reconciled load removed. It is emptied by the next step.
    pub of_missing_npcs: BTreeMap<Id, Reported>,
    told: Vec<Told>,
    /// The first and the last NPC in the queue.
    ends: Option<(u32, u32)>,
    /// When each NPC's mood, which fades unstepped, may next change its name.
    due: Vec<f64>,
    /// For each group, a time no later than any of its own.
    earliest: Vec<f64>,
    /// For each group, a bit for each NPC whose label the step under way has changed.
    relabelled: Vec<u64>,
}

impl Notices {
    pub fn make_room(&mut self, extent: usize) -> Result {
        let unused = Told { label: Label::Neutral, mood: MoodName::of(Vec3::ZERO), queued: false, next: 0 };
        lengthen(&mut self.told, extent, unused)?;
        lengthen(&mut self.due, extent, f64::INFINITY)?;
        lengthen(&mut self.earliest, extent.div_ceil(GROUP), f64::INFINITY)?;
        lengthen(&mut self.relabelled, extent.div_ceil(GROUP), 0)
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.told) + bytes(&self.due) + bytes(&self.earliest) + bytes(&self.relabelled)
    }

    /// What the game last heard of an NPC, and when its mood is due for a look.
    pub fn told(&self, npc: usize) -> (Label, MoodName, Option<f64>) {
        (self.told[npc].label, self.told[npc].mood, Some(self.due[npc]).filter(|due| due.is_finite()))
    }

    /// Sets the same. If the NPC's slot is still queued, it keeps that place.
    pub fn restore(&mut self, npc: usize, label: Label, mood: MoodName, due: Option<f64>) {
        (self.told[npc].label, self.told[npc].mood) = (label, mood);
        self.check_mood_at(npc, due);
    }

    pub fn clear_queue(&mut self) {
        self.told.iter_mut().for_each(|told| told.queued = false);
        self.ends = None;
    }

    pub fn queued(&self) -> impl Iterator<Item = u32> {
        let next =
            |&npc: &u32| self.ends.filter(|&(_, last)| npc != last).map(|_| self.told[npc as usize].next);
        std::iter::successors(self.ends.map(|(first, _)| first), next)
    }

    /// Holds back news from the step, which comes in the order of rows, for [`Self::release_labels`].
    pub fn hold_label(&mut self, npc: usize, label: Label) {
        self.relabelled[npc / GROUP] |= u64::from(label != self.told[npc].label) << (npc % GROUP);
    }

    /// Queues it in the order of slots, which a save keeps.
    pub fn release_labels(&mut self) {
        for group in 0..self.relabelled.len() {
            while self.relabelled[group] != 0 {
                let place = self.relabelled[group].trailing_zeros() as usize;
                self.relabelled[group] ^= 1 << place;
                self.enqueue(group * GROUP + place);
            }
        }
    }

    pub fn see_label(&mut self, npc: usize, label: Label) {
        if label != self.told[npc].label {
            self.enqueue(npc);
        }
    }

    pub fn check_mood_at(&mut self, npc: usize, time: Option<f64>) {
        self.due[npc] = time.unwrap_or(f64::INFINITY);
        self.earliest[npc / GROUP] = self.earliest[npc / GROUP].min(self.due[npc]);
    }

    pub fn enqueue(&mut self, npc: usize) {
        if !std::mem::replace(&mut self.told[npc].queued, true) {
            let npc = npc as u32;
            if let Some((_, last)) = self.ends {
                self.told[last as usize].next = npc;
            }
            self.ends = Some((self.ends.map_or(npc, |(first, _)| first), npc));
        }
    }
}

impl World {
    /// The oldest event of a tree, or if there is none, the oldest news of a feeling or a mood.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.signals.pop().or_else(|| self.poll_notice())
    }

    fn poll_notice(&mut self) -> Option<Event> {
        while let Some((first, last)) = self.notices.ends {
            let npc = first as usize;
            if self.npcs.is_live(npc)
                && let Some(what) = self.take_news(npc)
            {
                return Some(Event { npc: self.npcs.handle(npc), id: self.npcs[npc].id, what });
            }
            self.notices.told[npc].queued = false;
            self.notices.ends = (first != last).then_some((self.notices.told[npc].next, last));
        }
        None
    }

    fn take_news(&mut self, npc: usize) -> Option<What> {
        let (label, magnitude) = self.label_and_magnitude(npc);
        let previous = std::mem::replace(&mut self.notices.told[npc].label, label);
        if label != previous {
            return Some(What::FeelingChanged { label, previous, magnitude, toward: self.toward(npc) });
        }
        let mood = MoodName::of(self.mood_point(npc));
        let told = &mut self.notices.told[npc].mood;
        mood.differs_from(*told).then(|| What::MoodChanged { mood, previous: std::mem::replace(told, mood) })
    }

    /// Queues the NPC if its mood has a new name, and works out when to look again.
    pub(super) fn review_mood(&mut self, npc: usize) {
        if MoodName::of(self.mood_point(npc)).differs_from(self.notices.told[npc].mood) {
            self.notices.enqueue(npc);
        }
        let wait = self.npcs[npc].affect.seconds_until_renamed(self.now, &self.archetype_of(npc).affect);
        self.notices.check_mood_at(npc, wait.map(|seconds| self.now + seconds.max(MOOD_CHECK_SECONDS)));
    }

    /// Reviews the moods that may have faded across a boundary by now.
    pub(super) fn review_due_moods(&mut self) {
        for group in 0..self.notices.earliest.len() {
            if self.notices.earliest[group] > self.now {
                continue;
            }
            let members = group * GROUP..self.notices.due.len().min((group + 1) * GROUP);
            for npc in members.clone() {
                if self.notices.due[npc] <= self.now {
                    self.review_mood(npc);
                }
            }
            self.notices.earliest[group] =
                self.notices.due[members].iter().copied().fold(f64::INFINITY, f64::min);
        }
    }
}
