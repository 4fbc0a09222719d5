//! `DemeanorWorld`: its properties and signals, and the library's world inside it.

mod areas;
mod configs;
pub mod defaults;
mod frame;
mod handles;
mod library;
mod lifecycle;
pub mod member;
mod membership;
mod npcs;
pub mod registry;
mod saves;
mod sight;
mod signals;
mod society;
mod town;

use std::cell::RefCell;
use std::rc::Rc;

use demeanor::world::{Guarded, Id, Town};
use godot::prelude::*;

use crate::config::DemeanorConfig;
use crate::nodes::{CHARACTER_CLASS, CROWD_CLASS, descendants_of_class, in_editor};
use handles::NpcHandles;
use member::{Character, Crowd};
use registry::NodeRegistry;
use signals::SignalQueue;

const DEFAULT_PIXELS_PER_METER: f32 = 64.0;

/// A world of NPCs, which steps itself and follows pause and time scale.
///
/// Characters and crowds join the nearest world above them, or else a default one that the project settings under
/// `demeanor` describe. Where a method takes someone, pass a node, a `DemeanorNpc` or an id. A source may also be a
/// position, or null. A wrong name or value pushes an error, and changes nothing.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct DemeanorWorld {
    /// Drop a `.toml` file here. With none, the game preset applies. Setting it in play keeps every NPC's state.
    #[export]
    #[var(set)]
    config: Option<Gd<DemeanorConfig>>,
    /// More configs, such as a DLC's and a mod's. Each adds to `config` and to those before it, and overrides them.
    /// In play, assign a new array, or call `reload_config` after changing this one.
    #[export]
    #[var(set)]
    config_layers: Array<Option<Gd<DemeanorConfig>>>,
    parsed_layers: RefCell<Option<configs::ParsedLayers>>,
    /// Whether, once in the tree, it is also the world of characters that have none above them, as for an autoload.
    #[export]
    use_as_default: bool,
    /// `SPACE_3D`, `SPACE_2D_TOP_DOWN` or `SPACE_2D_SIDE_VIEW`. It is fixed once the world is in use.
    #[var(set, hint = ENUM, hint_string = "3D,2D Top Down,2D Side View", usage_flags = [DEFAULT])]
    space: i64,
    /// The scale of a 2D world. It is fixed once the world is in use.
    #[export(range = (1.0, 512.0, 1.0, or_greater))]
    #[var(set)]
    #[init(val = DEFAULT_PIXELS_PER_METER)]
    pixels_per_meter: f32,
    /// The same seed and calls give the same results. It is fixed once the world is in use, except that
    /// `load_state` replaces it with the save's.
    #[export]
    #[var(set)]
    seed: i64,
    /// `STEP_IDLE`, `STEP_PHYSICS`, or `STEP_MANUAL` to call `step` yourself.
    #[export(enum = (Idle, Physics, Manual))]
    #[var(set)]
    step_mode: i64,
    /// The calendar seconds in a stepped second. Memories fade by the calendar, and 72 makes a day of 20 minutes.
    #[export(range = (0.0, 1000.0, 0.1, or_greater))]
    #[var(set)]
    #[init(val = 1.0)]
    calendar_rate: f32,
    /// Scales what every body shows, from 0 to 1, as for an accessibility slider. A load keeps it.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    #[init(val = 1.0)]
    expression_scale: f32,
    /// The text of the last error that this world pushed. A success does not clear it.
    #[var(no_set)]
    last_error: GString,

    /// Whether physics bodies hide things from NPCs that have senses, as in the town preset. Other worlds cast no rays.
    #[export_group(name = "Sight")]
    #[export]
    #[var(set)]
    #[init(val = true)]
    walls_block_sight: bool,
    /// Whether characters' bodies, and any `CharacterBody3D` or `CharacterBody2D`, hide things too. Those of the one
    /// who looks and the one who is looked at never do.
    #[export]
    bodies_block_sight: bool,
    /// The physics layers that block the view. Leave out those of windows and invisible barriers.
    #[export(flags_3d_physics)]
    #[init(val = u32::MAX)]
    sight_mask: u32,
    /// After this many rays, the other lines of sight wait for the next frame. One that waits a second is blocked.
    #[export(range = (1.0, 1024.0, 1.0, or_greater))]
    #[var(set)]
    #[init(val = 64)]
    sight_rays_per_frame: i64,

    /// The library's world. It is created at its first use, from the properties above.
    library: Option<Guarded>,
    pub registry: NodeRegistry,
    signals: SignalQueue,
    handles: NpcHandles,
    /// Whether `flush_signals` is running.
    is_flushing: bool,
    warned_of_signal_limit: bool,
    /// Whether rays are cast in physics frames, and not in steps.
    rays_wait_for_physics: bool,
    rays_cast: i64,
    base: Base<Node>,
}

/// The characters and crowds anywhere below a node.
fn members_below(node: &Node) -> Vec<Gd<Node>> {
    [CHARACTER_CLASS, CROWD_CLASS].map(|class| descendants_of_class(node, class)).concat()
}

