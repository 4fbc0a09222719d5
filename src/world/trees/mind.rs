//! What one NPC keeps of a tree: the running path, the open request, cooldowns and the blackboard.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Signal;
use crate::config::Config;
use crate::names::named_enum;
use crate::tree::{Frame, Kind, time_after};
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

#[derive(Default)]
pub struct Mind {
    pub tree: TreeHandle,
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
        let mind = self.mind_mut(npc);
        (mind.tree, mind.state, mind.partner) = (tree, TreeState::Running, partner);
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
        if let Some(Open { ticket, request, answer: None }) = self.mind_mut(npc).open.take() {
            let signal = match request {
                Request::Task(key) => Signal::TaskAborted { ticket, key },
                Request::Dialogue(_) => Signal::DialogueAborted { ticket },
            };
            self.signal(npc, signal);
        }
    }

    /// Aborts each running tree that is not in the present config as it was in `old`, and reports it.
    /// Cooldowns, which outlast a tree, are fitted to the present config.
    pub(in crate::world) fn abort_changed_trees(&mut self, old: &Config) {
        let mut aborted = BTreeMap::<String, usize>::new();
        for npc in 0..self.npcs.extent() {
            let Some(mind) = self.mind(npc).filter(|mind| mind.state == TreeState::Running) else { continue };
            let name = self.trees.name(mind.tree.0).unwrap_or_default();
            if old.tree_fingerprint(name) != self.config.tree_fingerprint(name) {
                *aborted.entry(name.to_owned()).or_default() += 1;
                self.end_tree(npc, TreeState::Aborted);
            }
        }
        let lines = aborted.iter().map(|(name, count)| {
            format!("tree {name:?} is not as it was; NPCs whose run was aborted: {count}")
        });
        self.report.extend(lines);
        self.trim_cooldowns();
    }

    /// Ends the cooldowns whose node is gone, and cuts the others to the length that they now have.
    fn trim_cooldowns(&mut self) {
        let lengths = self.config.forest.nodes.iter().filter_map(|node| match node.kind {
            Kind::Cooldown(seconds) => Some((&node.name, seconds)),
            _ => None,
        });
        let lengths: BTreeMap<_, _> = lengths.collect();
        for npc in 0..self.npcs.extent() {
            let Some(mind) = self.npcs[npc].extras.as_mut().and_then(|extras| extras.mind.as_mut()) else {
                continue;
            };
            mind.cooldowns.retain(|name, end| {
                let Some(&seconds) = lengths.get(name) else { return false };
                *end = end.min(time_after(self.now, seconds));
                true
            });
        }
    }
}
