//! The suite `glibc`: the Linux libraries, command and Godot extension, under the loader of glibc 2.17.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::dist::{self, Part};
use crate::native::{self, Compiler};
use crate::platform::{LINUX_ARM, Platform};
use crate::{emulated, files, footprint, glibc, shell, tools};

pub fn test() -> Result<()> {
    check(&Platform::host()?)
}

pub fn check(platform: &Platform) -> Result<()> {
    let system = OldSystem::new(platform)?;
    let part = Part::for_test(platform)?;
    let (shared, archive) = (part.shared_library(), part.static_library());
    for file in [&shared, &part.command(), &part.godot_library()] {
        let newest = footprint::newest_glibc(platform, file)?;
        ensure!(newest <= glibc::OLDEST, "{} needs glibc 2.{newest}", file.display());
    }

    let folder = files::fresh(&shell::scratch_folder("glibc"))?;
    // The extension cannot start without Godot, but the loader binds all of its imports if a program links it.
    let dynamic = [shared, part.godot_library()];
    for source in emulated::HASH_PROGRAMS.map(Path::new) {
        for libraries in [&dynamic[..], std::slice::from_ref(&archive)] {
            println!("{} (glibc 2.{}, {})", source.display(), glibc::OLDEST, platform.triple);
            let program = folder.join(native::name(source));
            let mut compiler = Compiler::for_platform(platform, false, false)?.command;
            compiler.args(glibc::link_arguments(platform)?).arg(source).arg("-Wl,--no-as-needed");
            shell::run(compiler.args(libraries).args(part.system_libraries()?).arg("-o").arg(&program))?;
            emulated::run_c_test(
                source,
                &mut system.start(&program, &[part.folder.join("lib"), part.folder.join("godot")])?,
            )?;
        }
    }
    dist::expect_command_line(&mut system.start(&part.command(), &[])?, "under the old loader")
}

struct OldSystem {
    is_emulated: bool,
    glibc: PathBuf,
    /// The folder of a `libgcc_s` that works with that glibc.
    libgcc: PathBuf,
}

impl OldSystem {
    fn new(platform: &Platform) -> Result<Self> {
        let glibc = glibc::sysroot(platform)?.join("lib64");
        let system =
            if platform.triple == LINUX_ARM { "--platform=linux-aarch64" } else { "--platform=linux-64" };
        let libgcc = tools::conda(&[system, "--no-deps", "libgcc=16"], "leave this suite out")?.join("lib");
        Ok(Self { is_emulated: !platform.is_host()?, glibc, libgcc })
    }

    /// The command that runs a program with these libraries and those of more folders.
    fn start(&self, program: &Path, folders: &[PathBuf]) -> Result<Command> {
        let mut command = shell::command("env LD_BIND_NOW=1");
        command.args(self.is_emulated.then_some("qemu-aarch64"));
        command.arg(self.glibc.join(format!("ld-2.{}.so", glibc::OLDEST))).arg("--inhibit-cache");
        command
            .arg("--library-path")
            .arg(std::env::join_paths([&self.glibc, &self.libgcc].into_iter().chain(folders))?);
        command.arg(program);
        Ok(command)
    }
}
