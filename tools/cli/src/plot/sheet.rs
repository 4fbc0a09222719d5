//! One NPC's part of the plot.

use anyhow::Result;
use demeanor::cube::Label;
use demeanor::names::Named;
use plotters::style::{Color, RGBColor};

use super::axis::Axis;
use super::canvas::{Canvas, FAINT_INK, INK, Pen, Point, RULE};
use super::colors::{self, shade};
use super::marks::Marks;
use super::panels::{self, Panel};
use super::recording::Recording;
use super::{LEFT, MARGIN, RIGHT, ROW, WIDTH};
use crate::stage::{Cast, Happening, Who};

const GAP: f64 = 16.0;
const TASK_HEIGHT: f64 = 22.0;
const GROUND: RGBColor = RGBColor(0xf8, 0xf8, 0xf8);
const TASK: RGBColor = RGBColor(0xd4, 0xe2, 0xf0);

/// A task, from its start to its end.
struct Bar {
    name: String,
    left: f64,
    right: f64,
}

pub struct Sheet<'a> {
    name: &'a str,
    axis: &'a Axis,
    marks: Marks,
    tasks: Vec<Bar>,
    /// Each sample's place, and its feeling.
    columns: Vec<(f64, Label)>,
    panels: Vec<Panel>,
}

impl<'a> Sheet<'a> {
    pub fn of(who: Who, recording: &Recording, axis: &'a Axis, cast: &'a Cast) -> Self {
        let mut tasks: Vec<Bar> = Vec::new();
        for (moment, event) in recording.events_of(who) {
            let x = axis.x(*moment);
            match (&event.what, tasks.last_mut()) {
                // A task that is done over and over is one bar.
                (Happening::TaskStarted(task), Some(last))
                    if last.name == task.words() && x - last.right < 1.0 =>
                {
                    last.right = RIGHT;
                }
                (Happening::TaskStarted(task), _) => {
                    tasks.push(Bar { name: task.words(), left: x, right: RIGHT })
                }
                (Happening::TaskFinished { .. } | Happening::TaskAborted(_), Some(last)) => last.right = x,
                _ => {}
            }
        }
        let samples = &recording.samples[&who];
        Self {
            name: &cast[who].name,
            axis,
            marks: Marks::of(who, recording, axis, cast),
            tasks,
            columns: samples
                .iter()
                .map(|(moment, sample)| (axis.x(*moment), sample.body.feeling_label))
                .collect(),
            panels: panels::of(samples, cast),
        }
    }

    fn heading_height(&self) -> f64 {
        1.5 * ROW + self.marks.height() + GAP / 2.0
    }

    pub fn height(&self) -> f64 {
        let tasks = if self.tasks.is_empty() { 0.0 } else { TASK_HEIGHT + GAP };
        self.heading_height() + tasks + self.panels.iter().map(|panel| panel.height + GAP).sum::<f64>() + ROW
    }

    pub fn draw(&self, canvas: &Canvas<'_>, top: f64) -> Result<()> {
        let (first, bottom) = (top + self.heading_height(), top + self.height() - GAP - ROW);
        canvas.line(&[(MARGIN, top), (WIDTH - MARGIN, top)], RULE, 1.0)?;
        canvas.text(&Pen::BOLD.fit(self.name, WIDTH / 2.0), (MARGIN, top + 0.8 * ROW), Pen::BOLD)?;
        if let count @ 1.. = self.marks.unlabelled() {
            let notice = format!("no room to label {count} of the events; see the timeline");
            canvas.text(&notice, (WIDTH - MARGIN, top + 0.8 * ROW), Pen::SCALE)?;
        }

        let mut y = first + if self.tasks.is_empty() { 0.0 } else { TASK_HEIGHT + GAP };
        let mut tops = Vec::new();
        for panel in &self.panels {
            canvas.block((LEFT, y), (RIGHT, y + panel.height), GROUND)?;
            tops.push(y);
            y += panel.height + GAP;
        }
        for (left, right) in self.axis.bands() {
            canvas.block((left, first), (right, bottom), RULE.mix(0.6))?;
        }
        self.marks.draw(canvas, top + 1.5 * ROW, bottom)?;
        self.draw_tasks(canvas, first)?;
        for (index, (panel, top)) in self.panels.iter().zip(tops).enumerate() {
            self.draw_panel(canvas, panel, top, index == 0)?;
        }
        self.axis.draw(canvas, bottom)
    }

