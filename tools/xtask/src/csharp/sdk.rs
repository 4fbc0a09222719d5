//! The .NET SDK's compiler and analyzers, and the two runtimes. Nothing here needs NuGet.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::files;
use crate::shell;
use crate::tools::{self, Missing};

/// The rules of style and lint, for every C# file of the project.
const RULES: &str = "tests/csharp/lint.globalconfig";
/// The binding's assembly, as its project file names it.
pub const BINDING_FILE: &str = "Demeanor.Net.dll";
const MAX_WIDTH: usize = 120;
const ANALYZERS: [&str; 4] = [
    "analyzers/Microsoft.CodeAnalysis.NetAnalyzers.dll",
    "analyzers/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll",
    "codestyle/cs/Microsoft.CodeAnalysis.CodeStyle.dll",
    "codestyle/cs/Microsoft.CodeAnalysis.CSharp.CodeStyle.dll",
];
/// Tiered compilation is off, since its thread comes and goes while a test counts threads.
const RUNTIME_CONFIG: &str = r#"{ "runtimeOptions": {
    "framework": { "name": "Microsoft.NETCore.App", "version": "8.0.0" },
    "configProperties": { "System.Globalization.Invariant": true, "System.Runtime.TieredCompilation": false }
} }"#;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    Mono,
    DotNet,
}

/// One assembly to compile, as C# 9 for .NET Standard 2.1 with warnings as errors.
#[derive(Clone, Default)]
pub struct Assembly {
    /// An `.exe` or a `.dll`.
    pub output: PathBuf,
    pub sources: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub defines: Vec<String>,
    pub allow_unsafe: bool,
    pub lint: bool,
    /// Whether every public member needs a doc comment.
    pub documented: bool,
}

pub struct Sdk {
    dotnet: PathBuf,
    /// The folder of this version, such as `sdk/8.0.408`.
    folder: PathBuf,
    netstandard: PathBuf,
}

impl Sdk {
    /// Finds the SDK on the path, or else installs conda-forge's into the user's cache.
    pub fn obtain() -> Result<Self> {
        if let Some(sdk) = Self::of("dotnet".into()) {
            return Ok(sdk);
        }
        let prefix = shell::cache_folder().join("dotnet-sdk-8");
        let dotnet = prefix.join("lib/dotnet/dotnet");
        let advice =
            "there is no .NET 8 SDK; put its `dotnet` on the path, or `micromamba` to have it installed";
        let _lock = tools::lock("dotnet")?;
        if let Some(sdk) = Self::of(dotnet.clone()) {
            return Ok(sdk);
        }
        eprintln!("installing: the .NET 8 SDK, into {}", prefix.display());
        let _conda = tools::lock("conda")?;
        let mut install =
            shell::command("micromamba create --yes --quiet --channel conda-forge dotnet-sdk=8");
        shell::run(install.arg("--prefix").arg(prefix))
            .map_err(|error| Missing(format!("{advice}: {error}")))?;
        Self::of(dotnet).context(advice)
    }

    fn of(dotnet: PathBuf) -> Option<Self> {
        let listing =
            String::from_utf8(Command::new(&dotnet).arg("--list-sdks").output().ok()?.stdout).ok()?;
        let (version, parent) = listing.lines().rfind(|line| line.starts_with("8."))?.split_once(" [")?;
        let parent = Path::new(parent.trim_end().strip_suffix(']')?);
        let netstandard =
            parent.parent()?.join("packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll");
        netstandard.is_file().then(|| Self { dotnet, folder: parent.join(version), netstandard })
    }

    pub fn dotnet(&self) -> Command {
        let mut command = Command::new(&self.dotnet);
        command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        command.env("DOTNET_NOLOGO", "1").env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
        command
    }

    pub fn compile(&self, assembly: &Assembly) -> Result<PathBuf> {
        let Assembly { output, sources, references, defines, .. } = assembly;
        let is_program = output.extension().is_some_and(|extension| extension == "exe");
        let mut flags = vec![
            "-nologo -nostdlib -langversion:9 -warnaserror -warn:5 -optimize -deterministic".to_owned(),
            format!("-target:{} -out:\"{}\"", if is_program { "exe" } else { "library" }, output.display()),
        ];
        let quoted = |flag: &str, path: &Path| format!("{flag}\"{}\"", path.display());
        flags.extend(references.iter().chain([&self.netstandard]).map(|path| quoted("-reference:", path)));
        flags.extend(defines.iter().map(|define| format!("-define:{define}")));
        flags.extend(assembly.allow_unsafe.then(|| "-unsafe".into()));
        if assembly.lint {
            sources.iter().try_for_each(|source| check_width(source))?;
            let tools = self.folder.join("Sdks/Microsoft.NET.Sdk");
            let recommended = tools.join("analyzers/build/config/analysislevel_8_recommended.globalconfig");
            flags.extend(ANALYZERS.map(|analyzer| quoted("-analyzer:", &tools.join(analyzer))));
            flags.extend(
                [&recommended, &shell::root().join(RULES)].map(|path| quoted("-analyzerconfig:", path)),
            );
            // Unused usings are found only while comments are parsed.
            flags.push(quoted("-doc:", &output.with_extension("xml")));
            flags.extend((!assembly.documented).then(|| "-nowarn:CS1591".into()));
        }
        flags.extend(sources.iter().map(|path| quoted("", path)));

        fs::create_dir_all(output.parent().unwrap_or(output))?;
        let list = output.with_extension("rsp");
        fs::write(&list, flags.join("\n"))?;
        let compiler = self.folder.join("Roslyn/bincore/csc.dll");
        shell::run(self.dotnet().arg(compiler).arg("-noconfig").arg(format!("@{}", list.display())))?;
        if is_program {
            fs::write(output.with_extension("runtimeconfig.json"), RUNTIME_CONFIG)?;
        }
        Ok(output.clone())
    }

    /// Compiles a folder of the binding's sources, linted or not.
    pub fn compile_binding(&self, sources: &Path, into: &Path, lint: bool) -> Result<PathBuf> {
        self.compile(&Assembly {
            output: into.join(BINDING_FILE),
            sources: files::sources(sources)?,
            allow_unsafe: true,
            lint,
            documented: true,
            ..Assembly::default()
        })
    }

    /// The command that runs a program, which finds native libraries only in `libraries`.
    pub fn program(&self, runtime: Runtime, program: &Path, libraries: &Path) -> Command {
        let mut command = if runtime == Runtime::Mono { Command::new("mono") } else { self.dotnet() };
        command.arg(program).env("LD_LIBRARY_PATH", libraries);
        command
    }
}

/// Fails on a line that is too long. The analyzers have no rule for that.
fn check_width(source: &Path) -> Result<()> {
    let is_generated = source.to_string_lossy().ends_with(".g.cs");
    for (line, number) in fs::read_to_string(source)?.lines().zip(1..) {
        let fits = is_generated || line.chars().count() <= MAX_WIDTH;
        ensure!(fits, "{}:{number} is wider than {MAX_WIDTH} columns", source.display());
    }
    Ok(())
}
