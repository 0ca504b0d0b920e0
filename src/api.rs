//! The library's entry point. It is kept small, since whatever is here stays.

use std::collections::BTreeMap;

use crate::montecarlo::SILENT;
use crate::spawn::Site;
use crate::{Estimate, Options, Result, Scene, engine, setting, study};

/// What a scene gives. Rates are mobs per hour of 72,000 game ticks.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// All hostile spawns.
    pub spawns_per_hour: Estimate,
    /// Those inside the scene's `farm` box; all of them if it has none.
    pub in_farm: Estimate,
    /// All spawns, by the game's name for each mob that was seen.
    pub mobs: BTreeMap<String, Estimate>,
    /// The mob that it is a farm for, or `general`. `None` if it is no natural-spawn farm.
    pub farm_for: Option<String>,
    /// The share of spawn passes that began with a mob cap full.
    pub capped_share: Estimate,
    /// The game ticks that were counted. It is 0 if it was certain that nothing spawns.
    pub ticks: u64,
    /// The name of the rule set that served the scene's version.
    pub rule_set: String,
    /// Whether that rule set was checked against counts from the game, and not only read.
    pub measured: bool,
    /// False if the rate in the farm is less sure than was asked for, or than its error says: the precision
    /// was not reached, or few or no spawns were seen. `notes` says which.
    pub resolved: bool,
    /// In words: why nothing spawns, what is doubtful in the input or the rate, and what was assumed.
    pub notes: Vec<String>,
}

/// Builds a scene and counts its spawns. The numbers are those of `spawnlab simulate` with the same options.
pub fn simulate(scene: &Scene, options: &Options) -> Result<Rate> {
    let (job, site) = (options.job()?, Site::new(setting::build(scene)?)?);
    let outcome = engine::simulate(&site, job, SILENT);
    let assumed = site
        .notes
        .assumptions
        .iter()
        .map(|assumed| format!("assumed {} = {}: {}", assumed.key, assumed.value, assumed.reason));
    let reason =
        study::cause::reason(&site, &outcome).filter(|_| outcome.barren.is_some() || outcome.spawns > 0);
    let doubts = study::doubts::warnings(&site, &outcome);
    let said = reason.into_iter().chain(outcome.doubt.map(|doubt| doubt.to_string()));
    Ok(Rate {
        farm_for: study::rate::farm_for(&site, &outcome).map(str::to_owned),
        resolved: outcome.doubt.is_none(),
        spawns_per_hour: outcome.rate,
        in_farm: outcome.in_farm,
        mobs: outcome.mobs.into_iter().map(|(mob, rate)| (mob.to_owned(), rate)).collect(),
        capped_share: outcome.capped,
        ticks: outcome.ticks,
        rule_set: site.rules().name.to_owned(),
        measured: site.rules().measured,
        notes: said.chain(site.notes.warnings.iter().cloned()).chain(doubts).chain(assumed).collect(),
    })
}
