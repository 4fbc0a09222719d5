//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the repository.
pub fn root() -> PathBuf {
    // Read at run time: a binary in a shared target folder may have been built in another checkout.
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let top = Path::new(&manifest).ancestors().find(|folder| folder.join("Cargo.lock").exists());
    top.map(Path::to_owned).unwrap_or_default()
}

/// Runs a program's work at the top of the repository, and prints its error if it fails.
pub fn run_main(work: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    let entered = std::env::set_current_dir(root()).context("could not find the repository");
    entered.and_then(|()| work()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

/// The folder for large tools. It is shared by every checkout, and `cargo clean` leaves it alone.
pub fn cache_folder() -> PathBuf {
    let base = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let base = base.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    base.unwrap_or_else(target_folder).join("demeanor")
}

pub fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Names the suite that a process runs, while several run at once.
pub const SUITE_VARIABLE: &str = "DEMEANOR_SUITE";

/// A folder for temporary files, within the target folder. Suites that run at once each get their own.
pub fn scratch_folder(name: &str) -> PathBuf {
    target_folder().join("scratch").join(std::env::var_os(SUITE_VARIABLE).unwrap_or_default()).join(name)
}

/// The sorted paths of a folder's entries.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing =
        std::fs::read_dir(folder).with_context(|| format!("could not list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Puts a folder at the front of one of a command's search paths.
pub fn search_first(command: &mut Command, variable: &str, folder: &Path) -> Result<()> {
    let others = std::env::var_os(variable).unwrap_or_default();
    let others = std::env::split_paths(&others).filter(|other| !other.as_os_str().is_empty());
    command.env(variable, std::env::join_paths([folder.to_owned()].into_iter().chain(others))?);
    Ok(())
}

/// Makes a command by splitting a line at its spaces. There is no quoting.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    command
}

/// A command as text for an error message, without its environment.
fn shown(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    format!("`{}`", words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" "))
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not start {}", shown(command)))?;
    ensure!(status.success(), "{} failed with {status}", shown(command));
    Ok(())
}

/// Runs a command and returns its standard output. Its standard error goes to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("could not start {}", shown(command)))?;
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    ensure!(output.status.success(), "{} failed with {}:\n{text}", shown(command), output.status);
    Ok(text)
}

pub fn succeeds(line: &str) -> bool {
    command(line).output().is_ok_and(|output| output.status.success())
}
