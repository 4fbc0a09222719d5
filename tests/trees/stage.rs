//! One NPC with a tree, whose events are read as words.

use demeanor::names::Named;
use demeanor::world::{EventData, Id, NpcHandle, Result, Space, Status, TreeEvent, TreeState, World};

pub const PLAYER: Id = 100;
pub const STRANGER: Id = 101;

pub struct Stage {
    pub world: World,
    pub npc: NpcHandle,
    /// Of the last task or dialogue that was polled.
    pub ticket: u64,
}

/// Starts the tree `t`, which has this root. Other nodes and other tables may follow it.
pub fn play(root: &str) -> Stage {
    Stage::playing(&tree(root))
}

pub fn tree(root: &str) -> String {
    format!("[trees.t]\nroot = {root}\n")
}

#[track_caller]
pub fn refusal<T: std::fmt::Debug>(result: Result<T>) -> Status {
    result.unwrap_err().status
}

impl Stage {
    pub fn new(config: &str, archetype: Option<&str>) -> Self {
        let mut world = World::new(config, 0, Space::default()).unwrap();
        let npc = world.create_npc(1, archetype).unwrap();
        Self { world, npc, ticket: 0 }
    }

    /// Starts the config's tree `t`.
    pub fn playing(config: &str) -> Self {
        let mut stage = Self::new(config, None);
        stage.start("t");
        stage
    }

    pub fn start(&mut self, tree: &str) {
        self.world.start_tree(self.npc, self.world.find_tree(tree).unwrap(), PLAYER).unwrap();
    }

    pub fn push(&mut self, tree: &str, partner: Id) -> Result {
        self.world.push_tree(self.npc, self.world.find_tree(tree).unwrap(), partner)
    }

    /// Loads a save of the world as it is, which must change no state.
    pub fn save_and_load(&mut self) {
        let hash = self.world.state_hash().unwrap();
        self.world.load(&self.world.save().unwrap()).unwrap();
        assert_eq!(self.world.state_hash().unwrap(), hash);
    }

    /// Saves the NPC alone, and loads it in a world whose clock is at 0.
    pub fn move_to_new_world(&mut self, config: &str) {
        let save = self.world.save_npc(self.npc).unwrap();
        self.world = World::new(config, 0, Space::default()).unwrap();
        self.npc = self.world.load_npc(&save).unwrap();
    }

    /// Reports on the open task, and does not tick.
    pub fn answer(&mut self, succeeded: bool) -> &mut Self {
        self.world.report_task(self.npc, self.ticket, succeeded).unwrap();
        self
    }

    /// Ticks, and polls.
    pub fn tick(&mut self) -> String {
        self.world.tick(self.npc).unwrap();
        self.poll()
    }

    /// Starts `t` afresh with none running, and ticks.
    pub fn again(&mut self) -> String {
        self.start("t");
        self.tick()
    }

    /// Reports on the open task, and ticks.
    pub fn report(&mut self, succeeded: bool) -> String {
        self.answer(succeeded).tick()
    }

    /// Answers the open dialogue, and ticks.
    pub fn choose(&mut self, choice: u32) -> String {
        self.world.choose(self.npc, self.ticket, choice).unwrap();
        self.tick()
    }

    /// Steps, and ticks.
    pub fn after(&mut self, seconds: f32) -> String {
        self.world.step(seconds).unwrap();
        self.tick()
    }

    pub fn set(&mut self, name: &str, value: impl Into<f64>) -> &mut Self {
        self.world.set_blackboard(self.npc, name, value.into()).unwrap();
        self
    }

    pub fn get(&self, name: &str) -> f64 {
        self.world.blackboard(self.npc, name).unwrap()
    }

    pub fn state(&self) -> TreeState {
        self.world.tree(self.npc).unwrap().1
    }

    pub fn branch(&self) -> Vec<&str> {
        self.world.branch(self.npc).unwrap().into_iter().map(|(name, _)| name).collect()
    }

    /// The trees' events that are waiting.
    pub fn signals(&mut self) -> Vec<TreeEvent> {
        let mut signals = Vec::new();
        while let Some(event) = self.world.poll_event() {
            let EventData::Tree { signal, .. } = event.what else { continue };
            if let TreeEvent::TaskStarted { ticket, .. } | TreeEvent::DialogueStarted { ticket, .. } = signal
            {
                self.ticket = ticket;
            }
            signals.push(signal);
        }
        signals
    }

    pub fn poll(&mut self) -> String {
        let words: Vec<_> = self.signals().into_iter().map(|signal| self.words(signal)).collect();
        words.join("; ")
    }

    fn words(&self, signal: TreeEvent) -> String {
        let read = |text| self.world.text(text).unwrap();
        match signal {
            TreeEvent::Line { text, .. } => format!("say {}", read(text)),
            TreeEvent::TaskStarted { key, argument: 0.0, .. } => format!("start {}", read(key)),
            TreeEvent::TaskStarted { key, argument, .. } => format!("start {} {argument}", read(key)),
            TreeEvent::TaskAborted { key, .. } => format!("abort {}", read(key)),
            TreeEvent::DialogueStarted { count, .. } => format!("offer {count}"),
            TreeEvent::Choice { index, text, .. } => format!("{index}) {}", read(text)),
            TreeEvent::DialogueAborted { .. } => "abort dialogue".into(),
            TreeEvent::TreeEnded(state) => state.name().into(),
        }
    }
}
