//! Where a roof extension goes, and what it is made of.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use crate::engine::{Effort, Job, Outcome, simulate, usable_floors};
use crate::error::{Error, Result};
use crate::game::{BlockName, State};
use crate::montecarlo::Estimate;
use crate::notes::Warning;
use crate::scene::{BuiltScene, Scene};
use crate::sim::spawning::Site;
use crate::study::export::commands;
use crate::words::{form_of, key, msg, question};
use crate::world::{Bounds, Cell, WORLD_EDGE};

/// No pack reaches past 25 blocks, and shade not past 15.
pub const MOST_WIDTH: u32 = 128;
const MOST_SIDE: usize = 2_048;
/// A ceiling further above a floor than this is not its roof.
const HIGHEST_CEILING: i32 = 8;

/// What the user says of a roof extension. Whatever is `None` is worked out from the farm.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoofOptions {
    /// Its height.
    pub y: Option<i32>,
    /// What it is built of, such as `cobblestone_slab`.
    pub block: Option<String>,
    /// The rectangle that it goes around, as X1 Z1 X2 Z2.
    pub around: Option<[i32; 4]>,
}

impl RoofOptions {
    /// A greatest width for [`roof`](crate::roof) that leaves nothing out: no pack gets further.
    pub const FULL_WIDTH: u32 = crate::sim::spawning::wander::MOST_REACH as u32;
}

/// Where a roof extension goes, and what it is made of.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Roof {
    /// Its height.
    pub y: i32,
    /// As it is typed in the scene's release.
    pub block: String,
    /// The rectangle that it goes around, as X1 Z1 X2 Z2.
    pub around: [i32; 4],
    #[serde(skip)]
    pub(crate) state: State,
    /// The columns inside that rectangle which are still open to the sky, as are its corners over round
    /// floors. Any extension closes them first.
    #[serde(skip)]
    pub(crate) gaps: Vec<Cell>,
}

/// A roof's gain is a few percent from one width to the next, which a rougher run would bury.
const ROUGHEST: f64 = 0.01;
/// Nobody builds a roof for less than this share.
const LEAST_GAIN: f64 = 0.01;

/// The job for a run that is cheap, and is held against others.
pub(crate) fn fine_enough(job: Job) -> Job {
    let effort = match job.effort {
        Effort::Precision(precision) => Effort::Precision(precision.min(ROUGHEST)),
        ticks => ticks,
    };
    Job { effort, ..job }
}

pub(crate) fn is_a_gain(before: Estimate, after: Estimate) -> bool {
    let gain = after.minus(before);
    gain.is_clearly_positive(2.5) && gain.mean > LEAST_GAIN * before.mean
}

/// Those of some floors that are the farm's.
pub(crate) fn farm_floors(site: &Site, floors: impl Iterator<Item = Cell>) -> Vec<Cell> {
    floors.filter(|&cell| site.in_farm(cell)).collect()
}

/// The farm's usable floors; or all, since a roof may be what they lack.
pub(crate) fn floors_to_roof(site: &Site) -> Vec<Cell> {
    let usable = farm_floors(site, usable_floors(site).into_iter());
    if usable.is_empty() {
        farm_floors(site, site.floors.iter().copied())
    } else {
        usable
    }
}

