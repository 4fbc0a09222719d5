//! The suite `released`: frozen games that were written against the release, run on today's code.
//! `tests/released/README.md` says what each one shows.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::generated::records;
use crate::native::{Library, Linkage};
use crate::tools::{self, Tool};
use crate::{csharp, files, godot, shell};

const FOLDER: &str = "tests/released";
const CHECKSUMS: &str = "tests/released/SHA256SUMS";

/// The engines and runtimes are installed by the steps that use them, so C and C++ are tested even without them.
pub const TOOLS: &[Tool] = &[tools::LINUX];

pub fn test() -> Result<()> {
    check_frozen()?;
    for record in [records::ABI, records::CSHARP, records::GODOT] {
        record.check_released_lines()?;
    }
    println!("  ok  the interface records hold every released line");
    let mut library = Library::build()?;
    run_c_and_cpp_games(&mut library)?;
    csharp::released::run_games(Path::new(FOLDER), &library)?;
    godot::run_released_game(&Path::new(FOLDER).join("godot"))
}

/// Fails if a frozen file was edited or removed, or if a file of the folder has no checksum.
fn check_frozen() -> Result<()> {
    shell::run(shell::command("sha256sum --check --strict --quiet").arg(CHECKSUMS))
        .context("a file of the release has changed; restore it, and mend the library instead")?;
    let checksums = files::read(CHECKSUMS)?;
    for file in files::beneath(Path::new(FOLDER))? {
        let path = format!("{FOLDER}/{}", file.display());
        let is_listed = checksums.lines().any(|line| line.ends_with(&path));
        ensure!(is_listed || path == CHECKSUMS || path.ends_with("README.md"), "{CHECKSUMS} lacks {path}");
    }
    println!("  ok  the frozen files are unchanged");
    Ok(())
}

/// Runs each game as it was already built, on the shared library, and then rebuilt with today's headers.
fn run_c_and_cpp_games(library: &mut Library) -> Result<()> {
    for (headers, linkage) in
        [("tests/released/vendor/include", Linkage::Dynamic), ("include", Linkage::Static)]
    {
        library.headers = headers.into();
        for game in ["game.c", "game.cpp"] {
            shell::run(&mut library.program(&Path::new(FOLDER).join(game), linkage)?)
                .with_context(|| format!("{game}, with the headers in {headers}"))?;
            println!("  ok  {game}, with the headers in {headers} ({linkage:?})");
        }
    }
    Ok(())
}
