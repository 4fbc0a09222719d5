//! What a belief means for a goal: the scheme of GAMYGDALA (Popescu, Broekens and van Someren, 2014).

use super::emotion::{Emotion, Emotions};
use crate::math::Real;

/// Likelihoods this close are equal, so that five steps of 0.1 reach 1.
const TOLERANCE: f32 = 2e-6;

/// One owner's stake in a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// −1..1.
    pub utility: f32,
    /// 0..1.
    pub likelihood: f32,
    /// An achievement goal ends at a likelihood of 0 or 1. A maintenance goal never ends.
    pub maintenance: bool,
}

/// What a belief did to a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appraisal {
    /// The goal afterward.
    goal: Goal,
    /// Of the likelihood.
    change: f32,
}

impl Goal {
    pub fn new(utility: f32, maintenance: bool) -> Self {
        Self { utility, likelihood: 0.5, maintenance }
    }

    pub fn has_ended(&self) -> bool {
        !self.maintenance && (self.likelihood == 0.0 || self.likelihood == 1.0)
    }

    /// Takes in `evidence`, which is a belief's likelihood times its congruence with this goal.
    pub fn appraise(&mut self, evidence: f32, incremental: bool) -> Option<Appraisal> {
        if self.has_ended() {
            return None;
        }
        let likelihood = match if incremental { self.likelihood + evidence } else { (evidence + 1.0) / 2.0 } {
            low if low <= TOLERANCE => 0.0,
            high if high >= 1.0 - TOLERANCE => 1.0,
            between => between,
        };
        let change = (likelihood - std::mem::replace(&mut self.likelihood, likelihood)).snap(TOLERANCE);
        Some(Appraisal { goal: *self, change }).filter(|appraisal| appraisal.desirability() != 0.0)
    }
}

impl Appraisal {
    fn desirability(&self) -> f32 {
        self.goal.utility * self.change
    }

    /// If the goal now has its outcome: the hope or the fear that its prospects had raised, which ends.
    pub fn ended_prospect(&self) -> Option<(Emotion, f32)> {
        let Goal { utility, likelihood, .. } = self.goal;
        let prospect = utility * (likelihood - self.change - 0.5);
        let emotion = if prospect > 0.0 { Emotion::Hope } else { Emotion::Fear };
        (likelihood == 0.0 || likelihood == 1.0).then_some((emotion, prospect.abs()))
    }

    fn raise(&self, emotions: &mut Emotions, if_desirable: Emotion, otherwise: Emotion, factor: f32) {
        let emotion = if self.desirability() > 0.0 { if_desirable } else { otherwise };
        emotions.add(emotion, (self.desirability() * factor).abs());
    }

    /// Adds what the goal's owner feels. `by_another` is whether someone else caused it.
    pub fn for_owner(&self, emotions: &mut Emotions, by_another: bool) {
        let likelihood = self.goal.likelihood;
        if likelihood > 0.0 && likelihood < 1.0 {
            self.raise(emotions, Emotion::Hope, Emotion::Fear, 1.0);
        } else {
            self.raise(emotions, Emotion::Joy, Emotion::Distress, 1.0);
        }
        if likelihood == 1.0 && self.change < 0.5 - TOLERANCE {
            self.raise(emotions, Emotion::Satisfaction, Emotion::FearsConfirmed, 1.0);
        }
        if likelihood == 0.0 && self.change < -0.5 - TOLERANCE {
            self.raise(emotions, Emotion::Relief, Emotion::Disappointment, 1.0);
        }
        if by_another {
            self.raise(emotions, Emotion::Gratitude, Emotion::Anger, 1.0);
        }
    }

    /// Adds what someone with this liking for the owner feels.
    pub fn for_observer(&self, emotions: &mut Emotions, liking: f32) {
        if liking > 0.0 {
            self.raise(emotions, Emotion::HappyFor, Emotion::Pity, liking);
        } else {
            self.raise(emotions, Emotion::Resentment, Emotion::Gloating, liking);
        }
    }

    /// Adds what the one who caused it feels, with this liking for the owner.
    pub fn for_cause(&self, emotions: &mut Emotions, liking: f32) {
        self.raise(emotions, Emotion::Gratification, Emotion::Remorse, liking.at_least(0.0));
    }
}
