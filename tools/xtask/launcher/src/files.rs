//! Copying and writing files, with the folders that they need.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell;

/// The sorted paths of all files below a folder, relative to that folder.
pub fn beneath(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in shell::entries(folder)? {
        let name = entry.strip_prefix(folder)?;
        if entry.is_dir() {
            files.extend(beneath(&entry)?.iter().map(|file| name.join(file)));
        } else {
            files.push(name.to_owned());
        }
    }
    Ok(files)
}

/// Copies a file, or a folder and everything in it.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if from.is_dir() {
        return beneath(from)?.iter().try_for_each(|file| copy(from.join(file), to.join(file)));
    }
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(from, to).map(drop).with_context(|| format!("could not copy {}", from.display()))
}

pub fn read(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("could not read {}", path.as_ref().display()))
}

pub fn write(path: impl AsRef<Path>, text: &str) -> Result<()> {
    let path = path.as_ref();
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, text).with_context(|| format!("could not write {}", path.display()))
}

/// Makes a folder, or empties it.
pub fn fresh(folder: &Path) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    Ok(folder.to_owned())
}
