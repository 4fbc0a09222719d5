//! What one NPC keeps of a tree: the running path, the open request, cooldowns and the blackboard.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::TreeEvent;
use super::stack::{SuspendedRun, TreeStack};
use crate::names::named_enum;
use crate::tree::{self, Frame, HiddenChoices, Node, time_after};
use crate::world::migrate::Losses;
use crate::world::storage::{SmallMap, TreeRoom, boxed, bytes, map_bytes};
use crate::world::view::{NpcMut, NpcRef};
use crate::world::{Event, EventData, Id, Result, TextHandle, TreeHandle};

/// A blackboard drops the names that are back at 0 each time that it has grown to a multiple of this. It keeps them
/// until then, so that switching a flag on and off allocates nothing.
const NAMES_BETWEEN_SWEEPS: usize = 64;

/// Whether a blackboard's value differs from that of a name that was never set.
fn is_set(value: f64) -> bool {
    value.to_bits() != 0
}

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
    /// A dialogue, with the number of choices that it offers.
    Dialogue(u32),
}

/// A task or a dialogue that the tree is waiting on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open {
    pub ticket: u64,
    pub request: Request,
    pub hidden: HiddenChoices,
    /// For a dialogue, it counts only the choices that were offered.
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
    /// The trees that are suspended under this one. An NPC has no stack until a tree is pushed.
    pub stack: Option<Box<TreeStack>>,
    /// The child that ran last, for each node that does not repeat, by its name.
    pub last_drawn: SmallMap<Arc<str>, u32>,
    /// When each cooldown ends, by its node's name. Like the blackboard, they outlast a tree.
    pub cooldowns: SmallMap<Arc<str>, f64>,
    pub blackboard: BTreeMap<String, f64>,
}

impl TreeRunState {
    pub(in crate::world) fn make_room(&mut self, room: TreeRoom) -> Result {
        self.path.try_reserve_exact(room.depth)?;
        if room.suspended > 0 {
            self.stack.insert(boxed()?).make_room(room.suspended, room.depth)?;
        }
        self.cooldowns.make_room(room.cooldowns).and_then(|()| self.last_drawn.make_room(room.draws))
    }

    pub fn bytes(&self) -> usize {
        let blackboard =
            map_bytes(&self.blackboard) + self.blackboard.keys().map(String::capacity).sum::<usize>();
        let paths = bytes(&self.path) + self.stack.as_ref().map_or(0, |stack| stack.bytes());
        size_of::<Self>() + paths + self.last_drawn.bytes() + self.cooldowns.bytes() + blackboard
    }

    /// Whether the game has answered the open request, and the tree has yet to go on.
    pub fn has_answer(&self) -> bool {
        self.open.is_some_and(|open| open.answer.is_some())
    }

    pub fn read(&self, name: &str) -> f64 {
        self.blackboard.get(name).copied().unwrap_or(0.0)
    }

    pub fn write(&mut self, name: &str, value: f64) {
        if let Some(known) = self.blackboard.get_mut(name) {
            *known = value;
            return;
        }
        if self.blackboard.len().is_multiple_of(NAMES_BETWEEN_SWEEPS) {
            self.blackboard.retain(|_, value| is_set(*value));
        }
        self.blackboard.insert(name.to_owned(), value);
    }

    /// The names on the blackboard that read otherwise than one that was never set, with their values.
    pub fn set_names(&self) -> impl Iterator<Item = (&str, f64)> {
        self.blackboard.iter().filter(|&(_, &value)| is_set(value)).map(|(name, &value)| (&**name, value))
    }

    /// Whether writing this value would make more than `most` names set.
    pub fn would_overfill(&self, name: &str, value: f64, most: usize) -> bool {
        let is_new = self.blackboard.len() >= most && is_set(value) && !is_set(self.read(name));
        is_new && self.set_names().count() >= most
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
        self.population.tree_run_mut(self.index)
    }

    pub fn begin_tree(&mut self, tree: TreeHandle, partner: Id) {
        self.end_tree(TreeState::Aborted);
        self.set_running_tree(tree, partner);
    }

