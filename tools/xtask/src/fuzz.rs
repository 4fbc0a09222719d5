//! Long, coverage-guided runs of the fuzz targets. The test suites run short, seeded ones.

use anyhow::{Result, anyhow, ensure};

use crate::{shell, tools};

const TARGETS: [&str; 3] = ["config", "save", "calls"];

pub fn run(target: &str, seconds: &str) -> Result<()> {
    ensure!(
        TARGETS.contains(&target),
        "there is no fuzz target {target:?}; there are: {}",
        TARGETS.join(", ")
    );
    let seconds: u32 = seconds.parse().map_err(|_| anyhow!("{seconds:?} is no number of seconds"))?;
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
