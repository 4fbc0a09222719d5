//! Several texts as one document.
//!
//! The texts are merged before anything is read, so a config means the same however it is split. Lines are
//! numbered through all the texts, and [`Layers::locate`] turns such a number into a text and a line of it.

use std::collections::BTreeMap;

use super::document::{self, Node, Value};
use super::error::Faults;
use super::tree::keys::NODES;
use super::{ConfigError, MAX_CONFIG_BYTES};

/// The most texts in one config.
pub const MAX_LAYERS: usize = 4096;

/// One text of a config.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer<'a> {
    /// What an error calls the text, such as its file's path. It may be empty.
    pub name: &'a str,
    pub text: &'a str,
}

/// The texts of a config, from the first to the one that has the last word.
#[derive(Clone, Copy)]
pub struct Layers<'a>(pub &'a [Layer<'a>]);

impl Layers<'_> {
    /// The merged document, without its descriptions.
    pub fn document(self) -> Result<Node, ConfigError> {
        self.check_size().and_then(|()| self.merged(document::parse))
    }

    /// The merged document, with each text read by `parse`.
    pub(super) fn merged(self, parse: fn(&str) -> Result<Node, ConfigError>) -> Result<Node, ConfigError> {
        let (mut roots, mut faults) = (Vec::new(), Faults::default());
        for (layer, lines_before) in self.0.iter().zip(self.lines_before()) {
            let root = parse(layer.text).map_err(|error| error.map(|fault| fault.line += lines_before));
            if let Some(mut root) = faults.keep(root) {
                prepare(&mut root, lines_before);
                roots.push(root);
            }
        }
        faults.finish().map(|()| merge(roots, Place::Root))
    }

    /// Gives each fault in the merged document its text, and its line in that text.
    pub fn locate(self, error: ConfigError) -> ConfigError {
        error.map(self.locator())
    }

    /// [`Self::locate`] for many errors.
    pub fn locate_each(self, errors: Vec<ConfigError>) -> Vec<ConfigError> {
        let locator = self.locator();
        errors.into_iter().map(|error| error.map(&locator)).collect()
    }

    fn locator(self) -> impl Fn(&mut ConfigError) {
        let lines_before: Vec<usize> = self.lines_before().collect();
        move |fault| {
            let index = lines_before.partition_point(|&before| before < fault.line).saturating_sub(1);
            let Some(layer) = self.0.get(index) else { return };
            fault.line -= lines_before[index];
            fault.set_layer(index, layer.name, self.0.len() > 1);
        }
    }

    /// For each text, the number of lines in those before it.
    fn lines_before(self) -> impl Iterator<Item = usize> {
        self.0.iter().scan(0, |total, layer| {
            let lines = layer.text.bytes().filter(|&byte| byte == b'\n').count() + 1;
            Some(std::mem::replace(total, *total + lines))
        })
    }

    fn check_size(self) -> Result<(), ConfigError> {
        let mut bytes = 0;
        for (index, (layer, lines_before)) in self.0.iter().zip(self.lines_before()).enumerate() {
            bytes += layer.text.len();
            let message = if index == MAX_LAYERS {
                format!("a config has at most {MAX_LAYERS} texts")
            } else if index > 0 && bytes > MAX_CONFIG_BYTES {
                format!("the texts together are longer than {} MiB", MAX_CONFIG_BYTES >> 20)
            } else {
                continue;
            };
            return Err(ConfigError::at(lines_before + 1, message));
        }
        Ok(())
    }
}

/// Renumbers the lines, and drops the descriptions. Only a text is a description: a table or a number
/// under that key is an action, a node or a goal of that name.
fn prepare(node: &mut Node, lines_before: usize) {
    node.line += lines_before;
    match &mut node.value {
        Value::List(items) => items.iter_mut().for_each(|item| prepare(item, lines_before)),
        Value::Table(entries) => {
            entries.retain(|(key, node)| key != document::DESCRIPTION || node.text().is_err());
            entries.iter_mut().for_each(|(_, node)| prepare(node, lines_before));
        }
        _ => {}
    }
}

/// Where a value stands, as far as merging depends on it.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Root,
    Trees,
    Tree,
    TreeNode,
    InsideTreeNode,
    Elsewhere,
}

impl Place {
    fn under(self, key: &str) -> Self {
        match self {
            Self::Root if key == "trees" => Self::Trees,
            Self::Trees => Self::Tree,
            Self::Tree => Self::TreeNode,
            Self::TreeNode => Self::InsideTreeNode,
            _ => Self::Elsewhere,
        }
    }
}

/// One value from what each text gives for it. Tables merge key by key, and any other value replaces.
fn merge(mut versions: Vec<Node>, place: Place) -> Node {
    versions.drain(..first_that_counts(&versions, place));
    if versions.len() == 1 {
        return versions.remove(0);
    }
    let line = versions.first().map_or(1, |first| first.line);
    let (mut positions, mut entries) = (BTreeMap::new(), Vec::<(String, Vec<Node>)>::new());
    for version in versions {
        let Value::Table(table) = version.value else { continue };
        for (key, node) in table {
            let position = *positions.entry(key.clone()).or_insert(entries.len());
            if position == entries.len() {
                entries.push((key, Vec::new()));
            }
            entries[position].1.push(node);
        }
    }
    let entries = entries.into_iter().map(|(key, versions)| {
        let node = merge(versions, place.under(&key));
        (key, node)
    });
    Node { line, value: Value::Table(entries.collect()) }
}

/// The position of the first version that no later one replaces. A tree's node replaces the one before if
/// both say their kind, since the keys of two kinds cannot be mixed.
fn first_that_counts(versions: &[Node], place: Place) -> usize {
    let (mut first, mut has_kind) = (0, false);
    for (index, version) in versions.iter().enumerate() {
        let says_kind = place == Place::TreeNode && says_kind(version);
        let merges = version.entries().is_ok() && versions[first].entries().is_ok();
        if !merges || place == Place::InsideTreeNode || (says_kind && has_kind) {
            (first, has_kind) = (index, false);
        }
        has_kind |= says_kind;
    }
    first
}

fn says_kind(node: &Node) -> bool {
    node.entries().unwrap_or_default().iter().any(|(key, _)| NODES.iter().any(|keys| keys[0].key == key))
}
