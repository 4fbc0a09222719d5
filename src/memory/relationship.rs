//! What builds up between an NPC and another over months, apart from its few and fading memories.

use super::reputation::with_standing;
use super::store::Regard;
use super::{Memory, MemoryParams, Origin};
use crate::affect::Emotion;
use crate::math::{HalfLife, Real};
use crate::sort::CompactSort;

/// The share of the way to full familiarity that one day's dealings go.
const FAMILIARITY_PER_CONTACT: f32 = 0.1;
/// This much sustained fear from one source leaves a mark: about a minute of terror.
const MARKING_DREAD: f32 = 3.0;
/// The share of the way to that fear's intensity that each such mark takes the lasting fear.
const FEAR_PER_MARK: f32 = 0.3;
/// How much familiarity counts, beside feelings, when a relationship must make room for another.
const FAMILIARITY_WORTH: f32 = 0.1;
/// This share of remembered kindness is taken to be in the bond already.
const OVERLAP: f32 = 0.4;
const NEGLIGIBLE: f32 = 1e-6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RelationshipParams {
    /// The most relationships of one NPC. At 0 it has none.
    pub capacity: u32,
    /// The share of what a deed makes it feel that moves the bond.
    pub rate: f32,
    /// Of the bond and the familiarity.
    pub half_life: HalfLife,
    /// How soon a kindness, a slight or a meeting counts again after its like.
    pub spacing_half_life: HalfLife,
    pub fear_half_life: HalfLife,
}

impl RelationshipParams {
    /// Adds the rise of a sustained fear to `dread`. Returns whether that has now lasted long enough to leave a mark.
    #[inline]
    pub fn is_marked_by(&self, dread: &mut f32, increase: f32) -> bool {
        *dread += if self.capacity > 0 { increase } else { 0.0 };
        let is_marked = *dread >= MARKING_DREAD;
        *dread -= if is_marked { MARKING_DREAD } else { 0.0 };
        is_marked
    }
}

/// How an NPC stands toward someone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    /// −1..1: the attitude.
    pub liking: f32,
    /// 0..1.
    pub fear: f32,
    /// −1..1: the attitude without recent kindnesses. A wrong costs trust at once, and only time earns it.
    pub trust: f32,
    /// 0..1: on how many days they have had to do with each other.
    pub familiarity: f32,
}

/// Every value is as of `since`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Relationship {
    pub actor: u64,
    pub since: f64,
    /// −2..1. It goes below −1 only to wear down a liking that the game set.
    pub bond: f32,
    pub fear: f32,
    pub familiarity: f32,
    /// The greatest recent kindness, slight and contact. Another counts only by what it exceeds them.
    pub recent: [f32; 3],
    /// The regard of memories that were dropped to make room, which fades as they would have.
    pub lost: Regard,
    /// Ebbinghaus's S, for the good and for the bad in `lost`.
    pub lost_seconds: [f32; 2],
}

impl Relationship {
    /// The relationship as it is `now`.
    pub fn at(&self, now: f64, params: &RelationshipParams) -> Self {
        let seconds = (now - self.since).max(0.0);
        let fade = |value: f32, left: f64| ((f64::from(value) * left) as f32).snap(NEGLIGIBLE);
        let (lasting, recent) =
            (params.half_life.left_after(seconds), params.spacing_half_life.left_after(seconds));
        let [good, bad] = self.lost_seconds.map(|stability| match stability {
            0.0 => 0.0,
            _ => libm::exp((-seconds / f64::from(stability)).max(-20.0)),
        });
        Self {
            since: now,
            bond: fade(self.bond, lasting),
            fear: fade(self.fear, params.fear_half_life.left_after(seconds)),
            familiarity: fade(self.familiarity, lasting),
            recent: self.recent.map(|value| fade(value, recent)),
            lost: Regard {
                good: fade(self.lost.good, good),
                best: fade(self.lost.best, good),
                bad: fade(self.lost.bad, bad),
            },
            ..*self
        }
    }

