//! Finding and reading the files of C# projects.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use crate::files::{copy, fresh};

/// The output folders of `dotnet build`.
const BUILD_FOLDERS: [&str; 2] = ["bin", "obj"];

/// Every file and folder below `top`, in order, as a relative path with forward slashes.
pub fn walk(top: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(top).with_context(|| top.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            found.extend(walk(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        }
        found.push(name);
    }
    found.sort();
    Ok(found)
}

/// The C# files below a folder.
pub fn sources(top: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let top = top.as_ref();
    let is_built = |path: &str| path.split('/').any(|part| BUILD_FOLDERS.contains(&part));
    let paths = walk(top)?.into_iter().filter(|path| path.ends_with(".cs") && !is_built(path));
    Ok(paths.map(|path| top.join(path)).collect())
}

pub fn json(path: &Path) -> Result<serde_json::Value> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    serde_json::from_str(&text).with_context(|| path.display().to_string())
}
