//! The loader and the saver of configs' files.

use std::sync::{Mutex, OnceLock, PoisonError};

use godot::classes::file_access::ModeFlags;
use godot::classes::{
    FileAccess, IResourceFormatLoader, IResourceFormatSaver, ResourceFormatLoader, ResourceFormatSaver,
    ResourceLoader, ResourceSaver,
};
use godot::global::Error;
use godot::prelude::*;

use super::files::{EXTENSIONS, has_extension, is_config, loads_as_config, read};
use super::{CLASS, DemeanorConfig};
use crate::convert::strings;
use crate::nodes::live_object;

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct DemeanorConfigLoader {}

#[godot_api]
impl IResourceFormatLoader for DemeanorConfigLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        strings(EXTENSIONS)
    }

    /// A scene names the class of each file that it needs, and then any text is loaded.
    fn recognize_path(&self, path: GString, class: StringName) -> bool {
        if class == CLASS {
            has_extension(&path)
        } else {
            (class.is_empty() || class == "Resource") && loads_as_config(&path)
        }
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

pub fn register() {
    let (loader, saver) = (DemeanorConfigLoader::new_gd(), DemeanorConfigSaver::new_gd());
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    ResourceSaver::singleton().add_resource_format_saver(&saver);
    *FORMAT.lock().unwrap_or_else(PoisonError::into_inner) =
        Some((loader.instance_id(), saver.instance_id()));
}

pub fn unregister() {
    let Some((loader, saver)) = FORMAT.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    if let Some(loader) = live_object::<ResourceFormatLoader>(loader) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
    if let Some(saver) = live_object::<ResourceFormatSaver>(saver) {
        ResourceSaver::singleton().remove_resource_format_saver(&saver);
    }
}
