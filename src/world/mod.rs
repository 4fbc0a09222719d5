//! A world of NPCs: what a game feeds in, the step, and what it reads back.
//!
//! Every method checks its arguments before it changes anything, so a failure leaves no trace.

mod acting;
mod actors;
mod check;
mod crowd;
mod error;
mod expression;
mod feed;
mod guard;
mod handles;
mod kernel;
mod migrate;
mod notices;
mod population;
mod query;
pub mod save;
mod scene;
mod social;
mod space;
mod split;
mod step;
mod stir;
mod storage;
mod trace;
mod trees;

use rand_core::SeedableRng;
use rand_pcg::Pcg32;

pub use check::{known, within};
pub use crowd::Area;
pub use error::{Error, Result, Status};
pub use expression::Expression;
pub use guard::Guarded;
pub use handles::{ActionHandle, FactionHandle, GoalHandle, TextHandle, TreeHandle};
pub use notices::{Event, EventKind, What};
pub use query::{FeelingReading, MoodReading};
pub use scene::{Body, Source};
pub use social::{Belief, Deed, MemoryReading};
pub use space::{Handedness, Space, UpAxis};
pub use split::Parts;
pub use storage::{Access, MAX_NPCS, NpcHandle, first_serial};
pub use trees::{OpenRequest, Request, Signal, TreeState};

use crate::body::TrembleClock;
use crate::config::{Archetype, Config};
use crate::math::Backend;
use actors::Actors;
use handles::Handles;
use kernel::Frame;
use notices::Notices;
use social::Society;
use storage::{Rows, Slab};

/// The game's own lasting id for anyone, NPC or not. 0 is nobody.
pub type Id = u64;

pub struct World {
    config: Config,
    space: Space,
    seed: u64,
    backend: Backend,
    actions: Handles,
    factions: Handles,
    goals: Handles,
    trees: Handles,
    texts: Handles,
    /// Of each text of the forest.
    text_handles: Vec<TextHandle>,
    /// What the last reload or load could not carry over, a line each.
    report: Vec<String>,
    epoch: u64,

    generator: Pcg32,
    /// The numbers that the generator has given.
    draws: u64,
    /// Stepped and skipped seconds.
    now: f64,
    /// The clock that memories fade by.
    calendar: f64,
    /// Calendar seconds to a stepped second.
    calendar_rate: f32,
    expression_scale: f32,
    /// One for each archetype.
    tremble_clocks: Vec<TrembleClock>,
    npcs: Slab,
    rows: Rows,
    actors: Actors,
    notices: Notices,
    society: Society,
    signals: trees::Signals,
    grid: crowd::Grid,
    contagion: crowd::Contagion,
    stepping: bool,

    /// Scratch: the constants of the step under way, for each archetype.
    frames: Vec<Frame>,
    parts: Parts,
    tick_scratch: crate::tree::Scratch,
    /// The NPCs in an area, each with its share of the effect.
    found: Vec<(u32, f32)>,
}

impl World {
    /// `config` is TOML or JSON. An empty text gives the game preset.
    pub fn new(config: &str, seed: u64, space: Space) -> Result<Self> {
        let mut world = Self::empty(Config::parse(config)?, seed, space);
        world.define_names();
        Ok(world)
    }

    /// An empty world in the next epoch, in which every handle for a name means what it does here.
    fn successor(&self) -> Self {
        Self {
            backend: self.backend,
            actions: self.actions.clone(),
            factions: self.factions.clone(),
            goals: self.goals.clone(),
            trees: self.trees.clone(),
            texts: self.texts.clone(),
            text_handles: self.text_handles.clone(),
            epoch: self.epoch + 1,
            ..Self::empty(self.config.clone(), self.seed, self.space)
        }
    }

    fn empty(config: Config, seed: u64, space: Space) -> Self {
        Self {
            space,
            seed,
            backend: Backend::widest(),
            actions: Handles::default(),
            factions: Handles::default(),
            goals: Handles::default(),
            trees: Handles::default(),
            texts: Handles::default(),
            text_handles: Vec::new(),
            report: Vec::new(),
            epoch: 0,
            generator: Pcg32::seed_from_u64(seed),
            draws: 0,
            now: 0.0,
            calendar: 0.0,
            calendar_rate: 1.0,
            expression_scale: 1.0,
            tremble_clocks: vec![TrembleClock::default(); config.archetypes.len()],
            npcs: Slab::default(),
            rows: Rows::new(config.archetypes.len()),
            actors: Actors::default(),
            notices: Notices::default(),
            society: Society::default(),
            signals: trees::Signals::default(),
            grid: crowd::Grid::default(),
            contagion: crowd::Contagion::default(),
            stepping: false,
            parts: Parts::default(),
            found: Vec::new(),
            tick_scratch: crate::tree::Scratch::default(),
            frames: Vec::with_capacity(config.archetypes.len()),
            config,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Stepped and skipped seconds since the world was made.
    pub fn time(&self) -> f64 {
        self.now
    }

    /// What the world has allocated, but for its config and names. It looks at every NPC.
    pub fn bytes(&self) -> usize {
        let stores = self.npcs.bytes()
            + self.rows.bytes()
            + self.actors.bytes()
            + self.notices.bytes()
            + self.society.bytes();
        let crowd =
            self.grid.bytes() + self.contagion.bytes() + self.parts.bytes() + storage::bytes(&self.found);
        size_of::<Self>() + stores + crowd + self.signals.queue.capacity() * size_of::<Event>()
    }

    /// For tests and benchmarks. Every backend gives the same bits.
    pub fn set_backend(&mut self, backend: Backend) {
        self.backend = backend;
    }

    #[inline]
    fn archetype_of(&self, npc: usize) -> &Archetype {
        &self.config.archetypes[self.rows.archetype(self.npcs.row(npc))]
    }
}
