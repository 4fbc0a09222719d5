//! A table's keys, each tied to the value that it sets. Keys that a text leaves out keep their
//! values, which is all there is to layering.

use std::ops::RangeInclusive;

use super::ConfigError;
use super::document::{Node, Value};
use crate::affect::{Emotion, Emotions};
use crate::math::HalfLife;
use crate::names::{self, Named};

pub const UNIT: RangeInclusive<f32> = 0.0..=1.0;
pub const SIGNED: RangeInclusive<f32> = -1.0..=1.0;
const HALF_LIFE_SECONDS: RangeInclusive<f32> = 0.01..=1e9;

pub struct Field<'a> {
    pub key: &'static str,
    pub slot: Slot<'a>,
}

pub enum Slot<'a> {
    Flag(&'a mut bool),
    Number(&'a mut f32, RangeInclusive<f32>),
    Numbers(&'a mut [f32], RangeInclusive<f32>),
    /// Seconds, or "never".
    HalfLife(&'a mut HalfLife),
    Choice(&'a mut dyn Choice),
    Emotions(&'a mut Emotions),
    Section(Vec<Field<'a>>),
}

/// A value that is set by name.
pub trait Choice {
    fn read(&mut self, node: &Node) -> Result<(), ConfigError>;
}

impl<T: Named> Choice for T {
    fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        node.named().map(|value| *self = value)
    }
}

pub fn field<'a>(key: &'static str, slot: Slot<'a>) -> Field<'a> {
    Field { key, slot }
}

pub fn flag<'a>(key: &'static str, value: &'a mut bool) -> Field<'a> {
    field(key, Slot::Flag(value))
}

pub fn number<'a>(key: &'static str, value: &'a mut f32, range: RangeInclusive<f32>) -> Field<'a> {
    field(key, Slot::Number(value, range))
}

pub fn half_life(value: &mut HalfLife) -> Field<'_> {
    field("half_life_seconds", Slot::HalfLife(value))
}

pub fn section<'a>(key: &'static str, fields: Vec<Field<'a>>) -> Field<'a> {
    field(key, Slot::Section(fields))
}

/// Sets the fields that the table `node` names.
pub fn read(fields: &mut [Field<'_>], node: &Node) -> Result<(), ConfigError> {
    node.read_entries(|key, node| match fields.iter_mut().find(|field| field.key == key) {
        Some(field) => field.slot.read(node),
        None => Err(node.error(names::unknown("key", key, fields.iter().map(|field| field.key)))),
    })
}

impl Slot<'_> {
    fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        match self {
            Self::Flag(flag) => **flag = node.flag()?,
            Self::Number(number, range) => **number = node.number(range)?,
            Self::Numbers(numbers, range) => match node.read_items(|item| item.number(range))? {
                items if items.len() == numbers.len() => numbers.copy_from_slice(&items),
                _ => return Err(node.expected(&format!("a list of {} numbers", numbers.len()))),
            },
            Self::HalfLife(half_life) => **half_life = read_half_life(node)?,
            Self::Choice(choice) => choice.read(node)?,
            Self::Emotions(emotions) => node.read_entries(|key, node| {
                let emotion = Emotion::from_name(key).map_err(|message| node.error(message))?;
                node.number(&UNIT).map(|intensity| emotions[emotion] = intensity)
            })?,
            Self::Section(fields) => read(fields, node)?,
        }
        Ok(())
    }
}

fn read_half_life(node: &Node) -> Result<HalfLife, ConfigError> {
    if matches!(&node.value, Value::Text(text) if names::canonical(text) == "never") {
        return Ok(HalfLife::NEVER);
    }
    let (shortest, longest) = HALF_LIFE_SECONDS.into_inner();
    let seconds = node.number(&HALF_LIFE_SECONDS);
    seconds
        .map(HalfLife::seconds)
        .map_err(|_| node.expected(&format!("{shortest} to {longest} seconds, or \"never\"")))
}
