//! The DLL of the MSVC platform, on a machine that has no MSVC.
//!
//! Only Microsoft's libraries can link a DLL that needs no Visual C++ runtime. The MinGW build needs none and has the
//! same C interface, so it serves, with an import library in MSVC's format.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::native::Library;
use crate::platform::{Platform, WINDOWS_MINGW};
use crate::{files, llvm, shell, tools};

/// Puts `demeanor.dll` and `demeanor.dll.lib` into a folder, unless those there are current.
pub fn add_dll(folder: &Path) -> Result<()> {
    let dll = Library::build_for(&Platform::new(WINDOWS_MINGW))?.shared();
    let (imports, _lock) = (folder.join("demeanor.dll.lib"), tools::lock("msvc-dll")?);
    if imports.exists() && fs::metadata(&imports)?.modified()? > fs::metadata(&dll)?.modified()? {
        return Ok(());
    }
    files::copy(&dll, folder.join("demeanor.dll"))?;
    write_import_library("demeanor.dll", &exports(&dll)?, &imports)
}

/// Writes an import library for these functions of a DLL.
pub fn write_import_library(dll: &str, functions: &[String], library: &Path) -> Result<()> {
    let definition = library.with_extension("def");
    files::write(&definition, &format!("LIBRARY {dll}\nEXPORTS\n{}\n", functions.join("\n")))?;
    shell::run(llvm::command("llvm-dlltool -m i386:x86-64 -d")?.arg(definition).arg("-l").arg(library))
}

/// The symbols that a DLL exports.
pub fn exports(dll: &Path) -> Result<Vec<String>> {
    let listing = shell::output(llvm::command("llvm-readobj --coff-exports")?.arg(dll))?;
    Ok(listing.lines().filter_map(|line| line.trim().strip_prefix("Name: ")).map(Into::into).collect())
}
