//! The C tests, built for another platform and run under its emulator.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{self, Library, Linkage};
use crate::platform::Platform;
use crate::shell;

/// These print hashes of a world's state and of a pose, which must be the same on every platform.
const HASH_PROGRAMS: [&str; 2] = ["tests/c/state_hash.c", "tests/c/rigs.c"];

/// Runs each test on both forms of the library, and compares the hashes with this machine's.
/// `emulate` gives the command that runs a program which has the shared library beside it.
pub fn c_tests(library: &Library, emulate: impl Fn(&Path) -> Command) -> Result<()> {
    let Library { platform, .. } = library;
    let here = Library::build()?;
    for source in native::sources("tests/c")? {
        for linkage in [Linkage::Static, Linkage::Dynamic] {
            println!("{} ({linkage:?}, {})", source.display(), platform.triple);
            let program = library.link(&source, linkage)?;
            fs::copy(library.shared(), program.with_file_name(platform.shared_library("demeanor")))?;
            let printed = shell::output(&mut emulate(&program))?;
            print!("{printed}");
            if HASH_PROGRAMS.iter().any(|name| source == Path::new(name)) {
                let hashes_here = shell::output(&mut here.program(&source, Linkage::Static)?)?;
                ensure!(hashes_here.contains("hash "), "{} printed no hash", source.display());
                same_hashes(platform, &printed, &hashes_here)?;
            }
        }
    }
    Ok(())
}

fn same_hashes(platform: &Platform, theirs: &str, ours: &str) -> Result<()> {
    ensure!(theirs.lines().eq(ours.lines()), "{} gives\n{theirs}and this machine\n{ours}", platform.triple);
    println!("  ok  the hashes are this machine's");
    Ok(())
}
