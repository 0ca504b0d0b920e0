//! A run's spawns as seen from above.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::engine::{EligibleColumn, Outcome};
use crate::montecarlo::Estimate;
use crate::spawn::Site;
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

/// Where mobs spawn.
pub fn spawns(site: &Site, outcome: &Outcome) -> Columns {
    let mut counts = FxHashMap::default();
    for floor in &outcome.usable {
        let cell = site.floors[*floor as usize];
        *counts.entry((cell.x, cell.z)).or_insert(0) += outcome.maps.floors[*floor as usize];
    }
    counts
        .into_iter()
        .map(|(column, count)| (column, rate_of(count, outcome)))
        .collect()
}

/// Where their packs started.
pub fn origins(site: &Site, outcome: &Outcome) -> Columns {
    let mut rates = Columns::new();
    for (column, turns) in EligibleColumn::all(site)
        .zip(&outcome.maps.origins)
        .filter(|(_, turns)| turns.sum > 0)
    {
        let cell = column.cell(site, 0);
        let count = Estimate {
            mean: turns.sum as f64,
            stderr: (turns.squares as f64).sqrt(),
        };
        rates.insert((cell.x, cell.z), count.times(outcome.hours().recip()));
    }
    rates
}
