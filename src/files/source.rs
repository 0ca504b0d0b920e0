//! The trait that a front end gives its files through.

use std::fmt;
use std::io::{self, Read};
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Error, Result};

/// Where scenes, schematics and worlds are read from. [`Disk`](crate::Disk) and
/// [`Memory`](crate::Memory) are two.
pub trait Files: Send + Sync {
    /// The names of what a folder holds, in any order. It fails if the path is no folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Those bytes of a file that lie in a range. They are fewer, or none, if the file ends sooner.
    fn read(&self, file: &Path, range: Range<u64>) -> io::Result<Vec<u8>>;

    /// The path with all the folders above it, which are searched for a world's `level.dat`.
    fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}

/// A shared handle on some [`Files`], with the questions that the readers ask of them.
pub struct Source(AssertUnwindSafe<Arc<dyn Files>>);

impl Source {
    pub fn new(files: impl Files + 'static) -> Self {
        Self(AssertUnwindSafe(Arc::new(files)))
    }

    pub fn read(&self, file: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        self.0.read(file, range)
    }

    /// A whole file, or one byte more than `most` if it is longer.
    pub fn read_up_to(&self, file: &Path, most: usize) -> Result<Vec<u8>> {
        self.read(file, 0..most as u64 + 1)
            .map_err(|cause| Error::unreadable(file, cause))
    }

    /// For a file that is too long to hold.
    pub fn reader<'a>(&'a self, file: &'a Path) -> impl Read + 'a {
        Reader {
            source: self,
            file,
            position: 0,
        }
    }

    /// The paths of what a folder holds, sorted. None if it is no folder.
    pub fn paths_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut names = self.0.list(folder).unwrap_or_default();
        names.sort();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.0.list(path).is_ok()
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.read(path, 0..1).is_ok()
    }

    /// Fails if nothing is there.
    pub fn full_path(&self, path: &Path) -> io::Result<PathBuf> {
        if !self.is_folder(path) {
            self.read(path, 0..1)?;
        }
        self.0.full_path(path)
    }
}

impl Clone for Source {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Source")
    }
}

struct Reader<'a> {
    source: &'a Source,
    file: &'a Path,
    position: u64,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.position + buffer.len() as u64;
        let bytes = self.source.read(self.file, self.position..end)?;
        self.position += bytes.len() as u64;
        bytes.as_slice().read(buffer)
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
