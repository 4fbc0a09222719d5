//! `demeanor check`.

mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use demeanor::config::document::Node;
use demeanor::config::{Config, ConfigError, Layer, Layers, Preset};
use demeanor::names::Named;
use demeanor_inspector::{faults, warnings};

use crate::scenario::Scenario;
use crate::time::{clock, counted};
use crate::{files, terminal};

/// Checks each file by itself, or with `as_layers` all as one config. It goes on past a bad file.
pub fn check(paths: &[PathBuf], as_layers: bool) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for group in paths.chunks(if as_layers { paths.len().max(1) } else { 1 }) {
        match check_together(group) {
            Some(summary) => terminal::print(&summary)?,
            None => code = ExitCode::FAILURE,
        }
    }
    Ok(code)
}

/// Prints the faults and warnings of a scenario or of one config's files. Returns a summary if there is no fault.
fn check_together(paths: &[PathBuf]) -> Option<String> {
    let read = |path: &PathBuf| files::read_text(path).inspect_err(terminal::complain).ok();
    let texts: Vec<Option<String>> = paths.iter().map(read).collect();
    let texts: Vec<String> = texts.into_iter().collect::<Option<_>>()?;
    let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    let layers: Vec<Layer<'_>> = names.iter().zip(&texts).map(|(name, text)| Layer { name, text }).collect();

    let roots = faults::parse_each(&layers).map_err(|found| report::faults(&layers, found)).ok()?;
    let summary = match roots.iter().position(Scenario::is_one) {
        Some(index) => scenario_summary(&paths[index], &roots[index], paths.len())
            .inspect_err(terminal::complain)
            .ok()?,
        None => config_summary(&layers, &roots)
            .map_err(|error| report::faults(&layers, error.into_faults()))
            .ok()?,
    };
    Some(format!("{}: ok: {summary}", names.join(" + ")))
}

fn scenario_summary(path: &Path, root: &Node, files: usize) -> Result<String> {
    if files > 1 {
        bail!("{}: this is a scenario, and only configs can be layered", path.display());
    }
    let Scenario { cast, steps, waited_seconds, .. } = Scenario::read(path, root)?;
    let (npcs, steps) = (count(cast.npcs().count(), "NPC"), count(steps.len(), "step"));
    Ok(format!("scenario, {npcs}, {steps}, {} of play", clock(waited_seconds)))
}

/// Also prints the warnings.
fn config_summary(layers: &[Layer<'_>], roots: &[Node]) -> Result<String, ConfigError> {
    let (config, merged) = (Config::parse_layers(layers)?, Layers(layers).document()?);
    let warnings = warnings::of(layers, roots, &merged, &config);
    let mut counts = vec![
        count(config.archetypes.len(), "archetype"),
        count(config.actions.len(), "action"),
        count(config.factions.len(), "faction"),
        count(config.trees.len(), "tree"),
    ];
    if !warnings.is_empty() {
        counts.push(count(warnings.len(), "warning"));
    }
    report::warnings(layers, warnings);
    let preset = merged.read_key("preset", Node::named)?.unwrap_or(Preset::Game);
    Ok(format!("{} preset, {}", preset.name(), counts.join(", ")))
}

fn count(count: usize, noun: &str) -> String {
    counted(count as f64, noun)
}