    fn draw_tasks(&self, canvas: &Canvas<'_>, top: f64) -> Result<()> {
        let middle = top + TASK_HEIGHT / 2.0;
        if !self.tasks.is_empty() {
            canvas.text("Task", (MARGIN, middle), Pen::PLAIN)?;
        }
        for Bar { name, left, right } in &self.tasks {
            canvas.block((left + 0.5, top), (right.max(left + 2.0) - 0.5, top + TASK_HEIGHT), TASK)?;
            if right - left >= Pen::PLAIN.width("abc") {
                canvas.text(
                    &Pen::PLAIN.fit(name, right - left),
                    ((left + right) / 2.0, middle),
                    Pen::CENTERED,
                )?;
            }
        }
        Ok(())
    }

    fn draw_panel(&self, canvas: &Canvas<'_>, panel: &Panel, top: f64, is_feeling: bool) -> Result<()> {
        let y = |value: f64| top + panel.height * (panel.high - value) / (panel.high - panel.low);
        canvas.text(panel.title, (MARGIN, top + panel.height / 2.0), Pen::PLAIN)?;
        canvas.line(&[(LEFT, y(panel.base)), (RIGHT, y(panel.base))], RULE, 1.0)?;
        let inner = (panel.base != panel.low).then_some(panel.base);
        for value in [panel.low, panel.high].into_iter().chain(inner) {
            canvas.text(
                &value.to_string(),
                (LEFT - 6.0, y(value).clamp(top + 4.0, top + panel.height - 4.0)),
                Pen::SCALE,
            )?;
        }
        let families: Vec<_> = panel.series.iter().map(|series| series.family).collect();
        for (index, (series, color)) in panel.series.iter().zip(colors::of_lines(&families)).enumerate() {
            let points: Vec<Point> =
                self.columns.iter().zip(&series.values).map(|(&(x, _), &value)| (x, y(value))).collect();
            let color =
                if is_feeling { self.shade_feelings(canvas, &points, y(0.0)).map(|()| INK)? } else { color };
            canvas.line(&points, color, 1.5)?;
            let (left, middle) = (RIGHT + 30.0, top + (index as f64 + 0.5) * ROW);
            canvas.line(&[(RIGHT + 10.0, middle), (left - 5.0, middle)], color, 2.5)?;
            canvas.text(
                &Pen::PLAIN.fit(&series.name, WIDTH - left),
                (left, middle),
                Pen { color: FAINT_INK, ..Pen::PLAIN },
            )?;
        }
        Ok(())
    }

    /// Colours the area under the magnitude by its label, and names each label above its start.
    fn shade_feelings(&self, canvas: &Canvas<'_>, points: &[Point], floor: f64) -> Result<()> {
        let (mut start, mut last_name) = (0, (f64::MIN, 0.0));
        for run in self.columns.chunk_by(|a, b| a.1 == b.1) {
            let (curve, label) = (&points[start..points.len().min(start + run.len() + 1)], run[0].1);
            start += run.len();
            let ((left, _), (right, _)) = (curve[0], curve[curve.len() - 1]);
            canvas.area(&[&[(left, floor)], curve, &[(right, floor)]].concat(), shade(label))?;

            let end = left + 3.0 + Pen::PLAIN.width(label.name());
            let y =
                curve.iter().filter(|point| point.0 <= end).map(|point| point.1).fold(floor, f64::min) - 8.0;
            let clear = left >= last_name.0 || (y - last_name.1).abs() >= ROW - 4.0;
            if label != Label::Neutral && clear {
                canvas.text(label.name(), (left + 3.0, y), Pen::PLAIN)?;
                last_name = (end, y);
            }
        }
        Ok(())
    }
}
