//! A panel of lines on one scale, with its title and its legend.

use demeanor::cube::Family;

use super::canvas::{Canvas, Pen, Point};
use super::colors::{self, Color, GROUND, RULE};
use super::{LEFT, MARGIN, RIGHT, ROW, WIDTH};

/// In one panel. With more to choose from, those that reach furthest are drawn.
const MOST_SERIES: usize = 5;

pub struct Series {
    pub name: String,
    /// Of an emotion.
    pub family: Option<Family>,
    /// One for each sample.
    pub values: Vec<f64>,
}

impl Series {
    fn peak(&self) -> f64 {
        self.values.iter().fold(0.0, |peak, value| value.abs().max(peak))
    }
}

pub struct Panel {
    pub title: &'static str,
    pub height: f64,
    pub low: f64,
    /// The value at rest.
    pub base: f64,
    pub high: f64,
    pub series: Vec<Series>,
}

/// The least of `bounds` that holds every series, or else the next whole number that does.
pub fn bound(series: &[Series], bounds: &[f64]) -> f64 {
    let peak = series.iter().map(Series::peak).fold(0.0, f64::max);
    bounds.iter().copied().find(|&bound| peak <= bound).unwrap_or(peak.ceil())
}

pub fn rising(title: &'static str, height: f64, bounds: &[f64], series: Vec<Series>) -> Panel {
    Panel { title, height, low: 0.0, base: 0.0, high: bound(&series, bounds), series }
}

pub fn signed(title: &'static str, height: f64, bounds: &[f64], series: Vec<Series>) -> Panel {
    let panel = rising(title, height, bounds, series);
    Panel { low: -panel.high, ..panel }
}

pub fn foremost(series: impl Iterator<Item = Series>) -> Vec<Series> {
    let mut series: Vec<_> = series.filter(|series| series.peak() >= 0.01).collect();
    series.sort_by(|a, b| b.peak().total_cmp(&a.peak()));
    // One line would hide its twin, so they share it.
    series.dedup_by(|twin, kept| {
        let same = twin.values == kept.values;
        if same {
            kept.name += &format!(", {}", twin.name);
        }
        same
    });
    series.truncate(MOST_SERIES);
    series
}

impl Panel {
    pub fn y(&self, top: f64, value: f64) -> f64 {
        top + self.height * (self.high - value) / (self.high - self.low)
    }

    /// `columns` has the x of each value.
    pub fn points(&self, series: &Series, top: f64, columns: &[f64]) -> Vec<Point> {
        columns.iter().zip(&series.values).map(|(&x, &value)| (x, self.y(top, value))).collect()
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, top: f64) {
        canvas.block((LEFT, top), (RIGHT, top + self.height), GROUND);
    }

    pub fn draw(&self, canvas: &mut Canvas, top: f64, columns: &[f64]) {
        let families: Vec<_> = self.series.iter().map(|series| series.family).collect();
        self.draw_in(colors::of_lines(&families), canvas, top, columns);
    }

    /// [`Self::draw`], with a colour for each line.
    pub fn draw_in(
        &self,
        colors: impl IntoIterator<Item = Color>,
        canvas: &mut Canvas,
        top: f64,
        columns: &[f64],
    ) {
        let y = |value| self.y(top, value);
        canvas.text(self.title, (MARGIN, top + self.height / 2.0), Pen::PLAIN);
        canvas.line(&[(LEFT, y(self.base)), (RIGHT, y(self.base))], RULE, 1.0);
        let inner = (self.base != self.low).then_some(self.base);
        for value in [self.low, self.high].into_iter().chain(inner) {
            let middle = y(value).clamp(top + 4.0, top + self.height - 4.0);
            canvas.text(&value.to_string(), (LEFT - 6.0, middle), Pen::SCALE);
        }
        for (index, (series, color)) in self.series.iter().zip(colors).enumerate() {
            canvas.line(&self.points(series, top, columns), color, 1.5);
            let (left, middle) = (RIGHT + 30.0, top + (index as f64 + 0.5) * ROW);
            canvas.line(&[(RIGHT + 10.0, middle), (left - 5.0, middle)], color, 2.5);
            canvas.text(&Pen::FAINT.fit(&series.name, WIDTH - left), (left, middle), Pen::FAINT);
        }
    }
}
