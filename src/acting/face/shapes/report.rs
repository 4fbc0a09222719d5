//! What was matched, and what was not.

use std::fmt;

use super::control::{Control, Look, Side};
use super::{Binding, FaceStyle, Shapes};
use crate::acting::face::{ActionUnit, Whole};
use crate::names::Named;

impl Shapes {
    /// The positions of the shapes that a face can change, in order. It changes no other.
    pub fn moved(&self) -> Vec<usize> {
        self.marked(self.bindings.iter().flat_map(Binding::shapes))
    }

    /// The positions of the shapes whose weights a face reads, in order: those that it can change, and
    /// others that shut the lids.
    pub fn used(&self) -> Vec<usize> {
        self.marked(self.moved().into_iter().chain(self.lid_shapes.iter().map(|lid_shape| lid_shape.shape)))
    }

    fn marked(&self, shapes: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut marks = vec![false; self.count()];
        shapes.for_each(|shape| marks[shape] = true);
        (0..self.count()).filter(|&shape| marks[shape]).collect()
    }

    /// What a shape is used for, such as `lip_corner_puller_left`, as a mapping could say it. A shape of
    /// several VRM expressions has each.
    pub fn uses(&self, shape: usize) -> Vec<String> {
        let bindings = self.bindings.iter().filter(|binding| binding.shapes().any(|own| own == shape));
        bindings
            .map(|binding| binding.control.name().to_owned() + ["_left", "_right", ""][binding.side as usize])
            .collect()
    }

    fn shows(&self, control: Control) -> bool {
        self.bindings.iter().any(|binding| binding.control == control)
            || (control == Control::Unit(ActionUnit::JawDrop) && self.turns_jaw_bone)
    }

    /// What the face lacks, each with its consequence.
    pub fn missing(&self) -> Vec<String> {
        let is_feeling = |control: &Control| *control != Control::Unit(ActionUnit::EyesClosed);
        let wanted: Vec<Control> = match self.style {
            FaceStyle::ActionUnits => {
                ActionUnit::ALL.iter().copied().map(Control::Unit).filter(is_feeling).collect()
            }
            FaceStyle::Vroid => Vec::new(),
            FaceStyle::WholeExpressions => Whole::ALL.iter().copied().map(Control::Whole).collect(),
        };
        let (mut lines, mut unshown) = (Vec::new(), Vec::new());
        for control in wanted.iter().copied().filter(|&control| !self.shows(control)) {
            let others =
                self.substitutes.iter().filter(|other| other.from == control && self.shows(other.to));
            let others: Vec<&str> = others.map(|other| other.to.name()).collect();
            match control {
                _ if others.is_empty() => unshown.push(control.name()),
                // No convention has a shape for it.
                Control::Unit(ActionUnit::LipsPart) => {}
                _ => lines.push(format!(
                    "no shape for {}: it is made of {}",
                    control.name(),
                    others.join(", ")
                )),
            }
        }
        if !self
            .bindings
            .iter()
            .any(|binding| is_feeling(&binding.control) && !matches!(binding.control, Control::Look(_)))
        {
            lines.push("no shapes of expression: the face shows no feeling".into());
        } else if !unshown.is_empty() {
            lines.push(format!("no shape for {}: not shown", unshown.join(", ")));
        }
        if !self.shows(Control::Unit(ActionUnit::EyesClosed)) {
            lines.push("no shape shuts the eyes: the face does not blink".into());
        }
        if self.bone_range.is_none() && !self.shows(Control::Look(Look::Left)) {
            lines.push("no eye bones or shapes of gaze: the eyes do not turn".into());
        }
        lines
    }

    /// What a person should mend.
    pub fn warning(&self) -> Option<String> {
        let text =
            "binds of the VRM's expressions are to blend shapes that were not listed, and are left out.";
        (self.lost_binds > 0).then(|| format!("{} {text}", self.lost_binds))
    }
}

/// The face's part of a skeleton's report: whole lines.
impl fmt::Display for Shapes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count() == 0 {
            return writeln!(
                out,
                "No blend shapes were given, so the face shows no feeling and does not blink."
            );
        }
        let moved = self.moved();
        writeln!(out, "face: {} of {} shapes, as {}", moved.len(), self.count(), self.style.name())?;
        let names = |shapes: &mut dyn Iterator<Item = usize>| {
            let mut names: Vec<String> = Vec::new();
            for name in shapes.map(|shape| self.names[shape].escape_debug().to_string()) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            names.join(", ")
        };
        for binding in &self.bindings {
            let side = match binding.side {
                Side::Left => " (left)",
                Side::Right => " (right)",
                Side::Both => "",
            };
            writeln!(out, "  {}{side}: {}", binding.control.name(), names(&mut binding.shapes()))?;
        }
        if moved.len() < self.count() {
            let mut others = (0..self.count()).filter(|shape| moved.binary_search(shape).is_err());
            writeln!(out, "  not used: {}", names(&mut others))?;
        }
        self.missing().iter().try_for_each(|line| writeln!(out, "  {line}"))
    }
}
