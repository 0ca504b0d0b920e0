//! The machine's own files. No other file below the front ends touches them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Files;

/// The file system. It is only ever read.
#[derive(Debug, Clone, Copy, Default)]
pub struct Disk;

impl Files for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        folder
            .read_dir()?
            .map(|entry| Ok(entry?.file_name().into()))
            .collect()
    }

    fn read(&self, file: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut file = File::open(file)?;
        // A pipe can be read from its start, but cannot seek.
        if range.start > 0 {
            file.seek(SeekFrom::Start(range.start))?;
        }
        let mut bytes = Vec::new();
        file.take(range.end.saturating_sub(range.start))
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }
}
