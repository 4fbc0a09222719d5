//! What an NPC remembers of others: Belle et al., section IV.E.
//!
//! Every time here is on the calendar. A memory is a strength and the time of its last change, and
//! is worked out on reading.

mod amends;
mod band;
mod context;
mod deed;
mod episode;
mod experience;
mod habits;
mod lookup;
mod meeting;
mod onlooker;
mod relationship;
mod reputation;
mod store;

pub use amends::{Pardon, Pardons, Revelation};
pub use band::{Band, BandEdges};
pub use context::ContextParams;
pub use deed::{Impression, same_deed_leeway};
pub use episode::{Memory, Origin, Subject};
pub use experience::{Circumstances, Experience};
pub use habits::{Habit, Habits};
pub use lookup::Lookup;
pub use meeting::{Meeting, Stirred};
pub use onlooker::{Onlooker, Reaction};
pub use relationship::{Relationship, RelationshipParams, Relationships, Stance};
pub use reputation::{DEEDS_PER_STANDING, KnownDeed, Standing};
pub use store::{Memories, Regard};

use crate::math::HalfLife;

/// The greatest `memory.capacity`.
pub const MAX_CAPACITY: usize = 1024;
/// A memory weaker than this is gone.
const FORGOTTEN_BELOW: f32 = 0.02;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MemoryParams {
    pub capacity: u32,
    /// Ebbinghaus's S.
    pub short_term_seconds: f32,
    pub long_term_seconds: f32,
    pub long_term_intensity: f32,
    pub long_term_repeats: u32,
    pub recall_cooldown_seconds: f32,
    pub habituation: f32,
    pub habituation_half_life: HalfLife,
    pub pleasant_weight: f32,
    pub sympathy: f32,
    pub hearsay: f32,
    /// The power to which a gravity above 1 is raised. At 0 no deed is grave.
    pub gravity: f32,
    /// Whether wrongs add up: their victim does not get used to them, and one that comes in parts counts whole.
    pub wrongs_add_up: bool,
    /// The share of its faction's standing toward someone that the NPC takes on. At 0 it tells its faction nothing.
    pub reputation: f32,
    pub relationships: RelationshipParams,
    pub context: ContextParams,
}
