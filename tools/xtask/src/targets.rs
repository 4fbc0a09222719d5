//! The suite `targets`: the platforms that are only checked, CMake's choice among platforms, and the workflow.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::platform::{IOS_SIMULATOR, WINDOWS_MSVC};
use crate::toolchain::Rust;
use crate::tools::{self, Tool};
use crate::{dist, shell};

pub const TOOLS: &[Tool] = &[tools::CMAKE];

/// Each target, and whether the command is checked for it as well as the library.
const CHECKED: [(&str, bool); 4] = [
    (WINDOWS_MSVC, true),
    (IOS_SIMULATOR, false),
    ("armv7-linux-androideabi", false),
    ("aarch64-linux-android", false),
];
const WORKFLOW: &str = ".github/workflows/packages.yml";

pub fn test() -> Result<()> {
    for (target, has_command_line) in CHECKED {
        let packages = if has_command_line { "-p demeanor -p demeanor-cli" } else { "-p demeanor" };
        let mut check =
            Rust::for_target(target)?.cargo(&format!("check --quiet {packages} --target {target}"))?;
        shell::run(check.arg("--target-dir").arg(shell::target_folder().join("cross/checked")))?;
        println!("  ok  {target} passes cargo check");
    }
    shell::run(&mut shell::command("cmake -P tests/cmake/platforms.cmake"))?;
    println!("  ok  CMake chooses each toolchain's platform");
    shell::run(actionlint()?.arg(WORKFLOW))?;
    println!("  ok  {WORKFLOW} passes actionlint");
    workflow_options()
}

fn actionlint() -> Result<Command> {
    if shell::succeeds("actionlint --version") {
        return Ok(Command::new("actionlint"));
    }
    // actionlint checks the workflow's scripts only if it finds shellcheck.
    let folder = tools::conda(&["actionlint=1.7.12", "shellcheck"], "install actionlint")?.join("bin");
    let mut command = Command::new(folder.join("actionlint"));
    shell::search_first(&mut command, "PATH", &folder)?;
    Ok(command)
}

/// The workflow cannot run here, so this checks that `dist` accepts the options that it uses.
fn workflow_options() -> Result<()> {
    let text = fs::read_to_string(WORKFLOW)?;
    let lines: Vec<_> = text.lines().filter_map(|line| line.trim().strip_prefix("options: ")).collect();
    ensure!(!lines.is_empty(), "{WORKFLOW} gives dist no options");
    for line in lines {
        dist::Options::parse(&format!("build parts {line}"))?;
    }
    Ok(())
}