/// The commonest height of the top of the ceiling over the highest floors; for open floors, their
/// own.
pub(crate) fn roof_level(site: &Site, floors: &[Cell]) -> Option<i32> {
    let mut highest = BTreeMap::new();
    for cell in floors {
        highest
            .entry((cell.x, cell.z))
            .and_modify(|top: &mut Cell| top.y = top.y.max(cell.y))
            .or_insert(*cell);
    }
    let level = |floor: Cell| {
        let covers = |layers: &i32| site.world.facts(floor.up(*layers)).heightmap;
        let ceiling = (1..=HIGHEST_CEILING)
            .skip_while(|layers| !covers(layers))
            .take_while(covers)
            .last();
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
pub(crate) fn ring(around: Bounds, width: u32) -> impl Iterator<Item = Cell> {
    let Bounds { min, max } = around.grown(width as i32, 0);
    let along_x = (min.x..=max.x).flat_map(move |x| [Cell { x, ..min }, Cell { x, ..max }]);
    along_x.chain((min.z + 1..max.z).flat_map(move |z| [Cell { z, ..min }, Cell { z, ..max }]))
}

/// The rectangle around a farm's floors, at the roof's height.
fn rectangle_around(site: &Site, floors: Vec<Cell>, y: i32) -> Option<Bounds> {
    let floors = Bounds::around(floors)?.with_ys(y..=y);
    let is_built = |width: &u32| ring(floors, *width).all(|cell| !site.world.is_air(cell));
    // Walls, and a roof that already reaches out, belong to the farm.
    Some(floors.grown((1..MOST_WIDTH).take_while(is_built).count() as i32, 0))
}

fn rectangle([x1, z1, x2, z2]: [i32; 4], y: i32) -> Bounds {
    Bounds::between(Cell::new(x1, y, z1), Cell::new(x2, y, z2))
}

impl Roof {
    /// `site` is what was built from `settled`.
    pub(crate) fn added_to(&self, settled: &Scene, site: &Site, cells: &[Cell]) -> Result<Scene> {
        let moved_by = site.conditions.moved_by;
        let as_written = |cell: &Cell| (cell.moved(moved_by, Cell::default()), self.state);
        let blocks = cells.iter().map(as_written).collect_vec();
        let version = site.conditions.version.data_version;
        let mut scene = settled.with_assumptions_written(&site.notes.assumptions);
        scene.add_to_build(
            "a wider roof".into(),
            commands(&site.world, &blocks, version),
        )?;
        Ok(scene)
    }

    pub(crate) fn new(site: &Site, given: &RoofOptions) -> Result<Self> {
        let floors = floors_to_roof(site);
        let no_floor = || {
            let fix = msg!(
                "roof-no-floor-fix",
                simulate = question("simulate"),
                y = key("y"),
                around = key("around")
            );
            Error::invalid(msg!("roof-no-floor")).fix(fix)
        };
        let y = given
            .y
            .or_else(|| roof_level(site, &floors))
            .ok_or_else(no_floor)?;
        site.world
            .check_heights(Bounds::of(Cell::new(0, y, 0)))
            .map_err(|error| error.at_option("y"))?;
        let is_over_the_floors = floors.iter().all(|floor| floor.y < y);
        let around = match given.around {
            Some(corners) if corners.iter().any(|n| n.unsigned_abs() > WORLD_EDGE as u32) => {
                let message = msg!("roof-past-world-edge", edge = WORLD_EDGE as u32);
                return Err(Error::past_limit(message).at_option("around"));
            }
            Some(corners) => rectangle(corners, y),
            None => rectangle_around(site, floors, y).ok_or_else(no_floor)?,
        };
        if around.size().into_iter().any(|side| side > MOST_SIDE) {
            let fix = msg!("roof-around-too-much-fix", around = form_of("around"));
            return Err(Error::past_limit(msg!("roof-around-too-much", most = MOST_SIDE)).fix(fix));
        }

        let typed: BlockName = given
            .block
            .as_deref()
            .unwrap_or("stone_slab[type=bottom]")
            .parse()?;
        let state = site
            .world
            .game
            .blocks
            .state(&typed)
            .map_err(|error| error.at_option("block"))?;
        let mut name = site
            .world
            .game
            .name_in(state, site.conditions.version.data_version);
        name.properties
            .retain(|(key, _)| typed.property(key).is_some());
        let Bounds { min, max } = around;
        // At the height of open floors, a gap is the hole that their mobs drop through.
        let is_a_gap = |&cell: &Cell| {
            is_over_the_floors
                && site.world.is_air(cell)
                && site.world.heights(cell).lowest_sky <= y
        };
        Ok(Self {
            gaps: around.cells().filter(is_a_gap).collect(),
            y,
            block: name.to_string(),
            around: [min.x, min.z, max.x, max.z],
            state,
        })
    }

    pub(crate) fn rectangle(&self) -> Bounds {
        rectangle(self.around, self.y)
    }

    /// The blocks of a square extension, ring by ring.
    pub(crate) fn skirt(&self, site: &Site, width: u32) -> Vec<Cell> {
        let rings = (1..=width).flat_map(|width| ring(self.rectangle(), width));
        let gaps = self.gaps.iter().copied().filter(|_| width > 0);
        gaps.chain(rings.filter(|&cell| site.world.is_air(cell)))
            .collect()
    }

    /// A scene with these blocks built: shade, new floors and all.
    pub(crate) fn simulate_with(
        &self,
        setup: &BuiltScene,
        blocks: &[Cell],
        job: Job,
    ) -> Result<Outcome> {
        let mut setup = setup.clone();
        blocks
            .iter()
            .try_for_each(|&cell| setup.world.set(cell, self.state))?;
        simulate(&Site::new(setup)?, job)
    }

    /// A few blocks may gain less than a run can see, and so cannot show that no roof helps.
    pub(crate) fn helps_at_full_width(
        &self,
        site: &Site,
        setup: &BuiltScene,
        job: Job,
    ) -> Result<bool> {
        let rate_at = |width: i32| {
            let job = fine_enough(job).fork(format!("full width {width}"));
            let outcome = self.simulate_with(setup, &self.skirt(site, width as u32), job)?;
            Ok(outcome.measured)
        };
        Ok(is_a_gain(rate_at(0)?, rate_at(site.reach())?))
    }

    /// What is wrong with its block.
    pub(crate) fn warnings(&self, site: &Site) -> Vec<Warning> {
        let facts = site.world.game.blocks.facts(self.state);
        let mut warnings = Vec::new();
        if !facts.heightmap {
            warnings.push(Warning::RoofRaisesNothing {
                block: self.block.clone(),
            });
        }
        if !facts.floor_for.is_empty() {
            warnings.push(Warning::RoofIsAFloor {
                block: self.block.clone(),
            });
        }
        warnings
    }
}
