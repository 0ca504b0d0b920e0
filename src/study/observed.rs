//! A count from the game, held against the prediction; and if it does not fit, why not.

use rayon::prelude::*;
use serde::Serialize;

use super::options::Options;
use super::stand_in::with_learnt_lifetimes;
use super::suspects::{self, Suspect};
use crate::engine::{Effort, Job, simulate};
use crate::error::{Error, Result};
use crate::montecarlo::{Estimate, Seed, Watch};
use crate::scene::{Scene, Setup};
use crate::setting;
use crate::spawn::{Counted, Site};
use crate::words::Sentence;

/// The prediction has an effort and a seed of its own, so that the verdict is always the same.
const PRECISION: f64 = 0.004;
const SEARCH_PRECISION: f64 = 0.01;
/// A count fits if it is within so many errors, or within this share: nobody times one better.
const ERRORS: f64 = 3.0;
const SHARE: f64 = 0.01;
/// A cause that can take only a few values fits if it comes this near.
const NEAR_ENOUGH: f64 = 0.07;
const HALVINGS: usize = 9;

/// A count from the game, held against the prediction.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Observed {
    /// What was counted: a mob, an item, or `mobs`, `items` or `xp`.
    pub name: &'static str,
    /// How many there were.
    pub count: u64,
    /// How long that took.
    pub hours: f64,
    /// What so long a count should give. The error includes its own luck.
    pub expected: Estimate,
    /// Whether the count is within three errors of that, or within 1%.
    pub fits: bool,
    /// If it does not: the changes to the scene that would each make it fit, likeliest first.
    pub causes: Vec<Cause>,
}

/// One way in which the game may differ from the scene.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The scene key that differs.
    pub key: &'static str,
    /// The value that explains the count.
    pub value: serde_json::Value,
    /// What the farm gives with it.
    pub per_hour: Estimate,
    /// It in a player's words.
    pub what: Sentence,
    /// How to find out in the game.
    pub check: Sentence,
}

/// Holds a count of the scene's `measure` over so many hours against the prediction. The effort and
/// the seed of the options have no say in it.
///
/// ```
/// let mut scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// scene.set("lifetime", "400")?;
///
/// let answer = spawnlab::diagnose(&scene, 6_300, 1.0, &Default::default(), spawnlab::UNWATCHED)?;
/// assert!(!answer.fits);
/// assert!(answer.causes.iter().any(|cause| cause.key == "held_mobs"));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn diagnose(
    scene: &Scene,
    count: u64,
    hours: f64,
    options: &Options,
    watch: Watch,
) -> Result<Observed> {
    if !(hours > 0.0 && hours.is_finite()) {
        return Err(Error::invalid("a count must take some time").at_option("over"));
    }
    options.run(watch, |job| {
        let job = Job {
            effort: Effort::Precision(PRECISION),
            seed: Seed::new(0),
            eases_off_for_lives: true,
            ..job.on_fast_engine()
        };
        let site = Site::new(setting::build(scene)?)?;
        let outcome = simulate(&site, job.fork("observed"))?;
        let mean = outcome.measured.mean * hours;
        // The engine adds up mean drops. The game rolls them, which about adds their mean again.
        let is_rolled = !matches!(site.measure.counted, Counted::Mobs | Counted::Mob(_));
        let variance = outcome.hour_variance * hours + if is_rolled { mean } else { 0.0 };
        let luck = Estimate {
            mean: 0.0,
            stderr: variance.sqrt(),
        };
        let expected = outcome.measured.times(hours).plus(luck);
        let tolerance = (ERRORS * expected.stderr).max(SHARE * mean);
        let fits = (count as f64 - mean).abs() <= tolerance;

        let mut causes = Vec::new();
        if !fits {
            let setup = Setup {
                notes: site.notes.clone(),
                ..with_learnt_lifetimes(&site, &outcome)
            };
            let search = Search::new(setup, outcome.measured, count as f64 / hours, job)?;
            let suspects = suspects::all(&site, &outcome);
            let solved: Vec<_> = suspects
                .par_iter()
                .map(|own| search.solve(own, tolerance / hours))
                .collect();
            causes.extend(solved.into_iter().flatten());
        }
        Ok(Observed {
            name: site.measure.name,
            count,
            hours,
            expected,
            fits,
            causes,
        })
    })
}

struct Search<'a> {
    setup: Setup,
    /// What a rate of the setup is worth in the scene's own measure.
    scale: Estimate,
    seen: f64,
    job: Job<'a>,
}

impl<'a> Search<'a> {
    fn new(setup: Setup, predicted: Estimate, seen: f64, job: Job<'a>) -> Result<Self> {
        let own = simulate(&Site::new(setup.clone())?, job.fork("scale"))?.measured;
        Ok(Self {
            setup,
            scale: predicted.over(own).unwrap_or(Estimate::exact(1.0)),
            seen,
            job: Job {
                effort: Effort::Precision(SEARCH_PRECISION),
                ..job
            },
        })
    }

    fn rate(&self, suspect: &Suspect, value: i32, purpose: &str) -> Option<Estimate> {
        let mut setup = self.setup.clone();
        (suspect.apply)(&mut setup, value).ok()?;
        let rate = simulate(&Site::new(setup).ok()?, self.job.fork(purpose))
            .ok()?
            .measured;
        let of_scale = Estimate {
            mean: 0.0,
            stderr: rate.mean * self.scale.stderr,
        };
        Some(rate.times(self.scale.mean).plus(of_scale))
    }

    /// The rate falls as the value goes from the first of its ends to the second.
    fn solve(&self, suspect: &Suspect, tolerance: f64) -> Option<Cause> {
        let off = |value| Some(self.rate(suspect, value, "search")?.mean - self.seen);
        let [mut fast, mut slow] = suspect.ends;
        for _ in 0..HALVINGS {
            let middle = (suspect.between)(fast, slow);
            if middle == fast || middle == slow {
                break;
            }
            *if off(middle)? > 0.0 {
                &mut fast
            } else {
                &mut slow
            } = middle;
        }
        let value = if off(fast)?.abs() <= off(slow)?.abs() {
            fast
        } else {
            slow
        };
        let per_hour = self.rate(suspect, value, "fresh")?;
        let tolerance = tolerance.max(NEAR_ENOUGH * self.seen) + ERRORS * per_hour.stderr;
        let (written, what) = (suspect.describe)(value)?;
        ((per_hour.mean - self.seen).abs() <= tolerance).then(|| Cause {
            key: suspect.key,
            value: written,
            per_hour,
            what: what.into(),
            check: suspect.check.into(),
        })
    }
}
