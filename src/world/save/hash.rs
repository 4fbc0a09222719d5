//! The state hash. It mixes in each value of the state as it is visited, so it does not depend on how a save
//! encodes that value, or on the format's version.

use serde::Serialize;
use serde::ser::{self, Impossible};

use super::bulk::{Put, Sink};
use super::sections::{List, Mark, SHORT, Section, Visitor};
use crate::math::mix_bits;
use crate::world::handles::Entry;

/// Two odd numbers with no pattern in their bits.
const SPREADERS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];

/// Four lanes take the words in turn, so that the CPU can work on four at once.
#[derive(Clone, Copy)]
pub struct StateHasher([u64; 4]);

impl StateHasher {
    pub fn hash(visit: impl FnOnce(&mut Self)) -> u64 {
        let mut hasher = Self([1, 2, 3, 4]);
        visit(&mut hasher);
        hasher.0.into_iter().fold(0, mix_bits)
    }

    /// Each step can be undone, so two states that differ in one word never have the same lanes.
    #[inline(always)]
    fn mix(&mut self, word: u64) -> Hashed {
        let [first, second, third, fourth] = self.0;
        let mixed = first.wrapping_add(word.wrapping_mul(SPREADERS[0])).rotate_left(31);
        self.0 = [second, third, fourth, mixed.wrapping_mul(SPREADERS[1])];
        Ok(())
    }
}

impl Visitor for StateHasher {
    const SAVES: bool = false;

    /// Mixes in the tag, so that equal values in different fields give different hashes.
    #[inline]
    fn begin(&mut self, tag: Option<u32>, _: usize) -> Mark {
        self.put(&tag.unwrap_or(0));
        Mark::default()
    }

    #[inline]
    fn put(&mut self, value: &impl Serialize) {
        value.serialize(self).expect("a section holds no map");
    }

    #[inline(always)]
    fn put_item(&mut self, item: &impl Put) {
        let mut fields = ItemHasher { lanes: *self, half: None };
        item.put(&mut fields);
        if let Some(half) = fields.half {
            fields.integer(half.into());
        }
        *self = fields.lanes;
    }

    #[inline]
    fn end(&mut self, _: Mark) {
        self.put(&u64::MAX);
    }

    /// Mixes in the sum of the items' own hashes, which is the same in any order.
    fn set<T: Serialize>(&mut self, section: Section<List<T>>, items: impl IntoIterator<Item = T>) {
        let hashes = items.into_iter().map(|item| Self::hash(|out| out.put(&item)));
        self.each(section.tag, SHORT, hashes.reduce(u64::wrapping_add), |out, sum| out.put(&sum));
    }
}

/// Mixes in the fields of one item. Two `f32`s share a word.
struct ItemHasher {
    lanes: StateHasher,
    half: Option<u32>,
}

impl Sink for ItemHasher {
    #[inline(always)]
    fn integer(&mut self, value: u64) {
        self.lanes.mix(value).ok();
    }

    #[inline(always)]
    fn f32(&mut self, value: f32) {
        match self.half.take() {
            Some(half) => self.integer(u64::from(half) << 32 | u64::from(value.to_bits())),
            None => self.half = Some(value.to_bits()),
        }
    }

    #[inline(always)]
    fn f64(&mut self, value: f64) {
        self.integer(value.to_bits());
    }

    #[inline(always)]
    fn name(&mut self, name: &Entry) {
        self.integer(name.digest);
    }
}

type Hashed<T = ()> = Result<T, std::fmt::Error>;

/// Defines methods of `Serializer` that mix in one word.
macro_rules! words {
    ($($method:ident($($argument:tt: $type:ty),*) => $word:expr;)+) => {$(
        #[inline]
        fn $method(self, $($argument: $type),*) -> Hashed {
            self.mix($word)
        }
    )+};
}

/// Defines methods of `Serializer` that mix in one word or none, and go on with the parts of a value.
macro_rules! compounds {
    ($($method:ident($($argument:tt: $type:ty),*) $(=> $word:expr)?;)+) => {$(
        #[inline]
        fn $method(self, $($argument: $type),*) -> Hashed<Self> {
            $(self.mix($word)?;)?
            Ok(self)
        }
    )+};
}

type Label = &'static str;

impl ser::Serializer for &mut StateHasher {
    type Ok = ();
    type Error = std::fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;
    type SerializeMap = Impossible<(), std::fmt::Error>;

    words! {
        serialize_bool(value: bool) => value.into();
        serialize_char(value: char) => value.into();
        serialize_u8(value: u8) => value.into();
        serialize_u16(value: u16) => value.into();
        serialize_u32(value: u32) => value.into();
        serialize_u64(value: u64) => value;
        serialize_i8(value: i8) => value as u64;
        serialize_i16(value: i16) => value as u64;
        serialize_i32(value: i32) => value as u64;
        serialize_i64(value: i64) => value as u64;
        serialize_f32(value: f32) => value.to_bits().into();
        serialize_f64(value: f64) => value.to_bits();
        serialize_none() => 0;
        serialize_unit() => 0;
        serialize_unit_struct(_: Label) => 0;
        serialize_unit_variant(_: Label, variant: u32, _: Label) => variant.into();
    }

    compounds! {
        serialize_seq(length: Option<usize>) => length.unwrap_or(0) as u64;
        serialize_tuple(_: usize);
        serialize_tuple_struct(_: Label, _: usize);
        serialize_struct(_: Label, _: usize);
        serialize_tuple_variant(_: Label, variant: u32, _: Label, _: usize) => variant.into();
        serialize_struct_variant(_: Label, variant: u32, _: Label, _: usize) => variant.into();
    }

    fn serialize_str(self, text: &str) -> Hashed {
        self.serialize_bytes(text.as_bytes())
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Hashed {
        let (words, rest) = bytes.as_chunks();
        self.mix(bytes.len() as u64)?;
        words.iter().try_for_each(|&word| self.mix(u64::from_le_bytes(word)))?;
        self.mix(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Hashed {
        self.serialize_newtype_variant("", 1, "", value)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Label, value: &T) -> Hashed {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Label,
        variant: u32,
        _: Label,
        value: &T,
    ) -> Hashed {
        self.mix(variant.into())?;
        value.serialize(self)
    }

    /// A map's order could differ between runs, so sections hold lists instead.
    fn serialize_map(self, _: Option<usize>) -> Hashed<Self::SerializeMap> {
        Err(std::fmt::Error)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// Implements serde's traits for the parts of a value, which are mixed in one after another.
macro_rules! parts {
    ($($trait:ident::$method:ident($($label:ty)?);)+) => {$(
        impl ser::$trait for &mut StateHasher {
            type Ok = ();
            type Error = std::fmt::Error;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $label,)? part: &T) -> Hashed {
                part.serialize(&mut **self)
            }

            fn end(self) -> Hashed {
                Ok(())
            }
        }
    )+};
}

parts! {
    SerializeSeq::serialize_element();
    SerializeTuple::serialize_element();
    SerializeTupleStruct::serialize_field();
    SerializeTupleVariant::serialize_field();
    SerializeStruct::serialize_field(Label);
    SerializeStructVariant::serialize_field(Label);
}
