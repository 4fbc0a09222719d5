//! NPCs that run behaviour trees, and the game's side of their tasks and dialogues.

mod answers;
mod events;
mod host;
mod run_state;
mod stack;

pub(super) use answers::apply_answers_before_reload;
pub use events::TreeEvent;
pub(super) use events::TreeEventQueue;
pub(super) use run_state::{Open, TreeRunState};
pub use run_state::{Request, TreeState};
pub(super) use stack::SuspendedRun;

use super::view::NpcMut;
use super::{Error, Id, NpcHandle, Result, Source, Status, TextHandle, TreeHandle, World, check};
use crate::names;
use crate::tree::{self, Lines, Outcome, Ticked};
use host::TreeHost;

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
        self.definitions.trees.find(&self.config().trees, "tree", name).map(TreeHandle)
    }

    /// A tree's name, even if the tree is gone from the config, since its last events may still be waiting.
    pub fn tree_name(&self, tree: TreeHandle) -> Result<&str> {
        self.definitions.trees.name(tree.0).ok_or_else(|| Status::InvalidTree.into())
    }

    pub fn trees(&self) -> impl ExactSizeIterator<Item = TreeHandle> {
        self.config().trees.names().map(|name| TreeHandle(self.definitions.trees.of(name)))
    }

    /// The handle that events carry for exactly this line, key or task name.
    pub fn find_text(&self, text: &str) -> Result<TextHandle> {
        let handle = self.definitions.texts.of(text);
        let unknown = || {
            let (text, known) = (text.to_owned(), self.config().forest.texts.clone());
            Error::unknown_name(move || names::unknown("text", &text, known.iter().map(String::as_str)))
        };
        self.definitions.texts.name(handle).map(|_| TextHandle(handle)).ok_or_else(unknown)
    }

    /// The line, key or task name behind a handle. A zero handle gives the empty text.
    pub fn text(&self, text: TextHandle) -> Result<&str> {
        self.definitions
            .texts
            .name(text.0)
            .or((text.0 == 0).then_some(""))
            .ok_or_else(|| Status::InvalidText.into())
    }

    /// Aborts the NPC's trees, running or suspended, and puts another in their place. Nothing runs until a tick.
    pub fn start_tree(&mut self, npc: NpcHandle, tree: TreeHandle, partner: Id) -> Result {
        let mut checked = self.npc_mut(npc)?;
        checked.definitions.tree_root(tree)?;
        checked.make_room_for_events(0)?;
        answers::apply_answer(self, npc, Lines::Skipped)?;
        self.npc_mut(npc).map(|mut npc| npc.begin_tree(tree, partner))
    }

    /// Aborts the NPC's trees, running or suspended.
    pub fn stop_tree(&mut self, npc: NpcHandle) -> Result {
        answers::apply_answer(self, npc, Lines::Skipped)?;
        self.npc_mut(npc).map(|mut npc| npc.end_tree(TreeState::Aborted))
    }

    /// Suspends the NPC's tree until another has ended. With none running, it only starts the other.
    pub fn push_tree(&mut self, npc: NpcHandle, tree: TreeHandle, partner: Id) -> Result {
        let mut checked = self.npc_mut(npc)?;
        checked.definitions.tree_root(tree)?;
        checked.view().tree_run().map_or(Ok(()), |run| run.validate_push(tree))?;
        checked.make_room_for_events(0)?;
        let outcome = answers::apply_answer(self, npc, Lines::Spoken)?;
        let mut npc = self.npc_mut(npc)?;
        npc.conclude(outcome);
        npc.push_tree(tree, partner);
        Ok(())
    }

    /// Aborts only the running tree, so that the one beneath it resumes at the next tick.
    pub fn pop_tree(&mut self, npc: NpcHandle) -> Result {
        answers::apply_answer(self, npc, Lines::Skipped)?;
        let mut npc = self.npc_mut(npc)?;
        if npc.is_running_tree() {
            npc.end_top_tree(TreeState::Aborted);
        }
        Ok(())
    }

    /// Changes whom the NPC's tree is dealing with, and leaves it running.
    pub fn set_partner(&mut self, npc: NpcHandle, partner: Id) -> Result {
        self.npc_mut(npc).map(|mut npc| npc.tree_run().partner = partner)
    }

    /// The NPC's present or last tree, its state, and the partner.
    pub fn tree(&self, npc: NpcHandle) -> Result<(TreeHandle, TreeState, Id)> {
        let extras = self.population.npcs[self.population.npcs.resolve(npc)?].extras.as_ref();
        let run = extras.and_then(|extras| extras.tree.as_deref());
        Ok(run.map_or((TreeHandle::NONE, TreeState::Idle, 0), |run| (run.tree, run.state, run.partner)))
    }

    /// Runs the NPC's tree until it must wait, or ends. With none running, nothing happens.
    pub fn tick(&mut self, npc: NpcHandle) -> Result<TreeState> {
        let (tree, state, partner) = self.tree(npc)?;
        if state != TreeState::Running {
            return Ok(state);
        }
        let (index, root) = (self.population.npcs.resolve(npc)?, self.definitions.tree_root(tree)?);
        let (npcs, _, scratch) = self.borrow_parts();
        let forest = &npcs.definitions.config.forest;
        let mut host = TreeHost(npcs.into_npc(index));
        host.0.make_room_for_events(forest.nodes[root].cost)?;
        host.0.population.validate_source(Source::actor(partner))?;

        let mut path = std::mem::take(&mut host.0.tree_run().path);
        let Ticked { outcome, push } = tree::tick(forest, root, &mut path, &mut scratch.tick, &mut host);
        // A node that pushes leaves its child's answer untouched, and has then sent no event in this tick.
        let outcome = match push {
            Some(_) if host.0.tree_run().has_answer() => {
                tree::apply_answer(forest, root, &mut path, &mut scratch.tick, &mut host, Lines::Spoken)
            }
            _ => outcome,
        };
        let npc = &mut host.0;
        npc.tree_run().path = path;
        npc.conclude(outcome);
        if let Some(pushed) = push {
            npc.push_tree(npc.definitions.tree_at(pushed), partner);
        }
        Ok(npc.tree_run().state)
    }

    /// The game has finished a task. The tree goes on at its next tick.
    pub fn report_task(&mut self, npc: NpcHandle, ticket: u64, succeeded: bool) -> Result {
        self.npc_mut(npc)?.answer(ticket, |request| match request {
            Request::Task(_) => Ok(succeeded.into()),
            Request::Dialogue(_) => {
                Err(Error::number(Status::InvalidTicket, "ticket", ticket, "is a dialogue's, not a task's"))
            }
        })
    }

    /// The player has chosen, counting from 0. The tree goes on at its next tick.
    pub fn choose(&mut self, npc: NpcHandle, ticket: u64, choice: u32) -> Result {
        self.npc_mut(npc)?.answer(ticket, |request| match request {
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
        let mut npc = self.npc_mut(npc)?;
        if let Some((_, leaf)) = npc.view().waiting_on() {
            npc.make_room_for_events(leaf.cost)?;
            npc.announce_request();
        }
        Ok(())
    }

    /// The ticket of the task or dialogue that the game has yet to answer.
    pub fn open_ticket(&self, npc: NpcHandle) -> Result<Option<u64>> {
        Ok(self.npc(npc)?.waiting_on().map(|(ticket, _)| ticket))
    }

    /// The task or dialogue that the game has yet to answer.
    pub fn open_request(&self, npc: NpcHandle) -> Result<Option<OpenRequest>> {
        Ok(self.npc(npc)?.unanswered_request().map(|Open { ticket, request, .. }| OpenRequest {
            ticket,
            request,
            was_polled: self.events.trees.was_polled(ticket),
        }))
    }

    /// The nodes that are running, from the root down: each one's name, and the key it is written with.
    pub fn branch(&self, npc: NpcHandle) -> Result<Vec<(&str, &str)>> {
        let Some(run) = self.npc(npc)?.tree_run().filter(|run| !run.path.is_empty()) else {
            return Ok(Vec::new());
        };
        let nodes =
            tree::running_branch(&self.config().forest, self.definitions.tree_root(run.tree)?, &run.path);
        Ok(nodes.map(|node| (&*node.name, node.keyword)).collect())
    }

    /// A value on the NPC's blackboard. It is 0 for a name that was never set.
    pub fn blackboard(&self, npc: NpcHandle, name: &str) -> Result<f64> {
        let run = self.npc(npc)?.tree_run();
        let name = check::name(name)?;
        Ok(run.map_or(0.0, |run| run.read(&name)))
    }

    pub fn set_blackboard(&mut self, npc: NpcHandle, name: &str, value: f64) -> Result {
        let mut npc = self.npc_mut(npc)?;
        let (name, value) = (check::name(name)?, check::finite("value", value)?);
        if npc.view().tree_run().is_some_and(|run| run.would_overfill(&name, value, MAX_BLACKBOARD_NAMES)) {
            let most = MAX_BLACKBOARD_NAMES as u64;
            return Err(Error::number(Status::LimitReached, "a blackboard holds at most", most, "names"));
        }
        npc.tree_run().write(&name, value);
        Ok(())
    }
}

impl NpcMut<'_> {
    /// Ends the running tree if this outcome of its root says so.
    fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Running => {}
            Outcome::Success => self.end_top_tree(TreeState::Succeeded),
            Outcome::Failure => self.end_top_tree(TreeState::Failed),
        }
    }

    /// Makes sure that the queue can take the events of a tick of this cost.
    fn make_room_for_events(&mut self, cost: usize) -> Result {
        self.events.trees.make_room(cost, self.population.npcs.len())
    }

    /// Stores the game's answer to the open request, if the ticket is that request's and `answer` accepts it.
    fn answer(&mut self, ticket: u64, answer: impl FnOnce(Request) -> Result<u32>) -> Result {
        let open =
            self.view().unanswered_request().filter(|open| open.ticket == ticket).ok_or(Error::number(
                Status::InvalidTicket,
                "ticket",
                ticket,
                "is not open: it was answered or aborted, or is another NPC's",
            ))?;
        self.tree_run().open = Some(Open { answer: Some(answer(open.request)?), ..open });
        Ok(())
    }
}
