//! A stand-in for a game: it runs the frames, ticks the trees, and answers their tasks and dialogues.

mod cast;
mod event;
mod expectation;
mod measure;
mod news;
mod orders;
mod perform;
mod sample;
mod step;
mod town;
mod walls;
mod words;

use std::collections::BTreeMap;

use anyhow::Result;
use demeanor::affect::Emotion;
use demeanor::config::Layer;
use demeanor::math::Vec3;
use demeanor::names::canonical;
use demeanor::world::{Town, World};

pub use cast::{Cast, MAX_GROUP_MEMBERS, NOBODY, Party, Who, id};
pub use event::{Event, Happening, Speech, Task, menu};
pub use expectation::{Bound, Expectation, Subject, Verdict, Wanted};
pub use measure::{Measure, NEUTRAL_MOOD, NONE};
pub use sample::Sample;
pub use step::{Act, Answer, Cause, Felt, Order, Pardon, Step, TownStep, Unmasking};
pub use walls::Wall;
pub use words::Recollection;

/// How many of an NPC's last events `why` can tell.
pub const TRACE_LENGTH: usize = 256;
pub const FRAME_SECONDS: f64 = 1.0 / 60.0;
const FRAMES_PER_SAMPLE: u32 = 6;
/// Sixty frames in `f32` do not make exactly a second.
const LEEWAY_SECONDS: f64 = 1e-3;

/// Whoever is told what happens.
pub trait Audience {
    fn event(&mut self, event: Event, cast: &Cast) -> Result<()>;
    fn sample(&mut self, sample: &Sample, cast: &Cast) -> Result<()>;

    /// Shows the whole world, whenever samples are taken.
    fn observe(&mut self, _world: &World, _cast: &Cast) -> Result<()> {
        Ok(())
    }

    /// Shows the whole world, just before it skips so many seconds.
    fn before_skip(&mut self, _world: &World, _cast: &Cast, _seconds: f64) -> Result<()> {
        Ok(())
    }
}

/// How long tasks take before they succeed by themselves.
#[derive(Default)]
pub enum TaskSeconds {
    #[default]
    Never,
    Every(f64),
    /// By canonical name. The others never do.
    Named(BTreeMap<String, f64>),
}

impl TaskSeconds {
    fn of(&self, task: &Task) -> Option<f64> {
        match self {
            Self::Never => None,
            Self::Every(seconds) => Some(*seconds),
            Self::Named(times) => times.get(&*canonical(&task.name)).copied(),
        }
    }
}

/// What an NPC's tree is waiting on.
pub enum Request {
    Task { ticket: u64, task: Task, started: f64 },
    Dialogue { ticket: u64, choices: Vec<Speech> },
}

struct Walk {
    from: Vec3,
    to: Vec3,
    started: f64,
    seconds: f64,
}

pub struct Stage<A> {
    pub world: World,
    pub cast: Cast,
    pub audience: A,
    task_seconds: TaskSeconds,
    requests: BTreeMap<Who, Request>,
    sustained: BTreeMap<(Who, Emotion), Felt>,
    walks: BTreeMap<Who, Walk>,
    walls: Vec<Wall>,
    /// Whether a step has been taken that the trees have yet to see.
    stirred: bool,
    news: news::News,
}

impl<A: Audience> Stage<A> {
    pub fn new(
        mut world: World,
        cast: Cast,
        task_seconds: TaskSeconds,
        walls: Vec<Wall>,
        audience: A,
    ) -> Result<Self> {
        // How the cast was set up is no part of the scene.
        while world.poll_event().is_some() {}
        while Town(&mut world).poll_event().is_some() {}
        Town(&mut world).set_tests_sight_lines(!walls.is_empty());
        for (_, npc) in cast.npcs() {
            world.set_trace(npc, TRACE_LENGTH)?;
        }
        let mut stage = Self {
            world,
            cast,
            audience,
            task_seconds,
            requests: BTreeMap::new(),
            sustained: BTreeMap::new(),
            walks: BTreeMap::new(),
            walls,
            stirred: true,
            news: news::News::default(),
        };
        stage.take_samples()?;
        Ok(stage)
    }

