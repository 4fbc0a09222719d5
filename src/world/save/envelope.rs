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

/// The size of a save whose contents have this many bytes.
pub(super) fn sealed_size(contents: usize) -> usize {
    HEADER_BYTES + contents + CHECKSUM_BYTES
}

/// A buffer of zeros, or an error when there is no memory for it.
pub(super) fn zeros(size: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size)?;
    bytes.resize(size, 0);
    Ok(bytes)
}

/// Makes a whole buffer a save. `fill` writes the contents.
pub(super) fn seal_in_place(version: u32, kind: Kind, save: &mut [u8], fill: impl FnOnce(&mut [u8])) {
    let (checked, checksum) = save.split_at_mut(save.len() - CHECKSUM_BYTES);
    let (header, contents) = checked.split_at_mut(HEADER_BYTES);
    header[..8].copy_from_slice(MAGIC);
    header[8..12].copy_from_slice(&version.to_le_bytes());
    header[12..16].copy_from_slice(&(kind as u32).to_le_bytes());
    header[16..].copy_from_slice(&(contents.len() as u64).to_le_bytes());
    fill(contents);
    checksum.copy_from_slice(&xxh64(checked, 0).to_le_bytes());
}

/// Puts an envelope around any contents, padded to at least `least` bytes. Tests and the fuzzer use it to
/// get altered contents past the checksum.
pub fn seal(version: u32, kind: Kind, contents: &[u8], least: usize) -> Result<Vec<u8>> {
    let mut save = zeros(sealed_size(contents.len().max(least)))?;
    seal_in_place(version, kind, &mut save, |room| room[..contents.len()].copy_from_slice(contents));
    Ok(save)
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
