//! The best roof for a number of blocks.
//!
//! A roof block lets packs start in its column, up to its own height. So each column that is still
//! lower than the roof has a *price*: not a cost, but the mobs per hour that a block there would
//! add. The columns with the highest prices make the *priced roof*.
//!
//! Prices leave out the mob cap, and the shade that the roof casts on the floors. So that roof is
//! built and simulated, and so is a plain square *skirt* for the same budget, and the better of the
//! two is the answer. If they are tied, picking the better makes its rate high by half an error.

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::basis::{Backing, Basis};
use super::columns::Columns;
use super::options::Options;
use super::prices::Prices;
use super::roof_place::{MOST_WIDTH, Roof, RoofOptions, ring};
use crate::engine::{Job, simulate};
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::Scene;
use crate::setting;
use crate::spawn::Site;
use crate::world::Cell;

/// Both roofs are also simulated part-built, at so many equal steps, to show how the gain levels
/// off.
const STEPS: usize = 4;
/// Pricing plays this many times the turns of a plain run, since they are shared among all the
/// columns.
const PRICING_RUNS: f64 = 6.0;
/// A few minutes of work, however fine a precision is asked for.
const MOST_PRICING_TURNS: f64 = 1e9;

/// The best roof for a number of blocks. Rates are mobs per hour in the farm.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct BestRoof {
    /// Where to put the blocks, in the order to build them. They are fewer than the budget if no
    /// other column is open, or if a block there would lose spawns.
    pub placed: Vec<Cell>,
    /// With those blocks, as simulated once built.
    pub spawns_per_hour: Estimate,
    /// With none.
    pub before: Estimate,
    /// With a square skirt instead.
    pub skirt: Skirt,
    /// Both roofs, from no blocks to all of them.
    pub spent: Vec<Spent>,
    /// Blocks above the roof, which cost spawns by raising their columns. The worst is first.
    pub raising: Vec<Raising>,
    /// The rules and the assumptions.
    #[serde(flatten)]
    pub basis: Basis,
    /// The height and block of the roof, and the rectangle that it goes around.
    #[serde(flatten)]
    pub roof: Roof,
    /// How it was sampled.
    #[serde(flatten, serialize_with = "Options::in_answer")]
    pub options: Options,
    /// Why to trust it less.
    pub warnings: Vec<Warning>,
    /// The blocks that could be spent.
    #[serde(skip)]
    pub budget: usize,
    /// The square skirt gave more than the priced roof, so it is the one placed.
    #[serde(skip)]
    pub skirt_won: bool,
    /// The next two are kept for the pictures.
    #[serde(skip)]
    pub(crate) prices: Backing<Columns>,
    #[serde(skip)]
    pub(crate) site: Backing<Site>,
}

/// A square roof extension.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Skirt {
    /// The blocks that it takes.
    pub blocks: usize,
    /// The farm's rate with it.
    pub spawns_per_hour: Estimate,
}

/// The farm's rate with the first so many blocks of each roof.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Spent {
    /// The blocks placed so far.
    pub blocks: usize,
    /// With the most valuable columns.
    pub priced: Estimate,
    /// With a square skirt.
    pub skirt: Estimate,
}

/// The top block of a column that stands well above the roof.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Raising {
    /// Where it is.
    pub at: Cell,
    /// What the farm would gain if the column ended at the roof.
    pub costs_per_hour: Estimate,
}

/// Chooses where so many roof blocks add the most, and simulates the farm with them.
///
/// ```
/// let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// let mut options = spawnlab::Options::default();
/// options.effort = spawnlab::Effort::Precision(0.05);
///
/// let roof = spawnlab::RoofOptions::default();
/// let answer = spawnlab::best_roof(&scene, &roof, 300, &options, spawnlab::UNWATCHED)?;
/// assert_eq!(answer.placed.len(), 300);
/// assert!(answer.spawns_per_hour.mean > answer.before.mean);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn best_roof(
    scene: &Scene,
    roof: &RoofOptions,
    blocks: usize,
    options: &Options,
    watch: Watch,
) -> Result<BestRoof> {
    options.run(watch, |job| {
        let site = Site::new(setting::build(scene)?)?;
        let roof = Roof::new(&site, roof)?;
        let before = simulate(&site, job)?;

        let pricing_turns = (PRICING_RUNS * job.turns()).min(MOST_PRICING_TURNS) as u64;
        let prices = Prices::new(&site, roof.y, pricing_turns, job.fork("prices"))?;
        let priced = best_columns(&site, &roof, &prices.columns, blocks);
        let skirt = square_skirt(&site, &roof, blocks);

        let mut spent = vec![Spent {
            blocks: 0,
            priced: before.in_farm,
            skirt: before.in_farm,
        }];
        spent.extend(simulate_in_steps(&site, &roof, &priced, &skirt, job)?);
        let finished = spent[spent.len() - 1];
        let skirt_won = finished.skirt.mean > finished.priced.mean;

        let skirt_blocks = skirt.len();

        let mut warnings = site.notes.warnings.clone();
        warnings.extend(before.doubt.map(Warning::UnsureBeforeRoof));
        warnings.extend(roof.warnings(&site));
        let raising = prices
            .raising
            .into_iter()
            .map(|(at, costs_per_hour)| Raising { at, costs_per_hour });
        Ok(BestRoof {
            placed: if skirt_won { skirt } else { priced },
            spawns_per_hour: if skirt_won {
                finished.skirt
            } else {
                finished.priced
            },
            before: before.in_farm,
            skirt: Skirt {
                blocks: skirt_blocks,
                spawns_per_hour: finished.skirt,
            },
            spent,
            raising: raising.collect(),
            basis: Basis::of(&site),
            roof,
            options: *options,
            warnings,
            budget: blocks,
            skirt_won,
            prices: Backing(prices.columns),
            site: Backing(site),
        })
    })
}

