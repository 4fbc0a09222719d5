//! A world of NPCs: what a game feeds in, the step, and what it reads back.
//!
//! A [`World`] is a few parts, each with its own methods. The world's public methods check their arguments,
//! and then hand the work to a part or to a view of one NPC. They check everything before they change
//! anything, so a failure leaves the world as it was.

mod acting;
mod actors;
mod apply_emotion;
mod changes;
mod check;
mod clock;
mod conditions;
mod coping;
mod crowd;
mod definitions;
mod error;
mod events;
mod expression;
mod feed;
mod float_mode;
mod goal_names;
mod groups;
mod guard;
mod handles;
mod kernel;
mod migrate;
mod minds;
mod packing;
mod population;
mod query;
mod random;
mod reservations;
pub mod save;
mod scene;
mod social;
mod space;
mod split;
mod step;
mod storage;
mod town;
mod trace;
mod trees;
mod view;

pub use check::{known, within};
pub use conditions::ConditionReading;
pub use crowd::Area;
pub use error::{Error, Result, Status};
pub use events::{Event, EventData, EventKind};
pub use expression::Expression;
pub use float_mode::with_default_float_mode;
pub use groups::{GROUP, Gathered, Sustained, prefetch_group};
pub use guard::Guarded;
pub use handles::{ActionHandle, ConditionHandle, FactionHandle, GoalHandle, TextHandle, TreeHandle};
pub use minds::Minds;
pub use query::{FeelingReading, MoodReading};
pub use reservations::make_room_for_npcs;
pub use scene::{Body, Source};
pub use social::{Belief, Deed, MemoryReading};
pub use space::{Handedness, Space, UpAxis};
pub use split::Parts;
#[cfg(target_os = "unknown")]
pub(crate) use storage::set_entropy;
pub use storage::{MAX_NPCS, NpcHandle, first_serial};
pub use town::{
    DeedReach, FeelingCause, MAX_PERSON_NAME_BYTES, SightLine, SocialEvent, SocialEventData, SocialEventKind,
    SteeringReading, Town,
};
pub use trees::{OpenRequest, Request, TreeEvent, TreeState};

use crate::config::{Config, Layer};
use crate::math::Backend;
use clock::Clock;
use crowd::Crowd;
use definitions::Definitions;
use events::Events;
use kernel::Frame;
use population::Population;
use random::Random;
use social::Society;

/// The game's own lasting id for anyone, NPC or not. 0 is nobody.
pub type Id = u64;

pub struct World {
    definitions: Definitions,
    clock: Clock,
    random: Random,
    population: Population,
    society: Society,
    events: Events,
    crowd: Crowd,
    scratch: Scratch,

    backend: Backend,
    /// What the last reload or load could not carry over, a line each.
    report: Vec<String>,
    /// How many saves have been loaded.
    epoch: u64,
    /// Whether a split step has begun and not ended. Only `parts` and `end_step` may then be called.
    stepping: bool,
}

/// Memory that calls reuse so that they need not allocate. It holds no state between them.
#[derive(Default)]
struct Scratch {
    /// The constants of the step under way, for each archetype.
    frames: Vec<Frame>,
    parts: Parts,
    tick: crate::tree::Scratch,
    /// The NPCs in an area, each with its share of the effect.
    found: Vec<(u32, f32)>,
}

impl World {
    /// `config` is TOML or JSON. An empty text gives the game preset.
    pub fn new(config: &str, seed: u64, space: Space) -> Result<Self> {
        Self::with_layers(&[Layer { name: "", text: config }], seed, space)
    }

    /// A world whose config is several texts, each layered over those before it.
    pub fn with_layers(layers: &[Layer<'_>], seed: u64, space: Space) -> Result<Self> {
        Ok(empty_world(Definitions::new(Config::parse_layers(layers)?), seed, space))
    }

    pub fn config(&self) -> &Config {
        &self.definitions.config
    }

    /// The bytes that the world has allocated, apart from its config. It looks at every NPC.
    pub fn bytes(&self) -> usize {
        let state = self.population.bytes() + self.society.bytes() + self.events.bytes() + self.crowd.bytes();
        let Scratch { frames, parts, tick, found } = &self.scratch;
        let scratch = storage::bytes(frames) + parts.bytes() + tick.bytes() + storage::bytes(found);
        let report = crate::heap::text_bytes(&self.report);
        size_of::<Self>() + state + scratch + report + self.definitions.goals.bytes()
    }

    /// Chooses the vector instructions, for tests and benchmarks. Every backend gives the same bits.
    pub fn set_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }
}

/// A world with no NPCs, at time 0.
fn empty_world(definitions: Definitions, seed: u64, space: Space) -> World {
    let archetypes = definitions.config.archetypes.len();
    World {
        definitions,
        clock: Clock::new(archetypes),
        random: Random::new(seed, 0),
        population: Population::new(archetypes, space),
        society: Society::default(),
        events: Events::default(),
        crowd: Crowd::default(),
        scratch: Scratch { frames: Vec::with_capacity(archetypes), ..Scratch::default() },
        backend: Backend::widest(),
        report: Vec::new(),
        epoch: 0,
        stepping: false,
    }
}
