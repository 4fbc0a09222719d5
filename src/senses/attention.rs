//! Whom an NPC has noticed lately, and whether it is glancing at something.

/// How many people an NPC keeps track of.
pub const NOTICED_CAPACITY: usize = 8;
/// Someone who has been out of sight for this long is noticed anew.
const ABSENCE_SECONDS: f64 = 20.0;
/// After a glance, an NPC rests its eyes for this many times as long.
const REST_PER_GLANCE: f64 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Noticed {
    /// 0 in a place that is free.
    pub actor: u64,
    pub last_seen: f64,
}

/// Its times are in stepped seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attention {
    pub noticed: [Noticed; NOTICED_CAPACITY],
    /// When the glance ends, while the NPC's perception is that glance and not the game's.
    pub glance_ends: Option<f64>,
    /// No passer-by gets a glance before this.
    pub next_glance: Option<f64>,
}

impl Attention {
    /// Whether the NPC has already noticed someone who is in view. If so, they count as seen now.
    #[inline]
    pub fn still_sees(&mut self, actor: u64, now: f64) -> bool {
        let is_recent =
            |known: &&mut Noticed| known.actor == actor && now - known.last_seen < ABSENCE_SECONDS;
        self.noticed.iter_mut().find(is_recent).map(|known| known.last_seen = now).is_some()
    }

    /// Counts someone as noticed, in place of whoever was seen longest ago. Returns whether that is news.
    pub fn notice(&mut self, actor: u64, now: f64) -> bool {
        if self.still_sees(actor, now) {
            return false;
        }
        let age = |known: &Noticed| {
            if [0, actor].contains(&known.actor) { f64::INFINITY } else { now - known.last_seen }
        };
        if let Some(oldest) = self.noticed.iter_mut().max_by(|a, b| age(a).total_cmp(&age(b))) {
            *oldest = Noticed { actor, last_seen: now };
        }
        true
    }

    pub fn is_rested(&self, now: f64) -> bool {
        self.next_glance.is_none_or(|time| now >= time)
    }

    pub fn begin_glance(&mut self, now: f64, seconds: f32) {
        let ends = now + f64::from(seconds);
        (self.glance_ends, self.next_glance) =
            (Some(ends), Some(ends + REST_PER_GLANCE * f64::from(seconds)));
    }
}