    /// Makes a tree the running one. The last must have ended, or been suspended.
    pub(super) fn set_running_tree(&mut self, tree: TreeHandle, partner: Id) {
        let fingerprint = self.definitions.tree_fingerprint(tree).unwrap_or_default();
        let run = self.tree_run();
        (run.tree, run.fingerprint, run.state, run.partner) =
            (tree, fingerprint, TreeState::Running, partner);
    }

    /// Ends the NPC's tree if one is running, and those suspended under it. It cannot fail, since the queue
    /// takes these events even when it is full.
    pub fn end_tree(&mut self, state: TreeState) {
        while self.is_running_tree() {
            self.end_top_tree(state);
        }
    }

    pub(super) fn is_running_tree(&self) -> bool {
        self.view().tree_run().is_some_and(|run| run.state == TreeState::Running)
    }

    /// Ends the running tree. The one beneath it, if there is one, resumes at the next tick.
    pub(super) fn end_top_tree(&mut self, state: TreeState) {
        self.close_run(state);
        self.tree_run().resume_suspended();
    }

    fn close_run(&mut self, state: TreeState) {
        self.abort_request();
        let run = self.tree_run();
        run.state = state;
        run.path.clear();
        self.send(TreeEvent::TreeEnded(state));
    }

    pub(super) fn abort_request(&mut self) {
        if let Some(open) = self.tree_run().open.take().filter(|open| open.answer.is_none()) {
            self.send(open.abort_event());
        }
    }

    /// Queues an event of the NPC's tree for the game.
    pub(super) fn send(&mut self, signal: TreeEvent) {
        let &mut TreeRunState { tree, partner, .. } = self.tree_run();
        self.send_of(tree, partner, signal);
    }

    fn send_of(&mut self, tree: TreeHandle, partner: Id, signal: TreeEvent) {
        let what = EventData::Tree { tree, partner, signal };
        let event = Event { npc: self.population.npcs.handle(self.index), id: self.record().id, what };
        self.events.trees.queue.push_back(event);
    }

    /// Aborts each of the NPC's trees that the config no longer has as it was. If that is its archetype's own
    /// tree, it starts again, since the game never started it and would not know to.
    pub fn migrate_tree(&mut self, losses: &mut Losses) {
        let Some(&TreeRunState { tree, fingerprint, state, partner, .. }) = self.view().tree_run() else {
            return;
        };
        let (definitions, now) = (self.definitions, self.clock.now);
        let own_tree = self.archetype.tree.as_deref().map(|name| TreeHandle(definitions.trees.of(name)));
        let mut is_lost = |tree: TreeHandle, fingerprint| {
            let is_lost = definitions.tree_fingerprint(tree) != Some(fingerprint);
            if is_lost {
                let name = definitions.trees.name(tree.0).unwrap_or_default();
                losses.check("tree", name, &definitions.config.trees);
                losses.abort(name);
            }
            is_lost
        };
        if let Some(stack) = self.tree_run().stack.take() {
            let mut kept = TreeStack::default();
            for (run, path) in stack.runs() {
                if !is_lost(run.tree, run.fingerprint) {
                    kept.push(run, path);
                    continue;
                }
                self.send_of(run.tree, run.partner, TreeEvent::TreeEnded(TreeState::Aborted));
                if own_tree == Some(run.tree) {
                    let fingerprint = definitions.tree_fingerprint(run.tree).unwrap_or_default();
                    kept.push(SuspendedRun { fingerprint, ..run }, &[]);
                }
            }
            self.tree_run().stack = Some(Box::new(kept));
        }
        if state == TreeState::Running && is_lost(tree, fingerprint) {
            if own_tree == Some(tree) {
                self.close_run(TreeState::Aborted);
                self.set_running_tree(tree, partner);
            } else {
                self.end_top_tree(TreeState::Aborted);
            }
        }
        self.tree_run().last_drawn.retain(|name, _| definitions.config.forest.unrepeating.contains(name));
        // A cooldown is dropped if its node is gone, and shortened if its node's is now shorter.
        let lengths = &definitions.config.forest.cooldowns;
        self.tree_run().cooldowns.retain(|name, end| {
            lengths.get(name).map(|&seconds| *end = end.min(time_after(now, seconds))).is_some()
        });
    }
}
