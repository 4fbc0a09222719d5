//! Writes sections straight into a save's buffer.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

use super::sections::Visitor;
use crate::world::{Result, Status};

pub struct Writer {
    bytes: Vec<u8>,
    /// Once memory has run out, nothing more is written.
    out_of_memory: bool,
}

impl Writer {
    /// Appends one record, after its length. `fill` visits its sections.
    pub fn append(bytes: Vec<u8>, fill: impl FnOnce(&mut Self)) -> Result<Vec<u8>> {
        let mut writer = Self { bytes, out_of_memory: false };
        let mark = writer.begin(None);
        fill(&mut writer);
        writer.end(mark);
        if writer.out_of_memory { Err(Status::OutOfMemory.into()) } else { Ok(writer.bytes) }
    }
}

/// Grows a buffer without aborting when memory runs out.
struct Append<'a>(&'a mut Vec<u8>);

impl Flavor for Append<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.try_reserve(bytes.len()).map_err(|_| postcard::Error::SerializeBufferFull)?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

impl Visitor for Writer {
    const SAVES: bool = true;

    /// Leaves one byte for the length, and returns where the contents start.
    fn begin(&mut self, tag: Option<u32>) -> usize {
        if let Some(tag) = tag {
            self.put(&tag);
        }
        self.put(&0_u8);
        self.bytes.len()
    }

    fn put(&mut self, value: &impl Serialize) {
        self.out_of_memory =
            self.out_of_memory || postcard::serialize_with_flavor(value, Append(&mut self.bytes)).is_err();
    }

    /// Fills in the length. If its varint needs more than one byte, the contents move up.
    fn end(&mut self, start: usize) {
        let end = self.bytes.len();
        if end - start < 0x80 && !self.out_of_memory {
            self.bytes[start - 1] = (end - start) as u8;
            return;
        }
        self.put(&((end - start) as u64));
        if !self.out_of_memory {
            let width = self.bytes.len() - end;
            self.bytes[start - 1..].rotate_right(width);
            self.bytes.remove(start - 1 + width);
        }
    }
}
