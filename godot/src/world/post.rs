//! The library's events, as signals.

use std::collections::{BTreeMap, VecDeque};

use demeanor::world::{Event, Id, Signal, What, World};
use godot::prelude::*;

use super::Cast;
use crate::convert::{mood_name, name, script_id};

/// A signal that an NPC's character and its world are to emit.
pub struct Letter {
    pub id: Id,
    /// None if its NPC has no character, or is gone. The next character with that id is not to hear it.
    pub character: Option<InstanceId>,
    pub signal: &'static str,
    pub arguments: Vec<Variant>,
}

/// A task or a dialogue that the game has heard of, and has yet to answer.
pub struct Request {
    ticket: u64,
    /// None for a dialogue.
    task: Option<StringName>,
}

/// A signal's name and its arguments.
type Contents = (&'static str, Vec<Variant>);

impl Request {
    fn abort(self) -> Contents {
        match self.task {
            Some(task) => ("task_aborted", vslice![task, self.ticket.cast_signed()].to_vec()),
            None => ("dialogue_aborted", vslice![self.ticket.cast_signed()].to_vec()),
        }
    }
}

/// The game hears of each request once, and of its abort only if it heard of its start. So loading a save
/// or moving to another world never leaves a task hanging, or starts it twice.
#[derive(Default)]
pub struct Post {
    open: BTreeMap<Id, Request>,
    /// They go out before the library's next event.
    aborts: VecDeque<Letter>,
}

impl Post {
    /// The next signal. Taking one at a time lets a handler save, load or destroy what it likes.
    pub fn next(&mut self, world: &mut World, cast: &Cast) -> Option<Letter> {
        while self.aborts.is_empty() {
            let event = world.poll_event()?;
            let is_live = world.npc_id(event.npc).is_ok();
            let (id, character) = (event.id, cast.characters.get(&event.id).copied().filter(|_| is_live));
            if let Some((signal, arguments)) = self.translate(world, event) {
                return Some(Letter { id, character, signal, arguments });
            }
        }
        self.aborts.pop_front()
    }

    /// Forgets an NPC's request: it was answered, or goes with the NPC to another world.
    pub fn close(&mut self, id: Id) -> Option<Request> {
        self.open.remove(&id)
    }

    pub fn abort(&mut self, id: Id, request: Option<Request>, character: Option<InstanceId>) {
        if let Some((signal, arguments)) = request.map(Request::abort) {
            self.aborts.push_back(Letter { id, character, signal, arguments });
        }
    }

    /// After a load, the requests of the timeline that was left are over.
    pub fn abort_all(&mut self, cast: &Cast) {
        for (id, request) in std::mem::take(&mut self.open) {
            self.abort(id, Some(request), cast.characters.get(&id).copied());
        }
    }

    fn is_open(&self, id: Id, ticket: u64) -> bool {
        self.open.get(&id).is_some_and(|request| request.ticket == ticket)
    }

    fn translate(&mut self, world: &mut World, Event { id, npc, what }: Event) -> Option<Contents> {
        let send = |signal, arguments: &[Variant]| Some((signal, arguments.to_vec()));
        let (tree, signal) = match what {
            What::FeelingChanged { label, previous, toward, .. } => {
                return send("feeling_changed", vslice![name(label), name(previous), script_id(toward)]);
            }
            What::MoodChanged { mood, previous } => {
                let strength = name(mood.strength);
                return send("mood_changed", vslice![mood_name(mood), mood_name(previous), strength]);
            }
            What::Tree { tree, signal, .. } => (tree, signal),
        };
        let words = |world: &World, text| GString::from(world.text(text).unwrap_or_default());
        // A request that is over before the game hears of it could only be answered in error.
        let is_news = |ticket| !self.is_open(id, ticket) && world.open_ticket(npc) == Ok(Some(ticket));
        match signal {
            Signal::Line { key, text } => {
                send("line_spoken", vslice![words(world, text), StringName::from(&words(world, key))])
            }
            Signal::TaskStarted { ticket, key, argument } if is_news(ticket) => {
                let task = StringName::from(&words(world, key));
                self.open.insert(id, Request { ticket, task: Some(task.clone()) });
                send("task_started", vslice![task, argument, ticket.cast_signed()])
            }
            Signal::DialogueStarted { ticket, count } if is_news(ticket) => {
                let (mut choices, mut keys) = (PackedStringArray::new(), PackedStringArray::new());
                for _ in 0..count {
                    if let What::Tree { signal: Signal::Choice { key, text, .. }, .. } =
                        world.poll_event()?.what
                    {
                        choices.push(&words(world, text));
                        keys.push(&words(world, key));
                    }
                }
                self.open.insert(id, Request { ticket, task: None });
                send("dialogue_started", vslice![choices, keys, ticket.cast_signed()])
            }
            Signal::TaskAborted { ticket, .. } | Signal::DialogueAborted { ticket }
                if self.is_open(id, ticket) =>
            {
                self.close(id).map(Request::abort)
            }
            Signal::TreeEnded(state) => {
                let tree = StringName::from(world.tree_name(tree).unwrap_or_default());
                send("tree_ended", vslice![tree, name(state)])
            }
            _ => None,
        }
    }
}
