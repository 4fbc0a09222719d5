//! Habituation: the same action from the same actor has less effect each time, for a while.

use super::MemoryParams;
use crate::math::Real;

/// How many actions an NPC can be used to at once.
const CAPACITY: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    pub actor: u64,
    pub action: u32,
    /// Seeing it done to others does not dull having it done to oneself.
    pub suffered: bool,
    /// 0..1, as of `since`: the share of the effect that is lost.
    pub dullness: f32,
    pub since: f64,
}

impl Habit {
    fn dullness(&self, now: f64, params: &MemoryParams) -> f32 {
        ((f64::from(self.dullness) * params.habituation_half_life.left_after(now - self.since)) as f32)
            .snap(1e-4)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits(pub Vec<Habit>);

impl Habits {
    /// Counts one more time, and returns the share of its effect that this time has.
    pub fn repeat(
        &mut self,
        actor: u64,
        action: u32,
        suffered: bool,
        now: f64,
        params: &MemoryParams,
    ) -> f32 {
        self.bring_up_to(now, params);
        let known = self
            .0
            .iter()
            .position(|habit| (habit.actor, habit.action, habit.suffered) == (actor, action, suffered));
        let dullness = known.map_or(0.0, |index| self.0.remove(index).dullness);
        if self.0.len() >= CAPACITY {
            let faintest = (0..CAPACITY).min_by(|&a, &b| self.0[a].dullness.total_cmp(&self.0[b].dullness));
            self.0.remove(faintest.unwrap_or(0));
        }
        self.0.push(Habit {
            actor,
            action,
            suffered,
            dullness: dullness.lerp(1.0, params.habituation),
            since: now,
        });
        dullness.complement()
    }

    pub fn bring_up_to(&mut self, now: f64, params: &MemoryParams) {
        self.0.retain_mut(|habit| {
            (habit.dullness, habit.since) = (habit.dullness(now, params), now);
            habit.dullness > 0.0
        });
    }

    pub fn forget(&mut self, actor: u64) {
        self.0.retain(|habit| habit.actor != actor);
    }

    pub fn make_room(&mut self) -> Result<(), std::collections::TryReserveError> {
        self.0.try_reserve_exact(CAPACITY.saturating_sub(self.0.len()))
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Habit>()
    }
}
