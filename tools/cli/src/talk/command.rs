//! What can be typed at the prompt.

use anyhow::{Result, anyhow, bail};
use demeanor::config::document::{Node, Value};
use demeanor::names::{self, canonical};

use crate::scenario::Reader;
use crate::stage::{Act, Order, Step};

/// Each command: its word, how it is typed, and what it does.
const COMMANDS: &[(&str, &str, &str)] = &[
    ("again", "again", "meet the NPC anew and restart the tree; memory and mood are kept"),
    ("as", "as NAME", "be someone else from now on"),
    ("action", "action NAME [SCALE]", "do an action of the config to the NPC"),
    ("witness", "witness NAME [SCALE] [on VICTIM]", "let the NPC see you do an action to someone else"),
    ("feel", "feel EMOTION INTENSITY", "raise an emotion toward you"),
    ("set", "set NAME [VALUE]", "write a number, true or false to the blackboard"),
    ("wait", "wait TIME", "play on for a time, such as 30 or 2 minutes"),
    ("skip", "skip TIME", "jump ahead, such as 3 days"),
    ("why", "why [COUNT]", "show the last events that moved the NPC"),
    ("memories", "memories", "list what the NPC remembers, strongest first"),
    ("reload", "reload", "read the config again; memory and mood are kept"),
    ("help", "help", "show this list"),
    ("quit", "q", "quit"),
];
const WHY_LINES: &str = "8";

pub enum Command {
    GoOn,
    Choose(String),
    Again,
    As(String),
    Step(Step),
    /// The victim may be new to the cast.
    Witness {
        act: Act,
        victim: String,
    },
    Reload,
    Help,
    Quit,
}

pub fn help() -> impl Iterator<Item = String> {
    let usual = [("", "1, 2, ...", "choose"), ("", "(Enter)", "let the tree go on")];
    usual.into_iter().chain(COMMANDS.iter().copied()).map(|(_, usage, about)| format!("  {usage:<34}{about}"))
}

/// A command that a scenario has too becomes that step, and is checked as one. `you` is its source.
pub fn parse(line: &str, you: &str, reader: &Reader<'_>) -> Result<Command> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (canonical(word), rest.trim());
    let rest = &*if word == "set" { rest.replace('=', " ").trim().to_owned() } else { rest.to_owned() };
    let (rest, victim) = match rest.split_once(" on ") {
        Some((deed, victim)) if word == "witness" => (deed.trim(), Some(victim.trim())),
        _ => (rest, None),
    };
    // A name may have spaces in it, so only a last word that is a number or a flag is a value.
    let (name, last) = match rest.rsplit_once(char::is_whitespace) {
        Some((name, last)) if !matches!(typed(last), Value::Text(_)) => (name, last),
        _ => (rest, ""),
    };
    let or = |text: &str, default| typed(if text.is_empty() { default } else { text });
    let text = |text: &str| Value::Text(text.to_owned());
    let keys = match (&*word, rest) {
        ("", _) => return Ok(Command::GoOn),
        ("q" | "quit" | "exit", "") => return Ok(Command::Quit),
        ("help" | "?", _) => return Ok(Command::Help),
        ("again", "") => return Ok(Command::Again),
        ("reload", "") => return Ok(Command::Reload),
        (_, "") if line.parse::<f64>().is_ok() => {
            return Ok(Command::Choose(line.trim_end_matches('.').to_owned()));
        }
        ("why", _) => vec![("why", or(rest, WHY_LINES))],
        ("memories", "") => vec![("memories", Value::Flag(true))],
        (_, "") => bail!(misuse(&word)),
        ("as", _) => return Ok(Command::As(rest.to_owned())),
        ("wait" | "skip", _) => vec![(&*word, typed(rest))],
        ("action" | "witness", _) => vec![(&*word, text(name)), ("scale", or(last, "1")), ("by", text(you))],
        ("feel", _) if !last.is_empty() => {
            vec![("feel", text(name)), ("intensity", typed(last)), ("source", text(you))]
        }
        ("set", _) => vec![("set", table(vec![(&canonical(name), or(last, "true"))]).value)],
        _ => bail!(misuse(&word)),
    };
    Ok(match (reader.step(&table(keys)).map_err(|error| anyhow!(error.message))?, victim) {
        (Step::Order(_, Order::Witness(act)), Some(victim)) => {
            Command::Witness { act, victim: victim.to_owned() }
        }
        (step, _) => Command::Step(step),
    })
}

fn misuse(word: &str) -> String {
    match COMMANDS.iter().find(|(name, ..)| *name == word) {
        Some((_, usage, _)) => format!("type it as: {usage}"),
        None => {
            names::unknown("command", word, COMMANDS.iter().map(|(name, ..)| *name)) + " (help lists them)"
        }
    }
}

fn typed(word: &str) -> Value {
    let flag = word.to_lowercase().parse().map(Value::Flag).ok();
    flag.or_else(|| word.parse().map(Value::Number).ok()).unwrap_or_else(|| Value::Text(word.to_owned()))
}

fn table(entries: Vec<(&str, Value)>) -> Node {
    let node = |value| Node { line: 1, value };
    node(Value::Table(entries.into_iter().map(|(key, value)| (key.to_owned(), node(value))).collect()))
}
