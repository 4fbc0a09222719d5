//! `DemeanorWorld`: its properties and its life.

mod areas;
mod cast;
mod defaults;
mod frame;
mod handles;
mod members;
mod post;
mod saves;
mod society;

use std::collections::BTreeMap;
use std::sync::Arc;

use demeanor::config::Config;
use demeanor::world::{self as library, Guarded, Handedness, Id, Result, Status, UpAxis, World};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

pub use cast::{Cast, character_of, path_id, position_of};
pub use defaults::{is_2d, register_settings, world_above, world_for};
pub use frame::Cue;
pub use members::{Luggage, Role};

use crate::config::DemeanorConfig;
use crate::convert::{describe, in_editor, refusal, strings, wrong_type};
use handles::Handles;
use post::Post;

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
    /// Whether, once in the tree, it is also the world of characters that have none above them, as for an autoload.
    #[export]
    use_as_default: bool,
    /// `SPACE_3D`, `SPACE_2D_TOP_DOWN` or `SPACE_2D_SIDE_VIEW`. It is fixed once the world is in use.
    #[var(set, hint = ENUM, hint_string = "3D,2D Top Down,2D Side View", usage_flags = [DEFAULT])]
    space: i64,
    /// The scale of a 2D world. It is fixed once the world is in use.
    #[export(range = (1.0, 512.0, 1.0, or_greater))]
    #[var(set)]
    #[init(val = defaults::DEFAULT_PIXELS_PER_METER)]
    pixels_per_meter: f32,
    /// The same seed and calls give the same results. It is fixed once the world is in use.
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

    /// Made at its first use.
    library: Option<Guarded>,
    cast: Cast,
    post: Post,
    handles: Handles,
    /// The traces that the game turned on, which a load would turn off.
    pub traces: BTreeMap<Id, usize>,
    delivering: bool,
    was_flooded: bool,
    base: Base<Node>,
}

fn members_below(node: &Node) -> impl Iterator<Item = Gd<Node>> {
    let of_class = |class| node.find_children_ex("*").type_(class).owned(false).done();
    ["DemeanorCharacter", "DemeanorCrowd"]
        .map(of_class)
        .into_iter()
        .flat_map(|found| found.iter_shared().collect::<Vec<_>>())
}

#[godot_api]
impl INode for DemeanorWorld {
    // A script on this node would override a virtual method, but not a notification.
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => {
                self.join_frames();
                if self.use_as_default {
                    defaults::appoint(&self.to_gd(), self.is_2d());
                }
            }
            NodeNotification::EXIT_TREE if !in_editor() => self.leave_frames(),
            NodeNotification::PREDELETE if self.library.is_some() => {
                defaults::resign(&self.to_gd(), self.is_2d());
                self.evacuate();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let this = self.to_gd().upcast::<Node>();
        let has_members = |node: &Gd<Node>| members_below(node).next().is_some();
        let misplaced = !self.use_as_default
            && !has_members(&this)
            && this.get_owner().is_some_and(|scene| has_members(&scene));
        let misplaced =
            misplaced.then_some("Characters use the nearest world above them. Move them under this node, or turn on use_as_default.");
        strings(self.parsed_config().err().as_deref().into_iter().chain(misplaced))
    }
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

    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn feeling_changed(id: i64, feeling: StringName, previous: StringName, toward: i64);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn mood_changed(id: i64, mood: StringName, previous: StringName, strength: StringName);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn line_spoken(id: i64, text: GString, key: StringName);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn task_started(id: i64, task: StringName, argument: f32, ticket: i64);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn task_aborted(id: i64, task: StringName, ticket: i64);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn dialogue_started(id: i64, choices: PackedStringArray, keys: PackedStringArray, ticket: i64);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn dialogue_aborted(id: i64, ticket: i64);
    /// As a character's signal, for every NPC of the world.
    #[signal]
    fn tree_ended(id: i64, tree: StringName, state: StringName);

    /// The world that a node belongs to: the nearest above it, or else the default one. It is null if there is neither.
    #[func]
    fn find_for(node: Variant) -> Option<Gd<Self>> {
        let found = node.try_to::<Gd<Node>>();
        let found = found
            .map_err(|_| godot_error!("DemeanorWorld.find_for: {}", wrong_type("node", "a node", &node)));
        defaults::existing_world_for(&found.ok()?)
    }

    /// The world of 3D characters that have none above them. It is made at its first use.
    #[func]
    fn get_default_3d() -> Option<Gd<Self>> {
        defaults::default_world(false)
    }

    /// The world of 2D characters that have none above them. It is made at its first use.
    #[func]
    fn get_default_2d() -> Option<Gd<Self>> {
        defaults::default_world(true)
    }

    #[func(rename = _refresh_warnings)]
    fn refresh_warnings(&mut self) {
        let mut this = self.base_mut();
        this.update_configuration_warnings();
        members_below(&this).for_each(|mut member| member.update_configuration_warnings());
    }

    #[func]
    fn set_config(&mut self, config: Option<Gd<DemeanorConfig>>) {
        let text = config.as_ref().map(|config| config.bind().text.clone()).unwrap_or_default();
        if self.library.is_none() || self.apply_config("config", config.as_ref(), Ok(text)).is_ok() {
            let former = std::mem::replace(&mut self.config, config);
            if in_editor() {
                let refresh = self.base().callable("_refresh_warnings");
                for mut former in former.into_iter().filter(|former| former.is_connected("changed", &refresh))
                {
                    former.disconnect("changed", &refresh);
                }
                if let Some(config) = &mut self.config {
                    config.connect("changed", &refresh);
                }
                self.refresh_warnings();
            }
        }
    }

