//! Reading what an NPC's body shows, and scaling or freezing it.

use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::{World, check};
use crate::body::{BodyParams, Gaze, JOINT_COUNT, Posture};
use crate::cube::Label;
use crate::math::{HalfLife, Vec3};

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
        self.expression_with(npc, self.mood_left(self.npcs.resolve(npc)?))
    }

    /// The share of each NPC's last change of mood that is left, for [`Self::expression_with`]. It is the
    /// slow part of reading an expression, and several at once take hardly longer than one.
    #[inline(always)]
    pub fn moods_left<const N: usize>(&self, npcs: &[NpcHandle; N]) -> [f32; N] {
        let halvings = npcs.map(|npc| self.npcs.resolve(npc).map_or(0.0, |npc| self.mood_halvings(npc)));
        halvings.map(HalfLife::halved)
    }

    #[inline(always)]
    pub fn expression_with(&self, npc: NpcHandle, mood_left: f32) -> Result<Expression> {
        let npc = self.npcs.resolve(npc)?;
        let lane = self.rows.lane(self.npcs.row(npc));
        Ok(Expression {
            speed_multiplier: 1.0 + lane.get(Column::Speed),
            gaze: lane.gaze(),
            posture: lane
                .posture()
                .read(self.shown_pleasure_with(npc, mood_left), &self.archetype_of(npc).body.posture),
            tremble_degrees: lane.get(Column::Tremble),
            feeling_label: Label::from_lane(lane.get(Column::Label)),
            feeling_magnitude: lane.get(Column::Magnitude),
        })
    }

    /// The gaze's angles as a unit vector in the game's axes.
    pub fn look_direction(&self, npc: NpcHandle) -> Result<Vec3> {
        let lane = self.rows.lane(self.npcs.row(self.npcs.resolve(npc)?));
        Ok(self.space.outward(lane.gaze().direction(&lane.pose())))
    }

    /// How far each joint blends toward full aim: its archetype's weight times the gaze's.
    pub fn joint_weights(&self, npc: NpcHandle) -> Result<[f32; JOINT_COUNT]> {
        let npc = self.npcs.resolve(npc)?;
        let weight = self.rows.lane(self.npcs.row(npc)).get(Column::GazeWeight);
        Ok(self.archetype_of(npc).body.gaze.joint_weights.map(|joint| joint * weight))
    }

    /// One NPC's own scale, and whether it is frozen.
    pub fn npc_expression_controls(&self, npc: NpcHandle) -> Result<(f32, bool)> {
        let lane = self.rows.lane(self.npcs.row(self.npcs.resolve(npc)?));
        Ok((lane.get(Column::Scale), lane.is(Column::Frozen)))
    }

    /// Scales one NPC's body outputs, which ease to their new size.
    pub fn set_npc_expression_scale(&mut self, npc: NpcHandle, scale: f32) -> Result {
        let npc = self.npcs.resolve(npc)?;
        self.set_expression_column(npc, Column::Scale, check::unit("scale", scale)?);
        Ok(())
    }

    /// Holds an NPC's body outputs as they are, while its feelings go on.
    pub fn set_expression_frozen(&mut self, npc: NpcHandle, frozen: bool) -> Result {
        let npc = self.npcs.resolve(npc)?;
        self.npcs[npc].frozen_pleasure = self.shown_pleasure(npc);
        self.set_expression_column(npc, Column::Frozen, frozen.into());
        Ok(())
    }

    /// Scales the body outputs of every NPC, present and future.
    pub fn set_expression_scale(&mut self, scale: f32) -> Result {
        let scale = check::unit("scale", scale)?;
        let former = std::mem::replace(&mut self.expression_scale, scale);
        for npc in 0..if scale == former { 0 } else { self.npcs.extent() } {
            if self.npcs.is_live(npc) {
                let shown =
                    self.pleasure_shown_by(npc, self.mood_left(npc), &self.archetype_of(npc).body, former);
                self.keep_posture(npc, shown);
            }
        }
        Ok(())
    }

    fn set_expression_column(&mut self, npc: usize, column: Column, value: f32) {
        let shown = self.shown_pleasure(npc);
        self.rows.lane_mut(self.npcs.row(npc)).set(column, value);
        self.keep_posture(npc, shown);
    }

    /// The part of the mood that is added to a calm posture on reading.
    pub(super) fn shown_pleasure(&self, npc: usize) -> f32 {
        self.shown_pleasure_with(npc, self.mood_left(npc))
    }

    fn mood_left(&self, npc: usize) -> f32 {
        HalfLife::halved(self.mood_halvings(npc))
    }

    #[inline(always)]
    fn mood_halvings(&self, npc: usize) -> f32 {
        self.npcs[npc].affect.mood_halvings(self.now, &self.archetype_of(npc).affect)
    }

    #[inline(always)]
    fn shown_pleasure_with(&self, npc: usize, mood_left: f32) -> f32 {
        self.pleasure_shown_by(npc, mood_left, &self.archetype_of(npc).body, self.expression_scale)
    }

    #[inline(always)]
    pub(super) fn pleasure_shown_by(
        &self,
        npc: usize,
        mood_left: f32,
        body: &BodyParams,
        world_scale: f32,
    ) -> f32 {
        let lane = self.rows.lane(self.npcs.row(npc));
        if lane.is(Column::Frozen) {
            return self.npcs[npc].frozen_pleasure;
        }
        let scale = lane.get(Column::Scale) * (body.expression_scale * world_scale);
        self.npcs[npc].affect.pleasure(mood_left) * body.posture.mood_influence * scale
    }

    /// Offsets the smoothed posture by the change in shown pleasure, so that it eases and does not jump.
    pub(super) fn keep_posture(&mut self, npc: usize, shown_before: f32) {
        let change = self.shown_pleasure(npc) - shown_before;
        if change.abs() > 1e-9 {
            let row = self.wake(npc);
            let mut lane = self.rows.lane_mut(row);
            lane.set(Column::PostureMood, lane.posture().absorbing(change).mood);
        }
    }
}
