//! Changing a world's config and its layers, and parsing them for the editor.

use std::sync::Arc;

use demeanor::config::Config;
use demeanor::world::{Error, Status};
use godot::prelude::*;

use super::DemeanorWorld;
use crate::config::DemeanorConfig;
use crate::config_stack::ConfigStack;
use crate::convert::invalid_argument;
use crate::nodes::in_editor;

pub(super) type ConfigList = Array<Option<Gd<DemeanorConfig>>>;
/// The layers that were parsed last, and what came of it.
pub(super) type ParsedLayers = (ConfigStack, Result<Arc<Config>, String>);

/// A config and its layers in order, without the empty places.
pub(super) fn in_order(config: Option<Gd<DemeanorConfig>>, layers: &ConfigList) -> Vec<Gd<DemeanorConfig>> {
    config.into_iter().chain(layers.iter_shared().flatten()).collect()
}

impl DemeanorWorld {
    pub(super) fn configs(&self) -> Vec<Gd<DemeanorConfig>> {
        in_order(self.config.clone(), &self.config_layers)
    }

    /// Sets both properties, unless the world is in use and refuses them.
    pub(super) fn set_configs(
        &mut self,
        property: &str,
        config: Option<Gd<DemeanorConfig>>,
        layers: ConfigList,
    ) {
        let configs = in_order(config.clone(), &layers);
        if self.library.is_some() && self.apply_config(property, &Ok(ConfigStack::of(&configs))).is_err() {
            return;
        }
        let former = self.configs();
        (self.config, self.config_layers) = (config, layers);
        if in_editor() {
            let refresh = self.base().callable("_refresh_warnings");
            for mut former in former.into_iter().filter(|former| former.is_connected("changed", &refresh)) {
                former.disconnect("changed", &refresh);
            }
            for mut config in configs.into_iter().filter(|config| !config.is_connected("changed", &refresh)) {
                config.connect("changed", &refresh);
            }
            self.refresh_warnings();
        }
    }

    /// Replaces the config of a world in use.
    pub(super) fn apply_config(
        &mut self,
        method: &str,
        stack: &Result<ConfigStack, String>,
    ) -> Result<(), Status> {
        self.call(method, |world, _| {
            let stack = stack.as_ref().map_err(|message| invalid_argument(message.clone()))?;
            world
                .reload_layers(&stack.layers())
                .map(drop)
                .map_err(|error| Error::new(error.status, stack.explain(&error)))
        })
    }

    /// The parsed config. The editor checks names against it, since no world runs there.
    pub fn parsed_config(&self) -> Result<Arc<Config>, String> {
        let configs = self.configs();
        if let [config] = &configs[..] {
            return config.bind().parse();
        }
        let (stack, mut last) = (ConfigStack::of(&configs), self.parsed_layers.borrow_mut());
        last.take_if(|(parsed, _)| *parsed != stack);
        let (_, parsed) = last.get_or_insert_with(|| {
            let parsed =
                Config::parse_layers(&stack.layers()).map(Arc::new).map_err(|error| stack.explain(error));
            (stack, parsed)
        });
        parsed.clone()
    }
}