    #[func]
    fn set_space(&mut self, space: i64) {
        if !(Self::SPACE_3D..=Self::SPACE_2D_SIDE_VIEW).contains(&space) {
            self.complain("space", &format!("{space} is none of the SPACE constants"));
        } else if space != self.space && self.is_unused("space") {
            self.space = space;
        }
    }

    #[func]
    fn set_pixels_per_meter(&mut self, pixels: f32) {
        if pixels != self.pixels_per_meter && self.is_unused("pixels_per_meter") {
            self.pixels_per_meter = pixels;
        }
    }

    #[func]
    fn set_seed(&mut self, seed: i64) {
        if seed != self.seed && self.is_unused("seed") {
            self.seed = seed;
        }
    }

    #[func]
    fn set_step_mode(&mut self, mode: i64) {
        if (Self::STEP_IDLE..=Self::STEP_MANUAL).contains(&mode) {
            self.step_mode = mode;
        } else {
            self.complain("step_mode", &format!("{mode} is none of the STEP constants"));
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
}

impl DemeanorWorld {
    /// Runs `work` for a method of this node, and pushes its failure as an error.
    fn call<T>(
        &mut self,
        method: &str,
        work: impl FnOnce(&mut World, &mut Cast) -> Result<T>,
    ) -> Result<T, Status> {
        self.call_for(None, method, work)
    }

    /// The same for the method of another object, which `caller` describes.
    pub fn call_for<T>(
        &mut self,
        caller: Option<&dyn Fn() -> String>,
        method: &str,
        work: impl FnOnce(&mut World, &mut Cast) -> Result<T>,
    ) -> Result<T, Status> {
        let was_disabled = self.is_disabled();
        let result = self.quietly(work);
        if result.is_err() && !was_disabled {
            let detail = self.library.as_ref().and_then(Guarded::last_error).map(ToString::to_string);
            let caller = caller.map_or_else(|| describe(&self.base()), |describe| describe());
            self.push_error(format!("{caller}: {method}: {}", detail.unwrap_or_default()));
        }
        result
    }

    /// Runs `work`, whose failure is the caller's to deal with.
    pub fn quietly<T>(&mut self, work: impl FnOnce(&mut World, &mut Cast) -> Result<T>) -> Result<T, Status> {
        if self.library.is_none() {
            self.start();
        }
        self.library.as_mut().ok_or(Status::InvalidWorld)?.call(|world| work(world, &mut self.cast))
    }

    fn is_disabled(&self) -> bool {
        self.library
            .as_ref()
            .and_then(Guarded::last_error)
            .is_some_and(|error| error.status == Status::Panicked)
    }

    fn complain(&mut self, method: &str, detail: &str) {
        self.push_error(format!("{}: {method}: {detail}", describe(&self.base())));
    }

    fn push_error(&mut self, message: String) {
        self.last_error = message.as_str().into();
        // A game's own logger may read this world.
        let _reentrant = self.base_mut();
        godot_error!("{message}");
    }

    fn is_unused(&mut self, property: &str) -> bool {
        if self.library.is_some() {
            self.complain(
                property,
                "it is fixed once the world is in use; set it before adding the world to the tree",
            );
        }
        self.library.is_none()
    }

    /// Makes the library's world. A wrong setting is reported and its default used, so the game goes on.
    fn start(&mut self) {
        let (up, handedness) = match self.space {
            Self::SPACE_3D => (UpAxis::Y, Handedness::Right),
            Self::SPACE_2D_TOP_DOWN => (UpAxis::Z, Handedness::Left),
            _ => (UpAxis::NegativeY, Handedness::Right),
        };
        let units = if self.is_2d() { self.pixels_per_meter } else { 1.0 };
        let space = library::Space::new(up, handedness, units).or_else(|error| {
            self.complain("pixels_per_meter", &error.to_string());
            library::Space::new(up, handedness, defaults::DEFAULT_PIXELS_PER_METER)
        });
        let (seed, config) = (self.seed.cast_unsigned(), self.config.clone());
        let create = |text: &str| Guarded::catch(|| World::new(text, seed, space.clone()?));
        let configured = config.and_then(|config| {
            let config = config.bind();
            let fallback = |error| format!("{}; the game preset is used instead", config.blame(error));
            create(&config.text.to_string()).map_err(|error| self.complain("config", &fallback(error))).ok()
        });
        self.library = configured.or_else(|| create("").ok()).map(Guarded::new);

        let (rate, scale) = (self.calendar_rate, self.expression_scale);
        (self.calendar_rate, self.expression_scale) = (1.0, 1.0);
        self.set_calendar_rate(rate);
        self.set_expression_scale(scale);
    }

    /// Replaces the config of a world in use.
    fn apply_config(
        &mut self,
        method: &str,
        config: Option<&Gd<DemeanorConfig>>,
        text: Result<GString, String>,
    ) -> Result<(), Status> {
        self.call(method, |world, _| {
            world.reload(&text.map_err(refusal)?.to_string()).map(drop).map_err(|error| match config {
                Some(config) => library::Error::new(error.status, config.bind().blame(&error)),
                None => error,
            })
        })
    }

    pub fn is_2d(&self) -> bool {
        self.space != Self::SPACE_3D
    }

    /// For the editor, in which no world runs.
    pub fn parsed_config(&self) -> Result<Arc<Config>, String> {
        match &self.config {
            Some(config) => config.bind().parse(),
            None => Ok(Arc::new(demeanor::config::Preset::Game.config())),
        }
    }
}
