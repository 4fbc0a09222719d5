//! Appraising a belief. The work is in proportion to the NPCs that it touches.

use std::collections::BTreeMap;

use crate::affect::{Appraisal, Emotions};
use crate::sort::CompactSort;
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcRef;
use crate::world::{GoalHandle, Id, Result, Source, World, check};

/// A belief that something has happened, or may happen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    /// How sure the belief is, in 0..1.
    pub likelihood: f32,
    /// Whether it adds to a goal's likelihood, or sets it.
    pub incremental: bool,
    /// Who brought it about, or 0.
    pub cause: Id,
    /// The one owner whom it concerns, or 0 for every owner.
    pub owner: Id,
}

/// All that one belief raises in one NPC, to be felt as one event.
struct Stake {
    emotions: Emotions,
    /// The part of `emotions` that is about the NPC's own goals.
    own: Emotions,
    /// The hope and the fear that were about those of its own goals which now have their outcome.
    ended: Emotions,
    /// The goal that the event is traced to: one of the NPC's own if there is any.
    goal: GoalHandle,
    /// The owner of that goal, or 0 for the NPC itself.
    owner: Id,
}

type Stakes = BTreeMap<usize, Stake>;

impl World {
    /// Has every NPC concerned appraise a belief. Each effect is a goal and the belief's congruence with it, in −1..1.
    pub fn appraise(
        &mut self,
        belief: &Belief,
        effects: impl Iterator<Item = (GoalHandle, f32)> + Clone,
    ) -> Result {
        let likelihood = check::unit("likelihood", belief.likelihood)?;
        let sole_owner = (belief.owner != 0)
            .then(|| self.population.npcs.resolve(self.find_npc(belief.owner)?))
            .transpose()?;
        for (goal, congruence) in effects.clone() {
            self.goal_name(goal)?;
            check::signed("congruence", congruence)?;
        }

        let mut stakes = Stakes::new();
        for (goal, congruence) in effects {
            let mut owners: Vec<usize> =
                sole_owner.map_or_else(|| self.society.owners.get(goal).collect(), |owner| vec![owner]);
            owners.compact_sort_by(Ord::cmp);
            for owner in owners {
                let held = self.population.npcs[owner]
                    .extras
                    .as_mut()
                    .and_then(|extras| extras.goals.get_mut(&goal));
                if let Some(appraisal) =
                    held.and_then(|held| held.appraise(likelihood * congruence, belief.incremental))
                {
                    share_out(self, &mut stakes, goal, owner, &appraisal, belief.cause);
                }
            }
        }
        for (npc, stake) in stakes {
            let blamed = if stake.own.is_empty() || belief.cause == self.population.npcs[npc].id {
                0
            } else {
                belief.cause
            };
            let source = Source::actor(if stake.owner == 0 { blamed } else { stake.owner });
            let note = Note::new(Cause::Belief { goal: stake.goal, owner: stake.owner }, blamed);
            let mut npc = self.borrow_parts().0.into_npc(npc);
            if npc.archetype.affect.endings {
                let (ended, present) =
                    (npc.view().scaled_by_personality(&stake.ended, 1.0), npc.view().emotions());
                npc.lower_emotions(&ended.scaled_by(|emotion| 1.0 / present[emotion].max(1e-6)));
            }
            npc.remember_emotions(blamed, &stake.own, 1.0);
            npc.feel(&stake.emotions, source, note);
        }
        Ok(())
    }
}

/// Adds what one owner's appraisal raises in the owner, in its observers and in the cause.
fn share_out(
    world: &World,
    stakes: &mut Stakes,
    goal: GoalHandle,
    owner: usize,
    appraisal: &Appraisal,
    cause: Id,
) {
    let id = world.population.npcs[owner].id;
    let none = Emotions::default();
    let fresh = || Stake { emotions: none, own: none, ended: none, goal, owner: id };
    let by_another = cause != 0 && cause != id;
    let stake = stakes.entry(owner).or_insert_with(fresh);
    if stake.own.is_empty() {
        (stake.goal, stake.owner) = (goal, 0);
    }
    if let Some((emotion, intensity)) = appraisal.ended_prospect() {
        stake.ended.add(emotion, intensity);
    }
    appraisal.for_owner(&mut stake.own, by_another);
    appraisal.for_owner(&mut stake.emotions, by_another);

    for observer in world.society.observers.get(id).filter(|&observer| observer != owner) {
        appraisal.for_observer(
            &mut stakes.entry(observer).or_insert_with(fresh).emotions,
            NpcRef::of(world, observer).base_liking(id),
        );
    }
    if let Some(causer) = world.population.npcs.find(cause).filter(|_| by_another) {
        appraisal.for_cause(
            &mut stakes.entry(causer).or_insert_with(fresh).emotions,
            NpcRef::of(world, causer).base_liking(id),
        );
    }
}
