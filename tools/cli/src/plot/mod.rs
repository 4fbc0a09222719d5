//! A scene as an SVG: for each NPC, its events, tasks, feelings, mood and body over time.

mod axis;
mod canvas;
mod colors;
mod marks;
mod panels;
mod recording;
mod sheet;

use anyhow::Result;

pub use recording::Recording;

use crate::stage::Cast;
use axis::Axis;
use canvas::{Canvas, Pen};
use sheet::Sheet;

/// All in pixels. The panels reach from `LEFT` to `RIGHT`.
const WIDTH: f64 = 1100.0;
const LEFT: f64 = 120.0;
const RIGHT: f64 = 960.0;
/// Of a line of text.
const ROW: f64 = 17.0;
const MARGIN: f64 = 12.0;

pub fn draw(title: Option<&str>, recording: &Recording, cast: &Cast) -> Result<String> {
    let axis = Axis::of(recording);
    let sheets: Vec<_> = cast.npcs().map(|(who, _)| Sheet::of(who, recording, &axis, cast)).collect();
    let mut top = MARGIN + title.map_or(0.0, |_| 1.5 * ROW);
    let height = top + sheets.iter().map(Sheet::height).sum::<f64>();
    Canvas::svg((WIDTH, height), |canvas| {
        if let Some(title) = title {
            let pen = Pen { bold: true, ..Pen::CENTERED };
            canvas.text(&pen.fit(title, WIDTH - 2.0 * MARGIN), (WIDTH / 2.0, MARGIN + ROW / 2.0), pen)?;
        }
        for sheet in &sheets {
            sheet.draw(canvas, top)?;
            top += sheet.height();
        }
        Ok(())
    })
}
