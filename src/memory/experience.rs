//! What an NPC feels and remembers of something that is done to it, and whom it blames.

use super::deed::Impression;
use super::episode::{Memory, Subject};
use crate::affect::{Action, Affect, AffectParams, ChemistryEffect, Emotion, Emotions};

/// An action or a bare emotion, as the NPC that it happens to takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experience {
    /// The emotions after all scaling.
    pub felt: Emotions,
    pub impression: Impression,
    /// Whether the NPC holds the actor responsible, and so remembers it.
    pub blames_actor: bool,
}

impl Experience {
    /// The experience of emotions that belong to no action.
    pub fn of_emotions(event: &Emotions, scale: f32, affect: &Affect, params: &AffectParams) -> Self {
        let felt = affect.scaled_by_personality(event, scale, params);
        Self { felt, impression: Impression::of(event, scale), blames_actor: true }
    }

    /// The experience of an action, of whose effect habituation leaves the share `habituation`.
    ///
    /// An action that names no emotion raises the one that its change of chemistry implies. Its actor is
    /// then blamed only if that change leads.
    #[inline]
    pub fn of_action(
        action: &Action,
        scale: f32,
        habituation: f32,
        chemistry: Option<&ChemistryEffect>,
        affect: &Affect,
        params: &AffectParams,
    ) -> Self {
        let named = action.emotions_for(&affect.personality);
        match chemistry.filter(|_| named.is_empty()) {
            Some(effect) => Self {
                blames_actor: effect.leads,
                ..Self::of_emotions(&effect.emotions, 1.0, affect, params)
            },
            None => Self {
                felt: affect.scaled_by_personality(named, scale * habituation, params),
                impression: Impression::of(named, scale),
                blames_actor: true,
            },
        }
    }

    /// The memory that the experience leaves, if any. Surprise leaves none, since it cannot be felt again.
    #[inline]
    pub fn memory(&self, subject: Subject, victim_faction: u32, now: f64) -> Option<Memory> {
        let (emotion, strength) = self.felt.most_memorable()?;
        (self.blames_actor && emotion != Emotion::Surprise).then(|| Memory {
            emotion,
            strength,
            victim_faction,
            ..Memory::new(subject, self.impression, now)
        })
    }
}
