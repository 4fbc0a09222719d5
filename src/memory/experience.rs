//! What an NPC feels and remembers of something that is done to it, and whom it blames.

use super::MemoryParams;
use super::deed::Impression;
use super::episode::{Memory, Subject};
use crate::affect::{Action, Affect, AffectParams, ChemistryEffect, Emotion, Emotions, Nerve};
use crate::math::Real;

/// What decides how an NPC takes an action, other than its personality.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circumstances {
    pub scale: f32,
    /// The share of the effect that habituation leaves.
    pub habituation: f32,
    pub nerve: Nerve,
    /// [`ContextParams::welcome`](super::ContextParams::welcome) for a kindness, and otherwise 1.
    pub welcome: f32,
}

/// An action or a bare emotion, as the NPC that it happens to takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experience {
    /// The emotions, before the mood and the conditions colour them.
    pub felt: Emotions,
    /// The emotion that it keeps toward the actor, and how strongly, if it holds the actor responsible.
    pub remembered: Option<(Emotion, f32)>,
    pub impression: Impression,
}

impl Experience {
    /// The experience of emotions that belong to no action.
    pub fn of_emotions(event: &Emotions, scale: f32, affect: &Affect, params: &AffectParams) -> Self {
        let felt = affect.scaled_by_personality(event, scale, params);
        Self { felt, remembered: felt.most_memorable(), impression: Impression::of(event, scale) }
    }

    /// The experience of an action that names no emotion, and so raises the one that its change of chemistry
    /// implies. Its actor is blamed only if that change leads.
    pub fn of_chemistry(effect: &ChemistryEffect, affect: &Affect, params: &AffectParams) -> Self {
        let implied = Self::of_emotions(&effect.emotions, 1.0, affect, params);
        Self { remembered: implied.remembered.filter(|_| effect.leads), ..implied }
    }

    /// The experience of an action's own emotions.
    #[inline]
    pub fn of_action(
        action: &Action,
        circumstances: &Circumstances,
        affect: &Affect,
        params: &AffectParams,
        memory: &MemoryParams,
    ) -> Self {
        let Circumstances { scale, habituation, nerve, welcome } = *circumstances;
        let scaled = |named: &Emotions| affect.scaled_by_personality(named, scale * habituation, params);
        let named = action.emotions_at(nerve.morale);
        let (leading, impression) = (scaled(named), Impression::of(named, scale).stated_by(action));
        let mut felt = match &action.submissive_emotions {
            Some(submissive) => nerve.blend(&scaled(&action.emotions), &scaled(submissive)),
            None => leading,
        };
        if welcome < 1.0 {
            felt = felt.scaled_by(|emotion| if emotion.is_pleasant() { welcome * welcome } else { 1.0 });
        }
        // Someone who is badly hurt is frightened, whatever else it feels.
        let fright = action.threat() * impression.horror(memory) * nerve.timidity;
        felt[Emotion::Fear] = felt[Emotion::Fear].at_least(fright);
        let remembered = leading.most_memorable().map(|(emotion, strength)| (emotion, strength * welcome));
        Self { felt, remembered, impression }
    }

    /// The memory that the experience leaves, if any. Surprise leaves none, since it cannot be felt again.
    #[inline]
    pub fn memory(&self, subject: Subject, victim_faction: u32, now: f64) -> Option<Memory> {
        let (emotion, strength) = self.remembered.filter(|&(emotion, _)| emotion != Emotion::Surprise)?;
        Some(Memory { emotion, strength, victim_faction, ..Memory::new(subject, self.impression, now) })
    }
}
