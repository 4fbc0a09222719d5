//! Reading what an NPC feels. No query changes any state.

use super::error::Result;
use super::storage::{Column, NpcHandle};
use super::view::NpcRef;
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
        Ok(self.npc(npc)?.chemistry().offset + REST)
    }

    pub fn feeling(&self, npc: NpcHandle) -> Result<FeelingReading> {
        let npc = self.npc(npc)?;
        let (label, magnitude) = npc.label_and_magnitude();
        Ok(FeelingReading {
            axes: Feeling::of(npc.chemistry().offset, &npc.archetype.cube).axes,
            valence: npc.lane().get(Column::Valence),
            magnitude,
            label,
            toward: npc.toward(),
        })
    }

    pub fn emotions(&self, npc: NpcHandle) -> Result<Emotions> {
        Ok(self.npc(npc)?.emotions())
    }

    pub fn mood(&self, npc: NpcHandle) -> Result<MoodReading> {
        Ok(MoodReading::of(self.npc(npc)?.mood()))
    }

    pub fn personality(&self, npc: NpcHandle) -> Result<Personality> {
        Ok(self.npc(npc)?.record().affect.personality)
    }

    /// Scores any chemistry by its distance from each point of the cube. The world's seed breaks ties.
    pub fn classify(&self, levels: Vec3, classifier: Classifier) -> Result<Classification> {
        Ok(classify(check::levels(levels)?, classifier, self.random.seed))
    }
}

impl NpcRef<'_> {
    #[inline]
    pub fn mood(&self) -> Vec3 {
        let affect = &self.record().affect;
        let mood = affect.mood(self.clock.now, &self.archetype.affect);
        if affect.has_conditions { (mood + self.mood_shift()).within(-1.0, 1.0) } else { mood }
    }

    pub fn emotions(&self) -> Emotions {
        self.record().affect.emotions(self.clock.now, &self.archetype.affect)
    }

    pub fn emotion(&self, emotion: Emotion) -> f32 {
        self.record().affect.emotion(emotion, self.clock.now, &self.archetype.affect)
    }

    #[inline]
    pub fn label_and_magnitude(&self) -> (Label, f32) {
        let lane = self.lane();
        (Label::from_lane(lane.get(Column::Label)), lane.get(Column::Magnitude))
    }

    /// The actor that the feeling is about, or 0.
    #[inline]
    pub fn toward(&self) -> Id {
        self.population.followed_actor(self.population.npcs.row(self.index))
    }
}
