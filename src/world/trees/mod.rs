//! NPCs that run behaviour trees, and the game's side of their tasks and dialogues.

mod host;
mod mind;
mod signals;

use std::sync::Arc;

pub(super) use mind::{Mind, Open};
pub use mind::{Request, TreeState};
pub use signals::Signal;
pub(super) use signals::Signals;

use super::{Error, Id, NpcHandle, Result, Source, Status, TextHandle, TreeHandle, World, check};
use crate::names;
use crate::tree::{self, NodeId, Outcome};
use host::Seat;

/// The most names on one NPC's blackboard that the game may add.
const MAX_BLACKBOARD_NAMES: usize = 4096;

/// A task or a dialogue that the game has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenRequest {
    pub ticket: u64,
    pub request: Request,
    /// Whether the game has polled the event that starts it.
    pub was_polled: bool,
}

impl World {
    pub fn find_tree(&self, name: &str) -> Result<TreeHandle> {
        self.trees.find(&self.config.trees, "tree", name).map(TreeHandle)
    }

    /// Also of a tree that is gone, since its last events may still be waiting.
    pub fn tree_name(&self, tree: TreeHandle) -> Result<&str> {
        self.trees.name(tree.0).ok_or_else(|| Status::InvalidTree.into())
    }

    pub fn trees(&self) -> impl ExactSizeIterator<Item = TreeHandle> {
        self.config.trees.names().map(|name| TreeHandle(self.trees.of(name)))
    }

    /// The handle that events carry for exactly this line, key or task name.
    pub fn find_text(&self, text: &str) -> Result<TextHandle> {
        let handle = self.texts.of(text);
        let unknown = || {
            Error::new(
                Status::UnknownName,
                names::unknown("text", text, self.config.forest.texts.iter().map(String::as_str)),
            )
        };
        self.texts.name(handle).map(|_| TextHandle(handle)).ok_or_else(unknown)
    }

    /// A zero handle is the empty text.
    pub fn text(&self, text: TextHandle) -> Result<&str> {
        self.texts.name(text.0).or((text.0 == 0).then_some("")).ok_or_else(|| Status::InvalidText.into())
    }

    /// Aborts the NPC's tree, if one is running, and puts another in its place. Nothing runs until a tick.
    pub fn start_tree(&mut self, npc: NpcHandle, tree: TreeHandle, partner: Id) -> Result {
        let npc = self.npcs.resolve(npc)?;
        self.root(tree)?;
        self.signals.make_room(0, self.npcs.len())?;
        self.begin_tree(npc, tree, partner);
        Ok(())
    }

    pub fn stop_tree(&mut self, npc: NpcHandle) -> Result {
        self.npcs.resolve(npc).map(|npc| self.end_tree(npc, TreeState::Aborted))
    }

    /// Changes whom the NPC's tree is dealing with, and leaves it running.
    pub fn set_partner(&mut self, npc: NpcHandle, partner: Id) -> Result {
        self.npcs.resolve(npc).map(|npc| self.mind_mut(npc).partner = partner)
    }

    /// The NPC's present or last tree, its state, and the partner.
    pub fn tree(&self, npc: NpcHandle) -> Result<(TreeHandle, TreeState, Id)> {
        let mind = self.mind(self.npcs.resolve(npc)?);
        Ok(mind.map_or((TreeHandle::NONE, TreeState::Idle, 0), |mind| (mind.tree, mind.state, mind.partner)))
    }

    /// Runs the NPC's tree until it must wait, or ends. With none running, nothing happens.
    pub fn tick(&mut self, handle: NpcHandle) -> Result<TreeState> {
        let (tree, state, partner) = self.tree(handle)?;
        if state != TreeState::Running {
            return Ok(state);
        }
        let (npc, root, forest) =
            (self.npcs.resolve(handle)?, self.root(tree)?, Arc::clone(&self.config.forest));
        self.signals.make_room(forest.nodes[root].cost, self.npcs.len())?;
        self.admit(Source::actor(partner))?;

        let (mut path, mut scratch) =
            (std::mem::take(&mut self.mind_mut(npc).path), std::mem::take(&mut self.tick_scratch));
        let outcome = tree::tick(&forest, root, &mut path, &mut scratch, &mut Seat { world: self, npc });
        (self.mind_mut(npc).path, self.tick_scratch) = (path, scratch);
        match outcome {
            Outcome::Running => {}
            Outcome::Success => self.end_tree(npc, TreeState::Succeeded),
            Outcome::Failure => self.end_tree(npc, TreeState::Failed),
        }
        Ok(self.mind_mut(npc).state)
    }

    /// The game has finished a task. The tree goes on at its next tick.
    pub fn report_task(&mut self, npc: NpcHandle, ticket: u64, succeeded: bool) -> Result {
        self.answer(npc, ticket, |request| match request {
            Request::Task(_) => Ok(succeeded.into()),
            Request::Dialogue(_) => {
                Err(Error::number(Status::InvalidTicket, "ticket", ticket, "is a dialogue's, not a task's"))
            }
        })
    }

