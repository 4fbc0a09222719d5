//! The world as one NPC's tree sees it.

use super::TreeEvent;
use super::run_state::{Open, Request};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;
use crate::tree::{Host, Kind, Node, Speech, TextId, time_after};
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcMut;
use crate::world::{ActionHandle, Id, Source, TextHandle};

/// Answers a tree's questions about its NPC, and carries out its leaves.
pub(super) struct TreeHost<'a>(pub NpcMut<'a>);

impl NpcMut<'_> {
    fn text(&self, text: TextId) -> TextHandle {
        self.definitions.text_handles[text]
    }

    fn announce_task(&mut self, ticket: u64, key: TextId, argument: f32) {
        self.send(TreeEvent::TaskStarted { ticket, key: self.text(key), argument });
    }

    fn announce_choices(&mut self, ticket: u64, choices: &[Speech]) {
        let count = choices.len() as u32;
        self.send(TreeEvent::DialogueStarted { ticket, count });
        for (choice, index) in choices.iter().zip(0..) {
            let (key, text) = (self.text(choice.key), self.text(choice.text));
            self.send(TreeEvent::Choice { ticket, index, count, key, text });
        }
    }

    /// Sends the events that start the task or dialogue which the game has yet to answer, if there is one.
    pub fn announce_request(&mut self) {
        match self.view().waiting_on().map(|(ticket, leaf)| (ticket, leaf.kind.clone())) {
            Some((ticket, Kind::Task { key, argument })) => self.announce_task(ticket, key, argument),
            Some((ticket, Kind::Dialogue(choices))) => self.announce_choices(ticket, &choices),
            _ => {}
        }
    }

    /// Starts the unanswered task or dialogue again with a new ticket, for a game that never saw the old one.
    pub fn reopen_request(&mut self) {
        if self.view().waiting_on().is_some()
            && let Some(open) = self.tree_run().open
        {
            self.open_request(open.request);
            self.announce_request();
        }
    }

    /// Makes a request the NPC's open one, and returns its new ticket.
    fn open_request(&mut self, request: Request) -> u64 {
        self.events.trees.last_ticket += 1;
        let ticket = self.events.trees.last_ticket;
        self.tree_run().open = Some(Open { ticket, request, answer: None });
        ticket
    }
}

impl TreeHost<'_> {
    fn partner(&self) -> Id {
        self.0.view().tree_run().map_or(0, |run| run.partner)
    }
}

impl Host for TreeHost<'_> {
    fn now(&self) -> f64 {
        self.0.clock.now
    }

    fn draw(&mut self) -> f32 {
        self.0.random.draw()
    }

    fn mood(&self) -> Vec3 {
        self.0.view().mood()
    }

    fn feeling(&self) -> (Label, f32) {
        self.0.view().label_and_magnitude()
    }

    fn emotion(&self, emotion: Emotion) -> f32 {
        self.0.view().emotion(emotion)
    }

    fn attitude(&self) -> f32 {
        self.0.view().attitude(self.partner())
    }

    fn blackboard(&self, name: &str) -> f64 {
        self.0.view().tree_run().map_or(0.0, |run| run.read(name))
    }

    fn is_cooling(&self, node: &Node) -> bool {
        let end = self.0.view().tree_run().and_then(|run| run.cooldowns.get(&node.name));
        end.is_some_and(|&end| !self.has_come(end))
    }

    fn feel(&mut self, emotions: &Emotions) {
        let partner = self.partner();
        self.0.feel_and_remember(emotions, Source::actor(partner), Note::new(Cause::Emotion, partner));
    }

    fn apply_action(&mut self, action: usize) {
        let (definitions, source) = (self.0.definitions, Source::actor(self.partner()));
        let handle = ActionHandle(definitions.actions.of(definitions.config.actions.name(action)));
        self.0.apply_action(handle, &definitions.config.actions[action], 1.0, source);
    }

    fn set_blackboard(&mut self, name: &str, value: f64) {
        self.0.tree_run().write(name, value);
    }

    fn cool(&mut self, node: &Node, seconds: f32) {
        let end = time_after(self.now(), seconds);
        self.0.tree_run().cooldowns.insert(node.name.clone(), end);
    }

    fn note_branch(&mut self, node: &Node, child: &Node) {
        let partner = self.partner();
        self.0.note_if_traced(|| {
            let cause =
                Cause::Branch { node: node.name.clone(), keyword: node.keyword, child: child.name.clone() };
            Note::new(cause, partner)
        });
    }

    fn say(&mut self, line: Speech) {
        self.0.send(TreeEvent::Line { key: self.0.text(line.key), text: self.0.text(line.text) });
    }

    fn start_task(&mut self, key: TextId, argument: f32) {
        let ticket = self.0.open_request(Request::Task(self.0.text(key)));
        self.0.announce_task(ticket, key, argument);
    }

    fn offer(&mut self, choices: &[Speech]) {
        let ticket = self.0.open_request(Request::Dialogue(choices.len() as u32));
        self.0.announce_choices(ticket, choices);
    }

    fn take_answer(&mut self) -> Option<u32> {
        self.0.tree_run().open.take_if(|open| open.answer.is_some())?.answer
    }

    fn abort(&mut self) {
        self.0.abort_request();
    }
}
