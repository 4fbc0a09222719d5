//! Wine 10, which runs the Windows programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::debian::{self, Packages};
use crate::shell;

const WINE: Packages = Packages {
    name: "wine-10",
    release: "trixie",
    list: "wine,wine64,libwine,libc6,libz-mingw-w64,libunwind8",
    programs: &["usr/lib/wine/wine64", "usr/lib/wine/wineserver64"],
    advice: "Wine is set up only on Debian for x86-64",
};
/// Without these Wine offers to fetch a browser, adds menu entries, and waits in a debugger.
const DISABLED: &str = "mshtml,winemenubuilder.exe,winedbg.exe=d";

/// A Wine prefix for one suite alone. Its server stops when this is dropped.
pub struct Wine {
    programs: PathBuf,
    prefix: PathBuf,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let programs = WINE.unpack(make_relocatable)?.join("usr/lib/wine");
        let wine = Self { programs, prefix: shell::scratch_folder("wine") };
        fs::create_dir_all(&wine.prefix)?;
        // A server may be left from a run that was interrupted.
        wine.stop();
        // The server stays between programs, since starting it takes longer than most of them.
        shell::run(wine.command("wineserver").arg("--persistent=600"))?;
        // While it makes the prefix, Wine would also offer to fetch its own .NET.
        let overrides = format!("mscoree,{DISABLED}");
        shell::run(wine.command("wine64").args(["wineboot", "--init"]).env("WINEDLLOVERRIDES", overrides))?;
        Ok(wine)
    }

    pub fn emulate(&self, program: &Path) -> Command {
        let mut command = self.command("wine64");
        command.arg(program);
        command
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.env("WINEPREFIX", &self.prefix).env("WINEDEBUG", "-all,err+module");
        // Wine looks for a Wayland display in XDG_RUNTIME_DIR, and complains if that is not set.
        command.env("WINEDLLOVERRIDES", DISABLED).env_remove("DISPLAY").env("XDG_RUNTIME_DIR", &self.prefix);
        command
    }

    fn stop(&self) {
        // The result is ignored, since the command fails if no server is running.
        drop(self.command("wineserver").arg("--kill").status());
        drop(self.command("wineserver").arg("--wait").status());
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}

fn make_relocatable(root: &Path) -> Result<()> {
    // Debian's `wineserver` is a script that looks in /usr.
    fs::rename(root.join("usr/lib/wine/wineserver64"), root.join("usr/lib/wine/wineserver"))?;
    // Outside /usr, the server looks for its tables one folder deeper.
    shell::run(shell::command("ln -s .").arg(root.join("usr/share/wine/wine")))?;
    // Wine loads zlib as one of its own DLLs, which it knows by these words after the DOS header.
    let mut zlib = fs::read(root.join("usr/x86_64-w64-mingw32/lib/zlib1.dll"))?;
    zlib[64..96].copy_from_slice(format!("{:\0<32}", "Wine builtin DLL").as_bytes());
    Ok(fs::write(root.join(debian::LIBRARIES).join("wine/x86_64-windows/zlib1.dll"), zlib)?)
}
