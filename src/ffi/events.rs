//! Polled events.

use super::registry::call;
use super::*;
use crate::world::{Event, EventData, TreeEvent};

/// Something that the game may want to react to. Fields that its kind does not use are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnEvent {
    /// What happened.
    pub kind: DmnEventKind,
    /// The new DmnFeelingLabel or DmnOctant, a choice's number, or a DmnTreeState.
    pub value: u32,
    /// The label or octant that the game last heard of.
    pub previous: u32,
    /// Of the new mood.
    pub strength: DmnStrength,
    /// Of the mood that the game last heard of.
    pub previous_strength: DmnStrength,
    /// Of the new feeling.
    pub magnitude: f32,
    /// To whom it happened. A tree's last events outlive a destroyed NPC.
    pub npc: DmnNpc,
    /// That NPC's id.
    pub id: DmnId,
    /// The actor that caused the new feeling, or a tree's partner.
    pub toward: DmnId,
    /// Of a task or a dialogue.
    pub ticket: DmnTicket,
    /// The tree that the NPC was given, even if a subtree spoke.
    pub tree: DmnTree,
    /// The key by which to localise the text, or a task's name.
    pub key: DmnText,
    /// The words in the config.
    pub text: DmnText,
    /// The number of a dialogue's choices.
    pub count: u32,
    /// A task's number, such as a price.
    pub argument: f32,
    /// Always 0.
    pub padding: u32,
}

impl From<Event> for DmnEvent {
    fn from(Event { npc, id, what }: Event) -> Self {
        let blank = Self { npc: npc.into(), id, ..Self::default() };
        match what {
            EventData::Tree { tree, partner, signal } => {
                Self { tree: tree.into(), toward: partner, ..blank }.with(signal)
            }
            EventData::FeelingChanged { label, previous, magnitude, toward } => Self {
                kind: DMN_EVENT_FEELING_CHANGED,
                value: label.into(),
                previous: previous.into(),
                magnitude,
                toward,
                ..blank
            },
            EventData::MoodChanged { mood, previous } => Self {
                kind: DMN_EVENT_MOOD_CHANGED,
                value: mood.octant.into(),
                previous: previous.octant.into(),
                strength: mood.strength.into(),
                previous_strength: previous.strength.into(),
                ..blank
            },
        }
    }
}

impl DmnEvent {
    fn with(self, signal: TreeEvent) -> Self {
        match signal {
            TreeEvent::Line { key, text } => {
                Self { kind: DMN_EVENT_LINE, key: key.into(), text: text.into(), ..self }
            }
            TreeEvent::TaskStarted { ticket, key, argument } => {
                Self { kind: DMN_EVENT_TASK_STARTED, ticket, key: key.into(), argument, ..self }
            }
            TreeEvent::TaskAborted { ticket, key } => {
                Self { kind: DMN_EVENT_TASK_ABORTED, ticket, key: key.into(), ..self }
            }
            TreeEvent::DialogueStarted { ticket, count } => {
                Self { kind: DMN_EVENT_DIALOGUE_STARTED, ticket, count, ..self }
            }
            TreeEvent::Choice { ticket, index, count, key, text } => Self {
                kind: DMN_EVENT_CHOICE,
                ticket,
                value: index,
                count,
                key: key.into(),
                text: text.into(),
                ..self
            },
            TreeEvent::DialogueAborted { ticket } => {
                Self { kind: DMN_EVENT_DIALOGUE_ABORTED, ticket, ..self }
            }
            TreeEvent::TreeEnded(state) => Self { kind: DMN_EVENT_TREE_ENDED, value: state.into(), ..self },
        }
    }
}

/// # Events
///
/// Takes up to capacity events; call again until count is 0. Those of trees come first, in order, and are never
/// dropped. Then come feelings and moods: an NPC has at most one event waiting for each, which gives the
/// state now. So those cannot overflow, and a game without trees need not poll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_poll_events(
    world: DmnWorld,
    out: *mut DmnEvent,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| pointers::write_polled(out, capacity, count, || world.poll_event()))
}
