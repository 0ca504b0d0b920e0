//! What is counted while passes are played, and its place in a block's row.

use std::ops::Range;

use ndarray::Array1;

use crate::game::MOST_MOBS;
use crate::spawn::{Check, Site};

/// Columns whose true mean is zero: the luck of the origins drawn, of the walks, of where the
/// block's ends fall among the lives of its mobs, and of the hours of the day that it got.
pub const CONTROLS: Range<usize> = 0..5;
pub const ORIGIN_LUCK: usize = 0;
pub const WALK_LUCK: usize = 1;
pub const EDGE_LUCK: usize = 2;
pub const HOUR_CONTROLS: Range<usize> = 3..5;
/// The turns and attempts that the funnel counts.
pub const TURNS: usize = 5;
pub const ATTEMPTS: usize = 6;
/// The passes in full daylight and in full night, where the clock runs.
pub const DAY_PASSES: usize = 7;
pub const NIGHT_PASSES: usize = 8;
/// How many columns, from the first, the tally keeps covariances of.
pub const ANCHORS: usize = NIGHT_PASSES + 1;
pub const SPAWNS: usize = 9;
pub const IN_FARM: usize = 10;
pub const OUTSIDE: usize = 11;
/// The passes that the spawned mobs will be counted for.
pub const STAYS: usize = 12;
/// The passes that begin with any cap full, and those of them in which no chunk gets a turn.
pub const CAPPED_PASSES: usize = 13;
pub const CLOSED_PASSES: usize = 14;
pub const SPAWNING_PASSES: usize = 15;
/// The turns that were really played: a measure of work that is the same on every machine.
pub const WORK: usize = 16;
/// The spawns in the farm by day and by night.
pub const DAY_SPAWNS: usize = 17;
pub const NIGHT_SPAWNS: usize = 18;
/// The attempts that the funnel counts and that pass every check.
pub const PASSED_ATTEMPTS: usize = 19;
/// Each of the rest is the first of a run of columns.
pub const CHECKS: usize = 20;
pub const MOBS: usize = CHECKS + Check::ALL.len();
pub const FARM_MOBS: usize = MOBS + MOST_MOBS;
pub const LAYERS: usize = FARM_MOBS + MOST_MOBS;

/// Whole counts over all the blocks of a run, so that the order of adding them does not matter.
#[derive(Debug, Clone, Default)]
pub struct Maps {
    /// The spawns in each of the site's floors.
    pub floors: Vec<u64>,
    /// For each column of each eligible chunk, the sum of its turns' spawns and of their squares.
    pub origins: Vec<[u64; 2]>,
    /// For each of several players, the passes that began with that player's own cap full.
    pub full_caps: Vec<u64>,
}

impl Maps {
    pub fn new(site: &Site) -> Self {
        Self {
            floors: vec![0; site.floors.len()],
            origins: vec![[0; 2]; 256 * site.chunks.len()],
            full_caps: vec![0; site.conditions.players.len()],
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.floors.iter_mut().zip(other.floors).for_each(|(own, other)| *own += other);
        self.full_caps.iter_mut().zip(other.full_caps).for_each(|(own, other)| *own += other);
        let columns = self.origins.as_flattened_mut().iter_mut();
        columns.zip(other.origins.as_flattened()).for_each(|(own, other)| *own += other);
        self
    }
}

pub struct Record {
    pub sums: [f64; LAYERS],
    /// The spawns at each height from `lowest_layer` up.
    pub layers: Vec<f64>,
    pub lowest_layer: i32,
    /// The highest mob count after any spawn.
    pub peak: u32,
    /// Empty unless pictures are wanted.
    pub maps: Maps,
}

impl Record {
    pub fn new(site: &Site) -> Self {
        let ends = site.areas.iter().flat_map(|area| [area.floors.start, area.floors.end - 1]);
        let ys = ends.map(|floor| site.floors[floor].y);
        let (lowest_layer, highest) = (ys.clone().min().unwrap_or(0), ys.max().unwrap_or(0));
        let layers = vec![0.0; (highest + 1 - lowest_layer) as usize];
        Self { sums: [0.0; LAYERS], layers, lowest_layer, peak: 0, maps: Maps::default() }
    }

    pub fn columns(&self) -> usize {
        LAYERS + self.layers.len()
    }

    pub fn lose(&mut self, check: Check, weight: f64) {
        self.sums[CHECKS + check as usize] += weight;
    }

    /// Notes what a turn gave. `column` counts through the eligible chunks, 256 to each.
    #[inline]
    pub fn end_turn(&mut self, column: usize, spawned: u32) {
        if let Some([sum, squares]) = self.maps.origins.get_mut(column) {
            *sum += u64::from(spawned);
            *squares += u64::from(spawned * spawned);
        }
    }

    /// The sums so far, which start again from zero.
    pub fn take_row(&mut self) -> Array1<f64> {
        self.sums.iter_mut().chain(&mut self.layers).map(std::mem::take).collect()
    }
}
