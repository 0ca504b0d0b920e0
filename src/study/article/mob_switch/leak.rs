//! What spawns in a scene during the spawn passes that a mob switch misses.

use itertools::Itertools;
use serde::Serialize;

use super::verdict::Verdict;
use crate::engine::{Job, simulate};
use crate::error::{Error, Result};
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::Estimate;
use crate::notes::Doubt;
use crate::scene::Held;
use crate::sim::spawning::Site;
use crate::study::basis::Basis;
use crate::study::options::Options;
use crate::words::msg;

/// What spawns in a scene during the passes that a mob switch misses.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Leak {
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// Of all mobs.
    pub leaked_per_hour: Estimate,
    /// The chance that an hour passes with no spawn.
    pub clean_hour_chance: Estimate,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    #[serde(skip)]
    pub(super) doubt: Option<Doubt>,
}

impl Leak {
    pub(super) fn new(
        mut site: Site,
        verdict: &Verdict,
        options: Options,
        job: Job,
    ) -> Result<Self> {
        if site.conditions.spawn_interval != 1 {
            return Err(Error::invalid(msg!("switch-interval")).fix(msg!("switch-interval-fix")));
        }
        let counts = verdict
            .counts
            .iter()
            .map(|stored| stored + site.conditions.held.least())
            .collect_vec();
        let missed = counts
            .iter()
            .filter(|&&count| count < site.cap.stops_pass)
            .count();
        site.conditions.held = Held::repeating(&counts);
        let leaking = simulate(&site, job)?;

        // In a clean hour every missed pass meets an empty world, as all do when mobs are gone at
        // once.
        site.conditions.held = Held::repeating(&[0]);
        site.conditions.drop_lifetimes();
        site.conditions.farm = None;
        let spawning = simulate(&site, job.fork("clean hour"))?.spawning;
        let passes = TICKS_PER_HOUR * missed as f64 / counts.len() as f64;
        let quiet = (1.0 - spawning.mean).max(0.0);
        let slope = if missed == 0 {
            0.0
        } else {
            passes * quiet.powf(passes - 1.0)
        };
        Ok(Self {
            basis: Basis::of(&site),
            leaked_per_hour: leaking.rate,
            clean_hour_chance: Estimate {
                mean: quiet.powf(passes),
                stderr: slope * spawning.stderr,
            },
            options,
            doubt: leaking.doubt,
        })
    }
}
