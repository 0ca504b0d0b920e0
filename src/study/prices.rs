//! What the height of a column is worth. Where the cap does not bind, the rate is a sum over origins of
//! each one's chance, which its column's height sets, times its yield.

use super::columns::Columns;
use crate::engine::yields;
use crate::montecarlo::{Estimate, Seed};
use crate::spawn::Site;
use crate::world::Cell;

pub struct Prices {
    /// The mobs per hour that a block at the roof's height would add, for each column in reach where it fits.
    pub columns: Columns,
}

impl Prices {
    /// Prices a roof at height `y` from about so many turns.
    pub fn new(site: &Site, y: i32, turns: u64, seed: Seed) -> Self {
        let mut columns = Columns::new();
        let is_free = |origin: Cell| site.world.is_air(Cell { y, ..origin });
        let gains = |origin: Cell| is_free(origin) && site.world.heights(origin).highest_origin <= y;
        for (origin, spawns) in yields(site, gains, turns, seed) {
            let before = site.origin_chance(origin.y, site.world.heights(origin).highest_origin);
            let gain = spawns.times((site.origin_chance(origin.y, y + 1) - before) * site.passes_per_hour());
            let price = columns.entry((origin.x, origin.z)).or_default();
            *price = price.plus(gain);
        }
        Self { columns }
    }
}

/// The top blocks of the columns that stand well above the roof at `level`, with the mobs per hour that
/// each costs, dearest first. `origins` is what each column gives now.
pub fn raised_columns(site: &Site, origins: &Columns, level: i32) -> Vec<(Cell, Estimate)> {
    let loss = |(&(x, z), rate): (&(i32, i32), &Estimate)| {
        let highest = site.world.heights(Cell::new(x, 0, z)).highest_origin;
        let factor = site.origin_chance(level, level + 1) / site.origin_chance(highest, highest);
        (highest > level + 2).then(|| (Cell::new(x, highest - 1, z), rate.times(factor - 1.0)))
    };
    let mut raised: Vec<_> = origins.iter().filter_map(loss).collect();
    raised.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
    raised
}
