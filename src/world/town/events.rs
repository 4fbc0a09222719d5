//! Events about what NPCs learn, hear and notice, and about their attitudes.

use std::collections::VecDeque;

use super::Town;
use crate::math::Vec3;
use crate::memory::Band;
use crate::names::named_enum;
use crate::world::storage::bytes;
use crate::world::view::NpcMut;
use crate::world::{ActionHandle, FactionHandle, Id, MemoryReading, NpcHandle, World};

/// The queue holds this many events, and some more for each NPC. Beyond that, the oldest are dropped.
const BASE_CAPACITY: usize = 4096;
const CAPACITY_PER_NPC: usize = 2;

named_enum! {
    SocialEventKind, "social event kind" {
        None = "none", DeedLearnt = "deed_learnt", AttitudeChanged = "attitude_changed", SoundHeard = "sound_heard",
        Noticed = "noticed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SocialEvent {
    pub npc: NpcHandle,
    pub id: Id,
    pub what: SocialEventData,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocialEventData {
    /// The NPC saw a deed, heard of it, or learnt who did it. `teller` is 0 unless an NPC with an id told it.
    DeedLearnt {
        memory: MemoryReading,
        teller: Id,
    },
    AttitudeChanged {
        toward: Id,
        attitude: f32,
        band: Band,
        previous: Band,
    },
    /// The place is in the game's axes and units.
    SoundHeard {
        action: ActionHandle,
        place: Vec3,
        volume: f32,
    },
    Noticed {
        who: Id,
    },
}

#[derive(Default)]
pub struct SocialEventQueue {
    pub queue: VecDeque<SocialEvent>,
    /// The standings whose change some members' bands may not show yet, each with the time of the change.
    pub changed_standings: Vec<(FactionHandle, Id, f64)>,
}

impl SocialEventQueue {
    pub fn bytes(&self) -> usize {
        self.queue.capacity() * size_of::<SocialEvent>() + bytes(&self.changed_standings)
    }
}

impl NpcMut<'_> {
    /// Queues an event, if the config asks for its kind.
    pub fn send_social(&mut self, what: SocialEventData) {
        let asked = &self.definitions.config.events;
        let is_asked = match what {
            SocialEventData::DeedLearnt { .. } => asked.deeds,
            SocialEventData::AttitudeChanged { .. } => asked.attitudes,
            SocialEventData::SoundHeard { .. } => asked.sounds,
            SocialEventData::Noticed { .. } => asked.noticing,
        };
        if !is_asked {
            return;
        }
        let (npcs, queue) = (&self.population.npcs, &mut self.events.social.queue);
        if queue.len() >= BASE_CAPACITY + CAPACITY_PER_NPC * npcs.len() {
            queue.pop_front();
        }
        if queue.try_reserve(1).is_ok() {
            queue.push_back(SocialEvent { npc: npcs.handle(self.index), id: npcs[self.index].id, what });
        }
    }
}

impl Town<&mut World> {
    /// The oldest social event.
    pub fn poll_event(&mut self) -> Option<SocialEvent> {
        self.0.events.social.queue.pop_front()
    }
}
