//! The suite `host`: what an engine's process asks of a plugin. Each program in `tests/host` is
//! built in its own way.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{Compiler, Library, Linkage};
use crate::{isolate, shell};

pub fn test() -> Result<()> {
    let library = Library::build()?;
    fs::create_dir_all(folder())?;
    let outcomes = [thread_count(&library), two_libraries(&library), unload(&library)];
    let failures: Vec<_> = outcomes.into_iter().filter_map(Result::err).map(|e| format!("{e:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn folder() -> PathBuf {
    shell::target_folder().join("host")
}

/// Builds a C program with exactly these libraries, and returns the command that runs it.
fn program(name: &str, libraries: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Command> {
    let (source, program) = (format!("tests/host/{name}.c"), folder().join(name));
    println!("{source}");
    shell::run(Compiler::new(false, false)?.command.arg(source).arg("-o").arg(&program).args(libraries))?;
    Ok(Command::new(program))
}

fn unload(library: &Library) -> Result<()> {
    shell::run(program("unload", ["-ldl", "-lm"])?.arg(library.folder.join("libdemeanor.so")))
}

fn thread_count(library: &Library) -> Result<()> {
    let source = Path::new("tests/host/thread_count.c");
    println!("{}", source.display());
    shell::run(&mut library.program(source, Linkage::Static)?)
}

fn two_libraries(library: &Library) -> Result<()> {
    let (ours, theirs) = (isolate::ours(library)?, folder().join("libneighbour.a"));
    let build = "rustc tests/host/neighbour.rs --edition 2024 --crate-type staticlib -O -C lto=fat -o";
    shell::run(shell::command(build).arg(&theirs))?;

    // No call makes ours panic, so it is the neighbour that shows an isolated library to catch its own.
    let theirs_isolated = folder().join("libneighbour_isolated.a");
    isolate::archive(&theirs, &["neighbour_digits".to_owned()], &theirs_isolated)?;

    for order in [[&ours, &theirs], [&theirs, &ours], [&ours, &theirs_isolated]] {
        let system = library.system_libraries.iter().map(OsStr::new);
        shell::run(&mut program("two_libraries", order.map(OsStr::new).into_iter().chain(system))?)?;
    }
    Ok(())
}
