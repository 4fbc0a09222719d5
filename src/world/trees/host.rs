//! The world as one NPC's tree sees it.

use super::TreeEvent;
use super::run_state::{Open, Request, TreeRunState};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;
use crate::memory::{Origin, Stance};
use crate::tree::{
    Choice, HiddenChoices, Host, Kind, Node, Recollection, Speech, TextId, Toward, time_after,
};
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcMut;
use crate::world::{ActionHandle, FactionHandle, Id, Source, TextHandle};

/// Answers a tree's questions about its NPC, and carries out its leaves.
pub(super) struct TreeHost<'a>(pub NpcMut<'a>);

impl NpcMut<'_> {
    fn text(&self, text: TextId) -> TextHandle {
        self.definitions.text_handles[text]
    }

    fn announce_task(&mut self, ticket: u64, key: TextId, argument: f32) {
        self.send(TreeEvent::TaskStarted { ticket, key: self.text(key), argument });
    }

    fn announce_choices(&mut self, ticket: u64, choices: &[Choice], hidden: HiddenChoices) {
        let count = hidden.offered(choices.len()).count() as u32;
        self.send(TreeEvent::DialogueStarted { ticket, count });
        for (choice, index) in hidden.offered(choices.len()).map(|at| &choices[at]).zip(0..) {
            let (key, text) = (self.text(choice.key), self.text(choice.text));
            self.send(TreeEvent::Choice { ticket, index, count, key, text });
        }
    }

    /// Sends the events that start the task or dialogue which the game has yet to answer, if there is one.
    pub fn announce_request(&mut self) {
        let hidden = self.view().unanswered_request().map(|open| open.hidden).unwrap_or_default();
        match self.view().waiting_on().map(|(ticket, leaf)| (ticket, leaf.kind.clone())) {
            Some((ticket, Kind::Task { key, argument })) => self.announce_task(ticket, key, argument),
            Some((ticket, Kind::Dialogue(choices))) => self.announce_choices(ticket, &choices, hidden),
            _ => {}
        }
    }

    /// Starts the unanswered task or dialogue again with a new ticket, for a game that never saw the old one.
    pub fn reopen_request(&mut self) {
        if self.view().waiting_on().is_some()
            && let Some(open) = self.tree_run().open
        {
            self.open_request(open.request, open.hidden);
            self.announce_request();
        }
    }

    /// Makes a request the NPC's open one, and returns its new ticket.
    fn open_request(&mut self, request: Request, hidden: HiddenChoices) -> u64 {
        self.events.trees.last_ticket += 1;
        let ticket = self.events.trees.last_ticket;
        self.tree_run().open = Some(Open { ticket, request, hidden, answer: None });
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

    fn toward(&self) -> Toward {
        match self.0.view().toward() {
            0 => Toward::Nobody,
            actor if actor == self.partner() => Toward::Partner,
            _ => Toward::Other,
        }
    }

    fn morale(&self) -> f32 {
        self.0.view().nerve().morale
    }

    fn condition(&self, condition: usize) -> f32 {
        let handles = &self.0.definitions.conditions;
        let held =
            self.0.view().conditions().find(|(held, _)| handles.position(held.condition) == Some(condition));
        held.map_or(0.0, |(held, _)| held.strength)
    }

    fn stance(&self) -> Stance {
        self.0.view().stance(self.partner())
    }

    fn memories_of_partner(&self) -> impl Iterator<Item = Recollection> {
        let npc = self.0.view();
        npc.memories_of(self.partner()).map(move |memory| Recollection {
            action: npc.definitions.actions.position(memory.subject.action),
            origin: memory.origin,
            was_done_to_npc: memory.origin == Origin::Experienced
                || memory.subject.victim != 0 && memory.subject.victim == npc.record().id,
            strength: memory.strength,
            times: memory.times,
            age_seconds: npc.clock.calendar - memory.latest_at,
        })
    }

    fn faction(&self) -> Option<usize> {
        self.0.definitions.factions.position(self.0.view().record().faction.0)
    }

    fn partner_faction(&self) -> Option<usize> {
        self.0.definitions.factions.position(self.0.view().faction_of(self.partner()).0)
    }

    fn standing(&self, faction: usize) -> f32 {
        let (config, date) = (&self.0.definitions.config, self.0.clock.calendar);
        let faction = FactionHandle(self.0.definitions.factions.of(config.factions.name(faction)));
        self.0.society.reputations.value(faction, self.partner(), date, config).unwrap_or(0.0)
    }

    fn blackboard(&self, name: &str) -> f64 {
        self.0.view().tree_run().map_or(0.0, |run| run.read(name))
    }

    fn is_cooling(&self, node: &Node) -> bool {
        let end = self.0.view().tree_run().and_then(|run| run.cooldowns.get(&node.name));
        end.is_some_and(|&end| !self.has_come(end))
    }

    fn last_drawn(&self, node: &Node) -> Option<usize> {
        self.0.view().tree_run()?.last_drawn.get(&node.name).map(|&child| child as usize)
    }

    fn can_push(&self, tree: usize) -> bool {
        let tree = self.0.definitions.tree_at(tree);
        self.0.view().tree_run().is_none_or(|run| run.validate_push(tree).is_ok())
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

    fn set_last_drawn(&mut self, node: &Node, child: usize) {
        self.0.tree_run().last_drawn.insert(node.name.clone(), child as u32);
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
        let ticket = self.0.open_request(Request::Task(self.0.text(key)), HiddenChoices::default());
        self.0.announce_task(ticket, key, argument);
    }

    fn offer(&mut self, choices: &[Choice], hidden: HiddenChoices) {
        let count = hidden.offered(choices.len()).count() as u32;
        let ticket = self.0.open_request(Request::Dialogue(count), hidden);
        self.0.announce_choices(ticket, choices, hidden);
    }

    fn must_apply_answer(&self) -> bool {
        self.0.archetype.answers_count && self.0.view().tree_run().is_some_and(TreeRunState::has_answer)
    }

    fn take_answer(&mut self) -> Option<u32> {
        let Open { request, hidden, answer, .. } =
            self.0.tree_run().open.take_if(|open| open.answer.is_some())?;
        match request {
            Request::Task(_) => answer,
            Request::Dialogue(_) => {
                hidden.offered(usize::MAX).nth(answer? as usize).map(|written| written as u32)
            }
        }
    }

    fn abort(&mut self) {
        self.0.abort_request();
    }
}
