//! Polled events.

use super::pointers::Array;
use super::registry::call;
use super::*;
use crate::world::{Event, What};

/// Something that the game may want to react to. Fields that its kind does not use are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnEvent {
    /// What happened.
    pub kind: DmnEventKind,
    /// The new DmnFeelingLabel or DmnOctant.
    pub value: u32,
    /// The one that the game last heard of.
    pub previous: u32,
    /// Of the new mood.
    pub strength: DmnStrength,
    /// Of the mood that the game last heard of.
    pub previous_strength: DmnStrength,
    /// Of the new feeling.
    pub magnitude: f32,
    /// To whom it happened.
    pub npc: DmnNpc,
    /// That NPC's id.
    pub id: DmnId,
    /// The actor that caused the new feeling.
    pub toward: DmnId,
    /// Room for further kinds.
    pub reserved: [u64; 3],
}

impl From<Event> for DmnEvent {
    fn from(Event { npc, id, what }: Event) -> Self {
        let blank = Self { npc: npc.into(), id, ..Self::default() };
        match what {
            What::FeelingChanged { label, previous, magnitude, toward } => Self {
                kind: DMN_EVENT_FEELING_CHANGED,
                value: label.into(),
                previous: previous.into(),
                magnitude,
                toward,
                ..blank
            },
            What::MoodChanged { mood, previous } => Self {
                kind: DMN_EVENT_MOOD_CHANGED,
                value: mood.octant.into(),
                previous: previous.octant.into(),
                strength: mood.strength.into(),
                previous_strength: previous.strength.into(),
                ..blank
            },
        }
    }
}

/// # Events
///
/// Takes up to capacity events, oldest first; call again until count is 0. An NPC has at
/// most one event waiting for its feeling's label and one for its mood's name, each giving the state
/// now. So polling is optional, and nothing overflows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dmn_world_poll_events(
    world: DmnWorld,
    out: *mut DmnEvent,
    capacity: u32,
    count: *mut u32,
) -> DmnStatus {
    call(world, |world| {
        let out = Array::new("out", out, capacity)?;
        let events = std::iter::from_fn(|| world.poll_event()).take(capacity as usize);
        pointers::write("count", count, || {
            Ok(events.enumerate().map(|(index, event)| out.set(index, event.into())).count() as u32)
        })
    })
}
