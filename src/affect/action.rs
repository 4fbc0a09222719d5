//! Something that can be done to an NPC.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::emotion::{Emotion, Emotions};
use crate::cube::{CubeParams, Feeling, Label, label_of};
use crate::math::Vec3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub emotions: Emotions,
    /// Takes the place of `emotions` as an NPC's morale fails.
    pub submissive_emotions: Option<Emotions>,
    /// A change of serotonin, noradrenaline and dopamine. Without one, the emotions move the chemistry.
    pub chemistry: Option<Vec3>,
    pub habituates: bool,
    /// How grave it is at a scale of 1. With 0, that is the intensity of its strongest emotion.
    pub gravity: f32,
    /// The calendar time in which a memory of it fades to 37%. With 0, the archetype's rules decide.
    pub memory_seconds: f32,
    /// What it raises in anyone who sees it, beside what they feel for its victim.
    pub witness_emotions: Emotions,
    /// The share of each emotion that it takes away.
    pub lowers: Emotions,
    /// What it adds to the strength of each condition, by name.
    pub conditions: Arc<BTreeMap<String, f32>>,
    /// The share of each of its doer's earlier deeds that its victim forgives, by the action's name.
    pub forgives: Arc<BTreeMap<String, f32>>,
    /// How far it can be heard, and what the sound alone raises from close by.
    pub loudness_meters: f32,
    pub sound_emotions: Emotions,
    /// How to say that someone did it, such as "stole from {victim}".
    pub phrase: Option<Arc<str>>,
}

impl Action {
    /// The action as it is to someone with a taste of their own for it.
    pub fn to_taste(&self, emotions: Emotions) -> Self {
        Self { emotions, submissive_emotions: None, chemistry: None, ..self.clone() }
    }

    /// The set of emotions that leads in someone with this morale.
    pub fn emotions_at(&self, morale: f32) -> &Emotions {
        self.submissive_emotions.as_ref().filter(|_| morale < 0.5).unwrap_or(&self.emotions)
    }

    /// Whether it makes its victim think better of the doer.
    pub fn is_kindness(&self) -> bool {
        self.emotions.most_memorable().is_some_and(|(emotion, _)| emotion.regard() > 0.0)
    }

    /// What an onlooker takes its victim to feel: the emotions named, or else the one that the
    /// chemistry would raise from rest.
    pub fn apparent_emotions(&self, cube: &CubeParams) -> Emotions {
        let Some(change) = self.chemistry.filter(|_| self.emotions.is_empty()) else { return self.emotions };
        let Feeling { axes, drive } = Feeling::of(change.within(-0.5, 0.5), cube);
        Emotion::standing_for(Label::from_lane(label_of(&axes, 0.0, 0.0)).family(), drive.magnitude)
    }

    /// 0..1: the fear that it raises in someone who is cowed. Only violence and threats have any.
    pub fn threat(&self) -> f32 {
        self.submissive_emotions.map_or(0.0, |cowed| cowed[Emotion::Fear]).max(self.emotions[Emotion::Fear])
    }

    /// Whether its victim holds it against the doer, as with a theft or an insult but not a loud noise.
    pub fn is_wrong(&self) -> bool {
        self.emotions
            .most_memorable()
            .is_some_and(|(emotion, _)| emotion.is_aimed() && emotion.regard() < 0.0)
    }
}
