//! What the spawn passes that a mob switch misses let through.

use itertools::Itertools;

use crate::engine::{Doubt, Job, Outcome, simulate};
use crate::error::{Error, Result};
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Held, Lifetime};
use crate::spawn::Site;
use crate::tick::switch::Verdict;

pub struct Leak {
    pub per_hour: Estimate,
    /// The chance that an hour passes with no spawn.
    pub clean_hour: Estimate,
    pub doubt: Option<Doubt>,
}

pub fn study(site: &Site, verdict: &Verdict, job: Job, progress: Progress) -> Result<Leak> {
    if site.conditions.spawn_interval != 1 {
        return Err(Error::input("a mob switch is simulated with a spawn pass in every tick")
            .fix("leave out `spawn_interval`"));
    }
    let mut site = site.clone();
    let counts = verdict.counts.iter().map(|stored| stored + site.conditions.held.least()).collect_vec();
    let missed = counts.iter().filter(|&&count| count < site.cap.stops_pass).count();
    site.conditions.held = Held::repeating(&counts);
    let Outcome { rate: per_hour, doubt, .. } = simulate(&site, job, progress);

    // In a clean hour every missed pass meets an empty world, as all do when mobs are gone at once.
    site.conditions.held = Held::repeating(&[0]);
    site.conditions.lifetimes.fill(Lifetime::default());
    site.conditions.farm = None;
    let spawning = simulate(&site, job.fork("clean hour"), SILENT).spawning;
    let (passes, quiet) =
        (TICKS_PER_HOUR * missed as f64 / counts.len() as f64, (1.0 - spawning.mean).max(0.0));
    let slope = if missed == 0 { 0.0 } else { passes * quiet.powf(passes - 1.0) };
    Ok(Leak {
        per_hour,
        doubt,
        clean_hour: Estimate { mean: quiet.powf(passes), stderr: slope * spawning.stderr },
    })
}
