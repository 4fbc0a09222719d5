//! Writing an SVG's elements.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::colors::{Color, FAINT_INK, INK, WHITE};
use crate::terminal::printable;

pub type Point = (f64, f64);

/// From the middle of a text down to its baseline.
const BASELINE_PIXELS: f64 = 4.0;
/// The viewer picks the font, so a text's width is a generous guess.
const COLUMN_PIXELS: f64 = 6.7;

#[derive(Clone, Copy)]
pub struct Pen {
    pub color: Color,
    pub bold: bool,
    /// SVG's `text-anchor`.
    pub anchor: &'static str,
}

impl Pen {
    pub const PLAIN: Self = Self { color: INK, bold: false, anchor: "start" };
    pub const BOLD: Self = Self { bold: true, ..Self::PLAIN };
    pub const CENTERED: Self = Self { anchor: "middle", ..Self::PLAIN };
    pub const FAINT: Self = Self { color: FAINT_INK, ..Self::PLAIN };
    pub const SCALE: Self = Self { anchor: "end", ..Self::FAINT };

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

/// The elements of an SVG, in pixels.
#[derive(Default)]
pub struct Canvas(String);

/// To a tenth of a pixel, and never -0.
fn tenths(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0 + 0.0
}

/// The value of `points`, without those that would not show.
fn outline(points: &[Point]) -> String {
    let mut kept: Vec<Point> = Vec::new();
    for (x, y) in points.iter().map(|&(x, y)| (tenths(x), tenths(y))) {
        let near = |(other_x, other_y): Point| (x - other_x).abs().max((y - other_y).abs()) < 2.0;
        match &mut kept[..] {
            [.., before, last] if near(*before) || (before.1 == y && last.1 == y) => *last = (x, y),
            _ => kept.push((x, y)),
        }
    }
    kept.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn paint(part: &str, Color { rgb, opacity }: Color) -> String {
    let faint = if opacity < 1.0 { format!(r#" {part}-opacity="{opacity}""#) } else { String::new() };
    format!(r##"{part}="#{rgb:06x}"{faint}"##)
}

impl Canvas {
    /// The whole document, on white.
    pub fn into_svg(self, (width, height): Point) -> String {
        let size = format!(r#"width="{width}" height="{height}""#);
        let style = r#"font-family="sans-serif" font-size="12" stroke-linejoin="round""#;
        let opening = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {style}>"#
        );
        format!("{opening}\n<rect {size} {}/>\n{}</svg>\n", paint("fill", WHITE), self.0)
    }

    pub fn line(&mut self, points: &[Point], color: Color, pixels: f64) {
        let (points, stroke) = (outline(points), paint("stroke", color));
        self.add(format!(r#"<polyline points="{points}" fill="none" {stroke} stroke-width="{pixels}"/>"#));
    }

    pub fn area(&mut self, points: &[Point], color: Color) {
        self.add(format!(r#"<polygon points="{}" {}/>"#, outline(points), paint("fill", color)));
    }

    pub fn block(&mut self, (left, top): Point, (right, bottom): Point, color: Color) {
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(tenths);
        self.add(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#,
            paint("fill", color)
        ));
    }

    /// `y` is at half the text's height.
    pub fn text(&mut self, text: &str, (x, y): Point, pen: Pen) {
        let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let (x, y, fill) = (tenths(x), tenths(y + BASELINE_PIXELS), paint("fill", pen.color));
        let weight = if pen.bold { r#" font-weight="bold""# } else { "" };
        self.add(format!(
            r#"<text x="{x}" y="{y}" {fill} text-anchor="{}"{weight}>{text}</text>"#,
            pen.anchor
        ));
    }

    fn add(&mut self, element: String) {
        self.0.extend([&element, "\n"]);
    }
}
