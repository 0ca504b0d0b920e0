//! A count from the game, held against the prediction; and if it does not fit, why not.

mod stoppers;
mod usual_causes;

use rayon::prelude::*;
use serde::Serialize;

use crate::engine::{Effort, Job, Outcome, simulate};
use crate::error::{Error, Result};
use crate::montecarlo::{Estimate, Seed, Watch};
use crate::scene::{BuiltScene, Scene};
use crate::setting;
use crate::sim::spawning::{Counted, Site};
use crate::study::options::Options;
use crate::study::stand_in::with_learnt_lifetimes;
use crate::words::{Sentence, msg};
use usual_causes::UsualCause;

/// The prediction has an effort and a seed of its own, so that the verdict is always the same. It
/// begins roughly, and gets as fine as a count of that length can tell.
const FIRST_PRECISION: f64 = 0.015;
const FINEST_PRECISION: f64 = 0.004;
const SEARCH_PRECISION: f64 = 0.01;
/// With an error of this share of the count's own luck, the prediction widens the tolerance by 5%.
const SHARE_OF_LUCK: f64 = 1.0 / 3.0;
/// A count that is off by so many errors of the rough prediction will not fit a finer one.
const HOPELESS: f64 = 6.0;
/// A count fits if it is within so many errors, or within this share: nobody times one better.
const ERRORS: f64 = 3.0;
const SHARE: f64 = 0.01;
/// A cause gives the count if it comes this near. One that can take only a few values, and comes
/// only within the count's own luck, is listed after those.
const NEAR_ENOUGH: f64 = 0.04;
const HALVINGS: usize = 10;

/// A count from the game, held against the prediction.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// If it does not: the changes to the scene that would each make it fit. Those that give the
    /// count come first, and among them the likeliest.
    pub causes: Vec<Cause>,
}

