//! An NPC's memories, and the attitudes that follow from them.

use super::episode::{Memory, Origin};
use super::{FORGOTTEN_BELOW, MemoryParams};
use crate::math::Real;

/// Repetition raises a memory to at most this many times the deed.
const MOST_REINFORCED: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memories(pub Vec<Memory>);

impl Memories {
    /// Those not yet forgotten, as they are now.
    pub fn all(&self, now: f64, params: &MemoryParams) -> impl Iterator<Item = Memory> {
        self.0.iter().filter_map(move |memory| memory.at(now, params))
    }

    fn of(&self, actor: u64, now: f64, params: &MemoryParams) -> impl Iterator<Item = Memory> {
        self.0
            .iter()
            .filter(move |memory| memory.subject.actor == actor)
            .filter_map(move |memory| memory.at(now, params))
    }

    /// The memory that this is another account of: of a like deed up to `leeway` seconds earlier, or later.
    pub fn of_same_deed(
        &self,
        account: &Memory,
        leeway: f64,
        now: f64,
        params: &MemoryParams,
    ) -> Option<Memory> {
        self.of(account.subject.actor, now, params)
            .find(|known| known.matches(account) && account.happened_at <= known.latest_at + leeway)
    }

    /// Drops the memory of a like deed.
    pub fn discard(&mut self, like: &Memory) {
        self.0.retain(|memory| !memory.matches(like));
    }

    /// Whether a memory made at this moment would find a place.
    pub fn would_keep(&self, new: &Memory, params: &MemoryParams) -> bool {
        let has_place = || {
            self.all(new.since, params).count() < params.capacity as usize
                || self.0.iter().any(|memory| memory.matches(new))
                || self.outranked_by(new, params).is_some()
        };
        new.strength >= FORGOTTEN_BELOW && has_place()
    }

    /// Stores a memory made at this moment. `full_strength` is what it would have had without habituation.
    pub fn add(&mut self, mut new: Memory, full_strength: f32, params: &MemoryParams) {
        let now = new.since;
        let known = self.0.iter().position(|memory| memory.matches(&new));
        if let Some(old) = known.and_then(|index| self.0.remove(index).at(now, params)) {
            new = reinforced(&old, new, full_strength);
        }
        if new.strength < FORGOTTEN_BELOW {
            return;
        }
        let capacity = params.capacity as usize;
        if self.0.len() >= capacity {
            self.0.retain(|memory| memory.at(now, params).is_some());
        }
        while self.0.len() >= capacity {
            let Some(index) = self.outranked_by(&new, params) else { return };
            self.0.remove(index);
        }
        self.0.push(new);
    }

    /// The memory with the least strength × S, if that is less than the newcomer's. Nothing displaces
    /// a memory of higher rank, though repeats and freshness can make it the stronger of the two.
    fn outranked_by(&self, new: &Memory, params: &MemoryParams) -> Option<usize> {
        let worth = |memory: &Memory| worth(memory, new.since, params);
        let exposed = self.0.iter().enumerate().filter(|(_, memory)| memory.rank(params) <= new.rank(params));
        let least = exposed.map(|(index, memory)| (index, worth(memory))).min_by(|a, b| a.1.total_cmp(&b.1));
        least.filter(|&(_, least)| least < worth(new)).map(|(index, _)| index)
    }

    /// The strongest memory of an actor, and whether recalling it may move the mood again. That goes by
    /// `stepped` seconds, as the mood does: on a fast calendar an hour passes before it has faded.
    pub fn recall(
        &mut self,
        actor: u64,
        now: f64,
        stepped: f64,
        params: &MemoryParams,
    ) -> Option<(Memory, bool)> {
        let strongest = self.of(actor, now, params).max_by(|a, b| a.strength.total_cmp(&b.strength))?;
        let recent = |time: f64| stepped - time < params.recall_cooldown_seconds.into();
        let moves_mood = !self.of(actor, now, params).any(|memory| memory.recalled_at.is_some_and(recent));
        if moves_mood {
            self.0
                .iter_mut()
                .filter(|memory| memory.subject.actor == actor)
                .for_each(|memory| memory.recalled_at = Some(stepped));
        }
        Some((strongest, moves_mood))
    }

    /// What memories add to the liking for an actor. Wrongs add up toward 1, but many small kindnesses
    /// never come to a great one.
    pub fn regard(&self, actor: u64, now: f64, params: &MemoryParams) -> f32 {
        let (mut good, mut best, mut bad) = (0.0_f32, 0.0_f32, 0.0_f32);
        for Memory { emotion, strength, .. } in self.of(actor, now, params) {
            let signed = emotion.regard() * strength;
            (good, best) = (good.lerp(1.0, signed.at_least(0.0)), best.at_least(signed));
            bad = bad.lerp(1.0, (-signed).at_least(0.0));
        }
        good.at_most(MOST_REINFORCED * best) * params.pleasant_weight - bad
    }

    /// Drops the least valuable memories until no more are left than the capacity. Returns how many went.
    pub fn trim(&mut self, now: f64, params: &MemoryParams) -> usize {
        let capacity = params.capacity as usize;
        if self.0.len() <= capacity {
            return 0;
        }
        self.0.retain(|memory| memory.at(now, params).is_some());
        let excess = self.0.len().saturating_sub(capacity);
        let mut order: Vec<_> =
            self.0.iter().map(|memory| (memory.rank(params), worth(memory, now, params))).zip(0..).collect();
        order.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut dropped: Vec<usize> = order[..excess].iter().map(|&(_, index)| index).collect();
        dropped.sort_unstable();
        let mut indices = 0..;
        self.0.retain(|_| indices.next().is_some_and(|index| dropped.binary_search(&index).is_err()));
        excess
    }

    pub fn forget(&mut self, actor: u64) {
        self.0.retain(|memory| memory.subject.actor != actor);
    }

    /// Makes `now` the time of the last change, as is needed before S changes.
    pub fn bring_up_to(&mut self, now: f64, params: &MemoryParams) {
        self.0.retain_mut(|memory| memory.at(now, params).map(|present| *memory = present).is_some());
    }

    pub fn make_room(&mut self, params: &MemoryParams) -> Result<(), std::collections::TryReserveError> {
        self.0.try_reserve_exact((params.capacity as usize).saturating_sub(self.0.len()))
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Memory>()
    }
}

/// A memory's strength × S. Of two memories, the one with less fades sooner.
fn worth(memory: &Memory, now: f64, params: &MemoryParams) -> f32 {
    memory.at(now, params).map_or(0.0, |present| present.strength * present.stability(params))
}

/// One memory of two like deeds. Hearsay refreshes a memory but does not add to it.
fn reinforced(old: &Memory, new: Memory, full_strength: f32) -> Memory {
    // A witness's feeling for the victim may have turned since, and with it the feeling for the doer.
    if old.emotion.regard() != new.emotion.regard() {
        return if new.strength >= FORGOTTEN_BELOW {
            Memory { recalled_at: old.recalled_at, ..new }
        } else {
            *old
        };
    }
    let summed = old.strength.lerp(1.0, new.strength).at_most(MOST_REINFORCED * full_strength);
    let strength = old.strength.at_least(if new.origin == Origin::Heard { new.strength } else { summed });
    // The worse of the two is the one to tell of, and decides how long both are kept.
    let mut kept = if old.impression.force() > new.impression.force() { *old } else { new };
    kept.impression.nominal = old.impression.nominal.at_least(new.impression.nominal);
    Memory {
        strength,
        latest_at: new.latest_at,
        recalled_at: old.recalled_at,
        times: old.times.saturating_add(1),
        ..kept
    }
}
