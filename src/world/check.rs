//! The checks on the values that a game hands in.

use std::borrow::Cow;

use super::error::{Error, Result, Status};
use crate::math::{Real, Vec3};
use crate::names::{self, Named};

/// The value, if it lies in `low..=high`. One too small to matter becomes 0, to keep denormals out.
#[inline]
pub fn within(name: &'static str, value: f32, low: f32, high: f32) -> Result<f32> {
    if value >= low && value <= high {
        Ok(value.snap(1e-9))
    } else {
        Err(Error::range(name, value.into(), low, high))
    }
}

#[inline]
pub fn unit(name: &'static str, value: f32) -> Result<f32> {
    within(name, value, 0.0, 1.0)
}

#[inline]
pub fn signed(name: &'static str, value: f32) -> Result<f32> {
    within(name, value, -1.0, 1.0)
}

/// The scale on an action.
pub fn scale(scale: f32) -> Result<f32> {
    within("scale", scale, 0.0, 4.0)
}

/// Any finite number.
pub fn finite(name: &'static str, value: f64) -> Result<f64> {
    match value {
        _ if !value.is_finite() => Err(Error::argument(Status::NotFinite, name, "is NaN or infinite")),
        _ if value.is_normal() => Ok(value),
        _ => Ok(0.0),
    }
}

/// The one spelling of a name that a game makes up.
pub fn name(name: &str) -> Result<Cow<'_, str>> {
    let name = names::canonical(name);
    names::flaw(&name).map_or(Ok(name), |flaw| Err(Error::new(Status::InvalidString, flaw)))
}

/// The id of somebody.
pub fn somebody(name: &'static str, id: u64) -> Result<u64> {
    if id == 0 { Err(Error::argument(Status::OutOfRange, name, "is 0, which is nobody")) } else { Ok(id) }
}

/// The levels of the three neurotransmitters.
pub fn levels(levels: Vec3) -> Result<Vec3> {
    Ok(Vec3::new(unit("serotonin", levels.x)?, unit("noradrenaline", levels.y)?, unit("dopamine", levels.z)?))
}

/// A span of time, from 0 to `longest`.
pub fn seconds(value: f64, longest: f32) -> Result<f64> {
    match value {
        _ if !(0.0..=f64::from(longest)).contains(&value) => {
            Err(Error::range("seconds", value, 0.0, longest))
        }
        _ if value < 1e-9 => Ok(0.0),
        _ => Ok(value),
    }
}

/// The vector, if no coordinate is further than `limit` from 0.
#[inline(always)]
pub fn vector(name: &'static str, vector: Vec3, limit: f32) -> Result<Vec3> {
    if vector.reach() <= limit { Ok(vector) } else { each_coordinate(name, vector, limit).map(|()| vector) }
}

#[cold]
fn each_coordinate(name: &'static str, vector: Vec3, limit: f32) -> Result {
    match vector.to_array().into_iter().find(|value| !(-limit..=limit).contains(value)) {
        None => Ok(()),
        Some(value) if value.is_finite() => Err(Error::range(name, value.into(), -limit, limit)),
        Some(_) => Err(Error::argument(Status::NotFinite, name, "is NaN or infinite")),
    }
}

/// The enum value with this number.
#[inline]
pub fn known<T: Named>(number: u32) -> Result<T> {
    T::from_number(number)
        .ok_or_else(|| Error::number(Status::UnknownEnum, T::KIND, number.into(), "is unknown"))
}
