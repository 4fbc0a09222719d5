//! Gathers what a rig needs to know of an NPC.

use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::{Space, World};
use crate::acting::{Cue, Target};
use crate::body::is_present;
use crate::cube::Drive;

impl World {
    pub fn space(&self) -> Space {
        self.population.space
    }

    /// What a rig acts in this frame. Reading it changes nothing.
    pub fn cue(&self, handle: NpcHandle) -> Result<Cue> {
        let npc = self.npc(handle)?;
        let (archetype, affect) = (npc.archetype, &npc.record().affect);
        let (lane, links) = (npc.lane(), self.population.links(npc.index));
        let expression = self.expression(handle)?;
        let place = |column| {
            Some(lane.vector(column)).filter(|&at| is_present(at)).map(|at| self.space().outward_position(at))
        };
        let (source, perceived) = (place(Column::ActiveSource), place(Column::PassiveSource));
        let perception =
            Drive { valence: lane.get(Column::PassiveMood), magnitude: lane.get(Column::PassiveMagnitude) };
        let watched = if perceived.is_some() { links.passive } else { links.active };
        let target = perceived.or(source).map(|position| Target {
            position,
            is_character: watched
                .is_some_and(|actor| self.population.npcs.find(self.population.actors[actor].id).is_some()),
            interest: archetype.body.gaze.interest(perceived.is_some(), true, expression.feeling_magnitude),
            strength: perception.magnitude.max(expression.feeling_magnitude),
        });
        let lead = expression.feeling_label.family();
        Ok(Cue {
            style: self.config().style.clone(),
            id: npc.record().id,
            emotions: Cue::emotions_shown(npc.emotions(), lead, expression.feeling_magnitude, perception),
            lead,
            seconds_since_change: if perception.magnitude > 0.0 {
                0.0
            } else {
                (self.clock.now - affect.since) as f32
            },
            mood: npc.mood(),
            personality: affect.personality,
            scale: lane.get(Column::Scale)
                * archetype.body.expression_scale
                * self.population.expression_scale,
            expressiveness: archetype.expressiveness,
            frozen: lane.is(Column::Frozen),
            source: if lane.is(Column::PassiveLeads) { perceived } else { source },
            target,
            gaze: archetype.body.gaze,
            posture: expression.posture,
            tremble_degrees: expression.tremble_degrees,
        })
    }
}
