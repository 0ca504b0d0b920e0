//! A sweep's folder on the disk.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::saving::write;
use crate::error::Result;
use crate::files::{Disk, Source};
use crate::study::sweep::{Appendable, Fill, Folder};

pub struct SweepFolder {
    path: PathBuf,
    /// Closing it lets the lock go.
    locked: OnceLock<File>,
}

impl SweepFolder {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            locked: OnceLock::new(),
        }
    }
}

impl Folder for SweepFolder {
    fn path(&self) -> &Path {
        &self.path
    }

    fn is_same_as(&self, path: &Path) -> bool {
        path.canonicalize().ok() == self.path.canonicalize().ok()
    }

    fn source(&self) -> Source {
        Source::new(Disk)
    }

    fn replace(&self, name: &str, fill: Fill) -> Result<()> {
        write::write_with(&self.path.join(name), fill)
    }

    fn open(&self, name: &str) -> Result<Box<dyn Appendable>> {
        Ok(Box::new(write::open_for_locking(&self.path.join(name))?))
    }

    fn lock(&self, name: &str) -> Result<bool> {
        let file = write::open_for_locking(&self.path.join(name))?;
        let file = self.locked.get_or_init(|| file);
        // Some network file systems have no locks. Only a lock that is held is a reason to stop.
        Ok(!matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}
