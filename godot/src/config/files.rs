//! Reading a config's file, and telling it from the other TOML files of a project.

use demeanor::config::TextKind;
use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ResourceLoader};
use godot::prelude::*;

const TOML: &str = "toml";
pub const EXTENSIONS: [&str; 2] = [TOML, "demeanor"];

pub fn has_extension(path: &GString) -> bool {
    EXTENSIONS.contains(&path.get_extension().to_lower().to_string().as_str())
}

pub fn is_toml(path: &GString) -> bool {
    path.get_extension().to_lower() == TOML
}

pub fn read(path: &GString) -> Result<GString, String> {
    let file = FileAccess::open(path, ModeFlags::READ).ok_or(format!("{path} cannot be opened"))?;
    let bytes = file.clone().get_buffer(file.get_length().cast_signed());
    match std::str::from_utf8(bytes.as_slice()) {
        Ok(text) if !text.contains('\0') => Ok(text.into()),
        _ => Err(format!("{path} is not UTF-8 text; save it as UTF-8")),
    }
}

/// What a file holds. A `.demeanor` file counts as a config whatever its text.
pub fn kind(path: &GString) -> TextKind {
    if !has_extension(path) {
        TextKind::Unrelated
    } else if is_toml(path) {
        read(path).map_or(TextKind::Faulty, |text| TextKind::of(&text.to_string()))
    } else {
        TextKind::Config
    }
}

/// Whether the editor lists a file as a config, and so exports it.
pub fn is_config(path: &GString) -> bool {
    matches!(kind(path), TextKind::Config | TextKind::Empty)
}

/// Whether `load` gives a config for a file. One with a fault does, so that the game can report that fault,
/// unless another addon may be able to load it.
pub fn loads_as_config(path: &GString) -> bool {
    match kind(path) {
        TextKind::Config | TextKind::Empty => true,
        TextKind::Faulty => !has_other_toml_loader(),
        TextKind::Unrelated => false,
    }
}

fn has_other_toml_loader() -> bool {
    // Each loader adds its extensions to this list, ours too.
    ResourceLoader::singleton().get_recognized_extensions_for_type("").count(TOML) > 1
}
