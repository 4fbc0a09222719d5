//! Exporting a project on the release template, and running the game.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::project::{Project, checked_run};
use crate::files;

/// An exported game.
pub struct Game {
    pub folder: PathBuf,
    program: PathBuf,
}

impl Game {
    /// Runs it headless, and returns what it printed.
    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        checked_run(&mut self.command(arguments), &self.folder)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.folder).arg("--headless").args(arguments);
        command
    }
}

/// Exports the project. With no `include_filter` the preset is the editor's default, which shows that configs are
/// exported without a filter for them.
pub fn game(project: &Project, include_filter: &str) -> Result<Game> {
    let (mut export, game) = prepare(project, include_filter)?;
    checked_run(&mut export, &project.folder).context(
        "the export failed; install Godot's export templates, or set GODOT_TEMPLATE to a release one",
    )?;
    Ok(game)
}

/// Writes the preset, and returns the command that exports and the game that it will make.
pub fn prepare(project: &Project, include_filter: &str) -> Result<(Command, Game)> {
    let (platform, file) = match OS {
        "linux" => ("Linux", "game"),
        "windows" => ("Windows Desktop", "game.exe"),
        _ => bail!("an export is tried only on Linux and Windows"),
    };
    let template = project.godot.template.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
    let architecture = if ARCH == "aarch64" { "arm64" } else { ARCH };
    let presets = format!(
        "[preset.0]\nname=\"game\"\nplatform={platform:?}\nrunnable=true\nexport_filter=\"all_resources\"\n\
         include_filter={include_filter:?}\nexclude_filter=\"\"\n\n\
         [preset.0.options]\ncustom_template/release={template:?}\nbinary_format/architecture={architecture:?}\n"
    );
    fs::write(project.folder.join("export_presets.cfg"), presets)?;

    let folder = project.folder.with_extension("exported");
    files::fresh(&folder)?;
    let program = folder.join(file);
    Ok((project.command(&["--export-release", "game", &program.to_string_lossy()]), Game { folder, program }))
}
