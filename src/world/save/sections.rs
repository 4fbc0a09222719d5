//! Tagged sections: how they are declared, visited and read.
//!
//! A record is a run of sections. Each is a tag, a length and that many bytes, and one that is absent has its
//! default value.

use std::marker::PhantomData;

use serde::ser::Error as _;
use serde::{Deserialize, Serialize, Serializer};

use super::bulk::{Bulk, Put, Take};
use super::envelope::{decode, impossible_value};
use crate::world::{Error, Result, Status};

/// Declares a record as lines of `tag => field: type = default`. With no default given, the type's own is used.
///
/// It defines a struct to read the record into, and for each field a function of the same name that gives
/// the [`Section`] to write.
macro_rules! sections {
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
    ($(#[$meta:meta])* pub struct $record:ident<$life:lifetime> {
        $($(#[$note:meta])* $tag:literal => $field:ident: $type:ty $(= $default:expr)?,)+
    }) => {
        $(#[$meta])*
        #[derive(serde::Serialize)]
        pub struct $record<$life> {
            $($(#[$note])* pub $field: $type,)+
        }

        impl<$life> $record<$life> {
            $(#[inline(always)]
            pub fn $field() -> $crate::world::save::sections::Section<$type> {
                $crate::world::save::sections::Section { tag: $tag, default: sections!(@default $($default)?) }
            })+

            /// How many items its lists have together.
            #[allow(dead_code, reason = "only some records are asked")]
            pub fn items(&self) -> usize {
                0 $(+ $crate::world::save::sections::Payload::items(&self.$field))+
            }
        }

        impl Default for $record<'_> {
            fn default() -> Self {
                Self { $($field: Self::$field().default,)+ }
            }
        }

        impl<$life> $crate::world::save::sections::Payload<$life> for $record<$life> {
            fn read(mut bytes: &$life [u8]) -> $crate::world::Result<Self> {
                use $crate::world::save::sections::{Payload, take_section, unknown_tag};
                let mut record = Self::default();
                while !bytes.is_empty() {
                    #[deny(unreachable_patterns, reason = "a tag is used once")]
                    match take_section(&mut bytes)? {
                        $(($tag, payload) => record.$field = Payload::read(payload)?,)+
                        (tag, _) => return Err(unknown_tag(tag)),
                    }
                }
                Ok(record)
            }
        }
    };
}
pub(super) use sections;

/// One section of a record, which holds a `T`.
pub struct Section<T> {
    pub tag: u32,
    pub default: T,
}

/// The bytes that a writer leaves for a section's length before it knows it. If the length needs more, the contents
/// must move. So an NPC and its lists of memories get [`MEDIUM`], and what can hold most of a save gets [`LONG`].
pub const SHORT: usize = 1;
pub const MEDIUM: usize = 2;
pub const LONG: usize = 4;

/// A section that has begun.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// Where its contents start.
    pub start: usize,
    pub length_bytes: usize,
}

/// Takes a world's state one section at a time, to write it or to hash it. It is never given a section that
/// has its default, so a new section changes neither the saves nor the hashes of games that do not use it.
pub trait Visitor: Sized {
    /// Whether it also wants handles and events, which a save holds and the state hash does not.
    const SAVES: bool;

    /// Begins a section, or with no tag one record of a list. Returns a mark to pass to `end`.
    fn begin(&mut self, tag: Option<u32>, length_bytes: usize) -> Mark;
    fn put(&mut self, value: &impl Serialize);
    /// The same as `put`, for an item of a [`Bulk`] list.
    fn put_item(&mut self, item: &impl Put);
    fn end(&mut self, mark: Mark);

    #[inline]
    fn value<T: Serialize + PartialEq>(&mut self, section: Section<T>, value: T) {
        if value != section.default {
            self.record(section, |out| out.put(&value));
        }
    }

    #[inline]
    fn list<T: Serialize>(&mut self, section: Section<List<T>>, items: impl IntoIterator<Item = T>) {
        self.each(section.tag, SHORT, items, |out, item| out.put(&item));
    }

    #[inline]
    fn bulk<T>(&mut self, section: Section<Bulk<T>>, items: impl IntoIterator<Item = impl Put>) {
        self.each(section.tag, MEDIUM, items, |out, item| out.put_item(&item));
    }

    /// Visits a list whose order is no part of the state.
    #[inline]
    fn set<T: Serialize>(&mut self, section: Section<List<T>>, items: impl IntoIterator<Item = T>) {
        self.list(section, items);
    }

    /// Visits a section that holds one record, whose own sections `fill` visits.
    #[inline]
    fn record<T>(&mut self, section: Section<T>, fill: impl FnOnce(&mut Self)) {
        let mark = self.begin(Some(section.tag), SHORT);
        fill(self);
        self.end(mark);
    }

    /// Visits a section that holds a record for each item.
    fn records<T, I>(
        &mut self,
        section: Section<Records<T>>,
        items: impl IntoIterator<Item = I>,
        mut fill: impl FnMut(&mut Self, I),
    ) {
        self.each(section.tag, LONG, items, |out, item| {
            let mark = out.begin(None, MEDIUM);
            fill(out, item);
            out.end(mark);
        });
    }

    /// Visits a section that holds one thing after another, unless there is none.
    #[inline]
    fn each<I>(
        &mut self,
        tag: u32,
        length_bytes: usize,
        items: impl IntoIterator<Item = I>,
        mut visit: impl FnMut(&mut Self, I),
    ) {
        let mut mark = None;
        for item in items {
            mark.get_or_insert_with(|| self.begin(Some(tag), length_bytes));
            visit(self, item);
        }
        if let Some(mark) = mark {
            self.end(mark);
        }
    }
}

/// What a section can hold.
pub trait Payload<'a>: Sized {
    /// Reads all of a section's bytes.
    fn read(bytes: &'a [u8]) -> Result<Self>;

    /// How many items it has, if it is a list.
    fn items(&self) -> usize {
        0
    }
}

impl<'a, T: Deserialize<'a>> Payload<'a> for T {
    fn read(mut bytes: &'a [u8]) -> Result<Self> {
        let value = decode(&mut bytes)?;
        if bytes.is_empty() { Ok(value) } else { Err(impossible_value()) }
    }
}

/// Values that follow one another to the end of their section, with no count.
#[derive(Serialize)]
#[serde(transparent)]
pub struct List<T>(pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'a, T: Deserialize<'a>> Payload<'a> for List<T> {
    fn read(mut bytes: &'a [u8]) -> Result<Self> {
        let (mut items, size) = (Vec::new(), bytes.len());
        while !bytes.is_empty() {
            let item = decode(&mut bytes)?;
            if items.len() == items.capacity() {
                // The items so far tell about how many follow.
                let item_bytes = (size - bytes.len()) / (items.len() + 1);
                items.try_reserve_exact(1 + bytes.len() / item_bytes.max(1) + items.len() / 8)?;
            }
            items.push(item);
        }
        Ok(Self(items))
    }

    fn items(&self) -> usize {
        self.0.len()
    }
}

/// Records that follow one another, each after its length. One is read at a time, as it is needed.
pub struct Records<'a, T> {
    bytes: &'a [u8],
    pub count: usize,
    record: PhantomData<T>,
}

impl<T> Default for Records<'_, T> {
    fn default() -> Self {
        Self { bytes: &[], count: 0, record: PhantomData }
    }
}

