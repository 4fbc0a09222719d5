//! The things that a blend shape can do.

use super::vroid::{PARTS, Region};
use crate::acting::face::units::{FIRST_MOUTH_UNIT, UNIT_COUNT, WHOLE_COUNT};
use crate::acting::face::{ActionUnit, Whole};
use crate::names::Named;

const FIRST_WHOLE: usize = UNIT_COUNT + 4;
const FIRST_VOWEL: usize = FIRST_WHOLE + WHOLE_COUNT;
const FIRST_PART: usize = FIRST_VOWEL + 5;
pub const CONTROL_COUNT: usize = FIRST_PART + PARTS.len();

/// Which way a shape turns an eye. Left and right are the character's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Left,
    Right,
    Up,
    Down,
}

/// The mouth shapes for speech. Some can stand in for a missing expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vowel {
    Aa,
    Ih,
    Ou,
    Ee,
    Oh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Unit(ActionUnit),
    Look(Look),
    Whole(Whole),
    Vowel(Vowel),
    /// A position in [`PARTS`].
    Vroid(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Both,
}

impl Control {
    /// Its own place among [`CONTROL_COUNT`] values.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Unit(unit) => unit as usize,
            Self::Look(way) => UNIT_COUNT + way as usize,
            Self::Whole(whole) => FIRST_WHOLE + whole as usize,
            Self::Vowel(vowel) => FIRST_VOWEL + vowel as usize,
            Self::Vroid(part) => FIRST_PART + part,
        }
    }

    /// Whether it moves the mouth and nothing else.
    pub fn is_of_mouth(self) -> bool {
        match self {
            Self::Unit(unit) => unit as usize >= FIRST_MOUTH_UNIT,
            Self::Look(_) | Self::Whole(_) => false,
            Self::Vowel(_) => true,
            Self::Vroid(part) => PARTS[part].region == Region::Mouth,
        }
    }

    /// Whether it moves the lids in a way that must not be added to a blink.
    pub fn yields_to_closed_lids(self) -> bool {
        match self {
            Self::Unit(unit) => matches!(unit, ActionUnit::UpperLidRaiser | ActionUnit::LidTightener),
            Self::Look(_) | Self::Whole(_) | Self::Vowel(_) => false,
            Self::Vroid(part) => matches!(PARTS[part].region, Region::Eyes(_)),
        }
    }

    /// A name that a mapping can use, and that a report shows.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unit(unit) => unit.name(),
            Self::Whole(whole) => whole.name(),
            Self::Look(way) => ["look_left", "look_right", "look_up", "look_down"][way as usize],
            Self::Vowel(vowel) => ["aa", "ih", "ou", "ee", "oh"][vowel as usize],
            Self::Vroid(part) => PARTS[part].name,
        }
    }
}
