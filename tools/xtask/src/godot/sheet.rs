//! `cargo xtask rigs`: a report on characters' files, and a contact sheet of them. Godot reads and draws them.

use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::engine::Godot;
use super::project::Project;
use crate::tools::Tool;
use crate::{files, shell};

const XVFB: Tool = Tool { probe: "xvfb-run --help", install: "apt-get install -y xvfb xauth" };
const EXTENSIONS: [&str; 4] = ["glb", "gltf", "vrm", "fbx"];

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A folder of .glb, .gltf, .vrm and .fbx files
    folder: PathBuf,
    /// The picture to write [default: target/rigs.png]
    #[arg(long, value_name = "PNG")]
    output: Option<PathBuf>,
    /// How strong each emotion is, from 0 to 1
    #[arg(long, default_value_t = 0.9)]
    intensity: f32,
    /// Draw them walking, if they have a clip for it
    #[arg(long)]
    walking: bool,
    /// Leave the faces at rest, to judge the bodies alone
    #[arg(long)]
    no_faces: bool,
}

fn models_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = shell::entries(&path::absolute(folder)?)?;
    paths.retain(|path| {
        EXTENSIONS.iter().any(|known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
    });
    ensure!(!paths.is_empty(), "{} has no .glb, .gltf, .vrm or .fbx file", folder.display());
    Ok(paths)
}

/// Godot with a display to draw on: the user's, or on a Linux machine with none, a virtual one.
fn with_display(godot: &Godot) -> Result<Command> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if has_display || !cfg!(target_os = "linux") {
        return Ok(Command::new(&godot.program));
    }
    XVFB.require()?;
    let mut command = shell::command("xvfb-run --auto-servernum");
    command.arg(&godot.program);
    Ok(command)
}

pub fn run(Arguments { folder, output, intensity, walking, no_faces }: Arguments) -> Result<()> {
    ensure!((0.0..=1.0).contains(&intensity), "--intensity must be from 0 to 1");
    let models = models_in(&folder)?;
    let output = path::absolute(output.unwrap_or_else(|| shell::target_folder().join("rigs.png")))?;
    let godot = Godot::obtain()?;
    let project = Project::copy_from(&godot, Path::new("godot/demo"), "sheet")?;
    project.import()?;

    let mut command = with_display(&godot)?;
    command.arg("--path").arg(&project.folder);
    command.args("--audio-driver Dummy --fixed-fps 30 --script sheet/sheet.gd --".split(' '));
    command.arg(&output).args([intensity.to_string(), walking.to_string(), (!no_faces).to_string()]);
    shell::run(command.args(models)).context("no sheet was written")?;
    println!("the sheet is {}", output.display());
    Ok(())
}

/// Draws the character that the GDScript tests have exported into `folder`, beside a file that is none.
pub fn test(folder: &Path) -> Result<()> {
    files::write(folder.join("notes.glb"), "This is no model.")?;
    let output = folder.join("sheet.png");
    run(Arguments {
        folder: folder.into(),
        output: Some(output.clone()),
        intensity: 0.9,
        walking: false,
        no_faces: false,
    })?;
    ensure!(output.metadata()?.len() > 10_000, "the contact sheet is blank");
    Ok(())
}
