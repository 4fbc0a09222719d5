//! The link from a node that shows a character to that character.

use demeanor::acting::Cue;
use godot::prelude::*;

use crate::character::DemeanorCharacter;
use crate::nodes::{describe, live_object};

pub const NO_CHARACTER: &str = "It has no DemeanorCharacter. Add one under the body, or set character.";

/// What a rig shows in one frame, and the world's time.
pub struct TimedCue {
    pub cue: Cue,
    pub world_time: f64,
}

/// Reads what a character's NPC feels and looks at. It is `None` while the character has no NPC.
pub fn read_cue(character: &Gd<DemeanorCharacter>) -> Option<TimedCue> {
    let npc = character.bind().get_npc()?;
    npc.bind().call_silently(|world, npc| Ok(TimedCue { cue: world.cue(npc)?, world_time: world.time() }))
}

/// Remembers the character that a node has found, until the node leaves the tree or the character is freed.
#[derive(Default)]
pub struct CharacterLink(Option<InstanceId>);

impl CharacterLink {
    pub fn get(&self) -> Option<Gd<DemeanorCharacter>> {
        live_object(self.0?)
    }

    pub fn set(&mut self, character: Option<&Gd<DemeanorCharacter>>) {
        self.0 = character.map(Gd::instance_id);
    }

    /// Whether a character was found, even one that has since been freed.
    pub fn was_found(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_to(&self, character: InstanceId) -> bool {
        self.0 == Some(character)
    }
}

/// The errors that a node has pushed, so that a lasting one is not repeated in every frame.
#[derive(Default)]
pub struct PushedErrors(Vec<String>);

impl PushedErrors {
    pub fn push_once(&mut self, node: &Node, error: &str) {
        if !self.0.iter().any(|pushed| pushed == error) {
            godot_error!("{}: {error}", describe(node));
            self.0.push(error.into());
        }
    }
}
