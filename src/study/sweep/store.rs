//! A sweep's folder: `sweep.json` says which sweep it is, and `points.jsonl` gains a line for each
//! point.

use std::io::{self, Write};
use std::path::Path;

use super::english::in_english;
use super::log::{Appendable, Log};
use super::manifest::{MANIFEST, Manifest, POINTS};
use super::plan::Plan;
use super::varied::Shard;
use crate::error::{Error, Result};
use crate::files::Source;
use crate::words::{Sentence, Wording, key, msg};

const LOCK: &str = ".spawnlab-lock";

/// Writes a whole file.
pub type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// A folder that a front end lets a sweep write to.
pub trait Folder: Sync {
    fn path(&self) -> &Path;

    /// Whether another path leads to it too.
    fn is_same_as(&self, path: &Path) -> bool;

    /// What it is read through.
    fn source(&self) -> Source;

    /// Puts a file in place whole, or not at all.
    fn replace(&self, name: &str, fill: Fill) -> Result<()>;

    /// Opens a file at its start, and makes it if it is not there.
    fn open(&self, name: &str) -> Result<Box<dyn Appendable>>;

    /// Makes a file, and locks it for as long as this value lives. False if another run has.
    fn lock(&self, name: &str) -> Result<bool>;
}

/// Where a sweep keeps its points, and with which front end's names for settings.
#[derive(Clone, Copy)]
pub struct Keeping<'a> {
    /// With none, they are kept in memory.
    pub folder: Option<&'a dyn Folder>,
    pub wording: &'static dyn Wording,
}

fn refusal(folder: &Path, what: Sentence) -> Error {
    Error::invalid(what)
        .at(folder)
        .fix(msg!("sweep-folder-taken-fix", out = key("out")))
}

fn has_file(folder: &dyn Folder, name: &str) -> bool {
    folder.source().is_file(&folder.path().join(name))
}

impl Keeping<'_> {
    /// The plan of the sweep that the folder holds, if it holds one.
    pub(super) fn begun(&self) -> Result<Option<Plan>> {
        match self.folder.filter(|folder| has_file(*folder, MANIFEST)) {
            Some(folder) => Ok(Some(Manifest::read(&folder.source(), folder.path())?.plan)),
            None => Ok(None),
        }
    }

    pub(super) fn another_sweep(&self, difference: Sentence) -> Error {
        let folder = self.folder.map_or(Path::new(""), Folder::path);
        refusal(folder, msg!("sweep-holds-another", difference))
    }

    /// Starts the sweep's folder, or goes on with it.
    pub(super) fn open(&self, plan: &Plan, shard: Shard) -> Result<Log> {
        let Some(folder) = self.folder else {
            return Ok(Log::in_memory());
        };
        // First of all, or two sweeps could each write a manifest of their own.
        if !folder.lock(LOCK)? {
            return Err(Error::invalid(msg!("sweep-running"))
                .at(folder.path())
                .fix(msg!("sweep-running-fix")));
        }
        if !has_file(folder, MANIFEST) {
            if has_file(folder, POINTS) || has_file(folder, "results.csv") {
                let what = msg!("sweep-holds-results", file = MANIFEST);
                return Err(refusal(folder.path(), what));
            }
            self.write_manifest(folder, &Manifest::new(plan, shard))?;
        }
        let manifest = Manifest::read(&folder.source(), folder.path())?;
        let other_shard = (manifest.shard != shard).then(|| msg!("sweep-other-shard"));
        if let Some(difference) = manifest.plan.difference(plan).or(other_shard) {
            return Err(self.another_sweep(difference));
        }
        Log::resume(folder.open(POINTS)?, &folder.path().join(POINTS), |index| {
            manifest.holds(index)
        })
    }

    fn write_manifest(&self, folder: &dyn Folder, manifest: &Manifest) -> Result<()> {
        let json = in_english(self.wording, || serde_json::json!(manifest));
        folder.replace(MANIFEST, Box::new(|file| writeln!(file, "{json}")))
    }

    /// Brings an open folder to today's format. Call it once the folder is known to hold this sweep,
    /// since one that is refused must be left as it is.
    pub(super) fn migrate(&self) -> Result<()> {
        let Some(folder) = self.folder else {
            return Ok(());
        };
        let manifest = Manifest::read(&folder.source(), folder.path())?;
        if manifest.is_migrated {
            self.write_manifest(folder, &manifest)?;
        }
        Ok(())
    }

    /// Puts the folder's points in order.
    pub(super) fn finish(&self, mut log: Log) -> Result<Log> {
        let Some(folder) = self.folder else {
            return Ok(log);
        };
        let originals = std::mem::take(&mut log.originals);
        // This closes the old file before it is replaced, as Windows needs.
        folder.replace(POINTS, Box::new(|file| log.write_sorted(file)))?;
        let mut sorted = Log::resume(folder.open(POINTS)?, &folder.path().join(POINTS), |_| true)?;
        sorted.originals = originals;
        Ok(sorted)
    }
}
