//! How many mobs an hour a scene gives, where, and why not more.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::columns::{self, Columns};
use super::variants::{self, Alternative, Newest, wanted_rate};
use super::{cause, doubts, hints, remedy};
use crate::engine::{DayAndNight, Details, Job, Outcome, Prepared};
use crate::error::Result;
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Purpose, Scene};
use crate::setting::{self, Flush, Setting};
use crate::spawn::Site;
use crate::world::Cell;

/// An assumed lifetime decides the answer if it fills the cap this often, or takes this much off the ceiling.
const CAP_BINDS: f64 = 0.05;
const LIFETIME_MATTERS: f64 = 0.1;
/// A scene that does not say what it is for is taken to be for a mob with this share of its spawns.
const MAIN_MOB: f64 = 0.8;
/// The places outside a farm that are listed.
const LISTED_PLACES: usize = 10;

pub struct Simulation {
    pub site: Site,
    pub outcome: Outcome,
    pub spawns: Columns,
    pub origins: Columns,
    pub hints: Vec<String>,
    pub warnings: Vec<String>,
    /// Why nothing spawns, or nothing of what the farm is for, if that is so.
    pub reason: Option<String>,
    pub ceiling: Option<Ceiling>,
    pub outside: Option<Outside>,
    /// What a schematic was taken for: "a gold farm".
    pub called: Option<String>,
    /// Its floors are flushed for some of the time, which the rate leaves out.
    pub is_between_flushes: bool,
    pub alternatives: Vec<Alternative>,
    pub newest: Option<Newest>,
    /// The rate says more about the lifetime that was assumed than about the farm.
    pub rests_on_guess: bool,
}

/// What a farm gives if its mobs are gone at once.
#[derive(Debug, Serialize)]
pub struct Ceiling {
    pub spawns_per_hour: Estimate,
    /// The lifetime, in ticks, at which mobs spawning at that rate would on average fill what those outside
    /// the farm leave of the cap.
    pub cap_binds_at: Estimate,
    /// Of the mob that the farm is for.
    pub wanted_per_hour: Estimate,
    pub day_and_night: Option<DayAndNight>,
}

/// What spawns outside the farm's box.
#[derive(Debug, Serialize)]
pub struct Outside {
    pub spawns_per_hour: Estimate,
    /// What would stop them.
    #[serde(skip)]
    pub cure: String,
    /// The sections of 16×16×16 that take the most, each by its busiest cell.
    pub places: Vec<Place>,
    #[serde(skip)]
    pub columns: Columns,
}

#[derive(Debug, Serialize)]
pub struct Place {
    pub at: Cell,
    pub spawns_per_hour: Estimate,
}

/// A count from the game, held against the prediction.
#[derive(Debug, Serialize)]
pub struct Observed {
    pub count: u64,
    pub hours: f64,
    /// The error includes the luck of so short a count.
    pub expected: Estimate,
    pub fits: bool,
}

pub fn study(input: &Scene, job: Job, progress: Progress) -> Result<Simulation> {
    let Setting { scene, reading } = setting::work_out(input)?;
    let site = Site::new(scene.build()?)?;
    let prepared = Prepared::new(&site, job.with(Details::All));
    let outcome = prepared.run(progress);
    let reason = cause::reason(&site, &outcome);
    let ceiling = (site.notes.imported && outcome.spawns > 0)
        .then(|| ceiling(&site, &prepared, &outcome, job))
        .flatten();
    let rests_on_guess = ceiling.as_ref().is_some_and(|ceiling| rests_on_guess(&site, &outcome, ceiling));
    let mut hints = match (&reason, site.conditions.purpose) {
        (_, Some(Purpose::Nothing)) => Vec::new(),
        (Some(_), _) => remedy::remedies(&scene, &site, &outcome, job),
        (None, _) => hints::hints(&site, &outcome, rests_on_guess, job),
    };
    hints.extend(remedy::drained(&scene, &site, &outcome, job));
    let leading = ceiling
        .as_ref()
        .filter(|_| rests_on_guess)
        .map_or(wanted_rate(&site, &outcome), |ceiling| ceiling.wanted_per_hour);
    Ok(Simulation {
        spawns: columns::spawns(&site, &outcome),
        origins: columns::origins(&site, &outcome),
        warnings: doubts::warnings(&site, &outcome),
        outside: site.conditions.farm.map(|_| outside(&site, &outcome)),
        called: reading.as_ref().map(|reading| reading.called().into()),
        is_between_flushes: reading.as_ref().is_some_and(|reading| reading.flush() == Flush::Dry),
        alternatives: reading.map(|reading| variants::alternatives(&reading, job)).unwrap_or_default(),
        newest: variants::newest(input, &site, leading, rests_on_guess, job),
        hints,
        reason,
        ceiling,
        rests_on_guess,
        site,
        outcome,
    })
}

