//! The platforms that can only be checked here.

use anyhow::{Result, bail};

use crate::tools::Tool;

pub const TOOLS: &[Tool] = &[];

pub fn test() -> Result<()> {
    bail!("not built yet")
}
