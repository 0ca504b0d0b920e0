//! Every combination of some scene keys and parameters.

mod axis;
mod log;
mod merge;
mod store;
mod summary;

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use axis::{Axis, Shard};
pub use log::Log;
pub use merge::Shards;
pub use summary::Summary;

use super::Options;
use crate::engine::{Job, simulate};
use crate::error::{Error, Result};
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Guess, Notes, Scene};
use crate::setting;
use crate::spawn::Site;
use crate::words::commas;

pub const MOST_POINTS: usize = 1_000_000;

/// What makes a sweep the one that it is. [`store::difference`] tells two apart.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plan {
    pub axes: Vec<Axis>,
    pub seed: u64,
    effort: serde_json::Value,
    engine: serde_json::Value,
    scene: serde_json::Value,
    sources: Vec<String>,
    /// All that was assumed for the first point that could be built. `None` in format 1, which did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    assumptions: Option<Vec<Guess>>,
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
    /// What was assumed for it, where that is not what the plan has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// Why it could not be built.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

pub struct Sweep {
    pub plan: Plan,
    pub shard: Shard,
    pub log: Log,
    pub summary: Summary,
    /// The assumptions of the first point that could be built.
    pub notes: Notes,
    _lock: store::Lock,
}

impl Plan {
    /// Whether the two rest on the same assumptions. Format 1 had none for a scene that names no file.
    fn assumes_as(&self, other: &Self) -> bool {
        match (&self.assumptions, &other.assumptions) {
            (Some(own), Some(others)) => Guess::are_alike(own, others),
            (Some(only), None) | (None, Some(only)) => only.is_empty(),
            (None, None) => true,
        }
    }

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

    /// Those of a point's assumptions that the plan does not have.
    fn own_assumptions(&self, notes: &Notes) -> Vec<Guess> {
        let Some(planned) = &self.assumptions else { return Vec::new() };
        notes.guesses().filter(|own| !planned.iter().any(|planned| planned.is_like(own))).collect()
    }

    /// Whether the setting may differ from point to point.
    fn moves_setting(&self, scene: &Scene) -> bool {
        let moves =
            |name: &str| !scene.is_key(name) || setting::KEYS.contains(&scene.meaning_of(name).as_str());
        self.axes.iter().any(|axis| moves(&axis.name))
    }

    /// Every point has the sweep's own seed, so `simulate --set` repeats it.
    fn point(&self, scene: &Scene, index: usize, job: Job) -> Point {
        match self.scene_at(scene, index).and_then(|scene| Site::new(setting::build(&scene)?)) {
            Ok(site) => {
                let outcome = simulate(&site, job, SILENT);
                let mobs = outcome.farm_mobs.into_iter().map(|(mob, rate)| (mob.into(), rate)).collect();
                let assumptions = self.own_assumptions(&site.notes);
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
                    assumptions,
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
    let mut plan = Plan {
        axes,
        seed: options.seed,
        effort,
        engine,
        scene: scene.contents(),
        sources: Vec::new(),
        assumptions: Some(Vec::new()),
    };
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
        match setting::build(&plan.scene_at(scene, index)?) {
            Ok(setup) => {
                plan.sources.clone_from(&setup.notes.sources);
                plan.assumptions = Some(setup.notes.guesses().collect());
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

/// The scene as a sweep that was begun earlier took it, perhaps under a version that assumed other things.
fn as_begun(scene: &Scene, today: &Plan, begun: &Plan) -> Scene {
    match &begun.assumptions {
        None => scene.with_plain_defaults(),
        Some(assumed) if !today.assumes_as(begun) && !today.moves_setting(scene) => {
            scene.with_plain_defaults().settled(assumed.clone(), Vec::new())
        }
        Some(_) => scene.clone(),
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
    let job = options.job()?;
    let (mut plan, mut notes) = plan(scene, axes, options)?;
    let mut scene = scene.clone();
    if let Some(begun) =
        folder.map(store::begun_in).transpose()?.flatten().filter(|begun| begun.scene == plan.scene)
    {
        scene = as_begun(&scene, &plan, &begun);
        (plan, notes) = self::plan(&scene, plan.axes, options)?;
        plan.assumptions = plan.assumptions.filter(|_| begun.assumptions.is_some());
    }
    if !plan.moves_setting(&scene) {
        scene = setting::work_out(&scene)?.scene;
    }
    let scene = &scene;
    let (mut log, lock) = store::open(folder, &plan, shard)?;
    let mut checked = HashSet::from([(Vec::new(), Vec::new())]);
    for point in log.points() {
        let Point { index, sources, assumptions, .. } = point?;
        if checked.insert((sources.clone(), assumptions.clone())) {
            let now = setting::build(&plan.scene_at(scene, index)?)?.notes;
            let refusal = |what| Err(store::another_sweep(folder.unwrap_or(Path::new("")), what));
            if now.sources != *if sources.is_empty() { &plan.sources } else { &sources } {
                return refusal("another schematic or world");
            } else if !Guess::are_alike(&plan.own_assumptions(&now), &assumptions) {
                return refusal(store::OTHER_ASSUMPTIONS);
            }
        }
    }
    let left = shard.indices(plan.size()).filter(|index| !log.has(*index)).collect_vec();
    let (log, next, done) = (Mutex::new(log), AtomicUsize::new(0), AtomicU64::new(0));
    // A loop to each thread, so that no point waits half done while its thread starts others.
    let work = |_: rayon::BroadcastContext| {
        while let Some(&index) = left.get(next.fetch_add(1, Ordering::Relaxed)) {
            let point = plan.point(scene, index, job);
            let mut log = log.lock().expect("saving does not panic");
            log.add(&point).inspect_err(|_| next.store(left.len(), Ordering::Relaxed))?;
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, left.len() as u64);
        }
        Ok(())
    };
    rayon::broadcast(work).into_iter().collect::<Result<()>>()?;
    let log = log.into_inner().expect("saving does not panic");
    Ok(Sweep { notes, ..Sweep::finish(plan, shard, log, lock)? })
}

impl Sweep {
    fn finish(plan: Plan, shard: Shard, log: Log, lock: store::Lock) -> Result<Self> {
        let mut log = log.sorted()?;
        let summary = log.points().fold_ok(Summary::default(), Summary::with)?;
        Ok(Self { plan, shard, log, summary, notes: Notes::default(), _lock: lock })
    }
}
