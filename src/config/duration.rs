//! Lengths of time, written as seconds or with a unit.

use std::ops::RangeInclusive;

use super::ConfigError;
use super::document::{Node, Value};
use crate::math::Real;
use crate::names;

const DAY: f64 = 86_400.0;

/// Each unit's name, its short forms, and its seconds. A month has no one length, so it is no unit.
pub const UNITS: [(&str, &[&str], f64); 7] = [
    ("year", &["y"], 365.0 * DAY),
    ("week", &["w"], 7.0 * DAY),
    ("day", &["d"], DAY),
    ("hour", &["h"], 3600.0),
    ("minute", &["m", "min"], 60.0),
    ("second", &["s", "sec"], 1.0),
    ("millisecond", &["ms"], 0.001),
];

/// Whether a key with this range takes "never", as its longest time. That must be 31 years or more.
pub fn takes_never(range: &RangeInclusive<f32>) -> bool {
    *range.end() >= 1e9
}

/// The seconds in a text such as "30 days" or "1.5h".
pub fn parse(text: &str) -> Option<f64> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let unit = names::canonical(unit);
    let singular = unit.strip_suffix('s').unwrap_or(&unit);
    let (.., seconds) = UNITS.iter().find(|(name, short, _)| *name == singular || short.contains(&&*unit))?;
    number.trim_end().parse::<f64>().ok().map(|number| number * seconds).filter(|seconds| seconds.is_finite())
}

impl Node {
    pub(super) fn is_never(&self) -> bool {
        matches!(&self.value, Value::Text(text) if names::canonical(text) == "never")
    }

    /// A number of seconds, a duration such as "30 days", or "never" if the range [`takes_never`].
    pub fn seconds(&self, range: &RangeInclusive<f32>) -> Result<f32, ConfigError> {
        let seconds = match &self.value {
            Value::Number(number) => Some(*number),
            _ if self.is_never() && takes_never(range) => return Ok(*range.end()),
            Value::Text(text) => parse(text),
            _ => None,
        };
        match seconds.map(|seconds| seconds as f32) {
            Some(seconds) if range.contains(&seconds) => Ok(seconds.snap(1e-9)),
            _ => Err(self.not_seconds(range, seconds.is_some() || self.is_never())),
        }
    }

    fn not_seconds(&self, range: &RangeInclusive<f32>, is_duration: bool) -> ConfigError {
        let never = if takes_never(range) { ", or \"never\"" } else { "" };
        let example = if is_duration { "" } else { ", as a number or a duration such as \"2 seconds\"" };
        let mut error = self.expected(&format!(
            "a time from {} to {} seconds{example}{never}",
            range.start(),
            range.end()
        ));
        match self.text() {
            Ok(text) if parse(&text.replace(',', ".")).is_some() && !is_duration => {
                error.message += "; a number takes a decimal point, and no comma";
            }
            Ok(text) if text.trim_end().trim_end_matches('s').ends_with("month") => {
                error.message += "; months differ in length, so write days";
            }
            _ => {}
        }
        error
    }
}
