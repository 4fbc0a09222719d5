//! `cargo xtask dist`: the three archives. Each platform's libraries are first built into a *part*, a folder
//! that can be copied to another machine, and the archives are then packed from parts.

mod archive;
mod notices;
mod options;
mod part;
mod sdk;
mod trials;
pub mod web;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::{csharp, files, godot, shell};
pub use options::{Arguments, Options};
use options::{Package, Work};
pub use part::Part;
pub use trials::{TOOLS, expect_command_line, test, test_from_source};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The suite `dist` sets this to a folder. The archives then go there, and are made from drafts: see [`Part`].
const TRIAL_VARIABLE: &str = "DEMEANOR_TRIAL";

pub fn run(arguments: Arguments) -> Result<()> {
    let (options, is_draft) = (Options::new(arguments)?, env::var_os(TRIAL_VARIABLE).is_some());
    let Options { work, platforms, packages, .. } = &options;
    if options.web {
        ensure!(*work == Work::All, "the web package needs no parts; run `cargo xtask dist --only web`");
        web::pack()?;
    }
    if packages.is_empty() {
        return Ok(());
    }
    let build = |folder: &Path| -> Result<Vec<_>> {
        let one = |platform| Part::build(platform, &options.packages_for(platform), folder, is_draft);
        platforms.iter().map(one).collect()
    };
    match work {
        Work::All => pack(&build(&shell::scratch_folder("parts"))?, packages),
        Work::Build(folder) => build(folder).map(drop),
        Work::Pack(folder) => pack(&Part::all_in(folder)?, packages),
    }
}

fn output_folder() -> PathBuf {
    env::var_os(TRIAL_VARIABLE).map_or(shell::root().join("dist"), PathBuf::from)
}

fn archive_path(package: Package) -> PathBuf {
    let extension = match package {
        Package::Sdk => "tar.gz",
        Package::Godot => "zip",
        Package::Unity | Package::Web => "tgz",
    };
    output_folder().join(format!("demeanor-{}-{VERSION}.{extension}", package.name()))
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
    fs::create_dir_all(output_folder())?;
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
            Package::Godot => stage_godot(&folder, &libraries(Part::godot_library))?,
            Package::Unity => csharp::stage_package(&folder, &libraries(Part::unity_library))?,
            Package::Web => unreachable!("it has no parts"),
        }
        let path = archive_path(package);
        archive::write(stage.path(), &path)?;
        println!("{} ({} KB): {}", path.display(), fs::metadata(&path)?.len() / 1000, triples.join(", "));
    }
    Ok(())
}

fn stage_godot(folder: &Path, libraries: &[(&str, PathBuf)]) -> Result<()> {
    godot::stage_addon(folder, libraries)?;
    godot::stage_example(folder)?;
    sdk::stage_manual(folder)?;
    // Godot would otherwise import the manual's pictures, and export them with the game.
    files::write(folder.join("docs/.gdignore"), "")
}
