//! A config that is one file or several, each layered over those before it.

use std::path::PathBuf;

use anyhow::Result;
use demeanor::config::{Config, Layer};

use crate::files;

/// Hands the files' texts to `build` once they are known to be a valid config. A fault names its own file.
pub fn read<T>(paths: &[PathBuf], build: impl FnOnce(&[Layer<'_>]) -> Result<T>) -> Result<T> {
    let texts = paths.iter().map(|path| files::read_text(path)).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    let layers: Vec<_> = names.iter().zip(&texts).map(|(name, text)| Layer { name, text }).collect();
    Config::parse_layers(&layers).map_err(|error| files::fault(&paths[error.layer], error))?;
    build(&layers)
}

/// "game.toml, mod.toml".
pub fn names(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ")
}
