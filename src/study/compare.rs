//! Whether one design beats another, and by how much.

use serde::Serialize;

use super::basis::{Backing, ByName, Rules, warnings_of};
use super::in_force;
use super::measured::Measured;
use super::options::Options;
use super::rate::maps::columns;
use super::rate::maps::columns::Columns;
use crate::engine::{Details, Job, Outcome, simulate};
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::{Assumption, Scene, Value};
use crate::setting;
use crate::sim::spawning::Site;

/// A difference counts from so many standard errors.
const SIGNIFICANT: f64 = 3.0;

/// Something that each side of a comparison has.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Sides<T> {
    /// The first scene's.
    pub a: T,
    /// The second's.
    pub b: T,
}

impl<T> Sides<T> {
    fn map<U>(&self, of: impl Fn(&T) -> U) -> Sides<U> {
        Sides {
            a: of(&self.a),
            b: of(&self.b),
        }
    }
}

/// A condition that two designs are not judged under alike.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// A scene key, or `height` for the Y of the lowest block.
    pub key: &'static str,
    /// Its value for the first scene. Null if it has none.
    pub a: serde_json::Value,
    /// The same for the second.
    pub b: serde_json::Value,
}

/// Two designs against each other. Rates are per hour in the farm, in the first one's measure.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The first scene's rate.
    pub a: Estimate,
    /// The second's.
    pub b: Estimate,
    /// What both are judged by, with the second's rate.
    pub measure: Measured,
    /// B − A.
    pub difference: Estimate,
    /// B / A, unless A gives nothing.
    pub ratio: Option<Estimate>,
    /// Whether the difference is over three standard errors.
    pub significant: bool,
    /// How long each must be counted in the game for the difference to stand out as clearly.
    pub hours_in_game: Option<Estimate>,
    /// Each side's rates by mob.
    pub mobs: Sides<ByName<Estimate>>,
    /// Each side's version.
    pub rules: Sides<Rules>,
    /// What sets them apart, beside their blocks.
    pub differences: Vec<Difference>,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// What was assumed for each side.
    #[serde(skip)]
    pub assumptions: Sides<Vec<Assumption>>,
    #[serde(skip)]
    pub(crate) sides: Backing<Sides<Side>>,
}

pub(crate) struct Side {
    pub site: Site,
    pub outcome: Outcome,
}

/// Simulates two scenes, and says whether the second beats the first.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let mut slow = scene.clone();
/// slow.set("lifetime", "3000")?;
/// let answer = spawnlab::compare(&scene, &slow, &options, spawnlab::UNWATCHED)?;
/// assert!(answer.significant && answer.difference.mean < 0.0);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn compare(a: &Scene, b: &Scene, options: &Options, watch: Watch) -> Result<Comparison> {
    options.run(watch, |job| {
        let site_a = Site::new(setting::build(a)?)?;
        let mut setup_b = setting::build(b)?;
        // Both are judged by the same.
        setup_b.conditions.measure = Some(Value::word(site_a.measure.name, a.name()));
        let site_b = Site::new(setup_b)?;
        let side = |number: u8, site: Site| -> Result<Side> {
            // Streams of their own, so that the two errors are independent.
            let job = Job {
                seed: job.seed.fork([number]),
                ..job.with(Details::All)
            };
            Ok(Side {
                outcome: simulate(&site, job)?,
                site,
            })
        };
        Ok(Comparison::new(
            Sides {
                a: side(0, site_a)?,
                b: side(1, site_b)?,
            },
            *options,
        ))
    })
}

fn differences(sides: &Sides<Side>) -> Vec<Difference> {
    let Sides { a, b } = sides.map(|Side { site, .. }| {
        let height = in_force::corner(&site.world, &site.notes).map(|corner| corner.y);
        let mut values = vec![("height", height.into())];
        values.extend(in_force::usual(&site.world, &site.conditions));
        values
    });
    let pairs = a.into_iter().zip(b).filter(|(a, b)| a != b);
    pairs
        .map(|((key, a), (_, b))| Difference { key, a, b })
        .collect()
}

impl Comparison {
    fn new(sides: Sides<Side>, options: Options) -> Self {
        let Sides { a, b } = &sides;
        let difference = b.outcome.measured.minus(a.outcome.measured);
        let significant = difference.exceeds(SIGNIFICANT);
        let hours_in_game = significant.then(|| {
            let variance = a.outcome.hour_variance + b.outcome.hour_variance;
            let mean = SIGNIFICANT.powi(2) * variance / difference.mean.powi(2);
            // Each variance is known to about a quarter, from 32 batches or more.
            Estimate {
                mean,
                stderr: mean * (2.0 * difference.stderr / difference.mean).hypot(0.25),
            }
        });

        let mut warnings = warnings_of(&a.site, &a.outcome);
        warnings.extend(warnings_of(&b.site, &b.outcome));
        let rules = sides.map(|side| Rules::of(&side.site.conditions.version));
        let is_assumed = a.site.notes.assumes("version") || b.site.notes.assumes("version");
        if is_assumed && rules.a.rule_set != rules.b.rule_set {
            warnings.push(Warning::RuleSetsDiffer {
                a: rules.a.rule_set,
                b: rules.b.rule_set,
            });
        }
        Self {
            a: a.outcome.measured,
            b: b.outcome.measured,
            measure: Measured::of(&b.site, &b.outcome),
            difference,
            ratio: b.outcome.measured.over(a.outcome.measured),
            significant,
            hours_in_game,
            mobs: sides.map(|side| side.outcome.farm_mobs.iter().copied().collect()),
            rules,
            differences: differences(&sides),
            options,
            warnings,
            assumptions: sides.map(|side| side.site.notes.assumptions.clone()),
            sides: Backing(sides),
        }
    }

    /// B − A, by column.
    pub(crate) fn by_column(&self) -> Columns {
        let Sides { a, b } = &self.sides.0;
        let mut differences = columns::spawns(&b.site, &b.outcome);
        for (column, rate) in columns::spawns(&a.site, &a.outcome) {
            let difference = differences.entry(column).or_default();
            *difference = difference.minus(rate);
        }
        differences
    }
}
