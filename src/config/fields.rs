//! A table's keys, each tied to the value that it sets. Keys that a text leaves out keep their
//! values, which is all there is to layering.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::document::Node;
use super::{ConfigError, Table};
use crate::affect::{ByEmotion, ByFamily, Emotion, Emotions};
use crate::cube::Family;
use crate::math::HalfLife;
use crate::names::{self, Named};

pub const UNIT: RangeInclusive<f32> = 0.0..=1.0;
pub const SIGNED: RangeInclusive<f32> = -1.0..=1.0;
pub const SENSITIVITY: RangeInclusive<f32> = 0.0..=4.0;
pub const HALF_LIFE_SECONDS: RangeInclusive<f32> = 0.01..=1e9;

/// Shared by the archetypes that are layered over it, until one adds to it.
pub type ByName = Arc<BTreeMap<String, f32>>;

/// Emotions by an action's name. They are shared as [`ByName`] is.
pub type Responses = Arc<BTreeMap<String, Emotions>>;

/// The longest phrase, in bytes.
pub const MAX_PHRASE_BYTES: usize = 256;

pub struct Field<'a> {
    pub key: &'static str,
    /// For the manual and the schema.
    pub about: &'static str,
    pub slot: Slot<'a>,
}

impl Field<'_> {
    pub fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }
}

/// The names that a key may refer to.
pub struct Known<'a>(Box<Finder<'a>>);

impl<'a> Known<'a> {
    pub fn of<T>(kind: &'static str, table: &'a Table<T>) -> Self {
        Self(Box::new(move |name| table.find(kind, name)))
    }

    fn check(&self, name: &str, node: &Node) -> Result<(), ConfigError> {
        self.0(name).map(drop).map_err(|message| node.error(message))
    }
}

type Finder<'a> = dyn Fn(&str) -> Result<usize, String> + 'a;

