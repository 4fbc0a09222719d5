//! The C# binding and the Unity package.

use anyhow::{Result, bail};

use crate::tools::Tool;

pub const TOOLS: &[Tool] = &[];

pub fn test() -> Result<()> {
    bail!("not built yet")
}

pub fn generate() -> Result<()> {
    bail!("not built yet")
}

pub fn bench() -> Result<()> {
    bail!("not built yet")
}
