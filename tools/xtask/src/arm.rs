//! The suites `arm` and `armv7`: the C tests on Arm Linux under qemu-user, and on 64-bit Arm the tests of exact results.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::native::Library;
use crate::platform::{LINUX_ARM, LINUX_ARMV7, Platform};
use crate::toolchain::{self, Build};
use crate::tools::{self, Tool};
use crate::{emulated, footprint, host, old_linux, shell};

pub const TOOLS: &[Tool] = &[tools::LINUX, tools::QEMU, tools::ARM_GCC];
pub const ARMV7_TOOLS: &[Tool] = &[tools::LINUX, tools::QEMU, tools::ARMV7_GCC];

const QEMU: &str = "qemu-aarch64 -L /usr/aarch64-linux-gnu";
const ARMV7_QEMU: &str = "qemu-arm -L /usr/arm-linux-gnueabihf";

/// The command that runs a 64-bit Arm program.
pub fn emulate(program: &Path) -> Command {
    run_under(QEMU, program)
}

/// The command that runs a program under QEMU, with its own folder as the library path.
fn run_under(qemu: &str, program: &Path) -> Command {
    let mut command = shell::command(qemu);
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

pub fn test_armv7() -> Result<()> {
    let library = Library::build_for(&Platform::new(LINUX_ARMV7))?;
    emulated::c_tests(&library, |program| run_under(ARMV7_QEMU, program))
}

fn exact_results(platform: &Platform) -> Result<()> {
    let tests = "test --package demeanor --lib --test determinism --test properties";
    let Build { mut command, .. } = Build::new(platform, tests, "test")?;
    command.args("-- --nocapture math:: committed_hash every_vector_width".split(' '));
    command.env(toolchain::target_variable(platform, "RUNNER"), QEMU);
    // Emulation is slow, so each property is tried on fewer cases.
    shell::run(command.env("PROPTEST_CASES", "10"))
}
