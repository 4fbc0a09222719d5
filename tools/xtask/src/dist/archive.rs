//! Writing a folder as a zip or a compressed tar file.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;

struct Entry {
    name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    fn read(folder: &Path, file: &Path) -> Result<Self> {
        let name = file.to_string_lossy().replace('\\', "/");
        // The mode comes from the name, since a file copied from another machine may have lost its permissions.
        let is_code =
            name.contains("/bin/") || [".so", ".dylib", ".dll"].iter().any(|end| name.ends_with(end));
        Ok(Self { name, bytes: fs::read(folder.join(file))?, mode: if is_code { 0o755 } else { 0o644 } })
    }
}

/// Writes a folder into an archive, whose extension decides the format.
pub fn write(folder: &Path, archive: &Path) -> Result<()> {
    let entries =
        files::beneath(folder)?.iter().map(|file| Entry::read(folder, file)).collect::<Result<_>>()?;
    let is_zip = archive.extension().is_some_and(|extension| extension == "zip");
    (if is_zip { zip } else { tar })(entries, File::create(archive)?)
}

fn zip(entries: Vec<Entry>, file: File) -> Result<()> {
    let mut archive = ZipWriter::new(file);
    for Entry { name, bytes, mode } in entries {
        archive.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(&bytes)?;
    }
    archive.finish()?;
    Ok(())
}

fn tar(entries: Vec<Entry>, file: File) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    let now = UNIX_EPOCH.elapsed()?.as_secs();
    for Entry { name, bytes, mode } in entries {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(mode);
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, name, &*bytes)?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
