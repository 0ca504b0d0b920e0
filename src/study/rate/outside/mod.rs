//! What spawns outside a farm's box, and takes up its cap.

pub mod places;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::maps::columns;
use super::maps::columns::Columns;
use crate::engine::Outcome;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::study::basis::Backing;
use crate::study::diagnose::hint::Cure;
use crate::study::diagnose::hint::higher_rate::cure_outside;
use crate::world::Cell;

const LISTED_PLACES: usize = 10;

/// What spawns outside the farm's box.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outside {
    /// Of all mobs.
    pub spawns_per_hour: Estimate,
    /// What would stop them.
    #[serde(skip)]
    pub cure: Cure,
    /// The sections of 16×16×16 that take the most.
    pub places: Vec<BusyPlace>,
    #[serde(skip)]
    pub(crate) columns: Backing<Columns>,
}

/// A section outside the farm in which many mobs spawn.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BusyPlace {
    /// Its busiest cell.
    pub at: Cell,
    /// Of the whole section.
    pub spawns_per_hour: Estimate,
}

#[derive(Default)]
struct SectionCount {
    spawns: u64,
    /// The spawns of its busiest cell, and that cell.
    busiest: (u64, Cell),
}

impl Outside {
    pub(crate) fn of(site: &Site, outcome: &Outcome) -> Self {
        let mut sections = BTreeMap::<_, SectionCount>::new();
        let mut by_column = BTreeMap::new();
        for (cell, spawns) in
            columns::counted(site, outcome).filter(|(cell, _)| !site.in_farm(*cell))
        {
            let section = sections
                .entry((cell.chunk(), cell.y.div_euclid(16)))
                .or_default();
            section.spawns += spawns;
            section.busiest = section.busiest.max((spawns, cell));
            *by_column.entry((cell.x, cell.z)).or_insert(0) += spawns;
        }
        let place = |section: SectionCount| {
            // A pack brings up to four mobs to one section, which at most doubles the error of a
            // count.
            let rate = columns::rate_of(section.spawns, outcome);
            BusyPlace {
                at: section.busiest.1,
                spawns_per_hour: Estimate {
                    stderr: 2.0 * rate.stderr,
                    ..rate
                },
            }
        };
        let busiest = sections
            .into_values()
            .sorted_by_key(|section| Reverse(section.spawns));
        let rates = by_column
            .into_iter()
            .map(|(column, spawns)| (column, columns::rate_of(spawns, outcome)));
        Self {
            spawns_per_hour: outcome.outside,
            cure: cure_outside(site, outcome),
            places: busiest.take(LISTED_PLACES).map(place).collect(),
            columns: Backing(rates.collect()),
        }
    }
}
