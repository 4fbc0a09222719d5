//! Text in, checked tables out. A config is one TOML or JSON text, layered over a preset.

mod action;
mod archetype;
mod by_feeling;
mod condition;
mod contagion;
pub mod document;
mod error;
mod faces;
mod faction;
pub mod fields;
mod mind;
mod postures;
mod table;
mod town;
pub mod tree;

use std::sync::Arc;

use once_cell::sync::Lazy;

pub use action::ActionKeys;
pub use archetype::{Archetype, Referents};
pub use by_feeling::feeling_keys;
pub use contagion::ContagionParams;
pub use document::decode;
pub use error::ConfigError;
pub use faces::{face_fields, pattern_fields, unit_fields, whole_fields};
pub use faction::Faction;
pub use postures::{arm_fields, posture_fields, trunk_fields};
pub use table::Table;
pub use town::EventParams;

use crate::acting::Style;
use crate::affect::{Action, Condition};
use crate::names::named_enum;
use crate::senses::SensingParams;
use crate::tree::{Forest, NodeId};
use document::Node;

/// The longest config text, in bytes.
pub const MAX_CONFIG_BYTES: usize = 16 << 20;
const MAX_ARCHETYPES: usize = 4096;
const MAX_CONDITIONS: usize = 256;
const MAX_ACTIONS: usize = 65_536;
/// The archetype that the others are layered over. It is always the first.
pub const DEFAULT_ARCHETYPE: &str = "default";

named_enum! {
    Preset, "preset" {
        Game = "game", Paper = "paper", Classic = "classic", Town = "town",
    }
}

impl Preset {
    pub fn text(self) -> &'static str {
        match self {
            Self::Game => {
                concat!(
                    include_str!("presets/game.toml"),
                    "\n",
                    include_str!("presets/postures.toml"),
                    "\n",
                    include_str!("presets/faces.toml")
                )
            }
            Self::Paper => include_str!("presets/paper.toml"),
            Self::Classic => include_str!("presets/classic.toml"),
            Self::Town => include_str!("presets/town.toml"),
        }
    }

    pub fn config(self) -> Config {
        fn layer(preset: Preset, base: Config) -> Config {
            document::parse(preset.text())
                .and_then(|root| base.layered(&root))
                .expect("the presets are valid")
        }
        static GAME: Lazy<Config> = Lazy::new(|| layer(Preset::Game, Config::default()));
        static CLASSIC: Lazy<Config> = Lazy::new(|| layer(Preset::Classic, GAME.clone()));
        static PAPER: Lazy<Config> = Lazy::new(|| layer(Preset::Paper, CLASSIC.clone()));
        static TOWN: Lazy<Config> = Lazy::new(|| layer(Preset::Town, GAME.clone()));
        match self {
            Self::Town => TOWN.clone(),
            Self::Game => GAME.clone(),
            Self::Paper => PAPER.clone(),
            Self::Classic => CLASSIC.clone(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub archetypes: Table<Archetype>,
    pub actions: Table<Action>,
    pub conditions: Table<Condition>,
    pub factions: Table<Faction>,
    /// The root of each tree.
    pub trees: Table<NodeId>,
    pub forest: Arc<Forest>,
    pub contagion: ContagionParams,
    pub sensing: SensingParams,
    pub events: EventParams,
    pub style: Arc<Style>,
}

impl Config {
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        let root = document::parse(text)?;
        let preset = root.read_key("preset", Node::named)?.unwrap_or(Preset::Game);
        preset.config().layered(&root)
    }

    fn layered(mut self, root: &Node) -> Result<Self, ConfigError> {
        root.refuse_other_keys(&[
            "preset",
            "archetypes",
            "actions",
            "conditions",
            "factions",
            "trees",
            "contagion",
            "sensing",
            "events",
            "postures",
            "flinch",
            "resting_arm",
            "faces",
            "mood_faces",
            "$schema",
        ])?;
        let inherited = self.conditions.clone();
        root.read_key("conditions", |conditions| {
            self.conditions.read(conditions, MAX_CONDITIONS, |name, node| {
                inherited.get(name).cloned().unwrap_or_default().read(node)
            })
        })?;
        root.read_key("actions", |actions| {
            // An action may name one that stands later, so the names are read first.
            let mut names = self.actions.clone();
            names.read(actions, MAX_ACTIONS, |_, _| Ok(Action::default()))?;
            self.actions
                .read(actions, MAX_ACTIONS, |_, node| ActionKeys::read(node, &self.conditions, &names))
        })?;
        self.factions = root.read_key("factions", Faction::read_all)?.unwrap_or_default();
        if let Some((forest, roots)) = root.read_key("trees", |trees| tree::read(trees, &self))? {
            (self.forest, self.trees) = (Arc::new(forest), roots);
        }
        root.read_key("contagion", |node| fields::read(&mut self.contagion.fields(), node))?;
        root.read_key("sensing", |node| fields::read(&mut self.sensing.fields(), node))?;
        root.read_key("events", |node| self.events.read(node))?;
        root.read_key("postures", |node| postures::read(&mut Arc::make_mut(&mut self.style).postures, node))?;
        root.read_key("flinch", |node| {
            fields::read(&mut trunk_fields(&mut Arc::make_mut(&mut self.style).flinch), node)
        })?;
        root.read_key("resting_arm", |node| {
            postures::read_resting_arm(Arc::make_mut(&mut self.style), node)
        })?;
        root.read_key("faces", |node| faces::read_feelings(&mut Arc::make_mut(&mut self.style).faces, node))?;
        root.read_key("mood_faces", |node| {
            faces::read_moods(&mut Arc::make_mut(&mut self.style).faces, node)
        })?;
        root.read_key("archetypes", |archetypes| {
            let referents =
                Referents { actions: &self.actions, factions: &self.factions, trees: &self.trees };
            let mut base = self.archetypes.get(DEFAULT_ARCHETYPE).cloned().unwrap_or_default();
            archetypes.read_key(DEFAULT_ARCHETYPE, |node| base.read(node, referents))?;
            self.archetypes.insert(DEFAULT_ARCHETYPE, base.clone());
            self.archetypes.read(archetypes, MAX_ARCHETYPES, |_, node| {
                let mut archetype = base.clone();
                archetype.read(node, referents).map(|()| archetype)
            })
        })?;
        Ok(self)
    }
}
