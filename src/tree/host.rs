//! All that a tree knows of its NPC and of the game.

use super::node::{Node, Speech, TextId};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;

/// When a wait or a cooldown that begins `now` ends. Its length and the steps are each rounded to `f32`, by
/// a share of their size, so 3,000 steps of 0.02 s would otherwise fall short of a minute.
pub fn time_after(now: f64, seconds: f32) -> f64 {
    now + f64::from(seconds) * (1.0 - f64::from(f32::EPSILON))
}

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
    /// Toward the partner.
    fn attitude(&self) -> f32;
    fn blackboard(&self, name: &str) -> f64;
    fn is_cooling(&self, node: &Node) -> bool;

    fn feel(&mut self, emotions: &Emotions);
    fn apply_action(&mut self, action: usize);
    fn set_blackboard(&mut self, name: &str, value: f64);
    fn cool(&mut self, node: &Node, seconds: f32);
    fn note_branch(&mut self, node: &Node, child: &Node);

    fn say(&mut self, line: Speech);
    fn start_task(&mut self, key: TextId, argument: f32);
    fn offer(&mut self, choices: &[Speech]);
    /// Closes the open task or dialogue if the game has answered: 1 or 0 for a task, or the choice.
    fn take_answer(&mut self) -> Option<u32>;
    /// Closes the open task or dialogue, if there is one, and tells the game unless it has answered.
    fn abort(&mut self);
}
