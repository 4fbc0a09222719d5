//! A world's config and its layers, as the texts that the library reads.

use demeanor::config::Layer;
use godot::prelude::*;

use crate::config::DemeanorConfig;

/// The path and the text of each config, from the first to the one that has the last word.
#[derive(Clone, Default, PartialEq)]
pub struct ConfigStack(Vec<(String, String)>);

impl ConfigStack {
    pub fn of(configs: &[Gd<DemeanorConfig>]) -> Self {
        Self(
            configs
                .iter()
                .map(|config| (config.get_path().to_string(), config.bind().text.to_string()))
                .collect(),
        )
    }

    /// With each text read from its file again.
    pub fn fresh(configs: &[Gd<DemeanorConfig>]) -> Result<Self, String> {
        let read = |config: &Gd<DemeanorConfig>| {
            Ok((config.get_path().to_string(), config.bind().fresh_text()?.to_string()))
        };
        configs.iter().map(read).collect::<Result<_, String>>().map(Self)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }

    /// A lone config has no name here, since [`Self::explain`] gives its path.
    pub fn layers(&self) -> Vec<Layer<'_>> {
        let is_alone = self.0.len() == 1;
        self.0.iter().map(|(path, text)| Layer { name: if is_alone { "" } else { path }, text }).collect()
    }

    /// An error's message, with the path of the file that it lies in.
    pub fn explain(&self, error: impl std::fmt::Display) -> String {
        match &self.0[..] {
            [(path, _)] => format!("{path} {error}").trim_start().into(),
            _ => error.to_string(),
        }
    }
}
