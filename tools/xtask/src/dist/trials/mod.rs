//! The suite `dist`: makes the archives, and tries each outside the checkout as its manual says to.

mod contents;
mod manual;
mod repository;
mod sdk;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::options::Package;
use super::{TRIAL_VARIABLE, archive_path, top_folder};
use crate::tools::{self, Tool};
use crate::{csharp, files, godot, shell};
use manual::Manual;

/// The tools for the engines and the emulators are installed later, by the steps that use them.
pub const TOOLS: &[Tool] =
    &[tools::LINUX, tools::BINUTILS, tools::CMAKE, tools::PKG_CONFIG, tools::UNZIP, tools::GIT];

/// The words of the samples that the suite `source` runs.
const FROM_SOURCE: [&str; 2] = ["FetchContent", "cargo install"];

pub fn test() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let place = |name: &str| scratch.path().join(name);
    let manual = Manual::read()?;
    let make = |words: &str| -> Result<()> {
        let archives = files::fresh(&place("archives"))?;
        let printed = manual.run(words, &shell::root(), |command| {
            command.env(TRIAL_VARIABLE, &archives);
            Ok(())
        })?;
        print!("{printed}");
        Ok(())
    };
    let unpack = |package, name: &str| unpack(package, &place("archives"), &place(name));

    make("cargo xtask dist\n")?;
    let unpacked = unpack(Package::Sdk, "sdk")?;
    ensure!(unpacked.join("bindings/csharp/Demeanor.csproj").is_file(), "the SDK has no C# binding");
    sdk::on_this_machine(&manual, &unpacked, &place("games"))?;

    csharp::TOOLS.iter().try_for_each(Tool::require)?;
    csharp::try_package(&unpack(Package::Unity, "unity")?)?;

    godot::TOOLS.iter().try_for_each(Tool::require)?;
    expect_notice(&unpack(Package::Godot, "godot")?, "Mozilla Public License Version 2.0")?;
    godot::try_addon(&place("godot"))?;

    make("dist --all")?;
    let (sdk, unity) = (unpack(Package::Sdk, "all-sdk")?, unpack(Package::Unity, "all-unity")?);
    contents::check(&sdk, &unity, &unpack(Package::Godot, "all-godot")?)?;
    sdk::on_other_platforms(&manual, &sdk, &place("cross-games"))?;
    csharp::try_package(&unity)?;
    godot::try_example(&place("all-godot"))?;

    make("dist --only")?;
    sdk::holds_arm_and_mingw(&unpack(Package::Sdk, "cross")?, true)?;
    unpack(Package::Unity, "cross-unity")?;

    make("dist build parts")?;
    sdk::holds_arm_and_mingw(&unpack(Package::Sdk, "packed")?, false)?;

    FROM_SOURCE.iter().try_for_each(|words| manual.sample(words).map(drop))?;
    manual.check_all_used()
}

/// The suite `source`.
pub fn test_from_source() -> Result<()> {
    repository::test(&Manual::read()?, tempfile::tempdir()?.path())
}

/// Unpacks an archive with the system's own program, checks its notices, and returns its top folder.
fn unpack(package: Package, archives: &Path, place: &Path) -> Result<PathBuf> {
    std::fs::create_dir_all(place)?;
    let program = if package == Package::Godot { "unzip -q" } else { "tar -xzf" };
    let archive = archives.join(archive_path(package).file_name().unwrap_or_default());
    shell::run(shell::command(program).arg(archive).current_dir(place))?;
    let top = place.join(top_folder(package));
    for name in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "RUST-COPYRIGHT.html"] {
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
pub fn expect_command_line(demeanor: &mut Command, how: &str) -> Result<()> {
    let printed = shell::output(demeanor.args(["check", "examples/shopkeeper/shopkeeper.toml"]))?;
    ensure!(printed.contains("shopkeeper.toml: ok"), "the command, {how}, printed {printed:?}");
    println!("  ok  the command, {how}");
    Ok(())
}
