//! The time axis. Played time is to scale, and every skip is a band of one width, whatever its length.

use super::canvas::{Canvas, Pen};
use super::colors::FAINT_INK;
use super::recording::{Moment, Recording};
use super::{LEFT, RIGHT};
use crate::time;

const BAND_PIXELS: f64 = 36.0;
/// Of the width, for all the bands together.
const MOST_BAND_SHARE: f64 = 0.3;
const TICK_PIXELS: f64 = 80.0;
const TICK_SECONDS: [f64; 12] = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0];

/// Time that was played with no skip in it.
struct Stretch {
    start: f64,
    end: f64,
    left: f64,
}

pub struct Axis {
    stretches: Vec<Stretch>,
    pixels_per_second: f64,
    /// The width of a stretch in which no time passes.
    margin: f64,
    band: f64,
}

impl Axis {
    pub fn of(recording: &Recording) -> Self {
        let starts = [0.0].into_iter().chain(recording.skips.iter().map(|(start, seconds)| start + seconds));
        let ends = recording.skips.iter().map(|&(start, _)| start).chain([recording.end.time]);
        let mut stretches: Vec<_> =
            starts.zip(ends).map(|(start, end)| Stretch { start, end: end.max(start), left: 0.0 }).collect();

        let (skips, count) = (recording.skips.len() as f64, stretches.len() as f64);
        let band = BAND_PIXELS.min((RIGHT - LEFT) * MOST_BAND_SHARE / skips.max(1.0));
        let room = RIGHT - LEFT - band * skips;
        let played: f64 = stretches.iter().map(|stretch| stretch.end - stretch.start).sum();
        let (pixels_per_second, margin) =
            if played > 1e-3 { (room / played, 0.0) } else { (0.0, room / count) };
        let mut left = LEFT;
        for stretch in &mut stretches {
            stretch.left = left;
            left += (stretch.end - stretch.start) * pixels_per_second + margin + band;
        }
        Self { stretches, pixels_per_second, margin, band }
    }

    pub fn x(&self, Moment { time, skips }: Moment) -> f64 {
        let stretch = &self.stretches[skips];
        stretch.left + (time - stretch.start) * self.pixels_per_second + self.margin / 2.0
    }

    /// The left and the right of each skip.
    pub fn bands(&self) -> impl Iterator<Item = (f64, f64)> {
        self.stretches.iter().skip(1).map(|stretch| (stretch.left - self.band, stretch.left))
    }

    /// Draws the times below `y`, as the timeline gives them.
    pub fn draw(&self, canvas: &mut Canvas, y: f64) {
        let every = TICK_SECONDS.into_iter().find(|seconds| seconds * self.pixels_per_second >= TICK_PIXELS);
        let every = every.unwrap_or(TICK_SECONDS[TICK_SECONDS.len() - 1]);
        let mut free = 0.0;
        for (skips, stretch) in self.stretches.iter().enumerate() {
            let ticks =
                ((stretch.start - 1e-3) / every).ceil() as u64..=((stretch.end + 1e-3) / every) as u64;
            for time in ticks.map(|tick| tick as f64 * every) {
                let (x, clock) = (self.x(Moment { time, skips }), time::clock(time));
                let label = clock.strip_suffix(".0").unwrap_or(&clock);
                let half = Pen::PLAIN.width(label) / 2.0;
                if x - half >= free {
                    free = x + half + 8.0;
                    canvas.line(&[(x, y), (x, y + 4.0)], FAINT_INK, 1.0);
                    canvas.text(label, (x, y + 13.0), Pen { color: FAINT_INK, ..Pen::CENTERED });
                }
            }
        }
    }
}
