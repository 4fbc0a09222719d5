//! What stands around a save's contents: a header before them and a checksum after. Every version
//! keeps this layout, so that any release can tell why it cannot read a buffer.

use postcard::de_flavors::{Flavor, Slice};
use serde::Deserialize;
use xxhash_rust::xxh64::xxh64;

use crate::world::{Error, Result, Status};

/// The newest format that this library reads, and the one that it writes.
pub const FORMAT_VERSION: u32 = 2;
const MAGIC: &[u8; 8] = b"DEMEANOR";
/// The magic number, the version, the kind, and the length of the contents.
const HEADER_BYTES: usize = 24;
const CHECKSUM_BYTES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    World = 1,
    Npc = 2,
}

pub(super) fn damaged(cause: &'static str) -> Error {
    Error::argument(Status::DamagedSave, "the save is damaged:", cause)
}

#[cold]
pub(super) fn impossible_value() -> Error {
    damaged("it holds a value that no world can have")
}

/// A save without its envelope.
#[derive(Clone, Copy, Debug)]
pub struct Unsealed<'a> {
    /// The version of the format that the contents are in.
    pub version: u32,
    pub kind: Kind,
    pub contents: &'a [u8],
}

/// The start of a save, to which its contents are appended before [`finish`].
pub(super) fn header(version: u32, kind: Kind) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes(), &(kind as u32).to_le_bytes(), &[0; 8]].concat()
}

/// Pads the contents with zeros to at least `least` bytes, and adds their length and the checksum.
pub(super) fn finish(mut save: Vec<u8>, least: usize) -> Result<Vec<u8>> {
    let length = (save.len() - HEADER_BYTES).max(least);
    save.try_reserve_exact(HEADER_BYTES + length + CHECKSUM_BYTES - save.len())?;
    save.resize(HEADER_BYTES + length, 0);
    save[HEADER_BYTES - 8..HEADER_BYTES].copy_from_slice(&(length as u64).to_le_bytes());
    save.extend_from_slice(&xxh64(&save, 0).to_le_bytes());
    Ok(save)
}

/// Puts an envelope around any contents, padded to at least `least` bytes. Tests and the fuzzer use it to
/// get altered contents past the checksum.
pub fn seal(version: u32, kind: Kind, contents: &[u8], least: usize) -> Result<Vec<u8>> {
    finish([&header(version, kind), contents].concat(), least)
}

/// Takes a save out of its envelope, if it is whole and of a version that can be read.
pub fn unseal(save: &[u8]) -> Result<Unsealed<'_>> {
    if save.is_empty() || !save.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
        return Err(Status::NotASave.into());
    }
    let number = |at: usize, bytes: usize| {
        Some(save.get(at..at + bytes)?.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte)))
    };
    let (Some(version), Some(kind), Some(length)) = (number(8, 4), number(12, 4), number(16, 8)) else {
        return Err(damaged("it is cut short"));
    };
    let end = match length.saturating_add((HEADER_BYTES + CHECKSUM_BYTES) as u64).cmp(&(save.len() as u64)) {
        std::cmp::Ordering::Greater => return Err(damaged("it is cut short")),
        std::cmp::Ordering::Less => return Err(damaged("other bytes follow its end")),
        std::cmp::Ordering::Equal => save.len() - CHECKSUM_BYTES,
    };
    if number(end, CHECKSUM_BYTES) != Some(xxh64(&save[..end], 0)) {
        return Err(damaged("its checksum does not match"));
    }
    let kind = match (version, kind) {
        (newer, _) if newer > FORMAT_VERSION.into() => {
            return Err(Error::number(
                Status::NewerSave,
                "the save's format",
                newer,
                "is newer than this library",
            ));
        }
        (1.., 1) => Kind::World,
        (1.., 2) => Kind::Npc,
        _ => return Err(damaged("its version or its kind is unknown")),
    };
    Ok(Unsealed { version: version as u32, kind, contents: &save[HEADER_BYTES..end] })
}

/// A reader that does not trust counts: a long list grows only as its items are read.
struct Untrusted<'a>(Slice<'a>);

impl<'a> Flavor<'a> for Untrusted<'a> {
    type Remainder = &'a [u8];
    type Source = &'a [u8];

    #[inline]
    fn pop(&mut self) -> postcard::Result<u8> {
        self.0.pop()
    }

    #[inline]
    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.0.try_take_n(count)
    }

    /// The longest list for which room is made in advance.
    fn size_hint(&self) -> Option<usize> {
        Some(8)
    }

    #[inline]
    fn finalize(self) -> postcard::Result<&'a [u8]> {
        self.0.finalize()
    }
}

/// Takes one value in postcard's encoding from the front of `bytes`.
#[inline]
pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T> {
    let mut reader = postcard::Deserializer::from_flavor(Untrusted(Slice::new(bytes)));
    let value = T::deserialize(&mut reader).map_err(|_| impossible_value())?;
    *bytes = reader.finalize().map_err(|_| impossible_value())?;
    Ok(value)
}

/// Reads a save's contents as one value, after which only zeros may follow.
pub(super) fn decode_padded<'a, T: Deserialize<'a>>(mut contents: &'a [u8]) -> Result<T> {
    let value = decode(&mut contents)?;
    if contents.iter().all(|&byte| byte == 0) { Ok(value) } else { Err(impossible_value()) }
}
