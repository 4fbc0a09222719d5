//! Reading the list of steps, with its repeats written out.

use std::rc::Rc;

use demeanor::config::document::Node;

use super::keys::REPEATS;
use super::limits::{MAX_REPEATED_STEPS, Totals};
use super::steps::kind_of;
use super::values::{at, required};
use super::{Parsed, Reader};
use crate::stage::Step;

/// A step, and where it stands.
pub struct Written {
    pub line: usize,
    /// Such as `steps[2].steps[1]`.
    pub path: String,
    /// The key that marks its kind.
    pub key: &'static str,
    pub step: Step,
}

pub struct Script {
    /// As they are taken. The rounds of a repeat share theirs.
    pub steps: Vec<Rc<Written>>,
    pub totals: Totals,
    repeated_steps: usize,
}

impl Script {
    pub fn read(root: &Node, reader: &Reader<'_>, totals: Totals) -> Parsed<Self> {
        let mut script = Self { steps: Vec::new(), totals, repeated_steps: 0 };
        script.read_steps(root, "steps", reader).map(|()| script)
    }

    fn read_steps(&mut self, table: &Node, list_path: &str, reader: &Reader<'_>) -> Parsed<()> {
        let mut number = 0;
        let read_step = |node: &Node| {
            number += 1;
            let (path, key) = (format!("{list_path}[{number}]"), kind_of(node)?);
            if key == "repeat" {
                return self.read_repeat(node, &path, reader);
            }
            self.push(node, Rc::new(Written { line: node.line, path, key, step: reader.step(node)? }))
        };
        required(table, "steps", |steps| steps.read_items(read_step)).map(drop)
    }

    fn read_repeat(&mut self, node: &Node, path: &str, reader: &Reader<'_>) -> Parsed<()> {
        let times = required(node, "repeat", |times| times.count(&REPEATS))? as usize;
        let (start, repeated_before) = (self.steps.len(), self.repeated_steps);
        self.read_steps(node, &format!("{path}.steps"), reader)?;
        let round = self.steps[start..].to_vec();
        self.repeated_steps = repeated_before.saturating_add(round.len().saturating_mul(times));
        if self.repeated_steps > MAX_REPEATED_STEPS {
            return Err(node.error(format!("the repeats add up to more than {MAX_REPEATED_STEPS} steps")));
        }
        let later_rounds = round.iter().cycle().take(round.len() * (times - 1));
        later_rounds.cloned().try_for_each(|written| self.push(node, written))
    }

    fn push(&mut self, node: &Node, written: Rc<Written>) -> Parsed<()> {
        at(node, self.totals.add(&written.step))?;
        self.steps.push(written);
        Ok(())
    }
}
