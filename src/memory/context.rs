//! How what an NPC already thinks of people colours what they do and what they tell.

use crate::affect::Personality;
use crate::math::Real;

/// A fully trusted teller makes up this share of what a story loses in the telling.
const TRUSTED_SHARE: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ContextParams {
    /// Whether dislike tempers a kindness, and the attitude decides what a meeting stirs.
    pub attitude: bool,
    /// An agreeableness of ±1 scales sympathy by 1 ± this, and how long a grudge lasts by 1 ∓ this.
    pub agreeableness: f32,
    /// Whether a story counts by the listener's trust in its teller.
    pub teller: bool,
    /// Whether a bare fear of someone, or sorrow about them, leaves the attitude to them alone.
    pub blames_deeds_only: bool,
    /// Whether a victim can be told who did it, and keeps its faction for a deed that is reported after its end.
    pub knows_victims: bool,
    /// Whether a deed by nobody is remembered and told.
    pub unknown_culprits: bool,
}

impl ContextParams {
    /// 0..1: how welcome a kindness is from someone whom the NPC trusts this much. It is remembered by this
    /// share, and felt by its square, so that amends count for more than they show. Trust leaves out recent
    /// kindnesses, so one gift does not open the way for the next.
    pub fn welcome(&self, trust: impl FnOnce() -> f32) -> f32 {
        if self.attitude { 1.0 + trust().at_most(0.0) } else { 1.0 }
    }

    /// The care for a victim who is a stranger, from the archetype's.
    pub fn sympathy(&self, sympathy: f32, personality: &Personality) -> f32 {
        (sympathy * (1.0 + self.agreeableness * personality.agreeableness)).at_most(1.0)
    }

    /// The factor on how long a grudge lasts.
    pub fn persistence(&self, personality: &Personality) -> f32 {
        1.0 - self.agreeableness * personality.agreeableness
    }

    /// The share of a story's force that a listener takes in, if `hearsay` is what it takes from a stranger.
    /// It is always below 1, so that every rumour dies out.
    pub fn credence(&self, hearsay: f32, trust: f32) -> f32 {
        match if self.teller { trust } else { 0.0 } {
            distrust @ ..=0.0 => hearsay * (1.0 + distrust),
            trust => hearsay.lerp(1.0, TRUSTED_SHARE * trust),
        }
    }
}