    /// The player has chosen, counting from 0. The tree goes on at its next tick.
    pub fn choose(&mut self, npc: NpcHandle, ticket: u64, choice: u32) -> Result {
        self.answer(npc, ticket, |request| match request {
            Request::Dialogue(count) if choice < count => Ok(choice),
            Request::Dialogue(_) => {
                Err(Error::number(Status::OutOfRange, "choice", choice.into(), "is past the last"))
            }
            Request::Task(_) => {
                Err(Error::number(Status::InvalidTicket, "ticket", ticket, "is a task's, not a dialogue's"))
            }
        })
    }

    /// Sends the events of the open task or dialogue again, with the same ticket.
    pub fn resend_request(&mut self, npc: NpcHandle) -> Result {
        let npc = self.npcs.resolve(npc)?;
        if let Some((ticket, leaf)) = self.waiting_on(npc) {
            self.signals.make_room(leaf.cost, self.npcs.len())?;
            self.announce(npc, ticket);
        }
        Ok(())
    }

    /// The ticket of the task or dialogue that the game has yet to answer.
    pub fn open_ticket(&self, npc: NpcHandle) -> Result<Option<u64>> {
        Ok(self.waiting_on(self.npcs.resolve(npc)?).map(|(ticket, _)| ticket))
    }

    /// The task or dialogue that the game has yet to answer.
    pub fn open_request(&self, npc: NpcHandle) -> Result<Option<OpenRequest>> {
        let open = self.mind(self.npcs.resolve(npc)?).and_then(|mind| mind.open);
        Ok(open.filter(|open| open.answer.is_none()).map(|Open { ticket, request, .. }| OpenRequest {
            ticket,
            request,
            was_polled: self.signals.was_polled(ticket),
        }))
    }

    /// Starts the open task or dialogue again, for a game that knows nothing of its ticket.
    pub(super) fn reopen_request(&mut self, npc: usize) {
        if self.waiting_on(npc).is_some() {
            self.signals.ticket += 1;
            let ticket = self.signals.ticket;
            self.mind_mut(npc).open.iter_mut().for_each(|open| open.ticket = ticket);
            self.announce(npc, ticket);
        }
    }

    /// The ticket and the node of a task or a dialogue that the game has yet to answer.
    pub(super) fn waiting_on(&self, npc: usize) -> Option<(u64, &tree::Node)> {
        let mind = self.mind(npc)?;
        let open = mind.open.filter(|open| open.answer.is_none())?;
        Some((
            open.ticket,
            tree::running_branch(&self.config.forest, self.root(mind.tree).ok()?, &mind.path).last()?,
        ))
    }

    pub(super) fn announce(&mut self, npc: usize, ticket: u64) {
        match self.waiting_on(npc).map(|(_, leaf)| leaf.kind.clone()) {
            Some(tree::Kind::Task { key, argument }) => {
                Seat { world: self, npc }.announce_task(ticket, key, argument)
            }
            Some(tree::Kind::Dialogue(choices)) => {
                Seat { world: self, npc }.announce_choices(ticket, &choices)
            }
            _ => {}
        }
    }

    /// The nodes that are running, from the root down: each one's name, and the key it is written with.
    pub fn branch(&self, npc: NpcHandle) -> Result<Vec<(&str, &str)>> {
        let Some(mind) = self.mind(self.npcs.resolve(npc)?).filter(|mind| !mind.path.is_empty()) else {
            return Ok(Vec::new());
        };
        let nodes = tree::running_branch(&self.config.forest, self.root(mind.tree)?, &mind.path);
        Ok(nodes.map(|node| (&*node.name, node.keyword)).collect())
    }

    /// 0 for a name that was never set.
    pub fn blackboard(&self, npc: NpcHandle, name: &str) -> Result<f64> {
        let mind = self.mind(self.npcs.resolve(npc)?);
        let name = check::name(name)?;
        Ok(mind.map_or(0.0, |mind| mind.read(&name)))
    }

    pub fn set_blackboard(&mut self, npc: NpcHandle, name: &str, value: f64) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let (name, value) = (check::name(name)?, check::finite("value", value)?);
        let full = |mind: &Mind| {
            mind.blackboard.len() >= MAX_BLACKBOARD_NAMES && !mind.blackboard.contains_key(&*name)
        };
        if self.mind(npc).is_some_and(full) {
            return Err(Error::number(
                Status::LimitReached,
                "a blackboard holds at most",
                MAX_BLACKBOARD_NAMES as u64,
                "names",
            ));
        }
        self.mind_mut(npc).write(&name, value);
        Ok(())
    }

    fn answer(&mut self, npc: NpcHandle, ticket: u64, answer: impl FnOnce(Request) -> Result<u32>) -> Result {
        let npc = self.npcs.resolve(npc)?;
        let mind = self.npcs[npc].extras.as_mut().and_then(|extras| extras.mind.as_mut());
        let open = mind
            .and_then(|mind| mind.open.as_mut())
            .filter(|open| open.ticket == ticket && open.answer.is_none());
        let open = open.ok_or(Error::number(
            Status::InvalidTicket,
            "ticket",
            ticket,
            "is not open: it was answered or aborted, or is another NPC's",
        ))?;
        open.answer = Some(answer(open.request)?);
        Ok(())
    }

    fn root(&self, tree: TreeHandle) -> Result<NodeId> {
        Ok(self.config.trees[self.trees.resolve(tree.0, Status::InvalidTree)?])
    }
}
