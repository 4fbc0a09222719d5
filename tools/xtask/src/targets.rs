//! The suite `targets`: the platforms that Linux can check but not link, and the workflow that builds them.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::platform::Platform;
use crate::toolchain::Rust;
use crate::tools::{self, Tool};
use crate::{dist, shell};

pub const TOOLS: &[Tool] = &[];

const WASM: &str = "wasm32-unknown-unknown";
const CHECKED: [&str; 5] =
    ["x86_64-pc-windows-msvc", "aarch64-apple-darwin", "aarch64-apple-ios", "aarch64-linux-android", WASM];
const WORKFLOW: &str = ".github/workflows/packages.yml";

pub fn test() -> Result<()> {
    for target in CHECKED {
        let has_command_line = target != WASM && Platform::new(target).is_desktop();
        let packages = if has_command_line { "-p demeanor -p demeanor-cli" } else { "-p demeanor" };
        shell::run(
            &mut Rust::for_target(target)?.cargo(&format!("check --quiet {packages} --target {target}"))?,
        )?;
        println!("  ok  {target} passes cargo check");
    }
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
