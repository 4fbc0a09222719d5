//! A Godot project in a scratch folder, and running Godot on it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::addon;
use super::engine::Godot;
use crate::platform::Platform;
use crate::{files, shell};

/// Godot is killed after this long, since a script that fails before it quits leaves it running.
const TIMEOUT: Duration = Duration::from_secs(600);
/// A test prints this before it causes an error on purpose, with words that the error must hold.
const ANNOUNCEMENT: &str = "expected error: ";
/// Messages of an exported game that the extension does not cause. A line is ignored if it holds all of an entry.
const HARMLESS: &[&[&str]] = &[
    // From gdext, because the library holds the editor's help.
    &["Feature `register-docs` is enabled in an exported"],
    // From Debian's release template, on freeing any container's child, even with no extension loaded.
    &["Attempt to disconnect a nonexistent connection", "callable: ''"],
];

pub struct Project<'a> {
    pub godot: &'a Godot,
    pub folder: PathBuf,
}

impl<'a> Project<'a> {
    /// Copies `godot/NAME` and adds the addon, so that Godot writes nothing into the source.
    pub fn copy(godot: &'a Godot, name: &str) -> Result<Self> {
        Self::copy_from(godot, &Path::new("godot").join(name), name)
    }

    /// As [`Self::copy`], for a project in any folder. `name` names the copy.
    pub fn copy_from(godot: &'a Godot, source: &Path, name: &str) -> Result<Self> {
        Self::with_library(godot, source, name, addon::build(&Platform::host()?)?)
    }

    /// As [`Self::copy_from`], with this build of the extension.
    pub fn with_library(godot: &'a Godot, source: &Path, name: &str, library: PathBuf) -> Result<Self> {
        let host = Platform::host()?;
        let folder = shell::target_folder().join("godot-projects").join(name);
        files::fresh(&folder)?;
        files::copy(source, &folder)?;
        addon::stage_addon(&folder.join("addons/demeanor"), &[(&host.triple, library)])?;
        Ok(Self { godot, folder })
    }

    /// Does what the editor does on opening the project.
    pub fn import(&self) -> Result<()> {
        // Godot crashes on leaving a headless import during which it found a new extension.
        fs::create_dir_all(self.folder.join(".godot"))?;
        fs::write(
            self.folder.join(".godot/extension_list.cfg"),
            "res://addons/demeanor/demeanor.gdextension\n",
        )?;
        self.run(&["--import"]).map(drop)
    }

    /// Runs Godot headless, and returns what it printed.
    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        checked_run(&mut self.command(arguments), &self.folder)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.godot.program);
        command.arg("--headless").arg("--path").arg(&self.folder).args(arguments);
        command
    }
}

/// Runs Godot or an exported game. Any error or warning that was not announced is a failure.
pub fn checked_run(command: &mut Command, scratch: &Path) -> Result<String> {
    let printed = unchecked_run(command, scratch)?;
    check_errors(&printed).map_err(|error| anyhow::anyhow!("{printed}\n{error}"))?;
    Ok(printed)
}

/// As [`checked_run`], but only a bad exit status is a failure.
pub fn unchecked_run(command: &mut Command, scratch: &Path) -> Result<String> {
    let scratch = scratch.join(".godot");
    fs::create_dir_all(&scratch)?;
    // Keep Godot away from the user's own editor settings.
    command.env("XDG_CONFIG_HOME", scratch.join("config")).env("XDG_CACHE_HOME", scratch.join("cache"));
    let log = File::create(scratch.join("log.txt"))?;
    let mut child = command.env("NO_COLOR", "1").stdout(log.try_clone()?).stderr(log).spawn()?;
    let start = Instant::now();
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if start.elapsed() > TIMEOUT => child.kill()?,
            None => std::thread::sleep(Duration::from_millis(50)),
        }
    };
    let printed = String::from_utf8_lossy(&fs::read(scratch.join("log.txt"))?).into_owned();
    ensure!(status.success(), "{printed}\nGodot ended with {status}");
    Ok(printed)
}

fn check_errors(printed: &str) -> Result<()> {
    let mut expected = std::collections::VecDeque::new();
    for line in printed
        .lines()
        .filter(|line| !HARMLESS.iter().any(|all| all.iter().all(|words| line.contains(words))))
    {
        let kind = line
            .trim_start()
            .trim_start_matches("USER ")
            .trim_start_matches("SCRIPT ")
            .trim_start_matches("SHADER ");
        if let Some(words) = line.strip_prefix(ANNOUNCEMENT) {
            expected.push_back(words);
        } else if kind.starts_with("ERROR:") || kind.starts_with("WARNING:") {
            match expected.pop_front() {
                Some(words) => {
                    ensure!(line.contains(words), "an error was to say {words:?}, but said: {line}")
                }
                None => bail!("Godot said: {line}"),
            }
        } else if line.starts_with("  ok ") {
            ensure!(expected.is_empty(), "no error said {expected:?} before: {line}");
        }
    }
    ensure!(expected.is_empty(), "no error said {expected:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::check_errors;

    #[test]
    fn every_error_must_be_announced_and_every_announcement_met() {
        assert!(check_errors("expected error: fear\nERROR: did you mean fear?\n  ok  a").is_ok());
        assert!(check_errors("expected error: fear\nERROR: did you mean joy?").is_err());
        assert!(check_errors("expected error: fear\n  ok  a\nERROR: fear").is_err());
        assert!(check_errors("expected error: fear").is_err());
        assert!(check_errors("SCRIPT ERROR: Invalid call").is_err());
        assert!(check_errors("WARNING: ObjectDB instances leaked at exit").is_err());
    }
}
