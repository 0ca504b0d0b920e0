//! Running the points of a sweep that are not done yet.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use itertools::Itertools;

use super::answer::Sweep;
use super::log::Log;
use super::plan::Plan;
use super::points::Points;
use super::store::Keeping;
use super::stored_point::{StoredAssumption, StoredPoint};
use super::varied::{Shard, Varied};
use crate::engine::Job;
use crate::error::Result;
use crate::game::ServerKind;
use crate::montecarlo::Watch;
use crate::scene::KeyValue;
use crate::scene::{Assumption, Scene};
use crate::setting;
use crate::sim::spawning::Measure;
use crate::study::options::Options;
use crate::words::{SceneWording, msg};

/// Simulates a scene for every combination of some values.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let varied = vec!["lifetime=0,3000".parse()?, "version=1.13.2,1.21".parse()?];
/// let answer = spawnlab::sweep(&scene, varied, &options, spawnlab::UNWATCHED)?;
/// assert_eq!(answer.points()?.len(), 4);
/// assert_eq!(answer.best.unwrap().values.get("lifetime"), Some(&0.into()));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn sweep(scene: &Scene, varied: Vec<Varied>, options: &Options, watch: Watch) -> Result<Sweep> {
    let in_memory = Keeping {
        folder: None,
        wording: &SceneWording,
    };
    run(scene, varied, Shard::WHOLE, options, in_memory, watch)
}

/// Runs the points of a shard. With a folder, each is saved as it ends, and those already there are
/// kept.
pub fn run(
    scene: &Scene,
    varied: Vec<Varied>,
    shard: Shard,
    options: &Options,
    keeping: Keeping,
    watch: Watch,
) -> Result<Sweep> {
    options.run(watch, |job| {
        let mut scene = scene.clone();
        let (mut plan, mut assumptions) = Plan::new(&scene, varied, options)?;
        if let Some(begun) = keeping.begun()?.filter(|begun| begun.scene == plan.scene) {
            scene = as_begun(&scene, &plan, &begun);
            (plan, assumptions) = Plan::new(&scene, plan.axes, options)?;
            if begun.plain_defaults {
                plan.plain_defaults = true;
                plan.assumptions.clear();
            }
        }
        if !plan.moves_setting(&scene) {
            // All points share one setting, so it is worked out once. The first point's values go in
            // first, since a given lifetime means that no machine is read.
            scene = setting::work_out(&plan.scene_at(&scene, 0).unwrap_or(scene))?.scene;
        }

        judge_all_alike(&mut scene, &plan);

        let mut log = keeping.open(&plan, shard)?;
        check_stored_points(&mut log, &plan, &scene, keeping)?;
        keeping.migrate()?;
        let points = Points::new(&plan, &scene, job);
        // Points that can share a build are run one after another.
        let left = shard
            .indices(plan.size())
            .filter(|index| !log.has(*index))
            .sorted_by_cached_key(|&index| points.build_of(index))
            .collect_vec();
        let log = run_points(log, &points, &left, keeping, job)?;
        Sweep::new(plan, shard, keeping.finish(log)?, assumptions)
    })
}

/// Gives every point the measure of the first that can be built, so that they can be compared.
fn judge_all_alike(scene: &mut Scene, plan: &Plan) {
    let has_its_own =
        |axis: &Varied| ["for", "measure"].contains(&scene.meaning_of(&axis.name).as_str());
    if plan.axes.iter().any(has_its_own) {
        return;
    }
    let measure_at = |index| {
        let setup = setting::build(&plan.scene_at(scene, index).ok()?).ok()?;
        Measure::of(setup.world.game, &setup.conditions).ok()
    };
    if let Some(measure) = plan.samples().find_map(measure_at) {
        scene.put(KeyValue::Measure(measure.name.into()));
    }
}

/// The scene as a sweep that was begun earlier took it, perhaps under a version that assumed other
/// things.
fn as_begun(scene: &Scene, today: &Plan, begun: &Plan) -> Scene {
    let plain = scene.with_plain_defaults();
    if begun.plain_defaults && scene.has_key("world") {
        let server = Assumption::of(
            KeyValue::Server(ServerKind::Vanilla),
            msg!("sweep-as-begun"),
        );
        plain.settled(vec![server], Vec::new())
    } else if begun.plain_defaults {
        plain
    } else if !today.assumes_as(begun) && !today.moves_setting(scene) {
        let stored = begun.assumptions.iter();
        plain.settled(
            stored.filter_map(StoredAssumption::restored).collect(),
            Vec::new(),
        )
    } else {
        scene.clone()
    }
}

/// Refuses to go on if a stored point read other files, or assumed other things, than it would now.
fn check_stored_points(log: &mut Log, plan: &Plan, scene: &Scene, keeping: Keeping) -> Result<()> {
    // Points that differ from the plan in the same way need one check between them.
    let mut checked = HashSet::from([(Vec::new(), Vec::new())]);
    for point in log.points() {
        let StoredPoint {
            index,
            sources,
            assumptions,
            ..
        } = point?;
        let values = assumptions
            .iter()
            .map(|own| (own.key.clone(), own.value.clone()))
            .collect_vec();
        if !checked.insert((sources.clone(), values)) {
            continue;
        }
        let now = setting::build(&plan.scene_at(scene, index)?)?.notes;
        let then = if sources.is_empty() {
            &plan.sources
        } else {
            &sources
        };
        if now.sources != *then {
            return Err(keeping.another_sweep(msg!("sweep-other-files")));
        }
        if !StoredAssumption::are_alike(&plan.own_assumptions(&now), &assumptions) {
            return Err(keeping.another_sweep(msg!("sweep-other-assumptions")));
        }
    }
    Ok(())
}

fn run_points(
    log: Log,
    points: &Points,
    left: &[usize],
    keeping: Keeping,
    job: Job,
) -> Result<Log> {
    const UNPOISONED: &str = "saving does not panic";
    let log = Mutex::new(log);
    let next = AtomicUsize::new(0);
    let done = AtomicU64::new(0);
    let save = |point: StoredPoint| {
        log.lock().expect(UNPOISONED).add(&point, keeping.wording)?;
        job.reporter.report(
            done.fetch_add(1, Ordering::Relaxed) + 1,
            left.len() as u64,
            None,
        )
    };
    // A loop to each thread, so that no point waits half done while its thread starts others.
    let work = |_: rayon::BroadcastContext| {
        let take_one = || left.get(next.fetch_add(1, Ordering::Relaxed)).copied();
        let run = points.run(std::iter::from_fn(take_one), save);
        // After a failure, no thread finds another point to start.
        run.inspect_err(|_| next.store(left.len(), Ordering::Relaxed))
    };
    rayon::broadcast(work).into_iter().collect::<Result<()>>()?;
    Ok(log.into_inner().expect(UNPOISONED))
}
