//! Something that can be done to an NPC.

use super::emotion::Emotions;
use super::personality::Personality;
use crate::math::Vec3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub emotions: Emotions,
    /// Takes the place of `emotions` for a personality of negative dominance.
    pub submissive_emotions: Option<Emotions>,
    /// A change of serotonin, noradrenaline and dopamine. Without one, the emotions move the chemistry.
    pub chemistry: Option<Vec3>,
}

impl Action {
    pub fn emotions_for(&self, personality: &Personality) -> &Emotions {
        self.submissive_emotions.as_ref().filter(|_| personality.is_submissive()).unwrap_or(&self.emotions)
    }
}
