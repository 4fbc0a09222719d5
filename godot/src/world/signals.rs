//! Turning the library's events into signals, and deciding who emits each.
//!
//! The library keeps the open tasks and dialogues, which are called requests here. This file adds one rule:
//! whoever emits a request's abort has emitted its start.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use demeanor::world::{
    Event, EventData, Id, NpcHandle, OpenRequest, Request, Result, SocialEventData, TextHandle, Town,
    TreeEvent, World,
};
use godot::prelude::*;

use super::member::SignalCall;
use super::registry::NodeRegistry;
use crate::convert::{memory, mood_name, name, script_id, to_vector3};

/// A signal about one NPC, ready to be emitted.
pub struct PendingSignal {
    pub id: Id,
    /// The character that is to emit it, if any.
    pub character: Option<InstanceId>,
    /// Whether the world is to emit it, with `id` as its first argument.
    pub from_world: bool,
    pub name: &'static str,
    pub arguments: Vec<Variant>,
}

#[derive(Default)]
pub struct SignalQueue {
    /// Signals caused by a character's arrival or departure. They come before the library's next event.
    pending: VecDeque<PendingSignal>,
    /// The tickets whose aborts must not be emitted, since their starts were not, or they were aborted already.
    /// Each maps to whether its start has been queued again.
    muted_tickets: BTreeMap<u64, bool>,
    /// The characters that have emitted a start. Until a character has, any abort for its id is its predecessor's.
    started_characters: BTreeSet<Id>,
}

fn call(name: &'static str, arguments: &[Variant]) -> SignalCall {
    (name, arguments.to_vec())
}

fn text(world: &World, text: TextHandle) -> GString {
    world.text(text).unwrap_or_default().into()
}

fn task_name(world: &World, key: TextHandle) -> StringName {
    world.text(key).unwrap_or_default().into()
}

/// The ticket of the request that an event starts.
fn started_ticket(event: &Event) -> Option<u64> {
    let EventData::Tree { signal, .. } = event.what else { return None };
    match signal {
        TreeEvent::TaskStarted { ticket, .. } | TreeEvent::DialogueStarted { ticket, .. } => Some(ticket),
        _ => None,
    }
}

/// The ticket of the request that an event aborts.
fn aborted_ticket(event: &Event) -> Option<u64> {
    let EventData::Tree { signal, .. } = event.what else { return None };
    match signal {
        TreeEvent::TaskAborted { ticket, .. } | TreeEvent::DialogueAborted { ticket } => Some(ticket),
        _ => None,
    }
}

/// The signal that aborts a task with this name, or with none, a dialogue.
fn abort_call(world: &World, ticket: u64, task: Option<TextHandle>) -> SignalCall {
    match task {
        Some(key) => call("task_aborted", vslice![task_name(world, key), ticket.cast_signed()]),
        None => call("dialogue_aborted", vslice![ticket.cast_signed()]),
    }
}

/// The signal for an event. A dialogue's start spans several events, and is left to `poll_dialogue`.
fn signal_for(world: &World, event: &Event) -> Option<SignalCall> {
    Some(match event.what {
        EventData::FeelingChanged { label, previous, toward, .. } => {
            call("feeling_changed", vslice![name(label), name(previous), script_id(toward)])
        }
        EventData::MoodChanged { mood, previous } => {
            call("mood_changed", vslice![mood_name(mood), mood_name(previous), name(mood.strength)])
        }
        EventData::Tree { tree, signal, .. } => match signal {
            TreeEvent::Line { key, text: line } => {
                call("line_spoken", vslice![text(world, line), StringName::from(&text(world, key))])
            }
            TreeEvent::TaskStarted { ticket, key, argument } => {
                call("task_started", vslice![task_name(world, key), argument, ticket.cast_signed()])
            }
            TreeEvent::TaskAborted { ticket, key } => abort_call(world, ticket, Some(key)),
            TreeEvent::DialogueAborted { ticket } => abort_call(world, ticket, None),
            TreeEvent::TreeEnded(state) => {
                let tree = StringName::from(world.tree_name(tree).unwrap_or_default());
                call("tree_ended", vslice![tree, name(state)])
            }
            TreeEvent::DialogueStarted { .. } | TreeEvent::Choice { .. } => return None,
        },
    })
}

/// Polls the `count` choices that follow a dialogue's start, and makes one signal of them.
fn poll_dialogue(world: &mut World, ticket: u64, count: u32) -> Option<SignalCall> {
    let (mut choices, mut keys) = (PackedStringArray::new(), PackedStringArray::new());
    for _ in 0..count {
        if let EventData::Tree { signal: TreeEvent::Choice { key, text: choice, .. }, .. } =
            world.poll_event()?.what
        {
            choices.push(&text(world, choice));
            keys.push(&text(world, key));
        }
    }
    Some(call("dialogue_started", vslice![choices, keys, ticket.cast_signed()]))
}

/// The signal for the oldest social event.
fn poll_social(world: &mut World, registry: &NodeRegistry) -> Option<PendingSignal> {
    let event = Town(&mut *world).poll_event()?;
    let (name, arguments) = match event.what {
        SocialEventData::DeedLearnt { memory: learnt, teller } => {
            call("deed_learnt", vslice![memory(world, &learnt), script_id(teller)])
        }
        SocialEventData::AttitudeChanged { toward, attitude, band, previous } => {
            call("attitude_changed", vslice![script_id(toward), name(band), name(previous), attitude])
        }
        SocialEventData::SoundHeard { action, place, volume } => {
            let action = StringName::from(world.action_name(action).unwrap_or_default());
            call("sound_heard", vslice![action, to_vector3(place), volume])
        }
        SocialEventData::Noticed { who } => call("someone_noticed", vslice![script_id(who)]),
    };
    let character = registry.character_node(event.id).filter(|_| world.npc_id(event.npc).is_ok());
    Some(PendingSignal { id: event.id, character, from_world: true, name, arguments })
}

