//! TOML text to a [`Node`].

use toml::de::{DeTable, DeValue, Error};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::causes::{Format, cause};
use super::{ConfigError, Lines, Node, Value, check_depth, table};
use crate::config::MAX_FAULTS;
use crate::sort::CompactSort;

pub(super) const NOT_VALID: &str = "not valid TOML";

pub(super) fn parse(text: &str, lines: &Lines) -> Result<Node, ConfigError> {
    check_nesting(text, lines)?;
    let root = DeTable::parse(text).map_err(|error| explain(&error, text, lines))?;
    convert(DeValue::Table(root.into_inner()), 1, lines, 0)
}

/// The first fault of each line after `first_line`. The text must have passed [`check_nesting`].
pub(super) fn faults_after(first_line: usize, text: &str, lines: &Lines) -> Vec<ConfigError> {
    let (_, mut errors) = DeTable::parse_recoverable(text);
    errors.retain(|error| line_of(error, lines) > first_line);
    errors.compact_sort_by_key(|error| line_of(error, lines));
    errors.dedup_by_key(|error| line_of(error, lines));
    errors.iter().take(MAX_FAULTS).map(|error| explain(error, text, lines)).collect()
}

fn line_of(error: &Error, lines: &Lines) -> usize {
    lines.at(error.span().map_or(0, |span| span.start))
}

fn explain(error: &Error, text: &str, lines: &Lines) -> ConfigError {
    let number = line_of(error, lines);
    let line = lines.line(text, number);
    let cause = cause(line, Format::Toml).unwrap_or_else(|| error.message().to_owned());
    let quoted: String = line.trim().chars().take(60).collect();
    ConfigError::at(number, format!("{NOT_VALID}: {cause}, in {quoted:?}"))
}

/// Refuses deep nesting before the parser recurses into it. The parser limits brackets and dotted keys
/// each by itself, and the two together can go thousands deep, past a small thread's stack.
fn check_nesting(text: &str, lines: &Lines) -> Result<(), ConfigError> {
    // The depth at each open bracket, and the dots since the last one or since a key began.
    let (mut open, mut dots) = (Vec::new(), 0);
    for token in Source::new(text).lex() {
        let depth = open.last().copied().unwrap_or(0);
        match token.kind() {
            TokenKind::Dot => dots += 1,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                open.push(depth + std::mem::take(&mut dots) + 1);
                check_depth(open[open.len() - 1], lines.at(token.span().start()))?;
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => (_, dots) = (open.pop(), 0),
            TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
    }
    Ok(())
}

/// Frees each part as soon as it is converted, while it is still in the cache. The parser's tables take 1 KB each.
fn convert(value: DeValue<'_>, line: usize, lines: &Lines, depth: usize) -> Result<Node, ConfigError> {
    check_depth(depth, line)?;
    let number = |number: Option<f64>| number.map_or(Value::Other("too large a number"), Value::Number);
    let value = match value {
        DeValue::Boolean(flag) => Value::Flag(flag),
        DeValue::Integer(integer) => {
            number(i64::from_str_radix(integer.as_str(), integer.radix()).ok().map(|n| n as f64))
        }
        DeValue::Float(float) => number(float.as_str().parse().ok()),
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Datetime(_) => Value::Other("a date"),
        DeValue::Array(items) => {
            let items = items.into_iter().map(|item| {
                let line = lines.at(item.span().start);
                convert(item.into_inner(), line, lines, depth + 1)
            });
            Value::List(items.collect::<Result<_, _>>()?)
        }
        DeValue::Table(entries) => {
            let mut entries: Vec<_> = entries.into_iter().collect();
            entries.compact_sort_by_key(|(key, _)| key.span().start);
            table(entries.into_iter().map(|(key, value)| {
                let node = convert(value.into_inner(), lines.at(key.span().start), lines, depth + 1);
                (key.into_inner(), node)
            }))?
        }
    };
    Ok(Node { line, value })
}