impl<'a, T: Payload<'a>> Records<'a, T> {
    /// The bytes of each record.
    pub fn unread(&self) -> impl Iterator<Item = &'a [u8]> + use<'a, T> {
        let mut bytes = self.bytes;
        std::iter::from_fn(move || Take::take(&mut bytes))
    }
}

impl<'a, T> Payload<'a> for Records<'a, T> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let (mut rest, mut count) = (bytes, 0);
        while !rest.is_empty() {
            <&[u8]>::take(&mut rest).ok_or_else(impossible_value)?;
            count += 1;
        }
        Ok(Self { bytes, count, record: PhantomData })
    }
}

impl<'a, T: Payload<'a> + Serialize> Serialize for Records<'a, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.unread()
            .map(T::read)
            .collect::<Result<Vec<T>>>()
            .map_err(S::Error::custom)?
            .serialize(serializer)
    }
}

/// Takes the next section's tag and bytes from the front of a record.
#[inline]
pub fn take_section<'a>(record: &mut &'a [u8]) -> Result<(u32, &'a [u8])> {
    u32::take(record).and_then(|tag| Some((tag, Take::take(record)?))).ok_or_else(impossible_value)
}

/// A tag that this library does not know was added by a later one. Skipping it would lose state.
#[cold]
pub fn unknown_tag(tag: u32) -> Error {
    match tag {
        0 => impossible_value(),
        _ => Error::number(Status::NewerSave, "the save's section", tag.into(), "is newer than this library"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::save::hash::StateHasher;
    use crate::world::save::values::Name;
    use crate::world::save::writer::Writer;

    sections! {
        pub struct Released<'a> {
            1 => name: Option<Name<'a>>,
        }
    }

    sections! {
        pub struct Grown<'a> {
            1 => name: Option<Name<'a>>,
            2 => stamina: u32 = 100,
        }
    }

    fn released(out: &mut impl Visitor) {
        out.value(Released::name(), Some(Name("ada")));
    }

    fn grown(out: &mut impl Visitor, stamina: u32) {
        out.value(Grown::name(), Some(Name("ada")));
        out.value(Grown::stamina(), stamina);
    }

    fn written(fill: impl FnOnce(&mut Writer)) -> Vec<u8> {
        let mut buffer = [0; 64];
        let mut writer = Writer::new(&mut buffer);
        fill(&mut writer);
        let size = writer.size;
        buffer[..size].to_vec()
    }

    #[test]
    fn a_new_field_is_one_new_tag() {
        let (old, new) = (written(|out| released(out)), written(|out| grown(out, 7)));
        assert_eq!(new, [&old[..], &[2, 1, 7]].concat());
        for (save, stamina) in [(&old, 100), (&new, 7)] {
            let record = Grown::read(save).unwrap();
            assert_eq!((record.name.map(|name| name.0), record.stamina), (Some("ada"), stamina));
        }
        let refusal = Released::read(&new).err().unwrap();
        assert_eq!(refusal.status, Status::NewerSave);
        assert_eq!(refusal.to_string(), "the save's section 2 is newer than this library");
    }

    #[test]
    fn a_new_field_at_its_default_changes_neither_the_save_nor_the_hash() {
        assert_eq!(written(|out| grown(out, 100)), written(|out| released(out)));
        assert_eq!(StateHasher::hash(|out| grown(out, 100)), StateHasher::hash(released));
        assert_ne!(StateHasher::hash(|out| grown(out, 7)), StateHasher::hash(released));
    }
}
