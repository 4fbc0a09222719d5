//! The three archives.

use anyhow::{Result, bail};

use crate::tools::Tool;

pub const TOOLS: &[Tool] = &[];

pub fn run(_arguments: &[&str]) -> Result<()> {
    bail!("not built yet")
}

pub fn test() -> Result<()> {
    bail!("not built yet")
}
