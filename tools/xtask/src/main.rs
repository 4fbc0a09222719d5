//! `cargo xtask`: the commands that build, demonstrate and test the project.

mod abi;
mod arm;
mod csharp;
mod dist;
mod emulated;
mod files;
mod footprint;
mod fuzz;
mod godot;
mod header;
mod host;
mod isolate;
mod manual;
mod native;
mod platform;
mod samples;
mod shell;
mod suites;
mod targets;
mod toolchain;
mod tools;
mod valgrind;
mod windows;

use std::process::ExitCode;

use anyhow::{Result, bail};

use native::{Library, Linkage};

const USAGE: &str = "\
usage: cargo xtask demo [EXAMPLE]         build and run a program from examples/ (default: scene)
       cargo xtask demo godot             build the Godot extension, and open its demo
       cargo xtask test [SUITE...]        run every suite, or those named
       cargo xtask dist [--help]          write the SDK, the Godot addon and the Unity package into dist/
       cargo xtask bench csharp|godot     measure a frame from C# against C, or in Godot
       cargo xtask fuzz TARGET [SECONDS]  fuzz config, save or calls (default: 600 seconds)
       cargo xtask header                 write include/demeanor.h from src/ffi
       cargo xtask csharp                 write the P/Invoke declarations from src/ffi
       cargo xtask abi                    record the binary interface in tests/abi/baseline.txt";

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["demo"] => demo("scene"),
        ["demo", "godot"] => godot::demo(),
        ["demo", example] => demo(example),
        ["test", ref names @ ..] => suites::run(names),
        ["fuzz", target] => fuzz::run(target, "600"),
        ["fuzz", target, seconds] => fuzz::run(target, seconds),
        ["dist", ref arguments @ ..] => dist::run(arguments),
        ["bench", "csharp"] => csharp::bench(),
        ["bench", "godot"] => godot::bench(),
        ["csharp"] => csharp::generate(),
        ["abi"] => abi::record(),
        ["header"] => header::write(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}\n\nsuites: {}", suites::names());
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}

fn demo(example: &str) -> Result<()> {
    let sources = native::sources("examples")?;
    let Some(source) = sources.iter().find(|source| native::name(source) == example) else {
        let names: Vec<_> = sources.iter().map(|source| native::name(source)).collect();
        bail!("there is no example {example:?}; there are: {}", names.join(", "));
    };
    shell::run(&mut Library::build()?.program(source, Linkage::Static)?)
}
