//! One memory.

use super::deed::Impression;
use super::{FORGOTTEN_BELOW, MemoryParams};
use crate::affect::Emotion;
use crate::math::Real;
use crate::names::named_enum;

/// A story that was heard is news again from a teller who makes it this many times as vivid.
const MORE_CREDIBLE: f32 = 1.5;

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
    /// A factor on how long it lasts, by which the forgiving lose a grudge sooner and the bereaved keep it.
    pub persistence: f32,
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
            persistence: 1.0,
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

    /// Whether it is of one deed, and that only heard of.
    pub fn is_one_story(&self) -> bool {
        self.origin == Origin::Heard && self.times == 1
    }

    /// Whether this account of a deed is more vivid than a story that is `known`, and would be even if both had gone
    /// through as many tellings. Only trust in the tellers makes such a difference.
    pub fn is_more_credible_than(&self, known: &Self, params: &MemoryParams) -> bool {
        let more_tellings = known.retellings.saturating_sub(self.retellings);
        let loss = libm::powf(self.impression.hearsay(params), more_tellings as f32).snap(1e-9);
        params.context.teller
            && known.is_one_story()
            && self.impression.vividness * loss > MORE_CREDIBLE * known.impression.vividness
    }

    /// Whether the NPC with the id `own_id` stores this memory. It stores none of itself, and of nobody only
    /// deeds, if its rules allow that.
    pub fn is_stored_by(&self, own_id: u64, params: &MemoryParams) -> bool {
        let is_of_another = match self.subject.actor {
            0 => params.context.unknown_culprits && self.subject.action != 0,
            actor => actor != own_id,
        };
        is_of_another && params.capacity > 0
    }

    /// 1 or −1 if it makes its actor liked or disliked, and otherwise 0.
    pub fn regard(&self, params: &MemoryParams) -> f32 {
        let is_no_opinion =
            self.subject.action == 0 && !self.emotion.is_aimed() && self.emotion.is_unpleasant();
        if is_no_opinion && params.context.blames_deeds_only { 0.0 } else { self.emotion.regard() }
    }

    /// Whether it is held against its actor, and is of a harm that is more than a slight.
    pub(super) fn is_real_wrong(&self, params: &MemoryParams) -> bool {
        let Impression { favour, nominal, .. } = self.impression;
        self.regard(params) < 0.0 && favour < 0.0 && nominal >= params.long_term_intensity
    }

    /// Whether it adds to the memory of its like in full, as a wrong does.
    pub(super) fn adds_up(&self, params: &MemoryParams) -> bool {
        params.wrongs_add_up && self.regard(params) < 0.0
    }

    /// The strength that the memory would have had, if habituation had not cut it to this share, and if a wrong
    /// had been done whole and not in part.
    pub fn full_strength(&self, habituation: f32, params: &MemoryParams) -> f32 {
        let part = if self.adds_up(params) { self.impression.scale.at_most(1.0) } else { 1.0 };
        (self.strength / (habituation * part).at_least(1e-6)).at_most(1.0)
    }

    pub fn is_long_term(&self, params: &MemoryParams) -> bool {
        match self.impression.stated_seconds {
            0.0 => {
                self.impression.nominal >= params.long_term_intensity
                    || self.times >= params.long_term_repeats
            }
            seconds => seconds >= params.long_term_seconds,
        }
    }

    /// 0 for a trifle, also one that is long-term by repetition or in name alone; 1 for a serious deed; 2 for a
    /// serious wrong that the NPC suffered itself; and 3 for a grave harm to anyone.
    pub(super) fn rank(&self, params: &MemoryParams) -> u8 {
        let serious = self.impression.nominal * self.impression.scale >= params.long_term_intensity;
        let suffered = self.origin == Origin::Experienced && self.emotion.regard() < 0.0;
        let grave = self.impression.horror(params) > 0.0;
        u8::from(serious) * if grave { 3 } else { 1 + u8::from(suffered) }
    }

    /// Ebbinghaus's S.
    pub(super) fn stability(&self, params: &MemoryParams) -> f32 {
        let seconds = match (self.impression.stated_seconds, self.impression.gravity(params)) {
            (0.0, gravity) if self.is_long_term(params) => {
                params.long_term_seconds * gravity * gravity * gravity
            }
            (0.0, gravity) => params.short_term_seconds * gravity * gravity * gravity,
            (stated, _) => stated,
        };
        seconds * self.persistence
    }

    /// The memory as it is `now`, or `None` if it is forgotten.
    pub fn at(&self, now: f64, params: &MemoryParams) -> Option<Self> {
        Some(self.faded_to(now, params)).filter(|memory| memory.strength >= FORGOTTEN_BELOW)
    }

    /// By Ebbinghaus's curve, exp(−t / S).
    pub(super) fn faded_to(&self, now: f64, params: &MemoryParams) -> Self {
        let left =
            libm::exp((self.since - now).min(0.0) / f64::from(self.stability(params))).max(1e-6) as f32;
        let impression =
            Impression { vividness: (self.impression.vividness * left).snap(1e-9), ..self.impression };
        Self { strength: (self.strength * left).snap(1e-9), impression, since: now, ..*self }
    }

    /// Whether an account is of this memory's deed: of a like deed up to `leeway` seconds after it, or before.
    pub(super) fn is_same_deed(&self, account: &Self, leeway: f64) -> bool {
        self.subject == account.subject && account.happened_at <= self.latest_at + leeway
    }

    /// Whether an account is of this memory's deed, where only one of the two says who did it.
    pub(super) fn is_same_deed_by_other(&self, account: &Self, leeway: f64) -> bool {
        let Subject { actor, action, victim } = account.subject;
        (self.subject.action, self.subject.victim) == (action, victim)
            && (self.subject.actor == 0) != (actor == 0)
            && (account.happened_at - self.happened_at).abs() <= leeway
    }

    /// Whether the two are of the same thing. Bare emotions differ by the emotion.
    pub(super) fn matches(&self, other: &Self) -> bool {
        self.subject == other.subject
            && (self.origin == Origin::Experienced) == (other.origin == Origin::Experienced)
            && (self.subject.action != 0 || self.emotion == other.emotion)
    }
}
