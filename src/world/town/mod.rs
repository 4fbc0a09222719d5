//! A town that runs itself: senses, reputation, amends and words. All of it is off unless the config asks.

mod amends;
mod attitudes;
mod cause;
mod deeds;
mod describe;
mod events;
mod identities;
mod neighbours;
mod reputation;
mod sight_lines;
mod steering;
mod turns;

pub use cause::FeelingCause;
pub use deeds::DeedReach;
pub(super) use deeds::Sighting;
pub(super) use events::SocialEventQueue;
pub use events::{SocialEvent, SocialEventData, SocialEventKind};
pub(super) use identities::Identities;
pub use identities::MAX_PERSON_NAME_BYTES;
pub(super) use reputation::Reputations;
pub use sight_lines::SightLine;
pub(super) use sight_lines::{Purpose, Question, SightLines};
pub use steering::SteeringReading;
pub(super) use turns::{Reach, Sensing};

use super::Id;
use super::storage::bytes;
use super::view::{NpcMut, NpcRef};
use crate::memory::{Band, Pardons};
use crate::senses::Attention;

/// A world's calls for a town. `Town(&world)` has those that only read, and `Town(&mut world)` all of them.
pub struct Town<W>(pub W);

/// What one NPC keeps for these calls. It has none until it needs one.
#[derive(Default)]
pub(super) struct TownState {
    pub attention: Attention,
    pub pardons: Pardons,
    pub cause: Option<FeelingCause>,
    /// The bands that the game was last told of, where they are not that of the base liking.
    pub bands: Vec<(Id, Band)>,
}

impl TownState {
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + bytes(&self.pardons.0) + bytes(&self.bands)
    }
}

impl<'a> NpcRef<'a> {
    #[inline]
    pub fn town(&self) -> Option<&'a TownState> {
        self.extras()?.town.as_deref()
    }
}

impl NpcMut<'_> {
    /// The NPC's state for a town, which it is given if it has none.
    pub fn town(&mut self) -> &mut TownState {
        self.extras().town.get_or_insert_default()
    }

    #[inline]
    fn town_if_any(&mut self) -> Option<&mut TownState> {
        self.record().extras.as_mut()?.town.as_deref_mut()
    }
}
