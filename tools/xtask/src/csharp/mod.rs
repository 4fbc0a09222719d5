//! The C# binding and the Unity package.

mod assemblies;
mod check;
mod files;
mod interface;
mod linking;
mod manual;
mod meta;
mod package;
mod plugins;
mod programs;
pub mod released;
mod sdk;
mod windows;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use package::stage as stage_package;
pub use windows::test as test_on_windows;

use crate::generated::{self, records};
use crate::native::Library;
use crate::platform::Platform;
use crate::shell;
use crate::tools::{self, Tool};
use programs::Programs;
use sdk::Sdk;

/// How much is checked while C# is compiled.
#[derive(Clone, Copy, PartialEq)]
enum Checks {
    /// Run the analyzers, and compile the Unity package and its samples for every target.
    All,
    /// Only compile, and the package and its samples only for the editor. This is several times quicker.
    None,
}

/// Mono's `netstandard` facade comes only with its development package.
const MONO: Tool = Tool {
    probe: "test -r /usr/lib/mono/4.5/Facades/netstandard.dll",
    install: "apt-get install -y mono-devel",
};

/// The suite also needs the .NET SDK, which `Sdk::obtain` finds or installs.
pub const TOOLS: &[Tool] = &[tools::LINUX, MONO];

pub fn test() -> Result<()> {
    generated::check_fresh()?;
    let (sdk, library) = (Sdk::obtain()?, Library::build()?);
    let folder = files::fresh(&shell::target_folder().join("csharp/test"))?;

    let package = folder.join("package");
    stage_package(&package, &[(&Platform::host()?.triple, library.shared())])?;
    check::test_with_planted_faults(&folder.join("faulty"))?;
    try_package(&package)?;

    let programs = Programs::build(&sdk, &folder, Checks::All)?;
    programs.add_native_libraries(&library)?;
    programs.test_binding()?;
    let editor = assemblies::compile(&sdk, &programs, &package, &folder, Checks::All)?;
    programs.test_unity(&editor)?;
    linking::test(&sdk, &programs, &folder.join("linking"))?;
    manual::check_samples(&sdk, &programs, &editor, &folder)?;
    manual::build_first_project(&sdk, &library.shared(), &folder.join("msbuild"))?;
    records::CSHARP.check(&interface::list(&programs, &editor)?)
}

/// The text of the record for the C# and Unity interface as it is now.
pub fn present_interface() -> Result<String> {
    let sdk = Sdk::obtain()?;
    let (programs, editor) = compile_unchecked(&sdk, "csharp/interface")?;
    interface::list(&programs, &editor)
}

/// Compiles the binding and the package's assemblies for the editor, into a folder within the target folder.
fn compile_unchecked<'a>(sdk: &'a Sdk, folder: &str) -> Result<(Programs<'a>, Vec<PathBuf>)> {
    let folder = files::fresh(&shell::target_folder().join(folder))?;
    let package = folder.join("package");
    stage_package(&package, &[])?;
    let programs = Programs::build(sdk, &folder, Checks::None)?;
    let editor = assemblies::compile(sdk, &programs, &package, &folder, Checks::None)?;
    Ok((programs, editor))
}

/// Checks an unpacked package, and runs the manual's first program on its binding and its library.
pub fn try_package(package: &Path) -> Result<()> {
    check::package(package)?;
    let plugin =
        plugins::for_triple(&Platform::host()?.triple).context("Unity has no platform for this machine")?;
    let library = package.join(plugin.path());
    ensure!(library.is_file(), "the package has no library for this machine: {}", library.display());

    let folder = files::fresh(&shell::scratch_folder("csharp-trial"))?;
    fs::copy(library, folder.join(plugin.file))?;
    manual::run_first_program(&Sdk::obtain()?, &package.join(package::BINDING), &folder)
}

/// The binding's sources and its project file.
pub fn project_files() -> Result<Vec<PathBuf>> {
    Ok([files::sources("bindings/csharp")?, vec!["bindings/csharp/Demeanor.csproj".into()]].concat())
}

pub fn bench() -> Result<()> {
    TOOLS.iter().try_for_each(Tool::obtain).map_err(anyhow::Error::msg)?;
    let (sdk, library) = (Sdk::obtain()?, Library::build()?);
    let folder = files::fresh(&shell::target_folder().join("csharp/bench"))?;
    programs::bench(&sdk, &library, &folder)
}
