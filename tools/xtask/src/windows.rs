//! The suite `windows`: the C tests on the MinGW build, under Wine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::native::{Compiler, Library};
use crate::platform::{Platform, WINDOWS_MINGW};
use crate::tools::{self, Tool};
use crate::{emulated, footprint, host, shell};

pub const TOOLS: &[Tool] = &[tools::LINUX, tools::MINGW, tools::WINE];

pub fn test() -> Result<()> {
    let library = Library::build_for(&Platform::new(WINDOWS_MINGW))?;
    footprint::windows(&library.platform, &library.shared())?;
    let wine = Wine::start()?;
    emulated::c_tests(&library, |program| wine.emulate(program))?;
    host::two_libraries(&library, |program| wine.emulate(program))
}

/// A Wine prefix for the tests alone, in the target folder. Its server stops when this is dropped.
pub struct Wine {
    prefix: PathBuf,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let wine = Self { prefix: shell::target_folder().join("wine") };
        fs::create_dir_all(&wine.prefix)?;
        shell::run(&mut wine.command("wineboot --init"))?;

        let missing = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !missing.exists() {
            let mut compiler = Compiler::for_platform(&Platform::new(WINDOWS_MINGW), false, false)?.command;
            shell::run(compiler.args(["-shared", "tests/wine/bcryptprimitives.c", "-o"]).arg(missing))?;
        }
        Ok(wine)
    }

    pub fn emulate(&self, program: &Path) -> Command {
        let mut command = self.command("wine");
        command.arg(program);
        command
    }

    fn command(&self, line: &str) -> Command {
        let mut command = shell::command(line);
        command.env("WINEPREFIX", &self.prefix).env("WINEDEBUG", "-all,err+module");
        // Without these Wine offers to fetch .NET and a browser, adds menu entries, and waits in a debugger.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d");
        command.env_remove("DISPLAY");
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // The result is ignored, since the command fails if the server has already exited.
        drop(self.command("wineserver --kill").status());
    }
}
