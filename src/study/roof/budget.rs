//! The best roof for a number of blocks.
//!
//! A roof block lets packs start in its column, and shades the floors. Which matters more depends
//! on the farm and on the hour, so a few shapes are built and simulated. The best is then simulated
//! afresh, since the run that picked it was lucky.
//!
//! Each open column also has a *price*: not a cost, but the mobs per hour that the packs from there
//! would add. It only draws the map.

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::place::{MOST_WIDTH, Roof, RoofOptions, fine_enough, floors_to_roof, is_a_gain, ring};
use super::prices::Prices;
use super::shapes::{RoofSpace, Shape};
use crate::engine::{Job, simulate};
use crate::error::Result;
use crate::montecarlo::{Estimate, Watch};
use crate::notes::Warning;
use crate::scene::Scene;
use crate::setting;
use crate::sim::spawning::Site;
use crate::study::basis::{Backing, Basis, noting_a_stop};
use crate::study::diagnose::sources::needs_spawn_pass;
use crate::study::flush::faults;
use crate::study::measured::Measured;
use crate::study::options::Options;
use crate::study::rate::maps::columns::Columns;
use crate::study::rate::maps::smooth::{Sampled, smooth};
use crate::study::stand_in::{Scale, is_dear, stand_in};
use crate::words::{Sentence, msg};
use crate::world::Cell;

/// Both roofs are also simulated part-built, at so many equal steps, to show how the gain levels
/// off.
const STEPS: usize = 5;
/// Pricing plays this many times the turns of a plain run, since they are shared among all the
/// columns.
const PRICING_RUNS: f64 = 2.0;
/// A few minutes of work, however fine a precision is asked for.
const MOST_PRICING_TURNS: f64 = 1e9;

/// The best roof for a number of blocks. Rates are per hour in the farm, and but for
/// `spawns_per_hour` in the scene's measure.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BestRoof {
    /// Where to put the blocks, in the order to build them. They are fewer than the budget if no
    /// other column is open within a pack's reach, and none if no roof helps.
    pub placed: Vec<Cell>,
    /// Whether a roof gives clearly more than the farm as it stands.
    pub helps: bool,
    /// What they make, as a sentence has it: "a diamond".
    pub shape: Sentence,
    /// All mobs, with those blocks, as simulated once built.
    pub spawns_per_hour: Estimate,
    /// The same in the measure.
    pub measure: Measured,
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
    /// The farm with the roof, and with all that was assumed written into it.
    #[serde(skip)]
    pub(crate) roofed: Backing<Scene>,
    /// The next two are kept for the pictures.
    #[serde(skip)]
    pub(crate) prices: Backing<Columns>,
    #[serde(skip)]
    pub(crate) site: Backing<Site>,
}

/// A square roof extension.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Skirt {
    /// The blocks that it takes.
    pub blocks: usize,
    /// The farm's rate with it.
    pub spawns_per_hour: Estimate,
}

/// The farm's rate with the first so many blocks of each roof.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spent {
    /// The blocks placed so far.
    pub blocks: usize,
    /// With the best shape.
    pub priced: Estimate,
    /// With a square skirt.
    pub skirt: Estimate,
}

