//! The best roof for a number of blocks.

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::columns::Columns;
use super::prices::Prices;
use super::roof::{MOST_WIDTH, Roof, Wish, ring};
use crate::engine::{Doubt, Job, simulate};
use crate::error::Result;
use crate::montecarlo::{Estimate, Progress};
use crate::spawn::Site;
use crate::world::Cell;

/// The roofs are simulated at so many equal steps of the budget.
const STEPS: usize = 4;
/// Pricing plays this many times the turns of a plain run.
const PRICING_RUNS: f64 = 6.0;

#[derive(Debug, Serialize)]
pub struct Spent {
    pub blocks: usize,
    pub priced: Estimate,
    pub skirt: Estimate,
}

pub struct Budget {
    pub roof: Roof,
    /// The most valuable first.
    pub placed: Vec<Cell>,
    /// As simulated once built.
    pub rate: Estimate,
    /// The square skirt gave no less than the priced roof, so it is the one placed.
    pub skirt_won: bool,
    /// From no blocks to all of them.
    pub spent: Vec<Spent>,
    pub doubt: Option<Doubt>,
    pub prices: Columns,
    /// Blocks above the roof, with the mobs per hour that each costs.
    pub raising: Vec<(Cell, Estimate)>,
}

/// The square skirt of so many blocks. Its last ring is built from the middle of each side.
fn square_skirt(site: &Site, roof: &Roof, blocks: usize) -> Vec<Cell> {
    let rings = (1..=MOST_WIDTH)
        .flat_map(|width| ring(roof.around, width).sorted_by_key(|&cell| remoteness(roof, cell)));
    rings.filter(|&cell| site.world.is_air(cell)).take(blocks).collect()
}

/// The squared distance from the roof's rectangle.
fn remoteness(roof: &Roof, cell: Cell) -> i64 {
    let (min, max) = (roof.around.min, roof.around.max);
    i64::from(cell.x - cell.x.clamp(min.x, max.x)).pow(2)
        + i64::from(cell.z - cell.z.clamp(min.z, max.z)).pow(2)
}

/// Each price averaged with those of its like neighbours, so that luck does not leave holes in the roof.
fn smoothed(site: &Site, prices: &Columns) -> Vec<((i32, i32), f64)> {
    let height = |(x, z)| site.world.heights(Cell::new(x, 0, z)).highest_origin;
    let smooth = |(&(x, z), own): (&(i32, i32), &Estimate)| {
        let like =
            |other| prices.get(&other).filter(|_| height(other) == height((x, z))).map(|price| price.mean);
        // Opposite neighbours go in pairs, so that a slope does not shift the mean.
        let pairs = [(1, 0), (0, 1), (1, 1), (1, -1)]
            .map(|(i, j)| Some(like((x + i, z + j))? + like((x - i, z - j))?));
        let (sum, n) =
            pairs.into_iter().flatten().fold((own.mean, 1.0), |(sum, n), pair| (sum + pair, n + 2.0));
        ((x, z), sum / n)
    };
    prices.iter().map(smooth).collect()
}

pub fn study(site: &Site, wish: &Wish, blocks: usize, job: Job, progress: Progress) -> Result<Budget> {
    let roof = Roof::new(site, wish)?;
    let y = roof.around.min.y;
    let before = simulate(site, job, progress);
    let Prices { columns: prices, raising } =
        Prices::new(site, y, (PRICING_RUNS * job.turns()).min(1e9) as u64, job.seed.fork("prices"));
    let worthwhile = smoothed(site, &prices).into_iter().filter(|(_, price)| *price >= 0.0);
    let ranked = worthwhile.map(|((x, z), price)| (Cell::new(x, y, z), price)).sorted_by(|a, b| {
        b.1.total_cmp(&a.1).then_with(|| remoteness(&roof, a.0).cmp(&remoteness(&roof, b.0)))
    });
    let priced = ranked.map(|(cell, _)| cell).take(blocks).collect_vec();
    let skirt = square_skirt(site, &roof, blocks);

    let most = priced.len().max(skirt.len());
    let steps =
        (1..=STEPS).map(|step| most * step / STEPS).filter(|&blocks| blocks > 0).dedup().collect_vec();
    let spend = |blocks: usize| {
        // The last step is the answer; the others only draw the curve.
        let job = if blocks == most { job } else { job.widened(2.0) };
        let rate = |name, cells: &[Cell]| {
            let built = roof.simulate_with(
                site,
                &cells[..blocks.min(cells.len())],
                job.fork(format!("{name} {blocks}")),
            );
            built.map(|outcome| outcome.in_farm)
        };
        Ok(Spent { blocks, priced: rate("priced", &priced)?, skirt: rate("skirt", &skirt)? })
    };
    let mut spent = vec![Spent { blocks: 0, priced: before.in_farm, skirt: before.in_farm }];
    spent.extend(steps.into_par_iter().map(spend).collect::<Result<Vec<_>>>()?);

    let last = &spent[spent.len() - 1];
    let skirt_won = last.skirt.mean > last.priced.mean;
    let (placed, rate) = if skirt_won { (skirt, last.skirt) } else { (priced, last.priced) };

    Ok(Budget { roof, placed, rate, skirt_won, spent, doubt: before.doubt, prices, raising })
}
