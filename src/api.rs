//! The library's entry point. It is kept small, since whatever is here stays.

use std::collections::BTreeMap;

use crate::montecarlo::SILENT;
use crate::spawn::Site;
use crate::{Estimate, Options, Result, Scene, engine};

/// What a scene gives. Rates are mobs per hour of 72,000 game ticks.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// All hostile spawns.
    pub spawns_per_hour: Estimate,
    /// Those inside the scene's `farm` box; all of them if it has none.
    pub in_farm: Estimate,
    /// By the game's name for each mob that was seen.
    pub mobs: BTreeMap<String, Estimate>,
    /// The share of spawn passes that the mob cap stopped.
    pub capped_share: Estimate,
    /// The game ticks that were counted. It is 0 if it was certain that nothing spawns.
    pub ticks: u64,
    /// The name of the rule set that served the scene's version.
    pub rule_set: String,
    /// Whether that rule set was checked against counts from the game, and not only read.
    pub measured: bool,
    /// What was doubtful in the input, and what was assumed for it, in words.
    pub notes: Vec<String>,
}

/// Builds a scene and counts its spawns. The numbers are those of `spawnlab simulate` with the same options.
pub fn simulate(scene: &Scene, options: &Options) -> Result<Rate> {
    let (job, site) = (options.job()?, Site::new(scene.build()?)?);
    let outcome = engine::simulate(&site, job, SILENT);
    let assumed = site
        .notes
        .assumptions
        .iter()
        .map(|assumed| format!("assumed {} = {}: {}", assumed.key, assumed.value, assumed.reason));
    Ok(Rate {
        spawns_per_hour: outcome.rate,
        in_farm: outcome.in_farm,
        mobs: outcome.mobs.into_iter().map(|(mob, rate)| (mob.to_owned(), rate)).collect(),
        capped_share: outcome.capped,
        ticks: outcome.ticks,
        rule_set: site.rules().name.to_owned(),
        measured: site.rules().measured,
        notes: site.notes.warnings.iter().cloned().chain(assumed).collect(),
    })
}
