//! Drawing in pixels, and in fractions of them.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::terminal::printable;

pub type Point = (f64, f64);

pub const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
pub const FAINT_INK: RGBColor = RGBColor(0x66, 0x66, 0x66);
pub const RULE: RGBColor = RGBColor(0xd0, 0xd0, 0xd0);
/// Plotters rounds to whole units, which would make a staircase of a slow curve.
const UNITS_PER_PIXEL: f64 = 4.0;
const FONT_PIXELS: f64 = 12.0;
/// Plotters divides a font's size by this.
const FONT_SHRINKAGE: f64 = 1.24;
/// The viewer picks the font, so a text's width is a generous guess.
const COLUMN_PIXELS: f64 = 6.7;

#[derive(Clone, Copy)]
pub struct Pen {
    pub color: RGBColor,
    pub bold: bool,
    pub align: HPos,
}

impl Pen {
    pub const PLAIN: Self = Self { color: INK, bold: false, align: HPos::Left };
    pub const BOLD: Self = Self { bold: true, ..Self::PLAIN };
    pub const CENTERED: Self = Self { align: HPos::Center, ..Self::PLAIN };
    pub const SCALE: Self = Self { color: FAINT_INK, bold: false, align: HPos::Right };

    pub fn width(self, text: &str) -> f64 {
        printable(text).width() as f64 * self.column()
    }

    /// The text, cut short with an ellipsis if it is wider than `room`.
    pub fn fit(self, text: &str, room: f64) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut left = room - self.column();
        let fits = |character: &char| {
            left -= character.width().unwrap_or(0) as f64 * self.column();
            left >= 0.0
        };
        printable(text).chars().take_while(fits).chain(['…']).collect()
    }

    fn column(self) -> f64 {
        if self.bold { COLUMN_PIXELS * 1.12 } else { COLUMN_PIXELS }
    }
}

pub struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

fn units((x, y): Point) -> (i32, i32) {
    ((x * UNITS_PER_PIXEL).round() as i32, (y * UNITS_PER_PIXEL).round() as i32)
}

/// The points in units, without those that would not show.
fn thinned(points: &[Point]) -> Vec<(i32, i32)> {
    let mut kept: Vec<(i32, i32)> = Vec::new();
    for (x, y) in points.iter().copied().map(units) {
        let near = |(other_x, other_y): (i32, i32)| (x - other_x).abs().max((y - other_y).abs()) < 8;
        match &mut kept[..] {
            [.., before, last] if near(*before) || (before.1 == y && last.1 == y) => *last = (x, y),
            _ => kept.push((x, y)),
        }
    }
    kept
}

impl Canvas<'_> {
    /// An SVG of this size in pixels.
    pub fn svg(size: Point, draw: impl FnOnce(&Canvas<'_>) -> Result<()>) -> Result<String> {
        let (mut svg, (width, height)) = (String::new(), units(size));
        {
            let canvas = Canvas(SVGBackend::with_string(&mut svg, (width as u32, height as u32)).into());
            canvas.0.fill(&WHITE)?;
            draw(&canvas)?;
            canvas.0.present()?;
        }
        let sized = |width: f64, height: f64| format!("width=\"{width}\" height=\"{height}\"");
        Ok(svg.replacen(&sized(width.into(), height.into()), &sized(size.0, size.1), 1))
    }

    pub fn line(&self, points: &[Point], color: impl Color, pixels: f64) -> Result<()> {
        let style = color.stroke_width((pixels * UNITS_PER_PIXEL) as u32);
        Ok(self.0.draw(&PathElement::new(thinned(points), style))?)
    }

    pub fn area(&self, points: &[Point], color: impl Color) -> Result<()> {
        Ok(self.0.draw(&Polygon::new(thinned(points), color.filled()))?)
    }

    pub fn block(&self, top_left: Point, bottom_right: Point, color: impl Color) -> Result<()> {
        Ok(self.0.draw(&Rectangle::new([units(top_left), units(bottom_right)], color.filled()))?)
    }

    /// `at` is at half the text's height.
    pub fn text(&self, text: &str, at: Point, pen: Pen) -> Result<()> {
        let weight = if pen.bold { FontStyle::Bold } else { FontStyle::Normal };
        let font =
            FontDesc::new(FontFamily::SansSerif, FONT_PIXELS * UNITS_PER_PIXEL * FONT_SHRINKAGE, weight);
        let style = font.color(&pen.color).pos(Pos::new(pen.align, VPos::Center));
        Ok(self.0.draw_text(&printable(text), &style, units(at))?)
    }
}
