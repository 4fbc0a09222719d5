//! Games built against the unpacked SDK.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::manual::Manual;
use super::{expect_command_line, expect_example, new_game, run_alone};
use crate::platform::{LINUX_ARM, Platform, WINDOWS_MINGW};
use crate::samples::Page;
use crate::tools::Tool;
use crate::windows::Wine;
use crate::{arm, emscripten, footprint, llvm, native, shell, windows};

const STATIC: &str = "Demeanor::Static";
const SHARED: &str = "Demeanor::Demeanor";

pub fn on_this_machine(manual: &Manual, sdk: &Path, games: &Path) -> Result<()> {
    let host = Platform::host()?;
    footprint::linux(&host, &sdk.join("lib").join(&host.triple).join("libdemeanor.so"))?;
    command_line(sdk, &host, |program| Command::new(program))?;
    check_links(sdk)?;

    let with_sdk = |command: &mut Command| {
        command.env("SDK", sdk);
        Ok(())
    };
    for target in [SHARED, STATIC] {
        let game = games.join(target.replace("::", "-"));
        new_game(&game, &project(manual, target)?)?;
        expect_example("hello", &manual.run("CMAKE_PREFIX_PATH", &game, with_sdk)?, target)?;
    }
    for (words, how) in [("pkg-config", "with pkg-config"), ("$SDK/include", "linked by hand")] {
        let game = games.join(how);
        new_game(&game, "")?;
        manual.run(words, &game, with_sdk)?;
        for form in ["shared", "static"] {
            expect_example("hello", &run_alone(&game.join(form))?, &format!("{form}, {how}"))?;
        }
    }

    manual.run("cmake -S examples", sdk, |_| Ok(()))?;
    for example in native::sources("examples")?.iter().map(|source| native::name(source)) {
        expect_example(&example, &run_alone(&sdk.join("build").join(&example))?, "from the SDK")?;
    }
    refusals(manual, sdk, &games.join("refused"))?;

    // The game must run as it would for a player: moved to another folder, and with no SDK.
    fs::remove_dir_all(sdk)?;
    fs::rename(games.join(SHARED.replace("::", "-")).join("build"), games.join("shipped"))?;
    expect_example("hello", &run_alone(&games.join("shipped/game"))?, "moved, with the SDK gone")
}

pub fn on_other_platforms(manual: &Manual, sdk: &Path, games: &Path) -> Result<()> {
    arm::TOOLS.iter().chain(windows::TOOLS).try_for_each(Tool::require)?;
    let wine = Wine::start()?;
    cross(manual, sdk, games, LINUX_ARM, "Linux", arm::emulate)?;
    cross(manual, sdk, games, WINDOWS_MINGW, "Windows", |program| wine.emulate(program))?;
    emscripten(manual, sdk, &games.join("emscripten"))
}

/// The manual's project, unchanged, must build with Emscripten, which has only the static library.
fn emscripten(manual: &Manual, sdk: &Path, game: &Path) -> Result<()> {
    new_game(game, &project(manual, SHARED)?)?;
    let tools = llvm::folder()?;
    manual.run("emcmake", game, |command| shell::search_first(command.env("SDK", sdk), "PATH", &tools))?;
    let printed = shell::output(&mut emscripten::node(&game.join("build/game.js"))?)?;
    expect_example("hello", &printed, "with Emscripten")
}

/// An SDK must have the libraries of the targets that were named, and this machine's only if `has_host`.
pub fn holds_arm_and_mingw(sdk: &Path, has_host: bool) -> Result<()> {
    for (triple, wanted) in [(LINUX_ARM, true), (WINDOWS_MINGW, true), (&Platform::host()?.triple, has_host)]
    {
        let library = sdk.join("lib").join(triple).join(Platform::new(triple).shared_library("demeanor"));
        ensure!(library.exists() == wanted, "{} should exist: {wanted}", library.display());
    }
    println!("  ok  an SDK of the targets that were named");
    Ok(())
}

/// The manual's `CMakeLists.txt`, changed as it says to for the static library.
fn project(manual: &Manual, target: &str) -> Result<String> {
    let text = manual.sample("find_package")?.replace(SHARED, target);
    Ok(if target == STATIC { text.replace("demeanor_copy_beside(game)", "") } else { text })
}

fn configure(sdk: &Path, game: &Path) -> Command {
    let mut cmake = shell::command("cmake -S . -B build");
    cmake.arg(format!("-DDemeanor_DIR={}/lib/cmake/Demeanor", sdk.display())).current_dir(game);
    cmake
}

fn cross(
    manual: &Manual,
    sdk: &Path,
    games: &Path,
    triple: &str,
    system: &str,
    emulate: impl Fn(&Path) -> Command,
) -> Result<()> {
    let platform = Platform::new(triple);
    let settings = [
        format!("-DCMAKE_SYSTEM_NAME={system}"),
        format!("-DCMAKE_SYSTEM_PROCESSOR={}", triple.split('-').next().unwrap_or_default()),
        format!("-DCMAKE_C_COMPILER={}", platform.gnu_tool("gcc")?),
    ];
    for target in [SHARED, STATIC] {
        let game = games.join(triple).join(target.replace("::", "-"));
        new_game(&game, &project(manual, target)?)?;
        shell::output(configure(sdk, &game).args(&settings))?;
        shell::output(shell::command("cmake --build build").current_dir(&game))?;
        let printed = shell::output(&mut emulate(&game.join("build").join(platform.executable("game"))))?;
        expect_example("hello", &printed, &format!("{target}, {triple}"))?;
    }
    command_line(sdk, &platform, emulate)
}

fn command_line(sdk: &Path, platform: &Platform, start: impl Fn(&Path) -> Command) -> Result<()> {
    let program = sdk.join("bin").join(&platform.triple).join(platform.executable("demeanor"));
    expect_command_line(start(&program).current_dir(sdk), &format!("from the SDK, {}", platform.triple))
}

/// CMake must explain its refusal of an SDK that is for another platform, or is too old.
fn refusals(manual: &Manual, sdk: &Path, game: &Path) -> Result<()> {
    let project = project(manual, STATIC)?;
    for (text, wanted) in [
        (project.replace("find_package", "set(DEMEANOR_TARGET amiga)\nfind_package"), "no library for amiga"),
        (project.replace("Demeanor 0.1", "Demeanor 99"), "requested version \"99\""),
    ] {
        new_game(game, &text)?;
        let output = configure(sdk, game).output()?;
        let said = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        ensure!(!output.status.success() && said.contains(wanted), "CMake did not say {wanted:?}: {said}");
    }
    println!("  ok  a wrong platform or version is explained");
    Ok(())
}

fn check_links(sdk: &Path) -> Result<()> {
    for page in shell::entries(&sdk.join("docs"))?.into_iter().chain([sdk.join("README.md")]) {
        let prose = if page.is_file() { Page::read(&page.to_string_lossy())?.prose } else { continue };
        let text: String = prose.iter().flat_map(|(_, line)| line.split('`').step_by(2)).collect();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            ensure!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
    Ok(())
}
