//! What a faction holds for and against people: of each deed, the most that any member has made of it.

use super::store::Regard;
use super::{FORGOTTEN_BELOW, Memory, MemoryParams};
use crate::math::Real;

/// The most deeds of one person that a faction keeps.
pub const DEEDS_PER_STANDING: usize = 16;

/// One kind of deed to one victim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KnownDeed {
    pub action: u32,
    pub victim: u64,
    /// −1..1, as of `since`: below 0 if it is held against its doer.
    pub regard: f32,
    pub since: f64,
    /// The calendar time in which it fades to 37%.
    pub seconds: f32,
}

impl KnownDeed {
    /// What a member's memory tells its faction, unless that is no opinion or of no deed.
    pub fn of(memory: &Memory, params: &MemoryParams) -> Option<Self> {
        let (subject, regard) = (memory.subject, memory.regard(params) * memory.strength);
        let seconds = memory.stability(params).within(0.01, 1e15);
        (subject.action != 0 && regard.abs() >= FORGOTTEN_BELOW && memory.is_long_term(params)).then_some(
            Self { action: subject.action, victim: subject.victim, regard, since: memory.since, seconds },
        )
    }

    fn regard_at(&self, now: f64) -> f32 {
        let left = libm::exp(((self.since - now).min(0.0) / f64::from(self.seconds)).max(-20.0));
        Some(self.regard * left as f32).filter(|regard| regard.abs() >= FORGOTTEN_BELOW).unwrap_or(0.0)
    }

    /// Of two deeds, the one with less fades sooner.
    fn worth(&self, now: f64) -> f32 {
        self.regard_at(now).abs() * self.seconds
    }
}

/// A faction's standing toward one person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// −1..1: the part that the game has set, which does not fade.
    pub base: f32,
    pub deeds: Vec<KnownDeed>,
}

impl Standing {
    /// −1..1.
    pub fn value(&self, now: f64, params: &MemoryParams) -> f32 {
        let mut regard = Regard::default();
        self.deeds.iter().for_each(|deed| regard.add(deed.regard_at(now)));
        (self.base + regard.kindness(params) - regard.bad).within(-1.0, 1.0)
    }

    /// How much it matters, beside the faction's standings toward others.
    pub fn worth(&self, now: f64) -> f32 {
        self.deeds.iter().map(|deed| deed.worth(now)).sum()
    }

    /// Takes a member's view of a deed. A deed counts once, however many know of it.
    pub fn add(&mut self, new: KnownDeed, now: f64) {
        let key = |deed: &KnownDeed| (deed.action, deed.victim, deed.regard < 0.0);
        self.deeds.retain(|deed| deed.regard_at(now) != 0.0);
        let is_full = self.deeds.len() >= DEEDS_PER_STANDING;
        if let Some(known) = self.deeds.iter_mut().find(|known| key(known) == key(&new)) {
            if new.regard_at(now).abs() > known.regard_at(now).abs() {
                *known = new;
            }
        } else if !is_full {
            self.deeds.push(new);
        } else if let Some(least) = self.deeds.iter_mut().min_by(|a, b| a.worth(now).total_cmp(&b.worth(now)))
            && least.worth(now) < new.worth(now)
        {
            *least = new;
        }
    }

    /// Leaves this share of what is held against the person for one action.
    pub fn forgive(&mut self, action: u32, left: f32) {
        for deed in self.deeds.iter_mut().filter(|deed| deed.action == action && deed.regard < 0.0) {
            deed.regard = (deed.regard * left).snap(FORGOTTEN_BELOW);
        }
        self.deeds.retain(|deed| deed.regard != 0.0);
    }
}

/// A member's own opinion of someone with its share of the faction's. They may come from the same deeds, so of
/// two that agree only the stronger counts.
pub(super) fn with_standing(own: f32, standing: f32) -> f32 {
    match own * standing > 0.0 {
        true if standing.abs() > own.abs() => standing,
        true => own,
        false => own + standing,
    }
}
