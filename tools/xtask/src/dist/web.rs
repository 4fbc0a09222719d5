//! The archives of the JavaScript package and of the workbench. They are the same for every platform, so they are
//! packed from no parts.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::options::Package;
use super::{VERSION, archive, archive_path, notices, output_folder, top_folder};
use crate::files;
use crate::web::{self, workbench};

pub struct Archives {
    pub package: PathBuf,
    pub workbench: PathBuf,
}

/// Builds and packs both.
pub fn pack() -> Result<Archives> {
    let package = write(archive_path(Package::Web), &top_folder(Package::Web), |folder| {
        notices::write(folder, Package::Web, &[])?;
        web::stage_package(folder)
    })?;
    let name = format!("demeanor-workbench-{VERSION}");
    let workbench = write(output_folder().join(format!("{name}.zip")), &name, |folder| {
        files::copy(workbench::build()?, folder)?;
        notices::write_for_crate(folder, workbench::CRATE, &[web::TARGET.into()])
    })?;
    Ok(Archives { package, workbench })
}

/// Writes an archive that holds one folder, which `stage` fills.
fn write(path: PathBuf, top_folder: &str, stage: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let temporary = tempfile::tempdir()?;
    stage(&temporary.path().join(top_folder))?;
    fs::create_dir_all(output_folder())?;
    archive::write(temporary.path(), &path)?;
    println!("{} ({} KB)", path.display(), fs::metadata(&path)?.len() / 1000);
    Ok(path)
}
