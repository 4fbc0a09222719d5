//! TOML and JSON as one tree, in which every value knows its line.

mod causes;
mod json;
mod toml;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::tree::keys;
use super::{ConfigError, Faults, MAX_CONFIG_BYTES, duration};
use crate::math::{Real, mix_bits, mix_text};
use crate::names::{self, Named};

/// The deepest nesting of tables and lists.
const MAX_DEPTH: usize = 64;
/// The key of a note for people, which any table of a config may have.
pub const DESCRIPTION: &str = "description";

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// In the order written. Keys are canonical, and each stands once.
    Table(Vec<(String, Node)>),
    /// What no key takes, described: JSON's null, or a TOML date.
    Other(&'static str),
}

fn check_size(bytes: &[u8]) -> Result<(), ConfigError> {
    if bytes.len() > MAX_CONFIG_BYTES {
        return Err(ConfigError::at(1, format!("the text is longer than {} MiB", MAX_CONFIG_BYTES >> 20)));
    }
    Ok(())
}

/// A file's bytes as text.
pub fn decode(bytes: &[u8]) -> Result<&str, ConfigError> {
    check_size(bytes)?;
    str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        ConfigError::at(line, "the text is not UTF-8; save it as UTF-8")
    })
}

/// A text that starts with `{` is JSON. Anything else is TOML. A CRLF line end is read as LF.
pub fn parse(text: &str) -> Result<Node, ConfigError> {
    check_size(text.as_bytes())?;
    if text.contains('\r') { parse_verbatim(&text.replace("\r\n", "\n")) } else { parse_verbatim(text) }
}

/// Like [`parse`], but a multi-line text keeps its line ends.
pub(super) fn parse_verbatim(text: &str) -> Result<Node, ConfigError> {
    let text = without_byte_order_mark(text);
    let lines = Lines::of(text);
    let first_line = || lines.at(text.len() - text.trim_start().len());
    if text.trim_start().starts_with('/') {
        return Err(ConfigError::at(first_line(), "JSON has no comments, and TOML's start with #"));
    }
    if text.trim_start().starts_with('{') {
        return json::parse(text, &lines);
    }
    match text.lines().map(str::trim_start).find(|line| !line.is_empty() && !line.starts_with('#')) {
        Some(line) if line.starts_with('{') => Err(ConfigError::at(first_line(), causes::JSON_COMMENT)),
        _ => toml::parse(text, &lines),
    }
}

/// The faults of syntax that follow the one that [`parse`] gives, for tools. JSON has none, since its parser
/// cannot go on.
pub fn later_syntax_faults(text: &str, first: &ConfigError) -> Vec<ConfigError> {
    let text = without_byte_order_mark(text);
    let is_toml_fault = first.message.starts_with(toml::NOT_VALID);
    if is_toml_fault { toml::faults_after(first.line, text, &Lines::of(text)) } else { Vec::new() }
}

fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// The offsets of the line ends.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// The line of `text` with this number.
    fn line<'a>(&self, text: &'a str, number: usize) -> &'a str {
        let start = number.checked_sub(2).map_or(Some(0), |before| self.0.get(before).map(|end| end + 1));
        start.and_then(|start| text[start..].lines().next()).unwrap_or_default()
    }

    fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}

fn check_depth(depth: usize, line: usize) -> Result<(), ConfigError> {
    if depth > MAX_DEPTH {
        return Err(ConfigError::at(line, format!("tables and lists nest more than {MAX_DEPTH} deep")));
    }
    Ok(())
}

/// Builds a table from keys as they were written.
fn table(
    entries: impl Iterator<Item = (impl AsRef<str>, Result<Node, ConfigError>)>,
) -> Result<Value, ConfigError> {
    let mut first_lines = BTreeMap::new();
    let mut table = Vec::new();
    for (written, node) in entries {
        let key = names::canonical(written.as_ref()).into_owned();
        let node = node.map_err(|error| error.under(&key))?;
        if let Some(flaw) = names::flaw(&key) {
            return Err(node.error(flaw).under(&key));
        }
        if let Some(first) = first_lines.insert(key.clone(), node.line) {
            return Err(node.error(format!("this key already stands on line {first}")).under(&key));
        }
        table.push((key, node));
    }
    Ok(Value::Table(table))
}

type EntryReader<'a> = dyn FnMut(&str, &Node) -> Result<(), ConfigError> + 'a;

/// Goes on past a part that has a fault, so that one reading finds them all.
fn read_each(
    count: usize,
    read: &mut dyn FnMut(usize) -> Result<(), ConfigError>,
) -> Result<(), ConfigError> {
    let mut faults = Faults::default();
    for index in 0..count {
        if faults.keep(read(index)).is_none() && faults.is_full() {
            break;
        }
    }
    faults.finish()
}

impl Node {
    pub fn error(&self, message: impl Into<String>) -> ConfigError {
        ConfigError::at(self.line, message)
    }

