//! The C tests, built for another platform and run under its emulator.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{self, Library, Linkage};
use crate::platform::Platform;
use crate::shell;

const HASH_PROGRAM: &str = "tests/c/state_hash.c";

/// Runs each test on both forms of the library, and compares the state hashes with this machine's.
/// `emulate` gives the command that runs a program which has the shared library beside it.
pub fn c_tests(library: &Library, emulate: impl Fn(&Path) -> Command) -> Result<()> {
    let Library { platform, .. } = library;
    let hashes_here = shell::output(&mut Library::build()?.program(HASH_PROGRAM.as_ref(), Linkage::Static)?)?;
    ensure!(hashes_here.contains("hash "), "{HASH_PROGRAM} printed no hash");
    for source in native::sources("tests/c")? {
        for linkage in [Linkage::Static, Linkage::Dynamic] {
            println!("{} ({linkage:?}, {})", source.display(), platform.triple);
            let program = library.link(&source, linkage)?;
            fs::copy(library.shared(), program.with_file_name(platform.shared_library("demeanor")))?;
            let printed = shell::output(&mut emulate(&program))?;
            print!("{printed}");
            if source == Path::new(HASH_PROGRAM) {
                same_hashes(platform, &printed, &hashes_here)?;
            }
        }
    }
    Ok(())
}

fn same_hashes(platform: &Platform, theirs: &str, ours: &str) -> Result<()> {
    ensure!(theirs.lines().eq(ours.lines()), "{} gives\n{theirs}and this machine\n{ours}", platform.triple);
    println!("  ok  the state hashes are this machine's");
    Ok(())
}
