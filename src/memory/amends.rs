//! Forgiving deeds, and learning who really did them.

use super::store::Regard;
use super::{Memories, Memory, MemoryParams, Relationship, Relationships, Subject};
use crate::math::Real;

/// That deeds up to some date are forgiven, so that hearing of them later does not bring the grudge back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pardon {
    pub actor: u64,
    pub action: u32,
    pub date: f64,
    /// The share that is not forgiven.
    pub left: f32,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pardons(pub Vec<Pardon>);

impl Pardons {
    pub fn add(&mut self, pardon: Pardon, capacity: usize) {
        self.0.drain(..(self.0.len() + 1).saturating_sub(capacity));
        self.0.push(pardon);
    }

    /// The share of a deed that is not forgiven.
    pub fn left_of(&self, deed: &Memory) -> f32 {
        let Subject { actor, action, .. } = deed.subject;
        let covers = |pardon: &&Pardon| {
            (pardon.actor, pardon.action) == (actor, action) && deed.latest_at <= pardon.date
        };
        self.0.iter().filter(covers).fold(1.0, |left, pardon| (left * pardon.left).snap(1e-6))
    }
}

/// That some deeds, which were put down to an alias or to nobody, were a culprit's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Revelation {
    /// 0 for deeds by nobody.
    pub alias: u64,
    pub culprit: u64,
    /// Only deeds of this action, or with 0, of any.
    pub action: u32,
    /// Only deeds to this victim, or with 0, to any.
    pub victim: u64,
}

impl Revelation {
    pub fn covers(&self, Subject { actor, action, victim }: Subject) -> bool {
        actor == self.alias && [0, action].contains(&self.action) && [0, victim].contains(&self.victim)
    }

    /// Whether it says that the alias is the culprit in everything.
    pub fn unmasks(&self) -> bool {
        self.alias != 0 && self.action == 0 && self.victim == 0
    }
}

impl Memories {
    /// Weakens the memories that a pardon covers. Returns the share of all that is held against its actor which
    /// that takes away, where `lost` is what is held from memories that have lost their place.
    pub fn forgive(&mut self, pardon: &Pardon, lost: Regard, params: &MemoryParams) -> f32 {
        let (mut held, mut forgiven) = (lost.bad, 0.0);
        let is_grudge =
            |memory: &&mut Memory| memory.subject.actor == pardon.actor && memory.regard(params) < 0.0;
        for memory in self.0.iter_mut().filter(is_grudge) {
            let strength = memory.at(pardon.date, params).map_or(0.0, |present| present.strength);
            held += strength;
            if memory.subject.action == pardon.action {
                forgiven += strength * pardon.left.complement();
                memory.strength = (memory.strength * pardon.left).snap(1e-9);
            }
        }
        self.0.retain(|memory| memory.strength > 0.0 || memory.subject.actor != pardon.actor);
        (forgiven / held.at_least(1e-9)).at_most(1.0)
    }

    /// Removes one memory that a revelation covers, and returns it as a memory of the culprit.
    pub fn take_revealed(&mut self, revelation: &Revelation) -> Option<Memory> {
        let mut memory = self.0.remove(self.0.iter().position(|memory| revelation.covers(memory.subject))?);
        memory.subject.actor = revelation.culprit;
        Some(memory)
    }
}

impl Relationships {
    /// Adds the relationship with an alias to that with the culprit, and ends it.
    pub fn merge(&mut self, alias: u64, culprit: u64, now: f64, params: &MemoryParams) {
        let Some(old) = self.with(alias, now, &params.relationships) else { return };
        self.forget(alias);
        if let Some(own) = self.entry(culprit, now, &params.relationships) {
            let mut lost = own.lost;
            lost.add(old.lost.good);
            lost.add(-old.lost.bad);
            *own = Relationship {
                bond: (own.bond + old.bond).within(-2.0, 1.0),
                fear: own.fear.at_least(old.fear),
                familiarity: own.familiarity.at_least(old.familiarity),
                lost,
                lost_seconds: [0, 1].map(|side| own.lost_seconds[side].at_least(old.lost_seconds[side])),
                ..*own
            };
        }
    }
}
