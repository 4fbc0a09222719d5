//! The world's clocks.

use super::error::{Error, Result, Status};
use super::{World, check};
use crate::body::TrembleClock;

/// The clock ends here, at about 31,000 years, while it still resolves a frame.
const END_OF_TIME_SECONDS: f32 = 1.001e12;

pub(super) struct Clock {
    /// Stepped and skipped seconds.
    pub now: f64,
    /// The clock that memories fade by.
    pub calendar: f64,
    /// The calendar seconds that pass in one stepped second.
    pub calendar_rate: f32,
    /// The phase of the tremble, for each archetype.
    pub trembles: Vec<TrembleClock>,
}

impl Clock {
    pub fn new(archetypes: usize) -> Self {
        Self {
            now: 0.0,
            calendar: 0.0,
            calendar_rate: 1.0,
            trembles: vec![TrembleClock::default(); archetypes],
        }
    }

    /// Returns the span, if the clock can advance by it.
    pub fn validate_span(&self, seconds: f64) -> Result<f64> {
        let span = check::seconds(seconds, END_OF_TIME_SECONDS)?;
        if self.now + span > END_OF_TIME_SECONDS.into() {
            return Err(Error::new(Status::LimitReached, "the world's clock ends at 1e12 seconds"));
        }
        Ok(span)
    }
}

impl World {
    /// Stepped and skipped seconds since the world was made.
    pub fn time(&self) -> f64 {
        self.clock.now
    }

    /// The clock that memories fade by: stepped seconds times its rate, and skipped seconds.
    pub fn calendar(&self) -> f64 {
        self.clock.calendar
    }

    pub fn calendar_rate(&self) -> f32 {
        self.clock.calendar_rate
    }

    pub fn set_calendar_rate(&mut self, rate: f32) -> Result {
        check::within("rate", rate, 0.0, 1e6).map(|rate| self.clock.calendar_rate = rate)
    }
}
