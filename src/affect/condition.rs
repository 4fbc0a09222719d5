//! Lasting states such as hunger, ale and grief. Each shifts the resting mood, and may scale emotions.
//!
//! Every time here is on the calendar.

use super::emotion::{ByFamily, Emotion};
use crate::math::{HalfLife, Real, Vec3};

/// The condition that the loss of someone who is loved starts, if the config has it.
pub const GRIEF: &str = "grief";
/// A weaker condition is over.
const OVER_BELOW: f32 = 0.01;

/// A condition as the config defines it, at a strength of 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition {
    /// Added to the mood's pleasure, arousal and dominance.
    pub mood: [f32; 3],
    pub half_life: HalfLife,
    /// A factor on the emotions of each family.
    pub scales: ByFamily,
    /// How to say that someone is in it, such as "hungry".
    pub phrase: Option<std::sync::Arc<str>>,
}

impl Condition {
    pub fn mood_shift(&self, strength: f32) -> Vec3 {
        let [pleasure, arousal, dominance] = self.mood;
        Vec3::new(pleasure, arousal, dominance) * strength
    }

    pub fn factor(&self, emotion: Emotion, strength: f32) -> f32 {
        1.0.lerp(self.scales.of(emotion.family()), strength)
    }
}

/// A condition that one NPC is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldCondition {
    /// The handle of the condition's name.
    pub condition: u32,
    /// 0..1, as of `since`.
    pub strength: f32,
    pub since: f64,
    pub half_life: HalfLife,
    /// Who is grieved for, or who did the action that started it. 0 is nobody.
    pub about: u64,
}

impl HeldCondition {
    /// The condition as it is `now`, or `None` if it is over.
    pub fn at(&self, now: f64) -> Option<Self> {
        Some(self.faded_to(now)).filter(|held| held.strength >= OVER_BELOW)
    }

    pub fn faded_to(&self, now: f64) -> Self {
        let strength = (f64::from(self.strength) * self.half_life.left_after(now - self.since)) as f32;
        Self { strength: strength.snap(1e-9), since: now, ..*self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions(pub Vec<HeldCondition>);

impl Conditions {
    /// Those that are not over, as they are now.
    pub fn all(&self, now: f64) -> impl Iterator<Item = HeldCondition> {
        self.0.iter().filter_map(move |held| held.at(now))
    }

    /// One condition as it is now. Unlike [`Self::all`], this also gives one that is too faint to count, so that
    /// a game can raise it a little in each frame.
    pub fn get(&self, condition: u32, now: f64) -> Option<HeldCondition> {
        self.0.iter().find(|held| held.condition == condition).map(|held| held.faded_to(now))
    }

    /// Replaces the condition of its kind. A strength of 0 ends it.
    pub fn set(&mut self, new: HeldCondition) {
        match self.0.iter().position(|held| held.condition == new.condition) {
            Some(index) if new.strength > 0.0 => self.0[index] = new,
            Some(index) => drop(self.0.remove(index)),
            None => self.0.extend((new.strength > 0.0).then_some(new)),
        }
    }
}
