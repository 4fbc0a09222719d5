//! Finding a node's world, and the default worlds.

use godot::classes::{Engine, ProjectSettings, ResourceLoader, Window};
use godot::prelude::*;
use godot::register::info::PropertyHint;

use super::DemeanorWorld;
use super::cast::is_leaving;
use crate::config::DemeanorConfig;
use crate::convert::lineage;

const CONFIG: &str = "demeanor/default_world/config";
const SIDE_VIEW: &str = "demeanor/default_world/side_view";
const PIXELS_PER_METER: &str = "demeanor/default_world/pixels_per_meter";
pub const DEFAULT_PIXELS_PER_METER: f32 = 64.0;

pub fn register_settings() {
    let mut settings = ProjectSettings::singleton();
    for (name, value, hint, hint_string) in [
        (CONFIG, "".to_variant(), PropertyHint::FILE, "*.toml,*.demeanor,*.tres"),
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

pub fn world_above(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    lineage(node).find_map(|node| node.try_cast().ok())
}

/// Whether the nearest body at or above this node is 2D. A control belongs to a game of either kind.
pub fn is_2d(node: &Gd<Node>) -> Option<bool> {
    lineage(node).find_map(|node| match node.try_cast::<Node3D>() {
        Ok(_) => Some(false),
        Err(node) => node.is_class("Node2D").then_some(true),
    })
}

/// The nearest world above a node, or else the default one of its dimension if that exists.
pub fn existing_world_for(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    world_above(node).or_else(|| match is_2d(node) {
        Some(is_2d) => existing_default(is_2d),
        None => existing_default(false).or_else(|| existing_default(true)),
    })
}

pub fn world_for(node: &Gd<Node>) -> Option<Gd<DemeanorWorld>> {
    existing_world_for(node).or_else(|| default_world(is_2d(node).unwrap_or(false)))
}

pub fn root() -> Option<Gd<Window>> {
    Engine::singleton().get_main_loop()?.try_cast::<SceneTree>().ok()?.get_root()
}

/// Of a default world, and of the root's metadata that holds it.
fn default_name(is_2d: bool) -> &'static str {
    if is_2d { "DemeanorWorld2D" } else { "DemeanorWorld3D" }
}

fn existing_default(is_2d: bool) -> Option<Gd<DemeanorWorld>> {
    let root = root().filter(|root| root.has_meta(default_name(is_2d)))?;
    let world: Gd<DemeanorWorld> = root.get_meta(default_name(is_2d)).try_to().ok()?;
    (!is_leaving(&world.clone().upcast())).then_some(world)
}

pub fn appoint(world: &Gd<DemeanorWorld>, is_2d: bool) {
    root().iter_mut().for_each(|root| root.set_meta(default_name(is_2d), &world.to_variant()));
}

pub fn resign(world: &Gd<DemeanorWorld>, is_2d: bool) {
    if existing_default(is_2d).as_ref() == Some(world) {
        root().iter_mut().for_each(|root| root.remove_meta(default_name(is_2d)));
    }
}

pub fn default_world(is_2d: bool) -> Option<Gd<DemeanorWorld>> {
    if let Some(world) = existing_default(is_2d) {
        return Some(world);
    }
    let mut root = root()?;
    let mut world = DemeanorWorld::new_alloc();
    world.set_name(default_name(is_2d));
    let setting = |name| ProjectSettings::singleton().get_setting_with_override(name);
    let mut fields = world.bind_mut();
    fields.config = default_config(&setting(CONFIG).stringify());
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
    appoint(&world, is_2d);
    Some(world)
}

fn default_config(path: &GString) -> Option<Gd<DemeanorConfig>> {
    if path.is_empty() {
        return None;
    }
    let mut loader = ResourceLoader::singleton();
    let config = loader.exists(path).then(|| loader.load(path)?.try_cast().ok()).flatten();
    if config.is_none() {
        godot_error!("The project setting {CONFIG} is {path}, which is no DemeanorConfig");
    }
    config
}
