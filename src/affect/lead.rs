//! How emotions move the chemistry.
//!
//! A straight path between two corners of the cube crosses other feelings: joy and then fear would
//! read as Joy. So one family leads, and the chemistry lies on the line from rest to its point.

use super::emotion::{Emotion, Emotions};
use crate::cube::{Family, Label};
use crate::math::{Real, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LeadParams {
    /// The level to which small events add up.
    pub small_events_reach: f32,
    /// For `hold_seconds` after the lead has passed to another family, a third must beat it by this share.
    pub margin: f32,
    pub hold_seconds: f32,
}

/// A lead below this level gives no label, so that nobody sees it pass.
const VISIBLE_LEVEL: f32 = 0.2;

/// The family that leads, at a level that fades with the chemistry.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lead {
    pub family: Option<Family>,
    pub level: f32,
}

impl Lead {
    /// Whether a feeling that could be seen has given way to this one, of another family.
    #[inline]
    pub fn has_displaced(self, former: Self) -> bool {
        self.family != former.family && former.family.is_some() && former.level >= VISIBLE_LEVEL
    }

    /// The share of this feeling that an event of another family takes away. Only an unpleasant one is soothed.
    #[inline]
    pub fn soothed_share(self, by: Family, intensity: f32) -> f32 {
        if self.family.is_some_and(Family::is_unpleasant) && !by.is_unpleasant() {
            intensity / 2.0
        } else {
            0.0
        }
    }

    /// The share of this lead's level at which an event of a family takes it. `margin` counts against other families.
    #[inline]
    pub fn share_to_beat(self, family: Family, margin: f32) -> f32 {
        match self.family {
            Some(leader) if leader == family => 1.0,
            leader if family.is_unpleasant() && !leader.is_some_and(Family::is_unpleasant) => 0.5,
            _ => 1.0 + margin,
        }
    }

    /// A level of which this share is left.
    #[inline(always)]
    pub fn faded_level<R: Real>(level: R, left: R) -> R {
        (level * left).snap(1e-7)
    }

    /// 1 for anger, which charges, and −1 for fear, which flees. The cube's own axis will not do: faint
    /// sadness reads as annoyance on it.
    #[inline]
    pub fn urge(self) -> f32 {
        match self.family {
            Some(Family::Anger) => 1.0,
            Some(Family::Fear) => -1.0,
            _ => 0.0,
        }
    }
}

/// What an event did to the chemistry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing: something stronger leads.
    Outweighed,
    /// It moved it, but an earlier event still leads.
    Nudged,
    /// It leads, so its source is the feeling's.
    Leads,
}

/// The chemistry and its lead, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChemistryState {
    pub offset: Vec3,
    pub lead: Lead,
}

impl ChemistryState {
    #[inline]
    pub fn faded(self, left: f32) -> Self {
        let lead = Lead { level: Lead::faded_level(self.lead.level, left), ..self.lead };
        Self { offset: (self.offset * left).snap(1e-7), lead }
    }

    /// A one-off emotion, after which the NPC has `accumulated` of it. Repeats add up, but trifles only as far as
    /// `reach`, and so never to rage. Another family must beat the lead by the share `margin`.
    pub fn feel(
        &mut self,
        family: Family,
        intensity: f32,
        accumulated: f32,
        reach: f32,
        margin: f32,
    ) -> Outcome {
        let repeated =
            self.lead.level.lerp(1.0, intensity).at_most((1.5 * intensity).at_least(reach)).at_most(1.0);
        let contending = intensity.at_least(accumulated.at_most(reach));
        self.contend(family, contending, repeated, intensity, margin)
    }

    /// A lasting emotion, of which `increase` is new. Only that part soothes, or the effect would
    /// depend on how often the game calls.
    #[inline]
    pub fn sustain(&mut self, family: Family, intensity: f32, increase: f32, margin: f32) -> Outcome {
        self.contend(family, intensity, intensity, increase, margin)
    }

    #[inline]
    fn contend(
        &mut self,
        family: Family,
        intensity: f32,
        repeated: f32,
        soothing: f32,
        margin: f32,
    ) -> Outcome {
        let soothed = self.lead.soothed_share(family, soothing);
        let level = if self.lead.family == Some(family) { repeated } else { intensity };
        if level >= self.lead.level * self.lead.share_to_beat(family, margin) {
            *self = Self { offset: family.full_offset() * level, lead: Lead { family: Some(family), level } };
            Outcome::Leads
        } else if soothed > 0.0 {
            *self = self.faded(1.0 - soothed);
            Outcome::Nudged
        } else {
            Outcome::Outweighed
        }
    }

    /// Adds a chemistry change. It leads if it is as large as what was there.
    pub fn change(&mut self, change: Vec3) -> Outcome {
        let leads = change.length() >= self.offset.length() - 1e-6;
        self.offset = (self.offset + change).within(-0.5, 0.5).snap(1e-7);
        if leads { Outcome::Leads } else { Outcome::Nudged }
    }
}

/// What a direct change of the chemistry meant to an NPC.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChemistryEffect {
    /// Whether the change leads the feeling, so that its source becomes the feeling's source.
    pub leads: bool,
    /// The emotion that best matches the change.
    pub emotions: Emotions,
}

impl ChemistryEffect {
    /// A change leads if it outweighed the chemistry that it found, or if it started a feeling of another
    /// family. One that does not lead raises an emotion only by the amount that it added.
    pub fn of(outcome: Outcome, label_before: Label, magnitude_before: f32, after: Lead) -> Self {
        let family_before = label_before.family();
        let leads = outcome == Outcome::Leads
            || family_before.is_none()
            || (after.family.is_some() && after.family != family_before);
        let intensity = if leads { after.level } else { (after.level - magnitude_before).at_least(0.0) };
        Self { leads, emotions: Emotion::standing_for(after.family, intensity) }
    }
}
