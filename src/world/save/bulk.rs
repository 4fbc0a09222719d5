//! The lists that hold most of a save: memories, relationships and habits.
//!
//! Their items have postcard's encoding, like every other value. But a game that rolls back handles a hundred thousand
//! of them in a frame, and through serde that takes three times as long. So these go field by field, all inlined.

use std::marker::PhantomData;

use serde::ser::Error as _;
use serde::{Deserialize, Serialize, Serializer};

use super::sections::{List, Payload};
use super::v2::{Habit, Memory, MemoryDetail, Relationship};
use super::values::{Tag, Within};
use crate::names::Named;
use crate::world::Result;
use crate::world::handles::{Entry, Head, head_of};

/// Takes the fields of an item, to measure, write or hash them.
pub trait Sink {
    fn integer(&mut self, value: u64);
    fn f32(&mut self, value: f32);
    fn f64(&mut self, value: f64);
    fn name(&mut self, name: &Entry);
}

/// An item, or one of its fields, on its way out of a world.
pub trait Put {
    fn put(&self, out: &mut impl Sink);
}

/// An item, or one of its fields, on its way out of a save.
pub trait Take<'a>: Sized {
    /// Takes a value from the front of `bytes`, unless they end early or it is out of range.
    fn take(bytes: &mut &'a [u8]) -> Option<Self>;
}

/// Implements both traits for an item. The fields must be in the order of their declaration.
macro_rules! items {
    ($($item:ident$(<$name:ident>)? { $($field:ident),+ })+) => {$(
        impl$(<$name: Put>)? Put for $item$(<$name>)? {
            #[inline(always)]
            fn put(&self, out: &mut impl Sink) {
                $(self.$field.put(out);)+
            }
        }

        impl<'a $(, $name: Take<'a>)?> Take<'a> for $item$(<$name>)? {
            #[inline(always)]
            fn take(bytes: &mut &'a [u8]) -> Option<Self> {
                Some(Self { $($field: Take::take(bytes)?,)+ })
            }
        }
    )+};
}

items! {
    Memory<N> {
        actor, action, victim, victim_faction, origin, emotion, since, strength, vividness, nominal, scale, favour,
        happened_at, latest_at, recalled_at, times, retellings
    }
    MemoryDetail { memory, stated_gravity, stated_seconds, persistence }
    Habit<N> { actor, action, suffered, dullness, since }
    Relationship { actor, since, bond, fear, familiarity, recent, lost, lost_seconds }
}

/// Implements both traits for types of field. `put` is given the value and the sink, and `take` the bytes.
macro_rules! fields {
    ($([$($generics:tt)*] $type:ty { put($value:ident, $out:ident) $put:block take($bytes:ident) $take:block })+) => {$(
        impl<$($generics)*> Put for $type {
            #[inline(always)]
            fn put(&self, $out: &mut impl Sink) {
                let $value = *self;
                $put
            }
        }

        impl<'a, $($generics)*> Take<'a> for $type {
            #[inline(always)]
            fn take($bytes: &mut &'a [u8]) -> Option<Self> $take
        }
    )+};
}

fields! {
    [] u64 {
        put(value, out) { out.integer(value) }
        take(bytes) { take_varint(bytes, u64::BITS) }
    }
    [] u32 {
        put(value, out) { out.integer(value.into()) }
        take(bytes) { Some(take_varint(bytes, u32::BITS)? as u32) }
    }
    [] bool {
        put(value, out) { out.integer(value.into()) }
        take(bytes) { take_bytes(bytes).filter(|&[byte]| byte < 2).map(|[byte]| byte == 1) }
    }
    [const LOW: i64, const HIGH: i64] Within<LOW, HIGH, f32> {
        put(value, out) { out.f32(value.0) }
        take(bytes) { Self::from_bits(u32::from_le_bytes(take_bytes(bytes)?)) }
    }
    [const LOW: i64, const HIGH: i64] Within<LOW, HIGH, f64> {
        put(value, out) { out.f64(value.0) }
        take(bytes) { Self::checked(f64::from_le_bytes(take_bytes(bytes)?)) }
    }
    [const LOW: i64, const HIGH: i64, const N: usize] [Within<LOW, HIGH>; N] {
        put(values, out) {
            for value in values {
                value.put(out);
            }
        }
        take(bytes) {
            let mut values = [Within(0.0); N];
            for value in &mut values {
                *value = Take::take(bytes)?;
            }
            Some(values)
        }
    }
    [T: Named + Into<u32>] Tag<T> {
        put(tag, out) { out.integer(tag.0.into().into()) }
        take(bytes) { T::from_number(Take::take(bytes)?).map(Self) }
    }
}

impl<T: Put> Put for Option<T> {
    #[inline(always)]
    fn put(&self, out: &mut impl Sink) {
        self.is_some().put(out);
        if let Some(value) = self {
            value.put(out);
        }
    }
}

impl<'a, T: Take<'a>> Take<'a> for Option<T> {
    #[inline(always)]
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        Some(if bool::take(bytes)? { Some(T::take(bytes)?) } else { None })
    }
}

impl Put for &Entry {
    #[inline(always)]
    fn put(&self, out: &mut impl Sink) {
        out.name(self);
    }
}

