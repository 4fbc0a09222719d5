//! The NPC's turn: the tree runs until it needs an answer, ends, or comes round again.

use std::collections::BTreeSet;

use anyhow::Result;
use demeanor::tree::Kind;
use demeanor::world::TreeState;

use super::Talk;
use crate::stage::{FRAME_SECONDS, Request, Step};
use crate::terminal::print;
use crate::time::{self, MINUTE};

const TASK_SECONDS: f64 = 1.0;
/// The most tasks, waits and bare ticks in one turn.
const MAX_BEATS: usize = 50;
/// So much of a wait is played frame by frame, and the rest is skipped.
const PLAYED_WAIT_SECONDS: f64 = 2.0 * MINUTE;

impl Talk<'_> {
    pub(super) fn take_turn(&mut self) -> Result<()> {
        self.stage.settle()?;
        let mut visited = BTreeSet::new();
        for _ in 0..MAX_BEATS {
            if self.is_running()? && self.leaf()?.is_none() {
                // A tree that has just been pushed starts at the next tick.
                self.stage.frame(FRAME_SECONDS)?;
                continue;
            }
            let Some(leaf) = self.leaf()? else { break };
            let asks = matches!(self.stage.request(self.npc), Some(Request::Dialogue { .. }));
            if asks || (!visited.insert(leaf.clone()) && self.is_endless()?) {
                break;
            }
            if self.stage.request(self.npc).is_some() {
                self.play_while_at(&leaf, TASK_SECONDS)?;
                if self.leaf()? == Some(leaf) {
                    self.stage.finish_task(self.npc, true)?;
                    self.stage.settle()?;
                }
            } else if let Some(&(Kind::Wait(seconds) | Kind::WaitBetween(_, seconds))) = self.kind(&leaf) {
                self.pass_wait(&leaf, seconds.into())?;
            } else {
                self.stage.frame(FRAME_SECONDS)?;
            }
        }
        Ok(())
    }

    pub(super) fn is_running(&self) -> Result<bool> {
        Ok(self.stage.world.tree(self.stage.cast.handle(self.npc)?)?.1 == TreeState::Running)
    }

    fn pass_wait(&mut self, leaf: &str, seconds: f64) -> Result<()> {
        print(&format!("  ({} waits {})", self.stage.cast[self.npc].name, time::span(seconds)))?;
        self.play_while_at(leaf, seconds.min(PLAYED_WAIT_SECONDS))?;
        if seconds > PLAYED_WAIT_SECONDS && self.leaf()?.as_deref() == Some(leaf) {
            self.stage.perform(&Step::Skip(seconds - PLAYED_WAIT_SECONDS))?;
        }
        Ok(())
    }

    /// Stops early if the tree moves on, as a reactive one may.
    fn play_while_at(&mut self, leaf: &str, seconds: f64) -> Result<()> {
        for _ in 0..((seconds / FRAME_SECONDS).ceil() as u32).max(1) {
            self.stage.frame(FRAME_SECONDS)?;
            if self.leaf()?.as_deref() != Some(leaf) {
                break;
            }
        }
        Ok(())
    }

    fn branch(&self) -> Result<Vec<(&str, &str)>> {
        Ok(self.stage.world.branch(self.stage.cast.handle(self.npc)?)?)
    }

    fn leaf(&self) -> Result<Option<String>> {
        Ok(self.branch()?.last().map(|(name, _)| (*name).to_owned()))
    }

    /// Whether the nearest repeat above the running node has no count.
    fn is_endless(&self) -> Result<bool> {
        let repeat = self.branch()?.into_iter().rfind(|&(_, keyword)| keyword == "repeat");
        Ok(matches!(repeat.and_then(|(name, _)| self.kind(name)), Some(Kind::Repeat { times: None, .. })))
    }

    fn kind(&self, name: &str) -> Option<&Kind> {
        self.stage.world.config().forest.nodes.iter().find(|node| &*node.name == name).map(|node| &node.kind)
    }
}
