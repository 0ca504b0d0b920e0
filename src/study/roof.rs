//! What each width of roof extension is worth.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use crate::engine::{Doubt, Job, Outcome, simulate, usable_floors};
use crate::error::{Error, Result};
use crate::exact::wander::{density, share};
use crate::game::State;
use crate::montecarlo::{Estimate, Progress, SILENT};
use crate::spawn::Site;
use crate::words::commas;
use crate::world::{Bounds, Cell, WORLD_EDGE};

/// No pack reaches past 25 blocks, and shade not past 15.
pub const MOST_WIDTH: u32 = 128;
const MOST_SIDE: usize = 2_048;
/// A ceiling further above a floor than this is not its roof.
const HIGHEST_CEILING: i32 = 8;
/// Neighbouring widths differ by less than one run's error, so each is run this much finer.
const SHARPER: f64 = 0.4;

/// What the user says of the roof. The rest is worked out.
#[derive(Debug, Clone, Default)]
pub struct Wish {
    pub y: Option<i32>,
    pub block: Option<String>,
    /// X1 Z1 X2 Z2.
    pub around: Option<[i32; 4]>,
}

/// Where a roof extension goes, and what it is made of.
#[derive(Debug, Clone)]
pub struct Roof {
    /// The rectangle that it goes around, at its height.
    pub around: Bounds,
    pub block: State,
    /// The block as it is typed in the scene's release.
    pub block_name: String,
}

#[derive(Debug, Serialize)]
pub struct Width {
    pub width: u32,
    pub blocks: usize,
    pub spawns_per_hour: Estimate,
    #[serde(skip)]
    pub doubt: Option<Doubt>,
    /// The share of ticks with a full cap.
    #[serde(skip)]
    pub capped: f64,
}

pub struct Curve {
    pub roof: Roof,
    pub widths: Vec<Width>,
    /// The mean of the widths that are tied for the highest rate.
    pub best: Estimate,
    pub width_for_95: u32,
    pub width_for_99: u32,
    /// Exactly, for each distance from 0: the share of attempts that land further than that from their origin.
    pub beyond: Vec<f64>,
}

/// Those of some floors that are the farm's.
pub(super) fn farm_floors(site: &Site, floors: impl Iterator<Item = Cell>) -> Vec<Cell> {
    floors.filter(|&cell| site.in_farm(cell)).collect()
}

/// The commonest height of the top of the ceiling over the highest floors; for open floors, their own.
pub(super) fn roof_level(site: &Site, floors: &[Cell]) -> Option<i32> {
    let mut highest = BTreeMap::new();
    for cell in floors {
        highest
            .entry((cell.x, cell.z))
            .and_modify(|top: &mut Cell| top.y = top.y.max(cell.y))
            .or_insert(*cell);
    }
    let level = |floor: Cell| {
        let covers = |layers: &i32| site.world.facts(floor.up(*layers)).heightmap;
        let ceiling = (1..=HIGHEST_CEILING).skip_while(|layers| !covers(layers)).take_while(covers).last();
        floor.y + ceiling.unwrap_or(-1)
    };
    highest
        .into_values()
        .map(level)
        .counts()
        .into_iter()
        .max_by_key(|&(y, columns)| (columns, y))
        .map(|(y, _)| y)
}

/// The cells just outside a rectangle grown by `width` − 1.
pub(super) fn ring(around: Bounds, width: u32) -> impl Iterator<Item = Cell> {
    let Bounds { min, max } = around.grown(width as i32, 0);
    let along_x = (min.x..=max.x).flat_map(move |x| [Cell { x, ..min }, Cell { x, ..max }]);
    along_x.chain((min.z + 1..max.z).flat_map(move |z| [Cell { z, ..min }, Cell { z, ..max }]))
}

