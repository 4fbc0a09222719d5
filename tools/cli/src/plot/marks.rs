//! The scene's events, as lines through an NPC's panels, with labels above that do not overlap.

use super::axis::Axis;
use super::canvas::{Canvas, Pen};
use super::colors::{INK, WHITE};
use super::recording::Recording;
use super::{LEFT, MARGIN, ROW, WIDTH};
use crate::stage::{Cast, Happening, Who};
use crate::time;

const MAX_ROWS: usize = 12;
const EDGE: f64 = 8.0;

struct Label {
    text: String,
    pen: Pen,
    left: f64,
    row: usize,
}

#[derive(Default)]
pub struct Marks {
    /// Where each line stands, and its label if there was room for one.
    marks: Vec<(f64, Option<Label>)>,
    /// How far to the right each row is taken.
    rows: Vec<f64>,
}

impl Marks {
    pub fn of(who: Who, recording: &Recording, axis: &Axis, cast: &Cast) -> Self {
        let events = recording.events_of(who).filter_map(|(moment, event)| {
            let pen = match event.what {
                Happening::Note(_) => Pen::BOLD,
                Happening::Step { stirring: true, .. } | Happening::Chosen { .. } => Pen::PLAIN,
                _ => return None,
            };
            Some((axis.x(*moment), event.words(cast), pen))
        });
        let skips = axis.bands().zip(&recording.skips);
        let skips = skips
            .map(|((left, _), &(_, seconds))| (left, format!("skip {}", time::span(seconds)), Pen::PLAIN));
        Self::new(events.chain(skips).collect())
    }

    /// From the x, the label and the pen of each mark.
    pub fn new(mut all: Vec<(f64, String, Pen)>) -> Self {
        all.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut marks = Self::default();
        for (x, text, pen) in all {
            let label = marks.place(x, pen.fit(&text, WIDTH - LEFT - 2.0 * EDGE), pen);
            marks.marks.push((x, label));
        }
        marks
    }

    /// In the highest row that has room.
    fn place(&mut self, x: f64, text: String, pen: Pen) -> Option<Label> {
        let width = pen.width(&text);
        let left = (x + 4.0).min(WIDTH - EDGE - width);
        let row = self.rows.iter().position(|&taken| taken + EDGE <= left).unwrap_or(self.rows.len());
        if row == MAX_ROWS {
            return None;
        }
        self.rows.resize(self.rows.len().max(row + 1), 0.0);
        self.rows[row] = left + width;
        Some(Label { text, pen, left, row })
    }

    /// The x of each mark, once for each pixel.
    pub fn columns(&self) -> impl Iterator<Item = f64> {
        self.marks.chunk_by(|a, b| a.0.round() == b.0.round()).map(|marks| marks[0].0)
    }

    /// Says at the right edge how many marks have no label, if any.
    pub fn draw_notice(&self, canvas: &mut Canvas, y: f64) {
        if let count @ 1.. = self.marks.iter().filter(|(_, label)| label.is_none()).count() {
            let notice = format!("no room to label {count} of the events; see the timeline");
            canvas.text(&notice, (WIDTH - MARGIN, y), Pen::SCALE);
        }
    }

    pub fn height(&self) -> f64 {
        self.rows.len() as f64 * ROW
    }

    pub fn draw(&self, canvas: &mut Canvas, top: f64, bottom: f64) {
        let row_top = |label: &Label| top + label.row as f64 * ROW;
        let mut last = None;
        for (x, label) in &self.marks {
            // Of the lines at one place, the first starts highest.
            if last.replace(x.round()) != Some(x.round()) {
                let from = label.as_ref().map_or(top + self.height(), row_top);
                canvas.line(&[(*x, from), (*x, bottom)], INK.faint(0.3), 1.0);
            }
        }
        for (x, label) in self.marks.iter().filter_map(|(x, label)| Some((*x, label.as_ref()?))) {
            let (y, right) = (row_top(label), label.left + label.pen.width(&label.text));
            canvas.block((label.left - 2.0, y + 1.0), (right, y + ROW - 1.0), WHITE.faint(0.9));
            let (from, to) =
                if label.left > x { (y + 2.0, y + ROW - 2.0) } else { (y + ROW - 2.0, y + ROW + 3.0) };
            canvas.line(&[(x, from), (x, to)], INK, 2.0);
            canvas.text(&label.text, (label.left, y + ROW / 2.0), label.pen);
        }
    }
}
