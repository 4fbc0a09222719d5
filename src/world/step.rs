//! Advancing time.

use super::error::{Error, Result, Status};
use super::kernel::{ChunkStep, Frame, is_settled};
use super::storage::{LANES, Row};
use super::{World, check};

/// The clock ends here, at about 31,000 years, while it still resolves a frame.
const END_OF_TIME_SECONDS: f32 = 1.001e12;

impl World {
    /// Advances by one frame. A step of 0 seconds, as in a paused game, changes nothing.
    pub fn step(&mut self, seconds: f32) -> Result {
        let span = self.check_span(seconds.into())?;
        if span > 0.0 {
            self.open_step(span, seconds);
            self.step_chunks();
        }
        Ok(())
    }

    /// Jumps ahead and settles every body, at a cost that does not depend on `seconds`.
    pub fn skip(&mut self, seconds: f64) -> Result {
        let span = self.check_span(seconds)?;
        self.calendar += span;
        self.now += span;
        if span > 0.0 {
            self.contagion.restart(self.now);
        }
        self.prepare_frames(span, f32::INFINITY);
        self.step_chunks();
        Ok(())
    }

    /// The clock that memories fade by: stepped seconds times its rate, and skipped seconds.
    pub fn calendar(&self) -> f64 {
        self.calendar
    }

    pub fn calendar_rate(&self) -> f32 {
        self.calendar_rate
    }

    pub fn set_calendar_rate(&mut self, rate: f32) -> Result {
        check::within("rate", rate, 0.0, 1e6).map(|rate| self.calendar_rate = rate)
    }

    pub(super) fn check_span(&self, seconds: f64) -> Result<f64> {
        let span = check::seconds(seconds, END_OF_TIME_SECONDS)?;
        if self.now + span > END_OF_TIME_SECONDS.into() {
            return Err(Error::new(Status::LimitReached, "the world's clock ends at 1e12 seconds"));
        }
        Ok(span)
    }

    /// All of a step that comes before its chunks.
    pub(super) fn open_step(&mut self, span: f64, seconds: f32) {
        self.calendar += span * f64::from(self.calendar_rate);
        self.spread_until(self.now + span);
        self.prepare_frames(span, seconds);
    }

    fn prepare_frames(&mut self, span: f64, easing_seconds: f32) {
        self.frames.clear();
        for (archetype, clock) in self.config.archetypes.values().zip(&mut self.tremble_clocks) {
            clock.advance(span, &archetype.body.tremble);
            self.frames.push(Frame::new(archetype, self.now, easing_seconds, self.expression_scale, *clock));
        }
    }

    fn step_chunks(&mut self) {
        for chunk in self.rows.chunks.iter_mut().filter(|chunk| chunk.awake > 0) {
            self.backend.run(ChunkStep { frame: &self.frames[chunk.archetype], actors: &self.actors, chunk });
        }
        self.close_step();
    }

    /// All of a step that comes after its chunks, in their order.
    pub(super) fn close_step(&mut self) {
        for chunk in 0..self.rows.chunks.len() {
            self.review_flagged(chunk);
        }
        self.notices.of_missing_npcs.clear();
        self.notices.release_labels();
        self.review_due_moods();
    }

    /// Does for the flagged rows what reaches outside their chunk. It goes from the last to the
    /// first, so that a row that comes to rest swaps with one that has been dealt with.
    fn review_flagged(&mut self, chunk: usize) {
        let awake = self.rows.chunks[chunk].awake;
        for block in (0..awake.div_ceil(LANES)).rev() {
            let mut flags = std::mem::take(&mut self.rows.chunks[chunk].flagged[block]);
            while let Some(lane) = flags.checked_ilog2() {
                flags ^= 1 << lane;
                let place = block * LANES + lane as usize;
                if place < awake {
                    self.review_row(Row::new(chunk, place));
                }
            }
        }
    }

    fn review_row(&mut self, row: Row) {
        let npc = self.rows.links(row).npc as usize;
        let label = self.lapse(npc);
        self.notices.hold_label(npc, label);
        self.rest_if_settled(row);
    }

    pub(super) fn rest_if_settled(&mut self, row: Row) {
        // One that watches an absent actor stays awake for its return.
        if self.rows.links(row).passive.is_none() && is_settled(&self.rows.lane_mut(row)) {
            self.rows.rest(row, &mut self.npcs);
        }
    }
}