    /// The bond's part in the attitude. What one ordinary deed adds to it does not show yet.
    pub fn shown_bond(&self, params: &RelationshipParams) -> f32 {
        self.bond - self.bond.within(-params.rate, params.rate)
    }

    /// By how much `size` exceeds its recent like, which it then becomes.
    fn fresh_part(&mut self, kind: usize, size: f32) -> f32 {
        let fresh = (size - self.recent[kind]).at_least(0.0);
        self.recent[kind] += fresh;
        fresh
    }

    /// Counts a contact, with a closeness in 0..1.
    pub fn meet(&mut self, closeness: f32) {
        self.familiarity =
            self.familiarity.lerp(1.0, FAMILIARITY_PER_CONTACT * self.fresh_part(2, closeness));
    }

    /// Counts a deed that has just been learnt or suffered. `whole` is its memory's strength if it had not come in
    /// parts or been dulled by habit, and `liking` is the base liking for the doer.
    pub fn add_deed(&mut self, deed: &Memory, whole: f32, liking: f32, params: &MemoryParams) {
        self.meet(match deed.origin {
            Origin::Experienced => 1.0,
            Origin::Witnessed => 0.5,
            Origin::Heard => 0.25,
        });
        let (side, gravity) = (deed.regard(params), deed.impression.gravity(params));
        if side == 0.0 || deed.strength < NEGLIGIBLE {
            return;
        }
        // A deed takes the bond no further than its own size allows, so that greetings alone never make love.
        let (counted, furthest) = if deed.is_real_wrong(params) {
            let betrayal = 1.0 + (liking + self.bond).within(0.0, 1.0);
            (deed.strength * betrayal, (2.0 * whole).at_most(1.0) + liking.at_least(0.0))
        } else {
            (self.fresh_part(usize::from(side < 0.0), deed.strength), (whole * gravity).at_most(1.0))
        };
        let room = (furthest - side * self.bond).within(0.0, furthest);
        let step = params.relationships.rate * counted * gravity * gravity * deed.persistence;
        self.bond = (self.bond + side * room * (step / furthest).at_most(1.0)).snap(NEGLIGIBLE);
    }

    /// Keeps the regard of a memory that has no place, so that the attitude does not jump.
    pub fn absorb(&mut self, memory: &Memory, params: &MemoryParams) {
        let (side, stability) = (memory.regard(params), memory.stability(params).at_most(1e15));
        let held = if side < 0.0 { self.lost.bad } else { self.lost.good };
        if side != 0.0 && memory.strength >= NEGLIGIBLE {
            let seconds = &mut self.lost_seconds[usize::from(side < 0.0)];
            *seconds = seconds.lerp(stability, memory.strength / (held + memory.strength));
            self.lost.add(side * memory.strength);
        }
    }

    /// Counts the mark of a long fear of this intensity.
    pub fn add_dread(&mut self, intensity: f32) {
        self.fear = self.fear.at_least(self.fear.lerp(intensity, FEAR_PER_MARK));
    }

