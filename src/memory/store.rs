//! An NPC's memories, and what they add up to.

use super::episode::{Memory, Origin};
use super::{FORGOTTEN_BELOW, MemoryParams};
use crate::math::Real;
use crate::sort::CompactSort;

/// Repetition raises a memory to at most this many times the deed.
const MOST_REINFORCED: f32 = 1.5;
/// Real wrongs add up in full as far as this strength, however lightly the NPC takes each.
const DEEP_GRUDGE: f32 = 0.8;

/// What some memories of one actor add up to. Each part lies in 0..1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Regard {
    pub good: f32,
    /// The strongest of the good ones.
    pub best: f32,
    pub bad: f32,
}

impl Regard {
    /// Adds a memory's strength, which is negative for a bad one.
    pub fn add(&mut self, signed: f32) {
        (self.good, self.best) = (self.good.lerp(1.0, signed.at_least(0.0)), self.best.at_least(signed));
        self.bad = self.bad.lerp(1.0, (-signed).at_least(0.0));
    }

    /// What the good ones add to the liking. Many small kindnesses never come to a great one.
    pub fn kindness(&self, params: &MemoryParams) -> f32 {
        self.good.at_most(MOST_REINFORCED * self.best) * params.pleasant_weight
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memories(pub Vec<Memory>);

impl Memories {
    /// Those not yet forgotten, as they are now.
    pub fn all(&self, now: f64, params: &MemoryParams) -> impl Iterator<Item = Memory> {
        self.0.iter().filter_map(move |memory| memory.at(now, params))
    }

    /// Those of one actor.
    pub fn of(&self, actor: u64, now: f64, params: &MemoryParams) -> impl Iterator<Item = Memory> {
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
        self.0
            .iter()
            .filter(|known| known.is_same_deed(account, leeway))
            .find_map(|known| known.at(now, params))
    }

    /// The memory of the same deed as an account, where only one of the two says who did it.
    pub fn of_same_deed_by_other(
        &self,
        account: &Memory,
        leeway: f64,
        now: f64,
        params: &MemoryParams,
    ) -> Option<Memory> {
        let mut same = self.0.iter().filter(|known| known.is_same_deed_by_other(account, leeway));
        same.find_map(|known| known.at(now, params))
    }

    /// Stores a memory that was of someone else until now. Unlike a new deed, it may be weaker or older than its like.
    pub fn add_revealed(&mut self, memory: Memory, params: &MemoryParams, lose: impl FnMut(&Memory)) {
        let like = self.0.iter().find(|known| known.matches(&memory));
        let latest_at = like.map_or(memory.latest_at, |known| known.latest_at.max(memory.latest_at));
        self.add(Memory { latest_at, ..memory }, memory.strength, params, lose);
    }

    /// The memory of a like deed, as it is now.
    pub fn like(&self, like: &Memory, now: f64, params: &MemoryParams) -> Option<Memory> {
        self.0.iter().find(|memory| memory.matches(like))?.at(now, params)
    }

    /// Drops the memory of a like deed.
    pub fn discard(&mut self, like: &Memory) {
        self.0.retain(|memory| !memory.matches(like));
    }

    /// Stores a memory made at this moment. `full_strength` is its [`Memory::full_strength`]. Each memory that
    /// loses its place, or finds none, is given to `lose` as it is now.
    pub fn add(
        &mut self,
        mut new: Memory,
        full_strength: f32,
        params: &MemoryParams,
        mut lose: impl FnMut(&Memory),
    ) {
        let now = new.since;
        // The first parts of a wrong are too faint to be remembered, and are kept unseen until more come.
        let is_part = new.adds_up(params) && full_strength >= FORGOTTEN_BELOW;
        let known = self.0.iter().position(|memory| memory.matches(&new)).map(|index| self.0.remove(index));
        let old = known.and_then(|old| match is_part && old.strength < FORGOTTEN_BELOW {
            true => Some(old.faded_to(now, params)),
            false => old.at(now, params),
        });
        if let Some(old) = old {
            new = reinforced(&old, new, full_strength, params);
        }
        if new.strength < FORGOTTEN_BELOW && !is_part {
            return;
        }
        let capacity = params.capacity as usize;
        if self.0.len() >= capacity {
            self.0.retain(|memory| memory.at(now, params).is_some());
        }
        while self.0.len() >= capacity {
            let Some(index) = self.outranked_by(&new, params) else { return lose(&new) };
            lose(&self.0.remove(index).faded_to(now, params));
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

    /// Whether meeting an actor may move the mood again, which it then counts as having done. That goes by
    /// `stepped` seconds, as the mood does: on a fast calendar an hour passes before it has faded.
    pub fn recall(&mut self, actor: u64, now: f64, stepped: f64, params: &MemoryParams) -> bool {
        let recent = |time: f64| stepped - time < params.recall_cooldown_seconds.into();
        let moves_mood = !self.of(actor, now, params).any(|memory| memory.recalled_at.is_some_and(recent));
        if moves_mood {
            self.0
                .iter_mut()
                .filter(|memory| memory.subject.actor == actor)
                .for_each(|memory| memory.recalled_at = Some(stepped));
        }
        moves_mood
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
        order.compact_sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut dropped: Vec<usize> = order[..excess].iter().map(|&(_, index)| index).collect();
        dropped.compact_sort_by(Ord::cmp);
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
pub(super) fn worth(memory: &Memory, now: f64, params: &MemoryParams) -> f32 {
    memory.at(now, params).map_or(0.0, |present| present.strength * present.stability(params))
}

/// One memory of two like deeds. Hearsay of a kindness refreshes a memory but does not add to it.
fn reinforced(old: &Memory, new: Memory, full_strength: f32, params: &MemoryParams) -> Memory {
    // A witness's feeling for the victim may have turned since, and with it the feeling for the doer.
    if old.emotion.regard() != new.emotion.regard() {
        return if new.strength >= FORGOTTEN_BELOW {
            Memory { recalled_at: old.recalled_at, ..new }
        } else {
            *old
        };
    }
    let (adds_up, is_heard) = (new.adds_up(params), new.origin == Origin::Heard);
    let summed = old.strength.lerp(1.0, new.strength).at_most(MOST_REINFORCED * full_strength);
    let is_suffered = new.origin == Origin::Experienced && new.is_real_wrong(params);
    let reach = if is_suffered { full_strength.at_least(DEEP_GRUDGE) } else { full_strength };
    let strength = old.strength.at_least(match (adds_up, is_heard) {
        // The parts of a wrong add up in full, until they make a whole one.
        (true, false) => summed.at_least((old.strength + new.strength).at_most(reach)),
        (false, true) => new.strength,
        _ => summed,
    });
    // The worse of the two is the one to tell of, and decides how long both are kept.
    let (before, latest) = (old.impression, new.impression);
    let mut kept = if before.importance(params) > latest.importance(params) { *old } else { new };
    if adds_up && !is_heard && kept.impression.scale < 1.0 {
        let fresh_scale = before.scale * (before.vividness / latest.vividness.at_least(1e-6)).at_most(1.0);
        kept = new;
        kept.impression.scale = (fresh_scale + latest.scale).at_most(1.0).snap(1e-9);
    }
    kept.impression.nominal = old.impression.nominal.at_least(new.impression.nominal);
    Memory {
        strength,
        latest_at: new.latest_at,
        recalled_at: old.recalled_at,
        times: old.times.saturating_add(1),
        ..kept
    }
}
