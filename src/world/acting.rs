//! Gathers what a rig needs to know of an NPC.

use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::view::NpcRef;
use super::{Space, World};
use crate::acting::face::{CrowdCue, PlainFace};
use crate::acting::{Cue, Target};
use crate::affect::Emotions;
use crate::body::is_present;
use crate::cube::{Drive, Label};

impl World {
    pub fn space(&self) -> Space {
        self.population.space
    }

    /// What a rig acts in this frame. Reading it changes nothing.
    pub fn cue(&self, handle: NpcHandle) -> Result<Cue> {
        let npc = self.npc(handle)?;
        let (archetype, lane, links) = (npc.archetype, npc.lane(), self.population.links(npc.index));
        let expression = self.expression(handle)?;
        let place = |column| Some(lane.vector(column)).filter(|&at| is_present(at));
        let (source, perceived) = (place(Column::ActiveSource), place(Column::PassiveSource));
        let watched = if perceived.is_some() { links.passive } else { links.active };
        let target = perceived.or(source).map(|at| Target {
            position: self.space().outward_position(at),
            from_body: lane.pose().seen(at),
            is_character: watched
                .is_some_and(|actor| self.population.npcs.find(self.population.actors[actor].id).is_some()),
            interest: archetype.body.gaze.interest(perceived.is_some(), true, expression.feeling_magnitude),
            strength: npc.perception().magnitude.max(expression.feeling_magnitude),
        });
        let leading_source = if lane.is(Column::PassiveLeads) { perceived } else { source };
        Ok(Cue {
            style: self.config().style.clone(),
            id: npc.acting_id(),
            emotions: npc.emotions_shown(),
            lead: expression.feeling_label.family(),
            seconds_since_change: npc.seconds_since_change(),
            mood: npc.mood(),
            personality: npc.record().affect.personality,
            scale: npc.acting_scale(),
            expressiveness: archetype.expressiveness,
            frozen: lane.is(Column::Frozen),
            source: leading_source.map(|at| self.space().outward_position(at)),
            target,
            gaze: archetype.body.gaze,
            posture: expression.posture,
            tremble_degrees: expression.tremble_degrees,
        })
    }

    /// A face for one of a crowd, with no rig. Reading it changes nothing.
    pub fn plain_face(&self, handle: NpcHandle) -> Result<PlainFace> {
        let npc = self.npc(handle)?;
        Ok(self.config().style.faces.of_crowd(&CrowdCue {
            id: npc.acting_id(),
            emotions: npc.emotions_shown(),
            seconds_since_change: npc.seconds_since_change(),
            mood: npc.mood(),
            gain: npc.acting_scale() * npc.archetype.expressiveness,
            seconds: Some(self.clock.now).filter(|_| !npc.lane().is(Column::Frozen)),
        }))
    }
}

impl NpcRef<'_> {
    fn perception(&self) -> Drive {
        let lane = self.lane();
        Drive { valence: lane.get(Column::PassiveMood), magnitude: lane.get(Column::PassiveMagnitude) }
    }

    fn emotions_shown(&self) -> Emotions {
        let lane = self.lane();
        let lead = Label::from_lane(lane.get(Column::Label)).family();
        Cue::emotions_shown(self.emotions(), lead, lane.get(Column::Magnitude), self.perception())
    }

    /// What is being perceived is always new.
    fn seconds_since_change(&self) -> f32 {
        if self.perception().magnitude > 0.0 {
            0.0
        } else {
            (self.clock.now - self.record().affect.since) as f32
        }
    }

    /// The NPC's, the archetype's and the world's expression scales, multiplied.
    fn acting_scale(&self) -> f32 {
        self.lane().get(Column::Scale)
            * self.archetype.body.expression_scale
            * self.population.expression_scale
    }

    /// What sets a character's timing apart from the next one's: its id, or its slot if it has no id.
    fn acting_id(&self) -> u64 {
        match self.record().id {
            0 => !(self.index as u64),
            id => id,
        }
    }
}
