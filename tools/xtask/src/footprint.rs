//! Checks a shipped library's size, and what it needs of a player's system.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::elf::{FileHeader32, FileHeader64, PT_GNU_RELRO, PT_LOAD};
use object::read::elf::{FileHeader, ProgramHeader};
use object::{Endianness, FileKind};

use crate::platform::Platform;
use crate::shell;

const MAX_BYTES: u64 = 2_500_000;
const LINUX_RUNTIME: [&str; 7] =
    ["libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libgcc_s.so.1", "ld-linux-"];
const WINDOWS_SYSTEM: [&str; 8] = [
    "kernel32.dll",
    "ntdll.dll",
    "msvcrt.dll",
    "userenv.dll",
    "ws2_32.dll",
    "dbghelp.dll",
    "bcryptprimitives.dll",
    "api-ms-win-",
];
const ANDROID_PAGE: u64 = 16 * 1024;

/// Checks the size, the SONAME and the dependencies.
pub fn linux(platform: &Platform, library: &Path) -> Result<()> {
    let bytes = fs::metadata(library)?.len();
    ensure!(bytes <= MAX_BYTES, "{} has {bytes} bytes, and may have {MAX_BYTES}", library.display());

    let headers = headers(platform, library)?;
    ensure!(values(&headers, "SONAME") == ["libdemeanor.so"], "the library's SONAME is not its file name");
    let needed = only_from(&LINUX_RUNTIME, values(&headers, "NEEDED"))?;

    holds_no_local_path(library)?;
    println!("  ok  {bytes} bytes; needs glibc 2.{}: {needed}", newest_glibc(platform, library)?);
    Ok(())
}

/// The minor version of the newest glibc whose symbols a binary uses.
pub fn newest_glibc(platform: &Platform, binary: &Path) -> Result<u32> {
    let newest = headers(platform, binary)?.split("GLIBC_2.").skip(1).filter_map(leading_number).max();
    newest.with_context(|| format!("{} names no version of glibc", binary.display()))
}

pub fn windows(platform: &Platform, library: &Path) -> Result<()> {
    holds_no_local_path(library)?;
    println!("  ok  {} bytes; needs {}", fs::metadata(library)?.len(), windows_needs(platform, library)?);
    Ok(())
}

/// Lists the DLLs that one needs. Each must come with Windows, and so none may be MinGW's runtime.
pub fn windows_needs(platform: &Platform, library: &Path) -> Result<String> {
    only_from(&WINDOWS_SYSTEM, values(&headers(platform, library)?, "DLL Name:"))
}

/// Phones with 16 KB pages load only libraries whose segments are aligned to them.
pub fn android(library: &Path) -> Result<()> {
    let bytes = fs::read(library)?;
    let is_aligned = match FileKind::parse(&*bytes)? {
        FileKind::Elf32 => fits_pages::<FileHeader32<Endianness>>(&bytes)?,
        _ => fits_pages::<FileHeader64<Endianness>>(&bytes)?,
    };
    ensure!(
        is_aligned,
        "{} is not aligned to 16 KB; RUSTFLAGS, if set, replaces the flags in .cargo/config.toml",
        library.display()
    );
    Ok(())
}

/// Whether each loaded segment is aligned to a page, and the part that is made read-only ends with one.
fn fits_pages<Header: FileHeader<Endian = Endianness>>(bytes: &[u8]) -> Result<bool> {
    let header = Header::parse(bytes)?;
    let order = header.endian()?;
    Ok(header.program_headers(order, bytes)?.iter().all(|segment| match segment.p_type(order) {
        PT_LOAD => segment.p_align(order).into() >= ANDROID_PAGE,
        PT_GNU_RELRO => (segment.p_vaddr(order).into() + segment.p_memsz(order).into()) % ANDROID_PAGE == 0,
        _ => true,
    }))
}

fn headers(platform: &Platform, library: &Path) -> Result<String> {
    shell::output(shell::command(&platform.gnu_tool("objdump")?).arg("--private-headers").arg(library))
}

fn values<'a>(headers: &'a str, key: &str) -> Vec<&'a str> {
    headers.lines().filter_map(|line| line.trim().strip_prefix(key)).map(str::trim).collect()
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn only_from(allowed: &[&str], needed: Vec<&str>) -> Result<String> {
    ensure!(!needed.is_empty(), "objdump listed no library that ours needs");
    for name in &needed {
        ensure!(
            allowed.iter().any(|start| name.to_lowercase().starts_with(start)),
            "the library needs {name}"
        );
    }
    Ok(needed.join(", "))
}

fn holds_no_local_path(library: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(&fs::read(library)?).into_owned();
    for path in [".cargo/registry", ".rustup/"] {
        ensure!(!text.contains(path), "{} holds the path {path}", library.display());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_runtime_of_mingw_is_named() {
        let headers = "\tDLL Name: KERNEL32.dll\n\tDLL Name: libgcc_s_seh-1.dll\n";
        let refusal = only_from(&WINDOWS_SYSTEM, values(headers, "DLL Name:")).unwrap_err();
        assert_eq!(refusal.to_string(), "the library needs libgcc_s_seh-1.dll");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn segments_aligned_to_less_than_16_kb_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("empty.so");
        for (page, is_accepted) in [(4096, false), (16384, true)] {
            let link = format!(
                "cc -shared -x c /dev/null -Wl,-z,max-page-size={page},-z,common-page-size={page} -o"
            );
            shell::run(shell::command(&link).arg(&library)).unwrap();
            assert_eq!(android(&library).is_ok(), is_accepted, "{page}");
        }
    }
}
