//! The archive of the JavaScript package. It is the same for every platform, so it is packed from no parts.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::options::Package;
use super::{archive, archive_path, notices, top_folder};

/// Builds and packs the package, and returns the archive's path.
pub fn pack() -> Result<PathBuf> {
    let (stage, path) = (tempfile::tempdir()?, archive_path(Package::Web));
    let folder = stage.path().join(top_folder(Package::Web));
    notices::write(&folder, Package::Web, &[])?;
    crate::web::stage_package(&folder)?;
    path.parent().map(fs::create_dir_all).transpose()?;
    archive::write(stage.path(), &path)?;
    println!("{} ({} KB)", path.display(), fs::metadata(&path)?.len() / 1000);
    Ok(path)
}
