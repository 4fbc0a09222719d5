//! What is wrong with a config, and where.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    /// Counted from 1.
    pub line: usize,
    /// The dotted path of the key. Empty for a fault of syntax.
    pub key: String,
    pub message: String,
}

impl ConfigError {
    pub(super) fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line, key: String::new(), message: message.into() }
    }

    /// The same error, seen from the table that holds `key`.
    pub(super) fn under(mut self, key: &str) -> Self {
        let key: String =
            key.chars().take(crate::names::MAX_NAME_BYTES).filter(|c| !c.is_control()).collect();
        let joint = if self.key.is_empty() || self.key.starts_with('[') { "" } else { "." };
        self.key = format!("{key}{joint}{}", self.key);
        self
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.key.as_str() {
            "" => write!(out, "line {}: {}", self.line, self.message),
            key => write!(out, "line {}, {key}: {}", self.line, self.message),
        }
    }
}

impl std::error::Error for ConfigError {}
