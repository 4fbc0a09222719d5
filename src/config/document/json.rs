//! JSON text to a [`Node`]. Values are taken as slices of the text, whose addresses give their lines.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::causes::{Format, cause};
use super::{ConfigError, Lines, Node, Value, check_depth, table};

pub(super) fn parse(text: &str, lines: &Lines) -> Result<Node, ConfigError> {
    let reader = Reader { text, lines };
    let root: &RawValue = reader.read(text)?;
    reader.convert(root.get(), 1, 0)
}

struct Reader<'a> {
    text: &'a str,
    lines: &'a Lines,
}

impl<'a> Reader<'a> {
    fn line_of(&self, part: &str) -> usize {
        self.lines.at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn read<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, ConfigError> {
        serde_json::from_str(part).map_err(|error| {
            let message = error.to_string();
            let offset: usize =
                part.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let expected = match part.split_at_checked(offset + error.column().saturating_sub(1)) {
                Some((before, after))
                    if before.trim_end().ends_with(',') && after.starts_with(['}', ']']) =>
                {
                    "no comma may follow the last item"
                }
                _ => message.split(" at line ").next().unwrap_or_default(),
            };
            let line = self.line_of(part) + error.line().saturating_sub(1);
            let cause = cause(self.lines.line(self.text, line), Format::Json);
            ConfigError::at(line, format!("not valid JSON: {}", cause.as_deref().unwrap_or(expected)))
        })
    }

    fn convert(&self, part: &'a str, line: usize, depth: usize) -> Result<Node, ConfigError> {
        check_depth(depth, line)?;
        let value = match part.bytes().next() {
            Some(b'{') => {
                let Members(members) = self.read(part)?;
                let keys: Vec<String> =
                    members.iter().map(|(key, _)| self.read(key.get())).collect::<Result<_, _>>()?;
                let nodes = members
                    .iter()
                    .map(|(key, value)| self.convert(value.get(), self.line_of(key.get()), depth + 1));
                table(keys.iter().map(String::as_str).zip(nodes))?
            }
            Some(b'[') => {
                let items: Vec<&RawValue> = self.read(part)?;
                let nodes =
                    items.iter().map(|item| self.convert(item.get(), self.line_of(item.get()), depth + 1));
                Value::List(nodes.collect::<Result<_, _>>()?)
            }
            Some(b'"') => Value::Text(self.read(part)?),
            Some(b't' | b'f') => Value::Flag(self.read(part)?),
            Some(b'n') => Value::Other("null"),
            _ => Value::Number(self.read(part)?),
        };
        Ok(Node { line, value })
    }
}

/// An object's members in order, repeated keys included.
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
