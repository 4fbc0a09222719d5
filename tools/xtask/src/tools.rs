//! Getting the tools that some suites need.

use crate::shell;

pub struct Tool {
    /// A command that succeeds when the tool is there.
    pub probe: &'static str,
    /// A command that installs it. One that starts with `apt-get` is run on Debian only. Empty for Linux itself.
    pub install: &'static str,
}

pub const RUSTFMT: Tool = Tool { probe: "cargo fmt --version", install: "rustup component add rustfmt" };
pub const CLIPPY: Tool = Tool { probe: "cargo clippy --version", install: "rustup component add clippy" };
/// It cannot be installed, so its command only gives advice.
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

impl Tool {
    /// Installs the tool if it is missing. If that cannot be done, says how to get it.
    pub fn obtain(&self) -> Result<(), String> {
        if self.install.is_empty() && !shell::succeeds(self.probe) {
            return Err("it runs only on Linux".into());
        }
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
        if !self.is_debian_package() {
            return shell::run(&mut shell::command(self.install));
        }
        anyhow::ensure!(
            std::path::Path::new("/etc/debian_version").exists(),
            "this is not Debian, so nothing is installed"
        );
        let sudo = if shell::output(&mut shell::command("id -u"))?.trim() == "0" { "" } else { "sudo" };
        eprintln!("installing: {}", self.install);
        let apt = |line: &str| {
            shell::run(shell::command(&format!("{sudo} {line} -qq")).env("DEBIAN_FRONTEND", "noninteractive"))
        };
        apt("apt-get update").and_then(|()| apt(self.install))
    }
}
