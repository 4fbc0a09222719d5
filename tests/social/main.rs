//! Memory, attitudes, witnesses, gossip, appraisal and the trace.

mod appraisal;
mod factions;
mod memory;
mod rumours;
mod why;

use demeanor::affect::Emotion;
use demeanor::world::{Deed, Id, NpcHandle, Source, Space, World};

const THIEF: Id = 100;
const STRANGER: Id = 101;
const MINUTE: f64 = 60.0;
const DAY: f64 = 86_400.0;
/// For a rule that is measured over several events, with no mood or trust to colour them.
const CLASSIC: &str = "preset = 'classic'";

/// A world whose NPCs have the ids 1 to N.
fn village<const N: usize>(config: &str) -> (World, [NpcHandle; N]) {
    let mut world = World::new(config, 0, Space::default()).unwrap();
    let npcs = std::array::from_fn(|index| world.create_npc(index as Id + 1, None).unwrap());
    (world, npcs)
}

trait Shorthand {
    fn act(&mut self, actor: Id, action: &str, victim: NpcHandle);
    fn deed(&self, actor: Id, action: &str, victim: Id) -> Deed;
    fn feels(&self, npc: NpcHandle, emotion: Emotion) -> f32;
    fn regards(&self, npc: NpcHandle, actor: Id) -> f32;
}

impl Shorthand for World {
    fn act(&mut self, actor: Id, action: &str, victim: NpcHandle) {
        self.feed_action(victim, self.find_action(action).unwrap(), 1.0, Source::actor(actor)).unwrap();
    }

    fn deed(&self, actor: Id, action: &str, victim: Id) -> Deed {
        Deed { action: self.find_action(action).unwrap(), scale: 1.0, doer: Source::actor(actor), victim }
    }

    fn feels(&self, npc: NpcHandle, emotion: Emotion) -> f32 {
        self.emotions(npc).unwrap()[emotion]
    }

    fn regards(&self, npc: NpcHandle, actor: Id) -> f32 {
        self.attitude(npc, actor).unwrap()
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32) {
    assert!((actual - expected).abs() <= 1e-5, "{actual} is not {expected}");
}
