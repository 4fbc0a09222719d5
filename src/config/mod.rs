//! Text in, checked tables out. A config is one or more TOML or JSON texts, layered over a preset.

mod action;
mod archetype;
mod by_feeling;
mod condition;
mod contagion;
pub mod document;
pub mod duration;
mod error;
mod extends;
mod faces;
mod faction;
pub mod fields;
mod layers;
mod line_ends;
mod mind;
mod postures;
mod recognize;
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
pub use error::{ConfigError, Faults, MAX_FAULTS};
pub use extends::extends_field;
pub use faces::{face_fields, pattern_fields, unit_fields, whole_fields};
pub use faction::Faction;
pub use layers::{Layer, Layers, MAX_LAYERS};
pub use postures::{arm_fields, posture_fields, trunk_fields};
pub use recognize::TextKind;
pub use table::Table;
pub use town::EventParams;

use crate::acting::Style;
use crate::affect::{Action, Condition};
use crate::names::named_enum;
use crate::senses::SensingParams;
use crate::tree::{Forest, NodeId};
use document::Node;
use line_ends::FormerFingerprints;

/// The longest config text, in bytes.
pub const MAX_CONFIG_BYTES: usize = 16 << 20;
const MAX_CONDITIONS: usize = 256;
const MAX_ACTIONS: usize = 65_536;
/// The archetype that the others are layered over. It is always the first.
pub const DEFAULT_ARCHETYPE: &str = "default";
/// The tables at the top level, each after those whose names it can refer to.
const SECTIONS: [&str; 13] = [
    "conditions",
    "actions",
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
    "archetypes",
];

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
    former_fingerprints: FormerFingerprints,
}

impl Config {
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        Self::parse_layers(&[Layer { name: "", text }])
    }

    /// Reads several texts as one config. A later text adds to the earlier ones, and overrides them.
    pub fn parse_layers(layers: &[Layer<'_>]) -> Result<Self, ConfigError> {
        let layers = Layers(layers);
        let config = layers.document().and_then(|root| Self::read(&root));
        let config = config.map_err(|error| layers.locate(error))?;
        config.archetypes.values().for_each(|archetype| archetype.cube.prepare());
        Ok(Self { former_fingerprints: FormerFingerprints::of(&config, layers), ..config })
    }

    fn read(root: &Node) -> Result<Self, ConfigError> {
        // The rest is not read without its preset, whose actions and conditions it may name.
        let preset = root.read_key("preset", Node::named)?.unwrap_or(Preset::Game);
        preset.config().layered(root)
    }

    fn layered(mut self, root: &Node) -> Result<Self, ConfigError> {
        let mut faults = Faults::default();
        faults.keep(root.refuse_other_keys(&[&SECTIONS[..], &["preset", "$schema"]].concat()));
        for section in SECTIONS {
            faults.keep(root.read_key(section, |node| self.read_section(section, node)));
        }
        faults.finish().map(|()| self)
    }

    fn read_section(&mut self, section: &str, node: &Node) -> Result<(), ConfigError> {
        match section {
            "conditions" => {
                let inherited = self.conditions.clone();
                self.conditions.read(node, MAX_CONDITIONS, |name, node| {
                    inherited.get(name).cloned().unwrap_or_default().read(node)
                })
            }
            "actions" => {
                // An action may name one that stands later, so the names are read first.
                self.actions.read(node, MAX_ACTIONS, |_, _| Ok(Action::default()))?;
                let names = self.actions.clone();
                self.actions
                    .read(node, MAX_ACTIONS, |_, node| ActionKeys::read(node, &self.conditions, &names))
            }
            "factions" => Faction::read_all(&mut self.factions, node),
            "trees" => {
                // Archetypes can name the trees even if one has a fault.
                self.trees.read(node, usize::MAX, |_, _| Ok(0))?;
                let (forest, roots) = tree::read(node, self)?;
                (self.forest, self.trees) = (Arc::new(forest), roots);
                Ok(())
            }
            "contagion" => fields::read(&mut self.contagion.fields(), node),
            "sensing" => fields::read(&mut self.sensing.fields(), node),
            "events" => self.events.read(node),
            "postures" => postures::read(&mut Arc::make_mut(&mut self.style).postures, node),
            "flinch" => fields::read(&mut trunk_fields(&mut Arc::make_mut(&mut self.style).flinch), node),
            "resting_arm" => postures::read_resting_arm(Arc::make_mut(&mut self.style), node),
            "faces" => faces::read_feelings(&mut Arc::make_mut(&mut self.style).faces, node),
            "mood_faces" => faces::read_moods(&mut Arc::make_mut(&mut self.style).faces, node),
            _ => {
                let referents =
                    Referents { actions: &self.actions, factions: &self.factions, trees: &self.trees };
                Archetype::read_all(&mut self.archetypes, node, referents)
            }
        }
    }
}