    /// An error that says what should have stood here, and what does.
    pub fn expected(&self, wanted: &str) -> ConfigError {
        let found = match &self.value {
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) => format!("{number:?}"),
            Value::Text(text) => format!("the text {:?}", text.chars().take(40).collect::<String>()),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".into(),
            Value::Other(description) => (*description).into(),
        };
        self.error(format!("expected {wanted}, found {found}"))
    }

    pub fn flag(&self) -> Result<bool, ConfigError> {
        match self.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn number(&self, range: &RangeInclusive<f32>) -> Result<f32, ConfigError> {
        match self.value {
            Value::Number(number) if range.contains(&(number as f32)) => Ok((number as f32).snap(1e-9)),
            _ => Err(self.expected(&format!("a number from {} to {}", range.start(), range.end()))),
        }
    }

    pub fn any_number(&self) -> Result<f64, ConfigError> {
        match self.value {
            Value::Number(number) if number.is_finite() => Ok(if number.is_normal() { number } else { 0.0 }),
            _ => Err(self.expected("a number")),
        }
    }

    /// A hash of the value, which its lines, its format, its units of time and the order of its keys do not
    /// change.
    pub fn fingerprint(&self) -> u64 {
        match &self.value {
            Value::Flag(flag) => mix_bits(1, (*flag).into()),
            Value::Number(number) => mix_bits(2, number.to_bits()),
            Value::Text(text) => mix_text(3, text),
            Value::List(items) => items.iter().fold(4, |hash, item| mix_bits(hash, item.fingerprint())),
            Value::Table(entries) => {
                let entry = |(key, node): &(String, Self)| mix_text(node.fingerprint_under(key), key);
                entries.iter().map(entry).fold(5, u64::wrapping_add)
            }
            Value::Other(_) => 6,
        }
    }

    fn fingerprint_under(&self, key: &str) -> u64 {
        let seconds = match &self.value {
            Value::Text(_) if self.is_never() => Some(keys::MAX_SECONDS.into()),
            Value::Text(text) if text.starts_with(|first: char| first.is_ascii_digit()) => {
                duration::parse(text)
            }
            _ => None,
        };
        match seconds.filter(|_| keys::takes_seconds(key)) {
            Some(seconds) => Self { line: self.line, value: Value::Number(seconds) }.fingerprint(),
            None => self.fingerprint(),
        }
    }

    pub fn count(&self, range: &RangeInclusive<u32>) -> Result<u32, ConfigError> {
        match self.value {
            Value::Number(number)
                if f64::from(number as u32) == number && range.contains(&(number as u32)) =>
            {
                Ok(number as u32)
            }
            _ => Err(self.expected(&format!("a whole number from {} to {}", range.start(), range.end()))),
        }
    }

    pub fn text(&self) -> Result<&str, ConfigError> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.expected("a text in quotes")),
        }
    }

    pub fn named<T: Named>(&self) -> Result<T, ConfigError> {
        T::from_name(self.text()?).map_err(|message| self.error(message))
    }

    /// Reads each item of a list, even after a fault. An error gains the item's position, counted from 1.
    pub fn read_items<T>(
        &self,
        mut read: impl FnMut(&Self) -> Result<T, ConfigError>,
    ) -> Result<Vec<T>, ConfigError> {
        let mut values = Vec::new();
        self.visit_items(&mut |item| read(item).map(|value| values.push(value)))?;
        Ok(values)
    }

    /// The part of [`Self::read_items`] that is compiled once, which keeps the library small.
    #[inline(never)]
    fn visit_items(&self, read: &mut dyn FnMut(&Self) -> Result<(), ConfigError>) -> Result<(), ConfigError> {
        let Value::List(items) = &self.value else { return Err(self.expected("a list")) };
        read_each(items.len(), &mut |index| {
            read(&items[index]).map_err(|error| error.under(&format!("[{}]", index + 1)))
        })
    }

    pub fn entries(&self) -> Result<&[(String, Node)], ConfigError> {
        match &self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.expected("a table")),
        }
    }

    /// Reads each entry of a table, even after a fault. An error gains the entry's key.
    pub fn read_entries(
        &self,
        mut read: impl FnMut(&str, &Self) -> Result<(), ConfigError>,
    ) -> Result<(), ConfigError> {
        self.visit_entries(&mut read)
    }

    /// The part of [`Self::read_entries`] that is compiled once.
    #[inline(never)]
    fn visit_entries(&self, read: &mut EntryReader<'_>) -> Result<(), ConfigError> {
        let entries = self.entries()?;
        read_each(entries.len(), &mut |index| {
            let (key, node) = &entries[index];
            read(key, node).map_err(|error| error.under(key))
        })
    }

    /// Reads one entry of a table, if it is there.
    pub fn read_key<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Self) -> Result<T, ConfigError>,
    ) -> Result<Option<T>, ConfigError> {
        self.entry(key)?.map(|node| read(node).map_err(|error| error.under(key))).transpose()
    }

    #[inline(never)]
    fn entry(&self, key: &str) -> Result<Option<&Self>, ConfigError> {
        Ok(self.entries()?.iter().find(|(name, _)| name == key).map(|(_, node)| node))
    }

    pub fn refuse_other_keys(&self, known: &[&str]) -> Result<(), ConfigError> {
        self.read_entries(|key, node| match known.contains(&key) {
            true => Ok(()),
            false => Err(node.unknown_key(key, known)),
        })
    }

    /// The error for this value, which stands under a key that is not among `known`.
    pub(super) fn unknown_key(&self, key: &str, known: &[&str]) -> ConfigError {
        match key {
            DESCRIPTION if self.text().is_err() => self.expected("a text in quotes"),
            DESCRIPTION => self.error(names::unknown("key", key, known.iter().copied())),
            _ => self.error(names::unknown("key", key, known.iter().copied().chain([DESCRIPTION]))),
        }
    }
}
