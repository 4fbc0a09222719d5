//! Building the library, and C and C++ programs against it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::platform::Platform;
use crate::toolchain::{self, Build};
use crate::{files, msvc, shell};

const HEADERS: &str = "include";
/// MSVC refuses a conversion that may lose a value, so the other compilers are told to as well.
pub const WARNINGS: &str = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Werror";
pub const MSVC_WARNINGS: &str = "/W3 /WX /D_CRT_SECURE_NO_WARNINGS";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Linkage {
    Static,
    Dynamic,
}

/// The C and C++ files in a folder, in order.
pub fn sources(folder: &str) -> Result<Vec<PathBuf>> {
    let mut paths = shell::entries(folder.as_ref())?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "c" || extension == "cpp"));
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
        Self::for_platform(&Platform::host()?, cpp, exceptions)
    }

    pub fn for_platform(platform: &Platform, cpp: bool, exceptions: bool) -> Result<Self> {
        Self::with_headers(platform, cpp, exceptions, HEADERS.as_ref())
    }

    fn with_headers(platform: &Platform, cpp: bool, exceptions: bool, headers: &Path) -> Result<Self> {
        let mut build = cc::Build::new();
        build
            .cargo_metadata(false)
            .cargo_warnings(false)
            .host(&Platform::host()?.triple)
            .target(&platform.triple);
        let tool = build.opt_level(1).debug(false).cpp(cpp).include(headers).try_get_compiler()?;
        let (mut command, msvc) = (tool.to_command(), tool.is_like_msvc());
        let flags = match (msvc, cpp, exceptions) {
            (false, false, _) => "-std=c99",
            (false, true, true) => "-std=c++17",
            (false, true, false) => "-std=c++17 -fno-exceptions -fno-rtti",
            (true, false, _) => "/std:c11",
            (true, true, true) => "/std:c++17 /EHsc",
            (true, true, false) => "/std:c++17 /D_HAS_EXCEPTIONS=0",
        };
        let warnings = if msvc { MSVC_WARNINGS } else { WARNINGS };
        command.args(flags.split(' ').chain(warnings.split(' ')));
        Ok(Self { command, msvc })
    }

    /// Compiles a header by itself.
    pub fn check(mut self, header: &str, cpp: bool) -> Result<()> {
        let flags = match (self.msvc, cpp) {
            (false, false) => "-fsyntax-only -Wsign-conversion -x c",
            (false, true) => "-fsyntax-only -Wold-style-cast -x c++",
            (true, false) => "/Zs /TC",
            (true, true) => "/Zs /TP",
        };
        shell::run(self.command.args(flags.split(' ')).arg(header))
    }
}

/// A build of the C library, both shared and static.
pub struct Library {
    pub platform: Platform,
    pub folder: PathBuf,
    /// The folder of the headers that programs are compiled with.
    pub headers: PathBuf,
    /// The linker's arguments for the system libraries that the static library needs.
    pub system_libraries: Vec<String>,
}

impl Library {
    /// Builds the library for this machine, as it is shipped.
    pub fn build() -> Result<Self> {
        Self::build_for(&Platform::host()?)
    }

    /// Builds the library for a platform. The root `CMakeLists.txt` must use the same flags.
    pub fn build_for(platform: &Platform) -> Result<Self> {
        Self::build_with_profile(platform, "sdk")
    }

    /// Builds the library for this machine in a fraction of the time. It gives the same results, far more slowly.
    pub fn build_unoptimised() -> Result<Self> {
        Self::build_with_profile(&Platform::host()?, "launcher")
    }

    fn build_with_profile(platform: &Platform, profile: &str) -> Result<Self> {
        eprintln!("building the library for {}", platform.triple);
        // Cargo leaves out LTO while an rlib is among the crate types.
        let links = platform.has_shared_library() && !platform.is_msvc_from_elsewhere();
        let kinds = if links { "cdylib,staticlib" } else { "staticlib" };
        let arguments = format!("rustc --package demeanor --lib --crate-type {kinds}");
        let build = Build::new(platform, &arguments, profile)?.hide_paths()?;
        fs::create_dir_all(&build.folder)?;
        let needed = build.folder.join("system-libraries.txt");
        let mut flags = vec![format!("--print=native-static-libs={}", needed.display())];
        let shared_flags = files::read(".cargo/sdk-flags.txt")?;
        flags.extend(shared_flags.lines().filter(|line| line.starts_with('-')).map(Into::into));
        flags.extend(toolchain::own_name_flags(platform, "demeanor"));
        let folder = build.ship(&flags).context("the library did not build")?;
        if platform.is_msvc_from_elsewhere() {
            msvc::add_dll(&folder)?;
        }
        let needed = files::read(needed)?;
        // Which C runtime to use under MSVC is the game's choice.
        let system_libraries = needed
            .split_whitespace()
            .filter(|name| !name.starts_with("/defaultlib:"))
            .map(Into::into)
            .collect();
        Ok(Self { platform: platform.clone(), folder, headers: HEADERS.into(), system_libraries })
    }

    pub fn shared(&self) -> PathBuf {
        self.folder.join(self.platform.shared_library("demeanor"))
    }

    /// The static library as Rust makes it, before `isolate.rs` hides its internal symbols.
    pub fn plain_static(&self) -> PathBuf {
        self.folder.join(self.platform.static_library())
    }

    /// The symbols that the shared library exports, on Linux.
    pub fn exports(&self) -> Result<Vec<String>> {
        let mut list = shell::command("nm --dynamic --defined-only --format=posix");
        let listing = shell::output(list.arg(self.shared()))?;
        Ok(listing.lines().filter_map(|line| line.split(' ').next()).map(Into::into).collect())
    }

    /// Compiles and links a program, and returns its path. C++ is built with exceptions when linked
    /// dynamically and without them when linked statically, to try both.
    pub fn link(&self, source: &Path, linkage: Linkage) -> Result<PathBuf> {
        let folder = shell::scratch_folder("native").join(&self.platform.triple);
        fs::create_dir_all(&folder)?;
        let stem = source.with_extension("").to_string_lossy().replace(['/', '\\'], "-");
        let program = folder.join(self.platform.executable(&format!("{stem}-{linkage:?}").to_lowercase()));

        let Compiler { mut command, msvc } = Compiler::with_headers(
            &self.platform,
            is_cpp(source),
            linkage == Linkage::Dynamic,
            &self.headers,
        )?;
        command.arg(source);
        if msvc {
            command.arg(format!("/Fe{}", program.display())).arg(format!("/Fo{}.obj", program.display()));
            command.arg("/link");
        } else {
            command.arg("-o").arg(&program);
        }
        match (linkage, self.platform.import_library()) {
            (Linkage::Static, _) => command.arg(self.plain_static()).args(&self.system_libraries),
            (Linkage::Dynamic, Some(imports)) => command.arg(self.folder.join(imports)),
            (Linkage::Dynamic, None) => {
                command.arg("-L").arg(&self.folder).args(["-ldemeanor", "-lm", "-pthread"])
            }
        };
        shell::run(&mut command)?;
        Ok(program)
    }

    /// Compiles and links a program for this machine, and returns the command that runs it.
    pub fn program(&self, source: &Path, linkage: Linkage) -> Result<Command> {
        let mut run = Command::new(self.link(source, linkage)?);
        let variable = match std::env::consts::OS {
            "windows" => "PATH",
            "macos" => "DYLD_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        shell::search_first(&mut run, variable, &self.folder)?;
        Ok(run)
    }
}
