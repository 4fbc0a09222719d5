//! The trees that are suspended under the one that an NPC is running.

use super::run_state::{TreeRunState, TreeState};
use crate::tree::{Frame, MAX_SUSPENDED};
use crate::world::storage::bytes;
use crate::world::view::NpcMut;
use crate::world::{Error, Id, Result, Status, TreeHandle};

/// A suspended tree has no open request.
#[derive(Clone, Copy)]
pub struct SuspendedRun {
    pub tree: TreeHandle,
    pub fingerprint: u64,
    pub partner: Id,
}

/// All the paths share one list, so that a warm push allocates nothing.
#[derive(Default)]
pub struct TreeStack {
    /// From the bottom up: each run, and where its path lies in `frames`.
    runs: Vec<(SuspendedRun, std::ops::Range<usize>)>,
    frames: Vec<Frame>,
}

impl TreeStack {
    pub fn push(&mut self, run: SuspendedRun, path: &[Frame]) {
        self.runs.push((run, self.frames.len()..self.frames.len() + path.len()));
        self.frames.extend_from_slice(path);
    }

    /// Each run with its path, from the bottom up.
    pub fn runs(&self) -> impl Iterator<Item = (SuspendedRun, &[Frame])> {
        self.runs.iter().map(|(run, path)| (*run, &self.frames[path.clone()]))
    }

    /// Makes room for this many runs, each with a path this long.
    pub(super) fn make_room(&mut self, runs: usize, depth: usize) -> Result {
        self.runs.try_reserve_exact(runs)?;
        Ok(self.frames.try_reserve_exact(runs * depth)?)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + bytes(&self.runs) + bytes(&self.frames)
    }
}

impl TreeRunState {
    /// Each suspended run with its path, from the bottom up.
    pub fn suspended(&self) -> impl Iterator<Item = (SuspendedRun, &[Frame])> {
        self.stack.iter().flat_map(|stack| stack.runs())
    }

    /// Refuses a tree that the NPC is already in, and one for which the stack has no room.
    pub(super) fn validate_push(&self, tree: TreeHandle) -> Result {
        let refusal = |before, number, after| Err(Error::number(Status::LimitReached, before, number, after));
        if self.state != TreeState::Running {
            Ok(())
        } else if self.tree == tree || self.suspended().any(|(run, _)| run.tree == tree) {
            refusal("an NPC has at most", 1, "run of a tree, and this tree is already running or suspended")
        } else if self.suspended().count() >= MAX_SUSPENDED {
            refusal("an NPC has at most", MAX_SUSPENDED as u64, "suspended trees")
        } else {
            Ok(())
        }
    }

    /// Makes the top suspended tree the running one, if there is any. The last must have ended.
    pub(super) fn resume_suspended(&mut self) {
        let Some(stack) = &mut self.stack else { return };
        if let Some((SuspendedRun { tree, fingerprint, partner }, path)) = stack.runs.pop() {
            self.path.extend(stack.frames.drain(path));
            (self.tree, self.fingerprint, self.partner, self.state) =
                (tree, fingerprint, partner, TreeState::Running);
        }
    }
}

impl NpcMut<'_> {
    /// Suspends the running tree, if there is one, under another. An answer must have been applied. An open
    /// request is aborted, and starts again when its tree resumes.
    pub(super) fn push_tree(&mut self, tree: TreeHandle, partner: Id) {
        if self.is_running_tree() {
            let run = self.tree_run();
            if let (Some(_), Some(leaf)) = (run.open, run.path.first_mut()) {
                *leaf = Frame::UNSTARTED;
            }
            let suspended =
                SuspendedRun { tree: run.tree, fingerprint: run.fingerprint, partner: run.partner };
            run.stack.get_or_insert_default().push(suspended, &run.path);
            run.path.clear();
            self.abort_request();
        }
        self.set_running_tree(tree, partner);
    }
}
