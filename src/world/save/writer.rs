//! Measures a save, and writes it into a buffer of that size. Neither allocates.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

use super::bulk::{Put, Sink};
use super::sections::{Mark, Visitor};
use crate::world::handles::Entry;

/// How many bytes a varint takes. Each holds seven bits.
#[inline]
fn varint_bytes(number: u64) -> usize {
    (number | 1).ilog2() as usize / 7 + 1
}

/// Counts the bytes that a [`Writer`] would write.
#[derive(Default)]
pub struct Sizer {
    pub size: usize,
}

impl Visitor for Sizer {
    const SAVES: bool = true;

    #[inline]
    fn begin(&mut self, tag: Option<u32>, length_bytes: usize) -> Mark {
        self.size += tag.map_or(0, |tag| varint_bytes(tag.into())) + length_bytes;
        Mark { start: self.size, length_bytes }
    }

    #[inline(always)]
    fn put(&mut self, value: &impl Serialize) {
        self.size += postcard::experimental::serialized_size(value).expect("every list has a length");
    }

    #[inline(always)]
    fn put_item(&mut self, item: &impl Put) {
        item.put(self);
    }

    #[inline]
    fn end(&mut self, Mark { start, length_bytes }: Mark) {
        self.size += varint_bytes((self.size - start) as u64).saturating_sub(length_bytes);
    }
}

impl Sink for Sizer {
    #[inline(always)]
    fn integer(&mut self, value: u64) {
        self.size += if value < 0x80 { 1 } else { varint_bytes(value) };
    }

    #[inline(always)]
    fn f32(&mut self, _: f32) {
        self.size += 4;
    }

    #[inline(always)]
    fn f64(&mut self, _: f64) {
        self.size += 8;
    }

    #[inline(always)]
    fn name(&mut self, name: &Entry) {
        self.integer(name.name.len() as u64);
        self.size += name.name.len();
    }
}

/// The part of a buffer that has yet to be written.
struct Rest<'a>(&'a mut [u8]);

impl Rest<'_> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.split_off_mut(..bytes.len()).expect("the save was measured").copy_from_slice(bytes);
    }
}

impl Sink for Rest<'_> {
    #[inline(always)]
    fn integer(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.write(&[value as u8 | 0x80]);
            value >>= 7;
        }
        self.write(&[value as u8]);
    }

    #[inline(always)]
    fn f32(&mut self, value: f32) {
        self.write(&value.to_le_bytes());
    }

    #[inline(always)]
    fn f64(&mut self, value: f64) {
        self.write(&value.to_le_bytes());
    }

    #[inline(always)]
    fn name(&mut self, name: &Entry) {
        let length = name.name.len();
        self.integer(length as u64);
        match self.0.first_chunk_mut() {
            // What follows is written over the head's spare zeros.
            Some(room) if length <= name.head.len() => {
                *room = name.head;
                self.0 = &mut std::mem::take(&mut self.0)[length..];
            }
            _ => self.write(name.name.as_bytes()),
        }
    }
}

pub struct Writer<'a> {
    buffer: &'a mut [u8],
    /// How many bytes have been written.
    pub size: usize,
}

impl<'a> Writer<'a> {
    /// The buffer must be long enough for all that will be written.
    pub fn new(buffer: &'a mut [u8]) -> Self {
        Self { buffer, size: 0 }
    }
}

impl Flavor for Rest<'_> {
    /// How many bytes are left.
    type Output = usize;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.write(bytes);
        Ok(())
    }

    #[inline]
    fn finalize(self) -> postcard::Result<usize> {
        Ok(self.0.len())
    }
}

impl Visitor for Writer<'_> {
    const SAVES: bool = true;

    fn begin(&mut self, tag: Option<u32>, length_bytes: usize) -> Mark {
        if let Some(tag) = tag {
            self.put_item(&tag);
        }
        self.size += length_bytes;
        Mark { start: self.size, length_bytes }
    }

    fn put(&mut self, value: &impl Serialize) {
        let left = postcard::serialize_with_flavor(value, Rest(&mut self.buffer[self.size..]));
        self.size = self.buffer.len() - left.expect("every list has a length");
    }

    #[inline(always)]
    fn put_item(&mut self, item: &impl Put) {
        let mut rest = Rest(&mut self.buffer[self.size..]);
        item.put(&mut rest);
        let left = rest.0.len();
        self.size = self.buffer.len() - left;
    }

    /// Fills in the length. If its varint needs more bytes than were left for it, the contents move up.
    fn end(&mut self, Mark { start, length_bytes }: Mark) {
        let length = self.size - start;
        let more = varint_bytes(length as u64).saturating_sub(length_bytes);
        if more > 0 {
            self.buffer.copy_within(start..self.size, start + more);
            self.size += more;
        }
        for (place, byte) in self.buffer[start - length_bytes..start + more].iter_mut().enumerate() {
            *byte = (length >> (7 * place)) as u8 | 0x80;
        }
        self.buffer[start + more - 1] &= 0x7f;
    }
}
