//! The JavaScript package and the workbench, in `bindings/js`: building them, their suite, and the benchmark.

pub mod declarations;
mod structs;
mod suite;
pub mod workbench;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::platform::Platform;
use crate::toolchain::{Build, target_variable};
use crate::{files, shell, tools};
pub use suite::{TOOLS, bench, test};

pub const TARGET: &str = "wasm32-unknown-unknown";
const FOLDER: &str = "bindings/js";
/// Succeeds on a Node that ESLint and Vite support.
const NODE_PROBE: &str = "const [major, minor] = process.versions.node.split('.').map(Number); \
    process.exit(major * 100 + minor >= (major === 20 ? 2019 : 2213) ? 0 : 1)";

fn folder() -> PathBuf {
    shell::root().join(FOLDER)
}

/// A command that runs `node` or `npm` in the package's folder. Without a fit Node, it installs conda-forge's.
pub fn command(line: &str) -> Result<Command> {
    let is_npm_script = cfg!(windows) && line.starts_with("npm ");
    let mut command =
        shell::command(&if is_npm_script { line.replacen("npm", "npm.cmd", 1) } else { line.into() });
    if !Command::new("node").args(["--eval", NODE_PROBE]).output().is_ok_and(|probe| probe.status.success()) {
        let prefix = tools::conda(&["nodejs=22"], "install Node.js 22.13 or later")?;
        shell::search_first(&mut command, "PATH", &prefix.join("bin"))?;
    }
    command.current_dir(folder());
    Ok(command)
}

/// Installs the packages of the lock file, unless they are installed already.
fn install() -> Result<()> {
    let (lock, installed) = (folder().join("package-lock.json"), folder().join("node_modules/.installed"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        shell::run(&mut command("npm ci --ignore-scripts --no-audit --no-fund --loglevel error")?)?;
        files::copy(lock, installed)?;
    }
    Ok(())
}

/// Builds a crate as WebAssembly, for size, and returns the file's path.
fn build_wasm(name: &str, profile: &str) -> Result<PathBuf> {
    eprintln!("building {name} for {TARGET}");
    let (platform, arguments) =
        (Platform::new(TARGET), format!("rustc --package {name} --lib --crate-type cdylib"));
    let Build { mut command, folder, .. } = Build::new(&platform, &arguments, profile)?.hide_paths()?;
    // Rust brings its own linker for this target.
    command.env_remove(target_variable(&platform, "LINKER")).arg("--");
    command.args(files::read(".cargo/wasm-flags.txt")?.lines().filter(|line| line.starts_with('-')));
    shell::run(&mut command).with_context(|| format!("{name} did not build as WebAssembly"))?;
    Ok(folder.join(name.replace('-', "_")).with_extension("wasm"))
}

/// Compiles the TypeScript into `bindings/js/dist`.
fn compile() -> Result<()> {
    install()?;
    shell::run(&mut command("npm run --silent build")?)
}

/// Builds the package in place, so that `bindings/js` can be imported as `demeanor`.
pub fn build() -> Result<()> {
    let wasm = build_wasm("demeanor", "sdk")?;
    files::copy(wasm, files::fresh(&folder().join("dist"))?.join("demeanor.wasm"))?;
    compile()
}

/// Builds the package, and copies all of it but the licences into a folder.
pub fn stage_package(package: &Path) -> Result<()> {
    build()?;
    for name in ["dist", "README.md"] {
        files::copy(folder().join(name), package.join(name))?;
    }
    let mut manifest: serde_json::Value = files::read(folder().join("package.json"))?.parse()?;
    let fields = manifest.as_object_mut().context("package.json holds no object")?;
    fields.retain(|key, _| !["scripts", "devDependencies"].contains(&key.as_str()));
    fields.insert("version".into(), env!("CARGO_PKG_VERSION").into());
    files::write(package.join("package.json"), &format!("{manifest:#}\n"))
}

/// The text of the record of the package's public interface, as it is now.
pub fn present_interface() -> Result<String> {
    compile()?;
    suite::compile_tests()?;
    suite::list_interface()
}
