//! The suite `manual`: runs the C and C++ samples, and checks the links and the names of the C interface.

mod fences;
mod headings;
mod links;
mod names;
mod programs;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::native::{Library, Linkage};
use crate::samples::{self, Page};
use crate::shell;
use crate::tools::Tool;

pub const TOOLS: &[Tool] = &[];

pub fn test() -> Result<()> {
    let pages = pages()?;
    let header = fs::read_to_string("include/demeanor.h")?;
    let library = Library::build()?;
    let mut faults = Vec::new();
    for page in &pages {
        faults.extend(fences::faults(page));
        faults.extend(links::faults(page));
        faults.extend(names::faults(page, &header));
    }
    faults.extend(programs::faults(&pages, &library)?);
    ensure!(faults.is_empty(), "the manual has faults:\n{}", faults.join("\n"));
    check_trace(&library)
}

fn pages() -> Result<Vec<Page>> {
    let mut paths = files_under("docs")?;
    paths.retain(|path| path.ends_with(".md"));
    for path in &paths {
        ensure!(
            path.matches('/').count() == 1,
            "{path}: configs are loaded only from pages directly in docs/"
        );
    }
    paths.insert(0, "README.md".into());
    paths.iter().map(|path| Page::read(path)).collect()
}

/// The sorted paths of all files below a folder, written with `/` on every platform.
fn files_under(folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        files.extend(if Path::new(&path).is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// Checks that `examples/grudge.c` prints the trace that the page on memory quotes.
fn check_trace(library: &Library) -> Result<()> {
    let printed = shell::output(&mut library.program(Path::new("examples/grudge.c"), Linkage::Dynamic)?)?;
    for line in samples::of("docs/memory.md", "text")?.concat().lines() {
        ensure!(printed.contains(line), "docs/memory.md quotes {line:?}, but the example prints:\n{printed}");
    }
    Ok(())
}
