//! What a deed means to someone who sees it or hears of it.

use super::{Impression, MemoryParams};
use crate::affect::{Emotion, Emotions, Personality};
use crate::math::Real;

/// Love for someone starts above the first attitude, which is that within a faction, and is whole at the second.
const LOVE: (f32, f32) = (0.5, 0.9);
/// Grief starts at this much of a killing's horror.
const GRIEVED_HORROR: f32 = 0.5;
/// A loss that brings full grief is remembered this many times as long as a stranger's killing.
const GRIEVED_PERSISTENCE: f32 = 4.0;

/// A sight that raises an emotion of 1 holds all others this far below 1. What is remembered is not affected.
const DROWNED_SHARE: f32 = 0.3;

/// How an NPC stands to a deed that it learns of.
pub struct Onlooker<'a> {
    pub personality: &'a Personality,
    /// Its attitude to the victim, or `None` if it is the victim itself, and is told who did it.
    pub toward_victim: Option<f32>,
    /// 0..1: the fear that it would feel at the sight, if the deed were as grave as a killing.
    pub fright: f32,
    /// What the sight raises in anyone, at a scale of 1.
    pub sight: Emotions,
    /// What its own values make it feel about such a deed at a scale of 1, whoever the victim is.
    pub values: Option<&'a Emotions>,
}

/// What an onlooker feels, before its personality scales it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reaction {
    pub emotions: Emotions,
    /// The emotion that it remembers, and how strongly.
    pub toward_doer: Emotion,
    pub strength: f32,
    /// −1..1: how much it cares for the victim.
    pub care: f32,
    /// The part of `emotions` that the sight raises in anyone, and the most that it leaves room for of any other.
    sight: Emotions,
    ceiling: f32,
    /// 0..1: the strength of the grief that starts.
    pub grief: f32,
}

impl Reaction {
    /// The reaction with its emotions as the NPC's personality has scaled them.
    pub fn felt_as(self, scaled: Emotions) -> Self {
        let mut emotions = scaled;
        for (emotion, intensity) in scaled.active().filter(|&(emotion, _)| self.sight[emotion] == 0.0) {
            emotions[emotion] = intensity.at_most(self.ceiling);
        }
        Self { emotions, ..self }
    }

    /// 0..1: the fear of the doer that the sight leaves. Whoever harms an enemy leaves none.
    pub fn dread(&self) -> f32 {
        self.sight[Emotion::Fear].only_if(self.care > 0.0)
    }

    /// The factor on how long it is remembered.
    pub fn persistence(&self) -> f32 {
        1.0.lerp(GRIEVED_PERSISTENCE, self.grief)
    }
}

impl Onlooker<'_> {
    /// Its attitude plus sympathy. The weaker the attitude, the more the sympathy counts, and the graver the
    /// deed, the more there is: only real enmity approves of a killing.
    fn care(&self, attitude: f32, gravity: f32, params: &MemoryParams) -> f32 {
        let mut sympathy = params.context.sympathy(params.sympathy, self.personality);
        if gravity > 1.0 {
            sympathy = libm::powf(sympathy.complement(), gravity * gravity.sqrt()).complement();
        }
        attitude + sympathy * attitude.abs().complement()
    }

    pub fn reaction(&self, deed: &Impression, params: &MemoryParams) -> Reaction {
        let (horror, is_kind) = (deed.horror(params), deed.favour > 0.0);
        let pair = |toward_victim, toward_doer, intensity| {
            let mut emotions = Emotions::only(toward_victim, intensity);
            emotions[toward_doer] = intensity;
            (emotions, toward_doer)
        };
        let Some(attitude) = self.toward_victim else {
            let (own, toward_doer) = if is_kind {
                (Emotion::Joy, Emotion::Gratitude)
            } else {
                (Emotion::Distress, Emotion::Anger)
            };
            return Reaction {
                emotions: pair(own, toward_doer, deed.force()).0,
                toward_doer,
                strength: deed.force(),
                care: 1.0,
                sight: Emotions::default(),
                ceiling: 1.0,
                grief: 0.0,
            };
        };

        let (care, love) = (self.care(attitude, deed.gravity(params), params), attitude.ramp(LOVE.0, LOVE.1));
        // Harm to someone who is loved is suffered as one's own, however late and faint the news is.
        let anguish = love * horror;
        let intensity =
            Impression { vividness: deed.vividness.lerp(1.0, anguish), ..*deed }.force() * care.abs();
        let (mut emotions, mut toward_doer) = match (is_kind, care > 0.0) {
            (true, true) => pair(Emotion::HappyFor, Emotion::Admiration, intensity),
            (true, false) => pair(Emotion::Resentment, Emotion::Disliking, intensity),
            (false, true) => pair(Emotion::Pity, Emotion::Reproach, intensity),
            (false, false) => pair(Emotion::Gloating, Emotion::Liking, intensity),
        };
        if anguish > 0.0 {
            emotions = emotions.crossfaded(&pair(Emotion::Distress, Emotion::Anger, intensity).0, anguish);
            toward_doer = if anguish > 0.5 { Emotion::Anger } else { toward_doer };
        }
        let mut strength = intensity;
        if let Some(values) = self.values.filter(|_| anguish == 0.0) {
            emotions = values.scaled_by(|_| deed.scale).scaled_by(|_| deed.vividness);
            (toward_doer, strength) = emotions.most_memorable().unwrap_or((toward_doer, 0.0));
        }
        emotions[Emotion::Fear] = emotions[Emotion::Fear].at_least(self.fright * horror * deed.vividness);
        let sight = self.sight.scaled_by(|_| deed.scale).scaled_by(|_| deed.vividness);
        let shock = sight.strongest().map_or(0.0, |(_, shock)| shock) * anguish.complement();
        for (emotion, intensity) in sight.active() {
            emotions[emotion] = emotions[emotion].at_least(intensity);
        }
        Reaction {
            emotions,
            toward_doer,
            strength,
            care,
            sight,
            ceiling: (DROWNED_SHARE * shock).complement(),
            grief: love * horror.ramp(GRIEVED_HORROR, 1.0),
        }
    }
}
