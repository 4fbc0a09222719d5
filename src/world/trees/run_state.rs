//! What one NPC keeps of a tree: the running path, the open request, cooldowns and the blackboard.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::TreeEvent;
use crate::names::named_enum;
use crate::tree::{self, Frame, Node, time_after};
use crate::world::migrate::Losses;
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{Event, EventData, Id, TextHandle, TreeHandle};

named_enum! {
    #[derive(Default)]
    TreeState, "tree state" {
        #[default]
        Idle = "idle", Running = "running", Succeeded = "succeeded", Failed = "failed", Aborted = "aborted",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// A task, with its name.
    Task(TextHandle),
    /// A dialogue, with its number of choices.
    Dialogue(u32),
}

/// A task or a dialogue that the tree is waiting on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open {
    pub ticket: u64,
    pub request: Request,
    pub answer: Option<u32>,
}

impl Open {
    pub fn abort_event(self) -> TreeEvent {
        match self.request {
            Request::Task(key) => TreeEvent::TaskAborted { ticket: self.ticket, key },
            Request::Dialogue(_) => TreeEvent::DialogueAborted { ticket: self.ticket },
        }
    }
}

#[derive(Default)]
pub struct TreeRunState {
    pub tree: TreeHandle,
    /// A hash of the tree as it was written when the run started.
    pub fingerprint: u64,
    pub state: TreeState,
    pub partner: Id,
    pub path: Vec<Frame>,
    pub open: Option<Open>,
    /// When each cooldown ends, by its node's name. Like the blackboard, they outlast a tree.
    pub cooldowns: BTreeMap<Arc<str>, f64>,
    pub blackboard: BTreeMap<String, f64>,
}

impl TreeRunState {
    pub fn read(&self, name: &str) -> f64 {
        self.blackboard.get(name).copied().unwrap_or(0.0)
    }

    pub fn write(&mut self, name: &str, value: f64) {
        match self.blackboard.get_mut(name) {
            Some(known) => *known = value,
            None => drop(self.blackboard.insert(name.to_owned(), value)),
        }
    }
}

impl<'a> NpcRef<'a> {
    pub fn tree_run(&self) -> Option<&'a TreeRunState> {
        self.extras()?.tree.as_deref()
    }

    /// The task or dialogue that the game has yet to answer.
    pub fn unanswered_request(&self) -> Option<Open> {
        self.tree_run()?.open.filter(|open| open.answer.is_none())
    }

    /// The ticket and the node of the task or dialogue that the game has yet to answer.
    pub fn waiting_on(&self) -> Option<(u64, &'a Node)> {
        let (run, open) = (self.tree_run()?, self.unanswered_request()?);
        let root = self.definitions.tree_root(run.tree).ok()?;
        Some((open.ticket, tree::running_branch(&self.definitions.config.forest, root, &run.path).last()?))
    }
}

impl NpcMut<'_> {
    /// The NPC's tree state, which it is given if it has none.
    pub fn tree_run(&mut self) -> &mut TreeRunState {
        self.extras().tree.get_or_insert_default()
    }

    pub fn begin_tree(&mut self, tree: TreeHandle, partner: Id) {
        self.end_tree(TreeState::Aborted);
        let fingerprint = self.definitions.tree_fingerprint(tree).unwrap_or_default();
        let run = self.tree_run();
        (run.tree, run.fingerprint, run.state, run.partner) =
            (tree, fingerprint, TreeState::Running, partner);
    }

    /// Ends the NPC's tree if one is running. It cannot fail, since the queue keeps room for these events.
    pub fn end_tree(&mut self, state: TreeState) {
        if self.view().tree_run().is_some_and(|run| run.state == TreeState::Running) {
            self.abort_request();
            let run = self.tree_run();
            run.state = state;
            run.path.clear();
            self.send(TreeEvent::TreeEnded(state));
        }
    }

    pub(super) fn abort_request(&mut self) {
        if let Some(open) = self.tree_run().open.take().filter(|open| open.answer.is_none()) {
            self.send(open.abort_event());
        }
    }

    /// Queues an event of the NPC's tree for the game.
    pub(super) fn send(&mut self, signal: TreeEvent) {
        let run = self.tree_run();
        let what = EventData::Tree { tree: run.tree, partner: run.partner, signal };
        let event = Event { npc: self.population.npcs.handle(self.index), id: self.record().id, what };
        self.events.trees.queue.push_back(event);
    }

    /// Aborts the NPC's tree if the config no longer has it as it was. If that is its archetype's own tree,
    /// it starts again, since the game never started it and would not know to.
    pub fn migrate_tree(&mut self, losses: &mut Losses) {
        let Some(&TreeRunState { tree, fingerprint, state, partner, .. }) = self.view().tree_run() else {
            return;
        };
        let (definitions, now) = (self.definitions, self.clock.now);
        if state == TreeState::Running && definitions.tree_fingerprint(tree) != Some(fingerprint) {
            let name = definitions.trees.name(tree.0).unwrap_or_default();
            losses.check("tree", name, &definitions.config.trees);
            losses.abort(name);
            if self.archetype.tree.as_deref() == Some(name) {
                self.begin_tree(tree, partner);
            } else {
                self.end_tree(TreeState::Aborted);
            }
        }
        // A cooldown is dropped if its node is gone, and shortened if its node's is now shorter.
        let lengths = &definitions.config.forest.cooldowns;
        self.tree_run().cooldowns.retain(|name, end| {
            lengths.get(name).map(|&seconds| *end = end.min(time_after(now, seconds))).is_some()
        });
    }
}
