//! What a face shows in one frame.

use super::eyes::Angles;
use super::random::Random;
use super::units::{ActionUnit, FIRST_MOUTH_UNIT, Pattern, PlainFace, UNIT_COUNT, brow_slant};
use crate::acting::Numbers;
use crate::math::Real;

/// The share of a smile or a frown that stays during speech. The rest of the mouth is given up.
const KEPT_IN_SPEECH: f32 = 0.35;

/// How one character's face differs from side to side.
#[derive(Clone, Debug, Default)]
pub struct Asymmetry {
    /// A factor on each unit, for the left and for the right.
    factors: [[f32; UNIT_COUNT]; 2],
    /// The side that stays still in a smirk.
    still_side: usize,
}

impl Asymmetry {
    pub fn new(random: &mut Random) -> Self {
        let mut factors = [[1.0; UNIT_COUNT]; 2];
        let [upper_side, still_side] = [(); 2].map(|()| usize::from(random.fraction() < 0.5));
        factors[upper_side][..FIRST_MOUTH_UNIT].fill(random.between(0.88, 0.97));
        factors[still_side][FIRST_MOUTH_UNIT..].fill(random.between(0.88, 0.97));
        for unit in [ActionUnit::EyesClosed, ActionUnit::JawDrop] {
            factors.iter_mut().for_each(|side| side[unit as usize] = 1.0);
        }
        Self { factors, still_side }
    }
}

/// Each lies in 0..1.
pub struct Weights {
    pub face: f32,
    pub mouth: f32,
    pub speaking: f32,
    /// How far the mouth opens to breathe.
    pub air: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceState {
    /// For shapes that move both sides. Its closed eyes include the blink.
    pub pattern: Pattern,
    /// The units of the left side and of the right.
    pub sides: [[f32; UNIT_COUNT]; 2],
    /// 0..1: how much of the mouth is the face's to move. The units have had it applied.
    pub mouth: f32,
    pub blink: f32,
    /// The left eye's direction and the right's.
    pub eyes: [Angles; 2],
    pub has_eye_contact: bool,
}

/// A face as a game reads it, for one that is drawn and has no blend shapes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FaceReading {
    pub plain: PlainFace,
    /// −1 with the brows' inner ends lowest, as in anger, and 1 with them highest, as in sadness.
    pub brow_slant: f32,
    /// 0..1. The lids and the unit for closed eyes include it.
    pub blink: f32,
    /// From the head's forward: positive to the character's right, and up.
    pub eye_yaw_degrees: f32,
    pub eye_pitch_degrees: f32,
    /// Whether the eyes are on the target, and not glancing away.
    pub has_eye_contact: bool,
    /// Each [`ActionUnit`] in 0..1, on the character's own left and right.
    pub left_units: [f32; UNIT_COUNT],
    pub right_units: [f32; UNIT_COUNT],
}

impl FaceState {
    /// Sets all but the eyes.
    #[inline]
    pub(super) fn show(&mut self, felt: &Pattern, weights: &Weights, blink: f32, asymmetry: &Asymmetry) {
        use ActionUnit::*;
        let mut pattern =
            Pattern::ZERO.plus(*felt, weights.face).zip(Pattern::ZERO, |value, _| value.within(0.0, 1.0));
        pattern[LipsPart] = pattern[LipsPart].lerp(1.0, 0.8 * weights.air);
        pattern[JawDrop] = pattern[JawDrop].lerp(1.0, 0.12 * weights.air);
        pattern[EyesClosed] = pattern[EyesClosed].lerp(1.0, blink).at_most(1.0);

        (self.mouth, self.blink) = (weights.mouth * weights.speaking.complement(), blink);
        let corners = [LipCornerPuller, LipCornerDepressor].map(|unit| (unit, pattern[unit]));
        pattern.0[FIRST_MOUTH_UNIT..UNIT_COUNT].iter_mut().for_each(|unit| *unit *= self.mouth);
        for (unit, value) in corners {
            pattern[unit] = value * weights.mouth * 1.0.lerp(KEPT_IN_SPEECH, weights.speaking);
        }

        self.sides =
            asymmetry.factors.map(|factors| std::array::from_fn(|unit| pattern.0[unit] * factors[unit]));
        for unit in [UpperLipRaiser, LipCornerPuller, Dimpler] {
            self.sides[asymmetry.still_side][unit as usize] *= felt.one_sided().complement().at_least(0.0);
        }
        self.pattern = pattern;
    }

    pub fn reading(&self) -> FaceReading {
        let [left, right] = self.eyes;
        FaceReading {
            plain: PlainFace::of(&self.pattern.0),
            brow_slant: brow_slant(&self.pattern.0),
            blink: self.blink,
            eye_yaw_degrees: 0.0 - 0.5 * (left.left + right.left),
            eye_pitch_degrees: left.up,
            has_eye_contact: self.has_eye_contact,
            left_units: self.sides[0],
            right_units: self.sides[1],
        }
    }
}
