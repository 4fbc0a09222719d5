//! Reading a scenario: a config, a cast, and steps.

mod cast;
mod expectations;
pub mod keys;
mod limits;
mod script;
mod steps;
mod town;
mod values;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use demeanor::config::document::{Node, Value};
use demeanor::config::{ConfigError, MAX_LAYERS, Preset};
use demeanor::names::{Named, canonical};
use demeanor::world::{Space, World};

pub use script::Written;
pub use steps::Reader;

use crate::stage::{Cast, TaskSeconds, Wall};
use crate::vocabulary::{self, Vocabulary};
use crate::{config_files, files, time};
use limits::{MAX_SKIPPED_SECONDS, Totals};
use script::Script;

type Parsed<T> = Result<T, ConfigError>;

pub struct Scenario {
    pub title: Option<String>,
    /// With the cast in it.
    pub world: World,
    pub cast: Cast,
    pub task_seconds: TaskSeconds,
    pub walls: Vec<Wall>,
    /// With each round of a repeat.
    pub steps: Vec<Rc<Written>>,
    pub waited_seconds: f64,
    pub calendar_seconds: f64,
}

impl Scenario {
    /// Whether a document has a key that only a scenario has.
    pub fn is_one(root: &Node) -> bool {
        ["config", "npcs", "groups", "steps"].iter().any(|key| values::has(root, key))
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::read(path, &files::parse_document(path, &files::read_text(path)?)?)
    }

    pub fn read(path: &Path, root: &Node) -> Result<Self> {
        let here = |error| files::fault(path, error);
        if !Self::is_one(root) {
            return Err(here(root.error("this is no scenario: it has no npcs and no steps")));
        }
        root.refuse_other_keys(&keys::names(keys::ROOT)).map_err(here)?;
        let seed = root.read_key("seed", |seed| seed.count(&(0..=u32::MAX))).map_err(here)?;
        let world = create_world(path, root, seed.unwrap_or(0).into())?;
        Self::in_world(world, root).map_err(here)
    }

    fn in_world(mut world: World, root: &Node) -> Parsed<Self> {
        let title = root.read_key("title", |title| title.text().map(str::to_owned))?;
        let cast = cast::read(root, &mut world)?;
        let reader = Reader::new(&world, &cast);
        let task_seconds = root.read_key("task_seconds", |node| task_seconds(node, &reader.vocabulary))?;
        let task_seconds = task_seconds.unwrap_or_default();
        let walls = root.read_key("walls", town::walls)?.unwrap_or_default();
        let totals = Totals::new(cast.npcs().count(), cast.group_member_count());
        let Script { steps, totals, .. } = Script::read(root, &reader, totals)?;
        let Totals { waited_seconds, calendar_seconds, .. } = totals;
        Ok(Self { title, world, cast, task_seconds, walls, steps, waited_seconds, calendar_seconds })
    }
}

/// With the configs that the scenario at `path` names, or with only a preset.
fn create_world(path: &Path, root: &Node, seed: u64) -> Result<World> {
    let here = |error| files::fault(path, error);
    let preset = root.read_key("preset", Node::named::<Preset>).map_err(here)?;
    let configs = root.read_key("config", |node| match &node.value {
        _ if preset.is_some() => {
            Err(node.error("give a config or a preset, not both: a config names its own preset"))
        }
        Value::List(items) if !(1..=MAX_LAYERS).contains(&items.len()) => {
            Err(node.expected(&format!("from 1 to {MAX_LAYERS} paths")))
        }
        Value::List(_) => node.read_items(|item| file_beside(path, item)),
        _ => file_beside(path, node).map(|file| vec![file]),
    });
    match configs.map_err(here)? {
        Some(paths) => {
            config_files::read(&paths, |layers| Ok(World::with_layers(layers, seed, Space::default())?))
        }
        None => Ok(World::new(
            &format!("preset = {:?}", preset.unwrap_or(Preset::Game).name()),
            seed,
            Space::default(),
        )?),
    }
}

fn file_beside(scenario: &Path, name: &Node) -> Parsed<PathBuf> {
    // Either slash serves, so that a scenario written on Windows runs everywhere.
    let file = scenario.with_file_name(name.text()?.replace('\\', "/"));
    if file.is_file() { Ok(file) } else { Err(name.error(format!("there is no file {}", file.display()))) }
}

fn task_seconds(node: &Node, vocabulary: &Vocabulary) -> Parsed<TaskSeconds> {
    let seconds = |node: &Node| match node.text() {
        Ok(text) if canonical(text) == keys::NEVER => Ok(f64::INFINITY),
        _ => time::duration(node, MAX_SKIPPED_SECONDS),
    };
    if !matches!(node.value, Value::Table(_)) {
        return seconds(node).map(TaskSeconds::Every);
    }
    let times = values::by_name(node, |name| vocabulary::find(&vocabulary.tasks, "task", name), seconds)?;
    Ok(TaskSeconds::Named(times.into_iter().collect()))
}
