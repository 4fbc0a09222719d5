//! The events of trees. They are never dropped: a tick that might not find room for its own is refused.

use std::collections::VecDeque;

use super::TreeState;
use crate::world::{Error, Event, EventData, Result, Status, TextHandle};

/// The queue holds this many events, and some more for each NPC.
const BASE_CAPACITY: usize = 65_536;
const CAPACITY_PER_NPC: usize = 4;
/// The events that ending a tree can send: an abort, and the end itself.
const LAST_EVENTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeEvent {
    Line {
        key: TextHandle,
        text: TextHandle,
    },
    TaskStarted {
        ticket: u64,
        key: TextHandle,
        argument: f32,
    },
    TaskAborted {
        ticket: u64,
        key: TextHandle,
    },
    /// One `Choice` for each of its choices follows directly.
    DialogueStarted {
        ticket: u64,
        count: u32,
    },
    Choice {
        ticket: u64,
        index: u32,
        count: u32,
        key: TextHandle,
        text: TextHandle,
    },
    DialogueAborted {
        ticket: u64,
    },
    TreeEnded(TreeState),
}

#[derive(Default)]
pub struct TreeEventQueue {
    pub queue: VecDeque<Event>,
    /// The last ticket that was given out.
    pub last_ticket: u64,
    /// Requests first start in the order of their tickets, so the game has polled the start of every
    /// request up to this one. It is not saved.
    pub last_polled_ticket: u64,
    /// Aborts of the requests that a reconciled load left behind. They are polled first, and not saved.
    pub abandoned: VecDeque<Event>,
}

/// The ticket of the request that an event starts.
fn started_ticket(event: &Event) -> Option<u64> {
    match event.what {
        EventData::Tree {
            signal: TreeEvent::TaskStarted { ticket, .. } | TreeEvent::DialogueStarted { ticket, .. },
            ..
        } => Some(ticket),
        _ => None,
    }
}

impl TreeEventQueue {
    pub fn pop(&mut self) -> Option<Event> {
        self.abandoned.pop_front().or_else(|| {
            let event = self.queue.pop_front()?;
            self.last_polled_ticket = self.last_polled_ticket.max(started_ticket(&event).unwrap_or(0));
            Some(event)
        })
    }

    /// Whether the game has polled the start of this request.
    pub fn was_polled(&self, ticket: u64) -> bool {
        ticket <= self.last_polled_ticket
    }

    /// After a plain load, the game is taken to know the requests whose starts are not in the queue.
    pub fn assume_polled_up_to_queue(&mut self) {
        let first_waiting = self.queue.iter().filter_map(started_ticket).min();
        self.last_polled_ticket = first_waiting.map_or(self.last_ticket, |ticket| ticket.saturating_sub(1));
    }

    /// Makes sure that a tick of this cost can send all its events.
    pub fn make_room(&mut self, cost: usize, npcs: usize) -> Result {
        if self.queue.len() + cost + LAST_EVENTS > BASE_CAPACITY + CAPACITY_PER_NPC * npcs {
            return Err(Error::number(
                Status::QueueFull,
                "poll the",
                self.queue.len() as u64,
                "events that are waiting",
            ));
        }
        Ok(self.queue.try_reserve(cost + LAST_EVENTS)?)
    }
}
