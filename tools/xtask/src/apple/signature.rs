//! A Mach-O file's ad hoc signature. Apple silicon loads no code whose pages differ from the hashes in it.

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

const SIGNATURE_MAGIC: usize = 0xfade_0cc0;
const DIRECTORY_MAGIC: usize = 0xfade_0c02;
const HASH_SIZE: usize = 32;

/// Checks that the signature, which starts at `start`, holds the hash of every page before it.
pub fn verify(file: &[u8], start: usize) -> Result<()> {
    let word = |at: usize| -> Result<usize> {
        let bytes = file.get(at..at + 4).context("the signature is cut short")?;
        Ok(u32::from_be_bytes(bytes.try_into()?) as usize)
    };
    // The signature lists its parts, and the first is the code directory.
    let directory = start + word(start + 16)?;
    ensure!(word(start)? == SIGNATURE_MAGIC && word(directory)? == DIRECTORY_MAGIC, "it is not signed");
    let (hashes, count, covered) =
        (directory + word(directory + 16)?, word(directory + 28)?, word(directory + 32)?);
    let pages = file[..start].chunks(1 << (word(directory + 36)? & 0xff));
    ensure!(covered == start && count == pages.len(), "the signature does not cover the whole file");
    for (index, page) in pages.enumerate() {
        let stated = file.get(hashes + index * HASH_SIZE..).and_then(|rest| rest.get(..HASH_SIZE));
        ensure!(stated == Some(&Sha256::digest(page)[..]), "page {index} has changed since it was signed");
    }
    Ok(())
}
