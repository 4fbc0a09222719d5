//! One character with a face.

use std::ops::RangeInclusive;

use demeanor::acting::face::{ActionUnit, Angles, Face, FaceBones, FaceReading, Focus, Shapes, ShapesDef};
use demeanor::acting::{Channels, Onsets};
use demeanor::affect::Emotion;
use demeanor::world::{NpcHandle, Source, Space, World};

pub use crate::shapes::{arkit, names, sided, vroid};

pub const NO_BONES: FaceBones = FaceBones { eyes: false, jaw: false };
pub const BONES: FaceBones = FaceBones { eyes: true, jaw: true };

pub fn def(names: Vec<String>) -> ShapesDef<'static> {
    ShapesDef { names, ..ShapesDef::default() }
}

pub fn focus(left: f32, up: f32) -> Option<Focus> {
    Some(Focus { direction: Angles { left, up }, ..Focus::default() })
}

#[track_caller]
pub fn assert_within(value: f32, range: RangeInclusive<f32>) {
    assert!(range.contains(&value), "{value} is not in {range:?}");
}

/// An NPC and its face, stepped together.
pub struct Actor {
    pub world: World,
    pub npc: NpcHandle,
    pub face: Face,
    pub channels: Channels,
    pub onsets: Onsets,
    pub focus: Option<Focus>,
    pub frame: f32,
    pub shapes: Shapes,
    /// What the clip plays, and that with the face added.
    pub clip: Vec<f32>,
    pub weights: Vec<f32>,
    names: Vec<String>,
}

impl Actor {
    pub fn new(id: u64) -> Self {
        Self::with(id, "", &def(arkit()), NO_BONES)
    }

    pub fn wearing(def: &ShapesDef) -> Self {
        Self::with(1, "", def, NO_BONES)
    }

    pub fn with(id: u64, config: &str, def: &ShapesDef, bones: FaceBones) -> Self {
        let mut world = World::new(config, 0, Space::default()).unwrap();
        let npc = world.create_npc(id, None).unwrap();
        let (clip, shapes) = (vec![0.0; def.names.len()], Shapes::new(def, bones).unwrap());
        let (face, channels, onsets) = Default::default();
        let (weights, names) = (clip.clone(), def.names.clone());
        Self {
            world,
            npc,
            face,
            channels,
            onsets,
            focus: None,
            frame: 1.0 / 60.0,
            shapes,
            clip,
            weights,
            names,
        }
    }

    pub fn feel(&mut self, emotion: Emotion, intensity: f32) -> &mut Self {
        self.world.feel(self.npc, emotion, intensity, Source::default()).unwrap();
        self
    }

    pub fn step(&mut self) {
        self.world.step(self.frame).unwrap();
        let cue = self.world.cue(self.npc).unwrap();
        self.channels.advance(self.frame);
        self.onsets.advance(&cue, self.frame);
        self.face.feel(&cue, &self.onsets, &self.channels, self.frame);
        self.face.look(&cue, &self.channels, self.focus, self.frame);
        self.weights.copy_from_slice(&self.clip);
        self.shapes.add_face(self.face.state(), &mut self.weights);
    }

    /// What `read` gives after each frame.
    pub fn record<T>(&mut self, seconds: f32, mut read: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let frames = (seconds / self.frame).round() as usize;
        let step = |_| {
            self.step();
            read(self)
        };
        (0..frames).map(step).collect()
    }

    pub fn run(&mut self, seconds: f32) -> &mut Self {
        self.record(seconds, |_| ());
        self
    }

    pub fn reading(&self) -> FaceReading {
        self.face.state().reading()
    }

    pub fn unit(&self, unit: ActionUnit) -> f32 {
        self.face.state().pattern[unit]
    }

    /// The position of the first shape whose name ends so.
    pub fn shape(&self, name: &str) -> usize {
        self.names.iter().position(|own| own.ends_with(name)).unwrap()
    }

    pub fn weight(&self, name: &str) -> f32 {
        self.weights[self.shape(name)]
    }

    pub fn play(&mut self, name: &str, weight: f32) {
        let shape = self.shape(name);
        self.clip[shape] = weight;
    }

    /// The highest weight that a shape reaches in this time.
    pub fn peak(&mut self, name: &str, seconds: f32) -> f32 {
        self.record(seconds, |actor| actor.weight(name)).into_iter().fold(0.0, f32::max)
    }
}

/// The start and the length, in seconds, of each run of frames that are true.
pub fn runs(frames: impl IntoIterator<Item = bool>, frame: f32) -> Vec<(f32, f32)> {
    let (mut runs, mut start) = (Vec::new(), None);
    for (index, is_on) in frames.into_iter().enumerate() {
        match (start, is_on) {
            (None, true) => start = Some(index),
            (Some(first), false) => {
                runs.push((first as f32 * frame, (index - first) as f32 * frame));
                start = None;
            }
            _ => {}
        }
    }
    runs
}

pub fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

/// The share of the first list's times that have one of the second's within a tenth of a second.
pub fn share_in_step(first: &[f32], second: &[f32]) -> f32 {
    mean(first.iter().map(|time| f32::from(second.iter().any(|other| (time - other).abs() < 0.1))))
}
