//! Saving, loading, and reading the config again.

use demeanor::affect::MoodName;
use demeanor::world::{FeelingReading, Id, Status, What};
use godot::global::Error;
use godot::prelude::*;

use super::DemeanorWorld;
use crate::convert::{alive, error_code, strings};
use crate::crowd::DemeanorCrowd;
use crate::npc::DemeanorNpc;

struct Reading {
    id: Id,
    character: InstanceId,
    feeling: FeelingReading,
    mood: MoodName,
}

#[godot_api(secondary)]
impl DemeanorWorld {
    /// The world's whole state, but for its config and traces.
    #[func]
    fn save_state(&mut self) -> PackedByteArray {
        self.call("save_state", |world, _| world.save()).unwrap_or_default().into()
    }

    /// Replaces the world's state, and keeps its config. Characters and crowds find their NPCs again by id, and one
    /// that the save lacks starts afresh. Open tasks and dialogues are aborted, and those of the save start again.
    /// Characters signal the feelings and moods that it changes.
    /// A failure leaves the world untouched.
    #[func(gd_self)]
    fn load_state(mut this: Gd<Self>, bytes: PackedByteArray) -> Error {
        let before = this.bind_mut().readings();
        if let Err(status) = this.bind_mut().load_library(bytes.as_slice()) {
            return error_code(status);
        }
        let (characters, crowds) = (this.bind().characters(), this.bind().cast.crowds.clone());
        for mut character in characters {
            let mut character = character.bind_mut();
            character.forget_motion();
            if let Some(id) = character.lasting_id() {
                this.bind_mut().provide(id, &character.role());
            }
        }
        for mut crowd in crowds.into_iter().filter_map(|(_, crowd)| alive::<DemeanorCrowd>(crowd)) {
            crowd.bind_mut().find_members();
        }
        this.bind_mut().resume(before);
        Error::OK
    }

    /// Adds an NPC that `DemeanorNpc.save_state` wrote, in any world. The next character with its id takes it up.
    /// It is null on failure, as when its id is taken.
    #[func]
    fn load_npc(&mut self, bytes: PackedByteArray) -> Option<Gd<DemeanorNpc>> {
        let id = self
            .call("load_npc", |world, _| world.load_npc(bytes.as_slice()).and_then(|npc| world.npc_id(npc)));
        id.ok().map(|id| self.npc(id))
    }

    /// Reads `config` again, from its file if it has one, and keeps every NPC's state. A failure keeps the old config.
    #[func]
    fn reload_config(&mut self) -> Error {
        let Some(mut config) = self.config.clone() else { return Error::OK };
        let text = config.bind().fresh_text();
        match self.apply_config("reload_config", Some(&config), text.clone()) {
            Ok(()) => {
                let _reentrant = self.base_mut();
                config.bind_mut().set_text(text.unwrap_or_default());
                Error::OK
            }
            Err(status) => error_code(status),
        }
    }

    /// What the last load or change of config could not carry over, a line each.
    #[func]
    fn get_migration_report(&mut self) -> PackedStringArray {
        self.quietly(|world, _| Ok(strings(world.report().iter().map(String::as_str)))).unwrap_or_default()
    }

    /// A hash of the state, for lockstep games and replays. The same config, seed and calls give the same hash.
    #[func]
    fn get_state_hash(&mut self) -> i64 {
        self.call("get_state_hash", |world, _| world.state_hash()).unwrap_or_default().cast_signed()
    }
}

impl DemeanorWorld {
    /// What each character feels, and its mood.
    fn readings(&mut self) -> Vec<Reading> {
        let readings = self.quietly(|world, cast| {
            let read = |(&id, &character)| {
                let npc = world.find_npc(id).ok()?;
                Some(Reading {
                    id,
                    character,
                    feeling: world.feeling(npc).ok()?,
                    mood: world.mood(npc).ok()?.name,
                })
            };
            Ok(cast.characters.iter().filter_map(read).collect())
        });
        readings.unwrap_or_default()
    }

    /// Once every NPC is in place, signals what the load changed, and turns the traces on again.
    fn resume(&mut self, before: Vec<Reading>) {
        for (was, now) in before.iter().zip(self.readings()).filter(|(was, now)| was.id == now.id) {
            let FeelingReading { label, magnitude, toward, .. } = now.feeling;
            let feeling = What::FeelingChanged { label, previous: was.feeling.label, magnitude, toward };
            self.post.tell(now.id, now.character, &feeling);
            self.post.tell(now.id, now.character, &What::MoodChanged { mood: now.mood, previous: was.mood });
        }
        let mut traces = std::mem::take(&mut self.traces);
        traces.retain(|&id, &mut capacity| {
            self.quietly(|world, _| world.set_trace(world.find_npc(id)?, capacity)).is_ok()
        });
        self.traces = traces;
    }

    fn load_library(&mut self, bytes: &[u8]) -> Result<(), Status> {
        let (root, scale) =
            (super::defaults::root().filter(|root| root.is_inside_tree()), self.expression_scale);
        self.calendar_rate = self.call("load_state", |world, cast| {
            world.load(bytes)?;
            for npc in world.npcs().map(|(npc, _)| npc).collect::<Vec<_>>() {
                // Only a queue that is full of unheard events refuses this, and the load stands.
                world.resend_request(npc).ok();
            }
            if let Some(root) = root {
                cast.find_props(world, root.upcast());
            }
            world.set_expression_scale(scale).map(|()| world.calendar_rate())
        })?;
        self.post.abort_all(&self.cast);
        Ok(())
    }
}
