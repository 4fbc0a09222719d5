//! `cargo xtask`: the commands that build, demonstrate and test the project. The crate in `launcher/` starts this
//! one, and holds the modules that both use.

mod abi;
mod apple;
mod arm;
mod csharp;
mod debian;
mod dist;
mod emscripten;
mod emulated;
mod footprint;
mod fuzz;
mod generated;
mod godot;
mod host;
mod isolate;
mod manual;
mod old_linux;
mod raylib;
mod released;
mod runner;
mod samples;
mod suites;
mod targets;
mod valgrind;
mod web;
mod windows;

use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Parser, ValueEnum};
use xtask_launcher::{demo, files, glibc, llvm, msvc, native, platform, shell, toolchain, tools};

use generated::Part;

/// Builds, demonstrates and tests Demeanor.
#[derive(Debug, Parser)]
#[command(name = "xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build and run an example, or open the Godot demo or the workbench
    Demo {
        /// A program in examples/, or `godot`
        #[arg(default_value = demo::DEFAULT)]
        example: String,
    },
    /// Run every suite, or those named. `quick` is a subset for use while editing
    Test {
        #[arg(value_name = "SUITE", value_parser = PossibleValuesParser::new(suites::names()))]
        suites: Vec<String>,
    },
    /// Rewrite every generated file, or the parts named
    Regenerate {
        #[arg(value_name = "PART")]
        parts: Vec<Part>,
    },
    /// Write the SDK, the Godot addon and the Unity package into dist/
    Dist(dist::Arguments),
    /// Report on the characters in a folder, and draw each in every feeling
    Rigs(godot::sheet::Arguments),
    /// Measure a frame from C# or JavaScript against native code, or in Godot
    Bench { binding: Binding },
    /// Fuzz one kind of input, guided by coverage
    Fuzz {
        #[arg(value_parser = fuzz::TARGETS)]
        target: String,
        #[arg(default_value_t = 600)]
        seconds: u32,
    },
    /// Short for `regenerate header enums`
    Header,
    /// Short for `regenerate pinvoke enums`
    Csharp,
    /// Short for `regenerate abi`
    Abi,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Binding {
    Csharp,
    Godot,
    Js,
}

fn main() -> ExitCode {
    shell::run_main(|| run(Task::parse()).map(|()| ExitCode::SUCCESS))
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Demo { example } if example == "godot" => godot::demo(),
        Task::Demo { example } if example == "web" => web::workbench::demo(),
        Task::Demo { example } => demo::run(&example),
        Task::Test { suites } => suites::run(&suites),
        Task::Regenerate { parts } => generated::regenerate(&parts),
        Task::Dist(arguments) => dist::run(arguments),
        Task::Rigs(arguments) => godot::sheet::run(arguments),
        Task::Bench { binding: Binding::Csharp } => csharp::bench(),
        Task::Bench { binding: Binding::Godot } => godot::bench(),
        Task::Bench { binding: Binding::Js } => web::bench(),
        Task::Fuzz { target, seconds } => fuzz::run(&target, seconds),
        Task::Header => generated::regenerate(&[Part::Header, Part::Enums]),
        Task::Csharp => generated::regenerate(&[Part::Pinvoke, Part::Enums]),
        Task::Abi => generated::regenerate(&[Part::Abi]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Task, clap::Error> {
        Task::try_parse_from(["xtask"].into_iter().chain(line.split_whitespace()))
    }

    #[test]
    fn every_released_command_line_is_accepted() {
        let lines = "demo; demo panic; demo godot; test; test c cpp host; fuzz save; fuzz calls 5; bench csharp; \
            bench godot; header; csharp; abi; dist; dist --only sdk,unity --only=godot --target aarch64-apple-ios; \
            dist build parts --target=universal-apple-darwin --only sdk; dist pack parts --only unity";
        for line in lines.split(';') {
            parse(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
        for line in ["help", "--help", "-h", "dist --help", "dist build parts -h"] {
            assert_eq!(parse(line).unwrap_err().exit_code(), 0, "{line}");
        }
    }

    #[test]
    fn a_wrong_name_is_refused_with_the_right_ones() {
        for (line, hint) in [("test rsut", "rust"), ("regenerate enum", "enums"), ("fuzz saves", "save")] {
            assert!(parse(line).unwrap_err().to_string().contains(&format!("'{hint}'")), "{line}");
        }
    }
}
