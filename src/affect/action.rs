//! Something that can be done to an NPC.

use super::emotion::{Emotion, Emotions};
use super::personality::Personality;
use crate::cube::{CubeParams, Feeling, Label, label_of};
use crate::math::Vec3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub emotions: Emotions,
    /// Takes the place of `emotions` for a personality of negative dominance.
    pub submissive_emotions: Option<Emotions>,
    /// A change of serotonin, noradrenaline and dopamine. Without one, the emotions move the chemistry.
    pub chemistry: Option<Vec3>,
    pub habituates: bool,
}

impl Action {
    /// What an onlooker takes its victim to feel: the emotions named, or else the one that the
    /// chemistry would raise from rest.
    pub fn apparent_emotions(&self, cube: &CubeParams) -> Emotions {
        let Some(change) = self.chemistry.filter(|_| self.emotions.is_empty()) else { return self.emotions };
        let Feeling { axes, drive } = Feeling::of(change.within(-0.5, 0.5), cube);
        Emotion::standing_for(Label::from_lane(label_of(&axes, 0.0, 0.0)).family(), drive.magnitude)
    }

    pub fn emotions_for(&self, personality: &Personality) -> &Emotions {
        self.submissive_emotions.as_ref().filter(|_| personality.is_submissive()).unwrap_or(&self.emotions)
    }
}
