//! How many mobs an hour a scene gives, where, and why not more.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::columns::{self, Columns};
use super::{hints, remedy};
use crate::engine::{Details, Job, Outcome, Prepared};
use crate::error::Result;
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::scene::{Lifetime, Scene};
use crate::spawn::Site;
use crate::world::Cell;

/// The places outside a farm that are listed.
const LISTED_PLACES: usize = 10;

pub struct Simulation {
    pub site: Site,
    pub outcome: Outcome,
    pub spawns: Columns,
    pub origins: Columns,
    pub hints: Vec<String>,
    /// Why nothing spawns, if nothing does.
    pub reason: Option<String>,
    pub ceiling: Option<Ceiling>,
    pub outside: Option<Outside>,
}

/// What a farm gives if its mobs are gone at once.
#[derive(Debug, Serialize)]
pub struct Ceiling {
    pub spawns_per_hour: Estimate,
    /// The lifetime, in ticks, at which mobs spawning at that rate would on average fill what those outside
    /// the farm leave of the cap.
    pub cap_binds_at: Estimate,
}

/// What spawns outside the farm's box.
#[derive(Debug, Serialize)]
pub struct Outside {
    pub spawns_per_hour: Estimate,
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

pub fn study(scene: &Scene, job: Job, progress: Progress) -> Result<Simulation> {
    let site = Site::new(scene.build()?)?;
    let prepared = Prepared::new(&site, job.with(Details::All));
    let outcome = prepared.run(progress);
    let origins = columns::origins(&site, &outcome);
    let (reason, hints) = match outcome.spawns {
        0 => (Some(remedy::reason(&site, &outcome)), remedy::remedies(scene, &site, &outcome, job)),
        _ => {
            (None, [hints::hints(&site, &outcome, job), remedy::doubts(scene, &site, &outcome, job)].concat())
        }
    };
    let ceiling = (site.notes.imported && outcome.spawns > 0)
        .then(|| ceiling(&site, &prepared, &outcome, job))
        .flatten();
    let outside = site.conditions.farm.map(|_| outside(&site, &outcome));
    Ok(Simulation {
        spawns: columns::spawns(&site, &outcome),
        origins,
        hints,
        reason,
        ceiling,
        outside,
        site,
        outcome,
    })
}

fn ceiling(site: &Site, prepared: &Prepared, outcome: &Outcome, job: Job) -> Option<Ceiling> {
    let again = (outcome.warm_up > 0).then(|| {
        let mut instant = site.clone();
        instant.conditions.lifetimes.fill(Lifetime::default());
        instant.conditions.farm.iter_mut().for_each(|farm| farm.lifetime_outside = Lifetime::default());
        // With no cap to steady it, the ceiling would take longer than the rate to get as fine.
        prepared.again(&instant, job.fork("ceiling").widened(2.0)).run(SILENT)
    });
    let free = again.as_ref().unwrap_or(outcome);
    let stay_outside = site.conditions.farm.map_or(0.0, |farm| farm.lifetime_outside.mean());
    let cap = site.cap.global.saturating_sub(site.conditions.held.least());
    let room = Estimate::exact(f64::from(cap) * TICKS_PER_HOUR).minus(free.outside.times(stay_outside));
    let cap_binds_at = if room.mean > 0.0 { room.over(free.in_farm)? } else { Estimate::default() };
    Some(Ceiling { spawns_per_hour: free.in_farm, cap_binds_at })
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
