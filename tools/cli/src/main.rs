//! The designers' command line: checks configs, plays scenes and dialogues, and prints saves and the schema.

mod check;
mod config_files;
mod files;
mod inspect;
mod json;
mod plot;
mod run;
mod scenario;
mod schema;
mod stage;
mod talk;
mod terminal;
mod time;
mod vocabulary;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, io};

use anyhow::Result;
use clap::Parser;

/// Write and tune a Demeanor character without an engine.
#[derive(Parser)]
#[command(name = "demeanor", version)]
enum Command {
    /// Validate configs and scenarios
    Check {
        /// TOML or JSON
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Read the files as one config, each layered over those before it
        #[arg(long)]
        layers: bool,
    },
    /// Play a scripted scene, print its timeline, and fail if an expectation does
    Run {
        /// TOML or JSON
        scenario: PathBuf,
        /// Print events and sampled states as JSON lines
        #[arg(long)]
        json: bool,
        /// Also draw each NPC's feelings, mood and body over time
        #[arg(long, value_name = "OUT.svg", value_parser = svg_path)]
        plot: Option<PathBuf>,
        /// Also draw attitudes, moods, standings and who knows what, over the calendar
        #[arg(long, value_name = "OUT.svg", value_parser = svg_path)]
        history: Option<PathBuf>,
    },
    /// Play one of a config's trees as a dialogue
    Talk {
        /// The config, or several to layer in order
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The tree to play
        tree: String,
        /// The NPC's archetype [default: the first that starts with this tree, or else "default"]
        #[arg(long, value_name = "NAME")]
        archetype: Option<String>,
        /// Seeds random nodes and personalities
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Print a save of a world or an NPC as JSON
    Inspect {
        /// The bytes of dmn_world_save or dmn_npc_save
        save: PathBuf,
    },
    /// Print the config's JSON Schema, for completion in editors
    Schema {
        /// Print the scenario's schema instead
        #[arg(long, conflicts_with = "markdown")]
        scenario: bool,
        /// Print the manual's tables of keys instead
        #[arg(long, hide = true)]
        markdown: bool,
    },
}

/// The ending keeps a slip of the hand from overwriting a scenario.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    if is_svg { Ok(path) } else { Err("the plot is an SVG, so its name must end in .svg") }
}

/// A usage error quotes the arguments, so it is made from their printable forms.
fn parse_arguments() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        let printable = env::args_os().map(|argument| terminal::printable(&argument.to_string_lossy()));
        // Only an argument that is not UTF-8 parses once it is printable, and that error does not quote it.
        Command::try_parse_from(printable).err().unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Check { files, layers } => return check::check(&files, layers),
        Command::Run { scenario, json, plot, history } => {
            return run::run(&scenario, json, plot.as_deref(), history.as_deref());
        }
        Command::Talk { files, tree, archetype, seed } => talk::talk(&files, &tree, archetype, seed)?,
        Command::Inspect { save } => inspect::inspect(&save)?,
        Command::Schema { scenario: true, .. } => schema::print_scenario()?,
        Command::Schema { markdown, .. } => schema::print(markdown)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    execute(parse_arguments()).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause != Some(io::ErrorKind::BrokenPipe) {
            terminal::complain(&error);
        }
        ExitCode::FAILURE
    })
}
