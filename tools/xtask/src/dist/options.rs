//! The command line of `cargo xtask dist`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::platform::{self, Platform};

/// Those that the SDK's CMake files and both engines' packages have a place for.
pub const TARGETS: [&str; 9] = [
    "x86_64-unknown-linux-gnu",
    platform::LINUX_ARM,
    "x86_64-pc-windows-msvc",
    platform::WINDOWS_MINGW,
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    platform::UNIVERSAL_MACOS,
    "aarch64-linux-android",
    "aarch64-apple-ios",
];

pub fn usage() -> String {
    format!(
        "\
usage: cargo xtask dist [--target T]...               write archives for this machine and each T into dist/
       cargo xtask dist build FOLDER [--target T]...  only build, into FOLDER: each T, or else this machine
       cargo xtask dist pack FOLDER                   only write archives, of all that was built into FOLDER

Each takes --only LIST, where LIST is one or more of sdk, godot and unity, with commas between.

targets: {}",
        TARGETS.join("\n         ")
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Package {
    Sdk,
    Godot,
    Unity,
}

impl Package {
    pub const ALL: [Self; 3] = [Self::Sdk, Self::Godot, Self::Unity];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sdk => "sdk",
            Self::Godot => "godot",
            Self::Unity => "unity",
        }
    }

    fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|package| package.name() == name);
        found.with_context(|| format!("there is no archive {name:?}; there are: sdk, godot, unity"))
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
}

impl Options {
    pub fn parse(arguments: &[&str]) -> Result<Self> {
        let (work, options) = match *arguments {
            ["build", folder, ref rest @ ..] if !folder.starts_with('-') => {
                (Work::Build(folder.into()), rest)
            }
            ["pack", folder, ref rest @ ..] if !folder.starts_with('-') => (Work::Pack(folder.into()), rest),
            [word @ ("build" | "pack"), ..] => bail!("{word} needs a folder\n{}", usage()),
            _ => (Work::All, arguments),
        };
        let (mut platforms, mut only) = (Vec::new(), Vec::new());
        let mut words = options.iter().flat_map(|option| option.splitn(2, '='));
        while let Some(option) = words.next() {
            let mut value = || words.next().with_context(|| format!("{option} needs a value"));
            match option {
                "--target" => add(&mut platforms, supported(value()?)?),
                "--only" => only.extend(value()?.split(',').map(Package::named).collect::<Result<Vec<_>>>()?),
                _ => bail!("there is no option {option:?}\n{}", usage()),
            }
        }
        match work {
            Work::Pack(_) => ensure!(platforms.is_empty(), "pack takes its targets from the folder"),
            Work::Build(_) if !platforms.is_empty() => {}
            _ => add_host(&mut platforms)?,
        }
        let packages = Package::ALL.into_iter().filter(|package| only.is_empty() || only.contains(package));
        Ok(Self { work, platforms, packages: packages.collect() })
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
        Options::parse(&line.split_whitespace().collect::<Vec<_>>())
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
    fn only_chooses_among_the_archives() {
        assert_eq!(parse("").unwrap().packages, Package::ALL);
        assert_eq!(parse("--only unity,sdk").unwrap().packages, [Package::Sdk, Package::Unity]);
    }

    #[test]
    fn a_wrong_command_line_is_explained() {
        for (line, explanation) in [
            ("--target", "--target needs a value"),
            ("--target amiga", "no package for \"amiga\""),
            ("--only sdk,unreal", "no archive \"unreal\""),
            ("--fast", "no option \"--fast\""),
            ("pack --only sdk", "pack needs a folder"),
            ("pack parts --target aarch64-apple-ios", "from the folder"),
        ] {
            let refusal = parse(line).unwrap_err().to_string();
            assert!(refusal.contains(explanation), "{line}: {refusal}");
        }
    }
}
