//! What the height of a column is worth. Where the cap does not bind, the rate is a sum over
//! origins of each one's chance, which its column's height sets, times its yield.

use crate::engine::{Job, yields};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::study::rate::maps::columns::Columns;
use crate::world::Cell;

pub struct Prices {
    /// The mobs per hour that a block at the roof's height would add, for each column in reach
    /// where it fits.
    pub columns: Columns,
    /// The top blocks of the columns that stand well above the roof, with the mobs per hour that
    /// each costs, dearest first.
    pub raising: Vec<(Cell, Estimate)>,
}

impl Prices {
    /// Prices a roof at height `y` from about so many turns.
    pub fn new(site: &Site, y: i32, turns: u64, job: Job) -> Result<Self> {
        let highest = |origin: Cell| site.world.heights(origin).highest_origin;
        let is_raised = |origin: Cell| highest(origin) > y + 2;
        let is_open =
            |origin: Cell| highest(origin) <= y && site.world.is_air(Cell { y, ..origin });
        let mut columns = Columns::new();
        let mut raised = Columns::new();
        // Either way, the column would end with a block at the roof's height.
        for (origin, spawns) in yields(
            site,
            |origin| is_open(origin) || is_raised(origin),
            turns,
            job.seed,
            job.reporter,
        )? {
            let gain = site.pack_origins().origin_chance(origin.y, y + 1)
                - site.pack_origins().origin_chance(origin.y, highest(origin));
            let prices = if is_raised(origin) {
                &mut raised
            } else {
                &mut columns
            };
            let price = prices.entry((origin.x, origin.z)).or_default();
            *price = price.plus(spawns.times(gain * site.passes_per_hour()));
        }
        let top = |((x, z), loss)| (Cell::new(x, highest(Cell::new(x, 0, z)) - 1, z), loss);
        let mut raising: Vec<(Cell, Estimate)> = raised
            .into_iter()
            .filter(|(_, loss)| loss.mean > 0.0)
            .map(top)
            .collect();
        raising.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
        Ok(Self { columns, raising })
    }
}