    /// How much it matters. What is left of dropped memories counts by how long it will last, beside the bond.
    fn worth(&self, params: &RelationshipParams) -> f32 {
        let lasting = |seconds: f32| (seconds * params.half_life.halvings_per_second()).at_most(1.0);
        let [good, bad] = self.lost_seconds.map(lasting);
        let lost = self.lost.good * good + self.lost.bad * bad;
        self.bond.abs() + self.fear + lost + FAMILIARITY_WORTH * self.familiarity
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Relationships(pub Vec<Relationship>);

impl Relationships {
    /// The relationship with someone as it is now, if there is one.
    pub fn with(&self, actor: u64, now: f64, params: &RelationshipParams) -> Option<Relationship> {
        self.0.iter().find(|known| known.actor == actor).map(|known| known.at(now, params))
    }

    /// The relationship with someone, brought up to `now`, to be changed. A new one takes the place of the one
    /// that matters least, if need be. It is `None` only for nobody, or with a capacity of 0.
    pub fn entry(&mut self, actor: u64, now: f64, params: &RelationshipParams) -> Option<&mut Relationship> {
        let others = (params.capacity as usize).checked_sub(1).filter(|_| actor != 0)?;
        let index = self.0.iter().position(|known| known.actor == actor).unwrap_or_else(|| {
            if self.0.len() > others {
                let worths = self.0.iter().map(|known| known.at(now, params).worth(params)).enumerate();
                self.0.remove(worths.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index));
            }
            if self.0.len() == self.0.capacity() {
                self.0.reserve_exact(self.0.len().min(others - self.0.len().min(others)) + 1);
            }
            self.0.push(Relationship { actor, since: now, ..Relationship::default() });
            self.0.len() - 1
        });
        self.0[index] = self.0[index].at(now, params);
        Some(&mut self.0[index])
    }

    /// Counts a meeting toward the familiarity of someone with whom there already is a relationship.
    pub fn meet(&mut self, actor: u64, now: f64, params: &RelationshipParams) {
        if let Some(known) = self.0.iter_mut().find(|known| known.actor == actor) {
            *known = known.at(now, params);
            known.meet(0.5);
        }
    }

    /// Drops those that matter least, until no more are left than the capacity. Returns how many went.
    pub fn trim(&mut self, now: f64, params: &RelationshipParams) -> usize {
        let excess = self.0.len().saturating_sub(params.capacity as usize);
        if excess > 0 {
            self.bring_up_to(now, params);
            self.0.compact_sort_by(|a, b| b.worth(params).total_cmp(&a.worth(params)));
            self.0.truncate(params.capacity as usize);
        }
        excess
    }

    /// Makes `now` the time of the last change, as is needed before a half-life changes.
    pub fn bring_up_to(&mut self, now: f64, params: &RelationshipParams) {
        self.0.iter_mut().for_each(|known| *known = known.at(now, params));
    }

    pub fn forget(&mut self, actor: u64) {
        self.0.retain(|known| known.actor != actor);
    }

    pub fn make_room(
        &mut self,
        params: &RelationshipParams,
    ) -> Result<(), std::collections::TryReserveError> {
        self.0.try_reserve_exact((params.capacity as usize).saturating_sub(self.0.len()))
    }
}

impl Stance {
    /// From the base liking for someone, the NPC's share of its faction's standing toward them, its memories of them
    /// as they are now, and the relationship.
    pub fn of(
        liking: f32,
        standing: f32,
        memories: impl Iterator<Item = Memory>,
        relationship: Option<Relationship>,
        params: &MemoryParams,
    ) -> Self {
        let relationship = relationship.unwrap_or_default();
        let (mut regard, mut fear) = (relationship.lost, relationship.fear);
        for memory in memories {
            regard.add(memory.regard(params) * memory.strength);
            fear = fear.at_least(memory.strength * f32::from(memory.emotion == Emotion::Fear));
        }
        let bond = relationship.shown_bond(&params.relationships);
        let (lasting, kindness) = (liking + bond, regard.kindness(params));
        // Memories and the bond come from the same deeds, which must not count twice.
        let grudge = -(bond + liking.at_least(0.0)).within(-1.0, 0.0);
        let overlap = bond.within(0.0, OVERLAP * kindness) - grudge * regard.bad;
        let shared = |own: f32, standing: f32| {
            let total = if standing == 0.0 { own } else { liking + with_standing(own - liking, standing) };
            total.within(-1.0, 1.0)
        };
        Self {
            liking: shared(lasting - overlap + (kindness - regard.bad), standing),
            fear,
            trust: shared(lasting - regard.bad, standing.at_most(0.0)),
            familiarity: relationship.familiarity,
        }
    }
}
