//! One `DemeanorNpc` for each id, so that scripts can compare them and use them as keys.

use std::collections::HashMap;

use demeanor::world::Id;
use godot::prelude::*;

use crate::convert::alive;
use crate::npc::DemeanorNpc;

#[derive(Default)]
pub struct Handles {
    /// They live only while a script or a character holds them.
    known: HashMap<Id, InstanceId>,
    /// How many were alive when the dead were last swept out.
    survivors: usize,
}

impl Handles {
    pub fn get(&mut self, world: InstanceId, id: Id) -> Gd<DemeanorNpc> {
        self.known.get(&id).copied().and_then(alive).unwrap_or_else(|| {
            let handle = Gd::from_object(DemeanorNpc::new(world, id));
            self.insert(id, &handle);
            handle
        })
    }

    pub fn insert(&mut self, id: Id, handle: &Gd<DemeanorNpc>) {
        if self.known.len() > 2 * self.survivors {
            self.known.retain(|_, handle| handle.lookup_validity());
            self.survivors = self.known.len() + 1;
        }
        self.known.insert(id, handle.instance_id());
    }

    pub fn remove(&mut self, id: Id) {
        self.known.remove(&id);
    }
}
