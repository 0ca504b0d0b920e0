//! Every combination of some scene keys and parameters.

mod axis;
mod store;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use axis::{Axis, Shard};

use super::Options;
use crate::engine::{Job, simulate};
use crate::error::{Error, Result};
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Notes, Scene};
use crate::spawn::Site;
use crate::words::commas;
use store::Store;

pub const MOST_POINTS: usize = 1_000_000;

/// What makes a sweep the one that it is. Two folders hold the same sweep if theirs are equal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub axes: Vec<Axis>,
    pub seed: u64,
    effort: serde_json::Value,
    engine: serde_json::Value,
    scene: serde_json::Value,
    sources: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Point {
    /// Its place among all combinations, with the last name changing fastest.
    pub index: usize,
    pub spawns_per_hour: Estimate,
    pub ticks: u64,
    pub mobs: Vec<(Cow<'static, str>, Estimate)>,
    /// The rule set that was used.
    pub rules: Cow<'static, str>,
    /// The digests of the files that it read, if they are not the plan's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sources: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// Why it could not be built.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

pub struct Sweep {
    pub plan: Plan,
    pub shard: Shard,
    /// In order.
    pub points: Vec<Point>,
    /// The assumptions of the first point that could be built.
    pub notes: Notes,
}

impl Plan {
    pub fn size(&self) -> usize {
        self.axes.iter().fold(1, |size: usize, axis| size.saturating_mul(axis.values.len()))
    }

    /// A point's place along each axis.
    pub fn places(&self, mut index: usize) -> Vec<usize> {
        let mut places = vec![0; self.axes.len()];
        for (place, axis) in places.iter_mut().zip(&self.axes).rev() {
            (*place, index) = (index % axis.values.len(), index / axis.values.len());
        }
        places
    }

    pub fn values(&self, index: usize) -> impl Iterator<Item = (&str, &str)> {
        self.axes
            .iter()
            .zip(self.places(index))
            .map(|(axis, place)| (axis.name.as_str(), axis.values[place].as_str()))
    }

    fn scene_at(&self, scene: &Scene, index: usize) -> Result<Scene> {
        let mut scene = scene.clone();
        self.values(index).try_for_each(|(name, value)| scene.set(name, value))?;
        Ok(scene)
    }

    /// Every point has the sweep's own seed, so `simulate --set` repeats it.
    fn point(&self, scene: &Scene, index: usize, job: Job) -> Point {
        match self.scene_at(scene, index).and_then(|scene| Site::new(scene.build()?)) {
            Ok(site) => {
                let outcome = simulate(&site, job, SILENT);
                let mobs = outcome
                    .farm_mobs
                    .into_iter()
                    .map(|(mob, rate)| (mob.into(), rate))
                    .collect::<Box<_>>()
                    .into();
                let (rules, Notes { mut warnings, sources, .. }) = (site.rules().name.into(), site.notes);
                warnings.extend(outcome.doubt.map(|doubt| doubt.to_string()));
                let sources = if sources == self.sources { Vec::new() } else { sources };
                Point {
                    index,
                    spawns_per_hour: outcome.in_farm,
                    ticks: outcome.ticks,
                    mobs,
                    rules,
                    sources,
                    warnings,
                    error: None,
                }
            }
            Err(error) => Point { index, error: Some(error.to_string()), ..Point::default() },
        }
    }
}

/// Refuses what is wrong with all points, before any is run.
fn plan(scene: &Scene, axes: Vec<Axis>, options: &Options) -> Result<(Plan, Notes)> {
    if let Some(name) = axes.iter().map(|axis| scene.meaning_of(&axis.name)).duplicates().next() {
        return Err(
            Error::input(format!("`{name}` is varied twice")).fix("give all its values in one --vary")
        );
    }
    let (effort, engine) = (serde_json::json!(options.effort), serde_json::json!(options.engine));
    let mut plan =
        Plan { axes, seed: options.seed, effort, engine, scene: scene.contents(), sources: Vec::new() };
    if plan.size() > MOST_POINTS {
        let sizes = plan
            .axes
            .iter()
            .map(|axis| format!("{} of `{}`", commas(axis.values.len()), axis.name))
            .join(" × ");
        return Err(Error::input(format!(
            "{sizes} are more than the limit of {} points",
            commas(MOST_POINTS)
        ))
        .fix("take larger steps, as in 0..200:25"));
    }
    // A fault that four points spread over the sweep share is the scene's own, such as an endless loop.
    let mut errors = Vec::new();
    for index in [0, plan.size() - 1, plan.size() / 2, plan.size() / 3].into_iter().unique() {
        match plan.scene_at(scene, index)?.build() {
            Ok(setup) => {
                plan.sources.clone_from(&setup.notes.sources);
                return Ok((plan, Notes { warnings: Vec::new(), ..setup.notes }));
            }
            Err(error) => errors.push(error),
        }
    }
    match errors.iter().map(Error::to_string).all_equal() {
        true => Err(errors.remove(0)),
        false => Ok((plan, Notes::default())),
    }
}

/// Runs the points of a shard. With a folder, each is saved as it ends, and those already there are kept.
pub fn run(
    scene: &Scene,
    axes: Vec<Axis>,
    shard: Shard,
    options: &Options,
    folder: Option<&Path>,
    progress: Progress,
) -> Result<Sweep> {
    let (job, (plan, notes)) = (options.job()?, plan(scene, axes, options)?);
    let store = Store::open(folder, &plan, shard)?;
    for point in store.points().filter(|point| !point.sources.is_empty()).unique_by(|point| &point.sources) {
        if plan.scene_at(scene, point.index)?.build()?.notes.sources != point.sources {
            return Err(store::another_sweep(folder.unwrap_or(Path::new("")), "another schematic or world"));
        }
    }
    let left = shard.indices(plan.size()).filter(|index| !store.has(*index)).collect_vec();
    let (store, next) = (Mutex::new(store), AtomicUsize::new(0));
    // A loop to each thread, so that no point waits half done while its thread starts others.
    let work = |_: rayon::BroadcastContext| {
        while let Some(&index) = left.get(next.fetch_add(1, Ordering::Relaxed)) {
            let point = plan.point(scene, index, job);
            let mut store = store.lock().expect("saving does not panic");
            store.add(point).inspect_err(|_| next.store(left.len(), Ordering::Relaxed))?;
            progress(store.added(), left.len() as u64);
        }
        Ok(())
    };
    rayon::broadcast(work).into_iter().collect::<Result<()>>()?;
    let points = store.into_inner().expect("saving does not panic").finish()?;
    Ok(Sweep { plan, shard, points, notes })
}

/// Joins the shards in some folders.
pub fn merge(folders: &[PathBuf]) -> Result<Sweep> {
    let shards: Vec<_> = folders.iter().map(|folder| store::read(folder)).try_collect()?;
    let (plan, count) = (shards[0].0.clone(), shards[0].1.of);
    let (mut faults, mut seen) = (Vec::new(), std::collections::BTreeMap::new());
    for (folder, (own_plan, shard, points)) in folders.iter().map(|folder| folder.display()).zip(&shards) {
        if *own_plan != plan || shard.of != count {
            let what = store::difference(own_plan, &plan).unwrap_or("another number of shards");
            faults.push(format!("{folder} is foreign: it has {what} than {}", folders[0].display()));
        } else if let Some(other) = seen.insert(shard.number, folder.to_string()) {
            faults.push(format!("shard {shard} is doubled, in {other} and {folder}"));
        } else if points.len() < shard.indices(plan.size()).count() {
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
    let points =
        shards.into_iter().flat_map(|(_, _, points)| points).sorted_by_key(|point| point.index).collect();
    Ok(Sweep { plan, shard: Shard::WHOLE, points, notes: Notes::default() })
}

impl Sweep {
    /// Makes a folder hold this sweep as if it had been run there.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let mut store = Store::open(Some(folder), &self.plan, self.shard)?;
        self.points.iter().try_for_each(|point| store.add(point.clone()))?;
        store.finish().map(drop)
    }

    /// The points that were built, best first, each with whether it is within two errors of the best.
    pub fn ranked(&self) -> Vec<(&Point, bool)> {
        let built = self.points.iter().filter(|point| point.error.is_none());
        let ranked =
            built.sorted_by(|a, b| b.spawns_per_hour.mean.total_cmp(&a.spawns_per_hour.mean)).collect_vec();
        ranked
            .iter()
            .map(|point| (*point, !ranked[0].spawns_per_hour.minus(point.spawns_per_hour).exceeds(2.0)))
            .collect()
    }
}
