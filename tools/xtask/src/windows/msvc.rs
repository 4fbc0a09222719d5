//! The C tests, compiled and linked as MSVC does but with no file of Microsoft's: by `clang-cl` and `lld-link`, with
//! MinGW's headers and import libraries for the Universal C Runtime.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Wine;
use crate::native::{self, Library, Linkage};
use crate::{emulated, files, llvm, shell};

const MINGW: &str = "/usr/x86_64-w64-mingw32";

pub fn c_tests(library: &Library, wine: &Wine) -> Result<()> {
    let folder = files::fresh(&shell::scratch_folder("msvc"))?;
    files::copy(library.shared(), folder.join("demeanor.dll"))?;
    let start = compile("tests/msvc/start.c".as_ref(), &folder)?;
    // MSVC's code calls this before it uses a large stack frame, and MinGW's import libraries leave it out.
    let stack_probe = folder.join("stack-probe.lib");
    crate::msvc::write_import_library("ntdll.dll", &["__chkstk".into()], &stack_probe)?;
    let system = |name: &str| format!("{MINGW}/lib/lib{}.a", name.trim_end_matches(".lib"));

    // MinGW has no counterpart of this one, and the library needs nothing from it.
    let needed = library.system_libraries.iter().filter(|name| *name != "legacy_stdio_definitions.lib");
    let needed: Vec<_> = needed.map(|name| system(name)).collect();

    emulated::each_c_test(&library.platform, &[Linkage::Static, Linkage::Dynamic], |source, linkage| {
        let program = folder.join(format!("{}-{linkage:?}.exe", native::name(source)));
        let mut link =
            llvm::command("lld-link /nologo /nodefaultlib /subsystem:console /entry:mainCRTStartup")?;
        link.arg(format!("/out:{}", program.display())).arg(&start).arg(compile(source, &folder)?);
        match linkage {
            Linkage::Static => link.arg(library.plain_static()).args(&needed),
            Linkage::Dynamic => link.arg(library.folder.join("demeanor.dll.lib")),
        };
        shell::run(link.arg(&stack_probe).args(["ucrt", "kernel32", "mingwex", "mingw32"].map(system)))?;
        Ok(wine.emulate(&program))
    })
}

/// Compiles a file, unless the folder has its object already.
fn compile(source: &Path, folder: &Path) -> Result<PathBuf> {
    let object = folder.join(native::name(source)).with_extension("obj");
    if !object.exists() {
        // MinGW's headers are written for GCC. /GS- leaves out the stack check, whose code is Microsoft's.
        let mut clang = llvm::command(&format!(
            "clang-cl --target=x86_64-pc-windows-msvc /nologo /c /O1 /GS- /std:c11 {} /Iinclude \
             /imsvc {MINGW}/include /D_UCRT /clang:-fgnuc-version=12",
            native::MSVC_WARNINGS
        ))?;
        shell::run(clang.arg(format!("/Fo{}", object.display())).arg(source))?;
    }
    Ok(object)
}