/// The cells of the priced roof, highest price first. Among equal prices, the one nearest to the
/// farm comes first.
fn best_columns(site: &Site, roof: &Roof, prices: &Columns, blocks: usize) -> Vec<Cell> {
    let mut ranked = Vec::new();
    for &(x, z) in prices.keys() {
        let price = smoothed_price(site, prices, x, z);
        // A block can also cost spawns: it spreads its column's origins over more heights.
        if price >= 0.0 {
            ranked.push((Cell::new(x, roof.y, z), price));
        }
    }
    ranked.sort_by(|(a, price_of_a), (b, price_of_b)| {
        let nearer = || distance2_from_farm(roof, *a).cmp(&distance2_from_farm(roof, *b));
        price_of_b.total_cmp(price_of_a).then_with(nearer)
    });
    ranked
        .into_iter()
        .map(|(cell, _)| cell)
        .take(blocks)
        .collect()
}

/// Prices are sampled, so by luck alone a roof of the best would have holes. This averages a
/// column's price with those of its neighbours that are as high as it is; one of another height has
/// another true price.
fn smoothed_price(site: &Site, prices: &Columns, x: i32, z: i32) -> f64 {
    const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let height = |x, z| site.world.heights(Cell::new(x, 0, z)).highest_origin;
    let neighbour = |east: i32, south: i32| {
        let price = prices.get(&(x + east, z + south))?;
        (height(x + east, z + south) == height(x, z)).then_some(price.mean)
    };
    let mut sum = prices[&(x, z)].mean;
    let mut columns = 1.0;
    for (east, south) in DIRECTIONS {
        // Prices fall away from the farm. Taking only opposite pairs keeps that slope from shifting
        // the mean.
        if let (Some(ahead), Some(behind)) = (neighbour(east, south), neighbour(-east, -south)) {
            sum += ahead + behind;
            columns += 2.0;
        }
    }
    sum / columns
}

/// The cells of the square skirt, ring by ring. Each ring has its sides before its corners, in case
/// it is the last.
fn square_skirt(site: &Site, roof: &Roof, blocks: usize) -> Vec<Cell> {
    let sorted_ring = |width| {
        ring(roof.rectangle(), width).sorted_by_key(|&cell| distance2_from_farm(roof, cell))
    };
    let cells = (1..=MOST_WIDTH).flat_map(sorted_ring);
    cells
        .filter(|&cell| site.world.is_air(cell))
        .take(blocks)
        .collect()
}

/// The squared distance from the rectangle that the roof goes around.
fn distance2_from_farm(roof: &Roof, cell: Cell) -> i64 {
    let [west, north, east, south] = roof.around;
    let along_x = i64::from(cell.x - cell.x.clamp(west, east));
    let along_z = i64::from(cell.z - cell.z.clamp(north, south));
    along_x.pow(2) + along_z.pow(2)
}

/// Builds and simulates a quarter of each roof, a half, three quarters, and all.
fn simulate_in_steps(
    site: &Site,
    roof: &Roof,
    priced: &[Cell],
    skirt: &[Cell],
    job: Job,
) -> Result<Vec<Spent>> {
    let all = priced.len().max(skirt.len());
    let steps = (1..=STEPS).map(|step| all * step / STEPS);
    let steps = steps.filter(|&blocks| blocks > 0).dedup().collect_vec();
    let spend = |blocks: usize| {
        // The last step is the answer. The others only draw the curve, so a wider error bar will
        // do.
        let job = if blocks == all { job } else { job.widened(2.0) };
        let rate_with = |name: &str, cells: &[Cell]| -> Result<Estimate> {
            let built = &cells[..blocks.min(cells.len())];
            Ok(roof
                .simulate_with(site, built, job.fork(format!("{name} {blocks}")))?
                .in_farm)
        };
        Ok(Spent {
            blocks,
            priced: rate_with("priced", priced)?,
            skirt: rate_with("skirt", skirt)?,
        })
    };
    steps.into_par_iter().map(spend).collect()
}
