//! The suite `apple`: links for macOS and iOS, and inspects the results, since nothing here can run them.

mod signature;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xtask_launcher::apple::{LIB_SYSTEM, allowed_imports, stub_sdk};

use crate::dist::Part;
use crate::platform::{IOS, Platform, UNIVERSAL_MACOS};
use crate::{abi, files, godot, llvm, shell};

/// One processor's share of a platform's files.
struct Slice {
    /// The processor and the system, as Apple's tools name them.
    processor: &'static str,
    system: &'static str,
    /// The oldest version of the system that it loads on, as the manual states it.
    minimum: &'static str,
}

const MACOS_SLICES: [Slice; 2] = [
    Slice { processor: "arm64", system: "macos", minimum: "11.0" },
    Slice { processor: "x86_64", system: "macos", minimum: "10.12" },
];
const IOS_SLICE: Slice = Slice { processor: "arm64", system: "ios", minimum: "10.0" };

pub fn test() -> Result<()> {
    let macos = Part::for_test(&Platform::new(UNIVERSAL_MACOS))?;
    for slice in &MACOS_SLICES {
        slice.check_libraries(&macos)?;
        slice.check_binary(&macos.command(), None)?;
        let extension = slice.check_binary(&macos.godot_library(), Some("@rpath/libdemeanor_godot.dylib"))?;
        godot::check_exports(&exports(&extension)?)?;
    }
    IOS_SLICE.check_libraries(&Part::for_test(&Platform::new(IOS))?)
}

impl Slice {
    fn check_libraries(&self, part: &Part) -> Result<()> {
        let shared = self.check_binary(&part.shared_library(), Some("@rpath/libdemeanor.dylib"))?;
        let functions = exports(&shared)?;
        abi::check_exported(&functions)?;

        let Self { processor, system, minimum } = self;
        let mut link = llvm::command(&format!(
            "ld64.lld -dylib -dead_strip -fatal_warnings -arch {processor} \
             -platform_version {system} {minimum} {minimum}"
        ))?;
        link.arg("-syslibroot").arg(stub_sdk()?).arg("-o").arg(shared.with_file_name("game.dylib"));
        link.args(functions.iter().flat_map(|name| ["-u".into(), format!("_{name}")]));
        shell::run(link.arg(part.static_library()).args(part.system_libraries()?))?;
        println!("  ok  every function links from the static library, for {system} on {processor}");
        Ok(())
    }

    /// Checks this slice of a program or shared library, and returns a file that holds it alone.
    fn check_binary(&self, file: &Path, install_name: Option<&str>) -> Result<PathBuf> {
        let Self { processor, system, minimum } = self;
        let label =
            format!("{}, for {system} on {processor}", file.file_name().unwrap_or_default().display());
        let thin = self.extract(file)?;
        self.check_thin(&thin, install_name).context(label.clone())?;
        println!("  ok  {label}: {} bytes, signed, for {minimum} and later", fs::metadata(&thin)?.len());
        Ok(thin)
    }

    fn extract(&self, file: &Path) -> Result<PathBuf> {
        let thin = files::fresh(&shell::scratch_folder("apple"))?.join("thin");
        if shell::output(llvm::command("llvm-lipo -archs")?.arg(file))?.trim() == self.processor {
            files::copy(file, &thin)?;
        } else {
            let mut lipo = llvm::command(&format!("llvm-lipo -thin {}", self.processor))?;
            shell::run(lipo.arg(file).arg("-output").arg(&thin))?;
        }
        Ok(thin)
    }

    fn check_thin(&self, file: &Path, install_name: Option<&str>) -> Result<()> {
        let listing = shell::output(llvm::command("llvm-objdump --macho --private-headers")?.arg(file))?;
        let field = |command, key| fields(&listing, command, key);
        let number = |command, key| -> Result<usize> {
            Ok(field(command, key).first().with_context(|| format!("it has no {command}"))?.parse()?)
        };

        let names = field("LC_ID_DYLIB", "name");
        ensure!(names == install_name.as_slice(), "its install name is {names:?}");
        let loaded = [field("LC_LOAD_DYLIB", "name"), field("LC_LOAD_WEAK_DYLIB", "name")].concat();
        ensure!(loaded == [LIB_SYSTEM], "it loads {loaded:?}");
        let older = if self.system == "ios" { "LC_VERSION_MIN_IPHONEOS" } else { "LC_VERSION_MIN_MACOSX" };
        let minimum = [field("LC_BUILD_VERSION", "minos"), field(older, "version")].concat();
        ensure!(minimum == [self.minimum], "its minimum version is {minimum:?}");
        ensure!(number("LC_SYMTAB", "stroff")? % 8 == 0, "its symbols' names are misaligned");

        let (allowed, mut imports) = (allowed_imports()?, symbols("--undefined-only", file)?);
        ensure!(imports.iter().any(|name| name == "_malloc"), "its imports were not listed");
        imports.retain(|name| !allowed.contains(name));
        ensure!(imports.is_empty(), "it imports {imports:?}");

        let (mut bytes, signed) = (fs::read(file)?, number("LC_CODE_SIGNATURE", "dataoff")?);
        signature::verify(&bytes, signed)?;
        bytes[signed - 1] ^= 1;
        ensure!(signature::verify(&bytes, signed).is_err(), "its signature still fits after a change");
        Ok(())
    }
}

/// The value of a key in each load command of one kind, from `llvm-objdump`'s listing.
fn fields<'a>(listing: &'a str, command: &str, key: &str) -> Vec<&'a str> {
    let after = |text: &'a str, word: &str| text.split_whitespace().skip_while(|other| *other != word).nth(1);
    let commands = listing.split("Load command").filter(|text| after(text, "cmd") == Some(command));
    commands.filter_map(|text| after(text, key)).collect()
}

fn symbols(option: &str, file: &Path) -> Result<Vec<String>> {
    let listing =
        shell::output(llvm::command("llvm-nm --extern-only --just-symbol-name")?.arg(option).arg(file))?;
    Ok(listing.lines().map(Into::into).collect())
}

/// The exported symbols, by their names in C.
fn exports(file: &Path) -> Result<Vec<String>> {
    Ok(symbols("--defined-only", file)?.iter().map(|name| name.replacen('_', "", 1)).collect())
}
