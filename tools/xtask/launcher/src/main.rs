//! What `cargo xtask` starts. It runs a C or C++ example itself, and passes any other command line to the crate
//! `xtask`, which parses it.

use std::process::ExitCode;

use anyhow::{Context, Result};
use xtask_launcher::{demo, shell};

fn main() -> ExitCode {
    shell::run_main(|| {
        let arguments: Vec<_> = std::env::args().skip(1).collect();
        match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["demo"] => demo::run(demo::DEFAULT)?,
            ["demo", example] if !demo::OTHERS.contains(&example) && !example.starts_with('-') => {
                demo::run(example)?
            }
            _ => return run_xtask(&arguments),
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn run_xtask(arguments: &[String]) -> Result<ExitCode> {
    let mut xtask = shell::command("cargo run --package xtask --profile launcher --");
    let status = xtask.args(arguments).status().context("could not start cargo")?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}
