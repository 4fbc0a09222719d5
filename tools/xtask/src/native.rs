//! Building the library, and C and C++ programs against it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Linkage {
    Static,
    Dynamic,
}

/// The C and C++ files in a folder, in order.
pub fn sources(folder: &str) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "c" || extension == "cpp"));
    paths.sort();
    ensure!(!paths.is_empty(), "{folder} holds no C or C++ file");
    Ok(paths)
}

pub fn name(source: &Path) -> String {
    source.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn is_cpp(source: &Path) -> bool {
    source.extension().is_some_and(|extension| extension == "cpp")
}

/// The platform's compiler, as C99 or C++17, with warnings as errors.
pub struct Compiler {
    pub command: Command,
    msvc: bool,
}

impl Compiler {
    pub fn new(cpp: bool, exceptions: bool) -> Result<Self> {
        let host = shell::output(&mut shell::command("rustc --print host-tuple"))?;
        let mut build = cc::Build::new();
        build.cargo_metadata(false).cargo_warnings(false).host(host.trim()).target(host.trim());
        let tool = build.opt_level(1).debug(false).cpp(cpp).include("include").try_get_compiler()?;
        let (mut command, msvc) = (tool.to_command(), tool.is_like_msvc());
        let flags = match (msvc, cpp, exceptions) {
            (false, false, _) => "-std=c99",
            (false, true, true) => "-std=c++17",
            (false, true, false) => "-std=c++17 -fno-exceptions -fno-rtti",
            (true, false, _) => "/std:c11",
            (true, true, true) => "/std:c++17 /EHsc",
            (true, true, false) => "/std:c++17 /D_HAS_EXCEPTIONS=0",
        };
        let warnings = if msvc {
            "/W3 /WX /D_CRT_SECURE_NO_WARNINGS"
        } else {
            "-Wall -Wextra -Wpedantic -Wshadow -Werror"
        };
        command.args(flags.split(' ').chain(warnings.split(' ')));
        Ok(Self { command, msvc })
    }

    /// Compiles a header by itself.
    pub fn check(mut self, header: &str, cpp: bool) -> Result<()> {
        let flags = match (self.msvc, cpp) {
            (false, false) => "-fsyntax-only -Wconversion -x c",
            (false, true) => "-fsyntax-only -Wconversion -Wold-style-cast -x c++",
            (true, false) => "/Zs /TC",
            (true, true) => "/Zs /TP",
        };
        shell::run(self.command.args(flags.split(' ')).arg(header))
    }
}

/// The release build of the library.
pub struct Library {
    pub folder: PathBuf,
    /// What the static library needs of the system.
    pub system_libraries: Vec<String>,
}

impl Library {
    pub fn build() -> Result<Self> {
        eprintln!("building the library");
        let line =
            "cargo rustc --release --lib --package demeanor --color never -- --print native-static-libs";
        let output = shell::command(line).output().context("could not start cargo")?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the library did not build:\n{log}");
        let needed = log.lines().find_map(|line| line.strip_prefix("note: native-static-libs:"));
        let system_libraries =
            needed.context("rustc named no system libraries")?.split_whitespace().map(Into::into).collect();
        Ok(Self { folder: shell::target_folder().join("release"), system_libraries })
    }

    /// The symbols that the shared library exports, on Linux.
    pub fn exports(&self) -> Result<Vec<String>> {
        let mut list = shell::command("nm --dynamic --defined-only --format=posix");
        let listing = shell::output(list.arg(self.folder.join("libdemeanor.so")))?;
        Ok(listing.lines().filter_map(|line| line.split(' ').next()).map(Into::into).collect())
    }

    /// Compiles and links a program, and returns the command that runs it. C++ is built with
    /// exceptions when linked dynamically and without them when linked statically, to try both.
    pub fn program(&self, source: &Path, linkage: Linkage) -> Result<Command> {
        let folder = shell::target_folder().join("native");
        fs::create_dir_all(&folder)?;
        let stem = source.with_extension("").to_string_lossy().replace(['/', '\\'], "-");
        let program = folder.join(format!("{stem}-{linkage:?}{EXE_SUFFIX}").to_lowercase());

        let Compiler { mut command, msvc } = Compiler::new(is_cpp(source), linkage == Linkage::Dynamic)?;
        command.arg(source);
        if msvc {
            command.arg(format!("/Fe{}", program.display())).arg(format!("/Fo{}.obj", program.display()));
            command.arg("/link");
        } else {
            command.arg("-o").arg(&program);
        }
        match (linkage, msvc) {
            (Linkage::Static, true) => {
                command.arg(self.folder.join("demeanor.lib")).args(&self.system_libraries)
            }
            (Linkage::Static, false) => {
                command.arg(self.folder.join("libdemeanor.a")).args(&self.system_libraries)
            }
            (Linkage::Dynamic, true) => command.arg(self.folder.join("demeanor.dll.lib")),
            (Linkage::Dynamic, false) => {
                command.arg("-L").arg(&self.folder).args(["-ldemeanor", "-lm", "-pthread"])
            }
        };
        shell::run(&mut command)?;

        let mut run = Command::new(program);
        let variable = match std::env::consts::OS {
            "windows" => "PATH",
            "macos" => "DYLD_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        let others = std::env::var_os(variable).unwrap_or_default();
        run.env(
            variable,
            std::env::join_paths([self.folder.clone()].into_iter().chain(std::env::split_paths(&others)))?,
        );
        Ok(run)
    }
}
