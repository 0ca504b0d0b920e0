//! A run's spawns as seen from above.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::smooth::{Sampled, smooth};
use crate::engine::{EligibleColumn, Outcome, Usable};
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::world::Cell;

/// Mobs per hour by X and Z. A column that is absent had no chance of any.
pub type Columns = BTreeMap<(i32, i32), Estimate>;

/// The floors where mobs spawned, with their counts.
pub fn counted<'a>(site: &'a Site, outcome: &'a Outcome) -> impl Iterator<Item = (Cell, u64)> + 'a {
    site.floors
        .iter()
        .copied()
        .zip(outcome.maps.floors.iter().copied())
        .filter(|(_, count)| *count > 0)
}

/// The rate of a count in one small place. A cell seldom takes two mobs of a pack, so it is
/// Poisson.
pub fn rate_of(count: u64, outcome: &Outcome) -> Estimate {
    Estimate {
        mean: count as f64,
        stderr: (count as f64).sqrt(),
    }
    .times(outcome.hours().recip())
}

/// Where the mobs of the measure spawn.
pub fn spawns(site: &Site, outcome: &Outcome) -> Columns {
    spawns_on(outcome.usable.iter(), site, outcome)
}

/// The same, with each layer by itself.
pub fn spawns_by_cell(site: &Site, outcome: &Outcome) -> Vec<(Cell, Estimate)> {
    let layers = outcome
        .usable
        .iter()
        .into_group_map_by(|usable| site.floors[usable.floor as usize].y);
    let in_layer = |(y, floors): (i32, Vec<&Usable>)| {
        let columns = spawns_on(floors.into_iter(), site, outcome).into_iter();
        columns.map(move |((x, z), rate)| (Cell::new(x, y, z), rate))
    };
    let cells = layers
        .into_iter()
        .sorted_by_key(|layer| layer.0)
        .flat_map(in_layer);
    cells.filter(|(_, rate)| rate.mean > 0.0).collect()
}

fn spawns_on<'a>(
    floors: impl Iterator<Item = &'a Usable>,
    site: &Site,
    outcome: &Outcome,
) -> Columns {
    let mut columns = FxHashMap::<_, Sampled>::default();
    for usable in floors {
        let cell = site.floors[usable.floor as usize];
        let count = outcome.maps.floors[usable.floor as usize] as f64;
        let column = columns.entry((cell.x, cell.z)).or_default();
        // A floor that changes may be usable only at other times than the one that was surveyed.
        let is_unforeseen = usable.chance == 0.0 && count > 0.0;
        column.weight += if is_unforeseen {
            0.5
        } else {
            usable.chance.into()
        };
        column.count += count;
        column.variance += count;
    }
    smooth(&columns, outcome.hours())
}

/// Where packs start, whatever their mob.
pub fn origins(site: &Site, outcome: &Outcome) -> Columns {
    let sampled = |&(column, weight): &(EligibleColumn, f64)| {
        let cell = column.cell(site, 0);
        let turns = outcome.maps.origins[column.index()];
        (
            (cell.x, cell.z),
            Sampled {
                weight,
                count: turns.sum as f64,
                variance: turns.squares as f64,
            },
        )
    };
    let mut rates = smooth(
        &outcome.live_columns.iter().map(sampled).collect(),
        outcome.hours(),
    );
    rates.retain(|_, rate| rate.mean > 0.0);
    rates
}