impl SignalQueue {
    /// The next signal. Events are polled one at a time, so that a handler may save, load or destroy anything.
    pub fn next(&mut self, world: &mut World, registry: &NodeRegistry) -> Option<PendingSignal> {
        if let Some(pending) = self.pending.pop_front() {
            return Some(pending);
        }
        loop {
            let Some(event) = world.poll_event() else { return poll_social(world, registry) };
            if !self.should_emit(world, &event) {
                continue;
            }
            let call = match event.what {
                EventData::Tree { signal: TreeEvent::DialogueStarted { ticket, count }, .. } => {
                    poll_dialogue(world, ticket, count)
                }
                _ => signal_for(world, &event),
            };
            let Some((name, arguments)) = call else { continue };
            let character =
                registry.character_node(event.id).filter(|_| self.is_for_character(world, &event));
            if character.is_some() && started_ticket(&event).is_some() {
                self.started_characters.insert(event.id);
            }
            return Some(PendingSignal { id: event.id, character, from_world: true, name, arguments });
        }
    }

    /// Drops the start of a request that is over already, which could only be answered in error, and then its abort.
    fn should_emit(&mut self, world: &World, event: &Event) -> bool {
        if let Some(ticket) = started_ticket(event) {
            let is_open = world.open_ticket(event.npc) == Ok(Some(ticket));
            if is_open {
                self.muted_tickets.remove(&ticket);
            } else {
                self.muted_tickets.insert(ticket, false);
            }
            return is_open;
        }
        aborted_ticket(event).is_none_or(|ticket| self.muted_tickets.remove(&ticket).is_none())
    }

    /// Whether an event concerns the character that now has its id, and not an earlier one.
    fn is_for_character(&self, world: &World, event: &Event) -> bool {
        match aborted_ticket(event) {
            Some(_) => self.started_characters.contains(&event.id),
            None => world.npc_id(event.npc).is_ok(),
        }
    }

    /// The ticket and the abort signal of an NPC's open request, if its start was emitted.
    fn abort_of_open_request(&self, world: &World, npc: NpcHandle) -> Option<(u64, SignalCall)> {
        let OpenRequest { ticket, request, was_polled } = world.open_request(npc).ok()??;
        let task = if let Request::Task(key) = request { Some(key) } else { None };
        (was_polled && !self.muted_tickets.contains_key(&ticket))
            .then(|| (ticket, abort_call(world, ticket, task)))
    }

    /// Makes the world emit an abort for an NPC's request, because its character changes. The NPC goes on waiting.
    pub fn suspend_request(&mut self, world: &World, id: Id, npc: NpcHandle) {
        if let Some((ticket, (name, arguments))) = self.abort_of_open_request(world, npc) {
            self.muted_tickets.insert(ticket, false);
            self.pending.push_back(PendingSignal { id, character: None, from_world: true, name, arguments });
        }
    }

    /// Starts an NPC's request again for the character that takes the NPC up, unless that start is queued already.
    pub fn restart_request(&mut self, world: &mut World, id: Id, npc: NpcHandle) -> Result {
        self.suspend_request(world, id, npc);
        let polled = world.open_request(npc)?.filter(|open| open.was_polled);
        if let Some(is_queued @ false) = polled.and_then(|open| self.muted_tickets.get_mut(&open.ticket)) {
            world.resend_request(npc)?;
            *is_queued = true;
        }
        Ok(())
    }

    /// Queues the signals that a character brings from another world. That world emits its own copies.
    pub fn add_character(&mut self, id: Id, node: InstanceId, brought: Vec<SignalCall>) {
        let pending = |(name, arguments)| PendingSignal {
            id,
            character: Some(node),
            from_world: false,
            name,
            arguments,
        };
        self.pending.extend(brought.into_iter().map(pending));
    }

    pub fn remove_character(&mut self, id: Id) {
        self.started_characters.remove(&id);
    }

    /// Queues the waiting social events, apart for the character and the world, so that one who leaves can take its own.
    pub fn hold_social_events(&mut self, world: &mut World, registry: &NodeRegistry) {
        while let Some(signal) = poll_social(world, registry) {
            let arguments = signal.arguments.clone();
            self.pending.push_back(PendingSignal { from_world: false, arguments, ..signal });
            self.pending.push_back(PendingSignal { character: None, ..signal });
        }
    }

    /// The signals that a character takes to another world: the lines, ends of trees and aborts that it has yet to
    /// emit, and then an abort of its open request. The new world starts that request again.
    pub fn take_for_character(&mut self, world: &World, id: Id, node: InstanceId) -> Vec<SignalCall> {
        let (own, others): (VecDeque<_>, _) =
            self.pending.drain(..).partition(|each| each.character == Some(node));
        self.pending = others;
        let mut calls: Vec<_> = own.into_iter().map(|each| (each.name, each.arguments)).collect();
        let mut unemitted_start = None;
        for event in world.waiting_tree_events().filter(|event| event.id == id) {
            let is_muted =
                |ticket| unemitted_start == Some(ticket) || self.muted_tickets.contains_key(&ticket);
            if let Some(ticket) = started_ticket(event) {
                unemitted_start = Some(ticket);
            } else if self.is_for_character(world, event) && !aborted_ticket(event).is_some_and(is_muted) {
                calls.extend(signal_for(world, event));
            }
        }
        let open = world.find_npc(id).ok().and_then(|npc| self.abort_of_open_request(world, npc));
        calls.extend(open.map(|(_, abort)| abort));
        calls
    }
}
