//! How large a scene may be. All of it is checked before the scene starts.

use crate::stage::Step;
use crate::time::{self, HOUR, YEAR};

/// Waits are played frame by frame, so all of a scene's together are at most this long.
pub const MAX_WAITED_SECONDS: f64 = HOUR;
pub const MAX_SKIPPED_SECONDS: f64 = 100.0 * YEAR;
/// The steps that repeats stand for, in all.
pub const MAX_REPEATED_STEPS: usize = 100_000;
pub const MAX_WALLS: usize = 256;
/// The NPCs times the seconds that are waited.
const MAX_NPC_SECONDS: f64 = 1e6;
/// The members of groups times the steps, since any step may visit them all.
const MAX_MEMBER_STEPS: usize = 10_000_000;

/// What the steps so far add up to.
pub struct Totals {
    pub waited_seconds: f64,
    pub calendar_seconds: f64,
    skipped_seconds: f64,
    calendar_rate: f64,
    steps: usize,
    npcs: usize,
    group_members: usize,
}

impl Totals {
    pub fn new(npcs: usize, group_members: usize) -> Self {
        let (waited_seconds, calendar_seconds, skipped_seconds) = (0.0, 0.0, 0.0);
        Self {
            waited_seconds,
            calendar_seconds,
            skipped_seconds,
            calendar_rate: 1.0,
            steps: 0,
            npcs,
            group_members,
        }
    }

    /// Counts a step, or says which limit it passes.
    pub fn add(&mut self, step: &Step) -> Result<(), String> {
        self.steps += 1;
        match *step {
            Step::Wait(seconds) => {
                self.waited_seconds += seconds;
                self.calendar_seconds += seconds * self.calendar_rate;
            }
            Step::Skip(seconds) => {
                self.skipped_seconds += seconds;
                self.calendar_seconds += seconds;
            }
            Step::CalendarRate(rate) => self.calendar_rate = rate.into(),
            _ => {}
        }
        let (npcs, members) = (self.npcs, self.group_members);
        let longest_wait = (MAX_NPC_SECONDS / npcs as f64).floor();
        Err(if self.waited_seconds > MAX_WAITED_SECONDS {
            format!(
                "the waits add up to more than {}; use skip for a long time",
                time::span(MAX_WAITED_SECONDS)
            )
        } else if self.waited_seconds > longest_wait {
            format!(
                "a scene of {npcs} NPCs may wait for {longest_wait} seconds in all; use skip, or smaller groups"
            )
        } else if self.skipped_seconds > MAX_SKIPPED_SECONDS {
            format!("the skips add up to more than {}", time::span(MAX_SKIPPED_SECONDS))
        } else if self.steps.saturating_mul(members) > MAX_MEMBER_STEPS {
            format!("a scene with {members} NPCs in groups may take {} steps", MAX_MEMBER_STEPS / members)
        } else {
            return Ok(());
        })
    }
}
