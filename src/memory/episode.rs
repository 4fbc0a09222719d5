//! One memory.

use super::deed::Impression;
use super::{FORGOTTEN_BELOW, MemoryParams};
use crate::affect::Emotion;
use crate::math::Real;
use crate::names::named_enum;

named_enum! {
    /// How an NPC came to know of something.
    Origin, "origin" {
        Experienced = "experienced", Witnessed = "witnessed", Heard = "heard",
    }
}

/// Who did what to whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub actor: u64,
    /// The handle of the action's name, or 0 for a bare emotion.
    pub action: u32,
    pub victim: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    pub subject: Subject,
    pub origin: Origin,
    /// What is felt toward the actor.
    pub emotion: Emotion,
    /// As of `since`.
    pub strength: f32,
    /// The deed as it would be told, as of `since`. It owes nothing to this NPC's own feelings.
    pub impression: Impression,
    pub since: f64,
    /// When the deed of `impression` happened, and when the latest of its like did.
    pub happened_at: f64,
    pub latest_at: f64,
    /// The handle of the victim's faction at the time, for when the victim is no more.
    pub victim_faction: u32,
    /// When, in stepped seconds, meeting the actor last moved the mood.
    pub recalled_at: Option<f64>,
    pub times: u32,
    /// How many tellings it went through on its way here.
    pub retellings: u32,
}

impl Memory {
    /// Of something that has just been done to the NPC. The caller says what it felt.
    pub fn new(subject: Subject, impression: Impression, now: f64) -> Self {
        Self {
            subject,
            origin: Origin::Experienced,
            emotion: Emotion::Surprise,
            strength: 0.0,
            impression,
            since: now,
            happened_at: now,
            latest_at: now,
            victim_faction: 0,
            recalled_at: None,
            times: 1,
            retellings: 0,
        }
    }

    /// As a listener gets it, with this share of its force.
    pub fn retold(&self, share: f32) -> Self {
        Self {
            origin: Origin::Heard,
            happened_at: self.happened_at,
            latest_at: self.happened_at,
            victim_faction: self.victim_faction,
            retellings: self.retellings.saturating_add(1),
            ..Self::new(
                self.subject,
                Impression { vividness: self.impression.vividness * share, ..self.impression },
                self.since,
            )
        }
    }

    /// Whether the NPC with the id `own_id` stores this memory. It stores none of nobody or of itself.
    pub fn is_stored_by(&self, own_id: u64, params: &MemoryParams) -> bool {
        self.subject.actor != 0 && self.subject.actor != own_id && params.capacity > 0
    }

    /// The strength that the memory would have had, if habituation had not cut it to this share.
    pub fn full_strength(&self, habituation: f32) -> f32 {
        (self.strength / habituation.at_least(1e-6)).at_most(1.0)
    }

    pub fn is_long_term(&self, params: &MemoryParams) -> bool {
        self.impression.nominal >= params.long_term_intensity || self.times >= params.long_term_repeats
    }

    /// 0 for a trifle, also one that is long-term by repetition or in name alone; 1 for a grave deed;
    /// and 2 for a grave wrong that the NPC suffered itself.
    pub(super) fn rank(&self, params: &MemoryParams) -> u8 {
        let grave = self.impression.nominal * self.impression.scale >= params.long_term_intensity;
        u8::from(grave) + u8::from(grave && self.origin == Origin::Experienced && self.emotion.regard() < 0.0)
    }

    /// Ebbinghaus's S.
    pub(super) fn stability(&self, params: &MemoryParams) -> f32 {
        if self.is_long_term(params) { params.long_term_seconds } else { params.short_term_seconds }
    }

    /// The memory as it is `now`, by Ebbinghaus's curve exp(−t / S), or `None` if it is forgotten.
    pub fn at(&self, now: f64, params: &MemoryParams) -> Option<Self> {
        let left =
            libm::exp((self.since - now).min(0.0) / f64::from(self.stability(params))).max(1e-6) as f32;
        let impression =
            Impression { vividness: (self.impression.vividness * left).snap(1e-9), ..self.impression };
        Some(Self { strength: self.strength * left, impression, since: now, ..*self })
            .filter(|memory| memory.strength >= FORGOTTEN_BELOW)
    }

    /// Whether the two are of the same thing. Bare emotions differ by the emotion.
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.subject == other.subject
            && (self.origin == Origin::Experienced) == (other.origin == Origin::Experienced)
            && (self.subject.action != 0 || self.emotion == other.emotion)
    }
}
