//! Writing so that a crash or a full disk never leaves half of a file.

use std::io::{BufWriter, Write};
use std::path::Path;

use crate::error::{Error, Result};

fn temporary(folder: &Path) -> std::io::Result<tempfile::NamedTempFile> {
    std::fs::create_dir_all(folder)?;
    // Made as any other file is, and not for its owner's eyes alone.
    tempfile::Builder::new()
        .prefix(".spawnlab")
        .make_in(folder, |path| std::fs::File::create_new(path))
}

/// Fails at once if it is plain that a folder could not be made or written to later. It makes
/// nothing.
pub fn check_writable(folder: &Path) -> Result<()> {
    match folder.ancestors().find_map(|path| path.metadata().ok()) {
        Some(nearest) if !nearest.is_dir() => {
            Err(Error::unwritable(folder, "a file is in its place"))
        }
        // Windows sets this flag on folders that can be written to.
        Some(nearest) if cfg!(unix) && nearest.permissions().readonly() => {
            Err(Error::unwritable(folder, "it is read-only"))
        }
        _ => Ok(()),
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let mut file = BufWriter::new(temporary(path.parent().unwrap_or(Path::new(".")))?);
        fill(&mut file)?;
        file.into_inner()?.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| Error::unwritable(path, cause.kind()))
}
