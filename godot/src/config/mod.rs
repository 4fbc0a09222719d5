//! A config as a resource, so that Godot tracks it as a dependency and exports it with the game.

pub mod files;
pub mod format;

use std::sync::{Arc, OnceLock};

use demeanor::config::{Config, ConfigError};
use godot::prelude::*;

pub const CLASS: &str = "DemeanorConfig";

/// The archetypes, actions, factions and trees of a `DemeanorWorld`.
///
/// A `.demeanor` file in the project loads as one, and is exported with the game. So does a `.toml` file that holds a
/// config or a layer of one.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct DemeanorConfig {
    /// TOML or JSON, layered over a preset. An empty text is the game preset.
    #[export(multiline)]
    #[var(set)]
    pub text: GString,
    /// The parsed text. It is cached because the editor needs it for every character.
    parsed: OnceLock<Result<Arc<Config>, ConfigError>>,
    base: Base<Resource>,
}

#[godot_api]
impl DemeanorConfig {
    /// What is wrong with the text when it is read alone, with its line and key. It is empty for a valid
    /// config.
    #[func]
    fn get_error(&self) -> GString {
        self.parse().err().unwrap_or_default().as_str().into()
    }

    #[func]
    pub fn set_text(&mut self, text: GString) {
        (self.text, self.parsed) = (text, OnceLock::new());
        self.base_mut().emit_changed();
    }
}

impl DemeanorConfig {
    pub fn parse(&self) -> Result<Arc<Config>, String> {
        self.parsed
            .get_or_init(|| Config::parse(&self.text.to_string()).map(Arc::new))
            .clone()
            .map_err(|error| self.error_with_path(error))
    }

    /// An error's message, after the path of the config's file.
    fn error_with_path(&self, error: impl std::fmt::Display) -> String {
        format!("{} {error}", self.base().get_path()).trim_start().into()
    }

    /// Reads the config's file again. A config with no file gives its `text`.
    pub fn fresh_text(&self) -> Result<GString, String> {
        let path = self.base().get_path();
        if files::has_extension(&path) { files::read(&path) } else { Ok(self.text.clone()) }
    }
}
