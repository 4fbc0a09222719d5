//! The command line of `cargo xtask dist`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::platform::{self, Platform};

/// The targets that the SDK's CMake files support. Each engine's package takes those that it has a place for.
pub const TARGETS: [&str; 12] = [
    platform::LINUX,
    platform::LINUX_ARM,
    platform::WINDOWS_MSVC,
    platform::WINDOWS_MINGW,
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    platform::UNIVERSAL_MACOS,
    "aarch64-linux-android",
    "armv7-linux-androideabi",
    platform::IOS,
    platform::IOS_SIMULATOR,
    platform::EMSCRIPTEN,
];

/// The targets of `--all`: every desktop, iOS and the web. Android needs the NDK.
pub const ALL_TARGETS: [&str; 7] = [
    platform::LINUX,
    platform::LINUX_ARM,
    platform::WINDOWS_MSVC,
    platform::WINDOWS_MINGW,
    platform::UNIVERSAL_MACOS,
    platform::IOS,
    platform::EMSCRIPTEN,
];

#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    step: Option<Step>,
    /// Build for this target as well as for this machine. May be repeated
    #[arg(long, value_parser = TARGETS)]
    target: Vec<String>,
    /// Build for every desktop, iOS and the web. This needs Linux
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    only: Only,
}

#[derive(Debug, Subcommand)]
enum Step {
    /// Only build the libraries, into a folder
    Build {
        folder: PathBuf,
        /// Build for this target in place of this machine. May be repeated
        #[arg(long, value_parser = TARGETS)]
        target: Vec<String>,
        #[command(flatten)]
        only: Only,
    },
    /// Only write the archives, for every target that was built into a folder
    Pack {
        folder: PathBuf,
        #[command(flatten)]
        only: Only,
    },
}

#[derive(Debug, Args)]
struct Only {
    /// Make only these archives, given with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    only: Vec<Package>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Package {
    Sdk,
    Godot,
    Unity,
    Web,
}

impl Package {
    /// Those that hold native libraries. `Web` is made only when it is named.
    pub const ALL: [Self; 3] = [Self::Sdk, Self::Godot, Self::Unity];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sdk => "sdk",
            Self::Godot => "godot",
            Self::Unity => "unity",
            Self::Web => "js",
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Work {
    All,
    Build(PathBuf),
    Pack(PathBuf),
}

#[derive(Debug)]
pub struct Options {
    pub(super) work: Work,
    pub(super) platforms: Vec<Platform>,
    pub(super) packages: Vec<Package>,
    /// The platforms that were named with `--target`.
    named: Vec<Platform>,
    pub(super) web: bool,
}

impl Options {
    /// Parses the words that follow `cargo xtask dist`.
    pub fn parse(line: &str) -> Result<Self> {
        Self::new(Arguments::try_parse_from(["dist"].into_iter().chain(line.split_whitespace()))?)
    }

    pub fn new(arguments: Arguments) -> Result<Self> {
        let (work, targets, Only { only }) = match arguments.step {
            None => (Work::All, arguments.target, arguments.only),
            Some(Step::Build { folder, target, only }) => (Work::Build(folder), target, only),
            Some(Step::Pack { folder, only }) => (Work::Pack(folder), Vec::new(), only),
        };
        let mut platforms = Vec::new();
        targets.iter().for_each(|target| add(&mut platforms, Platform::new(target)));
        let named = platforms.clone();
        if arguments.all {
            ALL_TARGETS.iter().for_each(|target| add(&mut platforms, Platform::new(target)));
        }
        match work {
            Work::Pack(_) => {}
            Work::Build(_) if !platforms.is_empty() => {}
            _ => add_host(&mut platforms)?,
        }
        let packages = Package::ALL.into_iter().filter(|package| only.is_empty() || only.contains(package));
        Ok(Self { work, platforms, packages: packages.collect(), named, web: only.contains(&Package::Web) })
    }

    /// The archives to build a platform for. `--all` leaves out the Godot extension for iOS, which nothing checks.
    pub(super) fn packages_for(&self, platform: &Platform) -> Vec<Package> {
        let lacks_godot = platform.triple == platform::IOS && !self.named.contains(platform);
        self.packages.iter().copied().filter(|&package| !(lacks_godot && package == Package::Godot)).collect()
    }
}

pub fn supported(triple: &str) -> Result<Platform> {
    ensure!(
        TARGETS.contains(&triple),
        "there is no package for {triple:?}; there are: {}",
        TARGETS.join(", ")
    );
    Ok(Platform::new(triple))
}

fn add(platforms: &mut Vec<Platform>, platform: Platform) {
    if !platforms.contains(&platform) {
        platforms.push(platform);
    }
}

fn add_host(platforms: &mut Vec<Platform>) -> Result<()> {
    let host = supported(&Platform::host()?.triple)?;
    if !platforms.iter().any(|platform| platform.slices().contains(&host)) {
        platforms.insert(0, host);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options> {
        Options::parse(line)
    }

    #[test]
    fn a_target_adds_to_this_machine_except_in_a_build() {
        let (host, ios) = (Platform::host().unwrap(), Platform::new("aarch64-apple-ios"));
        let twice = "--target aarch64-apple-ios --target=aarch64-apple-ios";
        assert_eq!(parse(twice).unwrap().platforms, [host.clone(), ios.clone()]);
        assert_eq!(parse(&format!("build parts {twice}")).unwrap().platforms, [ios]);
        assert_eq!(parse("build parts").unwrap().platforms, [host]);
    }

    #[test]
    fn all_has_the_godot_extension_for_ios_only_if_it_is_named() {
        let has_godot = |line, triple| {
            parse(line).unwrap().packages_for(&Platform::new(triple)).contains(&Package::Godot)
        };
        assert!(has_godot("--all", platform::UNIVERSAL_MACOS) && !has_godot("--all", platform::IOS));
        assert!(has_godot("--all --target aarch64-apple-ios", platform::IOS));
    }

    #[test]
    fn only_chooses_among_the_archives() {
        assert_eq!(parse("").unwrap().packages, Package::ALL);
        assert_eq!(parse("--only unity,sdk").unwrap().packages, [Package::Sdk, Package::Unity]);
    }

    #[test]
    fn a_wrong_command_line_is_explained() {
        for (line, explanation) in [
            ("--target", "a value is required for '--target"),
            ("--target amiga", "possible values: x86_64-unknown-linux-gnu"),
            ("--only sdk,unreal", "invalid value 'unreal'"),
            ("--fast", "unexpected argument '--fast'"),
            ("pack --only sdk", "<FOLDER>"),
            ("pack parts --target aarch64-apple-ios", "unexpected argument '--target'"),
        ] {
            let refusal = parse(line).unwrap_err().to_string();
            assert!(refusal.contains(explanation), "{line}: {refusal}");
        }
    }
}
