//! Finding or installing Godot and gdlint.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::debian::Packages;
use crate::shell;
use crate::tools::Tool;

const VENV: Tool =
    Tool { probe: "python3 -m ensurepip --version", install: "apt-get install -y python3 python3-venv" };

/// Debian's packages for Godot, its export template, and a software renderer.
const PACKAGES: &str = "godot,godot-template-release,libgl1-mesa-dri,libglx-mesa0,libgl1,libegl1";
const TEMPLATE: &str = "godot-template-release";
const GDTOOLKIT: &str = "gdtoolkit==4.5.0";

pub struct Godot {
    pub program: PathBuf,
    /// The export template. With None, Godot looks among the templates that its user has installed.
    pub template: Option<PathBuf>,
}

/// Whether the program is Godot 4.3 or a later 4.
fn is_suitable(program: &Path) -> bool {
    let printed = Command::new(program).args(["--headless", "--version"]).output();
    let text =
        printed.map(|printed| String::from_utf8_lossy(&printed.stdout).into_owned()).unwrap_or_default();
    let minor = |line: &str| line.strip_prefix("4.")?.split('.').next()?.parse::<u32>().ok();
    text.lines().filter_map(minor).any(|minor| minor >= 3)
}

impl Godot {
    pub fn obtain() -> Result<Self> {
        let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
        let mut on_path = folders.iter().flat_map(|folder| ["godot", "godot4"].map(|name| folder.join(name)));
        let program = match std::env::var_os("GODOT").map(PathBuf::from) {
            Some(program) => program,
            None => on_path.find(|program| is_suitable(program)).map_or_else(install, Ok)?,
        };
        ensure!(is_suitable(&program), "{} is not Godot 4.3 or later", program.display());
        let beside = Some(program.with_file_name(TEMPLATE)).filter(|template| template.is_file());
        Ok(Self { template: std::env::var_os("GODOT_TEMPLATE").map(PathBuf::from).or(beside), program })
    }
}

/// Unpacks Debian unstable's Godot into the cache.
fn install() -> Result<PathBuf> {
    let programs = ["usr/bin/godot", &format!("usr/bin/{TEMPLATE}")];
    let advice = "there is no Godot 4.3 or later on the path; set GODOT to one";
    let packages = Packages { name: "godot", release: "sid", list: PACKAGES, programs: &programs, advice };
    Ok(packages.unpack(|_| Ok(()))?.join(programs[0]))
}

/// The command `gdlint` or `gdformat`.
pub fn gdtoolkit(tool: &str) -> Result<Command> {
    let folder = shell::cache_folder().join(GDTOOLKIT.replace("==", "-"));
    let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    if !Command::new(programs.join(tool))
        .arg("--version")
        .output()
        .is_ok_and(|output| output.status.success())
    {
        VENV.require()?;
        shell::run(shell::command("python3 -m venv --clear").arg(&folder))?;
        shell::run(Command::new(programs.join("pip")).args(["install", "--quiet", GDTOOLKIT]))?;
    }
    Ok(Command::new(programs.join(tool)))
}
