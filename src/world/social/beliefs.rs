//! Appraising a belief. The work is in proportion to the NPCs that it touches.

use std::collections::BTreeMap;

use crate::affect::{Appraisal, Emotions};
use crate::world::trace::{Cause, Note};
use crate::world::{GoalHandle, Id, Result, Source, World, check};

/// That something has happened, or may.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    /// 0..1.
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
    /// The first goal through which it is touched, and that goal's owner.
    goal: GoalHandle,
    owner: Id,
    /// Whether someone else touched a goal of its own.
    wronged_or_helped: bool,
}

type Stakes = BTreeMap<usize, Stake>;

impl World {
    /// Each effect is a goal and the belief's congruence with it, in −1..1.
    pub fn appraise(
        &mut self,
        belief: &Belief,
        effects: impl Iterator<Item = (GoalHandle, f32)> + Clone,
    ) -> Result {
        let likelihood = check::unit("likelihood", belief.likelihood)?;
        let sole_owner =
            (belief.owner != 0).then(|| self.npcs.resolve(self.find_npc(belief.owner)?)).transpose()?;
        for (goal, congruence) in effects.clone() {
            self.goal_name(goal)?;
            check::signed("congruence", congruence)?;
        }

        let mut stakes = Stakes::new();
        for (goal, congruence) in effects {
            let owners: Vec<usize> =
                sole_owner.map_or_else(|| self.society.owners.get(goal).collect(), |owner| vec![owner]);
            for owner in owners {
                let held = self.npcs[owner].extras.as_mut().and_then(|extras| extras.goals.get_mut(&goal));
                if let Some(appraisal) =
                    held.and_then(|held| held.appraise(likelihood * congruence, belief.incremental))
                {
                    self.share_out(&mut stakes, goal, owner, &appraisal, belief.cause);
                }
            }
        }
        for (npc, stake) in stakes {
            let concerns_self = stake.owner == self.npcs[npc].id;
            let blamed = if stake.wronged_or_helped { belief.cause } else { 0 };
            let toward = if stake.wronged_or_helped || concerns_self { blamed } else { stake.owner };
            let cause =
                Cause::Belief { goal: stake.goal, owner: if concerns_self { 0 } else { stake.owner } };
            self.feel_once(npc, &stake.emotions, Source::actor(toward), Note::new(cause, blamed));
        }
        Ok(())
    }

    /// Adds what one owner's appraisal raises in the owner, in its observers and in the cause.
    fn share_out(
        &self,
        stakes: &mut Stakes,
        goal: GoalHandle,
        owner: usize,
        appraisal: &Appraisal,
        cause: Id,
    ) {
        let id = self.npcs[owner].id;
        let fresh = || Stake { emotions: Emotions::default(), goal, owner: id, wronged_or_helped: false };
        let by_another = cause != 0 && cause != id;
        let own = stakes.entry(owner).or_insert_with(fresh);
        own.wronged_or_helped |= by_another;
        appraisal.for_owner(&mut own.emotions, by_another);

        for observer in self.society.observers.get(id).filter(|&observer| observer != owner) {
            appraisal.for_observer(
                &mut stakes.entry(observer).or_insert_with(fresh).emotions,
                self.base_liking(observer, id),
            );
        }
        if let Some(causer) = self.npcs.find(cause).filter(|_| by_another) {
            appraisal.for_cause(
                &mut stakes.entry(causer).or_insert_with(fresh).emotions,
                self.base_liking(causer, id),
            );
        }
    }
}
