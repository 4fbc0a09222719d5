//! Reading what an NPC feels. No query changes any state.

use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::{Id, World, check};
use crate::affect::{Emotion, Emotions, MoodName, Personality};
use crate::cube::{Axes, Classification, Classifier, Feeling, Label, REST, classify};
use crate::math::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FeelingReading {
    pub axes: Axes,
    pub valence: f32,
    pub magnitude: f32,
    pub label: Label,
    /// The actor of the event that leads, or 0.
    pub toward: Id,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoodReading {
    /// Pleasure, arousal and dominance.
    pub point: Vec3,
    pub name: MoodName,
}

impl MoodReading {
    pub fn of(point: Vec3) -> Self {
        Self { point, name: MoodName::of(point) }
    }
}

impl World {
    pub fn chemistry(&self, npc: NpcHandle) -> Result<Vec3> {
        Ok(self.stirring(self.npcs.resolve(npc)?).offset + REST)
    }

    pub fn feeling(&self, npc: NpcHandle) -> Result<FeelingReading> {
        let npc = self.npcs.resolve(npc)?;
        let lane = self.rows.lane(self.npcs.row(npc));
        Ok(FeelingReading {
            axes: Feeling::of(self.stirring(npc).offset, &self.archetype_of(npc).cube).axes,
            valence: lane.get(Column::Valence),
            magnitude: lane.get(Column::Magnitude),
            label: Label::from_lane(lane.get(Column::Label)),
            toward: self.toward(npc),
        })
    }

    pub fn emotions(&self, npc: NpcHandle) -> Result<Emotions> {
        Ok(self.emotions_of(self.npcs.resolve(npc)?))
    }

    pub fn mood(&self, npc: NpcHandle) -> Result<MoodReading> {
        Ok(MoodReading::of(self.mood_point(self.npcs.resolve(npc)?)))
    }

    pub fn personality(&self, npc: NpcHandle) -> Result<Personality> {
        Ok(self.npcs[self.npcs.resolve(npc)?].affect.personality)
    }

    /// Scores any chemistry by distance. The world's seed breaks ties.
    pub fn classify(&self, levels: Vec3, classifier: Classifier) -> Result<Classification> {
        Ok(classify(check::levels(levels)?, classifier, self.seed))
    }

    #[inline]
    pub(super) fn mood_point(&self, npc: usize) -> Vec3 {
        self.npcs[npc].affect.mood(self.now, &self.archetype_of(npc).affect)
    }

    pub(super) fn emotions_of(&self, npc: usize) -> Emotions {
        self.npcs[npc].affect.emotions(self.now, &self.archetype_of(npc).affect)
    }

    pub(super) fn emotion_of(&self, npc: usize, emotion: Emotion) -> f32 {
        self.npcs[npc].affect.emotion(emotion, self.now, &self.archetype_of(npc).affect)
    }

    pub(super) fn label_and_magnitude(&self, npc: usize) -> (Label, f32) {
        let lane = self.rows.lane(self.npcs.row(npc));
        (Label::from_lane(lane.get(Column::Label)), lane.get(Column::Magnitude))
    }

    pub(super) fn toward(&self, npc: usize) -> Id {
        self.rows.links(self.npcs.row(npc)).active.map_or(0, |actor| self.actors[actor].id)
    }
}
