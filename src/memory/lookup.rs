//! Many questions about one NPC's memories at one moment, each answered without a search of them all.

use std::cell::OnceCell;

use super::store::{Memories, worth};
use super::{FORGOTTEN_BELOW, MAX_CAPACITY, Memory, MemoryParams, Subject};

const END: u16 = 0;

/// The memories in lists by a hash of some key, each list in the memories' own order. A link is a place plus 1.
struct Lists {
    first: [u16; MAX_CAPACITY],
    next: [u16; MAX_CAPACITY],
}

/// What a list is found by.
#[derive(Clone, Copy)]
enum Key {
    Subject,
    Actor,
    /// The action and the victim.
    Deed,
}

impl Key {
    #[inline]
    fn list(self, Subject { actor, action, victim }: Subject) -> usize {
        let stir = |bits: u64| bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let deed = stir(victim) ^ u64::from(action);
        let bits = match self {
            Self::Subject => stir(deed).rotate_left(32) ^ actor,
            Self::Actor => actor,
            Self::Deed => deed,
        };
        (stir(bits) >> (u64::BITS - MAX_CAPACITY.ilog2())) as usize
    }
}

/// Each index is made when it is first needed.
pub struct Lookup<'a> {
    memories: &'a [Memory],
    now: f64,
    params: &'a MemoryParams,
    lists: [OnceCell<Lists>; 3],
    /// For each rank, the worth that a new memory must exceed to find a place.
    bars: OnceCell<[f32; 4]>,
}

impl<'a> Lookup<'a> {
    pub fn new(memories: Option<&'a Memories>, now: f64, params: &'a MemoryParams) -> Self {
        let memories = memories.map_or(&[][..], |all| &all.0[..all.0.len().min(MAX_CAPACITY)]);
        Self { memories, now, params, lists: [const { OnceCell::new() }; 3], bars: OnceCell::new() }
    }

    /// The memories that have the same key as `like`, and perhaps a few others.
    #[inline]
    fn candidates(&self, key: Key, like: Subject) -> impl Iterator<Item = &Memory> {
        let lists = self.lists[key as usize].get_or_init(|| {
            let mut lists = Lists { first: [END; _], next: [END; _] };
            for (place, memory) in self.memories.iter().enumerate().rev() {
                lists.next[place] =
                    std::mem::replace(&mut lists.first[key.list(memory.subject)], place as u16 + 1);
            }
            lists
        });
        let place = |link: u16| usize::from(link).checked_sub(1);
        std::iter::successors(place(lists.first[key.list(like)]), move |&at| place(lists.next[at]))
            .map(|at| &self.memories[at])
    }

    /// As [`Memories::of`].
    pub fn of(&self, actor: u64) -> impl Iterator<Item = Memory> {
        let candidates = self.candidates(Key::Actor, Subject { actor, action: 0, victim: 0 });
        candidates
            .filter(move |known| known.subject.actor == actor)
            .filter_map(|known| known.at(self.now, self.params))
    }

    /// As [`Memories::of_same_deed`].
    pub fn of_same_deed(&self, account: &Memory, leeway: f64) -> Option<Memory> {
        self.candidates(Key::Subject, account.subject)
            .filter(|known| known.is_same_deed(account, leeway))
            .find_map(|known| known.at(self.now, self.params))
    }

    /// As [`Memories::of_same_deed_by_other`].
    pub fn of_same_deed_by_other(&self, account: &Memory, leeway: f64) -> Option<Memory> {
        self.candidates(Key::Deed, account.subject)
            .filter(|known| known.is_same_deed_by_other(account, leeway))
            .find_map(|known| known.at(self.now, self.params))
    }

    /// The worth that a story must exceed to be remembered, which is infinite if every place is held by a memory of
    /// higher rank. It does not depend on what the NPC feels about the story.
    pub fn bar_for(&self, story: &Memory) -> f32 {
        if self.candidates(Key::Subject, story.subject).any(|known| known.matches(story)) {
            return f32::NEG_INFINITY;
        }
        self.bars.get_or_init(|| self.find_bars())[usize::from(story.rank(self.params))]
    }

    /// Whether a story, as the NPC has judged it, exceeds the bar for it.
    pub fn would_keep(&self, story: &Memory, bar: f32) -> bool {
        story.strength >= FORGOTTEN_BELOW && (bar < 0.0 || bar < worth(story, self.now, self.params))
    }

    fn find_bars(&self) -> [f32; 4] {
        let (mut bars, capacity) = ([f32::INFINITY; 4], self.params.capacity as usize);
        if self.memories.len() < capacity {
            return [f32::NEG_INFINITY; 4];
        }
        for memory in self.memories {
            let Some(present) = memory.at(self.now, self.params) else { return [f32::NEG_INFINITY; 4] };
            let worth = present.strength * present.stability(self.params);
            bars[usize::from(memory.rank(self.params))..].iter_mut().for_each(|bar| *bar = bar.min(worth));
        }
        bars
    }
}
