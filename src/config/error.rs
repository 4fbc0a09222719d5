//! What is wrong with a config, and where.

use std::fmt;

/// Reading stops once it has found this many faults.
pub const MAX_FAULTS: usize = 1000;

/// The first fault that was found. It displays as that one alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConfigError {
    /// The position of the text among the config's layers.
    pub layer: usize,
    /// Empty for a lone text with no name.
    pub layer_name: String,
    /// Counted from 1.
    pub line: usize,
    /// The dotted path of the key. Empty for a fault of syntax.
    pub key: String,
    pub message: String,
    /// The faults that were found after this one.
    others: Vec<Self>,
}

impl ConfigError {
    #[inline(never)]
    pub fn at(line: usize, message: impl Into<String>) -> Self {
        let (layer, layer_name, key, others) = Default::default();
        Self { layer, layer_name, line, key, message: message.into(), others }
    }

    /// Every fault by itself, in the order found.
    pub fn into_faults(mut self) -> Vec<Self> {
        let mut faults = std::mem::take(&mut self.others);
        faults.insert(0, self);
        faults
    }

    /// Places the fault in the text at `position`. One of several texts that has no name is called by its number.
    pub fn set_layer(&mut self, position: usize, name: &str, is_one_of_several: bool) {
        self.layer = position;
        self.layer_name = match name {
            "" if is_one_of_several => format!("text {}", position + 1),
            name => name.chars().filter(|character| !character.is_control()).collect(),
        };
    }

    /// Changes every fault.
    pub(crate) fn map(mut self, mut change: impl FnMut(&mut Self)) -> Self {
        change(&mut self);
        self.others.iter_mut().for_each(change);
        self
    }

    /// The same error, seen from the table that holds `key`.
    pub fn under(self, key: &str) -> Self {
        let key: String =
            key.chars().take(crate::names::MAX_NAME_BYTES).filter(|c| !c.is_control()).collect();
        self.map(|fault| {
            let joint = if fault.key.is_empty() || fault.key.starts_with('[') { "" } else { "." };
            fault.key = format!("{key}{joint}{}", fault.key);
        })
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.layer_name.is_empty() {
            write!(out, "{}, ", self.layer_name)?;
        }
        match self.key.as_str() {
            "" => write!(out, "line {}: {}", self.line, self.message),
            key => write!(out, "line {}, {key}: {}", self.line, self.message),
        }
    }
}

impl std::error::Error for ConfigError {}

/// Gathers the faults of parts that can be read independently of each other.
#[derive(Default)]
pub struct Faults(Option<ConfigError>);

impl Faults {
    /// The value, or else `None` with the error kept.
    pub fn keep<T>(&mut self, result: Result<T, ConfigError>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    #[inline(never)]
    pub fn add(&mut self, error: ConfigError) {
        match &mut self.0 {
            None => self.0 = Some(error),
            Some(first) => {
                let room = MAX_FAULTS - 1 - first.others.len();
                first.others.extend(error.into_faults().into_iter().take(room));
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.as_ref().is_some_and(|first| first.others.len() + 1 == MAX_FAULTS)
    }

    pub fn finish(self) -> Result<(), ConfigError> {
        self.0.map_or(Ok(()), Err)
    }
}
