//! The events that the game polls.

use super::changes::ChangeQueue;
use super::town::SocialEventQueue;
use super::trees::TreeEventQueue;
use super::{Id, NpcHandle, TreeEvent, TreeHandle, World};
use crate::affect::MoodName;
use crate::cube::Label;
use crate::names::named_enum;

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
    pub what: EventData,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EventData {
    FeelingChanged { label: Label, previous: Label, magnitude: f32, toward: Id },
    MoodChanged { mood: MoodName, previous: MoodName },
    Tree { tree: TreeHandle, partner: Id, signal: TreeEvent },
}

#[derive(Default)]
pub(super) struct Events {
    pub trees: TreeEventQueue,
    pub changes: ChangeQueue,
    pub social: SocialEventQueue,
}

impl Events {
    pub fn bytes(&self) -> usize {
        (self.trees.queue.capacity() + self.trees.abandoned.capacity()) * size_of::<Event>()
            + self.changes.bytes()
            + self.social.bytes()
    }
}

impl World {
    /// The oldest event of a tree, or if there is none, the oldest change of a feeling or a mood.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.trees.pop().or_else(|| self.borrow_parts().0.poll_change())
    }

    /// The events of trees that have yet to be polled, oldest first. Looking at them changes nothing.
    pub fn waiting_tree_events(&self) -> impl Iterator<Item = &Event> {
        self.events.trees.abandoned.iter().chain(&self.events.trees.queue)
    }
}
