//! `cargo xtask dist`: the three archives. Each platform's libraries are first built into a *part*, a folder
//! that can be copied to another machine, and the archives are then packed from parts.

mod archive;
mod notices;
mod options;
mod part;
mod sdk;
mod trials;
pub mod web;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::{csharp, godot, shell};
pub use options::{Arguments, Options};
use options::{Package, Work};
use part::Part;
pub use trials::{TOOLS, test};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(arguments: Arguments) -> Result<()> {
    let Options { work, platforms, packages, web } = Options::new(arguments)?;
    if web {
        ensure!(work == Work::All, "the web package needs no parts; run `cargo xtask dist --only web`");
        web::pack()?;
    }
    if packages.is_empty() {
        return Ok(());
    }
    let build = |folder: &Path| -> Result<Vec<_>> {
        platforms.iter().map(|platform| Part::build(platform, &packages, folder)).collect()
    };
    match work {
        Work::All => pack(&build(&shell::target_folder().join("parts"))?, &packages),
        Work::Build(folder) => build(&folder).map(drop),
        Work::Pack(folder) => pack(&Part::all_in(&folder)?, &packages),
    }
}

fn archive_path(package: Package) -> PathBuf {
    let extension = match package {
        Package::Sdk => "tar.gz",
        Package::Godot => "zip",
        Package::Unity | Package::Web => "tgz",
    };
    shell::root().join(format!("dist/demeanor-{}-{VERSION}.{extension}", package.name()))
}

/// The folder in the archive that holds everything. Godot and Unity each require a certain name.
fn top_folder(package: Package) -> String {
    match package {
        Package::Sdk => format!("demeanor-sdk-{VERSION}"),
        Package::Godot => "addons/demeanor".into(),
        Package::Unity | Package::Web => "package".into(),
    }
}

fn pack(parts: &[Part], packages: &[Package]) -> Result<()> {
    fs::create_dir_all(shell::root().join("dist"))?;
    for &package in packages {
        let parts: Vec<_> = parts.iter().filter(|part| part.was_built_for(package)).collect();
        ensure!(!parts.is_empty(), "no platform was built for {}; leave it out with --only", package.name());
        let triples: Vec<_> = parts.iter().map(|part| part.platform.triple.as_str()).collect();
        let libraries = |of: fn(&Part) -> PathBuf| -> Vec<_> {
            triples.iter().copied().zip(parts.iter().copied().map(of)).collect()
        };

        let stage = tempfile::tempdir()?;
        let folder = stage.path().join(top_folder(package));
        notices::write(&folder, package, &parts)?;
        match package {
            Package::Sdk => sdk::stage(&folder, &parts)?,
            Package::Godot => godot::stage_addon(&folder, &libraries(Part::godot_library))?,
            Package::Unity => csharp::stage_package(&folder, &libraries(Part::unity_library))?,
            Package::Web => unreachable!("it has no parts"),
        }
        let path = archive_path(package);
        archive::write(stage.path(), &path)?;
        println!("{} ({} KB): {}", path.display(), fs::metadata(&path)?.len() / 1000, triples.join(", "));
    }
    Ok(())
}
