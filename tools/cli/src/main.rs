//! The designers' command line: checks configs, plays scenes and dialogues, and prints saves and the schema.

mod check;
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

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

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
    /// Play a scripted scene and print its timeline
    Run {
        /// TOML or JSON
        scenario: PathBuf,
        /// Print events and sampled states as JSON lines
        #[arg(long)]
        json: bool,
        /// Also draw each NPC's feelings, mood and body over time
        #[arg(long, value_name = "OUT.svg", value_parser = svg_path)]
        plot: Option<PathBuf>,
    },
    /// Play one of a config's trees as a dialogue
    Talk {
        /// The config
        file: PathBuf,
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

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Check { files, layers } => return check::check(&files, layers),
        Command::Run { scenario, json, plot } => run::run(&scenario, json, plot.as_deref())?,
        Command::Talk { file, tree, archetype, seed } => talk::talk(&file, &tree, archetype, seed)?,
        Command::Inspect { save } => inspect::inspect(&save)?,
        Command::Schema { markdown } => schema::print(markdown)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    execute(Command::parse()).unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if cause != Some(io::ErrorKind::BrokenPipe) {
            terminal::complain(&error);
        }
        ExitCode::FAILURE
    })
}
