//! Durations as designers write them, and times as they read them.

use demeanor::config::document::{Node, Value};
use demeanor::config::{self, ConfigError};

pub const MINUTE: f64 = 60.0;
pub const HOUR: f64 = 60.0 * MINUTE;
pub const DAY: f64 = 24.0 * HOUR;
pub const YEAR: f64 = 365.0 * DAY;

/// The units that times are shown in, with their seconds.
const UNITS: [(&str, f64); 5] =
    [("year", YEAR), ("day", DAY), ("hour", HOUR), ("minute", MINUTE), ("second", 1.0)];

/// A number of seconds, or a text such as "3 days", of no more than `longest` seconds. It is written as
/// in a config, but is an `f64`, so that a skip of years keeps its seconds.
pub fn duration(node: &Node, longest: f64) -> Result<f64, ConfigError> {
    let seconds = match &node.value {
        Value::Text(text) => config::duration::parse(text),
        _ => node.any_number().ok(),
    };
    match seconds {
        Some(seconds) if (0.0..=longest).contains(&seconds) => Ok(seconds),
        Some(_) => Err(node.expected(&format!("a duration from 0 to {}", span(longest)))),
        None => Err(node.expected("seconds, or a duration such as \"2 minutes\" or \"3 days\"")),
    }
}

/// "1 tree", "2 trees".
pub fn counted(count: f64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1.0 { "" } else { "s" })
}

/// "90 seconds", "2.5 hours".
pub fn span(seconds: f64) -> String {
    let suits = |length: f64| seconds == length || seconds >= 2.0 * length;
    let (unit, length) = UNITS.into_iter().find(|&(_, length)| suits(length)).unwrap_or(UNITS[4]);
    counted((seconds / length * 100.0).round() / 100.0, unit)
}

/// "0:07.5", "2:00:07.5", "3d 0:00:07.5".
pub fn clock(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    let (days, hours, minutes) = (tenths / 864_000, tenths / 36_000 % 24, tenths / 600 % 60);
    let rest = format!("{:02}.{}", tenths / 10 % 60, tenths % 10);
    match (days, hours) {
        (0, 0) => format!("{minutes}:{rest}"),
        (0, _) => format!("{hours}:{minutes:02}:{rest}"),
        _ => format!("{days}d {hours}:{minutes:02}:{rest}"),
    }
}