#[godot_api]
impl DemeanorWorld {
    /// Metres, with y up.
    #[constant]
    const SPACE_3D: i64 = 0;
    /// Pixels, seen from above.
    #[constant]
    const SPACE_2D_TOP_DOWN: i64 = 1;
    /// Pixels, seen from the side.
    #[constant]
    const SPACE_2D_SIDE_VIEW: i64 = 2;
    /// The world steps before each frame's `_process` calls.
    #[constant]
    const STEP_IDLE: i64 = 0;
    /// The world steps before each frame's `_physics_process` calls.
    #[constant]
    const STEP_PHYSICS: i64 = 1;
    /// The world steps only when `step` is called.
    #[constant]
    const STEP_MANUAL: i64 = 2;

    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn feeling_changed(id: i64, feeling: StringName, previous: StringName, toward: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn mood_changed(id: i64, mood: StringName, previous: StringName, strength: StringName);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn line_spoken(id: i64, text: GString, key: StringName);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn task_started(id: i64, task: StringName, argument: f32, ticket: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn task_aborted(id: i64, task: StringName, ticket: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn dialogue_started(id: i64, choices: PackedStringArray, keys: PackedStringArray, ticket: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn dialogue_aborted(id: i64, ticket: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn tree_ended(id: i64, tree: StringName, state: StringName);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn deed_learnt(id: i64, memory: VarDictionary, teller: i64);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn attitude_changed(id: i64, toward: i64, band: StringName, previous: StringName, attitude: f32);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn sound_heard(id: i64, action: StringName, place: Vector3, volume: f32);
    /// The `DemeanorCharacter` signal of this name, for any NPC of the world. `id` is the NPC's.
    #[signal]
    fn someone_noticed(id: i64, who: i64);

    #[func(rename = _refresh_warnings)]
    fn refresh_warnings(&mut self) {
        let mut this = self.base_mut();
        this.update_configuration_warnings();
        members_below(&this).into_iter().for_each(|mut member| member.update_configuration_warnings());
    }

    #[func]
    fn set_config(&mut self, config: Option<Gd<DemeanorConfig>>) {
        self.set_configs("config", config, self.config_layers.clone());
    }

    #[func]
    fn set_config_layers(&mut self, layers: Array<Option<Gd<DemeanorConfig>>>) {
        self.set_configs("config_layers", self.config.clone(), layers);
    }

    #[func]
    fn set_space(&mut self, space: i64) {
        if !(Self::SPACE_3D..=Self::SPACE_2D_SIDE_VIEW).contains(&space) {
            self.report_error("space", &format!("{space} is none of the SPACE constants"));
        } else if space != self.space && self.check_not_started("space") {
            self.space = space;
            if in_editor() {
                self.base_mut().notify_property_list_changed();
            }
        }
    }

    #[func]
    fn set_pixels_per_meter(&mut self, pixels: f32) {
        if pixels != self.pixels_per_meter && self.check_not_started("pixels_per_meter") {
            self.pixels_per_meter = pixels;
        }
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        if seed != self.seed && self.check_not_started("seed") {
            self.seed = seed;
        }
    }

    #[func]
    fn set_step_mode(&mut self, mode: i64) {
        if (Self::STEP_IDLE..=Self::STEP_MANUAL).contains(&mode) {
            self.step_mode = mode;
        } else {
            self.report_error("step_mode", &format!("{mode} is none of the STEP constants"));
        }
    }

    #[func]
    fn set_calendar_rate(&mut self, rate: f32) {
        if self.library.is_none()
            || self.call("calendar_rate", |world, _| world.set_calendar_rate(rate)).is_ok()
        {
            self.calendar_rate = rate;
        }
    }

    #[func]
    fn set_expression_scale(&mut self, scale: f32) {
        if self.library.is_none()
            || self.call("expression_scale", |world, _| world.set_expression_scale(scale)).is_ok()
        {
            self.expression_scale = scale;
        }
    }

    #[func]
    fn set_walls_block_sight(&mut self, block: bool) {
        self.walls_block_sight = block;
        if self.library.is_some() {
            let _ = self.call_silently(|world, _| {
                Town(world).set_tests_sight_lines(block);
                Ok(())
            });
        }
    }

    #[func]
    fn set_sight_rays_per_frame(&mut self, rays: i64) {
        if rays >= 1 {
            self.sight_rays_per_frame = rays;
        } else {
            self.report_error("sight_rays_per_frame", &format!("it is {rays}; it must be at least 1"));
        }
    }
}

impl DemeanorWorld {
    /// Whether a property that is fixed at the world's first use may still change. If not, it pushes an error.
    fn check_not_started(&mut self, property: &str) -> bool {
        if self.library.is_some() {
            self.report_error(
                property,
                "it is fixed once the world is in use; set it before adding the world to the tree",
            );
        }
        self.library.is_none()
    }

    pub fn is_2d(&self) -> bool {
        self.space != Self::SPACE_3D
    }

    pub fn is_side_view(&self) -> bool {
        self.space == Self::SPACE_2D_SIDE_VIEW
    }

    /// A copy of the list of characters and their ids, to call them while the world is not bound.
    fn characters(&self) -> Vec<(Id, Rc<dyn Character>)> {
        self.registry.characters.iter().map(|(&id, character)| (id, character.clone())).collect()
    }

    /// A copy of the list of crowds, to call them while the world is not bound.
    fn crowds(&self) -> Vec<Rc<dyn Crowd>> {
        self.registry.crowds.iter().map(|entry| entry.crowd.clone()).collect()
    }
}