/// A name that has yet to be checked.
#[derive(Clone, Copy)]
pub struct SavedName<'a> {
    pub bytes: &'a [u8],
    /// As an [`Entry`]'s.
    pub head: Head,
}

impl<'a> Take<'a> for SavedName<'a> {
    #[inline(always)]
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        let length = usize::try_from(u64::take(bytes)?).ok()?;
        let (window, name) = (bytes.first_chunk(), bytes.split_off(..length)?);
        // Reading past the name and masking takes no branch on its length, which the CPU could not predict.
        let head = match window {
            Some(&window) if length > 0 => {
                let spare_bits = 8 * size_of::<Head>().saturating_sub(length);
                (u128::from_le_bytes(window) & u128::MAX >> spare_bits).to_le_bytes()
            }
            _ => head_of(name),
        };
        Some(Self { bytes: name, head })
    }
}

/// The bytes of a section or a record, after their length.
impl<'a> Take<'a> for &'a [u8] {
    #[inline(always)]
    fn take(bytes: &mut &'a [u8]) -> Option<Self> {
        let length = usize::try_from(u64::take(bytes)?).ok()?;
        bytes.split_off(..length)
    }
}

#[inline(always)]
fn take_bytes<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}

/// Takes a number of at most this many bits. Each byte has seven, lowest first, and its top bit says that more follow.
#[inline(always)]
fn take_varint(bytes: &mut &[u8], bits: u32) -> Option<u64> {
    let [first] = take_bytes(bytes)?;
    if first < 0x80 {
        return Some(first.into());
    }
    let (mut number, mut shift) = (u64::from(first & 0x7f), 7);
    loop {
        let [byte] = take_bytes(bytes)?;
        if bits - shift < 7 && byte >> (bits - shift) != 0 {
            return None;
        }
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
        shift += 7;
    }
}

/// A [`List`] that is left as it was saved, until the loader takes its items.
pub struct Bulk<'a, T> {
    pub bytes: &'a [u8],
    item: PhantomData<T>,
}

impl<T> Default for Bulk<'_, T> {
    fn default() -> Self {
        Self { bytes: &[], item: PhantomData }
    }
}

impl<'a, T> Payload<'a> for Bulk<'a, T> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        Ok(Self { bytes, item: PhantomData })
    }
}

impl<'a, T: Deserialize<'a> + Serialize> Serialize for Bulk<'a, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        List::<T>::read(self.bytes).map_err(S::Error::custom)?.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::mix_bits;
    use crate::world::save::values::ROUNDING;

    /// On bytes of every kind, both readers refuse, or both give the same value and stop at the same place.
    fn assert_reads_as_postcard<T: for<'a> Take<'a> + for<'a> Deserialize<'a> + Serialize>() {
        let mut accepted = 0;
        for case in 0..20_000 {
            let byte = |place| match mix_bits(case, place) {
                luck if case % 2 == 0 => {
                    [0x80, 0xff, 0x8f, 0x90, 1, 2, 0x0f, 0x10, 0x80, 0x81][luck as usize % 10]
                }
                luck if luck % 8 == 0 => (luck >> 8) as u8,
                luck => u8::from(luck % 8 == 1),
            };
            let bytes: Vec<u8> = (0..case % 101).map(byte).collect();
            let outcome = |(value, rest): (T, &[u8])| (postcard::to_stdvec(&value), rest.len());
            let mut rest = &bytes[..];
            let ours = T::take(&mut rest).map(|value| outcome((value, rest)));
            assert_eq!(ours, postcard::take_from_bytes(&bytes).ok().map(outcome), "{bytes:?}");
            accepted += usize::from(ours.is_some());
        }
        assert!(accepted > 100, "{accepted}");
    }

    #[test]
    fn a_name_has_the_same_head_whatever_follows_it() {
        for (length, more) in (0..40).flat_map(|length| (0..20).map(move |more| (length, more))) {
            let saved: Vec<u8> = [length].into_iter().chain(100..100 + length + more).collect();
            let mut rest = &saved[..];
            let SavedName { bytes, head } = Take::take(&mut rest).unwrap();
            assert_eq!((bytes, head, rest.len()), (&saved[1..=length.into()], head_of(bytes), more.into()));
        }
    }

    #[test]
    fn a_range_holds_the_same_numbers_by_their_bits() {
        fn check<const LOW: i64, const HIGH: i64>() {
            let edges = [LOW, HIGH].map(|end| (end as f64 * ROUNDING) as f32);
            let edges = edges.into_iter().chain([0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN]);
            for bits in
                edges.flat_map(|edge| (-2..=2).map(move |step| edge.to_bits().wrapping_add_signed(step)))
            {
                let number = f32::from_bits(bits);
                assert!(Within::<LOW, HIGH>::from_bits(bits) == Within::checked(number), "{number}");
            }
        }
        check::<0, 1>();
        check::<-1, 1>();
        check::<-2, 1>();
        check::<0, 10>();
        check::<0, 1_000_000_000_000_000>();
    }

    #[test]
    fn items_are_read_and_refused_as_postcard_would() {
        assert_reads_as_postcard::<u32>();
        assert_reads_as_postcard::<u64>();
        assert_reads_as_postcard::<Memory<u32>>();
        assert_reads_as_postcard::<MemoryDetail>();
        assert_reads_as_postcard::<Habit<u32>>();
        assert_reads_as_postcard::<Relationship>();
    }
}
