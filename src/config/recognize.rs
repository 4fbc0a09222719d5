//! Telling a config from other TOML, for an engine that finds both among a game's files.

use super::{Config, ConfigError, Layer, Layers, SECTIONS};
use crate::names;

/// The beginnings of the faults that another layer can mend, by defining a name or by completing a tree.
const MENDABLE_FAULTS: [&str; 11] = [
    "unknown action ",
    "unknown archetype ",
    "unknown condition ",
    "unknown faction ",
    "unknown node ",
    "unknown tree ",
    "a tree needs a node named root",
    "a node needs a key that says its kind",
    "a push takes both when and child",
    "a selector with recheck",
    "the key \"",
];

/// What a text is, judged without the layers that a game may put around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// It sets nothing. That is a valid config, but it may as well be another program's file.
    Empty,
    /// A valid config, or a layer that other texts can make valid.
    Config,
    /// It has one of a config's top-level keys, and a fault that no other layer mends.
    Faulty,
    Unrelated,
}

impl TextKind {
    pub fn of(text: &str) -> Self {
        if sets_nothing(text) {
            Self::Empty
        } else if Config::parse(text).err().is_none_or(is_mendable) {
            Self::Config
        } else if text.lines().any(starts_with_top_level_key) {
            Self::Faulty
        } else {
            Self::Unrelated
        }
    }
}

fn sets_nothing(text: &str) -> bool {
    let document = Layers(&[Layer { name: "", text }]).document();
    document.is_ok_and(|root| root.refuse_other_keys(&["$schema"]).is_ok())
}

fn is_mendable(error: ConfigError) -> bool {
    let faults = error.into_faults();
    faults.iter().all(|fault| MENDABLE_FAULTS.iter().any(|start| fault.message.starts_with(start)))
}

/// This reads a line and not the document, since the fault may be one of syntax.
fn starts_with_top_level_key(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t', '[', '{', '"']);
    let key = names::canonical(line.split(['.', ']', '=', '"']).next().unwrap_or_default().trim_end());
    key == "preset" || SECTIONS.contains(&&*key)
}
