//! Building and running the C# tests and the benchmark.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::sdk::{Assembly, BINDING_FILE, Runtime, Sdk};
use super::{Checks, files, plugins};
use crate::native::{Compiler, Library};
use crate::shell;

const BINDING: &str = "bindings/csharp";

/// Puts the library in a folder, with two helpers: the C versions of the tests' scenario and of the benchmark's
/// frame, and a counter of allocations.
fn native_libraries(library: &Library, folder: &Path) -> Result<PathBuf> {
    let native = folder.join("native");
    files::copy(library.folder.join("libdemeanor.so"), native.join("libdemeanor.so"))?;
    for (name, links) in [("twin", &["-ldemeanor"][..]), ("allocations", &[])] {
        let mut command = Compiler::new(false, false)?.command;
        command.args(["-O2", "-shared", "-fPIC"]).arg(format!("tests/csharp/native/{name}.c"));
        command.arg("-o").arg(native.join(format!("lib{name}.so"))).arg("-L").arg(&native).args(links);
        shell::run(&mut command)?;
    }
    Ok(native)
}

pub struct Programs<'a> {
    sdk: &'a Sdk,
    folder: PathBuf,
    native: PathBuf,
    lint: bool,
    /// The test framework, which is also the program that runs tests.
    pub runner: PathBuf,
    /// The binding alone, with no engine.
    pub binding: PathBuf,
}

impl<'a> Programs<'a> {
    pub fn build(sdk: &'a Sdk, folder: &Path, checks: Checks) -> Result<Self> {
        let lint = checks == Checks::All;
        let runner = sdk.compile(&Assembly {
            output: folder.join("runner/Runner.exe"),
            sources: files::sources("tests/csharp/runner")?,
            lint,
            ..Assembly::default()
        })?;
        let binding = sdk.compile_binding(BINDING.as_ref(), &folder.join("binding"), lint)?;
        Ok(Self { sdk, folder: folder.to_owned(), native: folder.join("native"), lint, runner, binding })
    }

    /// Must be called before a program that uses the library is run.
    pub fn add_native_libraries(&self, library: &Library) -> Result<()> {
        native_libraries(library, &self.folder).map(drop)
    }

    /// Copies assemblies and the runner into one folder, where each runtime finds them.
    fn gather(&self, name: &str, assemblies: &[PathBuf]) -> Result<PathBuf> {
        let folder = files::fresh(&self.folder.join(name))?;
        for file in assemblies.iter().chain([&self.runner, &self.runner.with_extension("runtimeconfig.json")])
        {
            files::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
        }
        Ok(folder)
    }

    /// Compiles tests into a folder that also gets their references and the runner, and returns their assembly.
    pub fn compile_tests(
        &self,
        name: &str,
        sources: Vec<PathBuf>,
        references: &[PathBuf],
    ) -> Result<PathBuf> {
        self.sdk.compile(&Assembly {
            output: self.gather(&format!("run-{name}"), references)?.join("Demeanor.Suite.dll"),
            sources,
            references: [references, std::slice::from_ref(&self.runner)].concat(),
            allow_unsafe: true,
            lint: self.lint,
            ..Assembly::default()
        })
    }

    /// Compiles tests, and runs them and the assemblies named in `also` on both runtimes.
    pub fn test(
        &self,
        name: &str,
        sources: Vec<PathBuf>,
        references: &[PathBuf],
        also: &[&str],
    ) -> Result<()> {
        let tests = self.compile_tests(name, sources, references)?;
        for runtime in [Runtime::Mono, Runtime::DotNet] {
            println!("C# tests: {name}, on {runtime:?}");
            let mut run = self.sdk.program(runtime, &tests.with_file_name("Runner.exe"), &self.native);
            run.arg("test").arg(&tests).args(also.iter().map(|file| tests.with_file_name(file)));
            shell::run(run.env("LD_PRELOAD", self.native.join("liballocations.so")))?;
        }
        Ok(())
    }

    /// Runs the binding's tests. Also builds its project file and the benchmark, which nothing else compiles.
    pub fn test_binding(&self) -> Result<()> {
        self.test(
            "binding",
            files::sources("tests/csharp/binding")?,
            std::slice::from_ref(&self.binding),
            &[],
        )?;
        let mut build = self.sdk.dotnet();
        build.args(["build", BINDING, "--disable-build-servers", "--verbosity", "quiet", "--artifacts-path"]);
        let no_packages = files::fresh(&self.folder.join("no-packages"))?;
        shell::output(build.arg(self.folder.join("project")).arg("--source").arg(no_packages))?;
        let built = files::walk(&self.folder.join("project/bin"))?;
        let names: Vec<_> = built.iter().filter_map(|path| path.rsplit('/').next()).collect();
        ensure!(
            names.contains(&BINDING_FILE) && !names.iter().any(|name| plugins::is_library_name(name)),
            "the project must build {BINDING_FILE}, and nothing named as a native library is: {names:?}"
        );
        compile_bench(self.sdk, &self.folder.join("bench"), true).map(drop)
    }

    pub fn test_unity(&self, assemblies: &[PathBuf]) -> Result<()> {
        self.test("unity", files::sources("tests/csharp/unity")?, assemblies, &["Demeanor.Tests.dll"])
    }

    /// The native libraries that an assembly imports from, a line each.
    pub fn imports(&self, assembly: &Path, references: &[PathBuf]) -> Result<String> {
        let folder = self.gather("run-imports", &[references, &[assembly.to_owned()]].concat())?;
        let mut run = self.sdk.program(Runtime::Mono, &folder.join("Runner.exe"), &self.native);
        shell::output(run.arg("imports").arg(folder.join(assembly.file_name().unwrap_or_default())))
    }

    /// The public interface of those of the assemblies that have these file names.
    pub fn interface(&self, assemblies: &[PathBuf], names: &[&str]) -> Result<String> {
        let folder = self.gather("run-interface", assemblies)?;
        let mut run = self.sdk.program(Runtime::DotNet, &folder.join("Runner.exe"), &self.native);
        shell::output(run.arg("interface").args(names.iter().map(|name| folder.join(name))))
    }

    /// Runs a program that uses the binding, and returns its output.
    pub fn output(&self, runtime: Runtime, program: &Path) -> Result<String> {
        self.output_with_binding(runtime, program, &self.binding)
    }

    /// As [`Self::output`], with the given build of the binding beside the program.
    pub fn output_with_binding(&self, runtime: Runtime, program: &Path, binding: &Path) -> Result<String> {
        files::copy(binding, program.with_file_name(BINDING_FILE))?;
        shell::output(&mut self.sdk.program(runtime, program, &self.native))
    }
}

/// Compiles the benchmark together with the package's `Runtime/Core`, whose frame it also times.
fn compile_bench(sdk: &Sdk, folder: &Path, lint: bool) -> Result<PathBuf> {
    let folders = [BINDING, "unity/Runtime/Core", "tests/csharp/bench"].map(files::sources);
    sdk.compile(&Assembly {
        output: folder.join("Bench.exe"),
        sources: folders.into_iter().collect::<Result<Vec<_>>>()?.concat(),
        allow_unsafe: true,
        lint,
        ..Assembly::default()
    })
}

pub fn bench(sdk: &Sdk, library: &Library, folder: &Path) -> Result<()> {
    let (program, native) = (compile_bench(sdk, folder, false)?, native_libraries(library, folder)?);
    for runtime in [Runtime::Mono, Runtime::DotNet] {
        println!("== {runtime:?}");
        shell::run(&mut sdk.program(runtime, &program, &native))?;
    }
    Ok(())
}
