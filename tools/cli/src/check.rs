//! `demeanor check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use demeanor::config::Preset;
use demeanor::config::document::Node;
use demeanor::names::Named;

use crate::scenario::Scenario;
use crate::time::{clock, counted};
use crate::{files, terminal};

/// Goes on past a bad file, so that one run names the first fault of each.
pub fn check(paths: &[PathBuf]) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match summary(path) {
            Ok(summary) => terminal::print(&format!("{}: ok: {summary}", path.display()))?,
            Err(error) => {
                terminal::complain(&error);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn summary(path: &Path) -> Result<String> {
    let text = files::read_text(path)?;
    let root = files::parse_document(path, &text)?;
    let count = |count: usize, noun| counted(count as f64, noun);
    if Scenario::is_one(&root) {
        let Scenario { cast, steps, waited_seconds, .. } = Scenario::read(path, &root)?;
        let (npcs, steps) = (count(cast.npcs().count(), "NPC"), count(steps.len(), "step"));
        return Ok(format!("scenario, {npcs}, {steps}, {} of play", clock(waited_seconds)));
    }
    let config = files::parse_config(path, &text)?;
    let preset = root.read_key("preset", Node::named)?.unwrap_or(Preset::Game);
    let counts = [
        count(config.archetypes.len(), "archetype"),
        count(config.actions.len(), "action"),
        count(config.factions.len(), "faction"),
        count(config.trees.len(), "tree"),
    ];
    Ok(format!("{} preset, {}", preset.name(), counts.join(", ")))
}
