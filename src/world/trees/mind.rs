//! What one NPC keeps of a tree: the running path, the open request, cooldowns and the blackboard.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Signal;
use crate::names::named_enum;
use crate::tree::{Frame, time_after};
use crate::world::migrate::Losses;
use crate::world::{Id, TextHandle, TreeHandle, World};

named_enum! {
    #[derive(Default)]
    TreeState, "tree state" {
        #[default]
        Idle = "idle", Running = "running", Succeeded = "succeeded", Failed = "failed", Aborted = "aborted",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// With its name.
    Task(TextHandle),
    /// With its number of choices.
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
    pub fn abort_event(self) -> Signal {
        match self.request {
            Request::Task(key) => Signal::TaskAborted { ticket: self.ticket, key },
            Request::Dialogue(_) => Signal::DialogueAborted { ticket: self.ticket },
        }
    }
}

#[derive(Default)]
pub struct Mind {
    pub tree: TreeHandle,
    /// Of the tree as it was written when it was started.
    pub fingerprint: u64,
    pub state: TreeState,
    pub partner: Id,
    pub path: Vec<Frame>,
    pub open: Option<Open>,
    /// When each cooldown ends, by its node's name. Like the blackboard, they outlast a tree.
    pub cooldowns: BTreeMap<Arc<str>, f64>,
    pub blackboard: BTreeMap<String, f64>,
}

impl Mind {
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

impl World {
    pub(in crate::world) fn mind(&self, npc: usize) -> Option<&Mind> {
        self.npcs[npc].extras.as_ref()?.mind.as_deref()
    }

    pub(super) fn mind_mut(&mut self, npc: usize) -> &mut Mind {
        self.npcs.extras_mut(npc).mind.get_or_insert_default()
    }

    pub(in crate::world) fn begin_tree(&mut self, npc: usize, tree: TreeHandle, partner: Id) {
        self.end_tree(npc, TreeState::Aborted);
        let fingerprint = self.fingerprint(tree).unwrap_or_default();
        let mind = self.mind_mut(npc);
        (mind.tree, mind.fingerprint, mind.state, mind.partner) =
            (tree, fingerprint, TreeState::Running, partner);
    }

    /// Ends the NPC's tree if one is running. It cannot fail: the last events always find room.
    pub(in crate::world) fn end_tree(&mut self, npc: usize, state: TreeState) {
        if self.mind(npc).is_some_and(|mind| mind.state == TreeState::Running) {
            self.abort_request(npc);
            let mind = self.mind_mut(npc);
            mind.state = state;
            mind.path.clear();
            self.signal(npc, Signal::TreeEnded(state));
        }
    }

    pub(super) fn abort_request(&mut self, npc: usize) {
        if let Some(open) = self.mind_mut(npc).open.take().filter(|open| open.answer.is_none()) {
            self.signal(npc, open.abort_event());
        }
    }

    fn fingerprint(&self, tree: TreeHandle) -> Option<u64> {
        self.root(tree).ok().map(|root| self.config.forest.nodes[root].fingerprint)
    }

    /// Aborts the NPC's tree if the config no longer has it as it was. Its archetype's own tree then starts
    /// again, since the game never started it and would not know to.
    pub(in crate::world) fn migrate_mind(&mut self, npc: usize, losses: &mut Losses) {
        let Some(&Mind { tree, fingerprint, state, partner, .. }) = self.mind(npc) else { return };
        if state == TreeState::Running && self.fingerprint(tree) != Some(fingerprint) {
            let name = self.trees.name(tree.0).unwrap_or_default();
            losses.check("tree", name, &self.config.trees);
            losses.abort(name);
            if self.archetype_of(npc).tree.as_deref() == Some(name) {
                self.begin_tree(npc, tree, partner);
            } else {
                self.end_tree(npc, TreeState::Aborted);
            }
        }
        // Cooldowns outlast a tree, but neither their node nor its present length.
        let (now, forest) = (self.now, Arc::clone(&self.config.forest));
        self.mind_mut(npc).cooldowns.retain(|name, end| {
            forest.cooldowns.get(name).map(|&seconds| *end = end.min(time_after(now, seconds))).is_some()
        });
    }
}
