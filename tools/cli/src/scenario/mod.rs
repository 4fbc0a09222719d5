//! Reading a scenario: a config, a cast, and steps.

mod cast;
mod steps;
mod values;

use std::path::Path;

use anyhow::Result;
use demeanor::config::document::{Node, Value};
use demeanor::config::{ConfigError, Preset};
use demeanor::names::Named;
use demeanor::world::{Space, World};

pub use steps::Reader;

use crate::files;
use crate::stage::{Cast, Step, TaskSeconds};
use crate::time::{self, HOUR, YEAR};
use crate::vocabulary::{self, Vocabulary};

/// Waits are played frame by frame, so all of a scene's together are at most this long.
const MAX_WAITED_SECONDS: f64 = HOUR;
const MAX_SKIPPED_SECONDS: f64 = 100.0 * YEAR;
const KEYS: &[&str] = &["title", "config", "preset", "seed", "npcs", "actors", "task_seconds", "steps"];

type Parsed<T> = Result<T, ConfigError>;

pub struct Scenario {
    pub title: Option<String>,
    /// With the cast in it.
    pub world: World,
    pub cast: Cast,
    pub task_seconds: TaskSeconds,
    pub steps: Vec<Written>,
    pub waited_seconds: f64,
}

/// A step, and where it stands.
pub struct Written {
    pub line: usize,
    /// The key that marks its kind.
    pub key: &'static str,
    pub step: Step,
}

impl Scenario {
    /// Whether a document has a key that only a scenario has.
    pub fn is_one(root: &Node) -> bool {
        ["config", "npcs", "steps"].iter().any(|key| values::has(root, key))
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::read(path, &files::parse_document(path, &files::read_text(path)?)?)
    }

    pub fn read(path: &Path, root: &Node) -> Result<Self> {
        let here = |error| files::fault(path, error);
        if !Self::is_one(root) {
            return Err(here(root.error("this is no scenario: it has no npcs and no steps")));
        }
        root.refuse_other_keys(KEYS).map_err(here)?;
        let seed = root.read_key("seed", |seed| seed.count(&(0..=u32::MAX))).map_err(here)?;
        let world = World::new(&config_text(path, root)?, seed.unwrap_or(0).into(), Space::default())?;
        Self::in_world(world, root).map_err(here)
    }

    fn in_world(mut world: World, root: &Node) -> Parsed<Self> {
        let title = root.read_key("title", |title| title.text().map(str::to_owned))?;
        let cast = cast::read(root, &mut world)?;
        let reader = Reader::new(&world, &cast);
        let task_seconds = root.read_key("task_seconds", |node| task_seconds(node, &reader.vocabulary))?;

        let (mut waited_seconds, mut skipped_seconds) = (0.0, 0.0);
        let mut read_step = |node: &Node| {
            let written = reader.step(node)?;
            match written.step {
                Step::Wait(seconds) => waited_seconds += seconds,
                Step::Skip(seconds) => skipped_seconds += seconds,
                _ => {}
            }
            let exceeded = |kind, limit, advice| {
                Err(node.error(format!("the {kind} add up to more than {}{advice}", time::span(limit))))
            };
            if waited_seconds > MAX_WAITED_SECONDS {
                exceeded("waits", MAX_WAITED_SECONDS, "; use skip for a long time")
            } else if skipped_seconds > MAX_SKIPPED_SECONDS {
                exceeded("skips", MAX_SKIPPED_SECONDS, "")
            } else {
                Ok(written)
            }
        };
        let steps = values::required(root, "steps", |steps| steps.read_items(&mut read_step))?;
        Ok(Self { title, world, cast, task_seconds: task_seconds.unwrap_or_default(), steps, waited_seconds })
    }
}

/// The config that the scenario at `path` names, or one that is only a preset.
fn config_text(path: &Path, root: &Node) -> Result<String> {
    let here = |error| files::fault(path, error);
    let preset = root.read_key("preset", Node::named::<Preset>).map_err(here)?;
    let file = root.read_key("config", |node| {
        if preset.is_some() {
            return Err(node.error("give a config or a preset, not both: a config names its own preset"));
        }
        // Either slash serves, so that a scenario written on Windows runs everywhere.
        let file = path.with_file_name(node.text()?.replace('\\', "/"));
        if file.is_file() {
            Ok(file)
        } else {
            Err(node.error(format!("there is no file {}", file.display())))
        }
    });
    match file.map_err(here)? {
        Some(file) => files::read_config(&file),
        None => Ok(format!("preset = {:?}", preset.unwrap_or(Preset::Game).name())),
    }
}

fn task_seconds(node: &Node, vocabulary: &Vocabulary) -> Parsed<TaskSeconds> {
    let seconds = |node: &Node| time::duration(node, MAX_SKIPPED_SECONDS);
    if !matches!(node.value, Value::Table(_)) {
        return seconds(node).map(TaskSeconds::Every);
    }
    let times = values::by_name(node, |name| vocabulary::find(&vocabulary.tasks, "task", name), seconds)?;
    Ok(TaskSeconds::Named(times.into_iter().collect()))
}
