//! Measures a save, and writes it into a buffer of that size. Neither allocates.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

use super::sections::{Mark, Visitor};

/// How many bytes a varint takes. Each holds seven bits.
#[inline]
fn varint_bytes(number: usize) -> usize {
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
        self.size += tag.map_or(0, |tag| varint_bytes(tag as usize)) + length_bytes;
        Mark { start: self.size, length_bytes }
    }

    #[inline(always)]
    fn put(&mut self, value: &impl Serialize) {
        self.size += postcard::experimental::serialized_size(value).expect("every list has a length");
    }

    #[inline]
    fn end(&mut self, Mark { start, length_bytes }: Mark) {
        self.size += varint_bytes(self.size - start).saturating_sub(length_bytes);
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

impl Flavor for Writer<'_> {
    type Output = usize;

    #[inline(always)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline(always)]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        let end = self.size + bytes.len();
        match (self.buffer.get_mut(self.size..end), bytes) {
            // Most varints are this short, and a call to copy them would cost more than all the rest.
            (Some([only]), &[byte]) => *only = byte,
            (Some([first, second]), &[low, high]) => (*first, *second) = (low, high),
            (Some(room), _) => room.copy_from_slice(bytes),
            (None, _) => return Err(postcard::Error::SerializeBufferFull),
        }
        self.size = end;
        Ok(())
    }

    #[inline(always)]
    fn finalize(self) -> postcard::Result<usize> {
        Ok(self.size)
    }
}

impl Visitor for Writer<'_> {
    const SAVES: bool = true;

    fn begin(&mut self, tag: Option<u32>, length_bytes: usize) -> Mark {
        if let Some(tag) = tag {
            self.put(&tag);
        }
        self.size += length_bytes;
        Mark { start: self.size, length_bytes }
    }

    #[inline(always)]
    fn put(&mut self, value: &impl Serialize) {
        let rest = Writer::new(&mut self.buffer[self.size..]);
        self.size += postcard::serialize_with_flavor(value, rest).expect("the save was measured");
    }

    /// Fills in the length. If its varint needs more bytes than were left for it, the contents move up.
    fn end(&mut self, Mark { start, length_bytes }: Mark) {
        let length = self.size - start;
        let more = varint_bytes(length).saturating_sub(length_bytes);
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
