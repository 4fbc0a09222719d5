//! JSON text to a [`Node`]. Values are taken as slices of the text, whose addresses give their lines.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::causes::{Format, cause};
use super::{Builder, ConfigError, Lines, Node, Value, check_depth};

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

    /// The frames of this recursion are kept small, so the work of reading is in functions of its own.
    fn convert(&self, part: &'a str, line: usize, depth: usize) -> Result<Node, ConfigError> {
        check_depth(depth, line)?;
        let is_table = part.starts_with('{');
        if !is_table && !part.starts_with('[') {
            return self.leaf(part, line);
        }
        let mut builder = Builder::new(is_table);
        for (key, line, value) in self.children(part, is_table)? {
            builder.add(&key, self.convert(value, line, depth + 1))?;
        }
        Ok(builder.finish(line))
    }

    /// The key, the line and the text of each member of an object, or of each item of a list with an empty key.
    #[inline(never)]
    fn children(&self, part: &'a str, is_table: bool) -> Result<Vec<(String, usize, &'a str)>, ConfigError> {
        if is_table {
            let Members(members) = self.read(part)?;
            members
                .iter()
                .map(|(key, value)| Ok((self.read(key.get())?, self.line_of(key.get()), value.get())))
                .collect()
        } else {
            let items: Vec<&RawValue> = self.read(part)?;
            Ok(items.iter().map(|item| (String::new(), self.line_of(item.get()), item.get())).collect())
        }
    }

    #[inline(never)]
    fn leaf(&self, part: &'a str, line: usize) -> Result<Node, ConfigError> {
        let value = match part.bytes().next() {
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
