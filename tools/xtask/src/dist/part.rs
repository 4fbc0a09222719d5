//! A part is the set of files that were built for one platform, in a folder named for its target.
//!
//! The tests build *drafts*. In a draft for another machine, the Godot extension and the command are left
//! unoptimised, and so share one quick build of the core. The C libraries are as shipped.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::VERSION;
use super::options::{self, Options, Package};
use crate::native::Library;
use crate::platform::{Platform, System};
use crate::toolchain::Build;
use crate::{files, footprint, godot, isolate, llvm, shell};

const VERSION_FILE: &str = "version.txt";
const SYSTEM_LIBRARIES: &str = "lib/system-libraries.txt";

pub struct Part {
    pub platform: Platform,
    pub folder: PathBuf,
    is_draft: bool,
}

impl Part {
    /// Builds the libraries that these packages need into the folder `parts`, replacing the platform's earlier part.
    pub fn build(platform: &Platform, packages: &[Package], parts: &Path, is_draft: bool) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let new = |platform: &Platform, parent: &Path| Self {
            platform: platform.clone(),
            folder: parent.join(&platform.triple),
            is_draft,
        };
        let slices: Vec<_> = platform.slices().iter().map(|slice| new(slice, scratch.path())).collect();
        for slice in &slices {
            slice
                .build_libraries(packages)
                .with_context(|| format!("building for {}", slice.platform.triple))?;
        }
        let part = new(platform, parts);
        if part.folder.exists() {
            ensure!(part.folder.join(VERSION_FILE).exists(), "{} is in the way", part.folder.display());
            fs::remove_dir_all(&part.folder)?;
        }
        files::write(part.folder.join(VERSION_FILE), VERSION)?;
        part.join(&slices)?;
        Ok(part)
    }

    /// Builds a draft of what `dist --all` holds for a platform.
    pub fn for_test(platform: &Platform) -> Result<Self> {
        let packages = Options::parse("--all")?.packages_for(platform);
        Self::build(platform, &packages, &shell::scratch_folder("parts"), true)
    }

    pub fn all_in(parts: &Path) -> Result<Vec<Self>> {
        let folders = shell::entries(parts)?.into_iter().filter(|entry| entry.is_dir());
        let found = folders.map(Self::open).collect::<Result<Vec<_>>>()?;
        ensure!(!found.is_empty(), "{} holds nothing from `cargo xtask dist build`", parts.display());
        Ok(found)
    }

    fn open(folder: PathBuf) -> Result<Self> {
        let not_a_part = || format!("{} is not from `cargo xtask dist build`", folder.display());
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let platform = options::supported(&name).with_context(not_a_part)?;
        let version = files::read(folder.join(VERSION_FILE)).with_context(not_a_part)?;
        ensure!(version == VERSION, "{} is of version {version}, and this is {VERSION}", folder.display());
        Ok(Self { platform, folder, is_draft: false })
    }

    /// Whether it holds the libraries of that package.
    pub fn was_built_for(&self, package: Package) -> bool {
        match package {
            Package::Sdk => self.folder.join("lib").exists(),
            Package::Godot => self.godot_library().exists(),
            Package::Unity => self.unity_library().exists(),
            Package::Web => false,
        }
    }

    pub fn shared_library(&self) -> PathBuf {
        self.folder.join("lib").join(self.platform.shared_library("demeanor"))
    }

    pub fn static_library(&self) -> PathBuf {
        self.folder.join("lib").join(self.platform.static_library())
    }

    pub fn command(&self) -> PathBuf {
        self.folder.join("bin").join(self.platform.executable("demeanor"))
    }

    pub fn godot_library(&self) -> PathBuf {
        self.folder.join("godot").join(self.platform.shared_library("demeanor_godot"))
    }

    pub fn unity_library(&self) -> PathBuf {
        self.folder.join("unity").join(match self.platform.system() {
            System::Ios | System::Emscripten => self.platform.static_library().to_owned(),
            _ => self.platform.shared_library("demeanor"),
        })
    }

    /// The linker's arguments for the system libraries that the static library needs.
    pub fn system_libraries(&self) -> Result<Vec<String>> {
        Ok(files::read(self.folder.join(SYSTEM_LIBRARIES))?.split_whitespace().map(Into::into).collect())
    }

    fn build_libraries(&self, packages: &[Package]) -> Result<()> {
        for package in packages {
            match package {
                Package::Sdk => self.build_sdk()?,
                Package::Godot => self.build_godot()?,
                Package::Unity => self.build_unity()?,
                Package::Web => {}
            }
        }
        if self.platform.system() == System::Android {
            let mut shared =
                files::beneath(&self.folder)?.into_iter().filter(|file| has_extension(file, "so"));
            shared.try_for_each(|file| footprint::android(&self.folder.join(file)))?;
        }
        Ok(())
    }

    fn build_sdk(&self) -> Result<()> {
        let (platform, lib) = (&self.platform, self.folder.join("lib"));
        let library = Library::build_for(platform)?;
        let archive =
            if isolate::is_possible(platform) { isolate::ours(&library)? } else { library.plain_static() };
        files::copy(archive, self.static_library())?;
        if platform.has_shared_library() {
            files::copy(library.shared(), self.shared_library())?;
        }
        if let Some(name) = platform.import_library() {
            files::copy(library.folder.join(name), lib.join(name))?;
        }
        files::write(self.folder.join(SYSTEM_LIBRARIES), &(library.system_libraries.join(" ") + "\n"))?;

        if platform.is_desktop() {
            let profile = self.profile("cli")?;
            let mut build =
                Build::new(&platform.linked_as(), "rustc --package demeanor-cli --bin demeanor", profile)?;
            // A draft shares its dependencies with the Godot extension, whose paths are not hidden.
            if profile != "draft" {
                build = build.hide_paths()?;
            }
            files::copy(build.ship(&[])?.join(platform.executable("demeanor")), self.command())?;
        }
        Ok(())
    }

    fn build_godot(&self) -> Result<()> {
        if !godot::supports(&self.platform) {
            return Ok(());
        }
        let profile = self.profile("godot")?;
        files::copy(godot::build_with_profile(&self.platform.linked_as(), profile)?, self.godot_library())
    }

    /// The profile of a program that is shipped with the profile `shipped`.
    fn profile(&self, shipped: &'static str) -> Result<&'static str> {
        Ok(if self.is_draft && !self.platform.is_host()? { "draft" } else { shipped })
    }

    fn build_unity(&self) -> Result<()> {
        let (library, place) = (Library::build_for(&self.platform)?, self.unity_library());
        files::copy(library.folder.join(place.file_name().unwrap_or_default()), place)
    }

    /// Copies the files that were built for a single CPU or, for universal macOS, joins those of both with `lipo`.
    fn join(&self, slices: &[Self]) -> Result<()> {
        if !slices[0].folder.exists() {
            return Ok(());
        }
        files::copy(&slices[0].folder, &self.folder)?;
        for file in files::beneath(&slices[0].folder)? {
            if slices.len() > 1 && !has_extension(&file, "txt") {
                let mut lipo = if cfg!(target_os = "macos") {
                    shell::command("lipo")
                } else {
                    llvm::command("llvm-lipo")?
                };
                lipo.args(["-create", "-output"])
                    .arg(self.folder.join(&file))
                    .args(slices.iter().map(|slice| slice.folder.join(&file)));
                shell::run(&mut lipo)?;
            }
        }
        Ok(())
    }
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension().is_some_and(|extension| extension == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_is_empty_foreign_or_of_another_version_is_refused() {
        let refusal = |file: &str| {
            let parts = tempfile::tempdir().unwrap();
            files::write(parts.path().join(file), "0.0.0").unwrap();
            format!("{:#}", Part::all_in(parts.path()).err().unwrap())
        };
        assert!(refusal("notes.txt").contains("holds nothing"));
        assert!(refusal("amiga/version.txt").contains("no package for \"amiga\""));
        assert!(refusal("aarch64-apple-ios/notes.txt").contains("is not from"));
        assert!(refusal("aarch64-apple-ios/version.txt").contains("is of version 0.0.0"));
    }
}
