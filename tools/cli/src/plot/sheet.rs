//! One NPC's part of the plot.

use demeanor::cube::Label;
use demeanor::names::Named;

use super::axis::Axis;
use super::canvas::{Canvas, Pen, Point};
use super::chart::Panel;
use super::colors::{INK, RULE, TASK, shade};
use super::marks::Marks;
use super::panels;
use super::recording::Recording;
use super::{GAP, MARGIN, RIGHT, ROW, draw_heading};
use crate::stage::{Cast, Happening, Who};

const TASK_HEIGHT: f64 = 22.0;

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

    pub fn draw(&self, canvas: &mut Canvas, top: f64) {
        let (first, bottom) = (top + self.heading_height(), top + self.height() - GAP - ROW);
        draw_heading(canvas, self.name, top);
        self.marks.draw_notice(canvas, top + 0.8 * ROW);

        let mut y = first + if self.tasks.is_empty() { 0.0 } else { TASK_HEIGHT + GAP };
        let mut tops = Vec::new();
        for panel in &self.panels {
            panel.draw_ground(canvas, y);
            tops.push(y);
            y += panel.height + GAP;
        }
        for (left, right) in self.axis.bands() {
            canvas.block((left, first), (right, bottom), RULE.faint(0.6));
        }
        self.marks.draw(canvas, top + 1.5 * ROW, bottom);
        self.draw_tasks(canvas, first);
        let columns: Vec<_> = self.columns.iter().map(|&(x, _)| x).collect();
        for (index, (panel, top)) in self.panels.iter().zip(tops).enumerate() {
            if index == 0 {
                self.shade_feelings(
                    canvas,
                    &panel.points(&panel.series[0], top, &columns),
                    panel.y(top, 0.0),
                );
                panel.draw_in([INK], canvas, top, &columns);
            } else {
                panel.draw(canvas, top, &columns);
            }
        }
        self.axis.draw(canvas, bottom)
    }

    fn draw_tasks(&self, canvas: &mut Canvas, top: f64) {
        let middle = top + TASK_HEIGHT / 2.0;
        if !self.tasks.is_empty() {
            canvas.text("Task", (MARGIN, middle), Pen::PLAIN);
        }
        for Bar { name, left, right } in &self.tasks {
            canvas.block((left + 0.5, top), (right.max(left + 2.0) - 0.5, top + TASK_HEIGHT), TASK);
            if right - left >= Pen::PLAIN.width("abc") {
                canvas.text(
                    &Pen::PLAIN.fit(name, right - left),
                    ((left + right) / 2.0, middle),
                    Pen::CENTERED,
                );
            }
        }
    }

    /// Colours the area under the magnitude by its label, and names each label above its start.
    fn shade_feelings(&self, canvas: &mut Canvas, points: &[Point], floor: f64) {
        let (mut start, mut last_name) = (0, (f64::MIN, 0.0));
        for run in self.columns.chunk_by(|a, b| a.1 == b.1) {
            let (curve, label) = (&points[start..points.len().min(start + run.len() + 1)], run[0].1);
            start += run.len();
            let ((left, _), (right, _)) = (curve[0], curve[curve.len() - 1]);
            canvas.area(&[&[(left, floor)], curve, &[(right, floor)]].concat(), shade(label));

            let end = left + 3.0 + Pen::PLAIN.width(label.name());
            let y =
                curve.iter().filter(|point| point.0 <= end).map(|point| point.1).fold(floor, f64::min) - 8.0;
            let clear = left >= last_name.0 || (y - last_name.1).abs() >= ROW - 4.0;
            if label != Label::Neutral && clear {
                canvas.text(label.name(), (left + 3.0, y), Pen::PLAIN);
                last_name = (end, y);
            }
        }
    }
}
