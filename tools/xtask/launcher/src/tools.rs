//! Getting the tools that some suites need.

use std::borrow::Borrow;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use std::{fmt, fs};

use crate::shell;

pub struct Tool {
    /// A command that succeeds when the tool is there.
    pub probe: &'static str,
    /// A command that installs it. One that starts with `apt-get` is run on Debian only. Empty for [`LINUX`].
    pub install: &'static str,
}

pub const RUSTFMT: Tool = Tool { probe: "cargo fmt --version", install: "rustup component add rustfmt" };
pub const CLIPPY: Tool = Tool { probe: "cargo clippy --version", install: "rustup component add clippy" };
/// Marks a suite that runs only on Linux. There is nothing to install.
pub const LINUX: Tool = Tool { probe: "test -r /proc/self/maps", install: "" };
pub const BINUTILS: Tool = Tool { probe: "objcopy --version", install: "apt-get install -y binutils" };
pub const VALGRIND: Tool = Tool { probe: "valgrind --version", install: "apt-get install -y valgrind" };

pub const CARGO_FUZZ: Tool =
    Tool { probe: "cargo fuzz --version", install: "cargo install cargo-fuzz --locked" };
pub const QEMU: Tool = Tool { probe: "qemu-aarch64 --version", install: "apt-get install -y qemu-user" };
pub const ARM_GCC: Tool = Tool {
    probe: "aarch64-linux-gnu-gcc --version",
    install: "apt-get install -y gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
};
pub const ARMV7_GCC: Tool = Tool {
    probe: "arm-linux-gnueabihf-gcc --version",
    install: "apt-get install -y gcc-arm-linux-gnueabihf libc6-dev-armhf-cross",
};
pub const MINGW: Tool = Tool {
    probe: "x86_64-w64-mingw32-gcc --version",
    install: "apt-get install -y gcc-mingw-w64-x86-64-win32",
};
pub const CMAKE: Tool = Tool { probe: "cmake --version", install: "apt-get install -y cmake make" };
pub const PKG_CONFIG: Tool = Tool { probe: "pkg-config --version", install: "apt-get install -y pkg-config" };
pub const UNZIP: Tool = Tool { probe: "unzip -v", install: "apt-get install -y unzip" };
pub const GIT: Tool = Tool { probe: "git --version", install: "apt-get install -y git" };

/// The error of work that needs a tool which cannot be had. It says how to get it.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Missing {}

/// Waits until no other run of xtask holds the lock of this name, and holds it until the file is dropped.
pub fn lock(name: &str) -> anyhow::Result<fs::File> {
    let folder = shell::cache_folder().join("locks");
    fs::create_dir_all(&folder)?;
    let file = fs::File::create(folder.join(name))?;
    file.lock()?;
    Ok(file)
}

pub fn has_conda() -> bool {
    shell::succeeds("micromamba --version")
}

/// Installs packages from conda-forge into the cache, once, and returns their prefix. Options of micromamba's may be
/// among them. `alternative` says what a person can do instead.
pub fn conda(packages: &[impl Borrow<str>], alternative: &str) -> anyhow::Result<PathBuf> {
    let prefix = shell::cache_folder().join("conda").join(packages.join("+").replace('=', "-"));
    let complete = prefix.join(".complete");
    if complete.exists() {
        return Ok(prefix);
    }
    anyhow::ensure!(has_conda(), Missing(format!("install micromamba, or {alternative}")));
    let _lock = lock("conda")?;
    if !complete.exists() {
        eprintln!("installing from conda-forge: {}", packages.join(" "));
        let create = "micromamba create --yes --quiet --override-channels --channel conda-forge --prefix";
        shell::run(shell::command(create).arg(&prefix).args(packages.iter().map(Borrow::borrow)))?;
        fs::write(complete, "")?;
    }
    Ok(prefix)
}

impl Tool {
    /// As [`Self::obtain`], but the error is a [`Missing`], which reports the suite as left out.
    pub fn require(&self) -> Result<(), Missing> {
        self.obtain().map_err(Missing)
    }

    /// Installs the tool if it is missing. If that cannot be done, says how to get it.
    pub fn obtain(&self) -> Result<(), String> {
        if self.install.is_empty() && !shell::succeeds(self.probe) {
            return Err("it runs only on Linux".into());
        }
        // A tool that another suite is still installing may already pass its probe.
        let name: String = self.probe.chars().filter(char::is_ascii_alphanumeric).collect();
        let _lock = lock(&name).map_err(|error| error.to_string())?;
        if !shell::succeeds(self.probe)
            && let Err(error) = self.install()
        {
            eprintln!("{error:#}");
        }
        let place = if self.is_debian_package() { "on Debian, " } else { "" };
        if shell::succeeds(self.probe) {
            Ok(())
        } else {
            Err(format!("`{}` fails; {place}try `{}`", self.probe, self.install))
        }
    }

    fn is_debian_package(&self) -> bool {
        self.install.starts_with("apt-get")
    }

    fn install(&self) -> anyhow::Result<()> {
        let _lock = lock("install")?;
        if !self.is_debian_package() {
            return shell::run(&mut shell::command(self.install));
        }
        anyhow::ensure!(
            std::path::Path::new("/etc/debian_version").exists(),
            "this is not Debian, so nothing is installed"
        );
        let sudo = if shell::output(&mut shell::command("id -u"))?.trim() == "0" { "" } else { "sudo" };
        if !sudo.is_empty() && io::stdin().is_terminal() {
            let question =
                format!("A tool is missing. Run `sudo apt-get update` and `sudo {}`?", self.install);
            // A suite's output may be going to a file.
            write!(fs::File::create("/dev/tty")?, "{question} [y/N] ")?;
            anyhow::ensure!(confirm(io::stdin().lock())?, "nothing was installed");
        }
        eprintln!("installing: {}", self.install);
        let apt = |line: &str| {
            shell::run(shell::command(&format!("{sudo} {line} -qq")).env("DEBIAN_FRONTEND", "noninteractive"))
        };
        apt("apt-get update").and_then(|()| apt(self.install))
    }
}

/// Reads the answer to a question. Any answer but yes means no.
fn confirm(mut input: impl BufRead) -> io::Result<bool> {
    let mut answer = String::new();
    input.read_line(&mut answer)?;
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_yes_allows_sudo() {
        for (answer, allows) in [("y\n", true), ("Yes\n", true), ("\n", false), ("no\n", false), ("", false)]
        {
            assert_eq!(super::confirm(answer.as_bytes()).unwrap(), allows, "{answer:?}");
        }
    }
}
