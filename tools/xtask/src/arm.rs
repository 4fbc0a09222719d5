//! The suite `arm`: the C tests and the tests of exact results, on 64-bit Arm Linux under qemu-user.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::native::Library;
use crate::platform::{LINUX_ARM, Platform};
use crate::toolchain::{self, Build};
use crate::tools::{self, Tool};
use crate::{emulated, footprint, host, old_linux, shell};

pub const TOOLS: &[Tool] = &[tools::LINUX, tools::QEMU, tools::ARM_GCC];

const QEMU: &str = "qemu-aarch64 -L /usr/aarch64-linux-gnu";

/// The command that runs an Arm program under QEMU, with its own folder as the library path.
pub fn emulate(program: &Path) -> Command {
    let mut command = shell::command(QEMU);
    let folder = program.parent().unwrap_or(program);
    command.arg("-E").arg(format!("LD_LIBRARY_PATH={}", folder.display())).arg(program);
    command
}

pub fn test() -> Result<()> {
    let library = Library::build_for(&Platform::new(LINUX_ARM))?;
    footprint::linux(&library.platform, &library.shared())?;
    emulated::c_tests(&library, emulate)?;
    host::two_libraries(&library, emulate)?;
    old_linux::check(&library.platform)?;
    exact_results(&library.platform)
}

fn exact_results(platform: &Platform) -> Result<()> {
    let tests = "test --package demeanor --lib --test determinism --test properties";
    let Build { mut command, .. } = Build::new(platform, tests, "test")?;
    command.args("-- --nocapture math:: committed_hash every_vector_width".split(' '));
    command.env(toolchain::target_variable(platform, "RUNNER"), QEMU);
    // Emulation is slow, so each property is tried on fewer cases.
    shell::run(command.env("PROPTEST_CASES", "10"))
}
