//! Finding a node's world, and the default worlds.

use godot::classes::{ProjectSettings, ResourceLoader};
use godot::prelude::*;
use godot::register::info::PropertyHint;

use super::configs::{ConfigList, in_order};
use super::{DEFAULT_PIXELS_PER_METER, DemeanorWorld};
use crate::config::{CLASS, DemeanorConfig};
use crate::config_stack::ConfigStack;
use crate::convert::wrong_type;
use crate::nodes::{is_2d, is_being_freed, root, self_and_ancestors};

const CONFIG: &str = "demeanor/default_world/config";
const CONFIG_LAYERS: &str = "demeanor/default_world/config_layers";
const SIDE_VIEW: &str = "demeanor/default_world/side_view";
const PIXELS_PER_METER: &str = "demeanor/default_world/pixels_per_meter";

#[godot_api(secondary)]
impl DemeanorWorld {
    /// The world that a node belongs to: the nearest above it, or else the default one. It is null if there is neither.
    #[func]
    fn find_for(node: Variant) -> Option<Gd<Self>> {
        let found = node.try_to::<Gd<Node>>();
        let found = found
            .map_err(|_| godot_error!("DemeanorWorld.find_for: {}", wrong_type("node", "a node", &node)));
        existing_world_for(&found.ok()?)
    }

    /// The world of 3D characters that have none above them. It is made at its first use.
    #[func]
    fn get_default_3d() -> Option<Gd<Self>> {
        default_world(false)
    }

    /// The world of 2D characters that have none above them. It is made at its first use.
    #[func]
    fn get_default_2d() -> Option<Gd<Self>> {
        default_world(true)
    }
}

/// Adds the project settings that describe the default worlds.
pub fn register_settings() {
    let mut settings = ProjectSettings::singleton();
    for (name, value, hint, hint_string) in [
        (CONFIG, "".to_variant(), PropertyHint::FILE, "*.toml,*.demeanor,*.tres"),
        (CONFIG_LAYERS, PackedStringArray::new().to_variant(), PropertyHint::NONE, ""),
        (SIDE_VIEW, false.to_variant(), PropertyHint::NONE, ""),
        (PIXELS_PER_METER, DEFAULT_PIXELS_PER_METER.to_variant(), PropertyHint::RANGE, "1,512,1,or_greater"),
    ] {
        if !settings.has_setting(name) {
            settings.set_setting(name, &value);
        }
        settings.set_initial_value(name, &value);
        settings.set_as_basic(name, true);
        let info: VarDictionary = vdict! {
            "name" => name, "type" => value.get_type().ord, "hint" => hint.ord(), "hint_string" => hint_string,
        };
        settings.add_property_info(&info);
    }
}

/// The nearest world at or above a node.
pub fn world_above(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    self_and_ancestors(node).find_map(|node| node.try_cast().ok())
}

/// The nearest world above a node, or else the default one of its dimension if that exists.
fn existing_world_for(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    world_above(node).or_else(|| match is_2d(node) {
        Some(is_2d) => existing_default(is_2d),
        None => existing_default(false).or_else(|| existing_default(true)),
    })
}

/// The world that a node joins. A default world is created if it needs one.
pub fn world_for(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    existing_world_for(node).or_else(|| default_world(is_2d(node).unwrap_or(false)))
}

/// The configs that a node would have in a running game: those of the world above it, or else the default ones.
pub fn config_stack_for(node: &Gd<Node>) -> ConfigStack {
    ConfigStack::of(&match world_above(node) {
        Some(world) => world.bind().configs(),
        None => default_configs_in_order(),
    })
}

/// The configs that the project settings name, from the first to the one that has the last word.
pub fn default_configs_in_order() -> Vec<Gd<DemeanorConfig>> {
    let (config, layers) = default_configs();
    in_order(config, &layers)
}

/// A default world's node name. It is also the key of the root's metadata that refers to that world.
fn default_name(is_2d: bool) -> &'static str {
    if is_2d { "DemeanorWorld2D" } else { "DemeanorWorld3D" }
}

fn existing_default(is_2d: bool) -> Option<Gd<DemeanorWorld>> {
    let root = root().filter(|root| root.has_meta(default_name(is_2d)))?;
    let world: Gd<DemeanorWorld> = root.get_meta(default_name(is_2d)).try_to().ok()?;
    (!is_being_freed(&world.clone().upcast())).then_some(world)
}

/// Makes a world the default one of its dimension.
pub fn set_default(world: &Gd<DemeanorWorld>, is_2d: bool) {
    root().iter_mut().for_each(|root| root.set_meta(default_name(is_2d), &world.to_variant()));
}

/// Stops a world from being the default one, if it is.
pub fn clear_default(world: &Gd<DemeanorWorld>, is_2d: bool) {
    if existing_default(is_2d).as_ref() == Some(world) {
        root().iter_mut().for_each(|root| root.remove_meta(default_name(is_2d)));
    }
}

/// The default world of a dimension. If there is none, it is created from the project settings.
fn default_world(is_2d: bool) -> Option<Gd<DemeanorWorld>> {
    if let Some(world) = existing_default(is_2d) {
        return Some(world);
    }
    let mut root = root()?;
    let mut world = DemeanorWorld::new_alloc();
    world.set_name(default_name(is_2d));
    let setting = |name| ProjectSettings::singleton().get_setting_with_override(name);
    let mut fields = world.bind_mut();
    (fields.config, fields.config_layers) = default_configs();
    if is_2d {
        fields.space = if setting(SIDE_VIEW).booleanize() {
            DemeanorWorld::SPACE_2D_SIDE_VIEW
        } else {
            DemeanorWorld::SPACE_2D_TOP_DOWN
        };
        fields.pixels_per_meter = setting(PIXELS_PER_METER).try_to_relaxed().unwrap_or(f32::NAN);
    }
    drop(fields);
    // The root takes no child while a scene is entering it. The world works before it is added.
    root.call_deferred("add_child", vslice![world]);
    root.connect("tree_exiting", &world.callable("queue_free"));
    set_default(&world, is_2d);
    Some(world)
}

/// The config and the layers that the project settings name.
fn default_configs() -> (Option<Gd<DemeanorConfig>>, ConfigList) {
    let setting = |name| ProjectSettings::singleton().get_setting_with_override(name);
    let paths: PackedStringArray = setting(CONFIG_LAYERS).try_to_relaxed().unwrap_or_default();
    let layers = paths.as_slice().iter().map(|path| load_config(CONFIG_LAYERS, path)).collect();
    (load_config(CONFIG, &setting(CONFIG).stringify()), layers)
}

fn load_config(setting: &str, path: &GString) -> Option<Gd<DemeanorConfig>> {
    if path.is_empty() {
        return None;
    }
    let mut loader = ResourceLoader::singleton();
    let exists = loader.exists_ex(path).type_hint(CLASS).done();
    let config = exists.then(|| loader.load_ex(path).type_hint(CLASS).done()?.try_cast().ok()).flatten();
    if config.is_none() {
        godot_error!("The project setting {setting} is {path}, which is no DemeanorConfig");
    }
    config
}