    pub fn request(&self, who: Who) -> Option<&Request> {
        self.requests.get(&who)
    }

    /// Lets the trees answer the steps taken so far, with no time passing.
    pub fn settle(&mut self) -> Result<()> {
        if self.stirred {
            self.tick()?;
            self.take_samples()?;
        }
        Ok(())
    }

    pub fn frame(&mut self, seconds: f64) -> Result<()> {
        self.world.step(seconds as f32)?;
        self.note_tremble()?;
        self.catch_up()
    }

    fn wait(&mut self, seconds: f64) -> Result<()> {
        self.settle()?;
        let frames = (seconds / FRAME_SECONDS - 1e-6).ceil() as u32;
        for frame in 1..=frames {
            self.frame(seconds / f64::from(frames))?;
            if frame % FRAMES_PER_SAMPLE == 0 {
                self.take_samples()?;
            }
        }
        Ok(())
    }

    fn skip(&mut self, seconds: f64) -> Result<()> {
        self.settle()?;
        self.tell(None, Happening::Skip(seconds))?;
        self.audience.before_skip(&self.world, &self.cast, seconds)?;
        self.world.skip(seconds)?;
        self.catch_up()
    }

    /// Does what a game does each frame, now that time has passed.
    fn catch_up(&mut self) -> Result<()> {
        self.carry_walkers()?;
        for (&(who, emotion), felt) in &self.sustained {
            self.world.sustain(self.cast.handle(who)?, emotion, felt.intensity, felt.source.into())?;
        }
        self.poll_town()?;
        self.poll()?;
        let now = self.world.time() + LEEWAY_SECONDS;
        for who in self.cast.everyone() {
            if let Some(Request::Task { task, started, .. }) = self.request(who)
                && self.task_seconds.of(task).is_some_and(|seconds| started + seconds <= now)
            {
                self.finish_task(who, true)?;
            }
        }
        self.tick()
    }

    fn carry_walkers(&mut self) -> Result<()> {
        let now = self.world.time();
        let under_way = |walk: &Walk| now + LEEWAY_SECONDS < walk.started + walk.seconds;
        for (&who, walk) in &self.walks {
            let (way, share) = (walk.to - walk.from, (now - walk.started) / walk.seconds);
            let (position, movement) =
                if under_way(walk) { (walk.from + way * share as f32, way) } else { (walk.to, Vec3::ZERO) };
            self.cast[who].position = Some(position);
            self.cast.place(&mut self.world, who, movement)?;
        }
        self.walks.retain(|_, walk| under_way(walk));
        Ok(())
    }

    fn tick(&mut self) -> Result<()> {
        self.stirred = false;
        for who in self.cast.everyone() {
            if let Some(npc) = self.cast[who].npc {
                self.world.tick(npc)?;
                self.poll()?;
            }
        }
        Ok(())
    }

    /// Reports on the NPC's task, if it has one.
    pub fn finish_task(&mut self, who: Who, succeeded: bool) -> Result<()> {
        let Some(Request::Task { ticket, task, .. }) = self.requests.get(&who) else { return Ok(()) };
        self.world.report_task(self.cast.handle(who)?, *ticket, succeeded)?;
        let finished = Happening::TaskFinished { task: task.clone(), succeeded };
        self.requests.remove(&who);
        self.stirred = true;
        self.tell(Some(who), finished)
    }

    /// Puts another config in place, and returns what could not be carried over.
    pub fn reload(&mut self, layers: &[Layer<'_>]) -> Result<Vec<String>> {
        self.world.reload_layers(layers)?;
        self.stirred = true;
        self.poll().map(|()| self.world.report().to_vec())
    }
}
