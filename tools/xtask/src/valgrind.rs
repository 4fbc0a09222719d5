//! The suite `valgrind`: the C and C++ tests under Memcheck.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::native::{self, Library, Linkage};
use crate::shell;

/// Without fair scheduling, a thread that spins while it waits for another could keep that one from running.
const MEMCHECK: &str = "valgrind --quiet --error-exitcode=99 --fair-sched=yes --leak-check=full \
    --show-leak-kinds=definite,indirect,possible --errors-for-leak-kinds=definite,indirect,possible";

pub fn test() -> Result<()> {
    let library = Library::build()?;
    let mut failed = Vec::new();
    for source in [native::sources("tests/c")?, native::sources("tests/cpp")?].concat() {
        println!("{}", source.display());
        if let Err(error) = shell::run(&mut under_memcheck(&library.program(&source, Linkage::Static)?)) {
            eprintln!("{error:#}");
            failed.push(source);
        }
    }
    ensure!(failed.is_empty(), "not clean: {failed:?}");
    Ok(())
}

fn under_memcheck(program: &Command) -> Command {
    let mut command = shell::command(MEMCHECK);
    command.arg(program.get_program());
    command
}
