//! All that a tree knows of its NPC and of the game.

use super::condition::Toward;
use super::node::{Choice, HiddenChoices, Node, Speech, TextId};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;
use crate::memory::{Origin, Stance};

/// When a wait or a cooldown that begins `now` ends. Its length and the steps are each rounded to `f32`, by
/// a share of their size, so 3,000 steps of 0.02 s would otherwise fall short of a minute.
pub fn time_after(now: f64, seconds: f32) -> f64 {
    now + f64::from(seconds) * (1.0 - f64::from(f32::EPSILON))
}

/// One memory of something that the partner did.
pub struct Recollection {
    /// The action's position in the config. A bare emotion has none.
    pub action: Option<usize>,
    pub origin: Origin,
    pub was_done_to_npc: bool,
    pub strength: f32,
    pub times: u32,
    /// Calendar seconds since it last happened.
    pub age_seconds: f64,
}

/// Actions, conditions, factions and trees go by their positions in the config.
pub trait Host {
    /// Stepped seconds.
    fn now(&self) -> f64;
    /// Whether a time has come. The clock is a sum of steps, and may fall just short.
    fn has_come(&self, time: f64) -> bool {
        self.now() >= time - 1e-6
    }
    /// A random number in 0..1.
    fn draw(&mut self) -> f32;

    fn mood(&self) -> Vec3;
    /// The label and the magnitude.
    fn feeling(&self) -> (Label, f32);
    fn emotion(&self, emotion: Emotion) -> f32;
    /// Whom the feeling is toward.
    fn toward(&self) -> Toward;
    fn morale(&self) -> f32;
    /// The strength of a lasting condition, such as hunger.
    fn condition(&self, condition: usize) -> f32;
    /// Toward the partner.
    fn stance(&self) -> Stance;
    fn memories_of_partner(&self) -> impl Iterator<Item = Recollection>;
    fn faction(&self) -> Option<usize>;
    fn partner_faction(&self) -> Option<usize>;
    /// A faction's standing toward the partner.
    fn standing(&self, faction: usize) -> f32;
    fn blackboard(&self, name: &str) -> f64;
    fn is_cooling(&self, node: &Node) -> bool;
    /// The child that ran last, of a node that does not repeat.
    fn last_drawn(&self, node: &Node) -> Option<usize>;
    /// Whether there is room for this tree over the NPC's others, and it is not one of them.
    fn can_push(&self, tree: usize) -> bool;

    fn feel(&mut self, emotions: &Emotions);
    fn apply_action(&mut self, action: usize);
    fn set_blackboard(&mut self, name: &str, value: f64);
    fn cool(&mut self, node: &Node, seconds: f32);
    fn set_last_drawn(&mut self, node: &Node, child: usize);
    fn note_branch(&mut self, node: &Node, child: &Node);

    fn say(&mut self, line: Speech);
    fn start_task(&mut self, key: TextId, argument: f32);
    fn offer(&mut self, choices: &[Choice], hidden: HiddenChoices);
    /// Whether the game has answered the open task or dialogue, and an interruption must not lose that.
    fn must_apply_answer(&self) -> bool;
    /// Closes the open task or dialogue if the game has answered: 1 or 0 for a task, or the choice's
    /// position among all that are written.
    fn take_answer(&mut self) -> Option<u32>;
    /// Closes the open task or dialogue, if there is one, and tells the game unless it has answered.
    fn abort(&mut self);
}
