//! Definitions by name.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::Index;
use std::sync::Arc;

use super::ConfigError;
use super::document::Node;
use crate::names;

/// Definitions in the order in which they first appeared. Names are canonical.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    entries: Vec<(String, T)>,
    /// Shared with the errors of failed look-ups, which may outlive the table.
    positions: Arc<BTreeMap<String, usize>>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: Arc::default() }
    }
}

impl<T> Table<T> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.entries.iter().map(|(name, _)| name.as_str())
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> {
        self.entries.iter().map(|(_, value)| value)
    }

    pub fn name(&self, position: usize) -> &str {
        &self.entries[position].0
    }

    /// Takes any spelling of the name.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(names::canonical(name).as_ref()).copied()
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.position(name).map(|position| &self[position])
    }

    /// The position, or a message that suggests a name of this `kind`.
    pub fn find(&self, kind: &str, name: &str) -> Result<usize, String> {
        self.position(name).ok_or_else(|| unknown(kind, name, &self.positions))
    }

    /// What gives the message of [`Self::find`] for a name that is not there.
    pub fn describe_unknown(&self, kind: &'static str, name: &str) -> impl Fn() -> String + use<T> {
        describe_later(kind, name.into(), self.positions.clone())
    }

    pub(super) fn insert(&mut self, name: &str, value: T) {
        if let Some(position) = self.position(name) {
            self.entries[position].1 = value;
        } else {
            Arc::make_mut(&mut self.positions).insert(name.to_owned(), self.entries.len());
            self.entries.push((name.to_owned(), value));
        }
    }

    /// Adds or replaces a definition for each entry of `node`. An entry with a fault still gets its name, so
    /// that what refers to it is not reported too.
    pub(super) fn read(
        &mut self,
        node: &Node,
        limit: usize,
        mut read: impl FnMut(&str, &Node) -> Result<T, ConfigError>,
    ) -> Result<(), ConfigError>
    where
        T: Default,
    {
        node.read_entries(|name, node| {
            if self.len() > limit {
                return Ok(());
            }
            let mut value = T::default();
            let result = read(name, node).map(|read| value = read);
            self.insert(name, value);
            if self.len() > limit {
                Err(node.error(format!("there is room for {limit} of these")))
            } else {
                result
            }
        })
    }
}

/// It is apart from [`Table`] so that it is compiled once.
fn describe_later(
    kind: &'static str,
    name: Box<str>,
    positions: Arc<BTreeMap<String, usize>>,
) -> impl Fn() -> String {
    move || unknown(kind, &name, &positions)
}

/// Of more names than a suggestion can consider, it takes those around `name` in alphabetical order.
fn unknown(kind: &str, name: &str, positions: &BTreeMap<String, usize>) -> String {
    let spelling = names::canonical(name);
    let after = positions.range::<str, _>((Included(&*spelling), Unbounded));
    let before = positions.range::<str, _>((Unbounded, Excluded(&*spelling))).rev();
    let count_before = names::MAX_CANDIDATES - after.clone().take(names::MAX_CANDIDATES / 2).count();
    names::unknown(kind, name, before.take(count_before).chain(after).map(|(name, _)| name.as_str()))
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, position: usize) -> &T {
        &self.entries[position].1
    }
}
