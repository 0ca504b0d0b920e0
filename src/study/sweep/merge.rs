//! Joins the shards of a sweep.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use itertools::Itertools;

use super::answer::Sweep;
use super::manifest::Manifest;
use super::plan::Plan;
use super::store::Keeping;
use super::stored_point::StoredAssumption;
use super::varied::Shard;
use crate::error::{Error, Result};
use crate::files::{Files, Source};
use crate::words::{SceneWording, Sentence, msg};

/// Missing shards beyond this many are not named.
const MOST_NAMED: usize = 20;

/// Reads the folders that the shards of a sweep were saved in, as one sweep. One folder may hold it
/// all.
///
/// It names any shard that is missing, doubled, unfinished or from another sweep.
///
/// ```
/// let unfinished = spawnlab::merge(spawnlab::Disk, &["tests/stored/1/schematic/sweep".into()]);
/// assert!(unfinished.unwrap_err().to_string().contains("unfinished"));
/// ```
pub fn merge(files: impl Files + 'static, folders: &[PathBuf]) -> Result<Sweep> {
    Shards::check(Source::new(files), folders)?.join(Keeping {
        folder: None,
        wording: &SceneWording,
    })
}

/// Folders that hold one whole sweep between them.
pub struct Shards<'a> {
    pub plan: Plan,
    source: Source,
    folders: &'a [PathBuf],
}

impl<'a> Shards<'a> {
    pub fn check(source: Source, folders: &'a [PathBuf]) -> Result<Self> {
        let first_folder = folders
            .first()
            .ok_or_else(|| Error::invalid(msg!("sweep-nothing-to-merge")))?;
        let first = Manifest::read(&source, first_folder)?;
        let mut faults = Vec::new();
        let mut seen = BTreeMap::new();
        for folder in folders {
            let manifest = Manifest::read(&source, folder)?;
            let mut points = HashSet::new();
            manifest.for_each_point(&source, folder, |point| {
                points.insert(point.index);
                Ok(())
            })?;
            let shard = manifest.shard;
            let other_count = (shard.of != first.shard.of).then(|| msg!("sweep-other-shard-count"));
            if let Some(difference) = manifest.plan.difference(&first.plan).or(other_count) {
                faults.push(msg!(
                    "sweep-shard-foreign",
                    folder = folder.display(),
                    difference,
                    first = first_folder.display()
                ));
            } else if let Some(other) = seen.insert(shard.number, folder) {
                faults.push(msg!(
                    "sweep-shard-doubled",
                    shard,
                    other = other.display(),
                    folder = folder.display()
                ));
            } else if points.len() < shard.indices(first.plan.size()).count() {
                faults.push(msg!(
                    "sweep-shard-unfinished",
                    shard,
                    folder = folder.display()
                ));
            }
        }
        let missing = (1..=first.shard.of).filter(|number| !seen.contains_key(number));
        for number in missing.take(MOST_NAMED) {
            let shard = Shard {
                number,
                ..first.shard
            };
            faults.push(msg!("sweep-shard-missing", shard));
        }
        if !faults.is_empty() {
            let faults =
                Itertools::intersperse(faults.into_iter(), msg!("sweep-shard-faults-joint"));
            let faults = faults.fold(Sentence::default(), Sentence::and);
            return Err(Error::invalid(faults).fix(msg!("sweep-shard-faults-fix")));
        }
        Ok(Self {
            plan: first.plan,
            source,
            folders,
        })
    }

    /// Keeps the sweep as if it had been run whole.
    pub fn join(self, keeping: Keeping) -> Result<Sweep> {
        let mut whole = keeping.open(&self.plan, Shard::WHOLE)?;
        keeping.migrate()?;
        // Reading the folder that is being added to would never end, and it has its own points
        // already.
        let is_other = |folder: &&PathBuf| keeping.folder.is_none_or(|own| !own.is_same_as(folder));
        for folder in self.folders.iter().filter(is_other) {
            Manifest::read(&self.source, folder)?.for_each_point(
                &self.source,
                folder,
                |point| whole.add(&point, keeping.wording),
            )?;
        }
        let stored = self.plan.assumptions.iter();
        let assumptions = stored.filter_map(StoredAssumption::restored).collect();
        Sweep::new(self.plan, Shard::WHOLE, keeping.finish(whole)?, assumptions)
    }
}
