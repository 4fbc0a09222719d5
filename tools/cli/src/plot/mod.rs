//! A scene as an SVG: each NPC's events, feelings and body as they were played, or the long term of a town.

mod axis;
mod canvas;
mod chart;
mod colors;
mod history;
mod knowledge;
mod long_term;
mod marks;
mod panels;
mod recording;
mod sheet;

pub use history::History;
pub use long_term::draw as draw_history;
pub use recording::Recording;

use crate::stage::Cast;
use axis::Axis;
use canvas::{Canvas, Pen};
use colors::RULE;
use sheet::Sheet;

/// All in pixels. The panels reach from `LEFT` to `RIGHT`.
const WIDTH: f64 = 1100.0;
const LEFT: f64 = 120.0;
const RIGHT: f64 = 960.0;
/// Of a line of text.
const ROW: f64 = 17.0;
const MARGIN: f64 = 12.0;
/// Between two panels.
const GAP: f64 = 16.0;

pub fn draw_scene(title: Option<&str>, recording: &Recording, cast: &Cast) -> String {
    let (axis, mut canvas) = (Axis::of(recording), Canvas::default());
    let mut top = draw_title(&mut canvas, title);
    for (who, _) in cast.followed() {
        let sheet = Sheet::of(who, recording, &axis, cast);
        sheet.draw(&mut canvas, top);
        top += sheet.height();
    }
    canvas.into_svg((WIDTH, top))
}

/// Returns the y below it.
fn draw_title(canvas: &mut Canvas, title: Option<&str>) -> f64 {
    let Some(title) = title else { return MARGIN };
    let pen = Pen { bold: true, ..Pen::CENTERED };
    canvas.text(&pen.fit(title, WIDTH - 2.0 * MARGIN), (WIDTH / 2.0, MARGIN + ROW / 2.0), pen);
    MARGIN + 1.5 * ROW
}

/// Draws a rule with a section's name under it, and returns the y below that.
fn draw_heading(canvas: &mut Canvas, name: &str, top: f64) -> f64 {
    canvas.line(&[(MARGIN, top), (WIDTH - MARGIN, top)], RULE, 1.0);
    canvas.text(&Pen::BOLD.fit(name, WIDTH / 2.0), (MARGIN, top + 0.8 * ROW), Pen::BOLD);
    top + 1.75 * ROW
}
