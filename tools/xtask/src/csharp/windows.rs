//! The C# tests on .NET for Windows, under Wine.

use std::path::Path;

use anyhow::Result;

use super::sdk::Sdk;
use super::{compile_unchecked, files};
use crate::native::{Compiler, Library};
use crate::windows::Wine;
use crate::{shell, tools};

/// Runs the binding's tests and the Unity package's on a Windows build of the library.
pub fn test(library: &Library, wine: &Wine) -> Result<()> {
    let runtime = ["--platform=win-64", "--no-deps", "dotnet-runtime=8"];
    let dotnet = tools::conda(&runtime, "leave out the suite `windows`")?.join("dotnet/dotnet.exe");
    let sdk = Sdk::obtain()?;
    let (programs, editor) = compile_unchecked(&sdk, "csharp/windows")?;
    for (name, references, also) in [
        ("binding", std::slice::from_ref(&programs.binding), None),
        ("unity", &editor[..], Some("Demeanor.Tests.dll")),
    ] {
        println!("C# tests: {name}, on .NET for Windows");
        let tests =
            programs.compile_tests(name, files::sources(format!("tests/csharp/{name}"))?, references)?;
        add_native_libraries(library, &tests)?;
        // To Windows, a path that starts with a slash is not absolute. Wine's drive Z is the root.
        let beside = |file: &str| format!("Z:{}", tests.with_file_name(file).display());
        let mut run = wine.emulate(&dotnet);
        run.arg(beside("Runner.exe")).arg("test").arg(format!("Z:{}", tests.display()));
        shell::run(run.args(also.map(beside)))?;
    }
    Ok(())
}

/// Puts the library beside the tests, with the same two helpers as on Linux.
fn add_native_libraries(library: &Library, tests: &Path) -> Result<()> {
    files::copy(library.shared(), tests.with_file_name("demeanor.dll"))?;
    for (source, dll) in [("twin.c", "twin.dll"), ("allocations_windows.c", "allocations.dll")] {
        let mut command = Compiler::for_platform(&library.platform, false, false)?.command;
        command.args(["-shared", "-static-libgcc"]).arg(Path::new("tests/csharp/native").join(source));
        shell::run(command.arg("-o").arg(tests.with_file_name(dll)).arg(library.shared()))?;
    }
    Ok(())
}
