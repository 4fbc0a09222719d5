//! The world as one NPC's tree sees it.

use super::Signal;
use super::mind::{Mind, Open, Request};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;
use crate::tree::{Host, Node, Speech, TextId, time_after};
use crate::world::trace::{Cause, Note};
use crate::world::{ActionHandle, Id, Source, TextHandle, World};

pub(super) struct Seat<'a> {
    pub world: &'a mut World,
    pub npc: usize,
}

impl Seat<'_> {
    fn mind(&mut self) -> &mut Mind {
        self.world.mind_mut(self.npc)
    }

    fn partner(&self) -> Id {
        self.world.mind(self.npc).map_or(0, |mind| mind.partner)
    }

    fn text(&self, text: TextId) -> TextHandle {
        self.world.text_handles[text]
    }

    pub fn announce_task(&mut self, ticket: u64, key: TextId, argument: f32) {
        self.world.signal(self.npc, Signal::TaskStarted { ticket, key: self.text(key), argument });
    }

    pub fn announce_choices(&mut self, ticket: u64, choices: &[Speech]) {
        let count = choices.len() as u32;
        self.world.signal(self.npc, Signal::DialogueStarted { ticket, count });
        for (choice, index) in choices.iter().zip(0..) {
            let (key, text) = (self.text(choice.key), self.text(choice.text));
            self.world.signal(self.npc, Signal::Choice { ticket, index, count, key, text });
        }
    }

    fn open(&mut self, request: Request) -> u64 {
        self.world.signals.ticket += 1;
        let ticket = self.world.signals.ticket;
        self.mind().open = Some(Open { ticket, request, answer: None });
        ticket
    }
}

impl Host for Seat<'_> {
    fn now(&self) -> f64 {
        self.world.now
    }

    fn draw(&mut self) -> f32 {
        self.world.draw()
    }

    fn mood(&self) -> Vec3 {
        self.world.mood_point(self.npc)
    }

    fn feeling(&self) -> (Label, f32) {
        self.world.label_and_magnitude(self.npc)
    }

    fn emotion(&self, emotion: Emotion) -> f32 {
        self.world.emotion_of(self.npc, emotion)
    }

    fn attitude(&self) -> f32 {
        self.world.attitude_of(self.npc, self.partner())
    }

    fn blackboard(&self, name: &str) -> f64 {
        self.world.mind(self.npc).map_or(0.0, |mind| mind.read(name))
    }

    fn is_cooling(&self, node: &Node) -> bool {
        self.world
            .mind(self.npc)
            .and_then(|mind| mind.cooldowns.get(&node.name))
            .is_some_and(|&end| !self.has_come(end))
    }

    fn feel(&mut self, emotions: &Emotions) {
        let partner = self.partner();
        self.world.feel_once(self.npc, emotions, Source::actor(partner), Note::new(Cause::Emotion, partner));
    }

    fn undergo(&mut self, action: usize) {
        let actions = &self.world.config.actions;
        let (handle, definition) =
            (ActionHandle(self.world.actions.of(actions.name(action))), actions[action].clone());
        self.world.undergo(self.npc, handle, &definition, 1.0, Source::actor(self.partner()));
    }

    fn set_blackboard(&mut self, name: &str, value: f64) {
        self.mind().write(name, value);
    }

    fn cool(&mut self, node: &Node, seconds: f32) {
        let end = time_after(self.now(), seconds);
        self.mind().cooldowns.insert(node.name.clone(), end);
    }

    fn note_branch(&mut self, node: &Node, child: &Node) {
        let partner = self.partner();
        self.world.note_if_traced(self.npc, || {
            Note::new(
                Cause::Branch { node: node.name.clone(), keyword: node.keyword, child: child.name.clone() },
                partner,
            )
        });
    }

    fn say(&mut self, line: Speech) {
        self.world.signal(self.npc, Signal::Line { key: self.text(line.key), text: self.text(line.text) });
    }

    fn start_task(&mut self, key: TextId, argument: f32) {
        let ticket = self.open(Request::Task(self.text(key)));
        self.announce_task(ticket, key, argument);
    }

    fn offer(&mut self, choices: &[Speech]) {
        let ticket = self.open(Request::Dialogue(choices.len() as u32));
        self.announce_choices(ticket, choices);
    }

    fn take_answer(&mut self) -> Option<u32> {
        self.mind().open.take_if(|open| open.answer.is_some())?.answer
    }

    fn abort(&mut self) {
        self.world.abort_request(self.npc);
    }
}
