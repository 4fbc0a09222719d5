//! The manual's C# samples. Each is a whole file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::files;
use super::programs::Programs;
use super::sdk::{Assembly, Runtime, Sdk};
use crate::files::write;
use crate::{samples, shell};

/// Each C# sample of this page is a program, and the text block after it is the program's output.
const CSHARP_PAGE: &str = "docs/csharp.md";
const UNITY_PAGE: &str = "docs/unity.md";

fn page(name: &str, language: &str) -> Result<Vec<String>> {
    samples::of(&shell::root().join(name).to_string_lossy(), language)
}

fn compile(sdk: &Sdk, output: PathBuf, samples: &[String], references: &[PathBuf]) -> Result<PathBuf> {
    fs::create_dir_all(output.parent().unwrap_or(&output))?;
    let mut sources = Vec::new();
    for (index, sample) in samples.iter().enumerate() {
        sources.push(output.with_extension(format!("{index}.cs")));
        fs::write(&sources[index], sample)?;
    }
    sdk.compile(&Assembly { output, sources, references: references.into(), ..Assembly::default() })
}

fn expect(printed: &str, wanted: &str) -> Result<()> {
    ensure!(
        printed.lines().eq(wanted.lines()),
        "a program of {CSHARP_PAGE} printed\n{printed}and not\n{wanted}"
    );
    Ok(())
}

/// Compiles and runs the page's first program in `folder`, which must hold the native library.
pub fn run_first_program(sdk: &Sdk, binding: &Path, folder: &Path) -> Result<()> {
    let binding = sdk.compile_binding(binding, folder, false)?;
    let program = compile(sdk, folder.join("First.exe"), &page(CSHARP_PAGE, "csharp")?[..1], &[binding])?;
    let printed = shell::output(&mut sdk.program(Runtime::DotNet, &program, folder))?;
    print!("{printed}");
    expect(&printed, &page(CSHARP_PAGE, "text")?[0])
}

/// Builds the first program with MSBuild, from the page's lines for a project file and with no package source.
pub fn build_first_project(sdk: &Sdk, library: &Path, folder: &Path) -> Result<()> {
    let checkout = folder.join("demeanor");
    for file in super::project_files()? {
        files::copy(&file, checkout.join(&file))?;
    }
    files::copy(library, checkout.join("target/release/libdemeanor.so"))?;
    write(
        folder.join("nuget.config"),
        "<configuration><packageSources><clear /></packageSources></configuration>",
    )?;
    let kind =
        "<OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework><UseAppHost>false</UseAppHost>";
    let lines = page(CSHARP_PAGE, "xml")?.concat();
    let project =
        format!("<Project Sdk=\"Microsoft.NET.Sdk\"><PropertyGroup>{kind}</PropertyGroup>{lines}</Project>");
    write(folder.join("game/Game.csproj"), &project)?;
    write(folder.join("game/Program.cs"), &page(CSHARP_PAGE, "csharp")?[0])?;

    let build = ["build", "game", "--output", "out", "--disable-build-servers"];
    shell::output(
        sdk.dotnet().current_dir(folder).args(build).env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1"),
    )?;
    let printed = shell::output(sdk.dotnet().arg(folder.join("out/Game.dll")).env_remove("LD_LIBRARY_PATH"))?;
    println!("the manual's project builds with MSBuild, and runs");
    expect(&printed, &page(CSHARP_PAGE, "text")?[0])
}

/// Runs a program where it finds no native library, which it must explain.
fn check_without_library(sdk: &Sdk, program: &Path) -> Result<()> {
    for runtime in [Runtime::Mono, Runtime::DotNet] {
        let ran = sdk.program(runtime, program, Path::new("")).output()?;
        let printed = String::from_utf8_lossy(&ran.stderr);
        ensure!(
            printed.contains("DllNotFoundException: Demeanor's native library is missing for this platform"),
            "with no library, {runtime:?} printed\n{printed}"
        );
    }
    Ok(())
}

pub fn check_samples(sdk: &Sdk, programs: &Programs, unity: &[PathBuf], folder: &Path) -> Result<()> {
    let (plain, outputs) = (page(CSHARP_PAGE, "csharp")?, page(CSHARP_PAGE, "text")?);
    ensure!(plain.len() == outputs.len(), "each program of {CSHARP_PAGE} needs a text block with its output");
    for (index, wanted) in outputs.iter().enumerate() {
        let output = folder.join(format!("manual/Sample{index}.exe"));
        let program = compile(sdk, output, &plain[index..=index], std::slice::from_ref(&programs.binding))?;
        for runtime in [Runtime::Mono, Runtime::DotNet] {
            expect(&programs.output(runtime, &program)?, wanted)?;
        }
    }
    check_without_library(sdk, &folder.join("manual/Sample0.exe"))?;
    let scripts = page(UNITY_PAGE, "csharp")?;
    compile(sdk, folder.join("manual/Scripts.dll"), &scripts, unity)?;
    println!("the manual: {} programs ran, and {} Unity scripts compiled", plain.len(), scripts.len());
    Ok(())
}
