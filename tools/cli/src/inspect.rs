//! `demeanor inspect`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow};
use demeanor::world::{Status, save};

use crate::terminal;

/// Enough to tell a save from any other file.
const OPENING_BYTES: u64 = 8;

pub fn inspect(path: &Path) -> Result<()> {
    let bytes = read(path).map_err(|error| anyhow!("{}: cannot be read: {error}", path.display()))?;
    let json = save::inspect(&bytes).map_err(|error| anyhow!("{}: {error}", path.display()))?;
    Ok(terminal::print_json(&json)?)
}

/// Stops early in a file that is no save, since that may be of any size.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(OPENING_BYTES).read_to_end(&mut bytes)?;
    if !save::envelope::unseal(&bytes).is_err_and(|error| error.status == Status::NotASave) {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
