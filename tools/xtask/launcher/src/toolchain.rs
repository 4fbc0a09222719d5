//! Finding a Rust and a linker for a target. One that is not installed comes from conda-forge, or from rustup on a
//! machine that has no micromamba.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::platform::{self, Platform, System};
use crate::{apple, glibc, shell, tools};

/// The oldest Rust that is supported: the `rust-version` in `Cargo.toml`.
pub const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");
/// The Android API level that is linked against: Android 5.1.
const ANDROID_LEVEL: u32 = 22;
const NDK: &str = "ANDROID_NDK_HOME";

/// A Rust toolchain. The default is the one on the path.
#[derive(Default)]
pub struct Rust {
    /// Where it is installed, if it is not the one in use.
    prefix: Option<PathBuf>,
    /// Whether cargo must build the target's standard library, since only its source is installed.
    builds_std: bool,
}

impl Rust {
    pub fn for_target(target: &str) -> Result<Self> {
        let system = Platform::new(target).system();
        let libraries = shell::output(shell::command("rustc --print target-libdir --target").arg(target))?;
        // Emscripten's ready-made standard library needs WebAssembly exceptions, which Unity turns off.
        let needs_own_std = system == System::Emscripten;
        if !needs_own_std && Path::new(libraries.trim()).exists() {
            return Ok(Self::default());
        }
        let rustup =
            if needs_own_std { "component add rust-src".into() } else { format!("target add {target}") };
        // conda-forge's Rust for Android can check the library, but is too old to build the Godot extension.
        let links_android = system == System::Android && env::var_os(NDK).is_some();
        if (links_android || !tools::has_conda()) && shell::succeeds(&format!("rustup {rustup}")) {
            return Ok(Self { prefix: None, builds_std: needs_own_std });
        }
        // conda-forge has no standard library for these, or none that installs on Linux.
        let is_lacking = target.starts_with("armv7-")
            || [platform::WINDOWS_MINGW, platform::IOS_SIMULATOR].contains(&target);
        // These are the newest for which it has the others.
        let is_older = !is_lacking && matches!(system, System::Android | System::Emscripten);
        let version = if is_older { "1.93.1" } else { "1.94.0" };
        let builds_std = needs_own_std || is_lacking;
        let library = if builds_std { "rust-src".to_owned() } else { format!("rust-std-{target}") };
        let packages = [format!("rust={version}"), format!("{library}={version}")];
        let prefix = tools::conda(&packages, &format!("run `rustup {rustup}`"))?;
        Ok(Self { prefix: Some(prefix), builds_std })
    }

    /// Finds or installs the toolchain of version [`OLDEST`].
    pub fn oldest() -> Result<Self> {
        let list =
            shell::command("rustup toolchain list").output().map(|list| list.stdout).unwrap_or_default();
        let prefix = match String::from_utf8(list)?.split_whitespace().find(|name| name.starts_with(OLDEST)) {
            Some(name) => {
                shell::output(&mut shell::command(&format!("rustup run {name} rustc --print sysroot")))?
                    .trim()
                    .into()
            }
            None => tools::conda(
                &[format!("rust={OLDEST}")],
                &format!("run `rustup toolchain install {OLDEST}`"),
            )?,
        };
        Ok(Self { prefix: Some(prefix), builds_std: false })
    }

    /// Makes a command, and every program that it starts, use this toolchain's `cargo` and `rustc`.
    pub fn select(&self, command: &mut Command) -> Result<()> {
        if let Some(folder) = self.prefix.as_ref().map(|prefix| prefix.join("bin")) {
            shell::search_first(command, "PATH", &folder)?;
            command.env("RUSTC", folder.join("rustc")).env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN");
        }
        Ok(())
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        let mut rustc = shell::command("rustc --print sysroot");
        self.select(&mut rustc)?;
        Ok(shell::output(&mut rustc)?.trim().into())
    }

    /// Cargo with these arguments, which hold no spaces.
    pub fn cargo(&self, arguments: &str) -> Result<Command> {
        let mut command = shell::command(&format!("cargo {arguments} --locked"));
        self.select(&mut command)?;
        if self.builds_std {
            command.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1");
        }
        Ok(command)
    }
}

/// A run of cargo that compiles and links for one platform.
pub struct Build {
    pub command: Command,
    /// The folder of the build's output.
    pub folder: PathBuf,
    platform: Platform,
    rust: Rust,
}

impl Build {
    pub fn new(platform: &Platform, arguments: &str, profile: &str) -> Result<Self> {
        let rust = Rust::for_target(&platform.triple)?;
        let mut command = rust.cargo(&format!("{arguments} --profile {profile}"))?;
        let mut folder = shell::target_folder();
        if !platform.is_host()? {
            // Cargo runs one build at a time in a folder, and these would hold up every other suite.
            if ["sdk", "test"].contains(&profile) {
                folder = folder.join("cross").join(&platform.triple);
                command.arg("--target-dir").arg(&folder);
            }
            command.args(["--target", &platform.triple]);
            folder.push(&platform.triple);
            let variable = target_variable(platform, "LINKER");
            if env::var_os(&variable).is_none()
                && let Some(linker) = cross_linker(platform)?
            {
                command.env(variable, linker);
            }
        }
        if profile == "draft" {
            // With the same features for every package, the command and the Godot extension share their dependencies.
            // All drafts must agree on RUSTC_BOOTSTRAP too, since a change of it rebuilds every macro.
            command.arg("-Zfeature-unification").env("RUSTC_BOOTSTRAP", "1");
            command.env("CARGO_RESOLVER_FEATURE_UNIFICATION", "workspace");
        }
        if platform.is_apple() && !cfg!(target_os = "macos") {
            command.env("SDKROOT", apple::stub_sdk()?);
        }
        if platform.system() == System::Emscripten {
            command.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
        }
        Ok(Self { command, folder: folder.join(profile), platform: platform.clone(), rust })
    }

