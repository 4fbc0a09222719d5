//! A value for each family of feelings, and for any emotion that has one of its own.

use crate::affect::{EMOTION_COUNT, Emotion};
use crate::cube::Family;
use crate::names::Named;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ByFeeling<T> {
    families: [T; Family::ALL.len()],
    emotions: [Option<Box<T>>; EMOTION_COUNT],
}

impl<T: Clone> ByFeeling<T> {
    /// The emotion's own value, or else its family's.
    #[inline]
    pub fn of(&self, emotion: Emotion) -> &T {
        self.emotions[emotion as usize].as_deref().unwrap_or(&self.families[emotion.family() as usize])
    }

    pub fn family_mut(&mut self, family: Family) -> &mut T {
        &mut self.families[family as usize]
    }

    /// The emotion's own value, which starts as a copy of its family's.
    pub fn emotion_mut(&mut self, emotion: Emotion) -> &mut T {
        let family = &self.families[emotion.family() as usize];
        self.emotions[emotion as usize].get_or_insert_with(|| Box::new(family.clone()))
    }
}
