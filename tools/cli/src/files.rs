//! Reading files, and saying where in them a fault lies.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow};
use demeanor::config::document::{self, Node};
use demeanor::config::{self, ConfigError, MAX_CONFIG_BYTES};

/// `FILE:LINE: key: message`, which editors can jump to.
pub fn fault(path: &Path, error: ConfigError) -> anyhow::Error {
    let ConfigError { line, key, message, .. } = error;
    let joint = if key.is_empty() { "" } else { ": " };
    anyhow!("{}:{line}: {key}{joint}{message}", path.display())
}

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_CONFIG_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| anyhow!("{}: cannot be read: {error}", path.display()))?;
    config::decode(&bytes).map(str::to_owned).map_err(|error| fault(path, error))
}

pub fn parse_document(path: &Path, text: &str) -> Result<Node> {
    document::parse(text).map_err(|error| fault(path, error))
}
