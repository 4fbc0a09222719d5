//! The library's events, as signals.

use std::collections::{BTreeMap, VecDeque};

use demeanor::world::{Event, Id, Signal, What, World};
use godot::prelude::*;

use super::Cast;
use crate::convert::{mood_name, name, script_id};

/// A signal that an NPC's character and its world are to emit.
pub struct Letter {
    pub id: Id,
    pub to: Audience,
    pub signal: &'static str,
    pub arguments: Vec<Variant>,
}

#[derive(Clone, Copy)]
pub struct Audience {
    /// None if the NPC has no character, or is gone. The next character with its id is not to hear of it.
    pub character: Option<InstanceId>,
    pub world: bool,
}

impl Audience {
    pub const WORLD: Self = Self { character: None, world: true };
}

/// A task or a dialogue that the game has heard of, and has yet to answer.
#[derive(Clone)]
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
    aborts: VecDeque<(Id, Audience, Request)>,
}

impl Post {
    /// The next signal. Taking one at a time lets a handler save, load or destroy what it likes.
    pub fn next(&mut self, world: &mut World, cast: &Cast) -> Option<Letter> {
        while self.aborts.is_empty() {
            let event = world.poll_event()?;
            let is_live = world.npc_id(event.npc).is_ok();
            let (id, character) = (event.id, cast.characters.get(&event.id).copied().filter(|_| is_live));
            if let Some((signal, arguments)) = self.translate(world, event) {
                return Some(Letter { id, to: Audience { character, world: true }, signal, arguments });
            }
        }
        let (id, to, request) = self.aborts.pop_front()?;
        let (signal, arguments) = request.abort();
        Some(Letter { id, to, signal, arguments })
    }

    /// Forgets a request that was answered.
    pub fn close(&mut self, id: Id) {
        self.open.remove(&id);
    }

    pub fn abort(&mut self, id: Id, to: Audience) {
        self.aborts.extend(self.open.remove(&id).map(|request| (id, to, request)));
    }

    /// After a load, the requests of the timeline that was left are over.
    pub fn abort_all(&mut self, cast: &Cast) {
        while let Some(&id) = self.open.keys().next() {
            self.abort(id, Audience { character: cast.characters.get(&id).copied(), world: true });
        }
    }

    /// A character leaves this world. Returns the request whose abort it has yet to hear.
    pub fn see_off(&mut self, id: Id) -> Option<Request> {
        let open = self.open.get(&id).cloned();
        self.abort(id, Audience::WORLD);
        let mut waiting = self.aborts.iter_mut().filter(|(owner, ..)| *owner == id);
        open.or_else(|| waiting.find_map(|(_, to, request)| to.character.take().map(|_| request.clone())))
    }

    /// A character arrives, and first hears of the abort that it brings. If its NPC was here with no
    /// character, that one's request is to start again.
    pub fn welcome(&mut self, id: Id, character: InstanceId, brought: Option<Request>) {
        self.abort(id, Audience::WORLD);
        let to = Audience { character: Some(character), world: false };
        self.aborts.extend(brought.map(|request| (id, to, request)));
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
                self.open.remove(&id).map(Request::abort)
            }
            Signal::TreeEnded(state) => {
                let tree = StringName::from(world.tree_name(tree).unwrap_or_default());
                send("tree_ended", vslice![tree, name(state)])
            }
            _ => None,
        }
    }
}