impl Roof {
    pub fn new(site: &Site, wish: &Wish) -> Result<Self> {
        let mut floors = farm_floors(site, usable_floors(site).into_iter());
        if floors.is_empty() {
            // A roof may be what the floors lack.
            floors = farm_floors(site, site.floors.iter().copied());
        }
        let no_floor = || {
            Error::input("there is no floor in reach to put a roof around")
                .fix("run `spawnlab simulate` for the reason, or give --y and --around")
        };
        let y = wish.y.or_else(|| roof_level(site, &floors)).ok_or_else(no_floor)?;
        site.world.check_heights(Bounds::of(Cell::new(0, y, 0))).map_err(|error| error.at("--y"))?;
        let around = match wish.around {
            Some(corners) if corners.iter().any(|n| n.unsigned_abs() > WORLD_EDGE as u32) => {
                return Err(
                    Error::input(format!("keep coordinates within ±{}", commas(WORLD_EDGE))).at("--around")
                );
            }
            Some([x1, z1, x2, z2]) => Bounds::between(Cell::new(x1, y, z1), Cell::new(x2, y, z2)),
            None => {
                let floors = Bounds::around(floors).ok_or_else(no_floor)?.with_ys(y..=y);
                let is_built = |width: &u32| ring(floors, *width).all(|cell| !site.world.is_air(cell));
                // Walls, and a roof that already reaches out, belong to the farm.
                floors.grown((1..MOST_WIDTH).take_while(is_built).count() as i32, 0)
            }
        };
        if around.size().into_iter().any(|side| side > MOST_SIDE) {
            return Err(Error::input(format!(
                "the roof would go around more than {} blocks a side",
                commas(MOST_SIDE)
            ))
            .fix("name one farm's rectangle with --around X1 Z1 X2 Z2"));
        }
        let typed: crate::game::BlockName =
            wish.block.as_deref().unwrap_or("stone_slab[type=bottom]").parse()?;
        let block = site.world.game.blocks.state(&typed).map_err(|error| error.at("--block"))?;
        let name = site.world.game.name_in(block, site.conditions.version.data_version);
        let given = |(key, _): &(String, String)| typed.property(key).is_some();
        let properties = name.properties.into_iter().filter(given).collect();
        Ok(Self { around, block, block_name: crate::game::BlockName { properties, ..name }.to_string() })
    }

    /// The blocks of an extension, ring by ring.
    pub fn skirt(&self, site: &Site, width: u32) -> Vec<Cell> {
        (1..=width)
            .flat_map(|width| ring(self.around, width))
            .filter(|&cell| site.world.is_air(cell))
            .collect()
    }

    /// The scene with these blocks built: shade, new floors and all.
    pub fn simulate_with(&self, site: &Site, blocks: &[Cell], job: Job) -> Result<Outcome> {
        let mut setup = site.setup();
        blocks.iter().try_for_each(|&cell| setup.world.set(cell, self.block))?;
        Ok(simulate(&Site::new(setup)?, job, SILENT))
    }
}

pub fn curve(site: &Site, wish: &Wish, most: u32, job: Job, progress: Progress) -> Result<Curve> {
    let (roof, done) = (Roof::new(site, wish)?, AtomicU64::new(0));
    let job =
        if matches!(job.effort, crate::engine::Effort::Precision(_)) { job.widened(SHARPER) } else { job };
    let at_width = |width: u32| {
        let blocks = roof.skirt(site, width);
        let outcome = roof.simulate_with(site, &blocks, job.fork(format!("width {width}")))?;
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, u64::from(most) + 1);
        Ok(Width {
            width,
            blocks: blocks.len(),
            spawns_per_hour: outcome.in_farm,
            doubt: outcome.doubt,
            capped: outcome.capped.mean,
        })
    };
    let widths: Vec<Width> = (0..=most).into_par_iter().map(at_width).collect::<Result<_>>()?;

    // The highest of many tied runs is too high by luck; their mean is not.
    let rates = || widths.iter().map(|width| width.spawns_per_hour);
    let highest = rates().max_by(|a, b| a.mean.total_cmp(&b.mean)).unwrap_or_default();
    let tied = rates().filter(|rate| !highest.minus(*rate).exceeds(3.0)).collect_vec();
    let best = tied.iter().copied().fold(Estimate::default(), Estimate::plus).times(1.0 / tied.len() as f64);
    let least_for = |share: f64| rates().position(|rate| rate.mean >= share * best.mean).unwrap_or(0) as u32;

    let density = density(&vec![1.0; site.most_attempts()]);
    let beyond =
        (0..=density.nrows() as i32 / 2).map(|r| share(&density, |x, z| x.abs().max(z.abs()) > r)).collect();
    Ok(Curve { width_for_95: least_for(0.95), width_for_99: least_for(0.99), roof, best, beyond, widths })
}
