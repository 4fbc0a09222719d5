//! `demeanor run`.

mod lines;
mod timeline;

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use demeanor::config::ConfigError;

use crate::plot::{self, Recording};
use crate::scenario::{Scenario, Written};
use crate::stage::{Audience, Cast, Event, Sample, Stage};
use crate::{files, terminal};

/// A scene with more events than this has a tree that chatters at every tick.
const MAX_EVENTS: usize = 200_000;

struct Output {
    json: bool,
    recording: Option<Recording>,
    events: usize,
    /// The line and the key of the step being taken.
    step: (usize, &'static str),
}

impl Output {
    /// A reader that has seen enough, such as `head`, does not cancel the plot.
    fn printed(&self, result: io::Result<()>) -> Result<()> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.recording.is_some() => Ok(()),
            _ => Ok(result?),
        }
    }
}

impl Audience for Output {
    fn event(&mut self, event: Event, cast: &Cast) -> Result<()> {
        self.events += 1;
        ensure!(
            self.events <= MAX_EVENTS,
            "over {MAX_EVENTS} events; does a tree repeat with no wait in it?"
        );
        self.printed(match self.json {
            true => terminal::print_json(&lines::event(&event, cast, self.step)),
            false => timeline::print_event(&event, cast),
        })?;
        if let Some(recording) = &mut self.recording {
            recording.add_event(event);
        }
        Ok(())
    }

    fn sample(&mut self, sample: &Sample, cast: &Cast) -> Result<()> {
        if self.json {
            self.printed(terminal::print_json(&lines::state(sample, cast)))?;
        }
        if let Some(recording) = &mut self.recording {
            recording.add_sample(sample);
        }
        Ok(())
    }
}

pub fn run(path: &Path, json: bool, plot: Option<&Path>) -> Result<()> {
    let Scenario { title, world, cast, task_seconds, steps, .. } = Scenario::load(path)?;
    let output = Output { json, recording: plot.map(|_| Recording::default()), events: 0, step: (0, "") };
    if let Some(title) = title.as_ref().filter(|_| !json) {
        output.printed(terminal::print(title))?;
    }
    let mut stage = Stage::new(world, cast, task_seconds, output)?;
    summarize(&stage, "starts")?;
    for (Written { line, key, step }, number) in steps.iter().zip(1..) {
        stage.audience.step = (*line, key);
        stage.perform(step).map_err(|error| {
            let (key, message) = (format!("steps[{number}].{key}"), error.to_string());
            if error.is::<io::Error>() {
                error
            } else {
                files::fault(path, ConfigError::at(*line, message).under(&key))
            }
        })?;
    }
    stage.settle()?;
    summarize(&stage, "ends")?;

    if let (Some(plot), Some(recording)) = (plot, &stage.audience.recording) {
        let svg = plot::draw(title.as_deref(), recording, &stage.cast)?;
        fs::write(plot, svg).with_context(|| format!("{}: cannot be written", plot.display()))?;
    }
    Ok(())
}

fn summarize(stage: &Stage<Output>, verb: &str) -> Result<()> {
    for (who, _) in stage.cast.npcs().filter(|_| !stage.audience.json) {
        let sample = Sample::of(&stage.world, &stage.cast, who)?;
        stage.audience.printed(timeline::print_state(&sample, &stage.cast, verb))?;
    }
    Ok(())
}
