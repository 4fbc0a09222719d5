//! The suite `emscripten`: the C tests and a C++ example, linked by Emscripten and run in Node.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::native::{self, Library, Linkage};
use crate::platform::{EMSCRIPTEN, Platform};
use crate::{emulated, files, llvm, shell, suites};

pub fn test() -> Result<()> {
    let library = Library::build_for(&Platform::new(EMSCRIPTEN))?;
    let folder = files::fresh(&shell::scratch_folder("emscripten"))?;
    emulated::each_c_test(&library.platform, &[Linkage::Static], |source, _| {
        build(&library, source, &folder)
    })?;
    let example = Path::new("examples/guard.cpp");
    suites::check_example(example, &mut build(&library, example, &folder)?)?;
    println!("  ok  {}", example.display());
    Ok(())
}

/// The command that runs a program which Emscripten linked.
pub fn node(script: &Path) -> Result<Command> {
    let mut node = llvm::command("node")?;
    node.arg(script);
    Ok(node)
}

fn build(library: &Library, source: &Path, folder: &Path) -> Result<Command> {
    let script = folder.join(native::name(source)).with_extension("cjs");
    let compiler = if native::is_cpp(source) { "em++ -std=c++17" } else { "emcc -std=c99" };
    // Unoptimised, Emscripten has its own libraries ready, and checks for an overflow of the stack.
    let mut emcc = llvm::command(&format!(
        "{compiler} {} -Iinclude -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB",
        native::WARNINGS
    ))?;
    shell::run(
        emcc.arg(source).arg(library.plain_static()).args(&library.system_libraries).arg("-o").arg(&script),
    )?;
    node(&script)
}
