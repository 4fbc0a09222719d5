//! Getting the tools that some suites need.

use crate::shell;

pub struct Tool {
    /// A command that succeeds when the tool is there.
    probe: &'static str,
    /// A command that installs it.
    install: &'static str,
}

pub const RUSTFMT: Tool = Tool { probe: "cargo fmt --version", install: "rustup component add rustfmt" };
pub const CLIPPY: Tool = Tool { probe: "cargo clippy --version", install: "rustup component add clippy" };
/// It cannot be installed, so its command only gives advice.
pub const LINUX: Tool = Tool { probe: "test -r /proc/self/maps", install: "echo run this suite on Linux" };
pub const BINUTILS: Tool = Tool { probe: "objcopy --version", install: "apt-get install -y binutils" };
pub const VALGRIND: Tool = Tool { probe: "valgrind --version", install: "apt-get install -y valgrind" };

impl Tool {
    /// Installs the tool if it is missing. If that cannot be done, says how to get it.
    pub fn obtain(&self) -> Result<(), String> {
        if !shell::succeeds(self.probe) {
            eprintln!("installing: {}", self.install);
            if let Err(error) = shell::run(&mut shell::command(self.install)) {
                eprintln!("{error:#}");
            }
        }
        if shell::succeeds(self.probe) {
            Ok(())
        } else {
            Err(format!("`{}` fails; try `{}`", self.probe, self.install))
        }
    }
}
