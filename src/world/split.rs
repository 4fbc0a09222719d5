//! A step in parts, which the host's threads run at once.
//!
//! The chunks leave the world for the length of such a step. So a part needs no lock on the world,
//! and outlives one that is destroyed under it.

use std::sync::Arc;

use parking_lot::{Mutex, RwLock};

use super::actors::Actors;
use super::kernel::{ChunkStep, Frame};
use super::step::Step;
use super::storage::{self, Chunk};
use super::{Error, Result, Status, World};
use crate::math::Backend;

const MAX_PARTS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    /// A part is stepping the chunk. Another thread sees this only if that part panicked.
    Begun,
    Done,
}

/// What the parts of a split step work on. Between steps it is empty, and keeps its capacity.
#[derive(Default)]
struct Work {
    chunks: Vec<Mutex<(Chunk, Progress)>>,
    /// Where each part's chunks end.
    ends: Vec<usize>,
    frames: Vec<Frame>,
    actors: Actors,
    backend: Option<Backend>,
}

/// The parts of a world's split steps.
#[derive(Clone, Default)]
pub struct Parts(Arc<RwLock<Work>>);

fn no_step() -> Error {
    Status::NoStep.into()
}

impl Work {
    fn run(&self, chunks: std::ops::Range<usize>) -> Result {
        let backend = self.backend.ok_or_else(no_step)?;
        for slot in &self.chunks[chunks] {
            let (chunk, progress) = &mut *slot.lock();
            match progress {
                Progress::Done => {}
                Progress::Begun => {
                    return Err(Error::new(Status::Panicked, "internal error in a part of the step"));
                }
                Progress::Waiting => {
                    *progress = Progress::Begun;
                    backend.run(ChunkStep {
                        frame: &self.frames[chunk.archetype],
                        actors: &self.actors,
                        chunk,
                    });
                    *progress = Progress::Done;
                }
            }
        }
        Ok(())
    }
}

impl Parts {
    /// Runs one part, unless it has been run.
    pub fn run(&self, part: usize) -> Result {
        let work = self.0.read();
        work.backend.ok_or_else(no_step)?;
        let end = work.ends.get(part).ok_or(Error::number(
            Status::OutOfRange,
            "part",
            part as u64,
            "is past the last",
        ))?;
        work.run(part.checked_sub(1).map_or(0, |before| work.ends[before])..*end)
    }

    pub(super) fn bytes(&self) -> usize {
        let work = self.0.read();
        storage::bytes(&work.chunks) + storage::bytes(&work.ends) + storage::bytes(&work.frames)
    }
}

impl World {
    /// Begins a step of `parts` parts, of about equal work.
    pub fn begin_step(&mut self, seconds: f32, parts: usize) -> Result {
        let span = self.clock.validate_span(seconds.into())?;
        if !(1..=MAX_PARTS).contains(&parts) {
            return Err(Error::number(Status::OutOfRange, "a step has from 1 to", MAX_PARTS as u64, "parts"));
        }
        let shared = self.scratch.parts.clone();
        let work = &mut *shared.0.write();
        work.chunks.try_reserve(self.population.rows.chunks.capacity())?;
        work.ends.try_reserve(parts)?;
        work.frames.try_reserve(self.scratch.frames.capacity())?;
        if span > 0.0 {
            Step::of(self).open(span, seconds);
        }

        let (total, mut passed) = (self.awake_count() as u64, 0);
        for (number, chunk) in self.population.rows.chunks.drain(..).enumerate() {
            // A chunk belongs to the part in which its middle falls.
            let part = (passed + chunk.awake as u64 / 2) * parts as u64 / (total + 1);
            work.ends.resize(part as usize, number);
            passed += chunk.awake as u64;
            let progress = if span > 0.0 && chunk.awake > 0 { Progress::Waiting } else { Progress::Done };
            work.chunks.push(Mutex::new((chunk, progress)));
        }
        work.ends.resize(parts, work.chunks.len());
        work.frames.append(&mut self.scratch.frames);
        std::mem::swap(&mut work.actors, &mut self.population.actors);
        (work.backend, self.stepping) = (Some(self.backend), true);
        Ok(())
    }

    /// What a thread needs to run parts without the world.
    pub fn parts(&self) -> Parts {
        self.scratch.parts.clone()
    }

    /// Waits for the parts that are running, runs those that were left out, and ends the step.
    pub fn end_step(&mut self) -> Result {
        let shared = self.scratch.parts.clone();
        let work = &mut *shared.0.write();
        work.run(0..work.chunks.len())?;

        self.population.rows.chunks.extend(work.chunks.drain(..).map(|slot| slot.into_inner().0));
        std::mem::swap(&mut work.actors, &mut self.population.actors);
        work.ends.clear();
        work.frames.clear();
        (work.backend, self.stepping) = (None, false);
        Step::of(self).close();
        Ok(())
    }
}
