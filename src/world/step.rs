//! Advancing time.

use super::World;
use super::crowd::Crowd;
use super::error::Result;
use super::kernel::{ChunkStep, Frame};
use super::storage::{LANES, Row};
use super::view::NpcsMut;
use crate::math::Backend;

impl World {
    /// Advances by one frame. A step of 0 seconds, as in a paused game, changes nothing.
    pub fn step(&mut self, seconds: f32) -> Result {
        let span = self.clock.validate_span(seconds.into())?;
        if span > 0.0 {
            let mut step = Step::of(self);
            step.open(span, seconds);
            step.run_chunks();
            step.close();
        }
        Ok(())
    }

    /// Jumps ahead and settles every body, at a cost that does not depend on `seconds`.
    pub fn skip(&mut self, seconds: f64) -> Result {
        let span = self.clock.validate_span(seconds)?;
        let mut step = Step::of(self);
        if span > 0.0 {
            step.crowd.sensing.lines.expire(&mut step.npcs, f64::INFINITY);
            step.npcs.clock.calendar += span;
            step.npcs.clock.now += span;
            step.crowd.contagion.restart(step.npcs.clock.now);
            step.npcs.review_attitudes(None);
        }
        step.prepare_frames(span, f32::INFINITY);
        step.run_chunks();
        step.close();
        Ok(())
    }
}

/// The parts of a world that a step works on.
pub(super) struct Step<'a> {
    npcs: NpcsMut<'a>,
    crowd: &'a mut Crowd,
    frames: &'a mut Vec<Frame>,
    backend: Backend,
}

impl<'a> Step<'a> {
    pub fn of(world: &'a mut World) -> Self {
        let backend = world.backend;
        let (npcs, crowd, scratch) = world.borrow_parts();
        Self { npcs, crowd, frames: &mut scratch.frames, backend }
    }

    /// Does the work that comes before the chunks: advances the clocks, spreads feelings, and lets NPCs look about.
    pub fn open(&mut self, span: f64, seconds: f32) {
        let clock = &mut *self.npcs.clock;
        clock.calendar += span * f64::from(clock.calendar_rate);
        let (start, end) = (clock.now, clock.now + span);
        if !self.npcs.definitions.config.contagion.emotions.is_empty() {
            self.crowd.contagion.spread_until(&mut self.npcs, end);
        }
        self.npcs.clock.now = end;
        self.crowd.sensing.advance(&mut self.npcs, start);
        self.npcs.review_attitudes(Some(start));
        self.prepare_frames(span, seconds);
    }

    fn prepare_frames(&mut self, span: f64, easing_seconds: f32) {
        let (now, scale) = (self.npcs.clock.now, self.npcs.population.expression_scale);
        self.frames.clear();
        for (archetype, tremble) in
            self.npcs.definitions.config.archetypes.values().zip(&mut self.npcs.clock.trembles)
        {
            tremble.advance(span, &archetype.body.tremble);
            self.frames.push(Frame::new(archetype, now, easing_seconds, scale, *tremble));
        }
    }

    fn run_chunks(&mut self) {
        let population = &mut *self.npcs.population;
        for chunk in population.rows.chunks.iter_mut().filter(|chunk| chunk.awake > 0) {
            self.backend.run(ChunkStep {
                frame: &self.frames[chunk.archetype],
                actors: &population.actors,
                chunk,
            });
        }
    }

    /// Does the work that comes after the chunks: queues changes, and puts settled NPCs to rest.
    pub fn close(&mut self) {
        for chunk in 0..self.npcs.population.rows.chunks.len() {
            if self.npcs.population.rows.chunks[chunk].awake > 0 {
                self.review_flagged(chunk);
            }
        }
        let changes = &mut self.npcs.events.changes;
        if !changes.of_missing_npcs.is_empty() {
            changes.of_missing_npcs.clear();
        }
        changes.release_labels();
        self.npcs.review_due_moods();
    }

    /// Does the work for a chunk's flagged rows that reaches outside the chunk. It goes from the last row to
    /// the first, so that a row that comes to rest swaps with one that has been dealt with.
    fn review_flagged(&mut self, chunk: usize) {
        let population = &mut *self.npcs.population;
        let awake = population.rows.chunks[chunk].awake;
        for block in (0..awake.div_ceil(LANES)).rev() {
            let mut flags = std::mem::take(&mut population.rows.chunks[chunk].flagged[block]);
            while let Some(lane) = flags.checked_ilog2() {
                flags ^= 1 << lane;
                let place = block * LANES + lane as usize;
                if place < awake {
                    let row = Row::new(chunk, place);
                    let npc = population.rows.links(row).npc as usize;
                    self.npcs.events.changes.hold_label(npc, population.clear_ended_source(npc));
                    population.rest_if_settled(row);
                }
            }
        }
    }
}
