//! Several farms in one table, on the same version, server and sword.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;

use super::activity::Activity;
use super::basis::noting_a_stop;
use super::export::{Placed, Work};
use super::measured::Measured;
use super::options::Options;
use super::rate::explain::Simulation;
use crate::engine::Job;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{Source, has_extension};
use crate::formats::Schematic;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::{KeyValue, Scene};
use crate::setting;
use crate::words::{Sentence, msg};

const MOST_FILES: usize = 1_000;
/// Of folders in folders. It also ends a ring of links.
const MOST_DEPTH: usize = 8;

/// Farms, by what they give.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ranking {
    /// The mob or item that they are ranked by: the one that all are farms for, or else `items`.
    pub measure: String,
    /// The release that all were run in. `None` if no file could be read.
    pub game: Option<String>,
    /// The best first, and last those that have no rate.
    pub farms: Vec<RankedFarm>,
    /// How they were sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
}

/// One file. Without a rate, it has only its `reason`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RankedFarm {
    /// Its path.
    pub file: String,
    /// Of the measure.
    pub per_hour: Option<Estimate>,
    /// The same for each thousand blocks that it has.
    pub per_thousand_blocks: Option<Estimate>,
    /// What `simulate` leads with for it.
    pub headline: Option<Measured>,
    /// What its hoppers collect of that, if it has any.
    pub collected: Option<Estimate>,
    /// What it takes to build.
    #[serde(flatten)]
    pub work: Option<Work>,
    /// The monsters that the game must move, on average.
    pub mobs_alive: Option<Estimate>,
    /// The blocks and fluids that change in a tick, on average, as its machine runs with no mobs.
    pub block_updates_per_tick: Option<f64>,
    /// Why it has no rate, gives nothing, or has only a ceiling.
    pub reason: Option<Sentence>,
    /// Why to trust its rate less.
    pub warnings: Vec<Warning>,
    /// Its rate of what it is for, and then of all items.
    #[serde(skip)]
    rates: Vec<Measured>,
}

/// The schematics and scenes in a folder and in those under it. A file or a world is only itself.
pub(crate) fn files_in(source: &Source, path: &Path) -> Result<Vec<PathBuf>> {
    let is_searched =
        |path: &Path| source.is_folder(path) && !source.is_file(&path.join("level.dat"));
    if !is_searched(path) {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    let mut folders = vec![path.to_owned()];
    for _ in 0..MOST_DEPTH {
        // Hidden files are not the user's: macOS leaves one beside each in a zip.
        let is_shown = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|own| !own.to_string_lossy().starts_with('.'))
        };
        let inside = folders
            .iter()
            .flat_map(|own| source.paths_in(own))
            .filter(is_shown);
        let others: Vec<_>;
        (folders, others) = inside.partition(|own| is_searched(own));
        files.extend(
            others
                .into_iter()
                .filter(|own| Schematic::is_named_by(own) || has_extension(own, "toml")),
        );
        if files.len().max(folders.len()) > MOST_FILES {
            let error = Error::past_limit(msg!("rank-too-many", most = MOST_FILES));
            return Err(error.at(path).fix(msg!("rank-too-many-fix")));
        }
    }
    if files.is_empty() {
        return Err(Error::invalid(msg!("rank-no-files"))
            .at(path)
            .fix(msg!("rank-no-files-fix")));
    }
    Ok(files)
}

