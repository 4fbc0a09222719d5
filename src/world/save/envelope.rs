//! What stands around a save's contents: a header before them and a checksum after. Every version
//! keeps this layout, so that any release can tell why it cannot read a buffer.

use postcard::de_flavors::{Flavor, Slice};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh64::xxh64;

use crate::world::{Error, Result, Status};

/// The newest format that this library reads, and the one that it writes.
pub const FORMAT_VERSION: u32 = 1;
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

/// A buffer that grows without aborting when memory runs out.
struct Sink(Vec<u8>);

impl std::io::Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

pub(super) fn encode(contents: &impl Serialize) -> Result<Vec<u8>> {
    Ok(postcard::to_io(contents, Sink(Vec::new())).map_err(|_| Status::OutOfMemory)?.0)
}

/// A whole save around encoded contents, which are padded with zeros to at least `least` bytes.
pub fn seal(kind: Kind, contents: &[u8], least: usize) -> Result<Vec<u8>> {
    let (length, mut save) = (contents.len().max(least), Vec::new());
    save.try_reserve_exact(HEADER_BYTES + length + CHECKSUM_BYTES)?;
    let header: [&[u8]; 4] =
        [MAGIC, &FORMAT_VERSION.to_le_bytes(), &(kind as u32).to_le_bytes(), &(length as u64).to_le_bytes()];
    header.into_iter().chain([contents]).for_each(|part| save.extend_from_slice(part));
    save.resize(HEADER_BYTES + length, 0);
    save.extend_from_slice(&xxh64(&save, 0).to_le_bytes());
    Ok(save)
}

/// The kind of a save and its contents, if it is whole and of a version that can be read.
pub fn unseal(save: &[u8]) -> Result<(Kind, &[u8])> {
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
        (1, 1) => Kind::World,
        (1, 2) => Kind::Npc,
        _ => return Err(damaged("its version or its kind is unknown")),
    };
    Ok((kind, &save[HEADER_BYTES..end]))
}

/// Contents whose counts are not taken on trust: a long list grows only as its items are read.
struct Wary<'a>(Slice<'a>);

impl<'a> Flavor<'a> for Wary<'a> {
    type Remainder = &'a [u8];
    type Source = &'a [u8];

    fn pop(&mut self) -> postcard::Result<u8> {
        self.0.pop()
    }

    fn try_take_n(&mut self, count: usize) -> postcard::Result<&'a [u8]> {
        self.0.try_take_n(count)
    }

    /// The longest list for which room is made in advance.
    fn size_hint(&self) -> Option<usize> {
        Some(8)
    }

    fn finalize(self) -> postcard::Result<&'a [u8]> {
        self.0.finalize()
    }
}

/// The contents, and the bytes that follow them.
fn decode<T: DeserializeOwned>(contents: &[u8]) -> postcard::Result<(T, &[u8])> {
    let mut reader = postcard::Deserializer::from_flavor(Wary(Slice::new(contents)));
    Ok((T::deserialize(&mut reader)?, reader.finalize()?))
}

/// The contents of a save that must be of this kind.
pub(super) fn open<T: DeserializeOwned>(save: &[u8], wanted: Kind) -> Result<T> {
    match unseal(save)? {
        (kind, contents) if kind == wanted => match decode(contents) {
            Ok((contents, padding)) if padding.iter().all(|&byte| byte == 0) => Ok(contents),
            _ => Err(damaged("it holds a value that no world can have")),
        },
        (Kind::World, _) => Err(Error::new(Status::NotASave, "this is a save of a world, not of one NPC")),
        (Kind::Npc, _) => Err(Error::new(Status::NotASave, "this is a save of one NPC, not of a world")),
    }
}