/// One way in which the game may differ from the scene.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cause {
    /// The scene key that differs.
    pub key: &'static str,
    /// The value that explains the count. Null if no one value does.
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
/// let mut scene = spawnlab::Scene::parse(include_str!("../../../../examples/room.toml"), "room")?;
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
        return Err(Error::invalid(msg!("cause-count-takes-no-time")).at_option("over"));
    }
    options.run(watch, |job| {
        let job = Job {
            effort: Effort::Precision(FIRST_PRECISION),
            seed: Seed::new(0),
            eases_off_for_lives: true,
            ..job.on_fast_engine()
        };
        let site = Site::new(setting::build(scene)?)?;
        let mut outcome = simulate(&site, job.fork("observed"))?;
        let luck = luck_of(&site, &outcome, hours);
        let rough = outcome.measured.times(hours);
        let off = rough.plus(luck).minus(Estimate::exact(count as f64));
        if rough.stderr > SHARE_OF_LUCK * luck.stderr && !off.exceeds(HOPELESS) {
            let precision =
                (SHARE_OF_LUCK * luck.stderr / rough.mean).clamp(FINEST_PRECISION, FIRST_PRECISION);
            let finer = Job {
                effort: Effort::Precision(precision),
                ..job
            };
            outcome = simulate(&site, finer.fork("finer"))?;
        }
        let luck = luck_of(&site, &outcome, hours);
        let expected = outcome.measured.times(hours).plus(luck);
        let mean = expected.mean;
        let tolerance = (ERRORS * expected.stderr).max(SHARE * mean);
        let fits = (count as f64 - mean).abs() <= tolerance;

        let mut causes = Vec::new();
        if !fits {
            let setup = BuiltScene {
                notes: site.notes.clone(),
                ..with_learnt_lifetimes(&site, &outcome)
            };
            let search = Search::new(setup, outcome.measured, count as f64 / hours, job)?;
            // A smaller count has less luck than the predicted one.
            let luck_of_count = luck.stderr * (count as f64 / mean.max(1.0)).sqrt();
            let usual = match count {
                0 => stoppers::all(&site),
                _ => usual_causes::all(&site, &outcome),
            };
            let solved: Vec<_> = usual
                .par_iter()
                .map(|own| search.solve(own, ERRORS * luck_of_count / hours))
                .collect();
            causes.extend(solved.into_iter().flatten());
            causes.sort_by(|a, b| search.miss(a).total_cmp(&search.miss(b)));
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

/// The error of one count of so many hours in the game.
fn luck_of(site: &Site, outcome: &Outcome, hours: f64) -> Estimate {
    // The engine adds up mean drops. The game rolls them, which about adds their mean again.
    let is_rolled = !matches!(site.measure.counted, Counted::Mobs | Counted::Mob(_));
    let of_rolls = if is_rolled {
        outcome.measured.mean
    } else {
        0.0
    };
    Estimate {
        mean: 0.0,
        stderr: ((outcome.hour_variance + of_rolls) * hours).sqrt(),
    }
}

struct Search<'a> {
    site: Site,
    /// What a rate of the setup is worth in the scene's own measure.
    scale: Estimate,
    seen: f64,
    job: Job<'a>,
}

impl<'a> Search<'a> {
    fn new(setup: BuiltScene, predicted: Estimate, seen: f64, job: Job<'a>) -> Result<Self> {
        let job = Job {
            effort: Effort::Precision(SEARCH_PRECISION),
            ..job
        };
        let site = Site::new(setup)?;
        let own = simulate(&site, job.fork("scale").widened(0.5))?.measured;
        Ok(Self {
            site,
            scale: predicted.over(own).unwrap_or(Estimate::exact(1.0)),
            seen,
            job,
        })
    }

    /// By how much a cause misses the count; 0 if it gives it.
    fn miss(&self, cause: &Cause) -> f64 {
        let off = (cause.per_hour.mean - self.seen).abs();
        let near = NEAR_ENOUGH * self.seen;
        // Its own error counts for it, but a rough rate must not pass for a hit.
        if off <= near + f64::min(near, ERRORS * cause.per_hour.stderr) {
            0.0
        } else {
            off
        }
    }

    fn rate(&self, usual: &UsualCause, value: i32, purpose: &str) -> Option<Estimate> {
        let site = (usual.apply)(&self.site, value).ok()?;
        let rate = simulate(&site, self.job.fork(purpose)).ok()?.measured;
        let of_scale = Estimate {
            mean: 0.0,
            stderr: rate.mean * self.scale.stderr,
        };
        Some(rate.times(self.scale.mean).plus(of_scale))
    }

    /// The rate falls as the value goes from the first of its ends to the second.
    fn solve(&self, usual: &UsualCause, tolerance: f64) -> Option<Cause> {
        let off = |value| Some((value, self.rate(usual, value, "search")?.mean - self.seen));
        let [mut fast, mut slow] = [off(usual.ends[0])?, off(usual.ends[1])?];
        for _ in 0..HALVINGS {
            let middle = (usual.between)(fast.0, slow.0);
            let is_between = fast.1 > 0.0 && slow.1 < 0.0 && middle != fast.0 && middle != slow.0;
            if !is_between || fast.1.min(-slow.1) < SEARCH_PRECISION * self.seen {
                break;
            }
            let tried = off(middle)?;
            *if tried.1 > 0.0 { &mut fast } else { &mut slow } = tried;
        }
        let (value, _) = if fast.1.abs() <= slow.1.abs() {
            fast
        } else {
            slow
        };
        let per_hour = self.rate(usual, value, "fresh")?;
        let tolerance = tolerance.max(NEAR_ENOUGH * self.seen + ERRORS * per_hour.stderr);
        let (written, what) = (usual.describe)(value)?;
        // However lucky a count was, a farm that has stopped did not give it.
        let can_give_it = per_hour.mean > 0.0 || self.seen == 0.0;
        (can_give_it && (per_hour.mean - self.seen).abs() <= tolerance).then(|| Cause {
            key: usual.key,
            value: written,
            per_hour,
            what,
            check: usual.check.clone(),
        })
    }
}
