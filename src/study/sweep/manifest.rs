//! `sweep.json`, which says which sweep a folder holds.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::log;
use super::migration;
use super::plan::Plan;
use super::stored_point::StoredPoint;
use super::varied::{MOST_POINTS, Shard};
use crate::error::{Error, ErrorKind, Result};
use crate::files::Source;
use crate::words::{msg, question};

pub const MANIFEST: &str = "sweep.json";
pub const POINTS: &str = "points.jsonl";
/// The only format that is written. An earlier one is migrated as it is read.
const FORMAT: u32 = 2;
/// A manifest holds its scene, whose text JSON can make several times as long.
const MOST_BYTES: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    /// The version of the program that began it.
    spawnlab: String,
    pub shard: Shard,
    #[serde(flatten)]
    pub plan: Plan,
    /// Its file is still in an earlier format.
    #[serde(skip)]
    pub is_migrated: bool,
}

impl Manifest {
    pub fn new(plan: &Plan, shard: Shard) -> Self {
        Self {
            format: FORMAT,
            spawnlab: env!("CARGO_PKG_VERSION").into(),
            shard,
            plan: plan.clone(),
            is_migrated: false,
        }
    }

    pub fn read(source: &Source, folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        let bytes = source.read_up_to(&path, MOST_BYTES).map_err(|error| {
            error.fix(msg!("sweep-not-a-folder-fix", sweep = question("sweep")))
        })?;
        Self::parse(&bytes).ok_or_else(|| {
            Error::new(ErrorKind::Damaged, msg!("sweep-damaged"))
                .at(path.as_path())
                .fix(msg!("sweep-damaged-fix"))
        })
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut stored = serde_json::from_slice(bytes).ok()?;
        let is_migrated = migration::from_format_1(&mut stored);
        let manifest: Self = serde_json::from_value(Value::Object(stored)).ok()?;
        let is_sound = manifest.format == FORMAT
            && manifest.shard.is_valid()
            && (1..=MOST_POINTS).contains(&manifest.plan.size());
        is_sound.then_some(Self {
            is_migrated,
            ..manifest
        })
    }

    pub fn holds(&self, index: usize) -> bool {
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const OF_0_1_0: &str = include_str!("../../../tests/stored/1/sweep/sweep.json");

    #[test]
    fn a_migration_keeps_every_key_and_happens_once() {
        let migrated = Manifest::parse(OF_0_1_0.as_bytes()).unwrap();
        let written = json!(migrated);
        let mut expected: Value = serde_json::from_str(OF_0_1_0).unwrap();
        expected["format"] = json!(2);
        expected["spawnlab"] = json!("0.1.0");
        expected["assumptions"] = json!([]);
        expected["plain_defaults"] = json!(true);
        assert_eq!(written, expected);

        let again = Manifest::parse(written.to_string().as_bytes()).unwrap();
        assert!(migrated.is_migrated && !again.is_migrated);
        assert_eq!(json!(again), written);
    }

    #[test]
    fn an_unknown_format_is_not_guessed_at() {
        let mut stored = json!(Manifest::parse(OF_0_1_0.as_bytes()).unwrap());
        for format in [0, FORMAT + 1] {
            stored["format"] = json!(format);
            assert!(Manifest::parse(stored.to_string().as_bytes()).is_none());
        }
    }
}
