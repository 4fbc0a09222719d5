//! Goals, and who has them.

use crate::affect::Goal;
use crate::sort::CompactSort;
use crate::world::{Error, GoalHandle, NpcHandle, Result, Status, World, check};

const MAX_GOAL_NAMES: usize = 1 << 20;

impl World {
    /// Finds the goal with this name, or adds it. A goal lasts as long as the world.
    pub fn define_goal(&mut self, name: &str) -> Result<GoalHandle> {
        let name = check::name(name)?;
        if self.definitions.goals.len() >= MAX_GOAL_NAMES
            && self.definitions.goals.name(self.definitions.goals.of(&name)).is_none()
        {
            return Err(Error::number(
                Status::LimitReached,
                "a world names at most",
                MAX_GOAL_NAMES as u64,
                "goals",
            ));
        }
        Ok(GoalHandle(self.definitions.goals.add(&name)))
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
        Ok(())
    }

    /// Takes a goal from an NPC, if it has it.
    pub fn remove_goal(&mut self, npc: NpcHandle, goal: GoalHandle) -> Result {
        let npc = self.population.npcs.resolve(npc)?;
        self.goal_name(goal)?;
        if let Some(extras) = &mut self.population.npcs[npc].extras {
            extras.goals.remove(&goal);
            self.society.owners.remove(goal, npc);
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
