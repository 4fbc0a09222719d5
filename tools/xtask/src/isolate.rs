//! Isolates a static library: hides its internal symbols, so that it links beside any other made with Rust.
//!
//! Each such library has a copy of the standard library, in which a few symbols, such as `rust_eh_personality`,
//! are global under every profile. They clash once either library was built with LTO. So in ours only the C
//! interface stays global.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::native::Library;
use crate::platform::{Platform, System};
use crate::{files, shell};

pub fn is_possible(platform: &Platform) -> bool {
    matches!(platform.system(), System::Linux | System::MinGw)
}

/// Writes the isolated form of our static library, and returns its path.
pub fn ours(library: &Library) -> Result<PathBuf> {
    let isolated = files::fresh(&shell::scratch_folder("isolated"))?.join("libdemeanor.a");
    archive(&library.platform, &library.plain_static(), "dmn_", &isolated)?;
    Ok(isolated)
}

/// Isolates a library that was built with LTO, and whose interface is the symbols with this prefix.
pub fn archive(platform: &Platform, source: &Path, prefix: &str, isolated: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let tool = |line: &str| -> Result<Command> {
        let mut command = shell::command(&platform.gnu_tool(line)?);
        command.current_dir(&scratch);
        Ok(command)
    };
    // Naming the object format stops nm's LTO plugin from reading the embedded bitcode in their place.
    let format = if platform.system() == System::MinGw { "pe-x86-64" } else { "elf64-little" };
    let list = format!("nm --extern-only --defined-only --format=posix --quiet --target={format}");
    let symbols = shell::output(tool(&list)?.arg(source))?;
    let names = || symbols.lines().filter_map(|line| line.split_once(' ')).map(|(name, _)| name);
    let exports = |option: &'static str| {
        names().filter(|name| name.starts_with(prefix)).map(move |name| format!("{option}={name}"))
    };
    // Bitcode is of no use to a game's linker, and joined end to end it is no longer valid.
    let strip = "objcopy --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd";
    match platform.system() {
        System::Linux => {
            // The game's linker would otherwise merge a section group with the other library's of that name.
            let mut link = tool("ld --relocatable --gc-sections --force-group-allocation -o demeanor.o")?;
            shell::run(link.args(exports("--undefined")).arg(source))?;
            shell::run(tool(strip)?.args(exports("--keep-global-symbol")).arg("demeanor.o"))?;
            shell::run(&mut tool("ar rcs isolated.a demeanor.o")?)?;
        }
        System::MinGw => {
            // COFF objects cannot be joined soundly, but LTO has left one that holds all of the Rust code.
            // The other members are the compiler's helpers and imports from Windows, which may be shared.
            let member = member_with(&symbols, prefix).context("no member has the interface")?;
            fs::copy(source, scratch.path().join("isolated.a"))?;
            shell::run(tool("ar x isolated.a")?.arg(member))?;
            let mut hide = tool(&format!("{strip} --wildcard --keep-global-symbol=.refptr.*"))?;
            shell::run(hide.args(exports("--keep-global-symbol")).arg(member))?;
            shell::run(tool(&format!("ar rs --target={format} isolated.a"))?.arg(member))?;
        }
        _ => bail!("there is no isolated library for {}", platform.triple),
    }
    fs::copy(scratch.path().join("isolated.a"), isolated)?;
    Ok(())
}

/// The first member, in `nm`'s listing of an archive, that defines a symbol with this prefix.
fn member_with<'a>(symbols: &'a str, prefix: &str) -> Option<&'a str> {
    let (before, _) = symbols.split_once(&format!("\n{prefix}"))?;
    let (_, heading) = before.rsplit_once(".a[")?;
    heading.split(']').next()
}
