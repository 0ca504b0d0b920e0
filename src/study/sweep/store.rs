//! A sweep's folder: `sweep.json` says which sweep it is, and `points.jsonl` gains a line for each point.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::log::Log;
use super::{Plan, Shard};
use crate::error::{Error, Result};
use crate::files;

/// Format 2 adds the program's version and the assumptions. A folder stays in the format that it was begun in.
const FORMAT: u32 = 2;
pub const OTHER_ASSUMPTIONS: &str = "other assumptions";
const MANIFEST: &str = "sweep.json";
const POINTS: &str = "points.jsonl";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    /// The version of the program that began it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spawnlab: Option<String>,
    shard: Shard,
    #[serde(flatten)]
    plan: Plan,
}

impl Manifest {
    fn holds(&self, index: usize) -> bool {
        index < self.plan.size() && index % self.shard.of == self.shard.number - 1
    }
}

/// The manifest, locked against a second run in the same folder.
pub type Lock = Option<File>;

/// What sets one sweep apart from another.
pub fn difference(a: &Plan, b: &Plan) -> Option<&'static str> {
    let differences = [
        (a.axes != b.axes, "other varied names or values"),
        (a.scene != b.scene, "another scene"),
        (a.sources != b.sources, "another schematic or world"),
        (a.seed != b.seed, "another seed"),
        (a.effort != b.effort || a.engine != b.engine, "another effort or engine"),
        (!a.assumes_as(b), OTHER_ASSUMPTIONS),
    ];
    differences.into_iter().find(|(differs, _)| *differs).map(|(_, what)| what)
}

/// The manifest, and its open file.
fn read_manifest(folder: &Path) -> Result<(Manifest, File)> {
    let (path, mut text) = (folder.join(MANIFEST), String::new());
    let file = File::open(&path).and_then(|mut file| file.read_to_string(&mut text).map(|_| file));
    let file = file
        .map_err(|cause| Error::unreadable(&path, cause).fix("name a folder that `spawnlab sweep` wrote"))?;
    match serde_json::from_str::<Manifest>(&text) {
        Ok(manifest)
            if (1..=FORMAT).contains(&manifest.format)
                && manifest.shard.is_valid()
                && (1..=super::MOST_POINTS).contains(&manifest.plan.size()) =>
        {
            Ok((manifest, file))
        }
        _ => Err(Error::input("is damaged, or from a later spawnlab")
            .at(path.display())
            .fix("name another folder, or update")),
    }
}

/// The plan of the sweep that a folder holds, if it holds one.
pub fn begun_in(folder: &Path) -> Result<Option<Plan>> {
    folder.join(MANIFEST).exists().then(|| Ok(read_manifest(folder)?.0.plan)).transpose()
}

pub fn read(folder: &Path) -> Result<(Plan, Shard, Log)> {
    let (manifest, _) = read_manifest(folder)?;
    let log = Log::read(&folder.join(POINTS), |index| manifest.holds(index))?;
    Ok((manifest.plan, manifest.shard, log))
}

fn refusal(folder: &Path, what: String) -> Error {
    Error::input(what).at(folder.display()).fix("name another folder with --out, or delete this one")
}

pub fn another_sweep(folder: &Path, difference: &str) -> Error {
    refusal(folder, format!("holds another sweep, with {difference}"))
}

/// Starts a sweep's folder, or goes on with it. With no folder, the points are kept in memory.
pub fn open(folder: Option<&Path>, plan: &Plan, shard: Shard) -> Result<(Log, Lock)> {
    let Some(folder) = folder else { return Ok((Log::in_memory(), None)) };
    if !folder.join(MANIFEST).exists() {
        if [POINTS, "results.csv"].iter().any(|name| folder.join(name).exists()) {
            return Err(refusal(
                folder,
                format!("holds results, but no {MANIFEST} that says of which sweep"),
            ));
        }
        let spawnlab = plan.assumptions.is_some().then(|| env!("CARGO_PKG_VERSION").to_owned());
        let format = if spawnlab.is_some() { FORMAT } else { 1 };
        let manifest = serde_json::json!(Manifest { format, spawnlab, shard, plan: plan.clone() });
        files::write(&folder.join(MANIFEST), format!("{manifest}\n").as_bytes())?;
    }
    let (manifest, lock) = read_manifest(folder)?;
    if let Some(what) =
        difference(&manifest.plan, plan).or((manifest.shard != shard).then_some("another shard"))
    {
        return Err(another_sweep(folder, what));
    }
    // Some network file systems have no locks; only a lock that is held is a reason to stop.
    if let Err(std::fs::TryLockError::WouldBlock) = lock.try_lock() {
        return Err(Error::input("this sweep is running already")
            .at(folder.display())
            .fix("wait for it to end"));
    }
    Ok((Log::resume(&folder.join(POINTS), |index| manifest.holds(index))?, Some(lock)))
}