/// Rates each farm as [`explain`](crate::explain) does, in the newest version that any of them is from.
///
/// Each is given by its name, with its scene or with why that could not be opened.
///
/// ```
/// let room = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room");
/// let broken = spawnlab::Scene::parse("players =", "broken");
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let files = [("broken".into(), broken), ("room".into(), room)];
/// let ranking = spawnlab::rank(&files, &options, spawnlab::UNWATCHED)?;
/// assert!(ranking.farms[0].file == "room" && ranking.farms[1].reason.is_some());
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn rank(files: &[(String, Result<Scene>)], options: &Options, watch: Watch) -> Result<Ranking> {
    let scenes = files.iter().filter_map(|(_, scene)| scene.as_ref().ok());
    let versions = scenes.filter_map(|scene| scene.version().ok());
    let game = versions
        .max_by_key(|own| own.data_version)
        .map(|own| own.release);
    options.run(watch, |job| {
        let mut farms = Vec::new();
        for (file, scene) in files {
            job.reporter
                .report(farms.len() as u64, files.len() as u64, None)?;
            let quiet = Job {
                reporter: job.reporter.for_side_run(),
                ..job
            };
            let rated = quiet.unless_hurried(|job| {
                let mut scene = scene.clone()?;
                game.iter()
                    .for_each(|own| scene.put(KeyValue::Version(own.clone())));
                RankedFarm::of(&armed_if_it_needs_a_sword(scene)?, *options, job)
            });
            let farm = match rated {
                Ok(Some(farm)) => farm,
                Ok(None) => RankedFarm::without_a_rate(msg!("rank-stopped")),
                Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
                Err(error) => RankedFarm::without_a_rate(error.sentence()),
            };
            farms.push(RankedFarm {
                file: file.clone(),
                ..farm
            });
        }
        let leading = farms.iter().filter_map(|farm| farm.rates.first());
        // What gives nothing has no say, unless all do.
        let any_works = leading.clone().any(|own| own.per_hour.mean > 0.0);
        let leading = leading.filter(|own| own.per_hour.mean > 0.0 || !any_works);
        let measure = leading
            .map(|own| own.name.clone())
            .all_equal_value()
            .unwrap_or("items".into());
        farms.iter_mut().for_each(|farm| farm.judge_by(&measure));
        let rate = |farm: &RankedFarm| farm.per_hour.map_or(-1.0, |own| own.mean);
        farms.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        Ok(Ranking {
            measure,
            game: game.clone(),
            farms,
            options: *options,
            warnings: noting_a_stop(Vec::new(), job),
        })
    })
}

/// `looting` makes every death a kill by the sword. Here it is only the sword that the player has, which
/// is of no use to a farm whose mobs fall to their deaths.
fn armed_if_it_needs_a_sword(scene: Scene) -> Result<Scene> {
    if !scene.is_bare() || !scene.has_key("looting") || scene.has_key("player_kills") {
        return Ok(scene);
    }
    let unarmed = scene.without(&["looting"]);
    let needs_one = setting::build(&unarmed)?.notes.assumes("looting");
    Ok(if needs_one { scene } else { unarmed })
}

impl RankedFarm {
    fn without_a_rate(reason: Sentence) -> Self {
        Self {
            reason: Some(reason),
            ..Self::default()
        }
    }

    fn of(scene: &Scene, options: Options, job: Job) -> Result<Self> {
        let mut answer = Simulation::new(scene, options, job)?;
        if let (Some(kind), None) = (&answer.called, answer.farm_for) {
            return Ok(Self::without_a_rate(msg!("rank-no-rate", kind)));
        }
        // It may well spawn plenty, only nothing of what the others are ranked by.
        if answer.measure.per_hour.mean == 0.0 {
            answer
                .warnings
                .retain(|own| !matches!(own, Warning::Unsure(_)));
        }
        let settled = scene.with_assumptions_written(&answer.basis.assumptions);
        let activity = Activity::of(&settled.build()?, job.reporter);
        let leading = if scene.has_key("measure") {
            &answer.measure
        } else {
            &answer.headline
        };
        let is_a_ceiling = answer.rests_on_assumed_lifetime;
        let collection = answer
            .collection
            .filter(|own| own.main.name == answer.headline.name);
        Ok(Self {
            rates: vec![
                leading.clone(),
                Measured::new("items", answer.drops.items_per_hour),
            ],
            collected: collection.map(|own| own.main.per_hour),
            headline: Some(answer.headline),
            work: Some(Placed::of(&settled)?.work()),
            mobs_alive: Some(answer.population),
            block_updates_per_tick: activity.ok().map(|own| own.changes_per_tick),
            reason: answer
                .reason
                .map(|own| own.sentence())
                .or(is_a_ceiling.then(|| msg!("rank-up-to"))),
            warnings: answer.warnings,
            ..Self::default()
        })
    }

    fn judge_by(&mut self, measure: &str) {
        let own = self.rates.iter().find(|own| own.name == measure);
        self.per_hour = own.or(self.rates.first()).map(|own| own.per_hour);
        let with_work = self.per_hour.zip(self.work.as_ref());
        self.per_thousand_blocks =
            with_work.map(|(rate, work)| rate.times(1_000.0 / work.blocks as f64));
    }
}