    /// Runs a `cargo rustc` of something that is shipped, and returns the folder of its output. `flags` go to rustc
    /// for that crate alone.
    pub fn ship(mut self, flags: &[String]) -> Result<PathBuf> {
        self.command.arg("--").args(flags).args(shipping_flags(&self.platform)?);
        shell::run(&mut self.command)?;
        Ok(self.folder)
    }

    /// Keeps this machine's folders out of the file names in panic messages.
    pub fn hide_paths(mut self) -> Result<Self> {
        let home = env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir().map(|h| h.join(".cargo")));
        let registries = home.context("cargo has no home folder")?.join("registry").join("src");
        let mut remaps = vec![(self.rust.sysroot()?, "rust")];
        // There is no such folder where the crates are vendored.
        if registries.exists() {
            remaps.extend(shell::entries(&registries)?.into_iter().map(|registry| (registry, "crates")));
        }
        let flags = remaps.iter().map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
        let quoted: Vec<_> =
            flags.map(|flag| format!("\"{}\"", flag.replace('\\', "\\\\").replace('"', "\\\""))).collect();
        // Unlike RUSTFLAGS, this adds to the flags in .cargo/config.toml.
        let setting = format!("target.'cfg(all())'.rustflags=[{}]", quoted.join(","));
        self.command.args(["--config", &setting]);
        Ok(self)
    }
}

/// The flags that give a shared library its SONAME or install name. Without one, a game would look for the library
/// at the path where it was linked.
pub fn own_name_flags(platform: &Platform, library: &str) -> Vec<String> {
    let file = platform.shared_library(library);
    let arguments = match platform.system() {
        System::Linux | System::Android => ["-soname", &file],
        System::MacOs | System::Ios => ["-install_name", &format!("@rpath/{file}")],
        System::MinGw | System::Msvc | System::Emscripten => return Vec::new(),
    };
    arguments.map(|argument| link_flag(platform, argument)).into()
}

/// The flag of rustc's that passes an argument to the platform's linker.
fn link_flag(platform: &Platform, argument: &str) -> String {
    let is_direct = platform.is_apple() && !cfg!(target_os = "macos");
    format!("-Clink-arg={}{argument}", if is_direct { "" } else { "-Wl," })
}

/// The flags that let a binary load on players' systems.
fn shipping_flags(platform: &Platform) -> Result<Vec<String>> {
    if platform.is_apple() {
        // Rust's own stripping misaligns the symbols' names, which macOS 27 refuses, so the linker strips.
        let flags = ["-S", "-x", "-adhoc_codesign"].map(|argument| link_flag(platform, argument));
        return Ok([&["-Cstrip=none".into()], &flags[..]].concat());
    }
    if ![platform::LINUX, platform::LINUX_ARM].contains(&platform.triple.as_str()) {
        return Ok(Vec::new());
    }
    match glibc::link_arguments(platform) {
        Ok(arguments) => Ok(arguments.iter().map(|argument| format!("-Clink-arg={argument}")).collect()),
        Err(error) if error.is::<tools::Missing>() => {
            eprintln!("warning: this build will need as new a glibc as this machine's: {error}");
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

/// The environment variable for one of cargo's settings of a target.
pub fn target_variable(platform: &Platform, setting: &str) -> String {
    format!("CARGO_TARGET_{}_{setting}", platform.triple.replace('-', "_").to_uppercase())
}

/// The linker for another platform, or None if Rust's default works.
fn cross_linker(platform: &Platform) -> Result<Option<PathBuf>> {
    let host = Platform::host()?.system();
    match (platform.system(), host) {
        (System::Android, _) => android_linker(platform).map(Some),
        (System::MacOs | System::Ios, System::MacOs) | (System::MinGw, System::Msvc) => Ok(None),
        (System::MacOs | System::Ios, _) => Ok(Some("rust-lld".into())),
        // From another system only their static libraries are built, and those need no linker.
        (System::Msvc | System::Emscripten, _) => Ok(None),
        (System::Linux | System::MinGw, _) => {
            match platform.triple.as_str() {
                platform::LINUX_ARM => tools::ARM_GCC.require()?,
                platform::LINUX_ARMV7 => tools::ARMV7_GCC.require()?,
                platform::WINDOWS_MINGW => tools::MINGW.require()?,
                _ => {}
            }
            Ok(Some(platform.gnu_tool("gcc")?.into()))
        }
    }
}

fn android_linker(platform: &Platform) -> Result<PathBuf> {
    let advice = || tools::Missing(format!("set {NDK} to an NDK, to link for {}", platform.triple));
    let ndk = PathBuf::from(env::var_os(NDK).ok_or_else(advice)?);
    let hosts = shell::entries(&ndk.join("toolchains/llvm/prebuilt")).with_context(advice)?;
    let (target, suffix) =
        (platform.triple.replace("armv7-", "armv7a-"), if cfg!(windows) { ".cmd" } else { "" });
    Ok(hosts.first().with_context(advice)?.join(format!("bin/{target}{ANDROID_LEVEL}-clang{suffix}")))
}
