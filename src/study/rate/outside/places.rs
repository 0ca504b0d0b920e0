//! The caves and fields that take a farm's cap, as places to go to.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::engine::Outcome;
use crate::game::TICKS_PER_HOUR;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::study::basis::Backing;
use crate::study::rate::ceiling::Ceiling;
use crate::study::rate::maps::columns::rate_of;
use crate::world::{Bounds, Cell};

const LISTED: usize = 20;
/// The surface is one connected floor. No place is wider than this, so that each is a job that can
/// be done.
const WIDEST: i32 = 48;
/// Floors with a gap of no more than this between them are one place.
const GAP: i32 = 2;

/// Connected floors outside the farm, on which mobs spawn.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Place {
    /// The box around the cells of their feet.
    #[serde(rename = "box")]
    pub bounds: Bounds,
    /// One of those cells, near their middle.
    pub at: Cell,
    /// How many there are to light up or cover.
    pub cells: usize,
    /// The mobs that spawn there.
    pub per_hour: Estimate,
    /// What the farm gains per hour, in its measure, if none does.
    pub gain: Estimate,
    /// The same if none does in the worse places either.
    pub gain_with_worse: Estimate,
    #[serde(skip)]
    pub(crate) floors: Backing<Vec<Cell>>,
}

/// Each with the spawns that were counted in it.
fn connected(site: &Site, outcome: &Outcome) -> Vec<(Vec<Cell>, u64)> {
    let usable = outcome.usable.iter().map(|own| own.floor as usize);
    let outside = usable
        .filter(|&floor| !site.in_farm(site.floors[floor]))
        .collect_vec();
    let mut left: FxHashMap<Cell, u64> = outside
        .iter()
        .map(|&floor| (site.floors[floor], outcome.maps.floors[floor]))
        .collect();
    let mut places = Vec::new();
    // A floor that nothing spawned on belongs to a place, but starts none.
    for first in outside
        .into_iter()
        .filter(|&floor| outcome.maps.floors[floor] > 0)
    {
        let first = site.floors[first];
        let Some(mut spawns) = left.remove(&first) else {
            continue;
        };
        let square = |cell: Cell| [cell.x, cell.z].map(|n| (n + WIDEST / 2).div_euclid(WIDEST));
        let mut cells = vec![first];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            let around = Bounds::of(cell).grown(GAP, 1).cells();
            for near in around.filter(|&near| square(near) == square(first)) {
                if let Some(own) = left.remove(&near) {
                    spawns += own;
                    cells.push(near);
                }
            }
        }
        places.push((cells, spawns));
    }
    places
}

/// The worst first.
pub fn find(site: &Site, outcome: &Outcome, ceiling: Option<&Ceiling>) -> Vec<Place> {
    // The farm gets the share of its turns that the cap leaves open. Without a part of the mobs
    // that fill it, all the others get as much more, until the cap no longer binds.
    let open = ceiling.map_or(1.0, |ceiling| {
        (outcome.in_farm.mean / ceiling.spawns_per_hour.mean).max(1.0 - outcome.capped.mean)
    });
    let stay = site
        .conditions
        .farm
        .map_or(0.0, |farm| farm.lifetime_outside.mean());
    let gain_without = |per_hour: Estimate| {
        let share = per_hour.times(stay / TICKS_PER_HOUR / outcome.population.mean.max(1.0));
        let factor = |share: f64| (1.0 - share).max(open.min(1.0)).max(1e-6).recip() - 1.0;
        let gain = outcome.measured.times(factor(share.mean));
        let spread = factor(share.mean + share.stderr) - factor(share.mean - share.stderr);
        Estimate {
            stderr: gain.stderr.hypot(outcome.measured.mean * spread / 2.0),
            ..gain
        }
    };
    let mut together = Estimate::default();
    let place = |(floors, spawns): (Vec<Cell>, u64)| {
        // A pack brings up to four mobs to one place, which at most doubles the error of a count.
        let mut per_hour = rate_of(spawns, outcome);
        per_hour.stderr *= 2.0;
        together = together.plus(per_hour);
        let bounds = Bounds::around(floors.iter().copied())?;
        let to_middle = |cell: &&Cell| cell.distance(bounds.centre()) as u32;
        Some(Place {
            bounds,
            at: *floors.iter().min_by_key(to_middle)?,
            cells: floors.len(),
            per_hour,
            gain: gain_without(per_hour),
            gain_with_worse: gain_without(together),
            floors: Backing(floors),
        })
    };
    let worst = connected(site, outcome)
        .into_iter()
        .sorted_by_key(|own| Reverse(own.1));
    worst.take(LISTED).filter_map(place).collect()
}
