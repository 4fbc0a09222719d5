//! A world's frame: bodies in, the step, trees, and then animation trees and signals out.

use demeanor::world::Id;
use godot::prelude::*;

use super::DemeanorWorld;
use super::post::Letter;
use crate::character::DemeanorCharacter;
use crate::convert::{alive, script_id};
use crate::crowd::DemeanorCrowd;

/// The tree's signals, which come before any node is processed, and the methods that they call.
const FRAMES: [(&str, &str); 2] =
    [("process_frame", "_on_idle_frame"), ("physics_frame", "_on_physics_frame")];
/// Handlers that keep raising events go on in the next frame, and cannot hang this one.
const MAX_SIGNALS_AT_ONCE: usize = 1 << 18;

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Reads the characters' positions, advances by one frame, ticks trees and emits signals.
    /// Call it yourself only in `STEP_MANUAL`.
    #[func(gd_self)]
    fn step(mut this: Gd<Self>, seconds: f32) {
        let characters = Self::read_positions(&mut this);
        if this.bind_mut().call("step", |world, _| world.step(seconds)).is_ok() {
            Self::tick_trees(&this, &characters);
            Self::show(this, &characters);
        }
    }

    /// Jumps ahead, as for a night's sleep, and settles every body. A year costs what a second does.
    #[func(gd_self)]
    fn skip(mut this: Gd<Self>, seconds: f64) {
        let characters = Self::read_positions(&mut this);
        if this.bind_mut().call("skip", |world, _| world.skip(seconds)).is_ok() {
            Self::show(this, &characters);
        }
    }

    /// Emits the signals that are waiting. Otherwise they come at the next step, or while paused, the next frame.
    #[func(gd_self)]
    fn flush_signals(mut this: Gd<Self>) {
        // A handler that steps the world leaves its signals to this loop, so their order holds.
        if std::mem::replace(&mut this.bind_mut().delivering, true) {
            return;
        }
        for _ in 0..MAX_SIGNALS_AT_ONCE {
            let Some(mut letter) = this.bind_mut().next_letter() else { break };
            if let Some(mut character) = letter.to.character.and_then(alive::<Node>) {
                character.emit_signal(letter.signal, &letter.arguments);
            }
            if letter.to.world && this.is_instance_valid() {
                letter.arguments.insert(0, script_id(letter.id).to_variant());
                this.emit_signal(letter.signal, &letter.arguments);
            }
            if !this.is_instance_valid() {
                return;
            }
        }
        this.bind_mut().delivering = false;
    }

    /// The seconds stepped and skipped so far.
    #[func]
    fn get_time(&mut self) -> f64 {
        self.call("get_time", |world, _| Ok(world.time())).unwrap_or_default()
    }

    /// The clock that memories fade by: stepped seconds times `calendar_rate`, plus skipped seconds.
    #[func]
    fn get_calendar(&mut self) -> f64 {
        self.call("get_calendar", |world, _| Ok(world.calendar())).unwrap_or_default()
    }

    #[func(gd_self, rename = _on_idle_frame)]
    fn on_idle_frame(this: Gd<Self>) {
        let (mode, seconds) = (this.bind().step_mode, this.get_process_delta_time());
        if mode == Self::STEP_IDLE && this.can_process() {
            Self::step(this, seconds as f32);
        } else if mode != Self::STEP_MANUAL && !this.can_process() {
            Self::flush_signals(this);
        }
    }

    #[func(gd_self, rename = _on_physics_frame)]
    fn on_physics_frame(this: Gd<Self>) {
        let (mode, seconds) = (this.bind().step_mode, this.get_physics_process_delta_time());
        if mode == Self::STEP_PHYSICS && this.can_process() {
            Self::step(this, seconds as f32);
        }
    }
}

impl DemeanorWorld {
    pub(super) fn join_frames(&mut self) {
        let mut tree = self.base().get_tree();
        for (signal, method) in FRAMES {
            tree.connect(signal, &self.base().callable(method));
        }
    }

    pub(super) fn leave_frames(&mut self) {
        let mut tree = self.base().get_tree();
        for (signal, method) in FRAMES {
            tree.disconnect(signal, &self.base().callable(method));
        }
    }

    fn next_letter(&mut self) -> Option<Letter> {
        self.library.as_mut()?.call(|world| Ok(self.post.next(world, &self.cast))).ok()?
    }

    pub(super) fn characters(&self) -> Vec<Gd<DemeanorCharacter>> {
        self.cast.characters.values().copied().filter_map(alive).collect()
    }

    /// Returns the characters that are in the tree.
    fn read_positions(this: &mut Gd<Self>) -> Vec<Gd<DemeanorCharacter>> {
        let mut characters = this.bind().characters();
        characters.retain(|character| character.is_inside_tree());
        let now = this.bind_mut().get_time();
        for character in &mut characters {
            character.bind_mut().place(now);
        }
        this.bind_mut().quietly(|world, cast| Ok(cast.place_props(world))).ok();
        characters
    }

    fn tick_trees(this: &Gd<Self>, characters: &[Gd<DemeanorCharacter>]) {
        characters.iter().for_each(|character| character.bind().tick_if_automatic());
        let crowds = this.bind().cast.crowds.clone();
        for mut crowd in crowds.into_iter().filter_map(|(_, crowd)| alive::<DemeanorCrowd>(crowd)) {
            crowd.bind_mut().tick_if_automatic();
        }
    }

    fn show(this: Gd<Self>, characters: &[Gd<DemeanorCharacter>]) {
        for character in characters.iter().filter(|character| character.is_instance_valid()) {
            DemeanorCharacter::animate(character.clone());
        }
        if this.is_instance_valid() {
            Self::flush_signals(this);
        }
    }

    /// Forgets a request that the game has answered.
    pub fn answered(&mut self, id: Id) {
        self.post.close(id);
    }
}
