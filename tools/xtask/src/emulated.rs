//! The C tests, built for another platform and run under its emulator.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{self, Library, Linkage};
use crate::platform::Platform;
use crate::shell;

/// These print hashes of a world's state and of a pose, which must be the same on every platform.
pub const HASH_PROGRAMS: [&str; 2] = ["tests/c/state_hash.c", "tests/c/rigs.c"];

/// Runs each test on both forms of the library.
/// `emulate` gives the command that runs a program which has the shared library beside it.
pub fn c_tests(library: &Library, emulate: impl Fn(&Path) -> Command) -> Result<()> {
    each_c_test(&library.platform, &[Linkage::Static, Linkage::Dynamic], |source, linkage| {
        let program = library.link(source, linkage)?;
        fs::copy(library.shared(), program.with_file_name(library.platform.shared_library("demeanor")))?;
        Ok(emulate(&program))
    })
}

/// Runs each test in each linkage. `build` compiles and links it, and gives the command that runs it.
pub fn each_c_test(
    platform: &Platform,
    linkages: &[Linkage],
    build: impl Fn(&Path, Linkage) -> Result<Command>,
) -> Result<()> {
    for source in native::sources("tests/c")? {
        for &linkage in linkages {
            println!("{} ({linkage:?}, {})", source.display(), platform.triple);
            run_c_test(&source, &mut build(&source, linkage)?)?;
        }
    }
    Ok(())
}

/// Runs the program that was built from a test, and compares any hashes with this machine's.
pub fn run_c_test(source: &Path, program: &mut Command) -> Result<()> {
    let theirs = shell::output(program)?;
    print!("{theirs}");
    if HASH_PROGRAMS.iter().any(|name| source == Path::new(name)) {
        let ours = shell::output(&mut Library::build()?.program(source, Linkage::Static)?)?;
        ensure!(ours.contains("hash "), "{} printed no hash", source.display());
        ensure!(
            theirs.lines().eq(ours.lines()),
            "{} gives\n{theirs}and this machine\n{ours}",
            source.display()
        );
        println!("  ok  the hashes are this machine's");
    }
    Ok(())
}
