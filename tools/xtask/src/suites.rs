//! The test suites.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{self, Compiler, Library, Linkage};
use crate::runner::{self, Suite};
use crate::{
    abi, apple, arm, csharp, demo, dist, emscripten, files, generated, godot, host, manual, old_linux,
    raylib, released, shell, targets, tools, valgrind, windows,
};

const SUITES: &[Suite] = &[
    Suite { name: "lint", tools: &[tools::RUSTFMT, tools::CLIPPY], run: lint },
    Suite { name: "rust", tools: &[], run: rust },
    Suite { name: "header", tools: &[], run: headers },
    Suite { name: "c", tools: &[], run: || programs("tests/c") },
    Suite { name: "cpp", tools: &[], run: || programs("tests/cpp") },
    Suite { name: "examples", tools: &[], run: examples },
    Suite { name: "manual", tools: manual::TOOLS, run: manual::test },
    Suite { name: "godot", tools: godot::TOOLS, run: godot::test },
    Suite { name: "csharp", tools: csharp::TOOLS, run: csharp::test },
    Suite { name: "js", tools: crate::web::TOOLS, run: crate::web::test },
    Suite { name: "released", tools: released::TOOLS, run: released::test },
    Suite { name: "raylib", tools: &[tools::LINUX], run: raylib::test },
    Suite { name: "arm", tools: arm::TOOLS, run: arm::test },
    Suite { name: "armv7", tools: arm::ARMV7_TOOLS, run: arm::test_armv7 },
    Suite { name: "windows", tools: windows::TOOLS, run: windows::test },
    Suite { name: "apple", tools: &[tools::LINUX], run: apple::test },
    Suite { name: "emscripten", tools: &[tools::LINUX], run: emscripten::test },
    Suite { name: "glibc", tools: &[tools::LINUX, tools::BINUTILS], run: old_linux::test },
    Suite { name: "targets", tools: targets::TOOLS, run: targets::test },
    Suite { name: "abi", tools: &[tools::LINUX, tools::BINUTILS], run: abi::test },
    Suite { name: "host", tools: &[tools::LINUX, tools::BINUTILS], run: host::test },
    Suite { name: "valgrind", tools: &[tools::LINUX, tools::VALGRIND], run: valgrind::test },
    Suite { name: "dist", tools: dist::TOOLS, run: dist::test },
    Suite { name: "source", tools: dist::TOOLS, run: dist::test_from_source },
];

/// These start first, in this order, so that short suites fill the cores at the end. `dist` reuses the builds of
/// those before it.
const LONGEST: [&str; 12] = [
    "godot",
    "apple",
    "windows",
    "rust",
    "arm",
    "emscripten",
    "armv7",
    "source",
    "lint",
    "csharp",
    "glibc",
    "dist",
];

/// A subset of the other suites, which runs only when it is named.
const QUICK: Suite = Suite { name: "quick", tools: &[tools::RUSTFMT], run: quick };
/// The test programs in `tests/` that the suite `quick` leaves to the suite `rust`.
const SLOW_TESTS: [&str; 3] = ["properties", "fuzzing", "allocations"];

pub fn names() -> impl Iterator<Item = &'static str> {
    [&QUICK].into_iter().chain(SUITES).map(|suite| suite.name)
}

/// Runs the suites named, or all. A suite whose tool cannot be installed is reported as left out. That counts as a
/// failure in CI, or if the suite was named.
pub fn run(wanted: &[String]) -> Result<()> {
    let is_named = |suite: &Suite| wanted.iter().any(|name| name == suite.name);
    let mut chosen: Vec<_> = SUITES.iter().filter(|suite| wanted.is_empty() || is_named(suite)).collect();
    chosen.extend(is_named(&QUICK).then_some(&QUICK));
    chosen.sort_by_key(|suite| LONGEST.iter().position(|name| *name == suite.name).unwrap_or(LONGEST.len()));
    runner::run(&chosen, std::env::var_os("CI").is_some() || !wanted.is_empty())
}

fn cargo(arguments: &str) -> Result<()> {
    shell::run(&mut shell::command(&format!("cargo {arguments}")))
}

fn rust() -> Result<()> {
    let others = "--exclude demeanor-fuzz --exclude demeanor-godot --exclude xtask --exclude xtask-launcher";
    let product = cargo(&format!("test --workspace {others} --locked --no-fail-fast"));
    // In the profile that xtask runs in, its dependencies are built already.
    product.and(cargo(
        "test --package xtask --package xtask-launcher --profile launcher --locked --no-fail-fast",
    ))
}

/// Runs the checks that fail most often while editing. None needs an engine or an optimised library.
fn quick() -> Result<()> {
    cargo("fmt --all --check")?;
    headers()?;
    abi::check_record()?;
    let tests = quick_tests()?.join(" --test ");
    cargo(&format!("test --locked --package demeanor --lib --test {tests} -- --quiet"))
}

/// The names of the library's test programs, other than [`SLOW_TESTS`].
fn quick_tests() -> Result<Vec<String>> {
    let mut paths = shell::entries(Path::new("tests"))?;
    paths.retain(|path| path.extension() == Some("rs".as_ref()) || path.join("main.rs").exists());
    let names = paths.iter().map(|path| native::name(path));
    Ok(names.filter(|name| !SLOW_TESTS.contains(&name.as_str())).collect())
}

fn lint() -> Result<()> {
    cargo("fmt --all --check")?;
    cargo("clippy --workspace --all-targets --locked -- -D warnings")
}

fn headers() -> Result<()> {
    generated::check_fresh()?;
    Compiler::new(false, false)?.check("include/demeanor.h", false)?;
    for exceptions in [true, false] {
        Compiler::new(true, exceptions)?.check("include/demeanor.h", true)?;
        Compiler::new(true, exceptions)?.check("include/demeanor.hpp", true)?;
    }
    Ok(())
}

/// Each file in the folder is a program that fails by its exit code.
fn programs(folder: &str) -> Result<()> {
    let library = Library::build()?;
    for source in native::sources(folder)? {
        for linkage in [Linkage::Static, Linkage::Dynamic] {
            println!("{} ({linkage:?})", source.display());
            shell::run(&mut library.program(&source, linkage)?)?;
        }
    }
    Ok(())
}

/// Runs each example on the library as it is shipped, and on the build that `cargo xtask demo` uses for it.
fn examples() -> Result<()> {
    let (readme, hello) = (files::read("README.md")?, files::read("examples/hello.c")?);
    ensure!(readme.contains(&hello), "the README's first program is not examples/hello.c");
    let shipped = Library::build()?;
    for source in native::sources("examples")? {
        println!("{}", source.display());
        check_example(&source, &mut shipped.program(&source, Linkage::Static)?)?;
        let for_demo = demo::library_for(&native::name(&source))?;
        if for_demo.folder != shipped.folder {
            check_example(&source, &mut for_demo.program(&source, Linkage::Static)?)?;
        }
    }
    Ok(())
}

/// An example must print the lines of its file in `tests/examples`, in order, among its own.
pub fn check_example(source: &Path, program: &mut Command) -> Result<()> {
    let printed = shell::output(program)?;
    let expected = files::read(Path::new("tests/examples").join(native::name(source)).with_extension("txt"))?;
    let mut lines = printed.lines();
    for wanted in expected.lines() {
        let is_printed = lines.any(|line| line.contains(wanted));
        ensure!(is_printed, "{} did not print {wanted:?}:\n{printed}", source.display());
    }
    Ok(())
}
