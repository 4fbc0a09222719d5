//! `demeanor run`.

mod lines;
mod timeline;

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use demeanor::config::ConfigError;
use demeanor::world::World;

use crate::plot::{self, History, Recording};
use crate::scenario::{Scenario, Written};
use crate::stage::{Audience, Cast, Event, Happening, Sample, Stage, Step, Verdict};
use crate::time::{clock, counted};
use crate::{files, terminal};

/// A scene with more events than this has a tree that chatters at every tick.
const MAX_EVENTS: usize = 200_000;

struct Output {
    json: bool,
    recording: Option<Recording>,
    history: Option<History>,
    /// Of the step just taken, if that was an expectation.
    verdict: Option<Verdict>,
    events: usize,
    /// The line and the key of the step being taken.
    step: (usize, &'static str),
}

impl Output {
    /// A reader that has seen enough, such as `head`, does not cancel the plot.
    fn printed(&self, result: io::Result<()>) -> Result<()> {
        let is_plotting = self.recording.is_some() || self.history.is_some();
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && is_plotting => Ok(()),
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
        if let Happening::Expectation(verdict) = &event.what {
            self.verdict = Some(verdict.clone());
        }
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

    fn observe(&mut self, world: &World, cast: &Cast) -> Result<()> {
        self.history.as_mut().map_or(Ok(()), |history| history.add_if_due(world, cast))
    }

    fn before_skip(&mut self, world: &World, cast: &Cast, seconds: f64) -> Result<()> {
        self.history.as_mut().map_or(Ok(()), |history| history.add_skip(world, cast, seconds))
    }
}

/// Plays on past an expectation that fails, and then gives a failing exit code.
pub fn run(path: &Path, json: bool, plot: Option<&Path>, history: Option<&Path>) -> Result<ExitCode> {
    let Scenario { title, world, cast, task_seconds, walls, steps, calendar_seconds, .. } =
        Scenario::load(path)?;
    ensure!(
        plot.is_none() || cast.followed().next().is_some(),
        "{}: --plot draws those under npcs, and there are none; --history draws groups",
        path.display()
    );
    ensure!(plot.is_none() || plot != history, "--plot and --history need a file each");
    let copy = history.map(|_| Scenario::load(path)).transpose()?;
    let output = Output {
        json,
        recording: plot.map(|_| Recording::default()),
        history: copy.map(|copy| History::new(calendar_seconds, copy.world)),
        verdict: None,
        events: 0,
        step: (0, ""),
    };
    if let Some(title) = title.as_ref().filter(|_| !json) {
        output.printed(terminal::print(title))?;
    }
    let mut stage = Stage::new(world, cast, task_seconds, walls, output)?;
    summarize(&stage, "starts")?;
    let (mut expected, mut met) = (0, 0);
    for written in &steps {
        if let Some(is_met) = take_step(&mut stage, written, path)? {
            expected += 1;
            met += u32::from(is_met);
        }
    }
    stage.settle()?;
    summarize(&stage, "ends")?;
    if expected > 0 && !json {
        let tally = format!("{met} of {} met", counted(expected.into(), "expectation"));
        stage.audience.printed(terminal::print(&tally))?;
    }

    let Stage { world, cast, audience, .. } = &mut stage;
    if let (Some(file), Some(recording)) = (plot, &audience.recording) {
        write(file, &plot::draw_scene(title.as_deref(), recording, cast))?;
    }
    if let (Some(file), Some(history)) = (history, &mut audience.history) {
        history.add(world, cast)?;
        write(file, &plot::draw_history(title.as_deref(), history, cast))?;
    }
    Ok(if met == expected { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// If the step is an expectation, returns whether it is met.
fn take_step(stage: &mut Stage<Output>, written: &Written, file: &Path) -> Result<Option<bool>> {
    let Written { line, path, key, step } = written;
    let fault = |message: String| {
        let mut error = ConfigError::at(*line, message);
        error.key = format!("{path}.{key}");
        files::fault(file, error)
    };
    stage.audience.step = (*line, key);
    stage
        .perform(step)
        .map_err(|error| if error.is::<io::Error>() { error } else { fault(error.to_string()) })?;
    if let (Step::Note(text), Some(history)) = (step, &mut stage.audience.history) {
        history.notes.push((stage.world.calendar(), text.clone()));
    }
    let Some(verdict) = stage.audience.verdict.take() else { return Ok(None) };
    if !verdict.is_met {
        terminal::complain(&fault(format!("at {}, {}", clock(stage.world.time()), verdict.words())));
    }
    Ok(Some(verdict.is_met))
}

fn write(file: &Path, svg: &str) -> Result<()> {
    fs::write(file, svg).with_context(|| format!("{}: cannot be written", file.display()))
}

fn summarize(Stage { world, cast, audience, .. }: &Stage<Output>, verb: &str) -> Result<()> {
    if audience.json {
        return Ok(());
    }
    for (who, _) in cast.followed() {
        audience.printed(timeline::print_state(&Sample::of(world, cast, who)?, cast, verb))?;
    }
    for group in cast.groups() {
        audience.printed(terminal::print(&timeline::group_line(world, cast, group, verb)?))?;
    }
    Ok(())
}
