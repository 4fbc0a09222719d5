//! The time that passes for a rig between two of its frames.

use demeanor::acting::variation;
use godot::prelude::*;

/// A world that is ahead of the drawn frames by more than this has skipped, and has not merely taken a physics tick.
const LONGEST_TICK_SECONDS: f64 = 0.25;
/// How often a node looks for changes that Godot does not signal, such as a prop that was put in a hand.
const CHECK_SECONDS: f64 = 0.25;

/// It counts the node's own frames, so acting follows pause and time scale, and is smooth whenever the world steps.
/// A skeleton may run its modifiers several times in a frame, or once in several.
#[derive(Default)]
pub struct Clock {
    /// The seconds since the rig's last frame.
    waiting: f64,
    world_time: Option<f64>,
    /// How far the world has run ahead of the frames.
    world_lead: f64,
    seconds_to_check: Option<f64>,
}

impl Clock {
    /// Counts one of the node's frames. Returns whether it is time to look for changes. The nodes of a crowd take
    /// turns at that.
    pub fn count_frame(&mut self, node: &Gd<impl Inherits<Node>>) -> bool {
        let seconds = node.upcast_ref().get_process_delta_time();
        self.waiting += seconds;
        let turn = || f64::from(variation(node.instance_id().to_i64().cast_unsigned(), 0)) * CHECK_SECONDS;
        let left = self.seconds_to_check.get_or_insert_with(turn);
        *left -= seconds;
        let is_due = *left < 0.0;
        *left = left.rem_euclid(CHECK_SECONDS);
        is_due
    }

    /// The seconds since this was last called. They include any time that the world has skipped.
    pub fn take_seconds(&mut self, world_time: f64) -> f32 {
        let mut seconds = std::mem::take(&mut self.waiting);
        let stepped = self.world_time.replace(world_time).map_or(0.0, |last| world_time - last);
        self.world_lead = (self.world_lead + stepped - seconds).max(0.0);
        if self.world_lead > LONGEST_TICK_SECONDS {
            seconds += std::mem::take(&mut self.world_lead);
        }
        seconds.min(f32::MAX.into()) as f32
    }
}
