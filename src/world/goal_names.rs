//! The names of goals, and how long they are kept.
//!
//! A game may name a goal for each quest, so names that nobody has any more must not pile up. It may also keep a
//! goal's handle and use it again, so such a name is not dropped at once.

use std::ops::{Deref, DerefMut};

use super::handles::{Entry, Handles};
use super::{GoalHandle, Result};
use crate::sort::sort_in_place;

/// Of the goals that NPCs once had and nobody has now, a world keeps at least this many, the last used.
const KEPT: usize = 4096;
/// Of the goals that nobody has, a save names this many, the last used.
const SAVED: usize = 256;

#[derive(Clone, Copy, Default, PartialEq)]
enum Standing {
    /// The game has defined it and has yet to give it to anybody.
    #[default]
    Unused,
    /// It can be forgotten while nobody has it.
    Used,
    /// An archetype has it.
    Lasting,
}

/// How a name has been used.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// [`GoalNames::uses`] at its last use, or 0.
    last: u64,
    standing: Standing,
}

#[derive(Default)]
pub(super) struct GoalNames {
    names: Handles,
    /// How many times any name has been used.
    uses: u64,
    /// The same at the last load.
    uses_at_load: u64,
    /// How many goals may have lost their last owner since names were last forgotten.
    releases: usize,
}

impl GoalNames {
    /// Notes that the game has defined a goal, or that a save has.
    pub fn note_named(&mut self, goal: GoalHandle) {
        self.uses += 1;
        if let Some(usage) = self.names.usage_mut(goal.0) {
            usage.last = self.uses;
        }
    }

    /// Notes that an NPC has gained or lost a goal.
    pub fn note_used(&mut self, goal: GoalHandle) {
        self.note_named(goal);
        self.releases = self.releases.saturating_add(1);
        if let Some(usage) = self.names.usage_mut(goal.0).filter(|usage| usage.standing == Standing::Unused) {
            usage.standing = Standing::Used;
        }
    }

    /// Gives an archetype's goal its handle, for good.
    pub fn add_lasting(&mut self, name: &str) -> GoalHandle {
        let handle = self.names.add(name);
        if let Some(usage) = self.names.usage_mut(handle) {
            usage.standing = Standing::Lasting;
        }
        GoalHandle(handle)
    }

    /// Notes a load that has added all but the first `known` names, and has ended about this many goals of the former
    /// world. Later saves name only the goals that `named` lists or that are used from now on.
    pub fn note_load(&mut self, known: usize, ended: usize, named: &[GoalHandle]) {
        self.names.usages_from(known).for_each(|usage| usage.standing = Standing::Used);
        (self.uses_at_load, self.releases) =
            (self.uses, self.releases.saturating_add(ended + self.names.len() - known));
        named.iter().for_each(|&goal| self.note_named(goal));
    }

    /// The names that a save lists beside those of its NPCs' goals.
    pub fn to_save(&self, has_owner: impl Fn(GoalHandle) -> bool) -> Result<Vec<&str>> {
        let is_wanted =
            |entry: &Entry| entry.usage.last > self.uses_at_load && !has_owner(GoalHandle(entry.handle));
        let (oldest, mut names) = (self.oldest_use_among_last(SAVED, &is_wanted)?, Vec::new());
        for entry in
            self.names.entries().iter().filter(|entry| entry.usage.last >= oldest && is_wanted(entry))
        {
            names.try_reserve(1)?;
            names.push(&*entry.name);
        }
        Ok(names)
    }

    /// Forgets the oldest names that nobody has any more, once so many goals have ended that a search is worth it.
    pub fn forget_oldest(&mut self, has_owner: impl Fn(GoalHandle) -> bool) {
        if self.names.len() <= KEPT || self.releases < KEPT.max(self.names.len() / 2) {
            return;
        }
        let has_ended =
            |entry: &Entry| entry.usage.standing == Standing::Used && !has_owner(GoalHandle(entry.handle));
        // With no memory for the search, the names wait for the next one.
        if let Ok(oldest) = self.oldest_use_among_last(KEPT, &has_ended) {
            self.names.remove(&|entry| entry.usage.last < oldest && has_ended(entry));
            self.releases = 0;
        }
    }

    /// The oldest use among the `count` names that fit and were used last. It is 0 if no more than those fit.
    fn oldest_use_among_last(&self, count: usize, fits: &dyn Fn(&Entry) -> bool) -> Result<u64> {
        let mut uses = Vec::new();
        for entry in self.names.entries().iter().filter(|entry| fits(entry)) {
            uses.try_reserve(1)?;
            uses.push(entry.usage.last);
        }
        sort_in_place(&mut uses, |&last| last);
        Ok(if uses.len() > count { uses[uses.len() - count].max(1) } else { 0 })
    }
}

impl Deref for GoalNames {
    type Target = Handles;

    fn deref(&self) -> &Handles {
        &self.names
    }
}

impl DerefMut for GoalNames {
    fn deref_mut(&mut self) -> &mut Handles {
        &mut self.names
    }
}
