//! A config as a resource, so that Godot tracks it as a dependency and exports it with the game.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use demeanor::config::{Config, ConfigError};
use godot::classes::file_access::ModeFlags;
use godot::classes::{
    FileAccess, IResourceFormatLoader, IResourceFormatSaver, ResourceFormatLoader, ResourceFormatSaver,
    ResourceLoader, ResourceSaver,
};
use godot::global::Error;
use godot::prelude::*;

use crate::convert::strings;
use crate::nodes::live_object;

const CLASS: &str = "DemeanorConfig";
const EXTENSIONS: [&str; 2] = ["toml", "demeanor"];

/// The archetypes, actions, factions and trees of a `DemeanorWorld`.
///
/// A `.toml` or `.demeanor` file in the project loads as one, and is exported with the game.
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
        if is_config(&path) { read(&path) } else { Ok(self.text.clone()) }
    }
}

fn is_config(path: &GString) -> bool {
    EXTENSIONS.contains(&path.get_extension().to_lower().to_string().as_str())
}

fn read(path: &GString) -> Result<GString, String> {
    let file = FileAccess::open(path, ModeFlags::READ).ok_or(format!("{path} cannot be opened"))?;
    let bytes = file.clone().get_buffer(file.get_length().cast_signed());
    match std::str::from_utf8(bytes.as_slice()) {
        Ok(text) if !text.contains('\0') => Ok(text.into()),
        _ => Err(format!("{path} is not UTF-8 text; save it as UTF-8")),
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct DemeanorConfigLoader {}

#[godot_api]
impl IResourceFormatLoader for DemeanorConfigLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        strings(EXTENSIONS)
    }

    fn handles_type(&self, class: StringName) -> bool {
        class == CLASS || class == "Resource"
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if is_config(&path) { CLASS } else { "" }.into()
    }

    /// A wrong config still loads, so that its scene opens and can show what is wrong.
    fn load(&self, path: GString, _original: GString, _sub_threads: bool, _cache_mode: i32) -> Variant {
        match read(&path) {
            Ok(text) => {
                Gd::from_init_fn(|base| DemeanorConfig { text, parsed: OnceLock::new(), base }).to_variant()
            }
            Err(message) => {
                godot_error!("{message}");
                Error::ERR_FILE_CANT_READ.to_variant()
            }
        }
    }
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatSaver)]
struct DemeanorConfigSaver {}

fn as_config(resource: Option<Gd<Resource>>) -> Option<Gd<DemeanorConfig>> {
    resource?.try_cast().ok()
}

#[godot_api]
impl IResourceFormatSaver for DemeanorConfigSaver {
    fn recognize(&self, resource: Option<Gd<Resource>>) -> bool {
        as_config(resource).is_some()
    }

    fn get_recognized_extensions(&self, resource: Option<Gd<Resource>>) -> PackedStringArray {
        as_config(resource).map(|_| strings(EXTENSIONS)).unwrap_or_default()
    }

    fn save(&mut self, resource: Option<Gd<Resource>>, path: GString, _flags: u32) -> Error {
        let Some(config) = as_config(resource) else { return Error::ERR_INVALID_PARAMETER };
        let Some(mut file) = FileAccess::open(&path, ModeFlags::WRITE) else {
            return FileAccess::get_open_error();
        };
        file.store_string(&config.bind().text);
        file.get_error()
    }
}

/// The registered loader and saver, kept so that they can be unregistered. The engine owns them.
static FORMAT: Mutex<Option<(InstanceId, InstanceId)>> = Mutex::new(None);

pub fn register_format() {
    let (loader, saver) = (DemeanorConfigLoader::new_gd(), DemeanorConfigSaver::new_gd());
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    ResourceSaver::singleton().add_resource_format_saver(&saver);
    *FORMAT.lock().unwrap_or_else(PoisonError::into_inner) =
        Some((loader.instance_id(), saver.instance_id()));
}

pub fn unregister_format() {
    let Some((loader, saver)) = FORMAT.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    if let Some(loader) = live_object::<ResourceFormatLoader>(loader) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
    if let Some(saver) = live_object::<ResourceFormatSaver>(saver) {
        ResourceSaver::singleton().remove_resource_format_saver(&saver);
    }
}
