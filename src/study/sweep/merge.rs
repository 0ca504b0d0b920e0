//! Joins the shards of a sweep.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Plan, Shard, Sweep, store};
use crate::error::{Error, Result};

/// Folders that hold one whole sweep between them.
pub struct Shards<'a> {
    pub plan: Plan,
    folders: &'a [PathBuf],
}

impl<'a> Shards<'a> {
    /// There must be at least one folder.
    pub fn check(folders: &'a [PathBuf]) -> Result<Self> {
        let (plan, Shard { of: count, .. }, _) = store::read(&folders[0])?;
        let (mut faults, mut seen) = (Vec::new(), BTreeMap::new());
        for folder in folders {
            let ((own_plan, shard, log), folder) = (store::read(folder)?, folder.display());
            if let Some(what) = store::difference(&own_plan, &plan)
                .or((shard.of != count).then_some("another number of shards"))
            {
                faults.push(format!("{folder} is foreign: it has {what} than {}", folders[0].display()));
            } else if let Some(other) = seen.insert(shard.number, folder.to_string()) {
                faults.push(format!("shard {shard} is doubled, in {other} and {folder}"));
            } else if log.count() < shard.indices(plan.size()).count() {
                faults.push(format!("shard {shard} in {folder} is unfinished"));
            }
        }
        let missing =
            (1..=count).filter(|number| !seen.contains_key(number)).map(|number| Shard { number, of: count });
        faults.extend(missing.take(20).map(|shard| format!("shard {shard} is missing")));
        if !faults.is_empty() {
            return Err(Error::input(faults.join("; "))
                .fix("run each shard of one sweep to its end, and name each folder once"));
        }
        Ok(Self { plan, folders })
    }

    /// Makes a folder hold the sweep as if it had been run there.
    pub fn join(self, into: Option<&Path>) -> Result<Sweep> {
        let (mut whole, lock) = store::open(into, &self.plan, Shard::WHOLE)?;
        for folder in self.folders {
            store::read(folder)?.2.points().try_for_each(|point| whole.add(&point?))?;
        }
        Sweep::finish(self.plan, Shard::WHOLE, whole, lock)
    }
}
