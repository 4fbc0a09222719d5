//! Saving, loading, and reading the config again.

use demeanor::world::Town;
use godot::global::Error;
use godot::prelude::*;

use super::DemeanorWorld;
use crate::config_stack::ConfigStack;
use crate::convert::{error_code, strings};
use crate::nodes::root;
use crate::npc::DemeanorNpc;

#[godot_api(secondary)]
impl DemeanorWorld {
    /// The world's whole state, except its config and traces.
    #[func]
    fn save_state(&mut self) -> PackedByteArray {
        self.call("save_state", |world, _| world.save()).unwrap_or_default().into()
    }

    /// Replaces the world's state, and keeps its config and the names that were given. Characters and crowds find
    /// their NPCs again by id, and one that the save lacks starts afresh.
    /// Open tasks and dialogues are aborted, and those of the save start again.
    /// Every feeling and mood that it changes is signalled. `seed` and `calendar_rate` become the save's.
    /// A failure leaves the world untouched.
    #[func(gd_self)]
    fn load_state(mut this: Gd<Self>, bytes: PackedByteArray) -> Error {
        let root = root().filter(|root| root.is_inside_tree());
        let loaded = this.bind_mut().call("load_state", |world, registry| {
            world.load_reconciled(bytes.as_slice())?;
            for (&id, name) in &registry.display_names {
                Town(&mut *world).set_name(id, name)?;
            }
            if let Some(root) = root {
                registry.find_plain_nodes(world, root.upcast());
            }
            Ok((world.seed().cast_signed(), world.calendar_rate()))
        });
        match loaded {
            Ok(settings) => {
                let mut world = this.bind_mut();
                (world.seed, world.calendar_rate) = settings;
            }
            Err(status) => return error_code(status),
        }
        let (characters, crowds) = (this.bind().characters(), this.bind().crowds());
        for (id, character) in characters {
            character.forget_motion();
            if let Some(spec) = character.npc_spec() {
                this.bind_mut().create_missing_npc(id, &spec);
            }
        }
        crowds.iter().for_each(|crowd| crowd.find_members());
        Error::OK
    }

    /// Adds an NPC that `DemeanorNpc.save_state` wrote, in any world. The next character with its id takes it up.
    /// It is null on failure, as when its id is taken.
    #[func]
    fn load_npc(&mut self, bytes: PackedByteArray) -> Option<Gd<DemeanorNpc>> {
        let id = self
            .call("load_npc", |world, _| world.load_npc(bytes.as_slice()).and_then(|npc| world.npc_id(npc)));
        id.ok().map(|id| self.npc_object(id))
    }

    /// Reads `config` and `config_layers` again, each from its file if it has one, and keeps every NPC's state.
    /// A failure keeps the old config.
    #[func]
    fn reload_config(&mut self) -> Error {
        let configs = self.configs();
        let stack = ConfigStack::fresh(&configs);
        if let Err(status) = self.apply_config("reload_config", &stack) {
            return error_code(status);
        }
        let _reentrant = self.base_mut();
        for (mut config, text) in configs.into_iter().zip(stack.unwrap_or_default().texts()) {
            config.bind_mut().set_text(text.into());
        }
        Error::OK
    }

    /// What the last load or change of config could not carry over, a line each.
    #[func]
    fn get_migration_report(&mut self) -> PackedStringArray {
        self.call_silently(|world, _| Ok(strings(world.report().iter().map(String::as_str))))
            .unwrap_or_default()
    }

    /// A hash of the state, for lockstep games and replays. The same config, seed and calls give the same hash.
    #[func]
    fn get_state_hash(&mut self) -> i64 {
        self.call("get_state_hash", |world, _| world.state_hash()).unwrap_or_default().cast_signed()
    }
}
