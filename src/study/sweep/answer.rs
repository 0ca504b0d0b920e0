//! A finished sweep. Its points stay where they were kept, and are read when they are asked for.

use std::sync::Mutex;

use itertools::Itertools;
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::to_raw_value;

use super::log::Log;
use super::plan::Plan;
use super::stored_point::{StoredAssumption, StoredPoint};
use super::summary::Summary;
use super::varied::Shard;
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::notes::Warning;
use crate::scene::Assumption;
use crate::study::basis::{Backing, ByName};
use crate::study::measured::Measured;
use crate::words::Sentence;

/// Points that could not be built beyond this many get no warning of their own.
const MOST_FAILURES_NAMED: usize = 10;

/// The rate for every combination of some values.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Sweep {
    /// The point with the highest rate. `None` if none could be built.
    pub best: Option<Point>,
    /// How many are within two standard errors of it, itself included.
    pub tied: usize,
    /// The seed of every point's sampling.
    pub seed: u64,
    /// The part of the sweep that this is.
    pub shard: Shard,
    /// Those of the first point that could be built.
    pub assumptions: Vec<Assumption>,
    #[serde(rename = "points", serialize_with = "serialize_points")]
    #[cfg_attr(test, schemars(with = "Vec<Point>"))]
    pub(crate) kept: Backing<Kept>,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    #[serde(skip)]
    pub(crate) summary: Backing<Summary>,
}

/// One combination of values.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Point {
    /// The value of each varied name: a number if it reads as one, and else text.
    pub values: ByName<Value>,
    /// In the farm. `None` if the point could not be built.
    pub spawns_per_hour: Option<Estimate>,
    /// What it is judged by. `None` if it could not be built.
    pub measure: Option<Measured>,
    /// Its measure less the best point's. The points share their luck as far as they are alike, so
    /// this can be far surer than either rate. `None` if the two have different measures.
    pub from_best: Option<Estimate>,
    /// The game ticks that were counted.
    pub ticks: u64,
    /// The same rate by mob.
    pub mobs: ByName<Estimate>,
    /// What was assumed for it, where that is not what the sweep has.
    pub assumptions: Vec<StoredAssumption>,
    /// The one that it ran on.
    pub rule_set: String,
    /// Why to trust it less.
    pub warnings: Vec<Sentence>,
    /// Why it could not be built.
    pub error: Option<Sentence>,
}

pub(crate) struct Kept {
    pub plan: Plan,
    best: Option<StoredPoint>,
    log: Mutex<Log>,
}

pub(crate) fn names_a_version(name: &str) -> bool {
    ["version", "game"].contains(&name.to_lowercase().as_str())
}

/// A value as JSON: a number if it reads back the same, so that the version 1.20 stays text.
pub(crate) fn typed(name: &str, value: &str) -> Value {
    let number = value
        .parse::<serde_json::Number>()
        .ok()
        .filter(|number| number.to_string() == value);
    match number {
        Some(number) if !names_a_version(name) => Value::Number(number),
        _ => value.into(),
    }
}

impl Point {
    fn new(plan: &Plan, point: StoredPoint, best: Option<&StoredPoint>) -> Self {
        Self {
            values: plan
                .values(point.index)
                .map(|(name, value)| (name, typed(name, value)))
                .collect(),
            spawns_per_hour: point.error.is_none().then_some(point.spawns_per_hour),
            measure: point.error.is_none().then(|| point.measured()),
            from_best: best.and_then(|best| point.minus(best)),
            ticks: point.ticks,
            mobs: point.mobs.into_iter().collect(),
            assumptions: point.assumptions,
            rule_set: point.rules.into(),
            warnings: point.warnings,
            error: point.error,
        }
    }
}

impl Kept {
    /// Hands the points to `take` one at a time, in order and each with its index.
    pub fn read<T>(
        &self,
        take: impl FnOnce(&mut dyn Iterator<Item = (usize, Point)>) -> T,
    ) -> Result<T> {
        let mut log = self.log.lock().expect("reading does not panic");
        log.points().process_results(|points| {
            take(&mut points.map(|point| {
                (
                    point.index,
                    Point::new(&self.plan, point, self.best.as_ref()),
                )
            }))
        })
    }
}

fn serialize_points<S: Serializer>(kept: &Backing<Kept>, to: S) -> Result<S::Ok, S::Error> {
    // Packed beforehand, so that pretty JSON has one line for each point and not fifty.
    let packed = |(_, point): (usize, Point)| to_raw_value(&point).expect("a point is plain data");
    kept.0
        .read(|points| to.collect_seq(points.map(packed)))
        .map_err(S::Error::custom)?
}

fn warnings(plan: &Plan, summary: &Summary) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for repeated in &summary.warnings {
        let is_of_some = repeated.points < summary.rates.len();
        warnings.push(Warning::OfPoints {
            point: is_of_some.then(|| plan.name_of(repeated.first)),
            said: repeated.text.clone(),
        });
    }
    for (index, cause) in summary.errors.iter().take(MOST_FAILURES_NAMED) {
        warnings.push(Warning::PointFailed {
            point: plan.name_of(*index),
            cause: cause.clone(),
        });
    }
    warnings
}

impl Sweep {
    pub(super) fn new(
        plan: Plan,
        shard: Shard,
        mut log: Log,
        assumptions: Vec<Assumption>,
    ) -> Result<Self> {
        let summary = log.points().fold_ok(Summary::default(), Summary::with)?;
        let summary = log.points().fold_ok(summary, Summary::with_tie)?;
        let best = summary.best.as_ref();
        Ok(Self {
            best: best.map(|point| Point::new(&plan, point.clone(), best)),
            tied: summary.tied.len(),
            seed: plan.seed,
            shard,
            assumptions,
            warnings: warnings(&plan, &summary),
            kept: Backing(Kept {
                plan,
                best: best.cloned(),
                log: Mutex::new(log),
            }),
            summary: Backing(summary),
        })
    }

    /// Every point, with the last varied name changing fastest.
    pub fn points(&self) -> Result<Vec<Point>> {
        self.kept
            .0
            .read(|points| points.map(|(_, point)| point).collect())
    }
}
