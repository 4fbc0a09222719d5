//! All that a tree knows of its NPC and of the game.

use super::node::{Node, Speech, TextId};
use crate::affect::{Emotion, Emotions};
use crate::cube::Label;
use crate::math::Vec3;

pub trait Host {
    /// Stepped seconds.
    fn now(&self) -> f64;
    /// Whether a time has come. Sixty steps of 1/60 s in `f32` may fall just short of a second.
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
    fn undergo(&mut self, action: usize);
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