/// The top block of a column that stands well above the roof.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
/// let scene = spawnlab::Scene::parse(include_str!("../../../examples/room.toml"), "room")?;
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
        let settled = setting::work_out(scene)?.scene;
        let site = Site::new(settled.build()?)?;
        needs_spawn_pass(&site, "roof")?;
        let roof = Roof::new(&site, roof)?;
        let job = if is_dear(&site) {
            job
        } else {
            fine_enough(job)
        };
        let before = simulate(&site, job)?;
        let space = RoofSpace::new(&site, &roof, &floors_to_roof(&site), blocks);
        let pricing_turns = (PRICING_RUNS * job.turns()).min(MOST_PRICING_TURNS) as u64;
        let prices = Prices::new(&site, roof.y, pricing_turns, job.fork("prices"))?;

        let skirt = Shape {
            called: msg!("roof-shape-skirt"),
            stream: "a square skirt",
            blocks: square_skirt(&site, &roof, blocks),
        };
        let mut shapes = space.shapes(&site, blocks);
        shapes.push(skirt.clone());
        let cheap = stand_in(&site, &before);
        let rate_with = |blocks: &[Cell], purpose: String, job: Job| {
            Ok(roof
                .simulate_with(&cheap, blocks, job.fork(purpose))?
                .measured)
        };
        let rates: Vec<Estimate> = (shapes.par_iter())
            .map(|shape| rate_with(&shape.blocks, shape.stream.into(), fine_enough(job)))
            .collect::<Result<_>>()?;
        let best = rates
            .iter()
            .position_max_by(|a, b| a.mean.total_cmp(&b.mean))
            .unwrap_or(0);
        let Shape {
            called: shape,
            blocks: mut placed,
            ..
        } = shapes.swap_remove(best);
        let built = roof.simulate_with(&site.setup(), &placed, job.fork("built"))?;
        let in_full = [before.measured, built.measured];
        let mut helps = is_a_gain(before.measured, built.measured);
        let mut scale = Scale::new([Estimate::exact(1.0); 2], [Estimate::exact(1.0); 2]);
        if is_dear(&site) {
            // The stand-in can tell a smaller gain than the full runs, unless they show a loss.
            let bare = rate_with(&[], "bare".into(), fine_enough(job))?;
            let fresh = rate_with(&placed, "fresh".into(), fine_enough(job))?;
            helps |= is_a_gain(bare, fresh) && built.measured.mean > before.measured.mean;
            scale = Scale::new([bare, fresh], in_full);
        }
        if !helps && !is_a_gain(built.measured, before.measured) {
            helps = roof.helps_at_full_width(&site, &cheap, job)?;
        }
        let after = if helps { built } else { before.clone() };
        placed.retain(|_| helps);
        let with_skirt = scale.applied_to(rates[rates.len() - 1]);
        let all = if helps {
            placed.len().max(skirt.blocks.len())
        } else {
            0
        };
        let part_built = |blocks: usize| {
            // These only draw the curve, so a wider error bar will do.
            let first = |name: &str, cells: &[Cell]| -> Result<Estimate> {
                let built = &cells[..blocks.min(cells.len())];
                Ok(scale.applied_to(rate_with(
                    built,
                    format!("{name} {blocks}"),
                    fine_enough(job).widened(2.0),
                )?))
            };
            Ok(Spent {
                blocks,
                priced: first("best", &placed)?,
                skirt: first("skirt", &skirt.blocks)?,
            })
        };
        let steps = (1..STEPS)
            .map(|step| all * step / STEPS)
            .filter(|&blocks| blocks > 0)
            .dedup()
            .collect_vec();
        let mut spent = vec![Spent {
            blocks: 0,
            priced: before.measured,
            skirt: before.measured,
        }];
        spent.extend(
            steps
                .into_par_iter()
                .map(part_built)
                .collect::<Result<Vec<_>>>()?,
        );
        spent.extend((all > 0).then_some(Spent {
            blocks: all,
            priced: after.measured,
            skirt: with_skirt,
        }));

        let mut warnings = faults::with_other_warnings(&site);
        warnings.extend(before.doubt.map(Warning::UnsureBeforeRoof));
        warnings.extend(roof.warnings(&site));
        let raising = prices
            .raising
            .into_iter()
            .map(|(at, costs_per_hour)| Raising { at, costs_per_hour });
        Ok(BestRoof {
            roofed: Backing(roof.added_to(&settled, &site, &placed)?),
            placed,
            helps,
            shape,
            spawns_per_hour: after.in_farm,
            measure: Measured::of(&site, &after),
            before: before.measured,
            skirt: Skirt {
                blocks: skirt.blocks.len(),
                spawns_per_hour: with_skirt,
            },
            spent,
            raising: raising.collect(),
            basis: Basis::of(&site),
            roof,
            options: *options,
            warnings: noting_a_stop(warnings, job),
            budget: blocks,
            prices: Backing(smoothed(&prices.columns, &space.landings_on_floors(&site))),
            site: Backing(site),
        })
    })
}

/// Sampled prices are noisy, but go by how many attempts get to a floor, which is known.
fn smoothed(prices: &Columns, landings_on_floors: &BTreeMap<(i32, i32), f64>) -> Columns {
    let sampled = prices.iter().filter_map(|(column, price)| {
        let weight = *landings_on_floors.get(column)?;
        Some((
            *column,
            Sampled {
                weight,
                count: price.mean,
                variance: price.stderr.powi(2),
            },
        ))
    });
    smooth(&sampled.collect(), 1.0)
}

/// The cells of the square skirt, ring by ring. Each ring has its sides before its corners, in case
/// it is the last.
fn square_skirt(site: &Site, roof: &Roof, blocks: usize) -> Vec<Cell> {
    let sorted_ring = |width| {
        ring(roof.rectangle(), width).sorted_by_key(|&cell| distance2_from_farm(roof, cell))
    };
    let cells = (1..=MOST_WIDTH).flat_map(sorted_ring);
    roof.gaps
        .iter()
        .copied()
        .chain(cells.filter(|&cell| site.world.is_air(cell)))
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
