//! Changes of feeling and of mood, for the game to poll.
//!
//! An NPC that has changed is queued once, and its event is made from its state when it is polled. So
//! changes coalesce, and the queue, which is threaded through the NPCs, can never overflow.

use std::collections::BTreeMap;

use super::error::Result;
use super::storage::{bytes, lengthen};
use super::view::{NpcMut, NpcsMut};
use super::{Event, EventData, Id};
use crate::affect::{MoodName, Personality};
use crate::cube::Label;
use crate::math::Vec3;

/// How many NPCs share one entry of `ChangeQueue::earliest`.
const GROUP: usize = u64::BITS as usize;
/// The shortest wait between two checks of a fading mood.
const MOOD_CHECK_SECONDS: f64 = 0.02;
/// The wait between two checks of a mood that conditions shift. They fade by the calendar, whose rate can change.
const CONDITION_CHECK_SECONDS: f64 = 0.5;

/// The same as `f64::min`, without its slow care for NaN.
#[inline(always)]
fn earlier(first: f64, second: f64) -> f64 {
    if first < second { first } else { second }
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
pub(super) struct ChangeQueue {
    /// What the game knows of the ids that a reconciled load removed. The next step empties it.
    pub of_missing_npcs: BTreeMap<Id, Reported>,
    told: Vec<Told>,
    /// The first and the last NPC in the queue.
    ends: Option<(u32, u32)>,
    /// When each NPC's mood, which fades unstepped, may next change its name.
    due: Vec<f64>,
    /// For each group, a time no later than the earliest `due` of its NPCs.
    earliest: Vec<f64>,
    /// For each group, a bit for each NPC whose label the step under way has changed.
    relabelled: Vec<u64>,
}

impl ChangeQueue {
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

    /// What the game last heard of an NPC, and when its mood is next checked.
    pub fn told(&self, npc: usize) -> (Label, MoodName, Option<f64>) {
        (self.told[npc].label, self.told[npc].mood, Some(self.due[npc]).filter(|due| due.is_finite()))
    }

    /// Restores what the game was last told of an NPC, and when its mood is next checked. If the NPC's slot
    /// is still queued, it keeps that place.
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

    /// Notes a label that the step has set, for [`Self::release_labels`]. The step goes in the order of rows,
    /// which a save does not keep, so it must not queue directly.
    pub fn hold_label(&mut self, npc: usize, label: Label) {
        self.relabelled[npc / GROUP] |= u64::from(self.is_new_label(npc, label)) << (npc % GROUP);
    }

    /// Queues the NPCs whose label the step has changed, in the order of their slots.
    pub fn release_labels(&mut self) {
        for group in 0..self.relabelled.len() {
            while self.relabelled[group] != 0 {
                let place = self.relabelled[group].trailing_zeros() as usize;
                self.relabelled[group] ^= 1 << place;
                self.enqueue(group * GROUP + place);
            }
        }
    }

    #[inline]
    pub fn queue_if_relabelled(&mut self, npc: usize, label: Label) {
        if self.is_new_label(npc, label) {
            self.enqueue(npc);
        }
    }

    /// Has an NPC's mood checked again after `wait`, if there is one. Returns whether `mood` is news to the game.
    #[inline(always)]
    pub fn note_mood(&mut self, npc: usize, mood: MoodName, now: f64, wait: Option<f64>) -> bool {
        self.check_mood_at(npc, wait.map(|seconds| now + seconds.max(MOOD_CHECK_SECONDS)));
        mood.differs_from(self.told[npc].mood)
    }

    #[inline]
    pub fn is_queued(&self, npc: usize) -> bool {
        self.told[npc].queued
    }

    /// Whether a label is news to the game.
    #[inline]
    pub fn is_new_label(&self, npc: usize, label: Label) -> bool {
        label != self.told[npc].label
    }

    #[inline]
    pub fn check_mood_at(&mut self, npc: usize, time: Option<f64>) {
        let (due, earliest) = (time.unwrap_or(f64::INFINITY), &mut self.earliest[npc / GROUP]);
        (self.due[npc], *earliest) = (due, earlier(due, *earliest));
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

impl NpcsMut<'_> {
    /// The oldest change that the game has not been told of.
    pub fn poll_change(&mut self) -> Option<Event> {
        while let Some((first, last)) = self.events.changes.ends {
            let npc = first as usize;
            if self.population.npcs.is_live(npc)
                && let Some(what) = self.get(npc).take_change()
            {
                return Some(Event {
                    npc: self.population.npcs.handle(npc),
                    id: self.population.npcs[npc].id,
                    what,
                });
            }
            let changes = &mut self.events.changes;
            changes.told[npc].queued = false;
            changes.ends = (first != last).then_some((changes.told[npc].next, last));
        }
        None
    }

    /// Reviews the moods that may have faded across a boundary by now.
    pub fn review_due_moods(&mut self) {
        let now = self.clock.now;
        let mut first = 0;
        while let Some(skipped) = self.events.changes.earliest[first..].iter().position(|&time| time <= now) {
            let group = first + skipped;
            let members = group * GROUP..self.events.changes.due.len().min((group + 1) * GROUP);
            for npc in members.clone() {
                if self.events.changes.due[npc] <= now {
                    self.get(npc).review_mood();
                }
            }
            let changes = &mut self.events.changes;
            changes.earliest[group] = changes.due[members].iter().copied().fold(f64::INFINITY, earlier);
            first = group + 1;
        }
    }
}

impl NpcMut<'_> {
    /// A change that the game has not been told of, which then counts as told.
    fn take_change(&mut self) -> Option<EventData> {
        let (label, magnitude) = self.view().label_and_magnitude();
        let previous = std::mem::replace(&mut self.events.changes.told[self.index].label, label);
        if label != previous {
            return Some(EventData::FeelingChanged {
                label,
                previous,
                magnitude,
                toward: self.view().toward(),
            });
        }
        let mood = MoodName::of(self.view().mood());
        let told = &mut self.events.changes.told[self.index].mood;
        mood.differs_from(*told)
            .then(|| EventData::MoodChanged { mood, previous: std::mem::replace(told, mood) })
    }

    /// Queues the NPC if its mood has a new name, and works out when to check again.
    pub fn review_mood(&mut self) {
        let npc = self.view();
        let (mood, affect) = (npc.mood(), &npc.record().affect);
        let wait = match affect.has_conditions && npc.conditions().next().is_some() {
            true => Some(CONDITION_CHECK_SECONDS),
            false => affect.seconds_until_renamed(self.clock.now, &self.archetype.affect),
        };
        if self.events.changes.note_mood(self.index, MoodName::of(mood), self.clock.now, wait) {
            self.events.changes.enqueue(self.index);
        }
    }
}
