//! The tests of exact results, built for 64-bit Arm Linux and run under qemu-user.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::shell;

const TARGET: &str = "aarch64-unknown-linux-gnu";
/// The newest Rust for which conda-forge has that target's standard library.
const CONDA_RUST: &str = "1.94.0";

/// The folder of a Rust that can build for the target, or `None` if the one in use can. It asks rustup
/// first, and conda-forge where rustup cannot help.
fn toolchain() -> Result<Option<PathBuf>> {
    let prefix = shell::target_folder().join("arm-rust");
    if !prefix.join("lib/rustlib").join(TARGET).exists() {
        if shell::succeeds(&format!("rustup target add {TARGET}")) {
            return Ok(None);
        }
        ensure!(
            shell::succeeds("micromamba --version"),
            "run `rustup target add {TARGET}`, or install micromamba"
        );
        let packages = format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
        shell::run(
            shell::command(&format!(
                "micromamba create --yes --quiet --channel conda-forge {packages} --prefix"
            ))
            .arg(&prefix),
        )?;
    }
    Ok(Some(prefix.join("bin")))
}

pub fn run() -> Result<()> {
    let tests =
        "--lib --test determinism --test properties -- --nocapture math:: committed_hash every_vector_width";
    let mut command = shell::command("cargo");
    if let Some(folder) = toolchain()? {
        command = std::process::Command::new(folder.join("cargo"));
        command.env("RUSTC", folder.join("rustc"));
    }
    command.args(format!("test --locked --package demeanor --target {TARGET} {tests}").split(' '));
    command.env("CARGO_TARGET_DIR", shell::target_folder().join("arm"));
    command.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    command.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    // Emulation is slow.
    shell::run(command.env("PROPTEST_CASES", "10"))
}
