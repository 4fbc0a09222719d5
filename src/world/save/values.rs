//! The values of a save. Each checks itself as it is read, so nothing out of range reaches a world.
//!
//! Every version of the format uses these types, so their encoding and their ranges never change.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::Vec3;
use crate::names::{self, Named};

/// The factor by which rounding may take a value past the end of its range.
pub const ROUNDING: f64 = 1.000_01;

/// A number from `LOW` to `HIGH`, give or take rounding.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(transparent)]
pub struct Within<const LOW: i64, const HIGH: i64, T = f32>(pub T);

impl<'de, const LOW: i64, const HIGH: i64, T: Deserialize<'de> + Copy + Into<f64>> Deserialize<'de>
    for Within<LOW, HIGH, T>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(T::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("out of range"))
    }
}

impl<const LOW: i64, const HIGH: i64, T: Copy + Into<f64>> Within<LOW, HIGH, T> {
    #[inline(always)]
    pub fn checked(value: T) -> Option<Self> {
        (LOW as f64 * ROUNDING..=HIGH as f64 * ROUNDING).contains(&value.into()).then_some(Self(value))
    }
}

impl<const LOW: i64, const HIGH: i64> Within<LOW, HIGH> {
    /// The same as [`Self::checked`] in one comparison, since sizes are ordered as their bits are.
    #[inline(always)]
    pub fn from_bits(bits: u32) -> Option<Self> {
        const { assert!(LOW <= 0 && HIGH >= 0) };
        let value = f32::from_bits(bits);
        let most = if value.is_sign_negative() {
            const { greatest_size(-LOW) }
        } else {
            const { greatest_size(HIGH) }
        };
        (value.abs().to_bits() <= most).then_some(Self(value))
    }
}

/// The bits of the greatest `f32` in a range that ends at `end`.
const fn greatest_size(end: i64) -> u32 {
    let end = end as f64 * ROUNDING;
    (end as f32).to_bits() - ((end as f32) as f64 > end) as u32
}

/// Compares bits, so that −0 is not taken for a section's default of 0 and left out.
impl<const LOW: i64, const HIGH: i64, T: Copy + Into<f64>> PartialEq for Within<LOW, HIGH, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0.into().to_bits() == other.0.into().to_bits()
    }
}

impl<const LOW: i64, const HIGH: i64, T> From<T> for Within<LOW, HIGH, T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

pub type Unit = Within<0, 1>;
pub type Signed = Within<-1, 1>;

pub type Triple<const LOW: i64, const HIGH: i64> = [Within<LOW, HIGH>; 3];
/// In metres, with x right, y up and z forward.
pub type Position = Triple<-20_000_000_000_000, 20_000_000_000_000>;

pub const LONGEST_TIME: i64 = 1_100_000_000_000;
pub const LONGEST_DATE: i64 = 1_100_000_000_000_000_000;
/// Stepped seconds.
pub type Time = Within<{ -LONGEST_TIME }, LONGEST_TIME, f64>;
/// Calendar seconds.
pub type Date = Within<{ -LONGEST_DATE }, LONGEST_DATE, f64>;

pub fn triple<const LOW: i64, const HIGH: i64>(vector: Vec3) -> Triple<LOW, HIGH> {
    vector.to_array().map(Within)
}

pub fn vector<const LOW: i64, const HIGH: i64>([x, y, z]: Triple<LOW, HIGH>) -> Vec3 {
    Vec3::new(x.0, y.0, z.0)
}

/// Any number but NaN and infinity.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Finite(pub f64);

impl TryFrom<f64> for Finite {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        if value.is_finite() { Ok(Self(value)) } else { Err("not finite") }
    }
}

/// An enum value, by its number in the C interface. JSON shows its name.
#[derive(Clone, Copy, PartialEq)]
pub struct Tag<T>(pub T);

impl<T: Named + Into<u32>> Serialize for Tag<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            self.0.name().serialize(serializer)
        } else {
            self.0.into().serialize(serializer)
        }
    }
}

impl<'de, T: Named> Deserialize<'de> for Tag<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::from_number(u32::deserialize(deserializer)?)
            .map(Self)
            .ok_or_else(|| D::Error::custom("unknown value"))
    }
}

/// A canonical name.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Name<'a>(pub &'a str);

impl<'de: 'a, 'a> Deserialize<'de> for Name<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(<&str>::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("no name"))
    }
}

impl<'a> Name<'a> {
    pub fn checked(name: &'a str) -> Option<Self> {
        names::flaw(name).is_none().then_some(Self(name))
    }
}

/// A designer's text, which holds no zero character.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Text<'a>(pub &'a str);

impl<'de: 'a, 'a> Deserialize<'de> for Text<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&str>::deserialize(deserializer)?;
        if text.contains('\0') { Err(D::Error::custom("a zero character")) } else { Ok(Self(text)) }
    }
}