pub enum Slot<'a> {
    Flag(&'a mut bool),
    Number(&'a mut f32, RangeInclusive<f32>),
    /// A number, or a duration such as "30 days".
    Seconds(&'a mut f32, RangeInclusive<f32>),
    Numbers(&'a mut [f32], RangeInclusive<f32>),
    Count(&'a mut u32, RangeInclusive<u32>),
    /// The name of something that is defined elsewhere in the config.
    Name(&'a mut Option<String>, Known<'a>),
    /// A number for each of any names, or of known ones.
    ByName(&'a mut ByName, RangeInclusive<f32>, Option<Known<'a>>),
    /// Seconds, a duration or "never".
    HalfLife(&'a mut HalfLife),
    Choice(&'a mut dyn Choice),
    Emotions(&'a mut Emotions),
    /// A factor for each of any emotions.
    ByEmotion(&'a mut ByEmotion),
    /// Emotions for each of some known names. An entry replaces the one that it is layered over.
    Responses(&'a mut Responses, Known<'a>),
    /// A few words for a description.
    Phrase(&'a mut Option<Arc<str>>),
    /// Names of emotions.
    EmotionList(&'a mut Vec<Emotion>),
    Section(Vec<Field<'a>>),
}

/// A value that is set by name.
pub trait Choice {
    fn read(&mut self, node: &Node) -> Result<(), ConfigError>;
    fn chosen(&self) -> &'static str;
    fn options(&self) -> Vec<&'static str>;
}

impl<T: Named> Choice for T {
    fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        node.named().map(|value| *self = value)
    }

    fn chosen(&self) -> &'static str {
        self.name()
    }

    fn options(&self) -> Vec<&'static str> {
        T::ALL.iter().map(|value| value.name()).collect()
    }
}

pub fn field<'a>(key: &'static str, slot: Slot<'a>) -> Field<'a> {
    Field { key, about: "", slot }
}

pub fn flag<'a>(key: &'static str, value: &'a mut bool) -> Field<'a> {
    field(key, Slot::Flag(value))
}

pub fn number<'a>(key: &'static str, value: &'a mut f32, range: RangeInclusive<f32>) -> Field<'a> {
    field(key, Slot::Number(value, range))
}

pub fn seconds<'a>(key: &'static str, value: &'a mut f32, range: RangeInclusive<f32>) -> Field<'a> {
    field(key, Slot::Seconds(value, range))
}

pub fn count<'a>(key: &'static str, value: &'a mut u32, range: RangeInclusive<u32>) -> Field<'a> {
    field(key, Slot::Count(value, range))
}

pub fn half_life(value: &mut HalfLife) -> Field<'_> {
    field("half_life_seconds", Slot::HalfLife(value))
}

/// A number for each family of feelings, all with one description.
pub fn by_family<'a>(
    values: &'a mut ByFamily,
    range: RangeInclusive<f32>,
    about: &'static str,
) -> Vec<Field<'a>> {
    let families = Family::ALL.iter().zip(&mut values.0);
    families.map(|(family, value)| number(family.name(), value, range.clone()).about(about)).collect()
}

pub fn section<'a>(key: &'static str, fields: Vec<Field<'a>>) -> Field<'a> {
    field(key, Slot::Section(fields))
}

/// Sets the fields that the table `node` names.
pub fn read(fields: &mut [Field<'_>], node: &Node) -> Result<(), ConfigError> {
    node.read_entries(|key, node| match fields.iter_mut().find(|field| field.key == key) {
        Some(field) => field.slot.read(node),
        None => Err(node.unknown_key(key, &fields.iter().map(|field| field.key).collect::<Vec<_>>())),
    })
}

impl Slot<'_> {
    pub(super) fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        match self {
            Self::Flag(flag) => **flag = node.flag()?,
            Self::Number(number, range) => **number = node.number(range)?,
            Self::Seconds(seconds, range) => **seconds = node.seconds(range)?,
            Self::Numbers(numbers, range) => match node.read_items(|item| item.number(range))? {
                items if items.len() == numbers.len() => numbers.copy_from_slice(&items),
                _ => return Err(node.expected(&format!("a list of {} numbers", numbers.len()))),
            },
            Self::Count(count, range) => **count = node.count(range)?,
            Self::Name(name, known) => {
                known.check(node.text()?, node)?;
                **name = Some(names::canonical(node.text()?).into_owned());
            }
            Self::ByName(numbers, range, known) => node.read_entries(|name, node| {
                // Values are checked before names, since `TextKind` lets an unknown name pass.
                let number = node.number(range)?;
                known.iter().try_for_each(|known| known.check(name, node))?;
                Arc::make_mut(numbers).insert(name.to_owned(), number);
                Ok(())
            })?,
            Self::HalfLife(half_life) => **half_life = read_half_life(node)?,
            Self::Choice(choice) => choice.read(node)?,
            Self::Emotions(emotions) => {
                read_by_emotion(node, &UNIT, |emotion, intensity| emotions[emotion] = intensity)?
            }
            Self::ByEmotion(factors) => {
                read_by_emotion(node, &SENSITIVITY, |emotion, factor| factors.0[emotion as usize] = factor)?
            }
            Self::Responses(responses, known) => node.read_entries(|name, node| {
                let mut emotions = Emotions::default();
                Slot::Emotions(&mut emotions).read(node)?;
                known.check(name, node)?;
                Arc::make_mut(responses).insert(name.to_owned(), emotions);
                Ok(())
            })?,
            Self::Phrase(phrase) => match node.text()?.trim() {
                text if (1..=MAX_PHRASE_BYTES).contains(&text.len()) => **phrase = Some(text.into()),
                _ => return Err(node.error(format!("a phrase is from 1 to {MAX_PHRASE_BYTES} bytes long"))),
            },
            Self::EmotionList(emotions) => {
                let named: Vec<Emotion> = node.read_items(Node::named)?;
                **emotions = Emotion::ALL.iter().copied().filter(|emotion| named.contains(emotion)).collect();
            }
            Self::Section(fields) => read(fields, node)?,
        }
        Ok(())
    }
}

fn read_by_emotion(
    node: &Node,
    range: &RangeInclusive<f32>,
    mut set: impl FnMut(Emotion, f32),
) -> Result<(), ConfigError> {
    node.read_entries(|key, node| {
        let emotion = Emotion::from_name(key).map_err(|message| node.error(message))?;
        node.number(range).map(|value| set(emotion, value))
    })
}

fn read_half_life(node: &Node) -> Result<HalfLife, ConfigError> {
    if node.is_never() {
        Ok(HalfLife::NEVER)
    } else {
        node.seconds(&HALF_LIFE_SECONDS).map(HalfLife::seconds)
    }
}
