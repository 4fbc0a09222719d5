//! Exporting a project on the release template, and running the game.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::project::{Project, checked_run};
use crate::files;

/// Exports and runs the project, and returns its output. The preset is the editor's default, which shows that
/// configs are exported without a filter for them.
pub fn run(project: &Project, arguments: &[&str]) -> Result<String> {
    let (platform, file) = match OS {
        "linux" => ("Linux", "game"),
        "windows" => ("Windows Desktop", "game.exe"),
        _ => bail!("an export is tried only on Linux and Windows"),
    };
    let template = project.godot.template.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
    let architecture = if ARCH == "aarch64" { "arm64" } else { ARCH };
    let presets = format!(
        "[preset.0]\nname=\"game\"\nplatform={platform:?}\nrunnable=true\nexport_filter=\"all_resources\"\n\
         include_filter=\"\"\nexclude_filter=\"\"\n\n\
         [preset.0.options]\ncustom_template/release={template:?}\nbinary_format/architecture={architecture:?}\n"
    );
    fs::write(project.folder.join("export_presets.cfg"), presets)?;

    let folder = project.folder.with_extension("exported");
    files::fresh(&folder)?;
    project.run(&["--export-release", "game", &folder.join(file).to_string_lossy()]).context(
        "the export failed; install Godot's export templates, or set GODOT_TEMPLATE to a release one",
    )?;
    checked_run(
        Command::new(folder.join(file)).current_dir(&folder).arg("--headless").args(arguments),
        &folder,
    )
}
