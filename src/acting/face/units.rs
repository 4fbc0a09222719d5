//! What a face can show: action units, and whole expressions for faces that have no finer shapes.

use std::ops::{Index, IndexMut};

use crate::acting::{Easing, Numbers};
use crate::math::Real;
use crate::names::named_enum;

pub const UNIT_COUNT: usize = 20;
/// The units before this one are of the brows, lids, cheeks and nose. The rest are of the mouth.
pub const FIRST_MOUTH_UNIT: usize = ActionUnit::UpperLipRaiser as usize;
pub const WHOLE_COUNT: usize = 7;
/// The units, the whole expressions and the one-sidedness.
pub const PATTERN_LEN: usize = UNIT_COUNT + WHOLE_COUNT + 1;

named_enum! {
    /// The movements of the Facial Action Coding System that feelings use.
    ActionUnit, "action unit" {
        InnerBrowRaiser = "inner_brow_raiser", OuterBrowRaiser = "outer_brow_raiser",
        BrowLowerer = "brow_lowerer", UpperLidRaiser = "upper_lid_raiser", CheekRaiser = "cheek_raiser",
        LidTightener = "lid_tightener", NoseWrinkler = "nose_wrinkler", EyesClosed = "eyes_closed",
        UpperLipRaiser = "upper_lip_raiser", LipCornerPuller = "lip_corner_puller", Dimpler = "dimpler",
        LipCornerDepressor = "lip_corner_depressor", LowerLipDepressor = "lower_lip_depressor",
        ChinRaiser = "chin_raiser", LipPucker = "lip_pucker", LipStretcher = "lip_stretcher",
        LipPressor = "lip_pressor", LipsPart = "lips_part", JawDrop = "jaw_drop", LipSuck = "lip_suck",
    }
}

named_enum! {
    /// An expression that one shape makes with the whole face. The first five are VRM's.
    Whole, "whole expression" {
        Happy = "happy", Angry = "angry", Sad = "sad", Relaxed = "relaxed", Surprised = "surprised",
        Afraid = "afraid", Disgusted = "disgusted",
    }
}

/// One look of a face. Every number lies in 0..1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pattern(pub [f32; PATTERN_LEN]);

impl Pattern {
    /// The units, the whole expressions and the one-sidedness.
    pub fn parts_mut(&mut self) -> (&mut [f32], &mut [f32], &mut f32) {
        let [others @ .., one_sided] = &mut self.0;
        let (units, wholes) = others.split_at_mut(UNIT_COUNT);
        (units, wholes, one_sided)
    }

    #[inline]
    pub fn wholes(&self) -> &[f32] {
        &self.0[UNIT_COUNT..][..WHOLE_COUNT]
    }

    /// At 1 only one side of the mouth moves, as in a smirk.
    pub fn one_sided(&self) -> f32 {
        self.0[PATTERN_LEN - 1]
    }
}

impl Numbers for Pattern {
    const ZERO: Self = Self([0.0; _]);

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32 + Copy) -> Self {
        Self(Numbers::zip(self.0, other.0, combine))
    }

    #[inline(always)]
    fn ease(first: &mut Self, value: &mut Self, target: &Self, easing: Easing) {
        Numbers::ease(&mut first.0, &mut value.0, &target.0, easing);
    }
}

impl Index<ActionUnit> for Pattern {
    type Output = f32;
    #[inline]
    fn index(&self, unit: ActionUnit) -> &f32 {
        &self.0[unit as usize]
    }
}

impl IndexMut<ActionUnit> for Pattern {
    #[inline]
    fn index_mut(&mut self, unit: ActionUnit) -> &mut f32 {
        &mut self.0[unit as usize]
    }
}

/// A face in four numbers, each 0 at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlainFace {
    /// The inner ends of the brows: −1 is lowered, and 1 raised.
    pub brow: f32,
    /// −1 is shut, and 1 wide open.
    pub lids: f32,
    /// The corners of the mouth: −1 is down, and 1 up.
    pub smile: f32,
    /// 0..1.
    pub mouth_open: f32,
}

impl PlainFace {
    /// `units` starts with a value for each [`ActionUnit`].
    #[inline]
    pub fn of(units: &[f32]) -> Self {
        use ActionUnit::*;
        let unit = |unit: ActionUnit| units[unit as usize];
        // A raised inner brow wins over the lowerer, which then only draws the brows together.
        let brow = unit(InnerBrowRaiser) - unit(BrowLowerer) * (1.0 - 0.7 * unit(InnerBrowRaiser));
        let lids = unit(UpperLidRaiser) - 0.5 * unit(LidTightener) - 0.25 * unit(CheekRaiser);
        let down = unit(LipCornerDepressor) + 0.45 * unit(LipStretcher) + 0.35 * unit(NoseWrinkler);
        let lips = 0.25 * unit(LipsPart) + 0.15 * (unit(LowerLipDepressor) + unit(UpperLipRaiser));
        Self {
            brow: brow.within(-1.0, 1.0),
            lids: (lids * unit(EyesClosed).complement() - unit(EyesClosed)).within(-1.0, 1.0),
            smile: (unit(LipCornerPuller) + 0.2 * unit(Dimpler) - down).within(-1.0, 1.0),
            mouth_open: (1.6 * unit(JawDrop) + lips).at_most(1.0),
        }
    }
}

/// The slope of the brows: −1 with their inner ends lowest, as in anger, and 1 with them highest.
pub fn brow_slant(units: &[f32]) -> f32 {
    use ActionUnit::*;
    let [inner, outer, lowered] =
        [InnerBrowRaiser, OuterBrowRaiser, BrowLowerer].map(|unit| units[unit as usize]);
    (inner - outer * (1.0 - 0.6 * lowered) - 0.8 * lowered * (1.0 - 1.2 * inner)).within(-1.0, 1.0)
}
