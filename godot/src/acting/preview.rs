//! A feeling for the editor to show, where no character has an NPC.

use demeanor::affect::Emotion;
use demeanor::world::{Guarded, Handedness, NpcHandle, Source, Space, UpAxis, World};

use crate::config_stack::ConfigStack;
use crate::rig::link::TimedCue;

/// A world of its own, with one NPC that keeps feeling one emotion.
pub struct Preview {
    world: Guarded,
    npc: NpcHandle,
    emotion: Emotion,
    intensity: f32,
}

impl Preview {
    /// A wrong config or archetype has a warning on another node, and the default takes its place here.
    pub fn new(
        configs: &ConfigStack,
        archetype: Option<&str>,
        emotion: Emotion,
        intensity: f32,
    ) -> Option<Self> {
        let (world, npc) = Guarded::catch(|| {
            let space = Space::new(UpAxis::Y, Handedness::Right, 1.0)?;
            let mut world =
                World::with_layers(&configs.layers(), 0, space).or_else(|_| World::new("", 0, space))?;
            let npc = world.create_npc(1, archetype).or_else(|_| world.create_npc(1, None))?;
            Ok((world, npc))
        })
        .ok()?;
        Some(Self { world: Guarded::new(world), npc, emotion, intensity })
    }

    pub fn step(&mut self, seconds: f32) {
        let _ = self.world.call(|world| {
            world.sustain(self.npc, self.emotion, self.intensity, Source::NONE)?;
            world.step(seconds)
        });
    }

    pub fn cue(&mut self) -> Option<TimedCue> {
        self.world.call(|world| Ok(TimedCue { cue: world.cue(self.npc)?, world_time: world.time() })).ok()
    }
}
