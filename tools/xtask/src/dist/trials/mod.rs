//! The suite `dist`: makes the archives, and tries each outside the checkout as its manual says to.

mod manual;
mod repository;
mod sdk;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::options::Package;
use super::{archive_path, top_folder};
use crate::tools::{self, Tool};
use crate::{csharp, files, godot, shell};
use manual::Manual;

/// The tools for the engines and the emulators are installed later, by the steps that use them.
pub const TOOLS: &[Tool] =
    &[tools::LINUX, tools::BINUTILS, tools::CMAKE, tools::PKG_CONFIG, tools::UNZIP, tools::GIT];

pub fn test() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let place = |name: &str| scratch.path().join(name);
    let manual = Manual::read()?;

    manual.run("cargo xtask dist\n", &shell::root(), |_| Ok(()))?;
    let unpacked = unpack(Package::Sdk, &place("sdk"))?;
    ensure!(unpacked.join("bindings/csharp/Demeanor.csproj").is_file(), "the SDK has no C# binding");
    sdk::on_this_machine(&manual, &unpacked, &place("games"))?;

    csharp::TOOLS.iter().try_for_each(Tool::require)?;
    csharp::try_package(&unpack(Package::Unity, &place("unity"))?)?;

    godot::TOOLS.iter().try_for_each(Tool::require)?;
    let addon = unpack(Package::Godot, &place("godot"))?;
    expect_notice(&addon, "Mozilla Public License Version 2.0")?;
    godot::try_addon(&place("godot"))?;

    manual.run("dist --only", &shell::root(), |_| Ok(()))?;
    sdk::on_other_platforms(&manual, &unpack(Package::Sdk, &place("cross"))?, &place("cross-games"))?;
    unpack(Package::Unity, &place("cross-unity"))?;

    manual.run("dist build parts", &shell::root(), |_| Ok(()))?;
    sdk::built_elsewhere(&unpack(Package::Sdk, &place("packed"))?)?;

    repository::test(&manual, &place("repository"))?;
    manual.check_all_used()
}

/// Unpacks an archive with the system's own program, checks its notices, and returns its top folder.
fn unpack(package: Package, place: &Path) -> Result<PathBuf> {
    std::fs::create_dir_all(place)?;
    let program = if package == Package::Godot { "unzip -q" } else { "tar -xzf" };
    shell::run(shell::command(program).arg(archive_path(package)).current_dir(place))?;
    let top = place.join(top_folder(package));
    for name in ["LICENSE-MIT", "LICENSE-APACHE", "RUST-COPYRIGHT.html"] {
        ensure!(top.join(name).is_file(), "the {} archive has no {name}", package.name());
    }
    for notice in ["Rust's standard library", "| xxhash-rust v", "Boost Software License"] {
        expect_notice(&top, notice)?;
    }
    Ok(top)
}

fn expect_notice(folder: &Path, wanted: &str) -> Result<()> {
    let path = folder.join("THIRD-PARTY-NOTICES.md");
    ensure!(files::read(&path)?.contains(wanted), "{} lacks {wanted:?}", path.display());
    Ok(())
}

/// Writes a new project that holds `hello.c` and this `CMakeLists.txt`.
fn new_game(folder: &Path, cmake: &str) -> Result<()> {
    files::copy("examples/hello.c", folder.join("hello.c"))?;
    files::write(folder.join("CMakeLists.txt"), cmake)
}

/// Runs a program with an empty environment, and so no library path, and returns its output.
fn run_alone(program: &Path) -> Result<String> {
    shell::output(Command::new(program).env_clear())
}

/// An example must print its lines of `tests/examples`.
fn expect_example(example: &str, printed: &str, how: &str) -> Result<()> {
    for line in files::read(format!("tests/examples/{example}.txt"))?.lines() {
        ensure!(printed.contains(line), "{example}, {how}, did not print {line:?}:\n{printed}");
    }
    println!("  ok  {example}, {how}");
    Ok(())
}

/// The `demeanor` command, started beside a folder of the examples, must check a config.
fn expect_command_line(demeanor: &mut Command, how: &str) -> Result<()> {
    let printed = shell::output(demeanor.args(["check", "examples/shopkeeper/shopkeeper.toml"]))?;
    ensure!(printed.contains("shopkeeper.toml: ok"), "the command, {how}, printed {printed:?}");
    println!("  ok  the command, {how}");
    Ok(())
}
