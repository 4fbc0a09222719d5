//! What a plot keeps of a scene.

use std::collections::BTreeMap;

use crate::stage::{Event, Happening, Sample, Who};

/// A time, and how many skips lie before it.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub time: f64,
    pub skips: usize,
}

#[derive(Default)]
pub struct Recording {
    pub events: Vec<(Moment, Event)>,
    pub samples: BTreeMap<Who, Vec<(Moment, Sample)>>,
    /// When each skip starts, and its seconds.
    pub skips: Vec<(f64, f64)>,
    pub end: Moment,
}

impl Recording {
    pub fn add_event(&mut self, event: Event) {
        self.end = Moment { time: event.time, skips: self.skips.len() };
        match event.what {
            Happening::Skip(seconds) => self.skips.push((event.time, seconds)),
            _ => self.events.push((self.end, event)),
        }
    }

    pub fn add_sample(&mut self, sample: &Sample) {
        self.end = Moment { time: sample.time, skips: self.skips.len() };
        self.samples.entry(sample.npc).or_default().push((self.end, sample.clone()));
    }

    /// Those of one NPC, and those of the whole scene.
    pub fn events_of(&self, who: Who) -> impl Iterator<Item = &(Moment, Event)> {
        self.events.iter().filter(move |(_, event)| event.npc.is_none_or(|npc| npc == who))
    }
}