/// What a scene is a farm for: what it says, or else what mostly spawns in it.
pub fn farm_for(site: &Site, outcome: &Outcome) -> Option<&'static str> {
    let by_spawns = |(mob, rate): &(&'static str, Estimate)| {
        if rate.mean >= MAIN_MOB * outcome.in_farm.mean { *mob } else { "general" }
    };
    match site.conditions.purpose {
        Some(Purpose::Nothing) => None,
        Some(purpose) => Some(purpose.name(site.world.game)),
        None => outcome.farm_mobs.first().map(by_spawns),
    }
}

fn rests_on_guess(site: &Site, outcome: &Outcome, ceiling: &Ceiling) -> bool {
    let loss = ceiling.spawns_per_hour.times(1.0 - LIFETIME_MATTERS).minus(outcome.in_farm);
    site.notes.assumes("lifetime")
        && (outcome.capped.mean > CAP_BINDS || (loss.mean > 0.0 && loss.exceeds(2.0)))
}

fn ceiling(site: &Site, prepared: &Prepared, outcome: &Outcome, job: Job) -> Option<Ceiling> {
    let again = (outcome.warm_up > 0).then(|| {
        let instant = variants::without_lifetimes(site.clone());
        // With no cap to steady it, the ceiling takes longer than the rate to get as fine. Only a headline is worth that.
        let may_lead = site.notes.assumes("lifetime") && !site.notes.is_terrain();
        prepared.again(&instant, job.fork("ceiling").widened(if may_lead { 1.0 } else { 2.0 })).run(SILENT)
    });
    let free = again.as_ref().unwrap_or(outcome);
    let stay_outside = site.conditions.farm.map_or(0.0, |farm| farm.lifetime_outside.mean());
    let cap = site.cap.global.saturating_sub(site.conditions.held.least());
    let room = Estimate::exact(f64::from(cap) * TICKS_PER_HOUR).minus(free.outside.times(stay_outside));
    let cap_binds_at = if room.mean > 0.0 { room.over(free.in_farm)? } else { Estimate::default() };
    Some(Ceiling {
        spawns_per_hour: free.in_farm,
        cap_binds_at,
        wanted_per_hour: wanted_rate(site, free),
        day_and_night: free.by_hour,
    })
}

fn outside(site: &Site, outcome: &Outcome) -> Outside {
    let (mut sections, mut columns) = (BTreeMap::new(), BTreeMap::new());
    for (cell, count) in columns::counted(site, outcome).filter(|(cell, _)| !site.in_farm(*cell)) {
        let (sum, busiest) = sections.entry((cell.chunk(), cell.y >> 4)).or_insert((0, (0, cell)));
        (*sum, *busiest) = (*sum + count, (count, cell).max(*busiest));
        *columns.entry((cell.x, cell.z)).or_insert(0) += count;
    }
    // A pack brings up to four mobs to one section, which at most doubles the error of a count.
    let place = |(sum, (_, at))| {
        let rate = columns::rate_of(sum, outcome);
        Place { at, spawns_per_hour: Estimate { stderr: 2.0 * rate.stderr, ..rate } }
    };
    let busiest = sections.into_values().sorted_by_key(|section| Reverse(section.0)).take(LISTED_PLACES);
    Outside {
        spawns_per_hour: outcome.outside,
        cure: hints::cure_outside(site, outcome),
        places: busiest.map(place).collect(),
        columns: columns
            .into_iter()
            .map(|(column, count)| (column, columns::rate_of(count, outcome)))
            .collect(),
    }
}

impl Simulation {
    /// The furthest that the mob count went past the cap.
    pub fn overshoot(&self) -> u32 {
        self.outcome.peak.saturating_sub(self.site.cap.global)
    }

    /// Whether a count of the farm's mobs over so many hours is within three errors of the prediction.
    pub fn observed(&self, count: u64, hours: f64) -> Observed {
        let luck = Estimate { mean: 0.0, stderr: (self.outcome.hour_variance * hours).sqrt() };
        let expected = self.outcome.in_farm.times(hours).plus(luck);
        Observed { count, hours, expected, fits: !expected.minus(Estimate::exact(count as f64)).exceeds(3.0) }
    }
}
