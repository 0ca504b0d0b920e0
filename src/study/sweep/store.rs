//! A sweep's folder: `sweep.json` says which sweep it is, and `points.jsonl` gains a line for each
//! point.

use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::{self, Appendable, Log};
use super::plan::Plan;
use super::stored_point::StoredPoint;
use super::varied::{MOST_POINTS, Shard};
use crate::error::{Error, ErrorKind, Result};
use crate::files::Source;
use crate::words::{Wording, key, question, say, with_wording};

/// Format 2 adds the program's version and the assumptions. A folder stays in the format that it
/// was begun in.
const FORMAT: u32 = 2;
const MANIFEST: &str = "sweep.json";
const LOCK: &str = ".spawnlab-lock";
const POINTS: &str = "points.jsonl";
/// A manifest holds its scene, whose text JSON can make several times as long.
const MOST_MANIFEST_BYTES: usize = 256 << 20;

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

/// Where a sweep keeps its points, and in whose words.
#[derive(Clone, Copy)]
pub struct Keeping<'a> {
    /// With none, they are kept in memory.
    pub folder: Option<&'a dyn Folder>,
    pub wording: &'static dyn Wording,
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// The version of the program that began it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spawnlab: Option<String>,
    pub shard: Shard,
    #[serde(flatten)]
    pub plan: Plan,
}

impl Manifest {
    fn new(plan: &Plan, shard: Shard) -> Self {
        let spawnlab = plan
            .assumptions
            .is_some()
            .then(|| env!("CARGO_PKG_VERSION").to_owned());
        let format = if spawnlab.is_some() { FORMAT } else { 1 };
        Self {
            format,
            spawnlab,
            shard,
            plan: plan.clone(),
        }
    }

    pub fn read(source: &Source, folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        let fix = say!["name a folder that ", question("sweep"), " wrote"];
        let bytes = source
            .read_up_to(&path, MOST_MANIFEST_BYTES)
            .map_err(|error| error.fix(fix))?;
        let is_sound = |manifest: &Self| {
            (1..=FORMAT).contains(&manifest.format)
                && manifest.shard.is_valid()
                && (1..=MOST_POINTS).contains(&manifest.plan.size())
        };
        serde_json::from_slice(&bytes)
            .ok()
            .filter(is_sound)
            .ok_or_else(|| {
                Error::new(ErrorKind::Damaged, "is damaged, or from a later spawnlab")
                    .at(path.as_path())
                    .fix("name another folder, or update")
            })
    }

    fn holds(&self, index: usize) -> bool {
        index < self.plan.size() && index % self.shard.of == self.shard.number - 1
    }

    /// Visits the points that its folder has, in the order of their lines.
    pub fn for_each_point(
        &self,
        source: &Source,
        folder: &Path,
        mut visit: impl FnMut(StoredPoint) -> Result<()>,
    ) -> Result<()> {
        let path = folder.join(POINTS);
        if !source.is_file(&path) {
            return Ok(());
        }
        log::scan(
            source.reader(&path),
            &path,
            |index| self.holds(index),
            |point, _| visit(point),
        )
    }
}

fn refusal(folder: &Path, what: String) -> Error {
    Error::invalid(what).at(folder).fix(say![
        "name another folder with ",
        key("out"),
        ", or delete this one"
    ])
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

    pub(super) fn another_sweep(&self, difference: &str) -> Error {
        let folder = self.folder.map_or(Path::new(""), Folder::path);
        refusal(folder, format!("holds another sweep, with {difference}"))
    }

    /// Starts the sweep's folder, or goes on with it.
    pub(super) fn open(&self, plan: &Plan, shard: Shard) -> Result<Log> {
        let Some(folder) = self.folder else {
            return Ok(Log::in_memory());
        };
        // First of all, or two sweeps could each write a manifest of their own.
        if !folder.lock(LOCK)? {
            return Err(Error::invalid("a sweep is running already in this folder")
                .at(folder.path())
                .fix("wait for it to end"));
        }
        if !has_file(folder, MANIFEST) {
            if has_file(folder, POINTS) || has_file(folder, "results.csv") {
                let what = format!("holds results, but no {MANIFEST} that says of which sweep");
                return Err(refusal(folder.path(), what));
            }
            let manifest = with_wording(self.wording, || {
                serde_json::json!(Manifest::new(plan, shard))
            });
            folder.replace(MANIFEST, Box::new(|file| writeln!(file, "{manifest}")))?;
        }
        let manifest = Manifest::read(&folder.source(), folder.path())?;
        let other_shard = (manifest.shard != shard).then_some("another shard");
        if let Some(difference) = manifest.plan.difference(plan).or(other_shard) {
            return Err(self.another_sweep(difference));
        }
        Log::resume(folder.open(POINTS)?, &folder.path().join(POINTS), |index| {
            manifest.holds(index)
        })
    }

    /// Puts the folder's points in order.
    pub(super) fn finish(&self, log: Log) -> Result<Log> {
        let Some(folder) = self.folder else {
            return Ok(log);
        };
        // This closes the old file before it is replaced, as Windows needs.
        folder.replace(POINTS, Box::new(|file| log.write_sorted(file)))?;
        Log::resume(folder.open(POINTS)?, &folder.path().join(POINTS), |_| true)
    }
}
