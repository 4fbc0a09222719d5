//! Goals, and who has them.

use crate::affect::Goal;
use crate::sort::CompactSort;
use crate::world::{Error, GoalHandle, NpcHandle, Result, Status, World, check};

const MAX_GOAL_NAMES: usize = 1 << 20;

impl World {
    /// Finds the goal with this name, or adds it. `goal_names.rs` says how long it lasts.
    pub fn define_goal(&mut self, name: &str) -> Result<GoalHandle> {
        let name = check::name(name)?;
        let goals = &mut self.definitions.goals;
        if goals.name(goals.of(&name)).is_none() {
            goals.forget_oldest(|goal| self.society.has_owner(goal));
            if goals.len() >= MAX_GOAL_NAMES {
                let most = MAX_GOAL_NAMES as u64;
                return Err(Error::number(Status::LimitReached, "a world names at most", most, "goals"));
            }
            goals.make_room(1)?;
        }
        let goal = GoalHandle(goals.add(&name));
        goals.note_named(goal);
        Ok(goal)
    }

    /// A goal that the config or the game has defined.
    pub fn find_goal(&self, name: &str) -> Result<GoalHandle> {
        let goal = self.definitions.goals.of(&check::name(name)?);
        let unknown = || {
            Error::new(
                Status::UnknownName,
                crate::names::unknown("goal", name, self.definitions.goals.names()),
            )
        };
        self.definitions.goals.name(goal).map(|_| GoalHandle(goal)).ok_or_else(unknown)
    }

    pub fn goal_name(&self, goal: GoalHandle) -> Result<&str> {
        self.definitions.goal_name(goal)
    }

    /// Gives an NPC a goal, or changes one. The likelihood is kept, unless the goal had ended.
    pub fn set_goal(&mut self, npc: NpcHandle, goal: GoalHandle, utility: f32, maintenance: bool) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        self.goal_name(goal)?;
        let fresh = Goal::new(check::signed("utility", utility)?, maintenance);
        let goals = &mut self.population.extras_mut(npc).goals;
        let stake = goals.get(&goal).copied().unwrap_or(fresh);
        let carried = Goal { likelihood: stake.likelihood, ..fresh };
        goals.insert(goal, if stake.has_ended() || carried.has_ended() { fresh } else { carried });
        self.society.owners.add(goal, npc);
        self.definitions.goals.note_used(goal);
        Ok(())
    }

    /// Takes a goal from an NPC, if it has it.
    pub fn remove_goal(&mut self, npc: NpcHandle, goal: GoalHandle) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        self.goal_name(goal)?;
        if let Some(extras) = &mut self.population.npcs[npc].extras
            && extras.goals.remove(&goal).is_some()
        {
            self.society.owners.remove(goal, npc);
            self.definitions.goals.note_used(goal);
        }
        Ok(())
    }

    /// An NPC's goals, in the order of their names.
    pub fn goals(&self, npc: NpcHandle) -> Result<Vec<(GoalHandle, Goal)>> {
        let extras = self.population.npcs[self.population.npcs.resolve(npc)?].extras.iter();
        let mut goals: Vec<_> =
            extras.flat_map(|extras| extras.goals.iter()).map(|(&goal, &stake)| (goal, stake)).collect();
        goals.compact_sort_by_key(|(goal, _)| self.definitions.goals.name(goal.0));
        Ok(goals)
    }
}
