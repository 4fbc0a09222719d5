//! Reading what an NPC's body shows, and scaling or freezing it.

use std::ops::Deref;

use super::error::Result;
use super::storage::{Block, Column, Lanes, NpcHandle, Output};
use super::view::{NpcMut, NpcRef};
use super::{World, check};
use crate::body::{BodyParams, Gaze, JOINT_COUNT, Posture};
use crate::cube::Label;
use crate::math::{HalfLife, Real, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expression {
    pub speed_multiplier: f32,
    pub gaze: Gaze,
    pub posture: Posture,
    pub tremble_degrees: f32,
    pub feeling_label: Label,
    pub feeling_magnitude: f32,
}

impl Expression {
    pub const RESTING: Self = Self {
        speed_multiplier: 1.0,
        gaze: Gaze { yaw_degrees: 0.0, pitch_degrees: 0.0, weight: 0.0 },
        posture: Posture { mood: 0.0, magnitude: 0.0, weight: 0.0, torso_swing: 0.0 },
        tremble_degrees: 0.0,
        feeling_label: Label::Neutral,
        feeling_magnitude: 0.0,
    };
}

impl World {
    pub fn expression(&self, npc: NpcHandle) -> Result<Expression> {
        let npc = self.npc(npc)?;
        Ok(npc
            .lane()
            .expression(npc.lane().posture().read(npc.shown_pleasure(), &npc.archetype.body.posture)))
    }

    /// The gaze's angles as a unit vector in the game's axes.
    pub fn look_direction(&self, npc: NpcHandle) -> Result<Vec3> {
        let lane = self.population.lane(self.population.npcs.resolve(npc)?);
        Ok(self.space().outward(lane.gaze().direction(&lane.pose())))
    }

    /// How far each joint blends toward full aim: its archetype's weight times the gaze's.
    pub fn joint_weights(&self, npc: NpcHandle) -> Result<[f32; JOINT_COUNT]> {
        let npc = self.npc(npc)?;
        let weight = npc.lane().output(Output::GazeWeight);
        Ok(npc.archetype.body.gaze.joint_weights.map(|joint| joint * weight))
    }

    /// One NPC's own scale, and whether it is frozen.
    pub fn npc_expression_controls(&self, npc: NpcHandle) -> Result<(f32, bool)> {
        let lane = self.npc(npc)?.lane();
        Ok((lane.get(Column::Scale), lane.is(Column::Frozen)))
    }

    /// Scales one NPC's body outputs, which ease to their new size.
    pub fn set_npc_expression_scale(&mut self, npc: NpcHandle, scale: f32) -> Result {
        self.npc_mut(npc)?.set_expression_control(Column::Scale, check::unit("scale", scale)?);
        Ok(())
    }

    /// Holds an NPC's body outputs as they are, while its feelings go on.
    pub fn set_expression_frozen(&mut self, npc: NpcHandle, frozen: bool) -> Result {
        let mut npc = self.npc_mut(npc)?;
        npc.record().frozen_pleasure = npc.view().shown_pleasure();
        npc.set_expression_control(Column::Frozen, frozen.into());
        Ok(())
    }

    /// Scales the body outputs of every NPC, present and future.
    pub fn set_expression_scale(&mut self, scale: f32) -> Result {
        let (mut npcs, scale) = (self.borrow_parts().0, check::unit("scale", scale)?);
        let former = std::mem::replace(&mut npcs.population.expression_scale, scale);
        for index in 0..if scale == former { 0 } else { npcs.population.npcs.extent() } {
            if npcs.population.npcs.is_live(index) {
                let mut npc = npcs.get(index);
                let view = npc.view();
                npc.keep_posture(view.pleasure_shown_by(view.mood_left(), &view.archetype.body, former));
            }
        }
        Ok(())
    }
}

impl<B: Deref<Target = Block>, R: Real> Lanes<B, R> {
    /// The part of a mood's pleasure that the posture shows.
    #[inline(always)]
    pub fn scaled_pleasure(&self, pleasure: R, body: &BodyParams, world_scale: f32) -> R {
        pleasure
            * body.posture.mood_influence
            * (self.get(Column::Scale) * (body.expression_scale * world_scale))
    }
}

impl Lanes<&Block> {
    /// What an NPC shows, given its posture as it is read.
    #[inline(always)]
    pub fn expression(&self, posture: Posture) -> Expression {
        Expression {
            speed_multiplier: 1.0 + self.output(Output::Speed),
            gaze: self.gaze(),
            posture,
            tremble_degrees: self.output(Output::Tremble),
            feeling_label: Label::from_lane(self.get(Column::Label)),
            feeling_magnitude: self.get(Column::Magnitude),
        }
    }
}

impl NpcRef<'_> {
    /// The part of the mood's pleasure that is added to the posture when it is read.
    #[inline]
    pub fn shown_pleasure(&self) -> f32 {
        self.pleasure_shown_by(self.mood_left(), &self.archetype.body, self.population.expression_scale)
    }

    /// The same as [`Self::shown_pleasure`], under the given settings instead of the present ones.
    #[inline(always)]
    pub fn pleasure_shown_by(&self, mood_left: f32, body: &BodyParams, world_scale: f32) -> f32 {
        let lane = self.lane();
        if lane.is(Column::Frozen) {
            return self.record().frozen_pleasure;
        }
        let mut pleasure = self.record().affect.pleasure(mood_left);
        if self.record().affect.has_conditions {
            pleasure = (pleasure + self.mood_shift().x).clamp(-1.0, 1.0);
        }
        lane.scaled_pleasure(pleasure, body, world_scale)
    }

    /// The share of the last change of mood that has not faded.
    #[inline]
    fn mood_left(&self) -> f32 {
        match self.record().affect.mood_halvings(self.clock.now, &self.archetype.affect) {
            0.0 => 1.0,
            halvings => HalfLife::halved(halvings),
        }
    }
}

impl NpcMut<'_> {
    fn set_expression_control(&mut self, column: Column, value: f32) {
        let shown = self.view().shown_pleasure();
        self.lane().set(column, value);
        self.keep_posture(shown);
    }

    /// Offsets the smoothed posture by the change in shown pleasure, so that it eases and does not jump.
    pub fn keep_posture(&mut self, shown_before: f32) {
        let change = self.view().shown_pleasure() - shown_before;
        if is_noticeable(change) {
            let mut lane = self.wake();
            lane.set_output(Output::PostureMood, lane.posture().absorbing(change).mood);
        }
    }
}

/// Whether a change in the shown pleasure is large enough for the posture to ease it.
#[inline(always)]
pub(super) fn is_noticeable<R: Real>(change: R) -> R::Mask {
    change.abs().above(1e-9)
}
