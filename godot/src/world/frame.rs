//! A world's frame: bodies in, the step, trees, and then animation trees and signals out.

use demeanor::world::{Body, Id};
use godot::prelude::*;

use super::DemeanorWorld;
use super::post::Letter;
use crate::character::DemeanorCharacter;
use crate::convert::{alive, describe, script_id};
use crate::crowd::DemeanorCrowd;

/// The tree's signals, which come before any node is processed, and the methods that they call.
const FRAMES: [(&str, &str); 2] =
    [("process_frame", "_on_idle_frame"), ("physics_frame", "_on_physics_frame")];
/// Handlers that keep raising events go on in the next frame, and cannot hang this one.
const SIGNALS_AT_ONCE: usize = 1024;
const SIGNALS_AT_ONCE_PER_NPC: usize = 8;

/// A character in the tree, as it is at the start of a step. Binding an object is dear, so each is bound once.
pub struct Cue {
    pub character: Gd<DemeanorCharacter>,
    pub id: Id,
    pub body: Option<Body>,
    pub ticks: bool,
    pub animates: bool,
}

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Reads the characters' positions, advances by one frame, ticks trees and emits signals.
    /// Call it yourself only in `STEP_MANUAL`.
    #[func(gd_self)]
    fn step(mut this: Gd<Self>, seconds: f32) {
        let cues = Self::read_positions(&mut this);
        if this.bind_mut().call("step", |world, _| world.step(seconds)).is_ok() {
            Self::tick_trees(&mut this, &cues);
            Self::show(this, cues);
        }
    }

    /// Jumps ahead, as for a night's sleep, and settles every body. A year costs what a second does.
    #[func(gd_self)]
    fn skip(mut this: Gd<Self>, seconds: f64) {
        let cues = Self::read_positions(&mut this);
        if this.bind_mut().call("skip", |world, _| world.skip(seconds)).is_ok() {
            Self::show(this, cues);
        }
    }

    /// Emits the signals that are waiting. Otherwise they come at the next step, or while paused, the next frame.
    #[func(gd_self)]
    fn flush_signals(mut this: Gd<Self>) {
        // A handler that steps the world leaves its signals to this loop, so their order holds.
        if std::mem::replace(&mut this.bind_mut().delivering, true) {
            return;
        }
        let npcs = this.bind_mut().quietly(|world, _| Ok(world.npc_count())).unwrap_or(0);
        for left in (0..SIGNALS_AT_ONCE + SIGNALS_AT_ONCE_PER_NPC * npcs).rev() {
            let Some(mut letter) = this.bind_mut().next_letter() else { break };
            if left == 0 && !std::mem::replace(&mut this.bind_mut().was_flooded, true) {
                godot_warn!(
                    "{}: handlers keep raising signals, such as {} of NPC {}; the rest wait for the next frame",
                    describe(&this),
                    letter.signal,
                    script_id(letter.id)
                );
            }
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
        // An earlier handler of the tree's signal may have removed it.
        if !this.is_inside_tree() {
            return;
        }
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
        if mode == Self::STEP_PHYSICS && this.is_inside_tree() && this.can_process() {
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

    fn read_positions(this: &mut Gd<Self>) -> Vec<Cue> {
        let now = this.bind_mut().get_time();
        let characters = this.bind().characters();
        let present =
            |character: &Gd<DemeanorCharacter>| character.is_instance_valid() && character.is_inside_tree();
        let cues =
            characters.into_iter().filter(present).filter_map(|mut character| character.bind_mut().cue(now));
        let cues: Vec<_> = cues.collect();
        let refused = this.bind_mut().quietly(|world, cast| {
            let mut place =
                |cue: &Cue| world.set_body(world.find_npc(cue.id).ok()?, cue.body.as_ref()?).err();
            let refused: Vec<_> =
                cues.iter().filter_map(|cue| Some((cue.character.clone(), place(cue)?))).collect();
            cast.place_props(world);
            Ok(refused)
        });
        for (mut character, error) in refused.unwrap_or_default() {
            character.bind_mut().report_body(error.status);
        }
        cues
    }

    fn tick_trees(this: &mut Gd<Self>, cues: &[Cue]) {
        let _ = this.bind_mut().call("step", |world, _| {
            cues.iter()
                .filter(|cue| cue.ticks)
                .try_for_each(|cue| world.tick(world.find_npc(cue.id)?).map(drop))
        });
        let crowds = this.bind().cast.crowds.clone();
        for mut crowd in crowds.into_iter().filter_map(|(_, crowd)| alive::<DemeanorCrowd>(crowd)) {
            crowd.bind_mut().tick_if_automatic();
        }
    }

    fn show(this: Gd<Self>, cues: Vec<Cue>) {
        for cue in cues.into_iter().filter(|cue| cue.animates && cue.character.is_instance_valid()) {
            DemeanorCharacter::animate(cue.character);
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
