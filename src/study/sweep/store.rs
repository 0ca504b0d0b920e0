//! A sweep's folder: `sweep.json` says which sweep it is, and `points.jsonl` gains a line for each point.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Plan, Point, Shard};
use crate::error::{Error, Result};
use crate::files;

const FORMAT: u32 = 1;
const MANIFEST: &str = "sweep.json";
const POINTS: &str = "points.jsonl";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    shard: Shard,
    #[serde(flatten)]
    plan: Plan,
}

struct Log {
    path: PathBuf,
    file: File,
    /// Where the last whole line ends.
    length: u64,
    /// The manifest, locked against a second run in the same folder.
    _lock: File,
}

pub struct Store {
    points: BTreeMap<usize, Point>,
    added: u64,
    log: Option<Log>,
}

/// What sets one sweep apart from another.
pub fn difference(a: &Plan, b: &Plan) -> Option<&'static str> {
    let differences = [
        (a.axes != b.axes, "other varied names or values"),
        (a.scene != b.scene, "another scene"),
        (a.sources != b.sources, "another schematic or world"),
        (a.seed != b.seed, "another seed"),
        (a != b, "another effort or engine"),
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
            if manifest.format == FORMAT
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

/// The saved points, and where they end. A last line that a crash cut short is left out.
fn read_points(folder: &Path, manifest: &Manifest) -> Result<(BTreeMap<usize, Point>, u64)> {
    let path = folder.join(POINTS);
    let bytes = if path.exists() {
        std::fs::read(&path).map_err(|cause| Error::unreadable(&path, cause))?
    } else {
        Vec::new()
    };
    let (mut points, mut length, Shard { number, of }) = (BTreeMap::new(), 0, manifest.shard);
    for (line_number, line) in
        (1..).zip(bytes.split_inclusive(|&byte| byte == b'\n')).filter(|(_, line)| line.ends_with(b"\n"))
    {
        let point = serde_json::from_slice::<Point>(line).ok();
        let point = point
            .filter(|point| point.index < manifest.plan.size() && point.index % of == number - 1)
            .ok_or_else(|| {
                Error::input("this line is not a point of this sweep")
                    .at(format!("{}:{line_number}", path.display()))
                    .fix("delete the line, and the sweep will run that point again")
            })?;
        points.insert(point.index, point);
        length += line.len() as u64;
    }
    Ok((points, length))
}

pub fn read(folder: &Path) -> Result<(Plan, Shard, Vec<Point>)> {
    let (manifest, _) = read_manifest(folder)?;
    let (points, _) = read_points(folder, &manifest)?;
    Ok((manifest.plan, manifest.shard, points.into_values().collect()))
}

fn refusal(folder: &Path, what: String) -> Error {
    Error::input(what).at(folder.display()).fix("name another folder with --out, or delete this one")
}

pub fn another_sweep(folder: &Path, difference: &str) -> Error {
    refusal(folder, format!("holds another sweep, with {difference}"))
}

fn line(point: &Point) -> String {
    serde_json::json!(point).to_string() + "\n"
}

impl Store {
    /// With no folder, the points are only kept in memory.
    pub fn open(folder: Option<&Path>, plan: &Plan, shard: Shard) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Self { points: BTreeMap::new(), added: 0, log: None }) };
        if !folder.join(MANIFEST).exists() {
            if [POINTS, "results.csv"].iter().any(|name| folder.join(name).exists()) {
                return Err(refusal(
                    folder,
                    format!("holds results, but no {MANIFEST} that says of which sweep"),
                ));
            }
            let manifest = serde_json::json!(Manifest { format: FORMAT, shard, plan: plan.clone() });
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
        let ((points, length), path) = (read_points(folder, &manifest)?, folder.join(POINTS));
        let file = File::options().create(true).write(true).truncate(false).open(&path);
        let file = file
            .and_then(|file| file.set_len(length).map(|()| file))
            .map_err(|cause| Error::unwritable(&path, cause))?;
        Ok(Self { added: 0, points, log: Some(Log { path, file, length, _lock: lock }) })
    }

    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.points.values()
    }

    /// A point that could not be built is tried again, since a file that it lacked may be there now.
    pub fn has(&self, index: usize) -> bool {
        self.points.get(&index).is_some_and(|point| point.error.is_none())
    }

    /// The points added since it was opened.
    pub fn added(&self) -> u64 {
        self.added
    }

    pub fn add(&mut self, point: Point) -> Result<()> {
        if let Some(log) = &mut self.log {
            // After a failed write, the next starts where that one did.
            let line = line(&point);
            let written =
                log.file.seek(SeekFrom::Start(log.length)).and_then(|_| log.file.write_all(line.as_bytes()));
            written.map_err(|cause| {
                Error::unwritable(&log.path, cause).fix("make room, and run the same command again")
            })?;
            log.length += line.len() as u64;
        }
        self.points.insert(point.index, point);
        self.added += 1;
        Ok(())
    }

    /// Puts the lines in order, so that the folder's bytes do not tell how the run went.
    pub fn finish(self) -> Result<Vec<Point>> {
        if let Some(Log { path, file, .. }) = self.log {
            drop(file);
            files::write_parts(&path, self.points.values().map(line))?;
        }
        Ok(self.points.into_values().collect())
    }
}
