//! The C# binding and the Unity package.

mod assemblies;
mod check;
mod declarations;
mod files;
mod interface;
mod manual;
mod meta;
mod package;
mod plugins;
mod programs;
mod sdk;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use declarations::write as generate;
pub use package::stage as stage_package;

use crate::native::Library;
use crate::platform::Platform;
use crate::shell;
use crate::tools::{self, Tool};
use sdk::Sdk;

/// Mono's `netstandard` facade comes only with its development package.
const MONO: Tool = Tool {
    probe: "test -r /usr/lib/mono/4.5/Facades/netstandard.dll",
    install: "apt-get install -y mono-devel",
};

/// The .NET SDK is not among them, since where it lies is known only once it is found.
pub const TOOLS: &[Tool] = &[tools::LINUX, MONO];

pub fn test() -> Result<()> {
    declarations::check_fresh()?;
    let (sdk, library) = (Sdk::obtain()?, Library::build()?);
    let folder = files::fresh(&shell::target_folder().join("csharp/test"))?;

    let package = folder.join("package");
    stage_package(&package, &[(&Platform::host()?.triple, library.shared())])?;
    check::prove(&folder.join("faulty"))?;
    trial(&package)?;

    let programs = programs::Programs::build(&sdk, &library, &folder)?;
    programs.test_binding()?;
    let editor = assemblies::compile_all(&sdk, &programs, &package, &folder)?;
    programs.test_unity(&editor)?;
    manual::check_samples(&sdk, &programs, &editor, &folder)?;
    manual::build_first_project(&sdk, &library.shared(), &folder.join("msbuild"))?;
    interface::check(&programs, &editor, &folder)
}

/// Checks an unpacked package, and runs the manual's first program on its binding and its library.
pub fn trial(package: &Path) -> Result<()> {
    check::package(package)?;
    let plugin =
        plugins::for_triple(&Platform::host()?.triple).context("Unity has no platform for this machine")?;
    let library = package.join(plugin.path());
    ensure!(library.is_file(), "the package has no library for this machine: {}", library.display());

    let folder = files::fresh(&shell::target_folder().join("csharp/trial"))?;
    fs::copy(library, folder.join(plugin.file))?;
    manual::run_first_program(&Sdk::obtain()?, &package.join(package::BINDING), &folder)
}

/// The binding as a .NET project, without what a build of it leaves behind.
pub fn project_files() -> Result<Vec<PathBuf>> {
    Ok([files::sources("bindings/csharp")?, vec!["bindings/csharp/Demeanor.csproj".into()]].concat())
}

pub fn bench() -> Result<()> {
    TOOLS.iter().try_for_each(Tool::obtain).map_err(anyhow::Error::msg)?;
    let (sdk, library) = (Sdk::obtain()?, Library::build()?);
    let folder = files::fresh(&shell::target_folder().join("csharp/bench"))?;
    programs::bench(&sdk, &library, &folder)
}
