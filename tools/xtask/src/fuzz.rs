//! Long, coverage-guided runs of the fuzz targets. The test suites run short, seeded ones.

use anyhow::{Result, anyhow};

use crate::{shell, tools};

pub const TARGETS: [&str; 5] = ["config", "layers", "save", "calls", "rigs"];

pub fn run(target: &str, seconds: u32) -> Result<()> {
    tools::CARGO_FUZZ.obtain().map_err(|advice| anyhow!(advice))?;
    let corpus = shell::target_folder().join("corpus");
    if !corpus.join(target).exists() {
        shell::run(shell::command("cargo test --test fuzzing").env("DEMEANOR_CORPUS", &corpus))?;
    }
    // With no sanitizer it runs on stable Rust. Link-time optimisation would lose the coverage counters.
    let mut command = shell::command(&format!(
        "cargo fuzz run --fuzz-dir tools/fuzz --sanitizer none --debug-assertions {target}"
    ));
    command.env("CARGO_PROFILE_RELEASE_LTO", "false").arg(corpus.join(target));
    shell::run(command.args([
        "--",
        &format!("-max_total_time={seconds}"),
        "-timeout=10",
        "-malloc_limit_mb=256",
    ]))
}
