//! Timing a character against the same character in the released addon.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use super::engine::Godot;
use super::project::Project;
use crate::platform::Platform;
use crate::{files, shell};

/// The commit of release 0.1.
const RELEASE: &str = "24bed25";
const PROJECT: &str = "godot/bench";
/// Two addons cannot be in one process, so each round starts Godot once for each.
const ROUNDS: usize = 7;
/// The script's name for each case, its description, and the most that it may cost against the release.
const CASES: [(&str, &str, f64); 3] = [
    ("running", "a frightened character's step, as it runs", 0.5),
    ("frightened", "a frightened character's, as it stands", 0.5),
    ("resting", "a still character's, at rest", 0.2),
];

pub fn characters(godot: &Godot) -> Result<()> {
    let present = Project::copy_from(godot, Path::new(PROJECT), "bench")?;
    let released = Project::with_library(godot, Path::new(PROJECT), "bench-released", build_release()?)?;
    present.import()?;
    released.import()?;
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| Ok([times(&present)?, times(&released)?])).collect::<Result<_>>()?;

    for (case, (_, description, target)) in CASES.iter().enumerate() {
        let spread = |value: fn(f64, f64) -> f64| {
            let mut values: Vec<_> = rounds.iter().map(|[now, then]| value(now[case], then[case])).collect();
            values.sort_by(f64::total_cmp);
            (values[ROUNDS / 2], values[0], values[ROUNDS - 1])
        };
        let (now, then) = (spread(|now, _| now).0, spread(|_, then| then).0);
        let (ratio, least, most) = spread(|now, then| now / then);
        println!(
            "{description}: {now:.0} ns, against the release's {then:.0} ns: \
             {ratio:.2} times ({least:.2} to {most:.2}); the target is at most {target}"
        );
    }
    Ok(())
}

/// The nanoseconds of each case, in one run of Godot.
fn times(project: &Project) -> Result<Vec<f64>> {
    let printed = project.run(&["--script", "characters.gd"])?;
    let line = printed.lines().find(|line| line.starts_with('{')).with_context(|| printed.clone())?;
    let times: Value = serde_json::from_str(line)?;
    CASES.iter().map(|(name, ..)| times[name].as_f64().with_context(|| printed.clone())).collect()
}

/// Builds the released extension from git, and returns its library. Later runs find it built.
fn build_release() -> Result<PathBuf> {
    let folder = shell::target_folder().join(format!("godot-{RELEASE}"));
    let (source, target) = (folder.join("source"), folder.join("target"));
    if !source.exists() {
        let scratch = files::fresh(&folder.join("unpacking"))?;
        let archive = scratch.with_extension("tar");
        shell::run(shell::command(&format!("git archive {RELEASE} --output")).arg(&archive))
            .context("the benchmark needs a clone with the release in its history")?;
        tar::Archive::new(std::fs::File::open(archive)?).unpack(&scratch)?;
        std::fs::rename(scratch, &source)?;
    }
    eprintln!("building the released Godot extension, which takes some minutes the first time");
    // In a shared target folder, cargo would take the release's crates for today's.
    let mut build = shell::command("cargo build --package demeanor-godot --profile godot --locked");
    shell::run(build.current_dir(source).env("CARGO_TARGET_DIR", &target))?;
    Ok(target.join("godot").join(Platform::host()?.shared_library("demeanor_godot")))
}
