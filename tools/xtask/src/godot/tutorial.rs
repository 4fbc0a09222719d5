//! The manual's page on Godot, followed as a new user would.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::engine::Godot;
use super::project::Project;
use crate::{files, samples};

const PAGE: &str = "docs/godot.md";

/// Writes each GDScript sample as a script of its own, for the tests to compile.
pub fn write_samples(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (index, sample) in samples::of(PAGE, "gdscript")?.iter().enumerate() {
        fs::write(folder.join(format!("sample_{index}.gd")), sample)?;
    }
    Ok(())
}

/// Adds the page's first scene, script and config to the folder that holds the unpacked `addons`, and runs it
/// as a project.
pub fn try_addon(unpacked: &Path) -> Result<()> {
    let project = Project { godot: &Godot::obtain()?, folder: unpacked.to_owned() };
    files::copy("godot/tutorial", unpacked)?;
    fs::write(unpacked.join("villager.gd"), &samples::of(PAGE, "gdscript")?[0])?;
    fs::write(unpacked.join("village.toml"), &samples::of(PAGE, "toml")?[0])?;
    project.import()?;
    let printed = project.run(&["--fixed-fps", "60", "--quit-after", "300"])?;
    let promised = &samples::of(PAGE, "text")?;
    let promised = promised.iter().find(|sample| sample.starts_with("She ")).map_or("", String::as_str);
    ensure!(
        !promised.is_empty() && printed.contains(promised),
        "{PAGE} promises:\n{promised}but Godot printed:\n{printed}"
    );
    println!("a new Godot project runs");
    Ok(())
}
