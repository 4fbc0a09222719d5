//! The suite `host`: the library is small, starts no threads, fits a small stack, links beside another Rust
//! library, and can be unloaded.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{Compiler, Library, Linkage};
use crate::toolchain::Build;
use crate::{footprint, isolate, shell};

pub fn test() -> Result<()> {
    let library = Library::build()?;
    let outcomes = [
        footprint::linux(&library.platform, &library.shared()),
        run_linked(&library, "tests/host/thread_count.c"),
        run_linked(&library, "tests/host/small_stack.c"),
        two_libraries(&library, |program| Command::new(program)),
        unload(&library),
    ];
    let failures: Vec<_> = outcomes.into_iter().filter_map(Result::err).map(|e| format!("{e:#}")).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn folder(library: &Library) -> Result<PathBuf> {
    let folder = shell::scratch_folder("host").join(&library.platform.triple);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Builds a C program with exactly these libraries, and returns its path.
fn program(
    library: &Library,
    name: &str,
    libraries: impl IntoIterator<Item: AsRef<OsStr>>,
) -> Result<PathBuf> {
    let (source, program) =
        (format!("tests/host/{name}.c"), folder(library)?.join(library.platform.executable(name)));
    println!("{source}");
    let mut compiler = Compiler::for_platform(&library.platform, false, false)?.command;
    shell::run(compiler.arg(source).arg("-o").arg(&program).args(libraries))?;
    Ok(program)
}

fn unload(library: &Library) -> Result<()> {
    shell::run(Command::new(program(library, "unload", ["-ldl", "-lm"])?).arg(library.shared()))
}

fn run_linked(library: &Library, source: &str) -> Result<()> {
    let source = Path::new(source);
    println!("{}", source.display());
    shell::run(&mut library.program(source, Linkage::Static)?)
}

/// Links and runs a program with both our library and another Rust one, in either order.
/// `start` gives the command that runs a program of the library's platform.
pub fn two_libraries(library: &Library, start: impl Fn(&Path) -> Command) -> Result<()> {
    let arguments = "build --quiet --manifest-path tests/host/neighbour/Cargo.toml";
    let mut build = Build::new(&library.platform, arguments, "neighbour")?;
    shell::run(build.command.arg("--target-dir").arg(shell::target_folder()))?;
    let (ours, theirs) = (isolate::ours(library)?, build.folder.join("libneighbour.a"));

    // No call makes our library panic, so the other one is isolated too, to show that it still catches its panics.
    let theirs_isolated = folder(library)?.join("libneighbour_isolated.a");
    isolate::archive(&library.platform, &theirs, "neighbour_", &theirs_isolated)?;

    for order in [[&ours, &theirs], [&theirs, &ours], [&ours, &theirs_isolated]] {
        let system = library.system_libraries.iter().map(OsStr::new);
        let libraries = order.map(OsStr::new).into_iter().chain(system);
        shell::run(&mut start(&program(library, "two_libraries", libraries)?))?;
    }
    Ok(())
}
