//! A world's `DemeanorNpc` objects: one for each id, so that scripts can compare them and use them as keys.

use std::collections::HashMap;

use demeanor::world::Id;
use godot::prelude::*;

use crate::nodes::live_object;

#[derive(Default)]
pub struct NpcHandles {
    /// Weak references: an object lives only while a script or a character holds it.
    objects: HashMap<Id, InstanceId>,
    /// The number of entries after freed objects were last removed. That is done again when the number doubles.
    count_after_cleanup: usize,
}

impl NpcHandles {
    pub fn get<T: GodotClass>(&self, id: Id) -> Option<Gd<T>> {
        live_object(*self.objects.get(&id)?)
    }

    pub fn insert(&mut self, id: Id, object: InstanceId) {
        if self.objects.len() > 2 * self.count_after_cleanup {
            self.objects.retain(|_, object| object.lookup_validity());
            self.count_after_cleanup = self.objects.len() + 1;
        }
        self.objects.insert(id, object);
    }

    pub fn remove(&mut self, id: Id) {
        self.objects.remove(&id);
    }
}
