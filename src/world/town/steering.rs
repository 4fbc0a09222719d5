//! Where an NPC's feeling would have it move.

use std::ops::Deref;

use super::Town;
use crate::affect::Emotion;
use crate::body::is_present;
use crate::cube::Family;
use crate::math::{Real, Vec3};
use crate::senses::{Intent, Steering, Stimulus};
use crate::world::storage::Column;
use crate::world::view::NpcRef;
use crate::world::{Id, NpcHandle, Result, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SteeringReading {
    pub intent: Intent,
    /// A level unit vector in the game's axes, or zero.
    pub direction: Vec3,
    pub urgency: f32,
    /// Whom it moves from or to, or 0.
    pub about: Id,
}

impl<W: Deref<Target = World>> Town<W> {
    pub fn steering(&self, npc: NpcHandle) -> Result<SteeringReading> {
        Ok(self.0.npc(npc)?.steering())
    }
}

impl NpcRef<'_> {
    /// Whether the NPC is angry on its own account, and dares to show it. The merely indignant keep away.
    fn confronts(&self) -> bool {
        self.emotion(Emotion::Anger) >= self.emotion(Emotion::Reproach) && self.nerve().morale >= 0.5
    }

    /// The more urgent of the ways that what it feels and what it perceives would have it move.
    fn steering(&self) -> SteeringReading {
        let (lane, links) = (self.lane(), self.population.links(self.index));
        let (pose, mood) = (lane.pose(), lane.get(Column::PassiveMood));
        // As in the body, an unpleasant perception counts as fear.
        let (perceived, sensitivity) = match mood < 0.0 {
            true => (Family::Fear, self.archetype.affect.sensitivity.of(Emotion::Fear).at_most(1.0)),
            false => (Family::Anticipation, 1.0),
        };
        let (lead, perception) =
            (self.chemistry().lead, mood.abs() * lane.get(Column::PassiveMagnitude) * sensitivity);
        let channels = [
            (Some(perceived), perception, links.passive, Column::PassiveSource),
            (lead.family, lead.level, links.active, Column::ActiveSource),
        ];
        let readings = channels.into_iter().filter_map(|(family, magnitude, link, column)| {
            let actor = link.map(|slot| &self.population.actors[slot]);
            let source = actor.map_or(lane.vector(column), |actor| actor.position);
            let family =
                family.filter(|_| magnitude > 0.0 && is_present(source) && is_present(pose.position))?;
            let stimulus = Stimulus { family, magnitude, offset: (source - pose.position).snap(1e-9) };
            let forward = Vec3::new(pose.forward_x, 0.0, pose.forward_z).direction()?;
            let Steering { intent, direction, urgency } =
                self.archetype.steering.steer(stimulus, forward, self.confronts());
            let (direction, about) =
                (self.population.space.outward(direction), actor.map_or(0, |actor| actor.id));
            (urgency > 0.0).then_some(SteeringReading { intent, direction, urgency, about })
        });
        readings.max_by(|a, b| a.urgency.total_cmp(&b.urgency)).unwrap_or_default()
    }
}
