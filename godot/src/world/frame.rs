//! A world's frame: it reads the bodies, casts rays, steps, ticks trees, sets animation parameters and emits signals.

use std::rc::Rc;

use demeanor::world::TreeState;
use godot::prelude::*;

use super::DemeanorWorld;
use super::member::{Character, FrameInput};
use super::signals::PendingSignal;
use crate::convert::script_id;
use crate::nodes::{describe, live_object};

/// The scene tree's signals that come before any node is processed, and the methods that they call.
const FRAME_SIGNALS: [(&str, &str); 2] =
    [("process_frame", "_on_idle_frame"), ("physics_frame", "_on_physics_frame")];
/// One flush emits at most this many signals, and some more for each NPC. So handlers that keep causing signals
/// cannot hang a frame.
const SIGNALS_PER_FLUSH: usize = 1024;
const SIGNALS_PER_FLUSH_PER_NPC: usize = 8;

/// The characters in the tree at the start of a step, each with its input.
type Inputs = Vec<(Rc<dyn Character>, FrameInput)>;

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Reads the characters' positions, advances by one frame, ticks trees and emits signals.
    /// Call it yourself only in `STEP_MANUAL`.
    #[func(gd_self)]
    fn step(mut this: Gd<Self>, seconds: f32) {
        let inputs = Self::read_scene(&mut this);
        if this.bind_mut().call("step", |world, _| world.step(seconds)).is_ok() {
            Self::tick_trees(&mut this, &inputs);
            Self::write_outputs(this, inputs);
        }
    }

    /// Jumps ahead, as for a night's sleep, and settles every body. Its cost does not depend on `seconds`.
    #[func(gd_self)]
    fn skip(mut this: Gd<Self>, seconds: f64) {
        let inputs = Self::read_scene(&mut this);
        if this.bind_mut().call("skip", |world, _| world.skip(seconds)).is_ok() {
            Self::write_outputs(this, inputs);
        }
    }

    /// Emits the signals that are waiting. Otherwise they come at the next step, or while paused, the next frame.
    #[func(gd_self)]
    fn flush_signals(mut this: Gd<Self>) {
        // A handler that steps the world leaves its signals to this loop, so their order holds.
        if std::mem::replace(&mut this.bind_mut().is_flushing, true) {
            return;
        }
        let npcs = this.bind_mut().call_silently(|world, _| Ok(world.npc_count())).unwrap_or(0);
        for left in (0..SIGNALS_PER_FLUSH + SIGNALS_PER_FLUSH_PER_NPC * npcs).rev() {
            let Some(mut pending) = this.bind_mut().next_signal() else { break };
            if left == 0 && !std::mem::replace(&mut this.bind_mut().warned_of_signal_limit, true) {
                godot_warn!(
                    "{}: handlers keep raising signals, such as {} of NPC {}; the rest wait for the next frame",
                    describe(&this),
                    pending.name,
                    script_id(pending.id)
                );
            }
            if let Some(mut character) = pending.character.and_then(live_object::<Node>) {
                character.emit_signal(pending.name, &pending.arguments);
            }
            if pending.from_world && this.is_instance_valid() {
                pending.arguments.insert(0, script_id(pending.id).to_variant());
                this.emit_signal(pending.name, &pending.arguments);
            }
            if !this.is_instance_valid() {
                return;
            }
        }
        this.bind_mut().is_flushing = false;
    }

    /// For the tests: the number of crowds whose members a step would visit to tick their trees.
    #[func(rename = _count_ticked_crowds)]
    fn count_ticked_crowds(&self) -> i64 {
        self.registry.crowds_that_may_run_trees().len() as i64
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
    fn on_physics_frame(mut this: Gd<Self>) {
        if !this.is_inside_tree() || !this.can_process() {
            return;
        }
        if this.bind().rays_wait_for_physics {
            this.bind_mut().test_sight_lines();
        }
        let (mode, seconds) = (this.bind().step_mode, this.get_physics_process_delta_time());
        if mode == Self::STEP_PHYSICS {
            Self::step(this, seconds as f32);
        }
    }
}

impl DemeanorWorld {
    pub(super) fn connect_frame_signals(&mut self) {
        let mut tree = self.base().get_tree();
        for (signal, method) in FRAME_SIGNALS {
            tree.connect(signal, &self.base().callable(method));
        }
    }

    pub(super) fn disconnect_frame_signals(&mut self) {
        let mut tree = self.base().get_tree();
        for (signal, method) in FRAME_SIGNALS {
            tree.disconnect(signal, &self.base().callable(method));
        }
    }

    fn next_signal(&mut self) -> Option<PendingSignal> {
        self.call_with_signals(|world, registry, signals| Ok(signals.next(world, registry))).ok()?
    }

    /// Gives the library the positions of the characters and the plain nodes, and the answers for its lines of sight.
    fn read_scene(this: &mut Gd<Self>) -> Inputs {
        let now = this.bind_mut().get_time();
        let characters = this.bind().characters();
        let mut inputs = Inputs::with_capacity(characters.len());
        inputs.extend(
            characters
                .into_iter()
                .filter_map(|(id, each)| each.frame_input(id, now).map(|input| (each, input))),
        );
        let refused = this.bind_mut().call_silently(|world, registry| {
            let mut set_body = |input: &FrameInput| {
                world.set_body(world.find_npc(input.id).ok()?, input.body.as_ref()?).err()
            };
            let refused: Vec<_> =
                inputs.iter().filter_map(|(character, input)| Some((character, set_body(input)?))).collect();
            registry.update_plain_nodes(world);
            Ok(refused)
        });
        for (character, error) in refused.unwrap_or_default() {
            character.report_refused_body(error.status);
        }
        if !this.bind().rays_wait_for_physics {
            this.bind_mut().test_sight_lines();
        }
        inputs
    }

    fn tick_trees(this: &mut Gd<Self>, inputs: &Inputs) {
        let _ = this.bind_mut().call("step", |world, _| {
            for (character, input) in inputs.iter().filter(|(_, input)| input.auto_tick) {
                let npc = world.find_npc(input.id)?;
                // The library is asked first, since it answers much sooner than the engine.
                if world.tree(npc)?.1 == TreeState::Running && character.can_process() {
                    world.tick(npc)?;
                }
            }
            Ok(())
        });
        let crowds = this.bind().registry.crowds_that_may_run_trees();
        for crowd in crowds.iter().filter(|crowd| !crowd.tick_automatically()) {
            if let Some(entry) = this.bind_mut().registry.crowd_mut(crowd.node_id()) {
                entry.may_run_trees = false;
            }
        }
    }

    /// Sets animation parameters and emits signals. Both run scripts, which may free any node.
    fn write_outputs(this: Gd<Self>, inputs: Inputs) {
        for (character, _) in inputs.iter().filter(|(_, input)| input.has_animation_tree) {
            character.animate();
        }
        if this.is_instance_valid() {
            Self::flush_signals(this);
        }
    }
}
