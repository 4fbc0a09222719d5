//! Property hints and warnings that several classes show in the editor.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};

use crate::nodes::in_editor;
use crate::world::defaults::world_above;

/// Makes a text property offer these names in a list, while it still accepts any other.
pub fn suggest(property: &mut PropertyInfo, names: &[String]) {
    property.hint_info = PropertyHintInfo {
        hint: PropertyHint::ENUM_SUGGESTION,
        hint_string: names.join(",").as_str().into(),
    };
}

/// Keeps the named property out of duplicates and packed scenes. An id made from a path must not be copied.
pub fn never_store(name: &str, property: &mut PropertyInfo) {
    if property.property_name == name {
        property.usage = PropertyUsageFlags::EDITOR;
    }
}

/// Makes a node's `archetype` property offer the archetypes of the world above it.
pub fn suggest_archetypes(node: &Gd<Node>, property: &mut PropertyInfo) {
    if property.property_name == "archetype"
        && in_editor()
        && let Some(Ok(config)) = world_above(node).map(|world| world.bind().parsed_config())
    {
        suggest(property, &config.archetypes.names().map(Into::into).collect::<Vec<_>>());
    }
}

/// The warning for an archetype that the world above the node lacks. A scene with no world gets none, since it
/// may be placed under any world.
pub fn archetype_warning(node: &Gd<Node>, archetype: &StringName) -> Option<String> {
    let config = world_above(node).filter(|_| !archetype.is_empty())?.bind().parsed_config().ok()?;
    config.archetypes.find("archetype", &archetype.to_string()).err()
}
