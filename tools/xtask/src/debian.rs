//! Programs from a newer Debian, unpacked into the cache with every library that they need.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::tools::{self, Missing, Tool};
use crate::{files, shell};

const MMDEBSTRAP: Tool =
    Tool { probe: "mmdebstrap --version", install: "apt-get install -y mmdebstrap debian-archive-keyring" };
const PATCHELF: Tool = Tool { probe: "patchelf --version", install: "apt-get install -y patchelf" };

/// Where the libraries are, within the unpacked tree.
pub const LIBRARIES: &str = "usr/lib/x86_64-linux-gnu";

pub struct Packages<'a> {
    /// The name of their folder in the cache.
    pub name: &'a str,
    pub release: &'a str,
    /// Their names, with commas between.
    pub list: &'a str,
    /// The programs to patch so that they load the unpacked libraries, by their paths in the tree.
    pub programs: &'a [&'a str],
    /// What a person can do instead.
    pub advice: &'a str,
}

impl Packages<'_> {
    /// Unpacks them, once, and returns the top of the tree. `finish` does what their install scripts would.
    pub fn unpack(&self, finish: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let Self { name, release, list, programs, advice } = *self;
        let (root, _lock) = (shell::cache_folder().join(name), tools::lock(name)?);
        let finished = root.join("finished");
        if finished.exists() {
            return Ok(root);
        }
        ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), Missing(advice.into()));
        [MMDEBSTRAP, PATCHELF]
            .iter()
            .try_for_each(Tool::obtain)
            .map_err(|error| Missing(format!("{advice}, or {error}")))?;
        eprintln!("installing {name} into {}", root.display());
        files::fresh(&root)?;

        let mut unpack = shell::command(&format!(
            "mmdebstrap --quiet --mode=chrootless --variant=extract --include={list}"
        ));
        // mmdebstrap reads none of the host's settings, and a snapshot mirror needs this one.
        let settings = shell::output(&mut shell::command("apt-config dump"))?;
        for setting in settings.lines().filter(|line| line.starts_with("Acquire::Check-Valid-Until")) {
            unpack.arg(format!("--aptopt={setting}"));
        }
        shell::run(unpack.arg(release).arg(&root))?;
        use_own_libraries(&root, programs)?;
        finish(&root)?;
        fs::write(finished, "")?;
        Ok(root)
    }
}

fn use_own_libraries(root: &Path, programs: &[&str]) -> Result<()> {
    let libraries = root.join(LIBRARIES);
    for program in programs {
        let mut patch = shell::command("patchelf --force-rpath --set-rpath");
        patch.arg(std::env::join_paths([&libraries, &libraries.join("pulseaudio")])?);
        patch.arg("--set-interpreter").arg(libraries.join("ld-linux-x86-64.so.2"));
        shell::run(patch.arg(root.join(program)))?;
    }
    // A library with a search path of its own would not inherit the program's.
    for library in shell::entries(&libraries)? {
        let own_path = shell::command("patchelf --print-rpath").arg(&library).output()?.stdout;
        if !own_path.trim_ascii().is_empty() {
            shell::run(shell::command("patchelf --remove-rpath").arg(library))?;
        }
    }
    Ok(())
}
