//! The two things that a body reacts to: what the NPC feels, and what it perceives.

use crate::cube::Drive;
use crate::math::{Real, Vec3, intensify};

/// The position of something that is nowhere. Real positions are far smaller.
pub const ABSENT: Vec3 = Vec3::new(1e15, 0.0, 0.0);
/// Closer than this, a source has no direction.
const NO_DISTANCE: f32 = 1e-4;

#[inline(always)]
pub fn is_present<R: Real>(position: Vec3<R>) -> R::Mask {
    position.x.below(ABSENT.x / 2.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StimulusParams {
    /// The paper's I_mood.
    pub mood_intensify: f32,
    /// The paper's I_mag.
    pub magnitude_intensify: f32,
    /// By what share of its magnitude the leading stimulus must be beaten.
    pub switch_margin: f32,
}

impl StimulusParams {
    /// Whether the passive stimulus leads at these magnitudes. A tie goes to the active one.
    #[inline(always)]
    pub fn passive_leads<R: Real>(&self, active: R, passive: R, passive_led: R::Mask) -> R::Mask {
        let favour = 1.0 + self.switch_margin;
        (passive_led & (passive * favour).above(active)) | passive.above(active * favour)
    }
}

/// Where a body is, and where it is heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose<R = f32> {
    /// Of the head, or [`ABSENT`].
    pub position: Vec3<R>,
    /// With `forward_z`, a level vector of any moderate length.
    pub forward_x: R,
    pub forward_z: R,
    /// Of any moderate length, or zero.
    pub movement: Vec3<R>,
}

impl Pose {
    /// A point along the body's right, up and forward, if the body is anywhere.
    #[inline]
    pub fn seen(&self, point: Vec3) -> Option<Vec3> {
        let forward = Vec3::new(self.forward_x, 0.0, self.forward_z).direction()?;
        let Vec3 { x, y, z } = point - self.position;
        is_present(self.position).then_some(Vec3::new(
            x * forward.z - z * forward.x,
            y,
            x * forward.x + z * forward.z,
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Stimulus<R: Real> {
    pub magnitude: R,
    /// intensify(mood, I_mood): equation 4.
    pub intense_mood: R,
    /// intensify(mag, I_mag): equation 5.
    pub intense_magnitude: R,
    /// 1 for anger, −1 for fear, and otherwise 0.
    pub urge: R,
    /// Whether there is a source, and a body to see it from.
    pub located: R::Mask,
    /// From the head to the source.
    pub offset: Vec3<R>,
    pub distance: R,
    /// The paper's f_a: 1 when moving toward the source, and 0 with no movement or no distance.
    pub alignment: R,
}

impl<R: Real> Stimulus<R> {
    #[inline(always)]
    pub fn new(drive: Drive<R>, urge: R, source: Vec3<R>, pose: &Pose<R>, params: &StimulusParams) -> Self {
        let offset = (source - pose.position).snap(1e-9);
        let distance = offset.length();
        let located = is_present(source) & is_present(pose.position) & distance.above(NO_DISTANCE);
        Self {
            magnitude: drive.magnitude,
            intense_mood: intensify(drive.valence, params.mood_intensify),
            intense_magnitude: intensify(drive.magnitude, params.magnitude_intensify),
            urge,
            located,
            offset,
            distance,
            alignment: (pose.movement.dot(offset) / (distance * pose.movement.length()).at_least(1e-12))
                .within(-1.0, 1.0)
                .only_if(located),
        }
    }

    #[inline(always)]
    pub fn select(mask: R::Mask, yes: &Self, no: &Self) -> Self {
        Self {
            magnitude: R::select(mask, yes.magnitude, no.magnitude),
            intense_mood: R::select(mask, yes.intense_mood, no.intense_mood),
            intense_magnitude: R::select(mask, yes.intense_magnitude, no.intense_magnitude),
            urge: R::select(mask, yes.urge, no.urge),
            located: (mask & yes.located) | (!mask & no.located),
            offset: Vec3::select(mask, yes.offset, no.offset),
            distance: R::select(mask, yes.distance, no.distance),
            alignment: R::select(mask, yes.alignment, no.alignment),
        }
    }
}

pub struct Stimuli<R: Real> {
    /// What the NPC feels.
    pub active: Stimulus<R>,
    /// What the game says it perceives.
    pub passive: Stimulus<R>,
    pub passive_leads: R::Mask,
    /// The stronger of the two.
    pub lead: Stimulus<R>,
}

impl<R: Real> Stimuli<R> {
    #[inline(always)]
    pub fn new(
        active: Stimulus<R>,
        passive: Stimulus<R>,
        passive_led: R::Mask,
        params: &StimulusParams,
    ) -> Self {
        let passive_leads = params.passive_leads(active.magnitude, passive.magnitude, passive_led);
        Self { active, passive, passive_leads, lead: Stimulus::select(passive_leads, &passive, &active) }
    }
}
